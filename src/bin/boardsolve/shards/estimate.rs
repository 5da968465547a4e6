//! `queens --estimate`: how long a count would take.

use std::time::Duration;

use boardsolve::internal::queens::{self, Options};
use boardsolve::queens::Board;
use indicatif::HumanDuration;
use serde::Serialize;

use crate::failure::Failure;
use crate::io::output::Output;
use crate::io::progress;
use crate::text::plural;

/// No batch is started after this time. On a large board, the last one takes a few seconds more.
const SAMPLING_TIME: Duration = Duration::from_secs(40);

/// How long a shard should take, in seconds. A killed shard then loses little work.
const SHARD_TIME: f64 = 180.0;

#[derive(Serialize)]
struct Estimate {
    n: usize,
    threads: usize,
    vector: String,
    seconds: f64,
    shards: u64,
}

pub fn print(board: Board, options: Options, json: bool, out: &mut Output) -> Result<(), Failure> {
    let spinner = progress::spinner("Sampling for up to a minute");
    let seconds = queens::estimate(board, options, SAMPLING_TIME);
    drop(spinner);

    let threads = options.threads_for(board);
    let shards = ((seconds / SHARD_TIME).ceil() as u64).max(1);
    let vector = options.vector.to_string();
    if json {
        return out.write_json(&Estimate { n: board.n(), threads, vector, seconds, shards });
    }
    let machine = format!("{} with {vector}", plural(threads, "thread"));
    writeln!(out, "N = {} takes {} on {machine}.", board.n(), in_words(seconds))?;
    if shards == 1 {
        return writeln!(out, "That needs no shards, so K = 1.");
    }
    writeln!(out, "With K = {shards}, a shard takes {}.", in_words(seconds / shards as f64))
}

fn in_words(seconds: f64) -> String {
    if seconds < 1.0 {
        return "less than a second".to_owned();
    }
    format!("about {}", HumanDuration(Duration::from_secs_f64(seconds)))
}
