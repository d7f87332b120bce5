//! Lets rustc check a private copy of the file, and says which tokens it points at.

use super::items::{all_items, remove_items};
use super::tokens::{previous, reads, text, Token};
use super::{Exports, Sources};
use crate::error::Result;
use crate::json::Value;
use std::collections::HashSet;

const LINT_LEVELS: [&str; 5] = ["allow", "expect", "warn", "deny", "forbid"];
/// An import, a type or a trait is not there, or a trait lacks the member that an impl has.
const NOT_FOUND: [&str; 8] =
    ["E0432", "E0433", "E0405", "E0412", "E0425", "E0407", "E0437", "E0438"];

/// Tokens, by their `Origin::id`. An item goes by the id of its name.
pub type Ids = HashSet<usize>;

/// Gives a file's text to rustc, and returns its messages as lines of JSON.
pub type Check<'a> = &'a dyn Fn(&str) -> Result<String>;

#[derive(Default)]
pub struct Findings {
    /// The names of items that nothing uses.
    pub dead: Ids,
    pub unused_imports: Ids,
    pub errors: Vec<Fault>,
}

pub struct Fault {
    pub is_not_found: bool,
    pub tokens: Vec<usize>,
    /// The first of `tokens` or, if a macro wrote those, of its outermost call.
    pub site: Option<usize>,
}

/// The items with an id in `kept` count as used.
pub(super) fn probe(mut sources: Sources, kept: &Ids, check: Check) -> Result<Findings> {
    let named = all_items(&sources.library)
        .into_iter()
        .filter(|(_, it)| it.is_type_or_trait() || it.keyword == "fn");
    let names = named.map(|(tokens, item)| item.name(tokens).to_string()).collect();
    unmask(&mut sources.solution, &names);
    unmask(&mut sources.library, &names);
    remove_items(&mut sources.library, &mut |group, item| {
        if item.keyword != "mod" && kept.contains(&item.id(&group.inner)) {
            group.inner[item.range.start].lead += "#[allow(dead_code)] ";
        }
        false
    });
    // What the root no longer exports, the solution cannot export either.
    remove_items(&mut sources.solution, &mut |group, item| {
        if item.name_at > 0 && reads(&group.inner, item.name_at - 1, &["pub", "use"]) {
            group.inner[item.name_at - 1].text += "(crate)";
        }
        false
    });
    let listing = sources.into_listing("", Exports::Private)?;
    let ids = |span: &Value| match ["byte_start", "byte_end"].map(|key| span[key].text().parse()) {
        [Ok(start), Ok(end)] if span["file_name"].text().ends_with("Main.rs") => {
            listing.ids(start..end)
        }
        _ => Vec::new(),
    };

    let mut findings = Findings::default();
    for message in check(&listing.text)?.lines().filter_map(Value::parse) {
        let code = message["code"]["code"].text();
        for span in
            message["spans"].items().iter().filter(|it| it["is_primary"] == Value::Bool(true))
        {
            let mut call = span;
            while call["expansion"] != Value::Null {
                call = &call["expansion"]["span"];
            }
            match (message["level"].text(), code) {
                ("error", _) => findings.errors.push(Fault {
                    is_not_found: NOT_FOUND.contains(&code),
                    tokens: ids(span),
                    site: ids(call).first().copied(),
                }),
                (_, "dead_code") => findings.dead.extend(ids(span)),
                (_, "unused_imports") => findings.unused_imports.extend(ids(span).first()),
                _ => {}
            }
        }
    }
    Ok(findings)
}

/// Undoes what would hide dead code: a crate's own lint levels, and a `_` before an item's name.
fn unmask(group: &mut Token, item_names: &HashSet<String>) {
    for at in 0..group.inner.len() {
        let is_attribute = previous(&group.inner, at) == "#"
            || at >= 2 && reads(&group.inner, at - 2, &["#", "!"]);
        let token = &mut group.inner[at];
        if is_attribute && token.inner.len() == 2 && LINT_LEVELS.contains(&text(&token.inner, 0)) {
            token.inner[1].replace("()".into());
        } else if token.text.starts_with('_') && item_names.contains(&token.text) {
            token.text.insert_str(0, "shown");
        }
        unmask(token, item_names);
    }
}
