//! Collects the results of shards, checks that they belong together, and adds them up.

use std::collections::BTreeMap;

use boardsolve::internal::quote;

use super::record::{Division, Record, SPLIT_VERSION};

#[derive(Default)]
pub struct Ledger {
    pub division: Option<Division>,
    /// By the number of the shard.
    pub counts: BTreeMap<u64, u128>,
}

impl Ledger {
    /// Takes one line, which may be blank.
    pub fn add(&mut self, line: &str) -> Result<(), String> {
        let line = line.trim_matches([' ', '\t']);
        if line.is_empty() {
            return Ok(());
        }
        let (record, count) = Record::parse(line).map_err(|cause| {
            format!("expected a shard's result, found {}; {cause}", quote(line))
        })?;
        let found = record.division();
        let expected = *self.division.get_or_insert(found);
        if found != expected {
            return Err(format!(
                "expected {expected}, found {found}; these cannot be added together"
            ));
        }
        if found.split > SPLIT_VERSION {
            return Err(format!(
                "expected split 1 to {SPLIT_VERSION}, found split {}; this version may be too old to merge it",
                found.split
            ));
        }
        let earlier = *self.counts.entry(record.shard).or_insert(count);
        if earlier != count {
            return Err(format!(
                "expected {earlier} again for shard {}, found {count}; the repeats disagree",
                record.shard
            ));
        }
        Ok(())
    }

    /// The whole count, if no shard is missing.
    pub fn total(&self) -> Result<u128, String> {
        let division = self.division.ok_or("expected shard results, found none")?;
        let missing = division.shards - self.counts.len() as u64;
        if missing > 0 {
            let list = self.gaps(division.shards);
            let hint = division.old_release_hint();
            return Err(format!("missing {missing} of {} shards: {list}{hint}", division.shards));
        }
        let total =
            self.counts.values().try_fold(0, |total, &count| u128::checked_add(total, count));
        total.ok_or("the counts add up to more than any board has".to_owned())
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
