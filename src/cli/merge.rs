//! `boardsolve merge`

use std::io::Write;
use std::path::{Path, PathBuf};

use boardsolve::input::Decoder;
use boardsolve::queens::record::Merge;

use super::{Failure, Output, source};

/// Far above the length of any shard's line.
const MAX_LINE: usize = 1 << 16;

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
    Ok(writeln!(out, "{}", merge.total()?)?)
}

fn add_file(merge: &mut Merge, path: &Path) -> Result<(), Failure> {
    let name = if path.as_os_str() == "-" { String::new() } else { format!("{path:?}, ") };
    let mut decoder = Decoder::new(source::open(path)?.0);
    let (mut text, mut number) = (String::new(), 0);
    loop {
        let ended =
            0 == decoder.decode(&mut text).map_err(|error| source::unreadable(path, &error))?;
        // A last CR may be half of a CRLF, so it waits for the next read.
        let whole_lines = match text.strip_suffix('\r').unwrap_or(&text).rfind(['\n', '\r']) {
            Some(end) if !ended => end + 1,
            None if !ended && text.len() <= MAX_LINE => 0,
            _ => text.len(),
        };
        for line in text[..whole_lines]
            .lines()
            .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
        {
            number += 1;
            let line = line.trim_matches([' ', '\t', '\x1a']);
            if !line.is_empty() {
                merge.add(line).map_err(|error| {
                    Failure::refusal(format_args!("{name}line {number}: {error}"))
                })?;
            }
        }
        if ended {
            return Ok(());
        }
        text.drain(..whole_lines);
    }
}
