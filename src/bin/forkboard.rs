// A double-click on Windows must open no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    forkboard::run_app()
}
