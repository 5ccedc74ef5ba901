//! What the JSON of every report shares.

use puyo_draw::last_lines;
use puyo_lab::trial::Answer;
use serde_json::Value;

/// A number, or the end of whatever was printed in its place.
pub fn answer(answer: &Answer) -> Value {
    match answer {
        Answer::Number(number) => (*number).into(),
        Answer::Text(text) => last_lines(text).into(),
    }
}
