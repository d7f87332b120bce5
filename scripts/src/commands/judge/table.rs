//! What `cargo judge` prints: a row for each case, and a summary.

use crate::commands::hints::Failure;
use crate::runner::{Answer, Case, Explained, Ruling, Run, Verdict};
use crate::terminal::{long_excerpt, paint, say, Colour};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Table {
    name_width: usize,
    shows_every_output: bool,
    explained: Explained,
    all_cases: usize,
    verdicts: Vec<Verdict>,
    pub failures: Vec<Failure>,
    lone_inputs: usize,
    /// How many cases the second stage could not give to `solution()`.
    pub native_only: usize,
}

impl Table {
    pub fn new(cases: &[Case], shows_every_output: bool) -> Self {
        let name_width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        Table { name_width, shows_every_output, all_cases: cases.len(), ..Table::default() }
    }

    pub fn add(&mut self, case: &Case, ruling: Ruling) {
        let (name, width) = (&case.name, self.name_width);
        let mut row = format!("{name:width$}  {} {}", label(ruling.verdict), cost(&ruling.run));
        if let Some(checked) = ruling.verdict.what_was_checked() {
            row += &format!("  {checked}");
        }
        say(row);
        if self.explained.admits(&ruling) {
            say(&ruling.explanation);
        }
        if case.answer == Answer::Missing {
            say(format_args!("  {}", case.missing_answer()));
            self.lone_inputs += 1;
        }
        if self.shows_every_output || case.answer == Answer::Missing {
            show_output(&ruling);
        } else if case.answer == Answer::NotNeeded {
            ruling.warn_of_extra_input(case);
        }
        self.verdicts.push(ruling.verdict);
        if ruling.verdict.is_failure() {
            self.failures.push((case.input_file.clone(), ruling));
        }
    }

    pub fn has_only_passes(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.is_pass())
    }

    pub fn summary(&self) -> String {
        let mut counts = BTreeMap::<Verdict, usize>::new();
        for &verdict in &self.verdicts {
            *counts.entry(verdict).or_default() += 1;
        }
        let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
        counts.remove(&Verdict::Unjudged);
        // A largest input that passes counts on neither side of "3 of 4 AC".
        let judged = self.verdicts.iter().filter(|it| it.what_was_checked().is_none()).count();

        let mut parts = Vec::new();
        if judged > 0 {
            parts.push(format!("{accepted} of {judged} AC"));
        }
        for (verdict, count) in counts {
            parts.push(format!("{count} {}", verdict.what_was_checked().unwrap_or(verdict.code())));
        }
        for (count, remark) in [
            (self.lone_inputs, "without an .out"),
            (self.all_cases - self.verdicts.len(), "not run"),
            (self.native_only, "not run through solution()"),
        ] {
            if count > 0 {
                parts.push(format!("{count} {remark}"));
            }
        }
        parts.join(", ")
    }
}

fn label(verdict: Verdict) -> String {
    let code = format!("{:3}", verdict.code());
    match verdict {
        Verdict::Accepted => paint(&code, Colour::Green),
        _ if verdict.is_failure() => paint(&code, Colour::Red),
        _ => code,
    }
}

fn cost(run: &Run) -> String {
    let memory = match run.peak_bytes {
        Some(bytes) => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        None => "-".into(),
    };
    format!("{:6} ms {memory:>9}", run.time.as_millis())
}

fn show_output(Ruling { run, output, printed, .. }: &Ruling) {
    say(long_excerpt("output", output));
    if !printed.is_empty() {
        say(long_excerpt("printed, but not judged", printed));
    }
    if !run.stderr.is_empty() {
        say(long_excerpt("stderr", &run.stderr));
    }
}
