fn main() -> std::process::ExitCode {
    scripts::cli::main(scripts::commands::run)
}
