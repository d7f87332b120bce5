//! A problem's page, as a person copies it from the browser. The page tells which site it is from.

mod baekjoon;
mod cell;
mod programmers;
mod table_end;
mod text;

use super::draft::Draft;
use crate::error::{Error, Result};
use crate::runner::{decode, Site};
use crate::terminal::note;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

const MAX_PAGE_BYTES: usize = 16 << 20;

/// `-` is standard input.
pub fn read(file: &OsStr) -> Result<String> {
    let bytes = read_bytes(file).map_err(|cause| {
        Error::WrongCall(format!("cannot read {}: {cause}", file.to_string_lossy()))
    })?;
    if bytes.len() > MAX_PAGE_BYTES {
        return Err(format!("the page has over {} MiB", MAX_PAGE_BYTES >> 20).into());
    }
    String::from_utf8(decode(bytes))
        .map_err(|_| Error::Failed("the page is not UTF-8; save it as that".into()))
}

fn read_bytes(file: &OsStr) -> io::Result<Vec<u8>> {
    if file == "-" && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format_args!("Paste the page, and then press {end} on a line of its own."));
    }
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_PAGE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn parse(page: &str) -> Result<Draft> {
    let page = as_on_the_site(page);
    let lines: Vec<&str> = page.lines().collect();
    if baekjoon::is_page(&lines) {
        baekjoon::parse(&lines)
    } else {
        programmers::parse(&lines)
    }
}

/// The `--site` to suggest for a page without readable samples. `None` means the default.
pub fn site(page: &str) -> Option<Site> {
    let page = as_on_the_site(page);
    let lines: Vec<&str> = page.lines().collect();
    if baekjoon::is_page(&lines) {
        return None;
    }
    programmers::site(&lines)
}

/// A copy changes the line ends, and may turn a space into a no-break one.
fn as_on_the_site(page: &str) -> String {
    page.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::Random;

    #[test]
    fn a_mangled_page_is_read_or_refused() {
        let pages = [
            "시간 제한\t메모리 제한\n1 초\t8 MB\n예제 입력 1\n1\n예제 출력 1\n2\n설명\n힌트",
            "입출력 예\nno\t이름(s)\tanswer\t설명\n예1\tab\t[1]\t가\n예2\t12\t[]\t\n[그림]",
        ];
        let junk = ["\t", "\n", " ", "\"", "[", "예", "설명", "9"].map(str::as_bytes);
        let mut random = Random::new(1);
        let mut read = 0;
        for page in pages.iter().cycle().take(4_000) {
            let mangled = random.mangle(page.as_bytes(), &junk);
            if let Ok(draft) = parse(&String::from_utf8_lossy(&mangled)) {
                assert!(!draft.samples.is_empty());
                read += 1;
            }
        }
        assert!((500..3_500).contains(&read), "{read}");
    }
}
