//! What a program prints, kept in bounded memory.

use std::borrow::Cow;

const STDERR_KEPT: usize = 8 * 1024;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

/// The start of stdout, and the end of stderr.
#[derive(Default)]
pub struct Output {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    /// The most bytes that stdout may have. Stderr has no limit.
    pub const LIMIT: usize = 1 << 20;

    pub(super) fn add(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout if self.overflowed() => {}
            Stream::Stdout => self.stdout.extend(bytes),
            Stream::Stderr => {
                self.stderr.extend(&bytes[bytes.len().saturating_sub(STDERR_KEPT)..]);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
            }
        }
    }

    pub fn overflowed(&self) -> bool {
        self.stdout.len() > Self::LIMIT
    }

    pub fn stdout(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stdout)
    }

    pub fn stderr(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stderr)
    }
}
