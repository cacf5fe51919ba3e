//! Reads lines of input in bounded memory.

use std::io::{self, BufRead, Read};

/// A line of more than this many bytes is reported as too long.
pub const LIMIT: usize = 4096;

pub enum Line {
    /// The text is trimmed and has no byte-order mark. Bytes that are not UTF-8 become U+FFFD.
    Text(String),
    TooLong,
}

pub struct Lines<R> {
    input: R,
    /// The rest of a long line is skipped only after it has been reported: it may never end.
    in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            in_long_line: false,
        }
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let mut bounded = self.input.by_ref().take(LIMIT as u64 + 1);
        if bounded.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > LIMIT && !bytes.ends_with(b"\n") {
            self.in_long_line = true;
            return Ok(Some(Line::TooLong));
        }
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        Ok(Some(Line::Text(text.to_owned())))
    }
}
