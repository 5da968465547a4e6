//! The `boardsolve` program. Everything that touches files, processes or the terminal is here, and
//! the solvers are in the library.

mod cli;
mod judge;
mod show;

fn main() -> std::process::ExitCode {
    cli::run()
}
