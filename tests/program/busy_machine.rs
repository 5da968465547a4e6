//! A program's time is its own, whatever else the machine does.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::common::{BINARY, Run, assert_has, feed, scratch};
use crate::conditions::{assert_report, shell};

const SPIN: &str = "while :; do :; done";

/// The tests that fill the same core must not run together.
static CORE: Mutex<()> = Mutex::new(());

/// A script that repeats a step until it has used this many hundredths of a second of CPU time, with
/// that of its children.
fn work(hundredths: u32, step: &str) -> String {
    let used = "read -r line < /proc/$$/stat; set -- $line; [ $((${14} + ${15} + ${16} + ${17}))";
    format!("until {used} -ge {hundredths} ]; do {step}; done")
}

/// A command that runs on the same core as the others that this gives.
fn on_one_core(words: &str) -> Command {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let mut command = Command::new("taskset");
    command.args(["-c", cores.split(['-', ',', '\n']).next().unwrap()]);
    command.args(words.split(' '));
    command
}

struct EndlessLoop(Child);

impl Drop for EndlessLoop {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Judges a command on N = 8. It shares one core with seven endless loops.
fn beside_loops(folder: &str, limit: &str, launcher: &str, script: &str) -> Run {
    let _turn = CORE.lock().unwrap_or_else(PoisonError::into_inner);
    let start_a_loop = |()| EndlessLoop(on_one_core("sh -c").arg(SPIN).spawn().unwrap());
    let _loops = [(); 7].map(start_a_loop);
    let case = scratch(folder).join("a.in");
    fs::write(&case, "8").unwrap();
    let mut judge = on_one_core("env");
    judge.args([BINARY, "judge", "queens", "--time-limit", limit, "--only-cases", "--cases"]);
    judge.arg(case).arg("--").args(launcher.split(' ')).arg(script);
    feed(judge.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

#[test]
fn only_a_programs_own_work_counts_beside_endless_loops() {
    for (hundredths, answer, verdict) in [(10, 92, "AC"), (10, 7, "WA"), (30, 92, "TLE")] {
        // Smaller inputs are answered at once, which keeps the shrinking short.
        let script = format!("read n; [ $n = 8 ] && {}; echo {answer}", work(hundredths, ":"));
        let run = beside_loops("busy", "0.25", "sh -c", &script);
        assert!(run.stdout.starts_with(verdict), "{run:?}");
    }
}

#[test]
fn a_launcher_is_not_charged_while_its_children_wait_for_a_processor() {
    let script = format!("{}; echo 92", work(30, "x=$(/bin/true)"));
    let run = beside_loops("launcher", "0.6", "sh -c", &script);
    assert!(run.stdout.starts_with("AC"), "{run:?}");
}

#[test]
fn a_program_that_hardly_gets_a_turn_has_no_verdict() {
    let run = beside_loops("too-busy", "0.1", "nice -n 19 sh -c", SPIN);
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{run:?}");
    assert_has(&run.stderr, &["no verdict", "too busy", "close other programs"]);
}

#[test]
fn the_work_of_a_launchers_child_counts() {
    // Nobody waits for this child, so the system's own figure leaves it out.
    let script = format!("sh -c '{SPIN}' & wait");
    assert_report(&mut shell("queens --time-limit 0.1", &script), &["TLE"]);
}

#[test]
fn sleeping_counts_even_in_short_pieces() {
    // The last of these never collects its child, which has ended.
    for script in
        ["sleep 1000", "while :; do sleep 0.002; done", "kill -STOP $$", "true & exec sleep 1000"]
    {
        assert_report(&mut shell("queens --time-limit 0.1", script), &["TLE"]);
    }
    let script = "for i in $(seq 40); do sleep 0.1; done; echo 92";
    assert_report(&mut shell("queens --time-limit 0.4", script), &["TLE on test 1 "]);
}
