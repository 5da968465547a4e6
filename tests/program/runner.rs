//! How the runner of the sample cases treats a program that prints a lot.

#[path = "../runner/timeout.rs"]
mod timeout;

use std::process::Command;
use std::time::Duration;

use timeout::{Ending, Limits, Run};

use crate::judge::SOLUTION;

fn run(mistake: &str, time: Duration) -> Run {
    let limits = Limits { time: Some(time), time_for_debug_output: Duration::ZERO, output: 1000 };
    timeout::run(Command::new(&*SOLUTION).args(["queens", mistake]), b"8", limits)
}

#[test]
fn long_debug_output_does_no_harm_and_its_end_is_kept() {
    let run = run("debug-output", Duration::MAX);
    assert!(matches!(run.ending, Ending::Exited(status) if status.success()));
    assert_eq!(run.stdout, "92\n");
    assert!(run.stderr.starts_with("step 0\n") && run.stderr.ends_with("step 49999\n"));
    assert!(run.stderr.len() < 20_000);
}

#[test]
fn endless_output_is_too_long_and_is_no_crash() {
    let run = run("endless-output", Duration::MAX);
    assert!(matches!(run.ending, Ending::TooMuchOutput));
    assert_eq!(run.stderr, "");
}

#[test]
fn endless_debug_output_is_stopped() {
    let run = run("endless-debug-output", Duration::from_millis(200));
    assert!(matches!(run.ending, Ending::Timeout));
}
