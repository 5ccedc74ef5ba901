use predicates::str::contains;

use crate::{board, puyo, sample};

#[test]
fn the_official_form_passes() {
    puyo("check -").write_stdin(sample()).assert().success();
}

#[test]
fn the_first_deviation_is_named() {
    for (text, deviation) in [
        (sample().replace('\n', "\r\n"), "line 1, column 7: a carriage return"),
        (format!("\u{feff}{}", sample()), "line 1, column 1: a byte order mark"),
        (sample().trim_end().to_owned(), "line 12, column 7: no final newline"),
        (sample().to_lowercase(), "line 9, column 2: lower case 'y'"),
        (sample() + "\n", "line 13, column 1: more follows"),
        (sample()[7..].to_owned(), "ends after 11 rows"),
        (board("R..... ......"), "line 11, column 1: a floating puyo"),
    ] {
        puyo("check -").write_stdin(text).assert().code(1).stdout(contains(deviation));
    }
}

#[test]
fn an_unreadable_file_is_trouble_and_the_rest_are_checked() {
    puyo("check gone.in -").write_stdin("").assert().code(2).stdout(contains("the file is empty"));
}
