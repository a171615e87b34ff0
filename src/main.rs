//! The `nimcert` program.

fn main() -> std::process::ExitCode {
    nimcert::run(std::env::args_os())
}
