//! The suite, the diagnosis, the shrinker and the generators, against models of faulty programs.

mod generate;
mod shrink;
mod suite;
