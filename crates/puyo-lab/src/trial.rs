//! One board, judged: by the engine or by a user's program.

use std::mem;
use std::time::Duration;

use puyo_core::Board;

/// The most bytes that a program may print to stdout.
pub const LONGEST_OUTPUT: usize = 1 << 20;

/// What became of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are a judge's usual verdicts")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The case itself is at fault.
    Invalid,
    NotRun,
}

impl Verdict {
    /// Its name in every language, such as `WA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Invalid => "INVALID",
            Self::NotRun => "NOT_RUN",
        }
    }
}

/// What an expected file or a program says. Equal answers are equal tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A number in its usual spelling.
    Number(u32),
    /// Anything else, without the white space around it.
    Text(String),
}

impl Answer {
    /// Reads an answer.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        match text.parse() {
            Ok(number) if text == "0" || !text.starts_with(['0', '+']) => Self::Number(number),
            _ => Self::Text(text.to_owned()),
        }
    }
}

impl From<u8> for Answer {
    fn from(count: u8) -> Self {
        Self::Number(count.into())
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// All that it printed there. A [`Trial`] takes it as the answer.
    pub stdout: String,
    /// What it printed there, less the middle if that was much.
    pub stderr: String,
    /// Why it did not end well.
    pub halt: Option<Halt>,
    /// User and system time.
    pub cpu_time: Duration,
    /// Time on the clock.
    pub wall_time: Duration,
    /// The most memory that it held.
    pub peak: Peak,
    /// It never touched its standard input.
    pub ignored_input: bool,
    /// It was confined, and complained that something was not permitted.
    pub was_denied: bool,
    /// What the driver wrote of a watched run.
    pub trace: String,
    /// It shared a process with other runs, so what it did is only a guess.
    pub warm: bool,
}

impl Run {
    /// A crash can come before the reading for many reasons. Unless the program was after a file,
    /// that it never read its input is not worth saying.
    pub fn excuse_early_crash(&mut self, opens_a_file: bool) {
        let misses_a_file =
            ["No such file", "FileNotFound", "ENOENT"].map(|it| self.stderr.contains(it));
        self.ignored_input &= self.halt.is_none() || misses_a_file.contains(&true) || opens_a_file;
    }
}

/// The most memory that a program held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peak {
    /// Resident bytes.
    pub bytes: u64,
    /// If not, the program held at most that much: the figure may be the grader's own.
    pub exact: bool,
}

/// An end other than a clean exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It passed this limit of CPU time.
    CpuTime(Duration),
    /// It passed this limit on the clock.
    WallTime(Duration),
    /// It passed this many bytes of memory.
    Memory(u64),
    /// It passed this many bytes of output.
    Output(u64),
    /// It exited with this code.
    Exit(i32),
    /// The system ended it, for a cause of this name, such as `SIGSEGV`.
    Crash(String),
    /// Windows or a browser ended it, for the cause whose message is `exception.` and this id.
    Exception(&'static str),
    /// It had more than this many processes.
    Processes(usize),
    /// Its files held more than this many bytes.
    Files(u64),
}

/// A board, its expected answer, and the answer that was given.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub board: Board,
    /// The answer that passes.
    pub expected: Answer,
    /// The answer of the engine or the program.
    pub got: Answer,
    /// How the program ran, if it was not the engine that answered.
    pub run: Option<Box<Run>>,
}

impl Trial {
    /// Judges a program's run on a settled board.
    pub fn new(board: Board, mut run: Run) -> Self {
        let got = Answer::new(&mem::take(&mut run.stdout));
        Self { board, expected: board.chain_count().into(), got, run: Some(run.into()) }
    }

    /// Why the program did not end well.
    pub fn halt(&self) -> Option<&Halt> {
        self.run.as_ref()?.halt.as_ref()
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self.halt() {
            Some(Halt::CpuTime(_) | Halt::WallTime(_)) => Verdict::TimeLimit,
            Some(Halt::Memory(_)) => Verdict::MemoryLimit,
            Some(Halt::Output(_) | Halt::Files(_)) => Verdict::OutputLimit,
            Some(Halt::Exit(_) | Halt::Crash(_) | Halt::Exception(_) | Halt::Processes(_)) => {
                Verdict::RuntimeError
            }
            None if self.got == self.expected => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }

    /// Whether the verdict is AC.
    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// Whether the program came to a wrong answer or a crash without touching its input.
    pub fn ignored_input(&self) -> bool {
        matches!(self.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
            && self.run.as_ref().is_some_and(|run| run.ignored_input)
    }

    /// Whether output of several words starts or ends with the answer, as `debug 3` and `ans=3` do.
    pub fn answer_is_buried(&self) -> bool {
        let (Answer::Text(output), None) = (&self.got, self.halt()) else { return false };
        let mut words = output.split_whitespace().flat_map(|word| word.split([':', '=']));
        match (words.next(), words.next_back()) {
            (Some(first), Some(last)) => [first, last].map(Answer::new).contains(&self.expected),
            _ => false,
        }
    }
}
