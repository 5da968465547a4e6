//! What the judge says of a program that runs away, crashes, or prints more than its answer.

use crate::common::{assert_has, assert_lacks, command, feed};
use crate::judge::SOLUTION;

/// The report on a mistake. It must start with the verdict.
#[track_caller]
fn report(arguments: &str, mistake: &str, verdict: &str) -> String {
    let problem = arguments.split(' ').next().unwrap();
    let limit = if arguments.contains("--time-limit") { "" } else { "--time-limit 60" };
    let mut judge = command(&format!("judge {arguments} {limit} --"));
    let run = feed(judge.arg(&*SOLUTION).args([problem, mistake]), "");
    assert!(run.code == Some(1) && run.stdout.starts_with(verdict), "{run:?}");
    run.stdout
}

#[test]
fn a_search_that_fills_the_memory_on_a_sample_is_shrunk_and_asked_about() {
    let report = report("knight --memory-limit 32", "marked-late", "MLE on test 1 ");
    assert_has(&report, &["Can a square enter the queue twice?", "shrunk:\n    1\n"]);
    // It passed on the smallest boards, so its arrays are not in question.
    assert_lacks(&report, &["may need more", "every input", "\n    100\n"]);
}

#[test]
fn a_program_that_never_ends_comes_back_as_the_least_n() {
    for (arguments, mistake, verdict, question) in [
        ("queens --memory-limit 32", "leak", "MLE", "Is an array far too large?"),
        ("queens --time-limit 0.1", "spin", "TLE", "Does every loop end?"),
    ] {
        let report = report(arguments, mistake, verdict);
        assert_has(&report, &["Input, shrunk:\n    1\n", "Does the recursion", question]);
    }
}

#[test]
fn a_failure_on_a_large_test_is_not_shrunk_and_raises_no_question() {
    let report = report("queens --memory-limit 32", "leak-from-9", "MLE on test 9 ");
    assert_has(&report, &["may need more", "Input:\n    9\n"]);
    assert_lacks(&report, &["?"]);
}

#[cfg(unix)]
#[test]
fn while_shrinking_time_and_memory_count_as_the_same_failure() {
    let script = "read n; [ $n = 8 ] && echo 8 | $0 queens leak; exec sleep 1000";
    let mut judge = command("judge queens --memory-limit 16 --time-limit 2 -- sh -c");
    let run = feed(judge.arg(script).arg(&*SOLUTION), "");
    assert_has(&run.stdout, &["MLE on test 1 ", "still running", "Input, shrunk:\n    1\n"]);
}

#[test]
fn a_silent_crash_gets_an_input_if_the_program_can_print_at_all() {
    let report = report("queens", "silent-from-3", "RE on test 1 ");
    assert_has(&report, &["Input, shrunk:\n    3\n"]);
    assert_lacks(&report, &["printed nothing"]);
}

#[test]
fn a_slow_program_is_told_how_much_debug_output_it_wrote() {
    let report = report("queens --time-limit 1", "endless-debug-output", "TLE");
    assert_has(
        &report,
        &["It wrote ", "B to standard error", "every loop end?", "Input:\n    8\n"],
    );
    assert_lacks(&report, &["recursion"]);
}

#[test]
fn the_lines_that_are_left_out_are_counted_in_full() {
    let report = report("queens", "wrong-after-debug-output", "WA");
    assert_has(&report, &["    step 4\n    (99990 more)\n    step 99995\n"]);
}

#[test]
fn a_right_answer_after_a_prompt_gets_no_advice_on_the_search() {
    let report = report("queens", "prompt", "WA");
    assert_has(&report, &["right answer is in the output", "a prompt", "Enter N: 1\n"]);
    assert_lacks(&report, &["your arrays", "The right answer:"]);
}

#[cfg(unix)]
#[test]
fn a_right_value_in_debug_output_does_not_excuse_a_wrong_answer() {
    for (output, is_there) in
        [("tried 92 boards\n7", false), ("0.92", false), ("92.0", true), ("92\ntook 3 ms", true)]
    {
        let run = feed(command("judge queens --time-limit 60 -- echo").arg(output), "");
        assert_eq!(run.stdout.contains("right answer is in the output"), is_there, "{run:?}");
        assert_eq!(run.stdout.contains("your arrays"), !is_there, "{run:?}");
    }
}

#[test]
fn only_the_title_of_the_table_asks_about_the_input_as_it_was_read() {
    let wrong = report("knight", "move-typo", "WA");
    let (before, after) = wrong.split_once("the input as your program read it").unwrap();
    let title_and_command: String = after.lines().take(2).collect();
    assert_has(&title_and_command, &["your arrays", "--format table"]);
    assert_lacks(before, &["read"]);
    for (problem, mistake, verdict) in [
        ("knight", "queue-kept", "WA"),
        ("queens", "prompt", "WA"),
        ("queens", "silent-from-3", "RE"),
    ] {
        assert_lacks(&report(problem, mistake, verdict), &["program read", "--format table"]);
    }
}

#[cfg(unix)]
#[test]
fn an_input_that_is_too_large_to_print_gets_no_advice_to_compare() {
    let script = "input=$(cat); [ ${#input} -gt 2500 ] && echo 7777 || echo $input | $0 robot";
    let mut judge = command("judge robot --time-limit 60 -- sh -c");
    let run = feed(judge.args([script, crate::common::BINARY]), "");
    assert_has(&run.stdout, &["WA on test ", "Too large to print"]);
    assert_lacks(&run.stdout, &["ompare"]);
}

#[test]
fn a_right_answer_with_another_exit_code_is_told_so() {
    let report = report("queens", "exit-1", "RE");
    assert_has(&report, &["answer is right", "exit code must be 0"]);
    assert_lacks(&report, &["The right answer:"]);
}

#[test]
fn cases_that_are_right_alone_lead_to_what_is_kept() {
    let kept = report("knight", "queue-kept", "WA");
    assert_has(
        &kept,
        &["right for each case below, if it comes alone", "kept from an earlier case"],
    );
    assert_lacks(&kept, &["your arrays", "all T cases", "order"]);
    assert_lacks(&report("knight", "move-typo", "WA"), &["alone", "earlier case"]);
}

/// The report on a program whose right answers pass through this filter of a shell.
#[cfg(unix)]
fn filtered_knight(filter: &str) -> String {
    let mut judge = command("judge knight --time-limit 60 -- sh -c");
    let run = feed(judge.args([&format!("$0 knight | {filter}"), crate::common::BINARY]), "");
    assert!(run.code == Some(1) && run.stdout.starts_with("WA"), "{run:?}");
    run.stdout
}

#[cfg(unix)]
#[test]
fn right_values_in_another_order_are_asked_only_about_the_order() {
    // The second filter sorts the cases' numbers as text, and needs 11 cases to fail.
    for filter in ["sort", "awk '{ print NR - 1, $0 }' | LC_ALL=C sort | cut -d ' ' -f 2"] {
        let report = filtered_knight(filter);
        let first_question = report.lines().find(|line| line.contains('?'));
        assert_has(first_question.unwrap_or_default(), &["in the order of the cases?"]);
        assert_has(&report, &["the right values, but in another order"]);
        assert_lacks(&report, &["earlier case", "your arrays"]);
    }
    // A value that is missing or repeated is not a matter of order.
    for filter in ["uniq", "awk 'NR == 1 { first = $0 } { print first }'"] {
        assert_lacks(&filtered_knight(filter), &["order"]);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_answers_only_one_case_is_asked_about_the_others() {
    assert_has(&filtered_knight("head -1"), &["if it comes alone", "Does it answer all T cases"]);
}

#[cfg(unix)]
#[test]
fn a_label_is_not_taken_for_the_answer() {
    for (script, is_there) in [
        ("echo Case 1: 7", false),
        ("echo Case 1; echo Answer: impossible", false),
        ("echo Case 1: $($0 robot); echo took 3 ms", true),
    ] {
        let mut judge = command("judge robot --time-limit 60 -- sh -c");
        let run = feed(judge.args([script, crate::common::BINARY]), "");
        assert_eq!(run.stdout.contains("right answer is in the output"), is_there, "{run:?}");
        assert_eq!(run.stdout.contains("The right answer:"), !is_there, "{run:?}");
    }
}

#[test]
fn a_runaway_of_an_unknown_kind_is_asked_about_recursion_too() {
    let report = report("knight --memory-limit 32", "no-seen", "MLE");
    assert_has(&report, &["queue twice?", "does every recursion end?"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_said_of_every_input_if_a_later_test_passed() {
    for (mistake, claim) in
        [("exit", "printed nothing"), ("echo 1 | $0 queens leak", "every input")]
    {
        let script = format!("read n; [ $n = 9 ] && echo 352 || {mistake}");
        for (flag, is_claimed) in [("", true), ("--keep-going", false)] {
            let mut judge =
                command(&format!("judge queens --time-limit 60 --memory-limit 32 {flag} -- sh -c"));
            let run = feed(judge.arg(&script).arg(&*SOLUTION), "");
            assert_eq!(run.stdout.contains(claim), is_claimed, "{run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_route_that_is_too_large_to_draw_is_cut_only_in_a_report() {
    use crate::common::{BINARY, answer, scratch};

    let case = scratch("long-route").join("a.in");
    let maze = format!("1 199\n1 1\n1 199\n{}.\n", ".#".repeat(99));
    for (problem, input, steps) in [("knight", "1\n100\n0 0\n99 99\n", 67), ("robot", &maze, 99)] {
        std::fs::write(&case, input).unwrap();
        // This is wrong only on the whole input, so shrinking cannot make the route shorter.
        let script =
            r#"text=$(cat); [ "$text" = "$(cat "$2")" ] && echo 7 || echo "$text" | "$0" $1"#;
        let mut judge = command(&format!("judge {problem} --time-limit 60 --only-cases --cases"));
        judge.arg(&case).args(["--", "sh", "-c", script, BINARY, problem]).arg(&case);
        let report = feed(&mut judge, "").stdout;
        let (_, rest) = report.split_once("The right answer:\n").unwrap();
        let shown: Vec<_> = rest.lines().map_while(|line| line.strip_prefix("    ")).collect();

        let board = answer(&format!("{problem} --format board"), input);
        let whole: Vec<_> = board.lines().collect();
        assert_eq!(whole.len(), 2 + steps);
        let gap = format!("({} more)", whole.len() - 10);
        assert_eq!(shown, [&whole[..5], &[&gap], &whole[whole.len() - 5..]].concat());
    }
}
