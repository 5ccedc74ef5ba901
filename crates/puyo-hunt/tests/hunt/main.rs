//! The hunt, against models of faulty programs and recordings of real ones.

mod models;
mod shrink;
mod watch;
