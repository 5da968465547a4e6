//! Which files `judge --cases` runs. A file that is in no case never stops it.

use std::path::Path;

use crate::check::{RIGHT, folder};
use crate::common::{BINARY, Run, assert_has, assert_lacks, command, feed};
use crate::strays::{KNIGHT, ROBOT};

const MAZE: &str = "1 3 1 1 1 3 .#.";

/// Judges a right program on the inputs under these paths.
fn judge(problem: &str, paths: &str, folder: &Path) -> Run {
    let cases = paths.replace(' ', " --cases ");
    let mut judge = command(&format!("judge {problem} --time-limit 60 --only-cases"));
    judge.args(format!("--cases {cases} --").split(' '));
    feed(judge.current_dir(folder).args([BINARY, problem]), "")
}

/// The judge must pass this many tests, and give one warning with each of these texts.
#[track_caller]
fn assert_judged(run: &Run, tests: usize, warnings: &[&str]) {
    let tests = if tests == 1 { "1 test".to_owned() } else { format!("all {tests} tests") };
    assert!(run.code == Some(0) && run.stdout.starts_with(&format!("AC on {tests},")), "{run:?}");
    assert_eq!(run.stderr.lines().count(), warnings.len(), "{run:?}");
    assert_has(&run.stderr, warnings);
}

#[track_caller]
fn assert_refused(run: &Run, parts: &[&str]) {
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{run:?}");
    assert_has(run.stderr.split_once("error:").unwrap().1, parts);
}

/// Judges a folder with one right case and these files.
fn beside_a_case(name: &str, problem: &str, files: &[(&str, &str)]) -> Run {
    let case = match problem {
        "knight" => KNIGHT,
        "robot" => ROBOT,
        _ => RIGHT,
    };
    judge(problem, ".", &folder(name, &[&case, files].concat()))
}

#[test]
fn two_mazes_under_any_names_are_both_judged() {
    let files = [("test1.txt", MAZE), ("test2.txt", "\u{feff}1 2\r\n1 1\r\n1 2\r\n..\r\n")];
    assert_judged(&beside_a_case("two-mazes", "robot", &files), 3, &[]);
    // A folder needs no case of its own.
    assert_judged(&judge("robot", ".", &folder("two-mazes", &files)), 2, &[]);
}

#[test]
fn a_maze_is_judged_beside_a_saved_output_or_under_a_number() {
    let run = beside_a_case("one-maze", "robot", &[("big.txt", MAZE), ("out.txt", "1")]);
    assert_judged(&run, 2, &["out.txt\" was not used"]);
    for name in ["4.txt", "04", "myinput.txt", "2.stdin"] {
        assert_judged(&beside_a_case("one-maze", "robot", &[(name, MAZE)]), 2, &[]);
    }
}

#[test]
fn the_input_of_a_pair_under_unknown_names_is_judged() {
    for [input, expected] in
        [["test1.txt", "test1.out"], ["sample1.txt", "sample1_ans.txt"], ["q.txt", "key.txt"]]
    {
        let run = beside_a_case("unknown-pair", "robot", &[(input, MAZE), (expected, "1")]);
        assert_judged(&run, 2, &[&format!("{expected}\" was not used")]);
    }
}

#[test]
fn saved_outputs_get_a_warning() {
    let run = beside_a_case("saved-outputs", "robot", &[("my.out", "7")]);
    assert_judged(&run, 1, &["my.out\" was not used"]);
    let files = [("in.txt", MAZE), ("out1.txt", "1"), ("out2.txt", "7")];
    assert_judged(&beside_a_case("saved-outputs", "robot", &files), 2, &["out1.txt", "out2.txt"]);
}

#[test]
fn a_valid_input_is_judged_under_any_name_unless_it_may_be_an_answer() {
    for name in ["res/input1.txt", "no_solution.txt", "solutions/big.txt", "my.out"] {
        assert_judged(&beside_a_case("named-as-output", "robot", &[(name, MAZE)]), 2, &[]);
    }
    for name in ["res/input1.txt", "res/input_big.txt", "res/sample.in", "my_solutions/big.txt"] {
        assert_judged(&beside_a_case("named-as-output", "queens", &[(name, "4")]), 2, &[]);
    }
    let folder = folder("named-as-output", &[("1.in", "5"), ("1.out", "10"), ("out.txt", "4")]);
    assert_judged(&judge("queens", "1.in 1.out", &folder), 1, &[]);
    assert_judged(&judge("queens", "1.in out.txt", &folder), 1, &[LIKE_AN_OUTPUT]);
    // Without a case beside it, the user must mean this file as an input.
    let folder = self::folder("named-as-output", &[("out.txt", "4")]);
    assert_judged(&judge("queens", "out.txt", &folder), 1, &[]);
}

const LIKE_AN_OUTPUT: &str = "was not used: it is named like an output, or its folder is \
                              (if it is an input, name it NAME.in)";

#[test]
fn a_saved_count_is_not_judged_as_an_n() {
    let in_the_name = ["out.txt", "out2.txt", "2_ans.txt", "output_big.txt", "input2_ans.txt"];
    for name in in_the_name.into_iter().chain(["my.out", "input2.out", "02.a", "results/a.txt"]) {
        for text in ["4", "\u{feff}10\r\n"] {
            let run = beside_a_case("saved-count", "queens", &[(name, text)]);
            assert_judged(&run, 1, &[LIKE_AN_OUTPUT]);
        }
    }
    let files = [("in/1.txt", "5"), ("out/1.txt", "10"), ("9.out", "4")];
    let folder = folder("saved-count", &files);
    for (path, cause) in [("out", "\"out\" has no input"), ("9.out", "no input in \"9.out\"")] {
        let run = judge("queens", path, &folder);
        assert_refused(&run, &[cause]);
        assert_has(&run.stderr, &[LIKE_AN_OUTPUT]);
    }
}

#[test]
fn a_saved_answer_is_not_called_a_bad_input() {
    for (problem, answer) in [
        ("knight", "0"),
        ("knight", "5\n28\n0"),
        ("robot", "-1"),
        ("queens", "92"),
        ("queens", "10\ntook 3 ms"),
    ] {
        let run = beside_a_case("saved-answer", problem, &[("test1.out", answer)]);
        assert_judged(&run, 1, &[LIKE_AN_OUTPUT]);
    }
    let run = beside_a_case("saved-answer", "robot", &[("res/input1.txt", "1 3 1 1 1 3 .#")]);
    assert_judged(&run, 1, &["is not a valid input"]);
}

#[test]
fn a_wrong_expected_file_is_told_apart_from_the_answer() {
    for (text, difference) in [
        ("0", r#"at value 1, the file has "0", but the answer has "92""#),
        ("92 7", r#"at value 2, the file has "7", but the answer has nothing"#),
    ] {
        let folder = folder("wrong-expected", &[("1.in", "8"), ("1.out", text)]);
        assert_judged(&judge("queens", ".", &folder), 1, &[difference]);
    }
}

#[test]
fn an_expected_file_that_cannot_be_read_gets_a_warning() {
    let folder = folder("unreadable-expected", &[("a.in", MAZE)]);
    let expected = folder.join("a.out");
    let assert_warned = || {
        for path in [".", "a.in"] {
            let run = judge("robot", path, &folder);
            assert_judged(&run, 1, &["a.out\""]);
            assert_has(&run.stderr, &["warning:", " not used"]);
        }
        std::fs::remove_file(&expected).unwrap();
    };
    // A compiler's `a.out` starts like this.
    std::fs::write(&expected, b"\x7fELF\x02\x01\x01\0\0\0\xff\xfe").unwrap();
    assert_warned();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere", &expected).unwrap();
        assert_warned();
        assert!(std::process::Command::new("mkfifo").arg(&expected).status().unwrap().success());
        assert_warned();
    }
}

#[test]
fn another_problems_input_is_told_how_to_get_out_of_the_way() {
    let folder = folder("other-problem", &[&ROBOT[..], &[("input.txt", "3\n1 2 3")]].concat());
    let remedies = ["input.txt\", line 2", "move it out", "start its name with a dot"];
    assert_refused(&judge("robot", ".", &folder), &remedies);
    // Neither remedy helps if the command names the file.
    for (path, cause) in [("input.txt", "line 2"), ("missing.txt", "cannot read")] {
        let run = judge("robot", path, &folder);
        assert_refused(&run, &[path, cause]);
        assert_lacks(&run.stderr, &["move it out"]);
    }
    std::fs::rename(folder.join("input.txt"), folder.join(".input.txt")).unwrap();
    assert_judged(&judge("robot", ".", &folder), 1, &[]);
}

fn knight(cases: usize, side: usize) -> String {
    format!("{cases}{}", format!(" {side} 0 0 1 2").repeat(cases))
}

fn row(width: usize) -> String {
    format!("1 {width} 1 1 1 2 {}", ".".repeat(width))
}

#[test]
fn a_file_in_no_case_is_judged_only_within_the_bounds() {
    let column = |height| format!("{height} 1 1 1 2 1{}", " .".repeat(height));
    let (problems, ours) = ("the problem's bounds", "boardsolve's own bounds of 300 cases");
    for (problem, within, outside, bounds) in [
        ("queens", "14".to_owned(), "15".to_owned(), problems),
        ("queens", "1".to_owned(), "30".to_owned(), problems),
        ("knight", knight(1, 4), knight(1, 3), problems),
        ("knight", knight(1, 300), knight(1, 301), problems),
        ("knight", knight(1, 300), knight(1, 5001), problems),
        ("knight", knight(1, 8), knight(0, 8), problems),
        ("knight", knight(300, 4), knight(301, 4), ours),
        ("knight", knight(30, 100), knight(31, 100), ours),
        ("knight", knight(3, 300), knight(4, 300), ours),
        ("robot", row(1000), row(1001), problems),
        ("robot", column(1000), column(1001), problems),
        ("robot", row(2), "1 2 1 1 1 1 ..".to_owned(), problems),
    ] {
        let run = beside_a_case("bounds", problem, &[("a.txt", &within), ("b.txt", &outside)]);
        let warning = format!("b.txt\" was not used: it is a valid input, but is outside {bounds}");
        assert_judged(&run, 2, &[&warning]);
    }
}

/// The report on a program that is wrong if its input meets this condition of a shell.
#[cfg(unix)]
fn report(problem: &str, input: &str, condition: &str) -> String {
    let script = format!(
        "input=$(cat); set -- $input; if {condition}; then echo 77; else echo $input | $0 {problem}; fi"
    );
    let mut judge = command(&format!("judge {problem} --time-limit 60 --cases . --only-cases --"));
    judge.current_dir(folder(&format!("bounds-report-{problem}"), &[("1.in", input)]));
    let run = feed(judge.args(["sh", "-fc", &script, BINARY]), "");
    assert!(run.code == Some(1) && run.stdout.starts_with("WA on test 1 "), "{run:?}");
    run.stdout
}

#[cfg(unix)]
#[test]
fn a_report_says_if_the_input_that_it_shows_is_outside_the_problems_bounds() {
    for (problem, input, condition, bound) in [
        ("knight", &knight(1, 3)[..], "true", "side from 4 to 300"),
        ("knight", &knight(1, 301), "[ $2 -gt 300 ]", "side from 4 to 300"),
        ("knight", "0", "true", "at least one case"),
        ("robot", "1 1 1 1 1 1 .", "true", "start that is not the target"),
        ("robot", &row(1001), "[ $2 -gt 1000 ]", "W up to 1000"),
        ("queens", "15", "[ $1 = 15 ]", "N up to 14"),
    ] {
        let report = report(problem, input, condition);
        let top = report.lines().skip(2).take(2).collect::<String>();
        assert_has(&top, &["outside the problem's bounds", bound, "need not handle it"]);
    }
    for (problem, input, condition) in [
        // These shrink to an input within the bounds.
        ("queens", "15", "true"),
        ("knight", &knight(1, 301), "true"),
        // Baekjoon has no bound on these.
        ("knight", &knight(301, 4), "[ $1 -gt 300 ]"),
        ("knight", &knight(4, 300), "[ $# -gt 20 ] && [ $2$7${12}${17} = 300300300300 ]"),
    ] {
        assert_lacks(&report(problem, input, condition), &["bounds", "need not"]);
    }
}

#[test]
fn an_input_by_its_name_or_its_path_may_be_outside_the_bounds() {
    let folder = folder("large-inputs", &[("a/2.in", "15"), ("score.txt", "15")]);
    assert_judged(&judge("queens", "a score.txt", &folder), 2, &[]);
}

#[test]
fn a_damaged_maze_in_no_case_gets_a_warning() {
    for (text, reason) in
        [("1 3 1 1 1 3 .#", "is not a valid input"), ("1 3 1 1 1 3 .#.\nanswer: 1", "text after")]
    {
        for name in ["4.txt", "big.txt"] {
            assert_judged(&beside_a_case("damaged-maze", "robot", &[(name, text)]), 1, &[reason]);
        }
    }
}

#[test]
fn backups_hidden_files_and_notes_stay_out() {
    let files = [("a.txt~", MAZE), ("a.bak", MAZE), (".a", MAZE), (".b/a", MAZE), ("a.md", "# A")];
    assert_judged(&beside_a_case("stay-out", "robot", &files), 1, &[]);
}

#[test]
fn a_damaged_input_a_missing_path_and_a_folder_without_an_input_are_errors() {
    let files = [("a/1.in", "8"), ("b/2.in", "8\n5"), ("c/ans2.txt", "10"), ("c/score.txt", "17")];
    let folder = folder("judge-errors", &files);
    for (paths, named) in [
        ("a b", "2.in\", line 2"),
        ("a c", "\"c\" has no input"),
        ("c", "no input"),
        ("a missing", "\"missing\", cannot read"),
        ("a missing.out", "\"missing.out\" cannot be read"),
    ] {
        assert_refused(&judge("queens", paths, &folder), &[named]);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere", folder.join("a/more")).unwrap();
        assert_refused(&judge("queens", "a", &folder), &["more\" is a broken link"]);
    }
}

#[cfg(unix)]
#[test]
fn a_report_names_the_file_that_fails_and_the_order_is_natural() {
    let folder = folder("own-order", &[("10.in", "5"), ("1.in", "8"), ("2.txt", "4")]);
    let run = feed(command("judge queens --cases . -- echo 92").current_dir(folder), "");
    assert_has(&run.stdout, &["WA on test 2 of 17 (./2.txt)"]);
}
