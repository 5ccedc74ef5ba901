//! Test design for Baekjoon 11559 "Puyo Puyo".

pub mod generate;
pub mod reference;
mod stacks;
