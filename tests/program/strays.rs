//! What `check` does with files that are in no case.

use std::path::Path;

use crate::check::{RIGHT, check, folder, lines};
use crate::common::{assert_has, refusal, run};

pub const KNIGHT: [(&str, &str); 2] = [("1.in", "1 8 0 0 7 0"), ("1.out", "5")];
pub const ROBOT: [(&str, &str); 2] = [("1.in", "1 2 1 1 1 2 .."), ("1.out", "0")];

const REMEDIES: [&str; 3] = ["NAME.in and NAME.out", "move it out", "with a dot"];

/// The check must use one case and pass. Returns its warnings.
#[track_caller]
fn warnings(problem: &str, paths: &str, folder: &Path) -> String {
    let run = check(&format!("{problem} {paths}"), folder);
    assert_eq!(run.code, Some(0), "{run:?}");
    assert_eq!(lines(&run)[1..], ["1 passed, 0 failed"]);
    run.stderr
}

/// The check must fail, name these files, and give both remedies.
#[track_caller]
fn assert_refused(problem: &str, folder: &Path, names: &[&str]) {
    let run = check(&format!("{problem} ."), folder);
    assert_eq!(run.code, Some(1), "{run:?}");
    let (_, error) = run.stderr.split_once("error:").unwrap();
    assert_has(error, names);
    assert_has(error, &REMEDIES);
}

#[test]
fn a_stray_input_is_not_solved() {
    for (problem, right, name, text) in [
        ("queens", RIGHT, "score.txt", "17"),
        ("queens", RIGHT, "score.txt", "20"),
        ("queens", RIGHT, "days", "30"),
        ("queens", RIGHT, "2.my", "10"),
        ("robot", ROBOT, "big.txt", "1 3 1 1 1 3 .#."),
        ("knight", KNIGHT, "q2.txt", "\u{feff}1\r\n8\r\n0 0\r\n1 2\r\n"),
    ] {
        let folder = folder("stray-input", &[&right[..], &[(name, text)]].concat());
        let warning = format!("{name}\" was not used: it is a valid input");
        assert_has(&warnings(problem, ".", &folder), &[&warning]);
    }
}

#[test]
fn a_programs_output_beside_a_case_gets_a_warning() {
    for name in ["out", "out.txt", "Result.txt", "expected_output.dat"] {
        // The second of these is a valid N too.
        for text in ["92", "4"] {
            let files = [&RIGHT[..], &[(name, text)]].concat();
            let folder = folder("stray-output", &files);
            for paths in [".", &format!("1.in 1.out {name}")] {
                let warning = format!("{name}\" was not used: it has no input");
                assert_has(&warnings("queens", paths, &folder), &[&warning]);
            }
        }
    }
    let files = [("tests/1.in", "8"), ("tests/1.out", "92"), ("out.txt", "4")];
    let folder = folder("stray-output", &files);
    for paths in [".", "out.txt tests"] {
        assert_has(&warnings("queens", paths, &folder), &["out.txt\" was not used"]);
    }
}

#[test]
fn many_notes_do_not_hide_the_warning_of_a_stray() {
    let notes = ["a", "b", "c", "d", "e", "f"].map(|name| (name, "A note"));
    let folder = folder("many-notes", &[&RIGHT[..], &notes, &[("out.txt", "92")]].concat());
    let warnings = warnings("queens", "1.in 1.out a b c d e f out.txt", &folder);
    assert_has(&warnings, &["6 files were not used", "\"out.txt\" was not used"]);
}

#[test]
fn a_word_for_output_is_an_input_if_it_is_named_alone() {
    let folder = folder("named-alone", &[&RIGHT[..], &[("out.txt", "4")]].concat());
    assert_has(&check("queens out.txt", &folder).stdout, &["the answer is 2"]);
}

#[test]
fn an_autosave_of_emacs_is_a_backup() {
    let folder = folder("autosave", &[&RIGHT[..], &[("#1.in#", "5"), ("#1.out#", "9")]].concat());
    assert_eq!(warnings("queens", ".", &folder), "");
    assert_has(&warnings("queens", "#1.in# #1.out# 1.in 1.out", &folder), &["it is a backup"]);
}

#[cfg(windows)]
#[test]
fn a_dot_hides_a_file_from_the_star_of_windows_too() {
    let folder = folder("dot", &[&RIGHT[..], &[(".score.txt", "4")]].concat());
    assert_eq!(check("queens *", &folder).code, Some(0));
    assert_has(&check("queens .score.txt", &folder).stdout, &["the answer is 2"]);
}

#[cfg(windows)]
#[test]
fn a_dot_hides_a_folder_from_the_star_of_windows_too() {
    let hidden = [(".git/HEAD", "ref"), (".vscode/1.in", "4"), (".vscode/1.out", "7")];
    let folder = folder("dot-folder", &[&RIGHT[..], &hidden].concat());
    assert_has(&warnings("queens", "*", &folder), &["\".git\" was not used: it is hidden"]);
    assert_has(&check("queens .vscode", &folder).stdout, &["0 passed, 1 failed"]);
}

#[test]
fn a_valid_input_may_be_an_answer_only_if_it_is_a_single_number() {
    for (problem, right, text) in
        [("robot", ROBOT, "1 3 1 1 1 3 .#."), ("knight", KNIGHT, "1 8 0 0 1 2")]
    {
        let files = [&right[..], &[("big.txt", text), ("small.txt", text)]].concat();
        let warnings = warnings(problem, ".", &folder("two-inputs", &files));
        assert_eq!(warnings.matches("was not used: it is a valid input").count(), 2);
    }
    for (problem, right, input, answer) in
        [("queens", RIGHT, "4", "2"), ("knight", KNIGHT, "1 8 0 0 0 0", "\u{feff}0\r\n")]
    {
        let files = [&right[..], &[("q.txt", input), ("key.txt", answer)]].concat();
        assert_refused(problem, &folder("two-inputs", &files), &["q.txt", "key.txt"]);
    }
}

#[test]
fn two_strays_that_may_be_a_case_are_an_error() {
    for (problem, right, text) in [
        ("knight", KNIGHT, "1 8 0 0 1 2"),
        ("robot", ROBOT, "1 3 1 1 1 3 .#."),
        ("queens", RIGHT, "1"),
    ] {
        for [input, expected] in [
            ["q.txt", "key.txt"],
            ["2.stdin", "2.stdout"],
            ["입력2.txt", "출력2.txt"],
            ["q.txt", "answer.txt"],
            ["q.txt", "keys/a.txt"],
        ] {
            let files = [&right[..], &[(input, text), (expected, "99")]].concat();
            let folder = folder("two-strays", &files);
            assert_refused(problem, &folder, &[input, expected.trim_start_matches("keys/")]);

            // This is one of the two remedies.
            std::fs::rename(folder.join(expected), folder.join(".hidden")).unwrap();
            assert_has(&warnings(problem, ".", &folder), &[input]);
        }
    }
}

#[test]
fn the_stray_input_is_named_however_many_files_may_be_its_answer() {
    let others = ["a", "b", "c", "d", "e", "f"].map(|name| (name, "99"));
    let folder = folder("many-strays", &[&RIGHT[..], &others, &[("q.txt", "5")]].concat());
    assert_refused("queens", &folder, &["q.txt", "2 more"]);
}

#[test]
fn half_of_a_case_is_an_error_with_both_remedies() {
    for name in ["3.out", "corner.out", "result.out", "out2.txt", "two/output.txt", "03"] {
        let folder = folder("half", &[&RIGHT[..], &[(name, "4")]].concat());
        assert_refused("queens", &folder, &[name.trim_start_matches("two/")]);
    }
    for files in [&[("3.in", "4")], &[("q.txt", "4")]] {
        assert_has(&check("queens .", &folder("half", files)).stderr, &REMEDIES);
    }
}

#[test]
fn a_note_that_only_starts_like_an_input_is_harmless() {
    let others = [
        ("todo.txt", "8 queens come first"),
        ("marks.csv", "1,95\n2,80"),
        ("year", "2026"),
        (".hidden", "8"),
        ("q2.txt.bak", "8"),
        ("data/invalid_input/q.txt", "8"),
    ];
    let warnings = warnings("queens", ".", &folder("harmless", &[&RIGHT[..], &others].concat()));
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    assert_has(&warnings, &["a validator or a checker"]);
}

#[test]
fn no_n_above_14_is_counted_without_an_expected_file() {
    for (name, n, line) in [
        ("n.txt", "14", "? n.txt: no expected file; the answer is 365596"),
        ("n.txt", "15", "? n.txt: no expected file"),
        ("n.txt", "30", "? n.txt: no expected file"),
        ("2.in", "30", "? 2.in: no expected file"),
    ] {
        let folder = folder("long-count", &[&RIGHT[..], &[(name, n)]].concat());
        let run = check(&format!("queens 1.in 1.out {name}"), &folder);
        assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), line));
    }
    let folder = folder("long-count", &[("1.in", "15"), ("1.out", "2279184")]);
    assert_eq!(check("queens .", &folder).code, Some(0));
}

#[test]
fn a_shells_star_may_name_notes_and_source_files() {
    let others = [
        ("sol.cpp", "int main() {}"),
        ("README.md", "# Knight"),
        ("input.py", "pass"),
        ("output.py", "pass"),
        ("mine.txt", "T = 1"),
    ];
    let files = [&KNIGHT[..], &others, &[("damaged.txt", "1 eight")]].concat();
    let folder = folder("star", &files);
    let run = check("knight 1.in 1.out sol.cpp README.md input.py output.py", &folder);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{run:?}");
    assert_eq!(lines(&run), ["ok 1.in", "1 passed, 0 failed"]);

    // These may be meant as inputs.
    assert_has(&check("knight 1.in mine.txt", &folder).stderr, &["\"mine.txt\" was not used"]);
    for (paths, failed) in [("1.in damaged.txt", "damaged.txt"), ("sol.cpp", "sol.cpp")] {
        let run = check(&format!("knight {paths}"), &folder);
        assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
        assert_has(&run.stdout, &[&format!("{failed}: line 1")]);
    }
}

#[test]
fn expected_files_elsewhere_are_used_only_if_none_is_named() {
    // One of these folders comes before `out` in the order of pairing, and the others after it.
    for elsewhere in ["results/1.txt", "in/1.out", "ans/1.txt"] {
        for (named, other, code) in [("92", "9", 0), ("9", "92", 1), ("", "92", 1)] {
            let files = [("in/1.txt", "8"), ("out/1.txt", named), (elsewhere, other)];
            let folder = folder("elsewhere", &files);
            assert_eq!(check("queens in/1.txt out", &folder).code, Some(code), "{files:?}");
        }
    }
    let files = [("in/1.txt", "8"), ("out/1.txt", "92"), ("results/1.txt", "9")];
    let folder = folder("elsewhere", &files);
    assert_eq!(check("queens in out", &folder).code, Some(0));
    assert_has(&check("queens in", &folder).stdout, &["FAIL", "results"]);
}

#[test]
fn an_answer_below_the_input_is_told_how_to_become_a_note() {
    for (problem, input, answer) in [("knight", "1 8 0 0 7 0", "5\n"), ("queens", "8", "92\n")] {
        assert_has(&refusal(problem, format!("{input}\n\n{answer}")), &["delete it", "put //"]);
        assert_eq!(run(problem, format!("{input}\n\n//{answer}")).stdout, answer);
    }
}
