//! Long N-Queen counts, which are divided into shards.

pub mod estimate;
pub mod ledger;
pub mod record;
pub mod resume;
