//! Lines of any encoding and any line end, in bounded memory.

use std::io::{self, Read};

use kiebitz::text::{Encoding, decode};

use super::{Source, encoding, unreadable};
use crate::output::{Message, Stop};

pub const MOST_LINE_BYTES: usize = 1 << 20;
/// A line that is still not over after this much will never be.
const MOST_SKIPPED_BYTES: usize = 64 << 20;
/// A NUL byte this early makes the file binary. A later one is damage, and costs its line.
const SNIFFED_BYTES: usize = 8 << 10;
const BLOCK_BYTES: usize = 64 << 10;

/// A line's text, or why it cannot be read.
pub type Line<'a> = Result<&'a str, Box<Message>>;

/// Reads a block at a time, so that UTF-8 is checked once for many lines.
pub struct Lines {
    name: String,
    reader: Box<dyn Read>,
    encoding: Encoding,
    /// Bytes that have been read but not decoded: the start of a line.
    pending: Vec<u8>,
    /// Whole lines, each ending in `\n`.
    block: String,
    block_has_nul: bool,
    at: usize,
    previous: usize,
    number: usize,
    bytes_read: usize,
    after_carriage_return: bool,
    in_long_line: bool,
}

impl Lines {
    pub fn new(Source { name, reader }: Source) -> Result<Self, Stop> {
        let (reader, encoding) =
            encoding().start(reader).map_err(|error| unreadable(&name, &error))?;
        Ok(Self {
            name,
            reader,
            encoding,
            pending: Vec::new(),
            block: String::new(),
            block_has_nul: false,
            at: 0,
            previous: 0,
            number: 0,
            bytes_read: 0,
            after_carriage_return: false,
            in_long_line: false,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the next line has to be waited for.
    #[inline]
    pub fn is_drained(&self) -> bool {
        self.at == self.block.len()
    }

    /// The next line and its number.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<(usize, Line<'_>)>, Stop> {
        if self.is_drained() && !self.refill()? {
            return Ok(None);
        }
        let rest = &self.block[self.at..];
        let line = &rest[..line_length(rest.as_bytes())];
        (self.previous, self.at) = (self.at, self.at + line.len() + 1);
        self.number += 1;
        let line = if line.len() > MOST_LINE_BYTES {
            Err(self.refuse("line-too-long", "the line is longer than the limit of 1 MiB"))
        } else if self.block_has_nul && line.contains('\0') {
            Err(self.refuse("binary-line", "the line holds binary data (a NUL byte)"))
        } else {
            Ok(line)
        };
        Ok(Some((self.number, line)))
    }

    /// Makes the line just read the next one again.
    pub fn unread(&mut self) {
        (self.at, self.number) = (self.previous, self.number - 1);
    }

    #[cold]
    fn refuse(&self, code: &'static str, text: &str) -> Box<Message> {
        Box::new(Message::error(code, text).at(&self.name, self.number))
    }

    #[inline(never)]
    fn refill(&mut self) -> Result<bool, Stop> {
        if std::mem::take(&mut self.in_long_line) {
            self.skip_line()?;
        }
        let mut searched = 0;
        let end = loop {
            if let Some(last) = memchr::memrchr(b'\n', &self.pending[searched..]) {
                break searched + last + 1;
            }
            searched = self.pending.len();
            // What there is of an overlong line is enough to refuse it, without waiting for more.
            self.in_long_line = searched > MOST_LINE_BYTES;
            if self.in_long_line || !self.read_more()? {
                if searched == 0 {
                    return Ok(false);
                }
                self.pending.push(b'\n');
            }
        };
        self.block.clear();
        self.block.push_str(&decode(&self.pending[..end], self.encoding));
        self.block_has_nul = memchr::memchr(0, self.block.as_bytes()).is_some();
        self.pending.drain(..end);
        self.at = 0;
        Ok(true)
    }

    fn skip_line(&mut self) -> Result<(), Stop> {
        let start = self.bytes_read;
        while self.read_more()? {
            if let Some(end) = memchr::memchr(b'\n', &self.pending) {
                self.pending.drain(..=end);
                break;
            }
            self.pending.clear();
            if self.bytes_read - start > MOST_SKIPPED_BYTES {
                let text = "the line has no end within 64 MiB, so the rest is not read";
                return Err(self.refuse("endless-line", text).into());
            }
        }
        Ok(())
    }

    /// Adds to `pending`, with every line end as `\n`. False at the end of the input.
    fn read_more(&mut self) -> Result<bool, Stop> {
        let start = self.pending.len();
        self.pending.resize(start + BLOCK_BYTES, 0);
        let read = read_some(&mut self.reader, &mut self.pending[start..]);
        self.pending.truncate(start + *read.as_ref().unwrap_or(&0));
        let count = read.map_err(|error| unreadable(&self.name, &error))?;
        let fresh = &self.pending[start..];
        if fresh[..SNIFFED_BYTES.saturating_sub(self.bytes_read).min(count)].contains(&0) {
            let text = format!("{} is a binary file, not text: it has NUL bytes", self.name);
            return Err(Message::error("binary-file", text).into());
        }
        self.bytes_read += count;
        if self.after_carriage_return || memchr::memchr(b'\r', fresh).is_some() {
            self.unify_line_ends(start);
        }
        Ok(count > 0)
    }

    fn unify_line_ends(&mut self, start: usize) {
        let mut kept = start;
        for at in start..self.pending.len() {
            let byte = self.pending[at];
            self.pending[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(byte == b'\n' && self.after_carriage_return));
            self.after_carriage_return = byte == b'\r';
        }
        self.pending.truncate(kept);
    }
}

#[inline(always)]
fn line_length(bytes: &[u8]) -> usize {
    // This searcher needs no dispatch at run time, which on a short line is most of the work.
    #[cfg(target_arch = "x86_64")]
    if let Some(searcher) = memchr::arch::x86_64::sse2::memchr::One::new(b'\n') {
        return searcher.find(bytes).unwrap_or(bytes.len());
    }
    memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())
}

fn read_some(reader: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => return read,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use encoding_rs::WINDOWS_1252;
    use proptest::prelude::*;

    use super::*;

    /// Hands out a few bytes at a time, as a pipe may.
    struct Trickle(Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    fn lines_of(bytes: Vec<u8>, step: usize) -> Vec<String> {
        let reader = Box::new(Trickle(Cursor::new(bytes), step));
        let mut lines = Lines::new(Source { name: "test".into(), reader }).unwrap();
        let mut all = Vec::new();
        while let Some((number, line)) = lines.next().unwrap() {
            all.push(line.unwrap().to_owned());
            assert_eq!(number, all.len());
        }
        all
    }

    proptest! {
        #[test]
        fn every_encoding_and_line_end_gives_the_same_lines(
            text in "(a|Grün |€ |\r|\n){0,20}",
            step in 1..6usize,
        ) {
            let plain = text.replace("\r\n", "\n").replace('\r', "\n");
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                WINDOWS_1252.encode(&text).0.into_owned(),
            ] {
                prop_assert_eq!(lines_of(bytes, step), plain.lines().collect::<Vec<_>>());
            }
        }
    }
}
