//! A shard's result as one line of JSON.
//!
//! The line is a stored format. Every later release must be able to read it unchanged.

use std::fmt;

use boardsolve::internal::is_undecoded;
use boardsolve::internal::queens::Shard;
use boardsolve::queens::Board;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::text::plural;

/// Names the way that `color_split` divides the work. Only shards of one version add up.
pub const SPLIT_VERSION: u32 = 2;

const MIXED_ENCODINGS: &str = "the file may mix UTF-16 and UTF-8, as after >> in Windows \
                               PowerShell; keep each encoding in a file of its own";

#[derive(Serialize, Deserialize)]
pub struct Record {
    n: usize,
    pub shard: u64,
    shards: u64,
    split: u32,
    /// Decimal digits, because many JSON readers round numbers above 2^53.
    count: String,
}

/// What all shards of one count have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct Division {
    pub n: usize,
    pub shards: u64,
    pub split: u32,
}

impl Record {
    pub fn new(board: Board, shard: Shard, count: u128) -> Self {
        let Shard { index: shard, count: shards, .. } = shard;
        Self { n: board.n(), shard, shards, split: SPLIT_VERSION, count: count.to_string() }
    }

    /// Returns the record with its count as a number, or why the line is not one.
    pub fn parse(line: &str) -> Result<(Self, u128), &'static str> {
        let record: Self = serde_json::from_str(line).map_err(|error| cause(line, &error))?;
        if !line.starts_with('{') {
            // serde takes a list of the fields' values too.
            return Err("this is not one JSON object");
        }
        let is_valid = record.split > 0
            && Board::new(record.n).is_some()
            && Shard::new(record.shard, record.shards).is_some();
        match record.count.parse() {
            Ok(count) if is_valid => Ok((record, count)),
            _ => Err("a field is out of range"),
        }
    }

    /// Whether this is the beginning, but not the whole, of a line that we write for this board.
    pub fn is_truncated(mut text: &[u8], board: Board) -> bool {
        let start = format!("{{\"n\":{},\"shard\":", board.n());
        let split = format!(",\"split\":{SPLIT_VERSION},\"count\":\"");
        // A number stands after each piece but the last.
        for piece in [&start, ",\"shards\":", &split, "\"}"].map(str::as_bytes) {
            let Some(rest) = text.strip_prefix(piece) else { return piece.starts_with(text) };
            text = &rest[rest.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
        }
        false
    }

    pub fn division(&self) -> Division {
        Division { n: self.n, shards: self.shards, split: self.split }
    }
}

/// serde's own message is not used, because it can repeat all of a very long line.
fn cause(line: &str, error: &serde_json::Error) -> &'static str {
    // UTF-16 that is read as UTF-8 has NULs, and UTF-8 that is read as UTF-16 has no ASCII.
    if is_undecoded(line) || !line.contains(|character: char| character.is_ascii()) {
        return MIXED_ENCODINGS;
    }
    match error.classify() {
        Category::Eof => "the line is truncated",
        Category::Data => "a field is missing or has the wrong type",
        _ => "this is not one JSON object, as when a line is truncated and joined to the next",
    }
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shards = plural(self.shards as usize, "shard");
        write!(f, "N = {} in {shards} by split {}", self.n, self.split)
    }
}

impl Division {
    /// A hint for shards that this release can add up but cannot count.
    pub fn old_release_hint(self) -> &'static str {
        match self.split {
            1 => "; only boardsolve 0.1.0 (commit a982d28) can count the shards of split 1",
            _ => "",
        }
    }
}
