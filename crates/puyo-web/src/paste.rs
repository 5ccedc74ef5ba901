//! The board in a link, or in whatever was pasted.

use puyo_core::{Board, COLUMNS, ROWS};
use puyo_words::{Lang, plain, say};

const LINK: &str = "#board=";

/// Beyond all that the commands read, it may be a list in code, or only the lowest rows.
pub(crate) fn board(text: &str, lang: Lang) -> Result<Board, String> {
    if let Some((_, word)) = text.split_once(LINK) {
        return linked(word.trim(), lang);
    }
    match puyo_cases::parse_boards(text.as_bytes()).as_deref() {
        Ok([board]) => Ok(*board),
        Ok(boards) => Err(say!(lang, "page-board.several", count = boards.len())),
        Err(error) => {
            let quoted: String = text.split(['"', '\'']).skip(1).step_by(2).collect();
            let rows = match quoted.is_empty() {
                true => Vec::from_iter(
                    text.split(['-', '\n']).map(|row| row.split_whitespace().collect()),
                ),
                false => Vec::from_iter(
                    quoted
                        .as_bytes()
                        .chunks(COLUMNS)
                        .map(|row| String::from_utf8_lossy(row).into_owned()),
                ),
            };
            let rows = rows.iter().filter(|row| !row.is_empty()).map(|row| row.to_uppercase());
            let rows = Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty());
            rows.and_then(|rows| Board::from_bottom_rows(rows.iter().map(|it| &**it)).ok())
                .ok_or_else(|| error.describe(lang))
        }
    }
}

/// A chat may have put the end of its sentence into the link, or cut it short.
fn linked(word: &str, lang: Lang) -> Result<Board, String> {
    let word = word.to_uppercase().replace('_', ".");
    let rows = Vec::from_iter(word.split('-'));
    let (last, whole) = rows.split_last().expect("a split has a part");
    let (last, rest) = last.split_at_checked(COLUMNS).unwrap_or((last, ""));
    let is_punctuation =
        rest.starts_with(['%', '&']) || !rest.contains(char::is_alphanumeric) && rest.len() <= 3;
    match Board::from_bottom_rows(whole.iter().copied().chain([last])) {
        Ok(board) if is_punctuation && !last.is_empty() => Ok(board),
        _ if last.len() < COLUMNS && rows.len() <= ROWS => {
            Err(say!(lang, "page-board.cut-link", count = rows.len()))
        }
        _ => Err(say!(
            lang,
            "page-board.bad-link",
            text = plain(&String::from_iter(word.chars().take(100)))
        )),
    }
}

#[cfg(test)]
mod tests {
    use puyo_lab::one_line;

    use super::*;

    fn read(text: &str) -> Result<String, String> {
        board(text, Lang::English).map(|board| one_line::write(&board))
    }

    #[test]
    fn a_board_is_found_in_what_people_paste() {
        for text in [
            "https://example.org/#board=G_____-RRRR__",
            "#board=g_____-rrrr__).",
            "#board=G.....-RRRR...",
            "G.....-RRRR..",
            "G . . . . .\r\nrrrr..\r\n",
            "board = [['G', '.', '.', '.', '.', '.'],\n ['R', 'R', 'R', 'R', '.', '.']]",
            r#"char field[2][7] = {"G.....", "RRRR.."};"#,
        ] {
            assert_eq!(read(text).as_deref(), Ok("G.....-RRRR.."), "{text}");
        }
    }

    #[test]
    fn what_is_no_board_is_refused_with_its_cause() {
        for (text, cause) in [
            ("#board=G_____-RRR", "cut short in row 2"),
            ("#board=G_____-", "cut short in row 2"),
            ("#board=G__X__-RRRR__", "is no board"),
            ("#board=G_____-RRRR__RR", "is no board"),
            ("RRX...", "'X' is not a cell"),
        ] {
            assert!(read(text).is_err_and(|it| it.contains(cause)), "{text}: {:?}", read(text));
        }
    }
}
