//! The inliner against Cargo, on the workspaces of `inliner_cases.txt`.

#[allow(dead_code)]
mod support;

use std::thread;
use support::Sandbox;

const CASES: &str = include_str!("inliner_cases.txt");

struct Case {
    name: &'static str,
    sections: Vec<(&'static str, &'static str)>,
}

impl Case {
    fn all_with(section: &'static str) -> Vec<Case> {
        let cases = CASES.split("\n=== ").skip(1).map(|text| {
            let mut sections =
                text.split("\n--- ").map(|it| it.split_once('\n').unwrap_or((it, "")));
            Case { name: sections.next().unwrap().0, sections: sections.collect() }
        });
        let cases: Vec<Case> = cases.filter(|case| case.section(section).is_some()).collect();
        assert!(!cases.is_empty());
        cases
    }

    fn section(&self, name: &str) -> Option<&'static str> {
        self.sections.iter().find(|(title, _)| *title == name).map(|(_, text)| text.trim_end())
    }

    fn lay_out(&self) -> Sandbox {
        let sandbox = Sandbox::new(self.name);
        let edition = self.section("edition").unwrap_or("2021");
        let package = |name| {
            format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '{edition}'\n")
        };
        sandbox
            .write("Cargo.toml", "[workspace]\nmembers = ['solution', 'common']\nresolver = '2'");
        sandbox.write("common/src/lib.rs", "");
        if !self.sections.iter().any(|(title, _)| title.starts_with("solution/src/")) {
            sandbox.write("solution/src/main.rs", "use common::*;");
        }
        let dependencies = self.section("dependencies").unwrap_or("common.path = '../common'");
        sandbox
            .write("solution/Cargo.toml", package("solution") + "[dependencies]\n" + dependencies);
        sandbox.write(
            "common/Cargo.toml",
            package("common") + self.section("library manifest").unwrap_or(""),
        );
        for (path, text) in self.sections.iter().filter(|(title, _)| title.contains('.')) {
            if self.name.contains("crlf") {
                sandbox.write(path, format!("\u{feff}{}", text.replace('\n', "\r\n")));
            } else {
                sandbox.write(path, text);
            }
        }
        sandbox
    }
}

/// Checks every case that has the section, and then names each that failed.
fn check_each(section: &'static str, check: fn(&Case)) {
    let cases = Case::all_with(section);
    let mut failed = Vec::new();
    for batch in cases.chunks(thread::available_parallelism().unwrap().get()) {
        thread::scope(|scope| {
            let mut running = Vec::new();
            for case in batch {
                // A panic's message gives the name of its thread.
                let builder = thread::Builder::new().name(case.name.into());
                running.push((case.name, builder.spawn_scoped(scope, || check(case)).unwrap()));
            }
            for (name, thread) in running {
                if thread.join().is_err() {
                    failed.push(name);
                }
            }
        });
    }
    assert!(failed.is_empty(), "these cases failed: {failed:#?}");
}

#[test]
fn a_submission_prints_what_cargo_builds_print() {
    check_each("prints", |case| {
        let (sandbox, expected) = (case.lay_out(), case.section("prints").unwrap());
        let built = sandbox.cargo(&["run", "-q", "-p", "solution"]);
        assert_eq!(built.is(0, &[]).stdout.trim_end(), expected, "under Cargo");
        sandbox.write("testdata/solution/only.in", "");
        sandbox.write("testdata/solution/only.out", expected);

        let inlined = sandbox.run(&["inline", "solution", "-o", "-"]);
        let bundle = &inlined.is(0, &["passes its 1 case"]).stdout;
        assert!(!bundle.contains("TEST_ONLY") && !bundle.contains("UNUSED"), "{bundle}");
        let kept = case.section("common/src/lib.rs").unwrap_or("").matches("KEPT_").count();
        assert_eq!(bundle.matches("KEPT_").count(), kept, "{bundle}");
        if let Some(warnings) = case.section("warns") {
            inlined.is(0, &warnings.lines().collect::<Vec<_>>());
        } else {
            let said = &inlined.stderr;
            assert!(!said.contains("warning") && !said.contains("note:"), "{said}");
        }
        sandbox.run(&["inline", "solution", "--minify"]).is(0, &["passes its 1 case"]);
    });
}

#[test]
fn a_refusal_gives_the_file_the_line_and_the_cause() {
    check_each("refused", |case| {
        let refusal = case.lay_out().run(&["inline", "solution", "-o", "-"]);
        assert_eq!(refusal.is(1, &[case.section("refused").unwrap()]).stdout, "");
    });
}
