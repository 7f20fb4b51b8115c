fn main() -> std::process::ExitCode {
    forkboard::run_cli()
}
