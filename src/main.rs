//! The `nimcert` program.

/// It is quicker than the system's for the many small lists of a batch, and gives a large table huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nimcert::run(std::env::args_os())
}
