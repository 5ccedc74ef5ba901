//! Test design for Baekjoon 11559 "Puyo Puyo": what is right, what people get wrong, and the boards
//! that tell the two apart.

pub mod generate;
pub mod mistakes;
pub mod reference;
pub mod shrink;
mod stacks;
pub mod suite;
