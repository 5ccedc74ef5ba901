//! The suite, the hunt, the shrinker and the generators, against models of faulty programs.

mod generate;
mod hunt;
mod shrink;
mod suite;
