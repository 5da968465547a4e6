//! The runner of the sample cases: what it does with a program that prints a lot, and which failure
//! it explains.
#![allow(dead_code, reason = "the runner itself uses the rest of its files")]

#[path = "../runner/case.rs"]
mod case;
#[path = "../runner/report.rs"]
mod report;
#[path = "../runner/smallest.rs"]
mod smallest;
#[path = "../runner/solver.rs"]
mod solver;
#[path = "../runner/timeout.rs"]
mod timeout;

use std::fs;
use std::process::Command;
use std::time::Duration;

use case::Case;
use solver::{Failure, Solver};
use timeout::{Captured, Ending, Limits, Run};

use crate::common::{answer, assert_has, scratch};
use crate::judge::SOLUTION;

fn run(mistake: &str, time: Duration) -> Run {
    let limits = Limits { time: Some(time), time_for_debug_output: Duration::ZERO, output: 1000 };
    timeout::run(Command::new(&*SOLUTION).args(["queens", mistake]), b"8", limits)
}

#[test]
fn long_debug_output_does_no_harm_and_its_end_is_kept() {
    let run = run("debug-output", Duration::MAX);
    assert!(matches!(run.ending, Ending::Exited(status) if status.success()));
    assert_eq!(run.stdout.text, "92\n");
    assert!(run.stderr.text.starts_with("step 0\n") && run.stderr.text.ends_with("step 49999\n"));
    assert!(run.stderr.text.len() < 20_000);
}

#[test]
fn endless_output_is_too_long_and_is_no_crash() {
    let run = run("endless-output", Duration::MAX);
    assert!(matches!(run.ending, Ending::TooMuchOutput));
    assert_eq!(run.stderr.text, "");
}

#[test]
fn a_program_that_fills_the_memory_is_stopped() {
    let run = run("leak", Duration::MAX);
    assert!(matches!(run.ending, Ending::OutOfMemory));
    // No allocation failed, so this does not depend on a limit that only Linux has.
    assert_eq!(run.stderr.text, "");
}

#[test]
fn endless_debug_output_is_stopped() {
    let run = run("endless-debug-output", Duration::from_millis(200));
    assert!(matches!(run.ending, Ending::Timeout));
}

fn saved_case(problem: &'static str, input: &str, expected: &str) -> Result<Case, String> {
    let folder =
        scratch(&format!("runner-{}", std::thread::current().name().unwrap().replace(':', "")));
    let [input_path, expected_path] = ["mine.in", "mine.out"].map(|name| folder.join(name));
    fs::write(&input_path, input).unwrap();
    fs::write(&expected_path, expected).unwrap();
    Case::read(problem, "mine".to_owned(), &input_path, &[expected_path])
}

/// The report on a solution file that makes this mistake, and is tested on these inputs. The file
/// is named after the mistake.
fn report_on(problem: &'static str, mistake: &'static str, inputs: &[&str]) -> String {
    let run = |case: &Case| {
        Solver::File(mistake).run_as(Command::new(&*SOLUTION).args([problem, mistake]), case)
    };
    let mut failures = Vec::new();
    for input in inputs {
        let case = saved_case(problem, input, &answer(problem, input)).unwrap();
        failures.push(*run(&case).unwrap_err());
    }
    report::explain(&smallest::smallest(&failures, run))
}

#[test]
fn the_smallest_failure_has_the_fewest_squares_and_not_the_fewest_bytes() {
    let inputs = ["1 300 0 0 0 0", "1 9 1 1 1 1", "2  200 0 0 1 2  5 2 2 2 2"];
    let report = report_on("knight", "start-is-target", &inputs);
    let table = "echo '1 5 2 2 2 2' | cargo run -q -- knight --format table";
    assert_has(&report, &["start-is-target.rs fails case 2 of mine.", table]);
}

#[test]
fn a_case_that_passes_alone_is_not_taken_for_the_smallest_failure() {
    let inputs = ["2  200 0 0 1 2  4 2 1 2 1", "2  5 0 0 1 2  5 2 1 2 1"];
    let report = report_on("knight", "queue-kept", &inputs);
    assert_has(&report, &["Case 2 passes alone", "echo '2 5 0 0 1 2 5 2 1 2 1'"]);
}

#[test]
fn a_large_failure_is_sent_to_the_judge_and_not_to_a_table() {
    let row = format!("1 101\n1 1\n1 101\n{}\n", ".".repeat(101));
    let report = report_on("robot", "arrays-of-100", &[&row]);
    let (_, path) = report.split_once("judge robot src/robot/arrays-of-100.rs --cases ").unwrap();
    assert_eq!(fs::read_to_string(path.trim().trim_matches('\'')).unwrap(), row);
    assert!(!report.contains("--format table"), "{report}");
}

/// The report on a solver that was stopped at its timeout. It takes no waiting.
fn report_on_a_timeout(solver: Solver, problem: &'static str, input: &str) -> String {
    let case = saved_case(problem, input, &answer(problem, input)).unwrap();
    let run =
        Run { ending: Ending::Timeout, stdout: Captured::default(), stderr: Captured::default() };
    report::explain(&Failure { solver, case, run, line: Some(0) })
}

/// The commands that a report offers.
fn commands_in(report: &str) -> Vec<&str> {
    report.lines().filter(|line| line.contains("cargo run")).map(str::trim).collect()
}

/// The text of the file that follows `--cases`.
fn input_of(command: &str) -> String {
    let (_, rest) = command.split_once("--cases '").unwrap();
    fs::read_to_string(rest.split_once('\'').unwrap().0).unwrap()
}

#[test]
fn a_failed_allocation_is_too_much_memory_and_any_other_abort_is_a_crash() {
    let report = report_on("queens", "out-of-memory", &["4"]);
    assert_has(&report, &["\nIt used too much memory"]);
    assert!(!report.contains("crashed"), "{report}");

    let report = report_on("queens", "abort", &["4"]);
    assert_has(&report, &["\nIt crashed", "echo '4' | cargo run -q --example queens-abort"]);
    assert!(!report.contains("memory") && !report.contains('?'), "{report}");
}

#[test]
fn after_a_failure_on_time_or_memory_only_the_judge_runs_the_file() {
    for (input, has_table) in [("1\n5\n0 0\n1 1\n", true), ("1\n30\n0 0\n29 29\n", false)] {
        for (file, report) in [
            ("out-of-memory", report_on("knight", "out-of-memory", &[input])),
            ("slow", report_on_a_timeout(Solver::File("slow"), "knight", input)),
        ] {
            let commands = commands_in(&report);
            let judge = format!("cargo run -q -- judge knight src/knight/{file}.rs --cases '");
            assert!(commands[0].starts_with(&judge), "{report}");
            assert!(commands[0].ends_with("' --only-cases"), "{report}");
            assert_eq!(input_of(commands[0]), input);
            // That command also shrinks a small input, so a table is the only other offer.
            assert_eq!(commands.len(), 1 + usize::from(has_table), "{report}");
            assert_eq!(report.contains("--format table"), has_table, "{report}");
        }
    }
}

#[test]
fn a_method_that_ran_out_of_time_is_run_again_under_the_judge_too() {
    let report = report_on_a_timeout(Solver::Method("fast"), "queens", "13");
    let [command] = commands_in(&report)[..] else { panic!("{report}") };
    assert!(command.starts_with("cargo run -q -- judge queens --cases '"), "{report}");
    assert_has(command, &["' --only-cases -- '", "' queens --method fast"]);
    // The learner did not write this method, so it raises no question for them.
    assert!(!report.contains('?'), "{report}");
}

#[test]
fn a_failure_on_time_or_memory_asks_one_question_about_the_search() {
    for (problem, input, question) in [
        ("knight", "1 4 0 0 1 2", "Can a square enter the queue twice?"),
        ("robot", "1 2 1 1 1 2 ..", "Can a cell enter the deque again"),
        ("queens", "5", "as soon as two queens clash?"),
    ] {
        let report = report_on_a_timeout(Solver::File("asked"), problem, input);
        assert_has(&report, &["did not end in time", question]);
        assert_eq!(report.matches('?').count(), 1, "{report}");
    }
    assert_has(&report_on("robot", "out-of-memory", &["1 2 1 1 1 2 .."]), &["enter the deque"]);
}

#[test]
fn a_timeout_after_much_debug_output_asks_about_that_and_not_about_the_search() {
    let case = saved_case("queens", "8", "92").unwrap();
    let run = Run { ending: Ending::Timeout, ..run("debug-output", Duration::MAX) };
    let report =
        report::explain(&Failure { solver: Solver::File("prints"), case, run, line: None });
    // That is the length of 50,000 lines such as `step 12345`.
    assert_has(&report, &["It wrote 526 KB to standard error."]);
    assert_eq!(report.matches('?').count(), 1, "{report}");
}

#[test]
fn the_solvers_of_one_problem_keep_their_own_inputs() {
    let reports = [
        (Solver::File("one"), "4\n"),
        (Solver::File("other"), "6\n"),
        // A method may have the name of a file, as `scan` does.
        (Solver::Method("one"), "8\n"),
    ]
    .map(|(solver, input)| (report_on_a_timeout(solver, "queens", input), input));
    for (report, input) in reports {
        assert_eq!(input_of(commands_in(&report)[0]), input);
    }
}

#[test]
fn a_case_whose_input_goes_on_is_refused() {
    assert_has(&saved_case("queens", "1\n8", "1").err().unwrap(), &["mine.in, line 2", "N alone"]);
}

#[test]
fn two_expected_files_must_agree_even_where_the_count_is_not_known() {
    let folder = scratch("runner-two-answers");
    let paths = [("a.in", "25"), ("a.out", "1"), ("a.ans", "2")].map(|(name, text)| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    });
    let error = Case::read("queens", "a".to_owned(), &paths[0], &paths[1..]).err().unwrap();
    assert_has(&error, &["a.out and ", "a.ans differ."]);
}

#[test]
fn a_wrong_expected_file_is_blamed() {
    for (problem, input, expected, cause) in [
        ("knight", "1 6 0 0 5 5", "3", "line 1, the solvers say \"4\", but the file has \"3\""),
        ("knight", "2 4 0 0 0 0 999 0 0 1 2", "0", "line 2, the solvers say \"1\""),
        ("robot", "1 2 1 1 1 2 ..", "0\n0", "line 2, the solvers say nothing"),
        ("queens", "8", "", "the solvers say \"92\", but the file has nothing"),
    ] {
        let error = saved_case(problem, input, expected).err().unwrap();
        assert_has(&error, &[cause, "Check ", "mine.out"]);
    }
}
