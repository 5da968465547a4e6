//! `judge` on right and wrong programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use crate::common::{Run, answer, assert_has, command, feed, run, scratch};

/// The program in `tests/fixtures/mistakes`.
pub static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    // Some test runners start a process for each test, and those must not build over each other.
    let folder = scratch(&format!("solution-{}", std::process::id()));
    let name = format!("solution{}", env::consts::EXE_SUFFIX);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition=2024", "-O", "tests/fixtures/mistakes/main.rs", "-o"])
        .arg(folder.join(&name));
    assert!(rustc.status().unwrap().success());
    let path = folder.with_file_name(format!("judged-{name}"));
    fs::rename(folder.join(name), &path).unwrap();
    fs::remove_dir(folder).unwrap();
    path
});

/// Judges with a limit that a busy machine does not reach by accident.
fn judge(arguments: &str, mistake: &str, save: &Path) -> Run {
    let mut judge = command(&format!("judge {arguments} --time-limit 60 --save"));
    let problem = arguments.split(' ').next().unwrap();
    // A backtrace for each of hundreds of crashes would take most of the time.
    judge.env("RUST_BACKTRACE", "0");
    feed(judge.arg(save).arg("--").arg(&*SOLUTION).args([problem, mistake]), "")
}

/// Checks the verdict and the saved pair, and returns the report and the saved input.
fn caught(problem: &str, mistake: &str, verdict: &str) -> (String, String) {
    let folder = scratch(&format!("{problem}-{mistake}"));
    let run = judge(problem, mistake, &folder);
    assert!(run.code == Some(1) && run.stdout.starts_with(verdict), "{mistake}: {run:?}");

    let path = folder.join(format!("{problem}-{}-1.in", verdict.to_lowercase()));
    let (input, expected) = (
        fs::read_to_string(&path).unwrap(),
        fs::read_to_string(path.with_extension("out")).unwrap(),
    );
    assert_eq!(answer(problem, &input), expected);
    let mut again = Command::new(&*SOLUTION);
    let again =
        again.args([problem, mistake]).stdin(fs::File::open(path).unwrap()).output().unwrap();
    assert!(
        !again.status.success() || again.stdout != expected.as_bytes(),
        "{mistake} passes:\n{input}"
    );
    (run.stdout, input)
}

#[test]
fn right_solutions_are_accepted() {
    for problem in ["knight", "robot", "queens"] {
        let folder = scratch(&format!("{problem}-right"));
        let run = judge(problem, "none", &folder);
        assert!(run.code == Some(0) && run.stdout.starts_with("AC "), "{run:?}");
        assert_has(&run.stdout, &["slowest run"]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    }
}

#[test]
fn knight_mistakes_come_back_as_one_or_two_cases() {
    for mistake in [
        "move-typo",
        "start-is-target",
        "queue-kept",
        "bound-off-by-one",
        "formula-in-corner",
        "formula-on-4x4",
    ] {
        let (report, input) = caught("knight", mistake, "WA");
        assert_eq!(input.lines().count(), if mistake == "queue-kept" { 7 } else { 4 }, "{report}");
        assert!(input.split_whitespace().all(|number| number.len() == 1), "{report}");
        assert_has(&report, &["Expected:", "Actual:", "on a board of side"]);
    }
}

#[test]
fn robot_mistakes_come_back_as_a_tiny_maze() {
    for mistake in ["no-walk-after-jump", "first-is-final", "round-window"] {
        let (report, input) = caught("robot", mistake, "WA");
        assert!(input.matches(['#', '.']).count() <= 12, "{report}");
        assert_has(&report, &["S start"]);
        assert_eq!(report.lines().next(), report.lines().last());
    }
}

#[test]
fn arrays_of_100_come_back_as_one_line_of_101() {
    let (report, input) = caught("robot", "arrays-of-100", "RE");
    assert!(input.starts_with("1 101\n"), "{report}");
    let (_, errors) = report.split_once("Standard error:").unwrap();
    assert_has(errors, &["the len is 100 but the index is 100"]);
}

#[test]
fn a_16_bit_distance_is_caught_and_described() {
    let (report, _) = caught("robot", "16-bit", "WA");
    assert_has(&report, &["Too large to print", "open cells"]);
    assert!(!report.contains("--format table"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_table_is_offered_only_if_it_can_be_drawn() {
    let case = scratch("table-offer").join("a.in");
    for (input, drawing, has_table) in
        [("1 100 0 0 99 99", "Too large to draw", false), ("1 100 0 0 1 2", "Cropped to", true)]
    {
        fs::write(&case, input).unwrap();
        // This is wrong only on a board of side 100, so shrinking cannot make the board smaller.
        let script = "sed 's/^100$/x/' | $0 knight 2>/dev/null || echo 77";
        let mut judge = command("judge knight --time-limit 60 --cases");
        let run =
            feed(judge.arg(&case).args(["--", "sh", "-c", script, crate::common::BINARY]), "");
        assert_has(&run.stdout, &["WA on", drawing]);
        assert_eq!(run.stdout.contains("--format table"), has_table, "{run:?}");
    }
}

#[test]
fn a_crash_comes_back_as_the_least_n() {
    let (report, input) = caught("queens", "crash-without-placements", "RE");
    assert_eq!(input, "2\n", "{report}");
}

#[test]
fn holding_173_mb_is_over_the_limit_unless_that_is_raised() {
    let run = judge("queens", "hoard", &scratch("hoard"));
    assert!(run.code == Some(1) && run.stdout.starts_with("MLE on test 1 "), "{run:?}");
    let run = judge("queens --memory-limit 200", "hoard", &scratch("hoard"));
    assert_has(&run.stdout, &["AC on", "Peak memory 17", "MB (limit 200 MB)"]);
}

#[test]
fn a_program_that_allocates_without_end_is_stopped_even_behind_a_launcher() {
    for launcher in [&[][..], &["launch"]] {
        let mut judge = command("judge queens --time-limit 60 --");
        let run = feed(judge.arg(&*SOLUTION).args(launcher).args(["queens", "leak"]), "");
        assert_has(&run.stdout, &["MLE on test 1 ", "was stopped"]);
    }
}

#[test]
fn the_child_of_a_slow_program_is_stopped_too() {
    let folder = scratch("slow-child");
    let lock = folder.join("lock");
    // On a slow machine, the child may be stopped before it has the lock, which proves nothing.
    let child_had_the_lock = [0.2, 2.0, 8.0].into_iter().any(|limit| {
        let mut judge = command(&format!("judge queens --time-limit {limit} --"));
        judge.current_dir(&folder).arg(&*SOLUTION).args(["launch", "queens", "hold-a-lock"]);
        assert_has(&feed(&mut judge, "").stdout, &["TLE on test 1 "]);
        folder.join("had-the-lock").exists()
    });
    assert!(child_had_the_lock);
    // The child holds this lock for as long as it lives.
    fs::File::open(lock).unwrap().try_lock().unwrap();
}

/// A rescan takes 10^11 steps on one of the built-in mazes. That maze goes first, so that no right
/// run has to meet the short limit.
#[test]
fn a_rescan_in_every_round_runs_out_of_time() {
    let folder = scratch("rescan");
    feed(command("gen robot --tests .").current_dir(&folder), "");
    let mut judge = command("judge robot --time-limit 0.5 --cases 152-large-stepping-stones.in --");
    let run = feed(judge.current_dir(folder).arg(&*SOLUTION).args(["robot", "rescan"]), "");
    assert!(run.code == Some(1) && run.stdout.starts_with("TLE "), "{run:?}");
    assert_has(
        &run.stdout,
        &["on test 1 ", "a 1000 x 1000 maze", "limit 0.5 s", "boardsolve's own 0-1 BFS takes"],
    );
}

#[test]
fn queens_mistakes_come_back_as_the_least_n() {
    for (mistake, n) in
        [("mirror-without-middle", "5\n"), ("mirror-on-one-square", "1\n"), ("one-diagonal", "2\n")]
    {
        let (report, input) = caught("queens", mistake, "WA");
        assert_eq!(input, n);
        let table = format!("echo '{}' | boardsolve queens --format table", n.trim());
        assert_has(&report, &["boards that survive", &table]);
    }
}

#[test]
fn saving_never_overwrites() {
    let folder = scratch("occupied");
    for name in ["queens-wa-1.in", "queens-wa-2.out"] {
        fs::write(folder.join(name), "mine").unwrap();
    }
    assert_has(&judge("queens", "one-diagonal", &folder).stdout, &["queens-wa-3.in"]);
    let mut contents: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    contents.sort();
    assert_eq!(contents, ["0\n", "2\n", "mine", "mine"]);

    let blocked = judge("queens", "one-diagonal", &folder.join("queens-wa-1.in"));
    assert_has(&(blocked.stdout + &blocked.stderr), &["WA on", "cannot save"]);
}

#[test]
fn a_command_that_cannot_start_exits_with_2() {
    let run = run("judge queens -- no-such-program", "");
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
    assert_has(&run.stderr, &["cannot run \"no-such-program\""]);
}

#[cfg(windows)]
#[test]
fn a_crash_has_a_name() {
    assert_has(&run("judge queens -- cmd /c exit -1073741819", "").stdout, &["access violation"]);
}

#[test]
fn a_source_file_as_the_command_gets_a_hint() {
    for folder in ["tests/fixtures/submissions/", ""] {
        let mut judge = command(&format!("judge knight -- {folder}knight.py"));
        if folder.is_empty() {
            judge.current_dir("tests/fixtures/submissions");
        }
        assert_has(&feed(&mut judge, "").stderr, &["give it without the --"]);
    }
}

#[cfg(unix)]
#[test]
fn usual_mistakes_in_the_command_get_a_hint() {
    for (program, hint) in [("python3 a.py", "quotes"), ("Cargo.toml", "put ./")] {
        assert_has(&feed(command("judge queens --").arg(program), "").stderr, &[hint]);
    }
}

#[test]
fn saved_cases_run_first() {
    let folder = scratch("own-cases");
    judge("queens", "mirror-without-middle", &folder);
    // A wrong expected file must not fail the program, and a byte order mark must not reach it.
    fs::write(folder.join("a.in"), "\u{feff}4\r\n").unwrap();
    fs::write(folder.join("a.out"), "3").unwrap();
    let again = |mistake| {
        let mut judge = command("judge queens --time-limit 60 --cases");
        feed(judge.arg(&folder).arg("--").arg(&*SOLUTION).args(["queens", mistake]), "")
    };
    let run = again("mirror-without-middle");
    assert_has(&run.stdout, &["WA on test 2 of 16", "queens-wa-1.in"]);
    assert_has(&run.stderr, &["a.out", "not the right answer"]);
    assert_has(&again("none").stdout, &["AC on all 16 tests"]);

    fs::write(folder.join("b.in"), "four").unwrap();
    assert_has(&again("none").stderr, &["error:", "b.in", "line 1: expected N"]);
}

#[test]
fn keep_going_gives_a_score_and_then_the_usual_report() {
    let (mistake, folder) = ("mirror-without-middle", scratch("score"));
    let run = judge("queens --keep-going", mistake, &folder);
    let score = "WA, 9 of 14 tests passed\n";
    assert!(run.code == Some(1) && run.stdout.starts_with(score) && run.stdout.ends_with(score));
    let words = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(
        &words,
        &[
            "sample 1 AC N = 1 to N = 4 4 AC N = 5 1 WA",
            "N = 13 1 WA N = 14 1 AC WA on test 6 of 14 (N = 5)",
        ],
    );
    assert_eq!((words.matches("Expected:").count(), fs::read_dir(folder).unwrap().count()), (1, 2));

    let run = judge("knight --keep-going", "none", &scratch("full-score"));
    assert!(
        run.code == Some(0) && run.stdout.starts_with("AC, 47 of 47 tests passed\n"),
        "{run:?}"
    );
    assert_has(&run.stdout, &[&format!("\n    {:20} 17 AC\n", "large")]);

    let run = judge("robot --keep-going", "none", &scratch("full-score"));
    assert_has(&run.stdout, &[&format!("\n    {:20} 10 AC\n", "large")]);
    assert!(!run.stdout.contains("large random"), "{run:?}");
}

#[test]
fn only_cases_runs_no_built_in_test_and_still_shrinks() {
    let folder = scratch("only-cases");
    for n in [4, 9, 7] {
        fs::write(folder.join(format!("{n}.in")), n.to_string()).unwrap();
    }
    let judge = |options: &str| {
        let mut judge = command(&format!("judge queens --time-limit 60 --only-cases {options} --"));
        feed(
            judge.current_dir(&folder).arg(&*SOLUTION).args(["queens", "mirror-without-middle"]),
            "",
        )
    };
    assert_has(&judge("--cases 4.in").stdout, &["AC on 1 test,"]);
    assert_has(&judge("--cases 9.in").stdout, &["WA on test 1 of 1 ", "Input, shrunk:\n    5\n"]);
    let parts = ["WA, 1 of 3 tests passed\n    your cases", "1 AC, 2 WA\n"];
    assert_has(&judge("--cases . --keep-going").stdout, &parts);
    let alone = judge("");
    assert_eq!((alone.code, alone.stdout.as_str()), (Some(2), ""));
    assert_has(&alone.stderr, &["--cases"]);
}

/// The page gives each as `| input | right | got |`.
#[test]
fn the_mistakes_in_the_docs_fail_as_stated() {
    let page = fs::read_to_string("docs/solutions.md").unwrap();
    for (problem, mistake, input) in [
        ("knight", "move-typo", "1 4 0 2 0 0"),
        ("knight", "start-is-target", "1 4 0 0 0 0"),
        ("knight", "bound-off-by-one", "1 4 0 0 0 3"),
        ("knight", "queue-kept", "2 4 0 0 1 2 4 2 1 2 1"),
        ("knight", "formula-in-corner", "1 4 0 0 1 1"),
        ("knight", "formula-on-4x4", "1 4 0 0 0 3"),
        ("robot", "all-at-the-back", "1 3 1 1 1 3 ..."),
        ("robot", "first-is-final", "1 3 1 1 1 3 ..."),
        ("robot", "no-walk-after-jump", "1 4 1 1 1 4 .#.."),
        ("robot", "round-window", "3 3 1 1 3 3 .## ### ##."),
        ("queens", "not-taken-back", "4"),
        ("queens", "one-diagonal", "2"),
        ("queens", "mirror-without-middle", "5"),
        ("queens", "mirror-on-one-square", "1"),
    ] {
        let mut solution = Command::new(&*SOLUTION);
        solution.args([problem, mistake]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let outputs = [answer(problem, input), feed(&mut solution, input).stdout];
        let [right, got] = outputs.map(|output| output.trim_end().replace('\n', " "));
        assert_has(&page, &[&format!("| `{input}` | {right} | {got} |")]);
    }
}

#[test]
fn the_runaway_searches_in_the_docs_fail_as_stated() {
    let page = fs::read_to_string("docs/solutions.md").unwrap();
    let case = scratch("runaways").join("a.in");
    for (problem, mistake, input, seconds, verdict, got) in [
        ("knight", "no-seen", "1 3 0 0 1 1", 60.0, "MLE", "Out of memory"),
        ("knight", "marked-late", "1 30 0 0 29 29", 60.0, "MLE", "Out of memory"),
        ("robot", "less-or-equal", "1 4 1 1 1 4 ..#.", 0.1, "TLE", "No end"),
    ] {
        fs::write(&case, input).unwrap();
        let mut judge = command(&format!("judge {problem} --time-limit {seconds} --only-cases"));
        judge.arg("--cases").arg(&case).arg("--").arg(&*SOLUTION).args([problem, mistake]);
        assert_has(&feed(&mut judge, "").stdout, &[&format!("{verdict} on test 1 ")]);
        let right = answer(problem, input);
        assert_has(&page, &[&format!("| `{input}` | {} | {got} |", right.trim_end())]);
    }
}

#[test]
fn an_input_that_could_not_be_made_smaller_is_not_called_shrunk() {
    let report = judge("queens", "mirror-on-one-square", &scratch("not-shrunk")).stdout;
    assert_has(&report, &["\nInput:\n    1\n"]);
}
