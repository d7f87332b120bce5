//! Gathers the files of one crate into one tree: its modules and its `include!`s.

use super::crates::Crate;
use super::doubts::{context_inside, doubt, Context};
use super::lexer::{lex, Kind};
use super::test_code;
use super::tokens::{
    attributes_before, find_attribute, macro_arguments, previous, reads, text, Token,
};
use crate::error::{cannot, Result};
use crate::files::real_path;
use crate::terminal::short_path;
use std::path::{Path, PathBuf};

pub fn gather(package: &Crate, warnings: &mut Vec<String>) -> Result<Token> {
    let root = &package.root_file;
    let source = std::fs::read_to_string(root).map_err(cannot("read", root))?;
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
        // The compiler, too, drops a BOM and a shebang, and reads CRLF as LF.
        let mut source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let first_token = |rest| lex(rest).find(|(kind, _)| *kind != Kind::Blank);
        if source
            .strip_prefix("#!")
            .is_some_and(|rest| first_token(rest) != Some((Kind::Mark, "[")))
        {
            source.drain(..source.find('\n').unwrap_or(source.len()));
        }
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

    /// A file that the token `origin` asks for.
    fn nested_file(&mut self, origin: &Token, path: &Path, modules: &Path) -> Result<Token> {
        if self.open_files.contains(&real_path(path)) {
            return Err(origin.error(&format!("a cycle: {} includes itself", short_path(path))));
        }
        self.file(path, &read_text(origin, path)?, modules)
    }

    fn group(&mut self, group: &mut Token, place: &Place) -> Result<()> {
        test_code::settle_features(group, &self.package.features);
        if !matches!(place.context, Context::Macro { is_input: true, .. }) {
            test_code::strip(group, &self.package.features);
        }
        let mut at = 0;
        while at < group.inner.len() {
            let tokens = &mut group.inner;
            let is_module = text(tokens, at) == "mod"
                && matches!(text(tokens, at + 2), ";" | "{")
                && tokens[at + 1].kind == Kind::Word;
            let token = &tokens[at];
            if let Some(doubt) = doubt(tokens, at, place.context, &self.package.features) {
                self.warnings.push(token.locate(&doubt));
            }
            at = match (token.text.as_str(), macro_arguments(tokens, at)) {
                _ if is_module => self.module(group, at, place)?,
                ("stringify", Some(_)) => at + 3,
                ("include" | "include_str" | "include_bytes", Some(_)) => {
                    self.include(group, at, place)?
                }
                (name @ ("env" | "option_env"), Some(_)) => {
                    return Err(token.error(&format!("a judge has no variables for `{name}!`")))
                }
                _ => {
                    let context = context_inside(tokens, at, place.context);
                    self.group(&mut tokens[at], &Place { context, ..*place })?;
                    at + 1
                }
            };
        }
        Ok(())
    }

    /// Gives the `mod` at `at` its body, and returns the place after it.
    fn module(&mut self, group: &mut Token, at: usize, place: &Place) -> Result<usize> {
        let tokens = &mut group.inner;
        let (keyword, name) = (&tokens[at], tokens[at + 1].text.trim_start_matches("r#"));
        let mut attributes = attributes_before(tokens, at).into_iter().map(|at| &tokens[at]);
        if attributes.any(|each| each.mentions("cfg_attr") && each.mentions("path")) {
            return Err(keyword.error("a module's path must not depend on `cfg_attr`"));
        }
        let attribute = find_attribute(tokens, at, "path");
        let given_path = attribute.map(|at| {
            let path = tokens[at].inner.get(2).and_then(Token::string);
            let path = path.ok_or_else(|| keyword.error("the path must be a plain string"))?;
            Ok::<_, crate::error::Error>(place.path_attributes.join(path))
        });
        let (given_path, folder) = (given_path.transpose()?, place.modules.join(name));

        if text(tokens, at + 2) == "{" {
            let folder = &given_path.unwrap_or(folder);
            let place = Place { path_attributes: folder, modules: folder, ..*place };
            self.group(&mut tokens[at + 2], &place)?;
        } else {
            let file = match given_path {
                Some(path) => self.nested_file(keyword, &path, folder_of(&path))?,
                None => self.nested_file(keyword, &module_file(keyword, &folder)?, &folder)?,
            };
            tokens[at + 2] = enclose(file, " ", ["{", "}"]);
        }
        let Some(bracket) = attribute else { return Ok(at + 3) };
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
        let mut start = at;
        if previous(tokens, at) == "::" && matches!(previous(tokens, at - 1), "std" | "core") {
            start -= if previous(tokens, at - 2) == "::" { 3 } else { 2 };
        }
        let (mut content, mut end) = (call.clone(), at + 3);
        match call.text.as_str() {
            "include_str" => content.replace(format!("{:?}", read_text(&call, &path)?)),
            "include_bytes" => {
                content.replace(format!("b\"{}\"", read(&call, &path)?.escape_ascii()))
            }
            _ => {
                content = self.nested_file(&call, &path, folder_of(&path))?;
                let stands_alone = matches!(previous(tokens, start), "" | ";" | "{" | "[")
                    || tokens[start - 1].text.starts_with('/');
                let holds_items =
                    matches!(previous(&content.inner, content.inner.len()), "" | ";" | "{");
                let has_semicolon = text(tokens, end) == ";";
                if stands_alone && holds_items && (has_semicolon || text(tokens, at + 2) == "{") {
                    end += usize::from(has_semicolon);
                } else {
                    content = enclose(content, "", ["(", ")"]);
                }
            }
        }
        // The space keeps a keyword before the call from joining a `b"..."`.
        content.lead = if tokens[start].lead.is_empty() && text(tokens, start) == "::" {
            " ".into()
        } else {
            tokens[start].lead.clone()
        };
        tokens.splice(start..end, [content]);
        Ok(start + 1)
    }

    /// A string literal, the crate's folder by `env!`, or a `concat!` of those.
    fn constant_string(&self, arguments: &Token) -> Option<String> {
        let value = |part: &[Token]| match part {
            [literal] => literal.string(),
            [_, _, list] if reads(part, 0, &["concat", "!"]) => self.constant_string(list),
            [_, _, list] if reads(part, 0, &["env", "!"]) => {
                let is_folder = list.mentions("\"CARGO_MANIFEST_DIR\"");
                self.package.folder.to_str().filter(|_| is_folder).map(String::from)
            }
            _ => None,
        };
        arguments.operands().map(value).collect()
    }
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
fn enclose(mut file: Token, lead: &str, [open, close]: [&'static str; 2]) -> Token {
    file.inner.first_mut().map_or(&mut file.tail, |first| &mut first.lead).insert(0, '\n');
    (file.lead, file.text, file.close) = (lead.into(), open.into(), close);
    file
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
