//! `cargo new-problem`: adds all of a crate, or nothing.
//!
//! A copied `page` or the `listener` gives a `Draft`, and `new_crate` writes it.

mod companion;
mod crate_name;
mod draft;
mod listener;
mod members;
mod new_crate;
mod page;
mod signature;
mod site;
mod words;

use super::cli::Call;
use crate::error::{Error, Result};
use crate::runner::Site;
use crate::terminal::shell_word;
use crate::workspace::Workspace;
use draft::Draft;
use new_crate::NewCrate;

const NOT_PLAIN: &str = "It uses `common` in spite of --plain: the plain template waits for the \
    end of the input, which an interactive judge does not send.";

pub fn run(call: &Call) -> Result<()> {
    if call.has("--listen") && (call.has("--site") || call.has("--from")) {
        return Err(Error::WrongCall("--listen cannot be used with --site or --from".into()));
    }
    if call.operands.is_empty() && !call.has("--listen") {
        return Err(Error::WrongCall(
            "NAME is missing; it may be left out only with --listen".into(),
        ));
    }
    let workspace = Workspace::for_command()?;
    let operand = call.operands.first().map(|operand| operand.to_string_lossy().into_owned());
    let number = operand.as_deref().and_then(words::as_number);
    // A number becomes a name only once the site is known.
    let given_name = if number.is_some() { None } else { operand };
    if let Some(name) = &given_name {
        crate_name::check(&workspace, name)?;
    }

    let mut draft = read_draft(call)?;
    draft.is_plain = call.has("--plain");
    if draft.is_plain && draft.site == Site::Programmers {
        let cause =
            "--plain is not for Programmers: solution.js needs the `solve` that `common::run` takes";
        return Err(Error::WrongCall(cause.into()));
    }
    if draft.is_plain && draft.is_interactive {
        draft.is_plain = false;
        draft.notes.push(NOT_PLAIN.into());
    }
    let in_name =
        given_name.as_deref().and_then(|name| words::as_number(name.strip_prefix("boj_")?));
    require_same_problem(call, number.or(in_name), &draft)?;
    if let Some(number) = number.or(draft.number) {
        draft.set_number(number);
    }
    let name = match given_name {
        Some(name) => name,
        None => crate_name::choose(&workspace, &draft)?,
    };
    if let Some(owners) = crate_name::with_link(&workspace, &draft.url) {
        draft.notes.push(format!("This problem's link is also that of {owners}."));
    }
    let new_crate = NewCrate::new(workspace.root(), &name, &draft);
    new_crate.create()?;
    new_crate.report();
    Ok(())
}

fn read_draft(call: &Call) -> Result<Draft> {
    if call.has("--listen") {
        return listener::wait_for_problem();
    }
    let site = call.option("--site").map(|name| Site::named(&name.to_string_lossy()));
    let Some(file) = call.option("--from") else {
        return Ok(Draft { site: site.unwrap_or_default(), ..Draft::default() });
    };
    let page = page::read(file)?;
    let draft = page::parse(&page).map_err(|cause| {
        let command = command_without_page(call, page::site(&page).or(site.clone()));
        format!(
            "{cause}\nTo add the crate without samples, and save its cases yourself:\n  {command}"
        )
    })?;
    let Some(site) = site else { return Ok(draft) };
    if (site == Site::Programmers) != (draft.site == Site::Programmers) {
        let cause = format!("this is a page of {}; leave out --site", draft.site.name());
        return Err(Error::WrongCall(cause));
    }
    Ok(Draft { site, ..draft })
}

fn command_without_page(call: &Call, site: Option<Site>) -> String {
    let name = shell_word(&call.operands[0].to_string_lossy());
    let mut command = format!("cargo new-problem {name}");
    if let Some(site) = &site {
        command += &format!(" --site {}", shell_word(&site.name().to_lowercase()));
    }
    if call.has("--plain") && site != Some(Site::Programmers) {
        command += " --plain";
    }
    command
}

fn require_same_problem(call: &Call, asked: Option<u32>, draft: &Draft) -> Result<()> {
    let source = if call.has("--listen") { "Competitive Companion sent" } else { "the page is of" };
    match (asked, draft.number) {
        (Some(asked), Some(given)) if asked != given => Err(Error::WrongCall(format!(
            "you asked for problem {asked}, but {source} problem {given}"
        ))),
        _ => Ok(()),
    }
}
