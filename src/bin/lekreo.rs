// No console opens beside the window on Windows.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lekreo::run_window()
}
