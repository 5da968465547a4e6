//! A shard's result as one line of JSON, and the sum of many such lines.
//!
//! The line is a stored format. Every later release must read it as it stands.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::{Board, Shard};
use crate::input::{InputError, quote};

/// Names the way that `color_split` divides the work. Only shards of one version add up.
const SPLIT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    n: usize,
    shard: u64,
    shards: u64,
    split: u32,
    /// Decimal digits, because many JSON readers round numbers above 2^53.
    count: String,
}

impl Record {
    pub fn new(Board { n }: Board, shard: Shard, count: u128) -> Self {
        Self {
            n,
            shard: shard.index(),
            shards: shard.count(),
            split: SPLIT_VERSION,
            count: count.to_string(),
        }
    }

    /// What all shards of one count have in common.
    fn run(&self) -> String {
        format!("N = {} in {} shards by split {}", self.n, self.shards, self.split)
    }
}

/// Shard results, as they come in.
#[derive(Default)]
pub struct Merge {
    first: Option<Record>,
    counts: BTreeMap<u64, u128>,
}

impl Merge {
    /// Takes one line that is not blank.
    pub fn add(&mut self, line: &str) -> Result<(), InputError> {
        let refuse = |hint| InputError::expected("a shard's result", quote(line)).hint(Some(hint));
        // serde's own message could echo any amount of the line.
        let record: Record = serde_json::from_str(line).map_err(|error| {
            refuse(match error.classify() {
                Category::Eof => "the line is cut short",
                Category::Data => "a field is missing or has the wrong type",
                _ => "this is not one JSON object, as when a line is cut short and joined to the next",
            })
        })?;
        let valid = line.starts_with('{')
            && Board::new(record.n).and(Shard::new(record.shard, record.shards)).is_some();
        let count = record
            .count
            .parse()
            .ok()
            .filter(|_| valid)
            .ok_or_else(|| refuse("a field is out of range"))?;

        if let Some(first) = &self.first
            && (first.n, first.shards, first.split) != (record.n, record.shards, record.split)
        {
            return Err(InputError::expected(first.run(), record.run())
                .hint(Some("these cannot be added together")));
        }
        if !(1..=SPLIT_VERSION).contains(&record.split) {
            let (known, found) =
                (format!("split {SPLIT_VERSION}"), format!("split {}", record.split));
            return Err(InputError::expected(known, found)
                .hint(Some("this version may be too old to merge it")));
        }
        let earlier = *self.counts.entry(record.shard).or_insert(count);
        if earlier != count {
            let expected = format!("{earlier} again for shard {}", record.shard);
            return Err(InputError::expected(expected, count).hint(Some("the repeats disagree")));
        }
        self.first.get_or_insert(record);
        Ok(())
    }

    /// The whole count, if every shard has come in.
    pub fn total(&self) -> Result<u128, InputError> {
        let first =
            self.first.as_ref().ok_or_else(|| InputError::expected("shard results", "none"))?;
        let missing = first.shards - self.counts.len() as u64;
        if missing > 0 {
            let list = self.gaps(first.shards);
            return Err(InputError::new(format!(
                "missing {missing} of {} shards: {list}",
                first.shards
            )));
        }
        let total = self.counts.values().try_fold(0_u128, |total, &count| total.checked_add(count));
        total.ok_or_else(|| {
            InputError::new("the counts add up to more than any board has".to_owned())
        })
    }

    /// The missing shards in the form `3,7-9`, which `sbatch --array` takes.
    fn gaps(&self, shards: u64) -> String {
        let (mut list, mut from) = (String::new(), 1);
        for &present in self.counts.keys().chain([&(shards + 1)]) {
            let _ = match present - from {
                0 => Ok(()),
                1 => write!(list, ",{from}"),
                _ => write!(list, ",{from}-{}", present - 1),
            };
            from = present + 1;
        }
        list.trim_start_matches(',').to_owned()
    }
}
