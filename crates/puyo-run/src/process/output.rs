//! What a program prints, kept in bounded memory.

use std::mem;

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Stdout,
    Stderr,
}

/// The start of stdout, and both ends of stderr.
pub struct Output {
    /// The bytes at each end of stderr. A compiler gives its first error first, and a crash comes last.
    kept: usize,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    /// The most bytes that stdout may have. Stderr has no limit.
    pub const LIMIT: usize = puyo_lab::trial::LONGEST_OUTPUT;

    /// A compiler may use far more `memory` than a solution, and has far more to say.
    pub fn new(memory: u64) -> Self {
        Self { kept: (memory / 1024).min(4 << 20) as usize, stdout: Vec::new(), stderr: Vec::new() }
    }

    pub(crate) fn add(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout if self.overflowed() => {}
            Stream::Stdout => self.stdout.extend(bytes),
            Stream::Stderr => {
                self.stderr.extend(bytes);
                let end = self.stderr.len().saturating_sub(self.kept);
                // Not at every read, since that would copy the end again and again.
                if end > 2 * self.kept {
                    self.stderr.splice(self.kept..end, "\n…\n".bytes());
                }
            }
        }
    }

    pub fn overflowed(&self) -> bool {
        self.stdout.len() > Self::LIMIT
    }

    /// Whether stdout ends as a driver ends a run: in a NUL and a digit.
    pub fn ends_in_exit_code(&self) -> bool {
        matches!(self.stdout[..], [.., 0, b'0' | b'1'])
    }

    pub fn take_stdout(&mut self) -> String {
        String::from_utf8_lossy_owned(mem::take(&mut self.stdout))
    }

    pub fn take_stderr(&mut self) -> String {
        String::from_utf8_lossy_owned(mem::take(&mut self.stderr))
    }
}
