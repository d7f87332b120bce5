//! Makes a number or a plain name of any text.

const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// A whole number above 0, in digits alone.
pub fn as_number(text: &str) -> Option<u32> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    text.parse().ok().filter(|&number| number > 0)
}

/// The text's ASCII words, joined by `_`, after `first_word` if no letter would come first.
pub fn snake_case(text: &str, first_word: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in text.chars() {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
        previous = letter;
    }
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    if !spaced.trim_start().starts_with(|c: char| c.is_ascii_lowercase()) {
        words.insert(0, first_word);
    }
    words.join("_")
}

/// The name itself, or else the name with `_2`, `_3` and so on.
pub fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_string();
    let mut count = 1;
    while !is_free(&candidate) {
        count += 1;
        candidate = format!("{}_{count}", name.trim_end_matches('_'));
    }
    candidate
}

pub fn is_rust_keyword(word: &str) -> bool {
    RUST_KEYWORDS.split(' ').any(|keyword| keyword == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_plain_name() {
        for (title, name) in [
            ("A. Watermelon", "a_watermelon"),
            ("../../myFile\n", "my_file"),
            ("2048 (Easy)", "problem_2048_easy"),
            ("경주로 건설", "problem"),
        ] {
            assert_eq!(snake_case(title, "problem"), name);
        }
    }
}
