//! Fast input that explains its errors.
//!
//! The input is read once, and tokens are slices of it. Every read has a name and a range, so
//! an error says `line 3: apple row: expected an integer from 1 to 6, found "7"`.

use std::fmt::{self, Display};
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

const MAX_INPUT_BYTES: usize = 16 << 20;
const MAX_QUOTED_CHARS: usize = 20;
const CTRL_Z: char = '\x1a';

/// One line that says what is wrong, and where.
#[derive(Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Prints what `solve` makes of standard input. Nothing else here does I/O.
pub fn run<T: Display>(solve: impl FnOnce(&mut Reader) -> Result<T>) -> ExitCode {
    let print_answer = || {
        let failed = |action, cause| Error(format!("cannot {action}: {cause}"));
        let mut bytes = Vec::new();
        let read = io::stdin().take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| failed("read the input", cause))?;
        let mut input = Reader::new(bytes)?;
        let answer = format!("{}\n", solve(&mut input)?);
        if let Err(extra) = input.end() {
            let _ = writeln!(io::stderr(), "warning: {extra}");
        }
        io::stdout().write_all(answer.as_bytes()).or_else(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(failed("write the answer", cause)),
        })
    };
    let Err(error) = print_answer() else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

pub struct Reader {
    text: String,
    position: usize,
    /// Inside a JSON list, commas and brackets end a token too.
    list_depth: usize,
}

impl Reader {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let too_long = bytes.len() > MAX_INPUT_BYTES;
        let mut text = match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => text,
            Ok(text) => decode(text.as_bytes()),
            Err(invalid) => decode(invalid.as_bytes()),
        };
        text.truncate(text.trim_end_matches(|c: char| c == CTRL_Z || c.is_whitespace()).len());
        let mut input = Reader { text, position: 0, list_depth: 0 };
        if too_long {
            input.position = input.text.len();
            return Err(input.error("input", "at most 16 MiB", "more"));
        }
        Ok(input)
    }

    pub fn int<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let (low, high) = (range.start(), range.end());
        self.word(name, format_args!("an integer from {low} to {high}"), |token| {
            token.parse().ok().filter(|value| range.contains(value))
        })
    }

    /// Reads any token that `parse` accepts. `expected` describes those for the error.
    pub fn word<T>(
        &mut self,
        name: impl Display,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        let token = self.token();
        let found = match token {
            "" => "the end of the input".to_string(),
            _ => match parse(token) {
                Some(value) => return Ok(value),
                None => quote(token),
            },
        };
        Err(self.error(name, expected, found))
    }

    /// Reads a JSON list. `item` is given each index in turn, and refuses one too many.
    pub fn list<T>(
        &mut self,
        name: impl Display,
        mut item: impl FnMut(&mut Self, usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.list_depth += 1;
        self.word(&name, "\"[\"", |token| (token == "[").then_some(()))?;
        let mut items = Vec::new();
        while self.peek() != Some(b']') {
            if !items.is_empty() {
                self.word(&name, "\",\" or \"]\"", |token| (token == ",").then_some(()))?;
            }
            items.push(item(self, items.len())?);
        }
        self.position += 1;
        self.list_depth -= 1;
        Ok(items)
    }

    /// The first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        let rest = &self.text.as_bytes()[self.position..];
        self.position += rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        self.text.as_bytes().get(self.position).copied()
    }

    /// An error on the line that was read last, for a rule that no range can express.
    pub fn error(&self, name: impl Display, expected: impl Display, found: impl Display) -> Error {
        Error(format!("line {}: {name}: expected {expected}, found {found}", self.line()))
    }

    /// Counted only for an error, so that reading does not pay for it.
    #[cold]
    fn line(&self) -> usize {
        let read = &self.text.as_bytes()[..self.position];
        let breaks = read.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count();
        1 + breaks - read.windows(2).filter(|pair| pair == b"\r\n").count()
    }

    fn end(&mut self) -> Result<()> {
        match self.peek() {
            Some(_) => self.word("extra input ignored", "nothing more", |_| None),
            None => Ok(()),
        }
    }

    /// Empty at the end of the input.
    #[inline]
    fn token(&mut self) -> &str {
        let first = self.peek();
        let in_list = self.list_depth > 0;
        let is_mark = |byte: u8| in_list && matches!(byte, b'[' | b']' | b',');
        let rest = &self.text[self.position..];
        let length = match first {
            Some(byte) if is_mark(byte) => 1,
            _ => rest.bytes().take_while(|&b| !b.is_ascii_whitespace() && !is_mark(b)).count(),
        };
        self.position += length;
        &rest[..length]
    }
}

/// Undoes what editors and browsers add: UTF-16, byte order marks and unusual spaces.
#[cold]
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let pairs = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        String::from_utf16_lossy(&pairs.collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let is_zero_width = |c| matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
    text.replace(|c: char| is_zero_width(c) || (c.is_whitespace() && !c.is_ascii()), " ")
}

fn quote(token: &str) -> String {
    match token.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &token[..cut]),
        None => format!("{token:?}"),
    }
}
