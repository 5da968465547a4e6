//! `boardsolve merge`

use std::io::Write;
use std::path::{Path, PathBuf};

use boardsolve::internal::Decoder;

use super::record::Merge;
use super::{Failure, Output, source};

pub const HELP: &str = "\
Input:
  The lines that `queens --shard` printed, in any order.
Example:
  $ for i in 1 2 3; do echo 12 | boardsolve queens --shard $i/3; done | boardsolve merge
  14200";

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of shard results, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let mut merge = Merge::default();
    for path in &arguments.files {
        add_file(&mut merge, path)?;
    }
    Ok(writeln!(out, "{}", merge.total().map_err(Failure::refusal)?)?)
}

fn add_file(merge: &mut Merge, path: &Path) -> Result<(), Failure> {
    let name = if path.as_os_str() == "-" { String::new() } else { format!("{path:?}, ") };
    for (number, line) in (1_u64..).zip(Decoder::new(source::open(path)?).lines()) {
        let line = line.map_err(|error| Failure::Refusal(source::unreadable(path, &error)))?;
        merge
            .add(&line)
            .map_err(|error| Failure::refusal(format_args!("{name}line {number}: {error}")))?;
    }
    Ok(())
}
