//! Finds the names under which a Java file must be saved and started.

use super::tokens::tokens;

#[derive(Debug, PartialEq)]
pub struct Names {
    /// javac wants the file to have the name of its public class.
    pub file_stem: String,
    /// The class to start, with its package.
    pub class: String,
    /// Whether the class has the method. If not, no class at the top level has it.
    pub has_method: bool,
}

/// The method that a site calls, and the class in which it looks for it.
pub struct Entry {
    class: &'static str,
    method: &'static str,
}

pub const MAIN: Entry = Entry { class: "Main", method: "main" };
pub const SOLUTION: Entry = Entry { class: "Solution", method: "solution" };

/// Of the classes that have the method, the site's class starts, or the public one, or the first.
pub fn names(source: &str, entry: Entry) -> Names {
    let tokens = tokens(source, "//");
    let mut package = String::new();
    let mut public_class = "Main";
    let mut current_class = "Main";
    let mut with_method = Vec::new();
    let mut with_standard_main = Vec::new();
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
                with_method.push(current_class);
                if is_standard_main(&tokens, at) {
                    with_standard_main.push(current_class);
                }
            }
            _ => {}
        }
    }
    // A standard `main` wins over a helper of that name. A recent Java can start others too.
    let candidates = if with_standard_main.is_empty() { with_method } else { with_standard_main };
    let preferred = [entry.class, public_class].into_iter().find(|it| candidates.contains(it));
    let class = preferred.or(candidates.first().copied()).unwrap_or(public_class);
    Names {
        file_stem: public_class.into(),
        class: package + class,
        has_method: !candidates.is_empty(),
    }
}

/// Whether the method whose name is at `at` is a `static void main(String[])` that is not private.
fn is_standard_main(tokens: &[&str], at: usize) -> bool {
    let is_end_of_member = |token: &&str| matches!(*token, ";" | "{" | "}");
    let head = tokens[..at].rsplit(is_end_of_member).next().unwrap_or_default();
    let parameters = parameters(&tokens[at + 2..]);
    let is_array = parameters.contains(&"[") || parameters.concat().contains("...");
    let takes_strings = parameters.contains(&"String") && is_array && !parameters.contains(&",");
    let can_start =
        head.contains(&"static") && head.contains(&"void") && !head.contains(&"private");
    tokens[at] == MAIN.method && can_start && takes_strings
}

/// The tokens before the closing parenthesis, without any annotation's own arguments.
fn parameters<'a>(after_opening: &[&'a str]) -> Vec<&'a str> {
    let mut parameters = Vec::new();
    let mut depth = 0;
    for &token in after_opening {
        match token {
            "(" => depth += 1,
            ")" if depth == 0 => break,
            ")" => depth -= 1,
            _ if depth == 0 => parameters.push(token),
            _ => {}
        }
    }
    parameters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_names_the_file_and_the_method_picks_the_class() {
        let source =
            "package a.b; // public class No\npublic final class Shown { int x = main; }\n\
                      class Starts { public static void main(String[] x) { } }";
        let expected =
            Names { file_stem: "Shown".into(), class: "a.b.Starts".into(), has_method: true };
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

    #[test]
    fn no_comment_or_literal_hides_a_class_or_adds_one() {
        for before in [
            "/* see src/*.txt */",
            "/*/ public class No { */ /**/",
            "// public class No {\r",
            r#"class A { char a = '"', b = '\'', c = '{'; String d = "\\", e = "/*"; }"#,
            "class A { String block = \"\"\"\n \" { \\\"\"\" \"\"\"; }",
        ] {
            let source = format!("{before} public class $Boj {{ void main() {{}} }} /* */");
            let expected =
                Names { file_stem: "$Boj".into(), class: "$Boj".into(), has_method: true };
            assert_eq!(names(&source, MAIN), expected, "{before}");
        }
        for cut_off in ["/*", "\"\\", "'", "\"\"\"뱀", "class A { main("] {
            assert_eq!(names(cut_off, MAIN).file_stem, "Main");
        }
    }

    #[test]
    fn a_helper_called_main_does_not_start() {
        for helper in [
            "static int main(int n) {}",
            "static void main(int[] numbers) {}",
            "static void main(String word) {}",
            "static void main(@A(String[].class) int number) {}",
            "static void main(String[] words, int n) {}",
            "static void main() {}",
            "static int main(String[] words) {}",
            "static int a; void main(String[] words) {}",
            "private static void main(String[] words) {}",
            "static int a = Other.main(3);",
        ] {
            for parameter in [
                "String[] x",
                "final String x[]",
                "java.lang.String... x",
                r#"@SuppressWarnings("unused") String[] x"#,
                r#"@A(b = {"c", "d"}, e = @F(1)) final String[] x"#,
            ] {
                let real = format!("static public void main({parameter}) {{}}");
                let source = format!("public class Main {{ {helper} }} class Real {{ {real} }}");
                assert_eq!(names(&source, MAIN).class, "Real", "{source}");
            }
        }
    }
}
