//! `puyo check`: the strict reader, for setters.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use puyo_cases::{CaseFile, find_cases};
use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};
use puyo_term::{Exit, lang, print_error, unless_closed_pipe};
use puyo_words::{plain_path, say};

use crate::input::Input;
use crate::mistakes;

const DETAILS: &str = "\
The official format is one board: 12 lines of 6 cells (. R G B P Y), each ending in LF.

Examples:
  puyo check tests/*.in
  puyo check --mistakes tests";

const LINE: usize = COLUMNS + 1;

#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// Input files, folders of cases, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// List the known mistakes that none of these boards catches, each with a board that would
    #[arg(long)]
    mistakes: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut check = Check { exit: Exit::Success, seen: HashMap::new() };
    let (inputs, expected_files) = check.gather(args.files);
    if args.mistakes {
        let boards = Vec::from_iter(inputs.iter().flat_map(|input| check.fair_boards(input)));
        // A board that could not be read might have caught any of them.
        return if check.exit == Exit::Success {
            mistakes::report(&boards)
        } else {
            Ok(check.exit)
        };
    }
    for input in &inputs {
        check.input(input)?;
    }
    for file in &expected_files {
        check.expected_file(file)?;
    }
    if check.exit == Exit::Success {
        writeln!(io::stdout(), "{}", say!(lang(), "checked", count = inputs.len()))?;
    }
    Ok(check.exit)
}

struct Check {
    exit: Exit,
    /// The first input with each board.
    seen: HashMap<Vec<u8>, String>,
}

impl Check {
    /// The inputs, and the expected files of those in folders.
    fn gather(&mut self, paths: Vec<PathBuf>) -> (Vec<Input>, Vec<PathBuf>) {
        let (mut inputs, mut expected_files) = (Vec::new(), Vec::new());
        for path in paths {
            if !path.is_dir() {
                inputs.push(Input::new(path));
                continue;
            }
            let (entries, no_cases) = find_cases(&[path]);
            no_cases.iter().for_each(|folder| self.trouble(folder.describe(lang())));
            for entry in &entries {
                match entry.pair(lang()) {
                    Ok(pair) => {
                        inputs.push(Input::File(pair.input().path()));
                        expected_files.extend(pair.expected_files().iter().map(CaseFile::path));
                    }
                    Err(reason) => self.trouble(format!("{entry}: {reason}")),
                }
            }
        }
        (inputs, expected_files)
    }

    /// A board that floats is given to no program, and so catches nothing.
    fn fair_boards(&mut self, input: &Input) -> Vec<Board> {
        let boards = input
            .boards()
            .filter_map(|read| read.map_err(|it| self.trouble(input.describe(&it))).ok());
        boards.flatten().filter(|board| board.floating().is_empty()).collect()
    }

    fn input(&mut self, input: &Input) -> io::Result<()> {
        // One byte more than a board is enough to tell.
        let mut bytes = Vec::new();
        if let Err(error) =
            input.open().and_then(|it| it.take((ROWS * LINE + 1) as u64).read_to_end(&mut bytes))
        {
            self.trouble(input.describe(&error.into()));
        } else if let Some((offset, deviation)) = first_deviation(&bytes) {
            let (line, column) = ((offset / LINE + 1).to_string(), offset % LINE + 1);
            self.fault(&format!(
                "{input}: {}: {deviation}",
                say!(lang(), "damage.at-column", line = line, column = column)
            ))?;
        } else if let Some(first) = self.seen.get(&bytes) {
            // That is a waste, but no fault of the format.
            unless_closed_pipe(writeln!(
                io::stdout(),
                "{input}: {}",
                say!(lang(), "checked.repeated", first = first)
            ))?;
        } else {
            self.seen.insert(bytes, input.to_string());
        }
        Ok(())
    }

    fn expected_file(&mut self, path: &Path) -> io::Result<()> {
        let mut line = Vec::new();
        let read = |file: File| BufReader::new(file).take(1024).read_until(b'\n', &mut line);
        match path.is_file().then(|| File::open(path).and_then(read)) {
            Some(Err(error)) => {
                self.trouble(format!("{}: {}", plain_path(path), lang().cause(&error)));
            }
            _ if line.contains(&b'\r') => {
                self.fault(&format!("{}: {}", plain_path(path), say!(lang(), "deviation.crlf")))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn fault(&mut self, line: &str) -> io::Result<()> {
        self.exit = self.exit.max(Exit::Failure);
        unless_closed_pipe(writeln!(io::stdout(), "{line}"))
    }

    fn trouble(&mut self, reason: String) {
        self.exit = Exit::Trouble;
        print_error(reason);
    }
}

/// The offset of the first byte that is not as it should be, and what is wrong with it.
fn first_deviation(bytes: &[u8]) -> Option<(usize, String)> {
    if let [0xef, 0xbb, 0xbf, ..] = bytes {
        return Some((0, say!(lang(), "deviation.bom")));
    } else if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes {
        return Some((0, say!(lang(), "deviation.utf-16")));
    }
    let color = |offset: usize| Color::from_letter(bytes[offset].into());
    let misplaced = (0..=ROWS * LINE).find_map(|offset| {
        let (row, column) = (offset / LINE, offset % LINE);
        let id = match bytes.get(offset) {
            None if row == ROWS => return None,
            Some(b'\n') if column == COLUMNS => return None,
            Some(_) if row == ROWS => "deviation.more",
            None if offset == 0 => "deviation.empty",
            None if column == 0 => "deviation.few-rows",
            None if column == COLUMNS => "deviation.no-newline",
            Some(b'\r') => "deviation.crlf",
            Some(b'\n') if column == 0 => "deviation.blank",
            None | Some(b'\n') => "deviation.few-cells",
            Some(b' ' | b'\t') => "deviation.space",
            Some(_) if column == COLUMNS => "deviation.long-row",
            Some(&byte) if byte == b'.' || color(offset).is_some() => return None,
            Some(byte) if byte.is_ascii_lowercase() => "deviation.lower-case",
            Some(byte) if byte.is_ascii() => "damage.unknown-cell",
            Some(_) => "deviation.not-ascii",
        };
        let found = bytes.get(offset).map_or_default(|&byte| format!("{:?}", char::from(byte)));
        Some((
            offset,
            say!(lang(), id, count = if column == 0 { row } else { column }, found = found),
        ))
    });
    misplaced.or_else(|| {
        let offset = |cell: Cell| cell.row() * LINE + cell.column();
        let cell = Board::from_fn(|cell| color(offset(cell))).floating().iter().next()?;
        Some((offset(cell), say!(lang(), "deviation.floating")))
    })
}
