//! Which files `check` takes for inputs, when their names do not tell.

use crate::check::{RIGHT, check, folder, lines};
use crate::common::{BINARY, assert_has, command, feed, refusal, run};

const KNIGHT: [(&str, &str); 2] = [("1.in", "1 8 0 0 7 0"), ("1.out", "5")];

#[test]
fn an_input_is_known_by_its_text() {
    for (problem, right, text) in [
        ("knight", KNIGHT, "\u{feff}1\r\n8\r\n0 0\r\n1 2\r\n"),
        ("robot", [("1.in", "1 2 1 1 1 2 .."), ("1.out", "0")], "1 3 1 1 1 3 .#."),
        ("queens", RIGHT, "1"),
    ] {
        for [input, expected] in
            [["2.stdin", "2.stdout"], ["q2.txt", "a2.txt"], ["입력2.txt", "출력2.txt"]]
        {
            let folder =
                folder("strays", &[&right[..], &[(input, text), (expected, "99")]].concat());
            let run = check(&format!("{problem} ."), &folder);
            assert_eq!(run.code, Some(1), "{run:?}");
            assert_has(&run.stdout, &[&format!("{input}: no expected file; the answer is 1\n")]);
            assert_has(&run.stderr, &[input, "NAME.in and NAME.out"]);

            let mut judge = command(&format!("judge {problem} --only-cases --cases . --"));
            let run = feed(judge.current_dir(folder).args([BINARY, problem]), "");
            assert_has(&run.stdout, &["AC on all 2 tests"]);
        }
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
    let run = check("queens .", &folder("harmless", &[&RIGHT[..], &others].concat()));
    assert_eq!((run.code, &lines(&run)[1][..]), (Some(0), "1 passed, 0 failed"));
}

#[test]
fn a_number_that_is_an_input_by_chance_starts_no_long_count() {
    let run = check("queens .", &folder("by-chance", &[&RIGHT[..], &[("days", "30")]].concat()));
    assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), "? ./days: no expected file"));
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
