fn main() -> std::process::ExitCode {
    scripts::main()
}
