//! `queens --resume`: a long count, kept in a file shard by shard.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use boardsolve::internal::queens::{self, Options, Shard};
use boardsolve::queens::Board;

use super::ledger::Ledger;
use super::record::{Division, Record, SPLIT_VERSION};
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::quote_path;

/// Even a short count has this many shards, so that a kill loses only a small part of it.
const MIN_SHARDS: u64 = 16;

/// With this many batches for each thread, a shard lasts a few minutes at the most, and the threads
/// lose little time at its end while they wait for the last batch.
const BATCHES_PER_THREAD: u64 = 64;

/// Counts the shards that the file lacks, appends each as it is done, and returns the total.
pub fn count(board: Board, path: &Path, options: Options) -> Result<u128, Failure> {
    let name = quote_path(path);
    let refuse = |reason: String| Failure::Input(format!("cannot resume {name}: {reason}"));
    let mut file = open(path).map_err(refuse)?;
    let mut ledger = recover(&mut file, board).map_err(refuse)?;
    // File systems that cannot sync give many different errors, so the first try decides.
    let first_sync = file.sync_data();
    if let Err(error) = &first_sync {
        warn(format!("{name} cannot be synced, so a power cut may lose some progress: {error}"));
    }
    let shards = match ledger.division {
        Some(division) => division.shards,
        None => {
            let batches_in_a_shard = BATCHES_PER_THREAD * options.threads_for(board) as u64;
            queens::batches(board).div_ceil(batches_in_a_shard).max(MIN_SHARDS)
        }
    };

    let to_do = shards - ledger.counts.len() as u64;
    let mut done = 0;
    for shard in (1..=shards).filter_map(|index| Shard::new(index, shards)) {
        if ledger.counts.contains_key(&shard.index) {
            continue;
        }
        let report = |fraction: f64| {
            if let Some(report) = options.progress {
                report((done as f64 + fraction) / to_do as f64);
            }
        };
        let count = queens::count(board, shard, Options { progress: Some(&report), ..options });
        let line =
            serde_json::to_string(&Record::new(board, shard, count)).expect("it cannot fail");
        append(&mut file, &line, first_sync.is_ok())
            .map_err(|error| Failure::Input(format!("cannot write to {name}: {error}")))?;
        ledger.add(&line).map_err(Failure::Input)?;
        done += 1;
    }
    ledger.total().map_err(Failure::Input)
}

/// The system releases the lock when this process ends, even after a crash.
fn open(path: &Path) -> Result<File, String> {
    if path.as_os_str() == "-" || (path.exists() && !path.is_file()) {
        return Err("it must be a regular file".to_owned());
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(|error| error.to_string())?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err("another run is using it".to_owned()),
        Err(TryLockError::Error(error)) => {
            let name = quote_path(path);
            warn(format!(
                "{name} cannot be locked, so make sure that no other run uses it: {error}"
            ));
            Ok(file)
        }
    }
}

/// Reads the finished shards. If they are valid, it also repairs a truncated last line.
fn recover(file: &mut File, board: Board) -> Result<Ledger, String> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    // A power cut can leave zeros in place of the end of what was appended.
    let zeros = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
    let written = &bytes[..bytes.len() - zeros];
    let last_line = written.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let torn = if Record::is_truncated(last_line, board) { last_line.len() } else { 0 };
    let whole = &written[..written.len() - torn];

    // New lines are UTF-8, so a file in any other encoding must be refused, and not decoded.
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(whole);
    let mut ledger = Ledger::default();
    for (number, line) in (1..).zip(text.lines()) {
        ledger.add(line).map_err(|error| format!("line {number}: {error}"))?;
    }
    if let Some(found) = ledger.division {
        let wanted = Division { n: board.n(), split: SPLIT_VERSION, ..found };
        if found != wanted {
            let (n, hint) = (board.n(), found.old_release_hint());
            return Err(format!("it holds {found}, not N = {n} by split {SPLIT_VERSION}{hint}"));
        }
    }

    let lacks_line_end = !whole.is_empty() && !whole.ends_with(b"\n");
    let mut repair = || {
        file.set_len(whole.len() as u64)?;
        file.seek(SeekFrom::End(0))?;
        if lacks_line_end { file.write_all(b"\n") } else { Ok(()) }
    };
    repair().map_err(|error| error.to_string())?;
    Ok(ledger)
}

/// Syncing to the disk keeps the line even after a power cut.
fn append(file: &mut File, line: &str, can_sync: bool) -> io::Result<()> {
    file.write_all(format!("{line}\n").as_bytes())?;
    if can_sync { file.sync_data() } else { Ok(()) }
}
