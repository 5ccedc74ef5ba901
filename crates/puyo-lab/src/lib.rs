//! Test design for Baekjoon 11559 "Puyo Puyo": what is right, what people get wrong, and the boards
//! that tell the two apart.
//!
//! Nothing here touches a process, a file, a clock or a thread, so it also runs in a browser.

pub mod generate;
pub mod mistakes;
pub mod one_line;
pub mod reference;
pub mod suite;
pub mod trial;
