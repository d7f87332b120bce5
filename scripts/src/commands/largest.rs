//! What a largest input must show, as it has no answer to compare with. That is decided here, for
//! `judge` and `inline` alike.

use super::overflow::{first_overflow, run_on, OwnSolution};
use super::second_stage::SecondStage;
use crate::error::Result;
use crate::runner::{Answer, Case, Limits, Rules, Ruling, Site, Verdict, PATIENT};
use crate::terminal::{escape, note, progress, short_path};

const MEND_OVERFLOW: &str = "use a wider type such as `i64`, or, if you mean it to wrap, \
    a method such as `wrapping_add`";
const ADD_ANSWER: &str =
    "if it is harmless, save the right answer beside the input, as max.out for max.in";

/// On Programmers, a largest input that is not arguments could never reach `solution.js`.
pub fn require_arguments(cases: &[Case], rules: &Rules) -> Result<()> {
    for case in cases.iter().filter(|case| case.answer == Answer::NotNeeded) {
        if rules.site == Site::Programmers && !case.has_arguments(rules) {
            return Err(format!(
                "{} cannot reach solution.js: it must hold the arguments of solution() as JSON, \
                 one to a line. In Python, write each with `print(json.dumps(argument))`",
                escape(&short_path(&case.input_file))
            )
            .into());
        }
    }
    Ok(())
}

/// Turns the native pass of a largest input into an RE, if an integer overflows on it.
pub fn check_for_overflow(
    solution: &OwnSolution,
    stage: &SecondStage,
    case: &Case,
    ruling: &mut Ruling,
) -> Result<()> {
    // `solution.js` throws on any overflow, whether or not the input has an answer.
    let is_programmers = solution.problem.rules.site == Site::Programmers;
    if ruling.verdict != Verdict::WithinLimits || (is_programmers && stage.runs()) {
        return Ok(());
    }
    let checked = run_with_checks(solution, case)?;
    if let Some(overflow) = first_overflow(&checked.run.stderr, "") {
        let mut outcome = format!("  {}\n  {MEND_OVERFLOW}", escape(&overflow));
        if !is_programmers {
            outcome += &format!("\n  {ADD_ANSWER}");
        }
        ruling.verdict = Verdict::RuntimeError;
        ruling.explanation = outcome.clone();
        ruling.outcome = outcome;
        ruling.names_cause = true;
    } else if checked.verdict.is_failure() {
        note(format_args!(
            "warning: with overflow checks, {} does not run to its end, so an overflow may be \
             missed\n{}",
            case.name, checked.outcome
        ));
    }
    Ok(())
}

/// The checks cost time and stack that the judge's build does not need, so the limits are wider.
fn run_with_checks(solution: &OwnSolution, case: &Case) -> Result<Ruling> {
    let limits = Limits {
        time: solution.limits.time + PATIENT.time,
        memory_bytes: solution.limits.memory_bytes + PATIENT.memory_bytes,
    };
    progress(format_args!("looking for an integer overflow on {}", case.name));
    let judge = OwnSolution { limits, ..*solution }.judge_with_checks();
    let ruling = judge.and_then(|judge| run_on(&judge, &case.input_file));
    progress("");
    ruling.map_err(|cause| format!("with overflow checks, {cause}").into())
}
