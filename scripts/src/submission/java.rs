//! Finds the names under which a Java file must be saved and started.

use crate::inliner::lexer::{lex, Kind};

#[derive(Debug, PartialEq)]
pub struct Names {
    /// javac wants the file to have the name of its public class.
    pub file_stem: String,
    /// With its package.
    pub class: String,
}

/// The method that a site calls, and the class in which it looks for it.
pub struct Entry {
    class: &'static str,
    method: &'static str,
}

pub const MAIN: Entry = Entry { class: "Main", method: "main" };
pub const SOLUTION: Entry = Entry { class: "Solution", method: "solution" };

/// Of the classes that have the method, it takes the site's, or the public one, or the first.
pub fn names(source: &str, entry: Entry) -> Names {
    // Java's comments and strings are close enough to Rust's for our lexer.
    let code = lex(source).filter(|(kind, _)| matches!(kind, Kind::Word | Kind::Mark));
    let tokens: Vec<&str> = code.map(|(_, text)| text).collect();
    let mut package = String::new();
    let mut public_class = "Main";
    let mut current_class = "Main";
    let mut with_method = Vec::new();
    let mut is_public = false;
    let mut depth = 0;
    for (at, pair) in tokens.windows(2).enumerate() {
        let (token, next) = (pair[0], pair[1]);
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            "package" if depth == 0 => {
                package =
                    tokens[at + 1..].iter().copied().take_while(|&part| part != ";").collect();
                package.push('.');
            }
            "public" if depth == 0 => is_public = true,
            "class" | "interface" | "enum" | "record" if depth == 0 => {
                current_class = next;
                if is_public {
                    public_class = next;
                }
                is_public = false;
            }
            _ if depth == 1 && token == entry.method && next == "(" => {
                with_method.push(current_class)
            }
            _ => {}
        }
    }
    let preferred = [entry.class, public_class].into_iter().find(|it| with_method.contains(it));
    let class = preferred.or(with_method.first().copied()).unwrap_or(public_class);
    Names { file_stem: public_class.into(), class: package + class }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_names_the_file_and_the_method_picks_the_class() {
        let source =
            "package a.b; // public class No\npublic final class Shown { int x = main; }\n\
                      class Starts { public static void main(String[] x) { } }";
        let expected = Names { file_stem: "Shown".into(), class: "a.b.Starts".into() };
        assert_eq!(names(source, MAIN), expected);
    }

    #[test]
    fn of_several_classes_the_sites_starts_or_else_the_public_one() {
        for (headings, entry, started) in [
            (["class Scratch", "class Main"], MAIN, "Main"),
            (["public class Scratch", "class Main"], MAIN, "Main"),
            (["class Main", "class Solution"], SOLUTION, "Solution"),
            (["class Scratch", "public class Boj"], MAIN, "Boj"),
            (["class First", "class Second"], MAIN, "First"),
        ] {
            let source = headings.map(|it| format!("{it} {{ void {}() {{}} }}", entry.method));
            assert_eq!(names(&source.concat(), entry).class, started);
        }
    }
}
