//! Gathers the files of one crate into one tree: its modules and its `include!`s.

use super::cfg;
use super::crates::Crate;
use super::doubts::doubt;
use crate::error::{cannot, Result};
use crate::files::real_path;
use crate::inliner::syntax::lexer::{lex, Kind};
use crate::inliner::syntax::macro_syntax::{context_inside, Context};
use crate::inliner::syntax::tokens::{
    attributes_before, find_attribute, macro_arguments, previous, reads, text, Token,
};
use crate::terminal::short_path;
use std::ops::Range;
use std::path::{Path, PathBuf};

const CRATE_FOLDER: &str = "\"CARGO_MANIFEST_DIR\"";

pub fn gather(package: &Crate, warnings: &mut Vec<String>) -> Result<Token> {
    let root = &package.root_file;
    let source = match &package.source {
        Some(source) => source.clone(),
        None => std::fs::read_to_string(root).map_err(cannot("read", root))?,
    };
    let mut gatherer = Gatherer { package, warnings, open_files: Vec::new() };
    gatherer.file(root, &source, folder_of(root))
}

struct Gatherer<'a> {
    package: &'a Crate,
    warnings: &'a mut Vec<String>,
    open_files: Vec<PathBuf>,
}

/// Where some tokens stand: the folders in which the compiler looks for files, and any macro.
#[derive(Clone, Copy)]
struct Place<'a> {
    includes: &'a Path,
    path_attributes: &'a Path,
    modules: &'a Path,
    context: Context,
}

impl Gatherer<'_> {
    fn file(&mut self, path: &Path, source: &str, modules: &Path) -> Result<Token> {
        let source = as_the_compiler_reads(source);
        let mut tree = Token::parse(&source, &short_path(path))?;
        if !source.ends_with('\n') {
            tree.tail.push('\n');
        }
        let folder = folder_of(path);
        self.open_files.push(real_path(path));
        let place =
            Place { includes: folder, path_attributes: folder, modules, context: Context::Code };
        self.group(&mut tree, &place)?;
        self.open_files.pop();
        Ok(tree)
    }

    /// Gathers the file that the `mod` or `include!` at `origin` asks for.
    fn nested_file(&mut self, origin: &Token, path: &Path, modules: &Path) -> Result<Token> {
        if self.open_files.contains(&real_path(path)) {
            return Err(origin.error(&format!("a cycle: {} includes itself", short_path(path))));
        }
        self.file(path, &read_text(origin, path)?, modules)
    }

    fn group(&mut self, group: &mut Token, place: &Place) -> Result<()> {
        cfg::switch_on_features(group, &self.package.features);
        if !matches!(place.context, Context::Macro { is_input: true, .. }) {
            cfg::strip(group, &self.package.features);
        }
        let mut at = 0;
        while at < group.inner.len() {
            if let Some(doubt) = doubt(&group.inner, at, place.context, &self.package.features) {
                self.warnings.push(group.inner[at].locate(&doubt));
            }
            at = self.token(group, at, place)?;
        }
        Ok(())
    }

    /// Fills in what the token at `at` asks for, and returns the place to go on from.
    fn token(&mut self, group: &mut Token, at: usize, place: &Place) -> Result<usize> {
        let tokens = &mut group.inner;
        let is_module = text(tokens, at) == "mod"
            && matches!(text(tokens, at + 2), ";" | "{")
            && tokens[at + 1].kind == Kind::Word;
        if is_module {
            return self.module(group, at, place);
        }
        if macro_arguments(tokens, at).is_some() {
            match text(tokens, at) {
                "stringify" => return Ok(at + 3),
                "include" | "include_str" | "include_bytes" => {
                    return self.include(group, at, place)
                }
                name @ ("env" | "option_env") => {
                    return Err(tokens[at].error(&format!("a judge has no variables for `{name}!`")))
                }
                _ => {}
            }
        }
        let context = context_inside(tokens, at, place.context);
        self.group(&mut tokens[at], &Place { context, ..*place })?;
        Ok(at + 1)
    }

    /// Gives the `mod` at `at` its body, and returns the place after it.
    fn module(&mut self, group: &mut Token, at: usize, place: &Place) -> Result<usize> {
        let tokens = &mut group.inner;
        let (keyword, name) = (&tokens[at], tokens[at + 1].text.trim_start_matches("r#"));
        let given_path = path_attribute(tokens, at)?.map(|path| place.path_attributes.join(path));
        let folder = place.modules.join(name);

        if text(tokens, at + 2) == "{" {
            let folder = &given_path.unwrap_or(folder);
            let place = Place { path_attributes: folder, modules: folder, ..*place };
            self.group(&mut tokens[at + 2], &place)?;
        } else {
            let file = match given_path {
                Some(path) => self.nested_file(keyword, &path, folder_of(&path))?,
                None => self.nested_file(keyword, &module_file(keyword, &folder)?, &folder)?,
            };
            tokens[at + 2] = Token { lead: " ".into(), ..enclose(file, "{", "}") };
        }
        let Some(bracket) = find_attribute(tokens, at, "path") else { return Ok(at + 3) };
        group.remove(bracket - 1..bracket + 1);
        Ok(at + 1)
    }

    /// Puts a file's content in place of the call at `at`, and returns the place after it.
    fn include(&mut self, group: &mut Token, at: usize, place: &Place) -> Result<usize> {
        let tokens = &mut group.inner;
        let call = tokens[at].clone();
        let path = self.constant_string(&tokens[at + 2]).ok_or_else(|| {
            call.error(&format!("the path in `{}!` must be a plain string", call.text))
        })?;
        let path = place.includes.join(path);
        let start = start_of_call(tokens, at);
        let mut end = at + 3;
        let mut content = call.clone();
        if call.text == "include_str" {
            content.replace(format!("{:?}", read_text(&call, &path)?));
        } else if call.text == "include_bytes" {
            content.replace(format!("b\"{}\"", read(&call, &path)?.escape_ascii()));
        } else {
            content = self.nested_file(&call, &path, folder_of(&path))?;
            let holds_items =
                matches!(previous(&content.inner, content.inner.len()), "" | ";" | "{");
            if !holds_items || !stands_as_item(tokens, start..end) {
                content = enclose(content, "(", ")");
            } else if text(tokens, end) == ";" {
                end += 1;
            }
        }
        content.lead = tokens[start].lead.clone();
        // A space keeps a keyword before the call apart from the `b` of a `b"..."`.
        if content.lead.is_empty() && text(tokens, start) == "::" {
            content.lead.push(' ');
        }
        tokens.splice(start..end, [content]);
        Ok(start + 1)
    }

    /// The value of a string literal, of `env!` for the crate's folder, or of their `concat!`.
    fn constant_string(&self, arguments: &Token) -> Option<String> {
        let value = |part: &[Token]| match part {
            [literal] => literal.string(),
            [_, _, list] if reads(part, 0, &["concat", "!"]) => self.constant_string(list),
            [_, _, list] if reads(part, 0, &["env", "!"]) && list.mentions(CRATE_FOLDER) => {
                self.package.folder.to_str().map(String::from)
            }
            _ => None,
        };
        arguments.operands().map(value).collect()
    }
}

/// The source without a BOM and a shebang, and with LF for CRLF.
fn as_the_compiler_reads(source: &str) -> String {
    let mut source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if let Some(rest) = source.strip_prefix("#!") {
        let first_token = lex(rest).find(|(kind, _)| *kind != Kind::Blank);
        let is_attribute = first_token == Some((Kind::Mark, "["));
        if !is_attribute {
            source.drain(..source.find('\n').unwrap_or(source.len()));
        }
    }
    source
}

fn path_attribute(tokens: &[Token], at: usize) -> Result<Option<String>> {
    for bracket in attributes_before(tokens, at) {
        if tokens[bracket].mentions("cfg_attr") && tokens[bracket].mentions("path") {
            return Err(tokens[at].error("a module's path must not depend on `cfg_attr`"));
        }
    }
    let Some(bracket) = find_attribute(tokens, at, "path") else { return Ok(None) };
    match tokens[bracket].inner.get(2).and_then(Token::string) {
        Some(path) => Ok(Some(path)),
        None => Err(tokens[at].error("the path must be a plain string")),
    }
}

/// Where the call starts: at the macro's name at `at`, or at a `std::` or `::std::` before it.
fn start_of_call(tokens: &[Token], at: usize) -> usize {
    if previous(tokens, at) != "::" || !matches!(previous(tokens, at - 1), "std" | "core") {
        return at;
    }
    if previous(tokens, at - 2) == "::" {
        at - 3
    } else {
        at - 2
    }
}

/// Whether a macro call stands where an item would, and not inside an expression.
fn stands_as_item(tokens: &[Token], call: Range<usize>) -> bool {
    let starts_item = matches!(previous(tokens, call.start), "" | ";" | "{" | "[")
        || matches!(tokens[call.start - 1].kind, Kind::OuterDoc | Kind::InnerDoc);
    let ends_item = text(tokens, call.end) == ";" || previous(tokens, call.end) == "{";
    starts_item && ends_item
}

fn module_file(keyword: &Token, folder: &Path) -> Result<PathBuf> {
    let [flat, nested] = [folder.with_extension("rs"), folder.join("mod.rs")];
    let both = [short_path(&flat), short_path(&nested)];
    match (flat.is_file(), nested.is_file()) {
        (true, false) => Ok(flat),
        (false, true) => Ok(nested),
        (true, true) => Err(keyword.error(&format!("two module files: {}", both.join(" and ")))),
        _ => Err(keyword.error(&format!("missing module file: {}", both.join(" or ")))),
    }
}

/// Puts a file in brackets. It is not indented, as that would change its multi-line strings.
fn enclose(mut file: Token, open: &str, close: &'static str) -> Token {
    file.lead_at(0).insert(0, '\n');
    Token { text: open.into(), close, ..file }
}

fn read(origin: &Token, path: &Path) -> Result<Vec<u8>> {
    let refusal = |cause: &str| origin.error(&format!("cannot read {}: {cause}", short_path(path)));
    if !path.is_file() {
        return Err(refusal("there is no such file"));
    }
    std::fs::read(path).map_err(|cause| refusal(&cause.to_string()))
}

fn read_text(origin: &Token, path: &Path) -> Result<String> {
    String::from_utf8(read(origin, path)?)
        .map_err(|_| origin.error(&format!("{} is not UTF-8", short_path(path))))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
