use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;
use puyo_lab::suite::cases;

use crate::{board, puyo, sample};

#[test]
fn one_board_gives_its_number_and_nothing_else() {
    puyo("").write_stdin(sample()).assert().success().stdout("3\n").stderr("");
}

#[test]
fn a_long_input_gives_a_line_for_each_board() {
    let boards = || cases().iter().cycle().take(40_000).map(|case| case.board);
    let answers: String = boards().map(|board| format!("{}\n", board.chain_count())).collect();
    for gap in ["", "\n"] {
        let text: String = boards().map(|board| format!("{board}{gap}")).collect();
        assert!(crate::printed(puyo("").write_stdin(text)) == answers);
    }
}

#[test]
fn files_are_labelled_and_a_bad_one_stops_nothing() {
    let root = TempDir::new().unwrap();
    root.child("a.txt").write_str(&sample()).unwrap();
    root.child("bad.txt").write_str(&format!("......\n{}", sample())).unwrap();
    (puyo("a.txt bad.txt gone.txt -").current_dir(&root).write_stdin(board("RRRR..")).assert())
        .code(2)
        .stdout("3 a.txt\n1 standard input\n")
        .stderr(contains("bad.txt: line 13"))
        .stderr(contains("gone.txt: "));
}

#[test]
fn a_damaged_run_gets_no_answer_at_all() {
    let text = format!("{}\n{}......\n", sample(), sample().repeat(20_000));
    puyo("").write_stdin(text).assert().code(2).stdout("3\n");
}

#[test]
fn floating_boards_get_one_note() {
    let text = sample() + &board("RRRR.. ......").repeat(2);
    puyo("").write_stdin(text).assert().success().stdout("3\n1\n1\n").stderr(
        "note: standard input: in board 2, the puyo at row 11, column 1 is floating; the official \
         problem never has such a board\n",
    );
}

#[test]
fn answers_stream_and_a_closed_pipe_is_silent() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puyo"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{}", sample()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "3\n");

    while writeln!(input, "{}", sample()).is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), vec![]));
}

#[test]
fn a_closed_pipe_does_not_hide_a_bad_file() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let root = TempDir::new().unwrap();
    root.child("a.txt").write_str(&sample()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_puyo"));
    command.current_dir(&root).args(["gone.txt", "a.txt"]).stdout(writer).stderr(Stdio::null());
    assert_eq!(command.status().unwrap().code(), Some(2));
}
