//! Reads the command line, and gives the exit status.

mod forms;

pub use forms::Command;

use crate::error::{Error, Result};
use crate::runner::Limits;
use crate::terminal::{note, say};
use forms::{Form, FLAGS, FORMS};
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;
use std::time::Duration;

pub struct Call {
    pub command: Command,
    pub operands: Vec<OsString>,
    /// What follows `--`, as it was given.
    pub program: Vec<OsString>,
    options: Vec<(&'static str, OsString)>,
}

impl Call {
    pub fn option(&self, name: &str) -> Option<&OsStr> {
        let mut given = self.options.iter().rev();
        given.find(|(option, _)| *option == name).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    /// The `usual` limits, with `--time-limit` and `--memory-limit` applied.
    pub fn limits(&self, usual: Limits) -> Result<Limits> {
        let mut limits = usual;
        if let Some(milliseconds) = self.number("--time-limit", 1)? {
            limits.time = Duration::from_millis(milliseconds);
        }
        if let Some(megabytes) = self.number("--memory-limit", 1)? {
            limits.memory_bytes = megabytes.saturating_mul(1 << 20);
        }
        Ok(limits)
    }

    pub fn number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let Some(value) = self.option(name) else { return Ok(None) };
        match value.to_string_lossy().parse() {
            Ok(number) if number >= least => Ok(Some(number)),
            _ => Err(Error::WrongCall(format!(
                "{name} takes a whole number from {least} up, not {value:?}"
            ))),
        }
    }
}

pub fn main(run: impl FnOnce(&Call) -> Result<()>) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = match parse(&arguments) {
        Ok(Some(call)) => run(&call),
        Ok(None) => Ok(()),
        Err(error) => Err(error),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if !matches!(error, Error::Reported) {
        note(format_args!("error: {error}"));
    }
    match error {
        Error::Failed(_) | Error::Reported => ExitCode::from(1),
        Error::WrongCall(_) => ExitCode::from(2),
    }
}

/// `None` if the call only asked for help.
fn parse(arguments: &[OsString]) -> Result<Option<Call>> {
    let mut rest = arguments.iter();
    let form = find_form(rest.next())?;
    let mut call =
        Call { command: form.command, operands: vec![], program: vec![], options: vec![] };
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy();
        if text == "--help" || text == "-h" {
            say(format_args!("{}\n\n{}", form.usage(), form.help));
            return Ok(None);
        }
        if text == "--" && form.options.contains(&"--") {
            call.program.extend(rest.by_ref().cloned());
            if call.program.is_empty() {
                return Err(form.wrong_call("no command follows --"));
            }
        } else if text.starts_with('-') {
            call.options.push(parse_option(form, &text, &mut rest)?);
        } else {
            call.operands.push(argument.clone());
        }
    }
    if let Some(extra) = call.operands.get(*form.operands.end()) {
        return Err(form.wrong_call(&format!("unexpected argument {extra:?}")));
    }
    if call.operands.len() < *form.operands.start() {
        return Err(form.wrong_call("an argument is missing"));
    }
    Ok(Some(call))
}

fn find_form(name: Option<&OsString>) -> Result<&'static Form> {
    if let Some(form) = FORMS.iter().find(|form| name == Some(&form.name.into())) {
        return Ok(form);
    }
    let names: Vec<&str> = FORMS.iter().map(|form| form.name).collect();
    Err(Error::WrongCall(format!("the commands are {}; each has --help", names.join(", "))))
}

/// An option's value follows its `=`, or is the next argument. A flag's value is empty.
fn parse_option<'a>(
    form: &Form,
    text: &str,
    rest: &mut impl Iterator<Item = &'a OsString>,
) -> Result<(&'static str, OsString)> {
    let (name, attached) = match text.split_once('=') {
        Some((name, value)) => (name, Some(OsString::from(value))),
        None => (text, None),
    };
    let Some(&option) = form.options.iter().find(|&&option| option == name) else {
        return Err(form.wrong_call(&format!("unknown option {text:?}")));
    };
    if FLAGS.contains(&option) {
        if attached.is_some() {
            return Err(form.wrong_call(&format!("{option} takes no value")));
        }
        return Ok((option, OsString::new()));
    }
    match attached.or_else(|| rest.next().cloned()) {
        Some(value) => Ok((option, value)),
        None => Err(form.wrong_call(&format!("{option} needs a value"))),
    }
}
