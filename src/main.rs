//! The `plyward` binary.

fn main() -> std::process::ExitCode {
    plyward_cli::run(std::env::args_os()).into()
}
