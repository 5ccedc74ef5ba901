use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puyo_cases::{Answers, AnswersError, read_boards, stream_boards};
use puyo_core::Board;
use puyo_lab::generate::Recipe;

use crate::sample;

fn each_row(edit: impl Fn(&str) -> String) -> String {
    sample().to_string().lines().map(edit).collect()
}

fn with_row(index: usize, row: &str) -> String {
    let text = sample().to_string();
    let mut rows: Vec<_> = text.lines().collect();
    rows[index] = row;
    rows.join("\n")
}

fn refusal(input: impl Read) -> String {
    read_boards(input).unwrap_err().to_string()
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean = sample().to_string();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        clean.replace('\n', "\n\n"),
        clean.trim_end().to_owned(),
        clean.to_lowercase(),
        format!("\u{feff}{clean}"),
        format!("\n \n{clean}\n\t\n"),
        format!("예제 입력 1\n```text\n{clean}```\nanswer: 3\n"),
        format!("{clean}3\n"),
        format!("/*\n{} */\n", each_row(|row| format!(" * {row}\n"))),
        each_row(|row| format!("# {row}\n")),
        each_row(|row| format!("{:?}\n", Vec::from_iter(row.chars()))),
        format!("[\n{}]", each_row(|row| format!("  {row:?},\n"))),
        format!("{:?}", Vec::from_iter(clean.lines())),
        format!("bug\n{clean}bug\n"),
        format!("[B]\n{clean}output\n3\n"),
        format!("{clean}------\n"),
        each_row(|row| format!("\t// {row}  \n")),
        each_row(|row| row.replace("", "\u{a0}") + "\n"),
    ];
    for text in texts {
        assert_eq!(read_boards(text.as_bytes()).unwrap(), [sample()], "{text:?}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read_boards(&bytes[..]).unwrap(), [sample()]);
    }
    let korean_code_page = [b"\xbf\xb9\xc1\xa6 1\r\n", clean.as_bytes()].concat();
    assert_eq!(read_boards(&korean_code_page[..]).unwrap(), [sample()]);
}

#[test]
fn damage_is_named_with_its_place() {
    let clean = sample().to_string();
    for (text, cause) in [
        (String::new(), "no board found"),
        (with_row(9, ".XG..."), "line 10, column 2: 'X' is not a cell\n  10 | .XG...\n  fix:"),
        (with_row(9, ".YG.."), "line 10, column 6: this row has 5 cells, not 6"),
        (with_row(9, ".YG...."), "line 10, column 7: this row has 7 cells, not 6"),
        (with_row(9, "000000"), "line 10, column 1: '0' is not a cell"),
        (with_row(9, "a note"), "line 10: the run from line 1 has 9 rows"),
        (with_row(9, ".\x1bG..."), r"10 | .\u{1b}G..."),
        (format!("{clean}ROOOOO"), "line 13, column 2: 'O' is not a cell"),
        (format!("{clean}0 0 1 2 0 0"), "line 13, column 1: '0' is not a cell"),
        (format!("{clean}rxxxx"), "line 13, column 2: 'x' is not a cell"),
        (format!("{clean}\nRRYGG. <- the bottom row is here"), "line 14, column 8: '<'"),
        (format!("{clean}\nthe second board is {}", clean.replace('\n', "/")), "line 14, column 1"),
        (each_row(|row| format!("{row} {row}\n")), "this row has 12 cells"),
        (format!("......\n{clean}"), "line 13: the run from line 1 has 13 rows"),
        (format!("{}\n......\n{clean}", &clean[7..]), "line 11: the run from line 1 has 11 rows"),
        (format!("{clean}\n{}", "000000\n".repeat(12)), "more than 10 lines that are not rows"),
    ] {
        let message = refusal(text.as_bytes());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn boards_on_one_line_are_all_read() {
    let line = sample().to_string().replace('\n', " ");
    let text = format!("{}{line}\n{line}{line}\n{0}", sample());
    assert_eq!(read_boards(text.as_bytes()).unwrap(), [sample(); 5]);
}

#[test]
fn endless_input_is_refused() {
    assert!(refusal(io::repeat(0)).contains("binary"));
    assert!(refusal(io::repeat(b'.')).contains("longer than 4096 bytes"));
    assert!(refusal(io::repeat(b'\n')).contains("more than 1000 lines"));
    assert!(Answers::read(io::repeat(0)).is_err_and(|it| matches!(it, AnswersError::Binary)));
    assert!(Answers::read(io::repeat(b'3')).is_err_and(|it| matches!(it, AnswersError::TooLarge)));
}

#[test]
fn answers_are_compared_as_tokens() {
    let read = |text: &str| Answers::read(text.as_bytes()).unwrap();
    assert_eq!(read("\u{feff} 3\r\n\r\n12"), Answers::from_counts(&[3, 12]));
    assert_ne!(read("03"), Answers::from_counts(&[3]));
}

/// The confirmed boards, and the first line of the error.
fn outcome(input: impl Read) -> (Vec<Board>, Option<String>) {
    let (mut boards, mut error) = (Vec::new(), None);
    for more in stream_boards(input) {
        match more {
            Ok(more) => boards.extend(more),
            Err(cause) => error = Some(cause),
        }
    }
    (boards, error.map(|error| error.to_string().lines().next().unwrap().to_owned()))
}

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(11559),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A trickle of single bytes never holds a whole board, so it never takes the fast path.
    #[test]
    fn the_fast_path_equals_the_general_reader(
        seed: u64,
        forms in prop::collection::vec(("\n|\r\n", "|||\n|\r\n\n|case\n|[.]{6}\n"), 1..6),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "|[.RrX \n\r\0]"), 0..3),
        piece in 2..300u64,
    ) {
        let mut text = String::new();
        for (index, (line_end, gap)) in (0..).zip(forms) {
            let board = Recipe { colors: 5, chains: None }.board(seed, index).unwrap();
            text += &(board.to_string().replace('\n', &line_end) + &gap);
        }
        for (place, new) in edits {
            let at = place.index(text.len());
            text.replace_range(at..=at, &new);
        }
        let general = outcome(Trickle(text.as_bytes(), 1));
        prop_assert_eq!(&outcome(text.as_bytes()), &general);
        prop_assert_eq!(&outcome(Trickle(text.as_bytes(), piece)), &general);
    }
}
