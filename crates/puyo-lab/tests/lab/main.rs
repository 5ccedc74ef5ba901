//! The suite, the diagnosis, the shrinker and the generators, against models of faulty programs.

mod diagnosis;
mod faults;
mod generate;
mod shrink;
mod suite;
