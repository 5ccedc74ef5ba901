//! Reading boards, pairing files and writing cases, through the public interface.

mod folder;
mod read;
mod write;

use puyo_core::Board;

fn sample() -> Board {
    puyo_lab::suite::cases()[0].board
}
