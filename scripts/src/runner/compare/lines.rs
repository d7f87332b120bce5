//! Reads a file one line at a time, and shows the lines around a difference.

use crate::terminal::{excerpt, EXCERPT_LINES};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

/// How many bytes of a long line are shown before the difference.
const CONTEXT_BYTES: usize = 60;

/// How an excerpt shows the blanks at the end of its lines.
#[derive(Clone, Copy)]
pub enum EndBlanks {
    Dropped,
    Quoted,
}

pub struct Lines<'a> {
    path: &'a Path,
    file: BufReader<File>,
    /// Where in the file the reading began.
    start: u64,
    pub lines_read: usize,
    /// Lines that have been read ahead: a lone `\r` ends a line too, so one read may give several.
    pending: VecDeque<Vec<u8>>,
    /// The current line, without its line end. Empty before the first line and after the last.
    pub line: Vec<u8>,
    text_length: usize,
}

impl<'a> Lines<'a> {
    pub fn open(path: &'a Path, start: u64) -> io::Result<Self> {
        Ok(Lines {
            path,
            file: open_at(path, start)?,
            start,
            lines_read: 0,
            pending: VecDeque::new(),
            line: Vec::new(),
            text_length: 0,
        })
    }

    /// A second reader at the same place.
    pub fn fork(&mut self) -> io::Result<Self> {
        let file = open_at(self.path, self.file.stream_position()?)?;
        Ok(Lines { file, pending: self.pending.clone(), line: self.line.clone(), ..*self })
    }

    /// The current line, without the blanks at its end.
    pub fn text(&self) -> &[u8] {
        &self.line[..self.text_length]
    }

    /// How many of the blanks at the end of the current line are spaces.
    pub fn end_spaces(&self) -> usize {
        if self.text_length == self.line.len() {
            return 0;
        }
        self.line[self.text_length..].iter().filter(|&&byte| byte == b' ').count()
    }

    /// Moves to the next line. False at the end of the file.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.lines_read += 1;
        let has_line = self.read_line()?;
        self.text_length = trim_end(&self.line).len();
        Ok(has_line)
    }

    /// Undoes `advance`. The caller must supply the previous line, which is not kept.
    pub fn go_back(&mut self, line_before: &[u8]) {
        self.lines_read -= 1;
        self.pending.push_front(std::mem::replace(&mut self.line, line_before.into()));
        self.text_length = trim_end(&self.line).len();
    }

    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        if self.pending.is_empty() {
            if self.file.read_until(b'\n', &mut self.line)? == 0 {
                return Ok(false);
            }
            let length = match self.line[..] {
                [.., b'\r', b'\n'] => self.line.len() - 2,
                [.., b'\r' | b'\n'] => self.line.len() - 1,
                _ => self.line.len(),
            };
            self.line.truncate(length);
            if !self.line.contains(&b'\r') {
                return Ok(true);
            }
            self.pending = self.line.split(|&byte| byte == b'\r').map(Vec::from).collect();
        }
        self.line = self.pending.pop_front().unwrap_or_default();
        Ok(true)
    }

    /// An excerpt that starts a little before this byte of the current line.
    pub fn excerpt(mut self, title: &str, byte: usize, blanks: EndBlanks) -> io::Result<String> {
        let skipped = self.start_of_context(byte);
        let lines_read = self.lines_read;
        let mut bytes = self.shown_from(skipped, blanks);
        for _ in 0..EXCERPT_LINES {
            if self.advance()? {
                bytes.push(b'\n');
                bytes.extend(self.shown_from(0, blanks));
            }
        }

        let heading = match (self.lines_before_start()? + lines_read, skipped) {
            (1, 0) => title.to_string(),
            (line, 0) => format!("{title} from line {line}"),
            (line, _) => format!("{title} from line {line}, byte {}", skipped + 1),
        };
        let mut shown = excerpt(&heading, String::from_utf8_lossy(&bytes).trim_end());
        if std::str::from_utf8(&bytes).is_err() {
            shown += &format!("\n  the {title} output is not UTF-8; is it CP949?");
        }
        Ok(shown)
    }

    fn start_of_context(&self, byte: usize) -> usize {
        let mut start = byte.min(self.text_length).saturating_sub(CONTEXT_BYTES);
        while start > 0 && is_inside_character(self.line[start]) {
            start -= 1;
        }
        start
    }

    fn shown_from(&self, byte: usize, blanks: EndBlanks) -> Vec<u8> {
        match blanks {
            EndBlanks::Dropped => self.text()[byte..].into(),
            EndBlanks::Quoted => [b"\"", &self.line[byte..], b"\""].concat(),
        }
    }

    fn lines_before_start(&self) -> io::Result<usize> {
        Ok(open_at(self.path, 0)?.take(self.start).split(b'\n').count())
    }
}

fn open_at(path: &Path, offset: u64) -> io::Result<BufReader<File>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    Ok(BufReader::new(file))
}

fn is_inside_character(byte: u8) -> bool {
    matches!(byte, 0x80..=0xbf)
}

fn trim_end(line: &[u8]) -> &[u8] {
    if let Ok(text) = std::str::from_utf8(line) {
        return text.trim_end().as_bytes();
    }
    let blanks = line.iter().rev().take_while(|byte| byte.is_ascii_whitespace()).count();
    &line[..line.len() - blanks]
}
