//! The `plyward` binary.

fn main() -> std::process::ExitCode {
    plyward_cli::main(plyward::any::Registry::built_in())
}
