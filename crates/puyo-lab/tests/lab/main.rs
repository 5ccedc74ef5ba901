//! The suite and the generators, against models of faulty programs.

mod generate;
mod suite;
