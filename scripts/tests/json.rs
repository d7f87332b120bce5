//! The JSON reader is private, and unit tests would build the whole crate a second time.

#[path = "../src/json.rs"]
mod json;

use json::Value;

#[test]
fn reads_json_and_nothing_else() {
    let value =
        Value::parse(r#" {"a": [1.5e3, -0, true, null], "b": "\ud83d\udc0d\n\/뱀\""} "#).unwrap();
    assert_eq!(value.to_string(), r#"{"a":[1.5e3,-0,true,null],"b":"🐍\u000a/뱀\""}"#);
    assert_eq!((value["a"].items()[0].text(), value["c"].items().len()), ("1.5e3", 0));
    assert_eq!(Value::parse_many("[1], 2\r\n\"3\"\t4\n").map(|values| values.len()), Some(4));
    for text in [
        "",
        "3 4",
        "007",
        "+5",
        "1.",
        "nan",
        "[1,]",
        "[1 2]",
        "\"a",
        r#""\ud83d""#,
        &"[".repeat(99_999),
    ] {
        assert_eq!(Value::parse_many(text), None, "{text}");
    }
}
