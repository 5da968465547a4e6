//! A shard's result as one line of JSON, and the sum of many such lines.
//!
//! The line is a stored format. Every later release must read it as it stands.

use std::collections::BTreeMap;
use std::fmt;

use boardsolve::internal::queens::Shard;
use boardsolve::internal::{is_undecoded, quote};
use boardsolve::queens::Board;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

/// Names the way that `color_split` divides the work. Only shards of one version add up.
const SPLIT_VERSION: u32 = 1;

const MIXED_ENCODINGS: &str = "the file may mix UTF-16 and UTF-8, as after >> in Windows \
                               PowerShell; keep each encoding in a file of its own";

#[derive(Serialize, Deserialize)]
pub struct Record {
    n: usize,
    shard: u64,
    shards: u64,
    split: u32,
    /// Decimal digits, because many JSON readers round numbers above 2^53.
    count: String,
}

/// What all shards of one count have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct Division {
    n: usize,
    shards: u64,
    split: u32,
}

impl Record {
    pub fn new(board: Board, shard: Shard, count: u128) -> Self {
        Self {
            n: board.n(),
            shard: shard.index(),
            shards: shard.count(),
            split: SPLIT_VERSION,
            count: count.to_string(),
        }
    }

    /// Returns the record with its count as a number.
    fn parse(line: &str) -> Result<(Self, u128), MergeError> {
        let refuse = |cause| MergeError::NotARecord { found: quote(line), cause };
        // UTF-16 that is read as UTF-8 has NULs, and UTF-8 that is read as UTF-16 is not ASCII.
        let has_other_encoding = is_undecoded(line) || !line.is_ascii();
        // serde's own message could echo any amount of the line.
        let record: Self = serde_json::from_str(line).map_err(|error| {
            refuse(match error.classify() {
                _ if has_other_encoding => MIXED_ENCODINGS,
                Category::Eof => "the line is cut short",
                Category::Data => "a field is missing or has the wrong type",
                _ => "this is not one JSON object, as when a line is cut short and joined to the next",
            })
        })?;
        // serde would take a list of the fields' values too.
        let is_valid = line.starts_with('{')
            && Board::new(record.n).is_some()
            && Shard::new(record.shard, record.shards).is_some();
        match record.count.parse() {
            Ok(count) if is_valid => Ok((record, count)),
            _ => Err(refuse("a field is out of range")),
        }
    }

    fn division(&self) -> Division {
        Division { n: self.n, shards: self.shards, split: self.split }
    }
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
        let (record, count) = Record::parse(line)?;
        let expected = *self.division.get_or_insert(record.division());
        if record.division() != expected {
            return Err(MergeError::Mixed { expected, found: record.division() });
        }
        if !(1..=SPLIT_VERSION).contains(&record.split) {
            return Err(MergeError::UnknownSplit(record.split));
        }
        let earlier = *self.counts.entry(record.shard).or_insert(count);
        if earlier != count {
            return Err(MergeError::Disagreement { shard: record.shard, earlier, count });
        }
        Ok(())
    }

    /// The whole count, if every shard has come in.
    pub fn total(&self) -> Result<u128, MergeError> {
        let division = self.division.ok_or(MergeError::Empty)?;
        let missing = division.shards - self.counts.len() as u64;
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
                "expected split {SPLIT_VERSION}, found split {split}; this version may be too old to merge it"
            ),
            Self::Disagreement { shard, earlier, count } => write!(
                f,
                "expected {earlier} again for shard {shard}, found {count}; the repeats disagree"
            ),
            Self::Empty => write!(f, "expected shard results, found none"),
            Self::Missing { division, missing, list } => {
                write!(f, "missing {missing} of {} shards: {list}", division.shards)
            }
            Self::Overflow => write!(f, "the counts add up to more than any board has"),
        }
    }
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "N = {} in {} shards by split {}", self.n, self.shards, self.split)
    }
}
