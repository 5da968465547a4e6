//! `boardsolve merge`

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use boardsolve::internal::queens::Shard;
use boardsolve::internal::{Decoder, quote};

use super::record::{Division, Record, SPLIT_VERSION};
use super::{Failure, Output, input};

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
    for (number, line) in (1_u64..).zip(Decoder::new(input::open(path)?).lines()) {
        let line = line.map_err(|error| Failure::Refusal(input::unreadable(path, &error)))?;
        merge
            .add(&line)
            .map_err(|error| Failure::refusal(format_args!("{name}line {number}: {error}")))?;
    }
    Ok(())
}

/// Shard results, as they come in.
#[derive(Default)]
pub struct Merge {
    division: Option<Division>,
    counts: BTreeMap<u64, u128>,
}

impl Merge {
    /// Takes one line, which may be blank.
    pub fn add(&mut self, line: &str) -> Result<(), MergeError> {
        let line = line.trim_matches([' ', '\t']);
        if line.is_empty() {
            return Ok(());
        }
        let (record, count) = Record::parse(line)
            .map_err(|cause| MergeError::NotARecord { found: quote(line), cause })?;
        let expected = *self.division.get_or_insert(record.division());
        if record.division() != expected {
            return Err(MergeError::Mixed { expected, found: record.division() });
        }
        if !(1..=SPLIT_VERSION).contains(&expected.split) {
            return Err(MergeError::UnknownSplit(expected.split));
        }
        let earlier = *self.counts.entry(record.shard).or_insert(count);
        if earlier != count {
            return Err(MergeError::Disagreement { shard: record.shard, earlier, count });
        }
        Ok(())
    }

    pub fn division(&self) -> Option<Division> {
        self.division
    }

    /// The number of different shards so far.
    pub fn len(&self) -> u64 {
        self.counts.len() as u64
    }

    pub fn has(&self, shard: Shard) -> bool {
        self.counts.contains_key(&shard.index())
    }

    /// The whole count, if every shard has come in.
    pub fn total(&self) -> Result<u128, MergeError> {
        let division = self.division.ok_or(MergeError::Empty)?;
        let missing = division.shards - self.len();
        if missing > 0 {
            return Err(MergeError::Missing {
                division,
                missing,
                list: self.gaps(division.shards),
            });
        }
        let mut total: u128 = 0;
        for &count in self.counts.values() {
            total = total.checked_add(count).ok_or(MergeError::Overflow)?;
        }
        Ok(total)
    }

    /// The missing shards in the form `3,7-9`, which `sbatch --array` takes.
    fn gaps(&self, shards: u64) -> String {
        let mut gaps = Vec::new();
        let mut first = 1;
        // A shard past the last one closes the last gap.
        for &present in self.counts.keys().chain([&(shards + 1)]) {
            match present - first {
                0 => {}
                1 => gaps.push(first.to_string()),
                _ => gaps.push(format!("{first}-{}", present - 1)),
            }
            first = present + 1;
        }
        gaps.join(",")
    }
}

/// Why some lines do not add up to a count.
pub enum MergeError {
    NotARecord { found: String, cause: &'static str },
    Mixed { expected: Division, found: Division },
    UnknownSplit(u32),
    Disagreement { shard: u64, earlier: u128, count: u128 },
    Empty,
    Missing { division: Division, missing: u64, list: String },
    Overflow,
}

impl fmt::Display for MergeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotARecord { found, cause } => {
                write!(f, "expected a shard's result, found {found}; {cause}")
            }
            Self::Mixed { expected, found } => {
                write!(f, "expected {expected}, found {found}; these cannot be added together")
            }
            Self::UnknownSplit(split) => write!(
                f,
                "expected split 1 to {SPLIT_VERSION}, found split {split}; this version may be too old to merge it"
            ),
            Self::Disagreement { shard, earlier, count } => write!(
                f,
                "expected {earlier} again for shard {shard}, found {count}; the repeats disagree"
            ),
            Self::Empty => write!(f, "expected shard results, found none"),
            Self::Missing { division, missing, list } => {
                write!(
                    f,
                    "missing {missing} of {} shards: {list}{}",
                    division.shards,
                    division.who_can_finish()
                )
            }
            Self::Overflow => write!(f, "the counts add up to more than any board has"),
        }
    }
}
