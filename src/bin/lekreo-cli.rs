fn main() -> std::process::ExitCode {
    lekreo::run_cli()
}
