//! Arguments, files, pipes and exit codes.

use std::io::{Read, Write};

use crate::common::{answer, assert_has, command, feed, refusal, run, scratch};
use boardsolve::internal::queens::VectorLevel;

#[test]
fn aliases_name_the_same_problems() {
    assert_eq!(answer("7562", "1 8 0 0 7 0"), "5\n");
    assert_eq!(answer("abc176_d -", "1 3 1 1 1 3 .#."), "1\n");
    assert_eq!(answer("9663", "8"), "92\n");
    assert_eq!(answer("n-queen --threads 3 --vector scalar", "8"), "92\n");
}

#[test]
fn input_can_come_from_a_file() {
    let path = scratch("input-file").join("eight.in");
    std::fs::write(&path, "8\n").unwrap();
    assert_eq!(feed(command("queens").arg(path), "4").stdout, "92\n");
    assert_has(&refusal("queens no-such-file", "8"), &["cannot read \"no-such-file\""]);
    assert_has(&refusal("queens 8", ""), &["cannot read \"8\"", "standard input"]);
    assert_has(&refusal("queens tests", "8"), &["cannot read \"tests\"", "boardsolve check"]);
}

#[test]
fn a_second_input_gets_a_hint_to_use_check() {
    assert_has(&run("queens a.in b.in", "").stderr, &["error:", "boardsolve check"]);
    assert_has(&refusal("queens", "8\n9\n"), &["boardsolve check"]);
    assert_has(&run("robot", "1 1 1 1 1 1 .\n1 1").stderr, &["warning:", "boardsolve check"]);
    assert!(!run("queens", "8\nnote\n").stderr.contains("check"));
}

#[test]
fn version_names_the_vector_level() {
    assert_has(
        &answer("--version", ""),
        &[env!("CARGO_PKG_VERSION"), &VectorLevel::best().to_string()],
    );
}

#[test]
fn the_example_in_each_help_is_right() {
    for problem in ["knight", "robot", "queens"] {
        let help = answer(&format!("{problem} --help"), "");
        assert_has(&help, &["Input:", "Output:"]);
        let (_, example) = help.split_once("Example:\n  $ ").unwrap();
        let (source, rest) = example.split_once(&format!(" | boardsolve {problem}\n")).unwrap();
        let input = source.split_once(' ').unwrap().1.trim_matches('\'');
        assert_eq!(answer(problem, input).trim(), rest.trim());
        // The `echo` of cmd keeps the quotes, and the space before the pipe.
        assert_eq!(answer(problem, format!("'{input}' \r\n")).trim(), rest.trim());
    }
}

#[test]
fn usage_errors_exit_with_2_and_name_their_cause() {
    let conflict = "cannot be used with";
    for (arguments, cause) in [
        ("", "Usage:"),
        ("rook", "unrecognized subcommand 'rook'"),
        ("knight --method scan", "invalid value 'scan'"),
        ("knight a b", "\"b\" is a second input"),
        ("queens --threads 0", "invalid value '0' for '--threads"),
        ("queens --vector mmx", "this processor can run"),
        ("queens --list --format json", "take no --format"),
        ("queens --list --distinct", conflict),
        ("queens --list --shard 1/4", conflict),
        ("queens --shard 1/4 --format svg", "take no --format"),
        ("queens --distinct --format board", "a drawing shows none"),
        ("robot --format png", "invalid value 'png'"),
        ("gen robot --shape round", "invalid value 'round'"),
        ("gen queens --size 31", "invalid value '31'"),
        ("gen robot --tests x --size 5", conflict),
        ("gen queens --tests x --shape random", conflict),
        ("gen knight --tests x --cases 5", conflict),
        ("check robot", "required arguments were not provided"),
        ("check robot tests --method scan", "only queens has --method scan"),
        ("judge robot", "required arguments were not provided"),
        ("judge robot a.py -- x", conflict),
        ("judge robot --memory-limit 0 -- x", "invalid value '0' for '--memory-limit"),
        ("judge robot --time-limit 0 -- x", "a number of seconds above 0"),
        ("judge robot --time-limit nan -- x", "a number of seconds above 0"),
        ("queens --resume x --shard 1/4", conflict),
        ("queens --resume x --format board", "a drawing shows none"),
        ("queens --estimate --method textbook", "the fast method only"),
        ("queens --estimate --resume x", conflict),
        ("queens --shard 0/4", "expected I/K"),
        ("queens --shard 5/4", "expected I/K"),
        ("queens --shard 4", "expected I/K"),
        ("queens --shard 1/4 --distinct", conflict),
        ("queens --shard 1/4 --method scan", "the fast method only"),
    ] {
        let run = run(arguments, "8");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{arguments}");
        assert_has(&run.stderr, &[cause]);
    }
}

#[test]
fn the_answer_does_not_wait_for_the_pipe_to_close() {
    let mut child = command("robot").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"1 3\n1 1\n1 3\n.#.\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1\n");
}

#[test]
fn text_in_a_pipe_that_stays_open_counts_without_its_line_break() {
    for (input, code, message) in [("1\n8", 1, "error:"), ("8\nnote", 0, "warning:")] {
        let mut child = command("queens").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(output.stderr.starts_with(message.as_bytes()), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("knight").spawn().unwrap();
    let input = format!("200000\n{}", "8 0 0 7 0\n".repeat(200_000));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for arguments in ["queens", "--help"] {
        let run = feed(command(arguments).stdout(std::fs::File::create("/dev/full").unwrap()), "8");
        assert_eq!(run.code, Some(1));
        assert_has(&run.stderr, &["cannot write the output"]);
    }
}

#[test]
fn a_path_in_a_message_reads_as_it_was_typed() {
    let typed = "out\\y\\か\u{3099}\u{3000}'1'.in";
    for arguments in
        ["queens", "merge", "check queens", "judge queens", "judge queens --", "queens a"]
    {
        let run = feed(command(arguments).arg(typed), "");
        // A line of `check` starts with its path, which needs no quotes there.
        let quote = if arguments == "check queens" { "" } else { "\"" };
        assert_has(&(run.stdout + &run.stderr), &[&format!("{quote}{typed}{quote}")]);
    }
    let run = feed(command("queens").arg("a\x1b[2J\t\u{202e}"), "");
    assert_has(&run.stderr, &["\"a\\u{1b}[2J\\t\\u{202e}\""]);
}

/// Elsewhere this is the shell's job.
#[cfg(windows)]
#[test]
fn wildcards_are_expanded() {
    let folder = scratch("wildcards");
    for index in 1..=2 {
        let line = answer(&format!("queens --shard {index}/2"), "8");
        std::fs::write(folder.join(format!("{index}.json")), line).unwrap();
    }
    assert_eq!(feed(command("merge *.json").current_dir(folder), "").stdout, "92\n");
}
