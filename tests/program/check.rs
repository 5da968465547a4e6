//! `check` on folders as judges and tools lay them out.

use std::fs;
use std::path::{Path, PathBuf};

use boardsolve::internal::Random;

use crate::common::{QUEENS, Run, assert_has, command, feed, scratch};

pub const RIGHT: [(&str, &str); 2] = [("1.in", "8"), ("1.out", "92")];

pub fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn check(arguments: &str, folder: &Path) -> Run {
    feed(command(&format!("check {arguments}")).current_dir(folder), "")
}

/// Each line of the output, without its time.
pub fn lines(run: &Run) -> Vec<String> {
    let without_time = |line: &str| match line.split_once(" ms  ") {
        Some((start, rest)) => format!("{} {}", start[..4].trim(), rest.replace('\\', "/")),
        None => line.to_owned(),
    };
    run.stdout.lines().map(without_time).collect()
}

#[test]
fn every_layout_is_found_and_compared() {
    for (input, expected) in [
        ("a.in", "a.out"),
        ("data/secret/a.b.in", "data/secret/a.b.ans"),
        ("A.IN", "A.OUT"),
        ("01/ROBOT.INP", "01/ROBOT.OUT"),
        ("inp/inp1.txt", "out/out1.txt"),
        ("D/in/hand_01.txt", "D/out/hand_01.txt"),
        ("in/01", "out/01"),
        ("in/a.txt", "out/a"),
        ("in/a.in", "out/a.out"),
        ("input1.txt", "output1.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("tests/01", "tests/01.a"),
        ("english/example.01", "english/example.01.a"),
        ("out/1.in", "out/1.out"),
        ("in/1.txt", "out/1.ans"),
        ("INPUT1.TXT", "OUTPUT1.TXT"),
        ("in_1.txt", "out_1.txt"),
        ("in1.txt", "ans1.txt"),
        ("2.in.txt", "2.out.txt"),
        ("2.in.txt", "2.out"),
        ("sampleInput_1.txt", "sampleOutput_1.txt"),
        ("Inputs/big/1.dat", "Expected/big/1.dat"),
        ("in/1.xyz", "out/1.xyz"),
        ("in/a.in", "out/a.in"),
        ("in/way-out.txt", "out/way-out.txt"),
        ("input/input1.txt", "output/input1.txt"),
        ("queens.in.1a", "queens.out.1a"),
        ("no-answer-in-row.in", "no-answer-in-row.sol"),
        ("out.in", "out.out"),
        ("input", "output"),
        ("7", "7.ans"),
        ("a.in1", "a.ans1"),
        ("A.in", "a.out"),
        ("input/in_small/1.txt", "output/out_small/1.txt"),
        ("input_1.txt", "expected_output_1.txt"),
        ("input1.txt", "expectedOutput1.txt"),
        ("input.txt", "output_expected.txt"),
        ("in1.txt", "exp_out1.txt"),
        ("1-input.txt", "1-expected-result.txt"),
        ("case1/Input.txt", "case1/Expected Output.txt"),
        ("inputs/1.txt", "expected_outputs/1.txt"),
        ("expected_results/input1.txt", "expected_results/expected_output1.txt"),
        ("no_answer_in.txt", "no_answer_out.txt"),
        ("input_result.txt", "output_result.txt"),
    ] {
        let others = [
            ("input.rs", "x"),
            ("output.rs", "x"),
            ("main.cpp", "x"),
            ("out/README.md", "x"),
            ("in/README.md", "x"),
            ("._a.in", "x"),
            (".git/1.in", "x"),
            ("2024", "x"),
            ("in/a.2", "x"),
        ];
        for (answer, code, summary) in
            [("92", 0, "1 passed, 0 failed"), ("9", 1, "0 passed, 1 failed")]
        {
            let files = [&[(input, "8"), (expected, answer)], &others[..]].concat();
            let folder = folder("layout", &files);
            for paths in [". ./.", input] {
                let run = check(&format!("queens {paths}"), &folder);
                let lines = lines(&run);
                assert_eq!((run.code, lines.len()), (Some(code), 2), "{input}: {run:?}");
                assert!(lines[0].contains(input) && lines[1] == summary, "{input}: {run:?}");
            }
        }
    }
}

#[test]
fn each_case_gets_a_line_in_natural_order_whatever_the_others_do() {
    let sample = "2 8 0 0 7 0 8 0 0 1 2";
    let files = [
        ("1.in", sample),
        ("1.out", "\u{feff}5 \r\n1\r\n\r\n\x1a"),
        ("2.in", sample),
        ("2.out", "5 3"),
        ("3.in", sample),
        ("3.out", "5"),
        ("10.in", "1 eight"),
        ("10.out", "5"),
        ("11.in", sample),
        ("12.in", sample),
    ];
    let folder = folder("mixed", &files);
    fs::write(folder.join("12.out"), b"\xff\xfe5\0\n\x001\0").unwrap();
    let expected = [
        "ok 1.in",
        "FAIL 2.in: \"2.out\", value 2: expected \"3\", got \"1\"",
        "FAIL 3.in: \"3.out\", value 2: expected nothing, got \"1\"",
        "FAIL 10.in: line 1, case 1: expected the board's side (a whole number from 1 to 1000000000000000000), found \"eight\"",
        "? 11.in: no expected file; the answer is 5 1",
        "ok 12.in",
        "1 input with no expected file",
        "2 passed, 3 failed",
    ];
    // A shell's `*` names the expected files too.
    let names = files.map(|(name, _)| name).join(" ");
    let run = check(&format!("knight {names} 1.in"), &folder);
    assert_eq!((run.code, lines(&run)), (Some(1), expected.map(String::from).to_vec()));
}

#[test]
fn the_chosen_method_has_its_own_limits() {
    let folder = folder("method", &[("1.in", "1 5001 0 0 1 2"), ("1.out", "1")]);
    assert_has(&check("knight .", &folder).stdout, &["1 passed"]);
    assert_has(&check("knight . --method textbook", &folder).stdout, &["FAIL", "from 1 to 5000"]);
}

#[test]
fn a_path_may_start_inside_the_input_folder() {
    let folder = folder("inside", &[("in/a.txt", "8"), ("out/a.txt", "92")]).join("in");
    for path in [".", "a.txt"] {
        assert_has(&check(&format!("queens {path}"), &folder).stdout, &["1 passed, 0 failed"]);
    }
}

#[test]
fn finding_nothing_is_an_error() {
    let folder = folder("nothing", &[("notes.txt", "8 queens")]);
    let run = check("queens .", &folder);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_has(&run.stderr, &["found no case", "1.in", "in/a.txt", "input1.txt", "01.a"]);
    assert_has(&check("queens missing", &folder).stdout, &["FAIL", "missing: cannot read it"]);
}

#[cfg(unix)]
#[test]
fn links_and_odd_names_do_no_harm() {
    let folder = folder("links", &[("a\x1b[2J\n.in", "8"), ("a\x1b[2J\n.out", "92")]);
    for (target, link) in [(".", "loop"), ("self", "self"), ("nowhere", "b.in")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let run = check("queens .", &folder);
    let lines = lines(&run);
    assert_eq!([&lines[0], &lines[2]], ["ok ./a/u{1b}[2J/n.in", "1 passed, 1 failed"]);
    assert_has(&lines[1], &["FAIL ./b.in: cannot read"]);
    assert_has(&run.stderr, &["\"./self\" is a broken link"]);

    // A link may stand for a folder of cases, unless it is a file of another type.
    for (link, code) in [("more", 1), ("compile_commands.json", 0)] {
        let folder = self::folder("links", &RIGHT);
        std::os::unix::fs::symlink("nowhere", folder.join(link)).unwrap();
        assert_eq!(check("queens .", &folder).code, Some(code), "{link}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_named_and_never_opened() {
    let folder = folder("pipes", &[("1.in", "8"), ("2.out", "92")]);
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.args(["1.out", "2.in"]).current_dir(&folder).status().unwrap().success());
    let run = check("queens .", &folder);
    assert_has(&run.stderr, &["1.out\" is a pipe", "2.in\" is a pipe", "2.out"]);
    assert_has(&check("queens 1.in", &folder).stderr, &["1.out\" was not used: it is a pipe"]);
}

#[test]
fn an_input_without_an_expected_file_fails_and_is_told_a_name_that_is_found() {
    for (input, expected) in [
        ("2.in", "2.out"),
        ("2.IN.txt", "2.OUT.txt"),
        ("2.inp", "2.out"),
        ("ROBOT.INP", "ROBOT.OUT"),
        ("sampleInp2.txt", "sampleOut2.txt"),
        ("in/2.txt", "out/2.txt"),
        ("inputs/2", "outputs/2"),
        ("sampleInput2.txt", "sampleOutput2.txt"),
        ("input/input2.txt", "input/output2.txt"),
    ] {
        let folder =
            folder("no-expected", &[&RIGHT[..], &[(input, "5"), ("2.ou", "999")]].concat());
        let run = check("queens .", &folder);
        assert_eq!(run.code, Some(1), "{run:?}");
        assert_has(&run.stdout, &["the answer is 10", "1 passed, 0 failed"]);
        let names = [input, expected].map(|name| format!("\"./{name}\""));
        assert_has(&run.stderr.replace('\\', "/"), &["error:", &names[0], &names[1]]);

        fs::create_dir_all(folder.join(expected).parent().unwrap()).unwrap();
        fs::write(folder.join(expected), "10").unwrap();
        assert_eq!(check("queens .", &folder).code, Some(0), "{input}");
    }
    let folder = folder("no-expected", &[("07", "5"), ("test.txt", "5")]);
    assert_has(&check("queens 07", &folder).stderr, &["\"07.out\""]);
    assert_has(&check("queens test.txt", &folder).stderr, &["NAME.in and NAME.out"]);
}

#[test]
fn a_part_of_a_case_without_its_partner_fails_and_is_named() {
    for unused in ["9.out", "out/9.txt", "ans9.txt", "09", "myinput.txt"] {
        let folder = folder("unused", &[&RIGHT[..], &[(unused, "-1")]].concat());
        let run = check("queens .", &folder);
        assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), "1 passed, 0 failed"));
        assert_has(&run.stderr.replace('\\', "/"), &["error:", &format!("\"./{unused}\"")]);
    }
    // A shell's `*` names the file, and that does not make it an input.
    let run =
        check("queens 1.in 9.out", &folder("unused", &[&RIGHT[..], &[("9.out", "4")]].concat()));
    assert_has(&run.stderr, &["\"9.out\" has no input"]);

    let run = check("queens .", &folder("unused", &[&RIGHT[..], &[("in/9.txt", "a")]].concat()));
    let warning =
        "warning: \"./in/9.txt\" was not used: it has no number at the start of its text\n";
    assert_eq!((run.code, &run.stderr.replace('\\', "/")[..]), (Some(0), warning));
}

#[test]
fn of_many_unused_files_only_the_first_are_named() {
    let names: Vec<_> = (1..=20).map(|number| format!("{number}.out")).collect();
    for (text, code, count) in [("0", 1, "15 more"), ("note", 0, "20 files")] {
        let mut files: Vec<_> = names.iter().map(|name| (name.as_str(), text)).collect();
        files.extend([("a.in", "8"), ("a.out", "92")]);
        let run = check("queens .", &folder("many-unused", &files));
        assert!(run.code == Some(code) && run.stderr.matches(".out").count() < 10, "{run:?}");
        assert_has(&run.stderr, &[count]);
    }
}

#[test]
fn a_named_folder_must_hold_a_file_of_some_case() {
    let files = [("in/1.txt", "8"), ("out/1.txt", "92"), ("more/q1.txt", "five")];
    let folder = folder("named-folders", &files);
    for paths in ["in out", ". ./out/", "in/1.txt out", "in in/../out"] {
        let run = check(&format!("queens {paths}"), &folder);
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{paths}");
    }
    let run = check("queens in more", &folder);
    assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), "1 passed, 0 failed"));
    assert_has(&run.stderr, &["\"more\" has no case"]);
}

#[test]
fn a_case_whose_input_goes_on_fails_before_it_is_solved() {
    // A count of N = 30 would take years.
    for n in ["8", "30"] {
        let files = [("1.in", &format!("{n}\n5")[..]), ("1.out", "92")];
        let run = check("queens .", &folder("goes-on", &files));
        assert_eq!(run.code, Some(1));
        assert_has(&run.stdout, &["FAIL", "1.in: line 2", "N alone"]);
    }
}

#[test]
fn no_input_takes_the_expected_file_of_another() {
    for (other, input, expected) in [
        ("in/2.in", "in/2.txt", "out/2.txt"),
        ("in1.txt", "input1.txt", "output1.txt"),
        ("walk-in.in", "walk-out.in", "walk-out.out"),
    ] {
        let folder = folder("rivals", &[(other, "4"), (input, "8"), (expected, "92")]);
        assert_has(&check("queens .", &folder).stdout, &["the answer is 2", "1 passed, 0 failed"]);
        assert_has(&check(&format!("queens {other}"), &folder).stdout, &["0 passed, 0 failed"]);
    }
}

#[test]
fn within_a_step_the_closest_spellings_are_paired_first() {
    let mut layouts = vec![
        ["in1.txt", "out1.txt", "input1.txt", "answer1.txt"],
        ["IN1.txt", "out1.txt", "INPUT1.txt", "answer1.txt"],
    ];
    if cfg!(target_os = "linux") {
        layouts.push(["A.in", "A.ans", "a.in", "a.out"]);
    }
    for names in layouts {
        let files: Vec<_> = names.into_iter().zip(["8", "92", "4", "2"]).collect();
        assert_has(&check("queens .", &folder("spellings", &files)).stdout, &["2 passed"]);
    }
}

#[test]
fn every_expected_file_of_an_input_is_compared_in_one_case() {
    for names in [
        ["1.in", "1.out", "1.ans"],
        ["in1.txt", "out1.txt", "ans1.txt"],
        ["input_1.txt", "result_1.txt", "expected_output_1.txt"],
        ["in/1.txt", "out/1.txt", "in/1.ans"],
    ] {
        for paths in [".", names[0], &names.join(" ")] {
            let check = |texts: [&str; 3]| {
                let files: Vec<_> = names.into_iter().zip(texts).collect();
                check(&format!("queens {paths}"), &folder("second-answer", &files))
            };
            let run = check(["8", "92", "92"]);
            assert_eq!((run.code, &lines(&run)[1][..]), (Some(0), "1 passed, 0 failed"));
            assert_eq!(run.stderr, "");
            for (texts, wrong) in [(["8", "91", "92"], names[1]), (["8", "92", "91"], names[2])] {
                let run = check(texts);
                assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), "0 passed, 1 failed"));
                assert_has(&lines(&run)[0], &[&format!("{wrong}\", value 1")]);
            }
        }
    }
}

#[test]
fn a_note_or_a_scratch_file_is_no_second_expected_file() {
    for text in ["Backtrack.", ""] {
        let files = [("input.txt", "8"), ("output.txt", "92"), ("solution.txt", text)];
        for paths in [".", "input.txt output.txt solution.txt"] {
            let run = check(&format!("queens {paths}"), &folder("second-note", &files));
            assert_eq!((run.code, &lines(&run)[1][..]), (Some(0), "1 passed, 0 failed"));
        }
    }
}

#[test]
fn a_backup_is_used_only_if_it_is_named_without_its_original() {
    for [input, expected] in [["1.in", "1.out"], ["input.txt", "output.txt"], ["in/1", "out/1"]] {
        for ending in ["~", ".bak", ".BAK", ".orig", ".old", ".backup", ".save"] {
            let [old_input, old_expected] = [input, expected].map(|name| format!("{name}{ending}"));
            let files = [(input, "8"), (expected, "92"), (&old_input, "8"), (&old_expected, "5")];
            let folder = folder("backups", &files);
            let run = check("queens .", &folder);
            assert_eq!((&lines(&run)[1][..], &run.stderr[..]), ("1 passed, 0 failed", ""));

            // A shell's `*` names them all.
            let run = check(&format!("queens {}", files.map(|(name, _)| name).join(" ")), &folder);
            assert_eq!(lines(&run)[1], "1 passed, 0 failed");
            assert_has(&run.stderr, &["it is a backup"]);
            assert_has(&check(&format!("queens {old_input}"), &folder).stdout, &[&old_input]);
        }
    }
}

#[test]
fn a_package_is_checked_without_the_tests_of_its_validator_and_checker() {
    let files = [
        ("data/secret/1.in", "8"),
        ("data/secret/1.ans", "92"),
        ("data/invalid_input/1.in", "0"),
        ("tests/01", "4"),
        ("tests/01.a", "2"),
        ("files/tests/checker-tests/01", "4"),
        ("files/tests/checker-tests/01.a", "7"),
        ("statements/input.tex", "One line"),
        ("statements/output.tex", "One number"),
    ];
    let run = check("queens .", &folder("package", &files));
    assert_eq!((run.code, &lines(&run)[2][..]), (Some(0), "2 passed, 0 failed"));
    assert_has(&run.stderr, &["invalid_input", "a validator or a checker"]);
}

#[test]
fn notes_source_files_and_scratch_files_are_no_cases() {
    for others in [
        &[("input_validators/check.py", "pass"), ("output_validators/check.py", "pass")][..],
        &[("input_validators/run", "#!/bin/sh"), ("answer_validators/run", "#!/bin/sh")],
        &[("input_format.txt", "1. A number"), ("output_format.txt", "One number")],
        &[("in.txt", "")],
    ] {
        let files = [&[("data/1.in", "8"), ("data/1.ans", "92")], others].concat();
        let run = check("queens .", &folder("neighbours", &files));
        assert_eq!(lines(&run), ["ok ./data/1.in", "1 passed, 0 failed"], "{run:?}");
        assert_eq!(run.code, Some(0));
    }
}

#[test]
fn a_case_with_one_damaged_file_fails() {
    for files in [
        &[("in/a.txt", "eight"), ("out/a.txt", "\u{feff}[92]")][..],
        &[("in/a.txt", ""), ("out/a.txt", "-1")],
        &[("in/a.txt", "8"), ("out/a.txt", "ninety-two")],
        &[("a.in", "eight"), ("a.out", "ninety-two")],
        &[("a.in", "eight")],
        &[("in/a.txt", "8\0\n\0"), ("out/a.txt", "92")],
    ] {
        let run = check("queens .", &folder("damaged", files));
        assert_eq!((run.code, &lines(&run)[1][..]), (Some(1), "0 passed, 1 failed"), "{files:?}");
    }
}

#[test]
fn a_wrong_answer_fails_whatever_its_case_is_called_and_its_file_is_named() {
    for (input, expected, other_input, other_expected) in [
        ("in/way_in.txt", "out/way_in.txt", "in/way_out.txt", "out/way_out.txt"),
        ("in/way_in.txt", "ans/way_in.out", "in/way_out.txt", "ans/way_out.out"),
        ("way_in/in.txt", "way_in/out.txt", "way_out/in.txt", "way_out/out.txt"),
        ("in/1.in", "in/1.out", "out/1.in", "out/1.out"),
        ("input/01", "input/01.a", "solutions/01", "solutions/01.a"),
        ("in/readme.txt", "out/readme.txt", "in/a.txt", "out/a.txt"),
    ] {
        // With N = 1, an input that is taken for an answer looks right.
        let files = [(input, "1"), (expected, "7"), (other_input, "1"), (other_expected, "1")];
        let run = check("queens .", &folder("case-names", &files));
        let failure = format!("FAIL ./{input}: \"./{expected}\", value 1: expected \"7\"");
        assert_has(&lines(&run).join("\n"), &[&failure, "1 passed, 1 failed"]);
        assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
    }
}

#[test]
fn one_wrong_answer_is_found_among_mixed_layouts() {
    let layouts = [
        ("@.in", "@.out"),
        ("@.IN", "@.ans"),
        ("@.in.txt", "@.out.txt"),
        ("in/@.txt", "out/@.txt"),
        ("Input/@", "Expected/@.txt"),
        ("in/@.in", "out/@.out"),
        ("inputs/big/@.txt", "outputs/big/@.ans"),
        ("case_@/in.txt", "case_@/out.txt"),
        ("@_input#.txt", "@_output#.txt"),
        ("@.in#", "@.ans#"),
        ("test_in/in#_@.txt", "test_out/out#_@.txt"),
        ("#", "#.a"),
    ];
    let names = ["a", "in", "out", "way_in", "way_out", "inRange", "outRange", "result", "readme"];
    let parents = ["", "in/", "out/", "solutions/", "sign_in/", "sign_out/", "input/result/"];
    let mut random = Random::new(1);
    for _ in 0..150 {
        let mut files = Vec::new();
        let mut number = 0;
        for set in 0..random.within(1..=4) {
            let parent = format!("{}{set}/{}", random.pick(&parents), random.pick(&parents));
            let (input, expected) = random.pick(&layouts);
            for name in names {
                if number == 0 || random.below(2) == 0 {
                    number += 1;
                    let path = |layout: &str| {
                        parent.clone()
                            + &layout.replace('@', name).replace('#', &number.to_string())
                    };
                    let n = random.pick(&[1, 1, 4, 6]);
                    files.push((path(input), n.to_string()));
                    files.push((path(expected), QUEENS[n - 1].to_string()));
                }
            }
        }
        let borrowed: Vec<_> = files.iter().map(|(path, text)| (&path[..], &text[..])).collect();
        let folder = folder("random-layouts", &borrowed);
        let run = check("queens .", &folder);
        assert_has(&run.stdout, &[&format!("\n{number} passed, 0 failed")]);
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{files:?}");

        let (wrong, _) = &files[2 * random.within(1..=number) - 1];
        fs::write(folder.join(wrong), "7").unwrap();
        let run = check("queens .", &folder);
        let summary = format!("\n{} passed, 1 failed", number - 1);
        assert_has(&lines(&run).join("\n"), &[&format!("\"./{wrong}\""), &summary]);
        assert_eq!(run.code, Some(1));
    }
}

#[test]
fn a_missing_path_is_named_once() {
    for arguments in ["judge queens --cases nope -- true", "check queens nope"] {
        let run = crate::common::run(arguments, "");
        assert_eq!((run.code, (run.stdout + &run.stderr).matches("nope").count()), (Some(1), 1));
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_lines_beside_the_bar() {
    let mut check = command("check queens .");
    check.current_dir(folder("progress", &[("1.in", "8"), ("1.out", "92")]));
    assert_has(&crate::terminal::screen(check, ""), &["./1.in\n", "1 passed, 0 failed\n"]);
}
