//! A program of the user's that decides whether an answer is right, as testlib's checkers do.

use super::{excerpts, Program, PATIENT};
use crate::error::Result;
use crate::files::real_path;
use crate::terminal::excerpt;
use std::path::Path;

/// The status by which a testlib checker blames itself, or the expected output.
const OWN_FAILURE: i32 = 3;

/// `None` if the checker accepts the output, and else what to show of its objection.
pub fn ask(
    checker: &Program,
    input: &Path,
    output: &Path,
    expected: &Path,
) -> Result<Option<String>> {
    let mut checker = checker.clone();
    checker.arguments.extend([input, output, expected].map(|path| real_path(path).into()));
    let (run, stdout) =
        checker.run(&[], PATIENT).map_err(|cause| format!("the checker: {cause}"))?;
    let Some(code) = run.end.exit_code() else {
        return Err(
            format!("the checker crashed or hung\n{}", excerpts::stderr(&run.stderr)).into()
        );
    };
    if code == 0 {
        return Ok(None);
    }
    let said = excerpts::last_words(&(stdout + &run.stderr));
    if code == OWN_FAILURE {
        let said = excerpt("it says", &said);
        return Err(format!("the checker exits {code}, which means its own failure\n{said}").into());
    }
    let objection = excerpt(&format!("the checker exits {code}, saying"), &said);
    Ok(Some(format!("{}\n{objection}", excerpts::file("actual", output)?)))
}
