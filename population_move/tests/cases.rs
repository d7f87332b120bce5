#[test]
fn passes_every_case() {
    scripts::solution!().passes_every_case();
}
