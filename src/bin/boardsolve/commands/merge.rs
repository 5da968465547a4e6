//! `boardsolve merge`

use std::path::{Path, PathBuf};

use boardsolve::internal::Decoder;

use crate::failure::Failure;
use crate::io::input;
use crate::io::output::Output;
use crate::shards::ledger::Ledger;
use crate::text::quote_path;

pub const HELP: &str = "\
Input:
  The lines that `queens --shard` printed, in any order.
Example:
  $ echo 12 | boardsolve queens --shard 1/2 > 1.json
  $ echo 12 | boardsolve queens --shard 2/2 > 2.json
  $ boardsolve merge 1.json 2.json
  14200";

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of shard results, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let mut ledger = Ledger::default();
    for path in &arguments.files {
        add_file(&mut ledger, path)?;
    }
    writeln!(out, "{}", ledger.total().map_err(Failure::Input)?)
}

fn add_file(ledger: &mut Ledger, path: &Path) -> Result<(), Failure> {
    let name = if path.as_os_str() == "-" { String::new() } else { quote_path(path) + ", " };
    for (number, line) in (1_u64..).zip(Decoder::new(input::open(path)?).lines()) {
        let line = line.map_err(|error| Failure::Input(input::unreadable(path, error)))?;
        ledger
            .add(&line)
            .map_err(|error| Failure::Input(format!("{name}line {number}: {error}")))?;
    }
    Ok(())
}
