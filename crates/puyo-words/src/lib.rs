//! What people read: the messages in English and Korean, and users' text made safe to show.

mod lang;
mod plain;

pub use lang::{Lang, Value};
pub use plain::{plain, plain_path};
