//! Runs a program on smaller and smaller inputs, for as long as it fails in the same way.

use std::time::{Duration, Instant};

use super::symptom::Symptom;
use crate::failure::Failure;
use crate::io::progress;
use crate::judge::process::execution::Limits;
use crate::judge::run::history::History;
use crate::judge::run::{Run, Runner};
use crate::trials::shrink::{Shrunk, shrink};
use crate::trials::trial::Trial;

/// All these runs together get this much time.
const BUDGET: Duration = Duration::from_secs(30);

/// A small input needs far less time than this. With a longer limit, one run of a runaway could
/// take the whole budget.
const MAX_TIME_FOR_A_RUNAWAY: Duration = Duration::from_secs(5);

/// The smallest failure that is found replaces `input` and `run`. Each run is added to `history`.
pub fn shrink_failure(
    runner: &Runner,
    input: &mut impl Trial,
    run: &mut Run,
    history: &mut History,
) -> Result<Shrunk, Failure> {
    let symptom = Symptom::of(input, run);
    // A smaller input would hide how much time or memory the program needs.
    if symptom == Symptom::OverALimit {
        return Ok(Shrunk::No);
    }

    let _spinner = progress::spinner(&format!("{}, shrinking the input", run.verdict.code()));
    let deadline = Instant::now() + BUDGET;
    let time = match symptom {
        Symptom::Runaway => runner.conditions.time.min(MAX_TIME_FOR_A_RUNAWAY),
        // A slow crash may need more than the limit to happen again.
        _ => runner.conditions.time.max(run.execution.time * 2),
    };
    shrink(input, deadline, |simpler| {
        let wall_time = deadline.saturating_duration_since(Instant::now());
        let limits = Limits { wall_time, ..runner.limits(time) };
        let Some(rerun) = runner.try_run(limits, simpler)? else {
            return Ok(false);
        };
        history.record(&rerun);
        let fails_in_the_same_way = Symptom::of(simpler, &rerun) == symptom;
        if fails_in_the_same_way {
            *run = rerun;
        }
        Ok(fails_in_the_same_way)
    })
}
