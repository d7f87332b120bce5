//! The `solution` of a Programmers problem: its names, its types, and the code around it.

use super::words::{first_free, is_rust_keyword, snake_case};
use crate::json::Value;
use crate::runner::is_written_as_float;
use std::fmt::{self, Display};

/// `solve` uses these names itself, so no parameter may have one.
const USED_IN_SOLVE: [&str; 2] = ["input", "solution"];
/// JavaScript's keywords, and the names that `function solution` uses itself.
const RESERVED_IN_JAVASCRIPT: &str = "arguments await break callRust case catch class const \
    continue debugger default delete do else enum eval export extends false finally for function \
    if implements import in instanceof interface let new null package private protected public \
    return static super switch this throw true try typeof var void while with yield";

#[derive(Clone, PartialEq)]
pub enum Type {
    /// The type of a column before its first value, and of the items of an empty list.
    Unknown,
    Bool,
    Integer,
    Float,
    String,
    List(Box<Type>),
}

impl Type {
    /// A type that holds both this type's values and `value`, if there is one.
    pub fn widened(self, value: &Value) -> Option<Type> {
        match (self, value) {
            (Type::Unknown | Type::Bool, Value::Bool(_)) => Some(Type::Bool),
            (Type::Unknown | Type::String, Value::String(_)) => Some(Type::String),
            (Type::Float, Value::Number(_)) => Some(Type::Float),
            (Type::Unknown | Type::Integer, Value::Number(number)) => Type::of_number(number),
            (Type::Unknown, Value::List(items)) => Type::Unknown.list_of(items),
            (Type::List(item), Value::List(items)) => item.list_of(items),
            _ => None,
        }
    }

    fn of_number(number: &str) -> Option<Type> {
        if is_written_as_float(number) {
            return Some(Type::Float);
        }
        number.parse::<i64>().ok().map(|_| Type::Integer)
    }

    fn list_of(self, items: &[Value]) -> Option<Type> {
        Some(Type::List(Box::new(items.iter().try_fold(self, Type::widened)?)))
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Bool => out.write_str("bool"),
            Type::Unknown | Type::Integer => out.write_str("i64"),
            Type::Float => out.write_str("f64"),
            Type::String => out.write_str("String"),
            Type::List(item) => write!(out, "Vec<{item}>"),
        }
    }
}

pub struct Parameter {
    /// Spelled as on the page.
    pub name: String,
    pub kind: Type,
}

pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Type,
}

impl Signature {
    /// The signature of the example that a crate starts with when there is no page.
    pub fn sorting() -> Self {
        let list = Type::List(Box::new(Type::Integer));
        Signature {
            parameters: vec![Parameter { name: "numbers".into(), kind: list.clone() }],
            result: list,
        }
    }

    pub fn rust_declaration(&self) -> String {
        let mut parameters = Vec::new();
        for (name, Parameter { kind, .. }) in self.rust_names().iter().zip(&self.parameters) {
            parameters.push(format!("{name}: {kind}"));
        }
        format!("fn solution({}) -> {}", parameters.join(", "), self.result)
    }

    pub fn rust_code(&self, body: &str) -> String {
        let names = self.rust_names();
        let mut reads = String::new();
        for name in &names {
            reads += &format!("    let {name} = input.json(\"{name}\")?;\n");
        }
        // Each name is in lower case, so none is taken for a placeholder.
        include_str!("../../../templates/function.txt")
            .replace("READS\n", &reads)
            .replace("ARGUMENTS", &names.join(", "))
            .replace("DECLARATION", &self.rust_declaration())
            .replace("BODY", body)
    }

    fn rust_names(&self) -> Vec<String> {
        self.distinct_names(rust_name)
    }

    pub fn javascript_names(&self) -> Vec<String> {
        self.distinct_names(javascript_name)
    }

    fn distinct_names(&self, legal_name: fn(&str) -> String) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for parameter in &self.parameters {
            let is_free = |name: &str| !names.iter().any(|other| other == name);
            names.push(first_free(&legal_name(&parameter.name), is_free));
        }
        names
    }
}

fn rust_name(on_page: &str) -> String {
    let mut name = snake_case(on_page, "argument");
    if is_rust_keyword(&name) || USED_IN_SOLVE.contains(&name.as_str()) {
        name.push('_');
    }
    name
}

/// The name on the page, changed only if JavaScript would refuse it.
fn javascript_name(on_page: &str) -> String {
    let is_plain = on_page.starts_with(|c: char| c.is_ascii_alphabetic())
        && on_page.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let mut name = if is_plain { on_page.into() } else { snake_case(on_page, "argument") };
    if RESERVED_IN_JAVASCRIPT.split(' ').any(|word| word == name) {
        name.push('_');
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    fn type_of(column: &str) -> Option<String> {
        let values = Value::parse_many(column).unwrap();
        Some(values.iter().try_fold(Type::Unknown, Type::widened)?.to_string())
    }

    #[test]
    fn a_type_holds_every_row() {
        assert_eq!(type_of("5, 5.5, 6").unwrap(), "f64");
        assert_eq!(type_of(r#"[], [[], ["a"]], [[]]"#).unwrap(), "Vec<Vec<String>>");
        assert_eq!(type_of("[]").unwrap(), "Vec<i64>");
        for mixed in ["1, true", "[1], 1", r#"[1, "a"]"#, "null", "{}", "9223372036854775808"] {
            assert_eq!(type_of(mixed), None, "{mixed}");
        }
    }

    #[test]
    fn names_are_legal_and_distinct_in_both_languages() {
        let page = ["myString", "N", "n", "box", "input", "new", "이름", "2d map"];
        let parameters = page.map(|name| Parameter { name: name.into(), kind: Type::Bool });
        let signature = Signature { parameters: parameters.into(), result: Type::Bool };
        let rust = "my_string n n_2 box_ input_ new argument argument_2d_map";
        assert_eq!(signature.rust_names().join(" "), rust);
        let javascript = "myString N n box input new_ argument argument_2d_map";
        assert_eq!(signature.javascript_names().join(" "), javascript);
    }
}
