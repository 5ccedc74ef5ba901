//! `puyo check`: the strict reader, for setters.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use puyo_cases::find_cases;
use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};
use puyo_term::{Exit, counted, lang, print_error, unless_closed_pipe};

use crate::input::Input;

const DETAILS: &str = "\
The official format is one board: 12 lines of 6 cells (. R G B P Y), each ending in LF.

Examples:
  puyo check tests/*.in";

const LINE: usize = COLUMNS + 1;

#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// Input files, folders of cases, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let (mut exit, mut out, mut files) = (Exit::Success, io::stdout().lock(), Vec::new());
    for path in args.files {
        if !path.is_dir() {
            files.push(path);
            continue;
        }
        let (entries, no_cases) = find_cases(&[path]);
        let unusable =
            entries.iter().filter_map(|it| Some(format!("{it}: {}", it.pair(lang()).err()?)));
        for reason in no_cases.iter().map(|folder| folder.describe(lang())).chain(unusable) {
            print_error(reason);
            exit = Exit::Trouble;
        }
        files.extend(entries.iter().flat_map(|it| it.pair(lang())).map(|pair| pair.input().path()));
    }
    let total = files.len();
    for input in files.into_iter().map(Input::new) {
        // One byte more than a board is enough to tell.
        let mut bytes = Vec::new();
        match input
            .open()
            .and_then(|file| file.take((ROWS * LINE + 1) as u64).read_to_end(&mut bytes))
        {
            Err(error) => {
                print_error(format_args!("{input}: {error}"));
                exit = Exit::Trouble;
            }
            Ok(_) if let Some((offset, deviation)) = first_deviation(&bytes) => {
                let (line, column) = (offset / LINE + 1, offset % LINE + 1);
                let place = format!("{input}: line {line}, column {column}");
                unless_closed_pipe(writeln!(out, "{place}: {deviation}"))?;
                exit = exit.max(Exit::Failure);
            }
            Ok(_) => {}
        }
    }
    if exit == Exit::Success {
        writeln!(out, "{} settled and in the official format", counted(total, "file"))?;
    }
    Ok(exit)
}

/// The offset of the first byte that is not as it should be, and what is wrong with it.
fn first_deviation(bytes: &[u8]) -> Option<(usize, String)> {
    if let [0xef, 0xbb, 0xbf, ..] = bytes {
        return Some((0, "a byte order mark (BOM)".to_owned()));
    } else if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes {
        return Some((0, "UTF-16 text, with a byte order mark (BOM)".to_owned()));
    }
    let color = |offset: usize| Color::from_letter(bytes[offset].into());
    let misplaced = (0..=ROWS * LINE).find_map(|offset| {
        let (row, column) = (offset / LINE, offset % LINE);
        let deviation = match bytes.get(offset) {
            None if row == ROWS => return None,
            Some(b'\n') if column == COLUMNS => return None,
            Some(_) if row == ROWS => "more follows the twelfth row".to_owned(),
            None if offset == 0 => "the file is empty".to_owned(),
            None if column == 0 => format!("the file ends after {}, not 12", counted(row, "row")),
            None if column == COLUMNS => "no final newline".to_owned(),
            Some(b'\r') => "a carriage return (CRLF); lines must end in LF alone".to_owned(),
            Some(b'\n') if column == 0 => "a blank line".to_owned(),
            None | Some(b'\n') => format!("the row has {}, not 6", counted(column, "cell")),
            Some(b' ' | b'\t') => "white space".to_owned(),
            Some(_) if column == COLUMNS => "the row goes on past 6 cells".to_owned(),
            Some(&byte) if byte == b'.' || color(offset).is_some() => return None,
            Some(&byte) if byte.is_ascii_lowercase() => {
                format!("lower case {:?}", char::from(byte))
            }
            Some(&byte) if byte.is_ascii() => format!("{:?} is not a cell", char::from(byte)),
            Some(_) => "a character outside ASCII".to_owned(),
        };
        Some((offset, deviation))
    });
    misplaced.or_else(|| {
        let offset = |cell: Cell| cell.row() * LINE + cell.column();
        let cell = Board::from_fn(|cell| color(offset(cell))).floating().iter().next()?;
        Some((offset(cell), "a floating puyo; the board must be settled".to_owned()))
    })
}
