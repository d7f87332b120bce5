//! Reads a file one line at a time, without line ends and the blanks before them.

use crate::terminal::{excerpt, EXCERPT_LINES};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

/// Of a long line, so many bytes are shown before the place that matters.
const CONTEXT_BYTES: usize = 60;

pub struct Lines {
    file: BufReader<File>,
    /// Where in the file the reading began.
    start: u64,
    pub lines_read: usize,
    /// A lone `\r` ends a line too, so one read may give several.
    pending: VecDeque<Vec<u8>>,
    /// Empty before the first line and after the last.
    pub current: Vec<u8>,
    /// How many spaces are among the blanks that it has lost.
    pub end_spaces: usize,
}

impl Lines {
    pub fn open(path: &Path, start: u64) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        file.seek(SeekFrom::Start(start))?;
        Ok(Lines {
            file,
            start,
            lines_read: 0,
            pending: VecDeque::new(),
            current: Vec::new(),
            end_spaces: 0,
        })
    }

    /// Moves to the next line. False at the end of the file.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.lines_read += 1;
        let has_line = self.read_line()?;
        let length = trim_end(&self.current).len();
        self.end_spaces = self.current[length..].iter().filter(|&&byte| byte == b' ').count();
        self.current.truncate(length);
        Ok(has_line)
    }

    fn read_line(&mut self) -> io::Result<bool> {
        self.current.clear();
        if self.pending.is_empty() {
            if self.file.read_until(b'\n', &mut self.current)? == 0 {
                return Ok(false);
            }
            let text = self.current.strip_suffix(b"\n").unwrap_or(&self.current);
            let text = text.strip_suffix(b"\r").unwrap_or(text);
            if !text.contains(&b'\r') {
                return Ok(true);
            }
            self.pending = text.split(|&byte| byte == b'\r').map(Vec::from).collect();
        }
        self.current = self.pending.pop_front().unwrap_or_default();
        Ok(true)
    }

    /// The end of the current line, in quotes that show its spaces.
    pub fn quoted_end(&self) -> String {
        let skipped = self.start_of_context(self.current.len());
        let ellipsis = if skipped > 0 { "..." } else { "" };
        let end = String::from_utf8_lossy(&self.current[skipped..]);
        format!("\"{ellipsis}{end}{}\"", " ".repeat(self.end_spaces))
    }

    fn start_of_context(&self, byte: usize) -> usize {
        let mut start = byte.min(self.current.len()).saturating_sub(CONTEXT_BYTES);
        while start > 0 && is_inside_character(self.current[start]) {
            start -= 1;
        }
        start
    }

    /// An excerpt that starts a little before this byte of the current line.
    pub fn excerpt(mut self, title: &str, byte: usize) -> io::Result<String> {
        let skipped = self.start_of_context(byte);
        let lines_read = self.lines_read;
        let mut bytes = self.current.split_off(skipped);
        for _ in 0..EXCERPT_LINES {
            self.advance()?;
            bytes.push(b'\n');
            bytes.extend(&self.current);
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

    pub fn lines_before_start(mut self) -> io::Result<usize> {
        self.file.rewind()?;
        Ok(self.file.take(self.start).split(b'\n').count())
    }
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
