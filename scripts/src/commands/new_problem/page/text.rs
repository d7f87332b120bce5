//! Blanks, Hangul and quotations, for the pages of both sites.

/// A browser copies invisible spaces too.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub fn has_text(line: &str) -> bool {
    !trim(line).is_empty()
}

pub fn is_hangul(letter: char) -> bool {
    matches!(letter, '가'..='힣' | 'ㄱ'..='ㅣ' | '\u{1100}'..='\u{11ff}')
}

/// The start of a line, in quotes and safe to print.
pub fn quote_start(line: &str) -> String {
    const MAX_CHARS: usize = 40;
    let line = trim(line);
    match line.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("{:?}...", &line[..cut]),
        None => format!("{line:?}"),
    }
}
