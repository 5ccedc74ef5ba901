//! What `puyo` shares with this repository's `xtask`.

pub mod regen;
