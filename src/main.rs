//! The `boardsolve` program. Everything that touches files, processes or the terminal is here, and
//! the solvers are in the library.

mod cases;
mod cli;
mod compare;
mod judge;
mod show;

fn main() -> std::process::ExitCode {
    cli::run()
}
