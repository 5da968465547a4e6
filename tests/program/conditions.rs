//! The conditions that `judge` runs a program under, and programs that are unruly.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::common::{BINARY, Run, answer, assert_has, command, feed, scratch, write_script};

/// Judges a script, in which `$BOARDSOLVE_EXE` is a right solution. The default time limit is one that
/// a slow machine does not reach by accident.
pub fn shell(options: &str, script: &str) -> Command {
    let limit = if options.contains("--time-limit") { "" } else { "--time-limit 60" };
    let mut judge = command(&format!("judge {options} {limit} -- sh -c"));
    judge.arg(script).env("BOARDSOLVE_EXE", BINARY);
    judge
}

#[track_caller]
pub fn assert_report(judge: &mut Command, parts: &[&str]) -> String {
    let report = report(judge);
    assert!(report.starts_with(parts[0]), "{judge:?}: {report}");
    assert_has(&report, parts);
    report
}

/// The report, or the message if there is no verdict. This asserts only what holds on any machine.
#[track_caller]
fn report(judge: &mut Command) -> String {
    let run = feed(judge, "");
    if run.code == Some(2) {
        return run.stderr;
    }
    assert_eq!(run.code, Some(i32::from(!run.stdout.starts_with("AC"))), "{run:?}");
    assert!(run.stdout.len() < 3000 && !run.stdout.contains(['\x1b', '\x07']), "{run:?}");
    run.stdout
}

/// For a test that needs a run to get somewhere within a short limit. It is tried again with a
/// longer limit only if the machine was seen to be slow, so that a race in the judge cannot hide.
/// `report_for` must not assert a verdict itself, because its panic would prevent that retry.
#[track_caller]
fn assert_within_a_limit(parts: &[&str], report_for: impl Fn(f64) -> String + Sync) {
    let mut report = String::new();
    for limit in [0.5, 2.0, 8.0, 32.0] {
        let slowest_probe;
        (report, slowest_probe) = beside_probes(|| report_for(limit));
        let was_slow = slowest_probe.as_secs_f64() > limit / 3.0;
        if !was_slow || parts.iter().all(|part| report.contains(part)) {
            break;
        }
    }
    assert_has(&report, parts);
}

/// Does `work` while a right solution runs again and again, without the judge. Returns the longest
/// time that one of those runs took.
fn beside_probes(work: impl FnOnce() -> String + Send) -> (String, Duration) {
    thread::scope(|scope| {
        let work = scope.spawn(work);
        let mut slowest = Duration::ZERO;
        while !work.is_finished() {
            let start = Instant::now();
            answer("queens", "14");
            sleep(Duration::from_millis(20));
            slowest = slowest.max(start.elapsed());
        }
        (work.join().unwrap(), slowest)
    })
}

#[test]
fn each_unruly_program_gets_a_short_and_escaped_report() {
    for (options, script, parts) in [
        ("queens --time-limit 0.1", "sleep 1000", &["TLE", "still running"][..]),
        ("queens", "yes", &["WA", "over 1 MiB"]),
        ("queens", r"printf '\377\033[2J'; printf '\033]0;x\007' >&2", &["WA", r"\u{1b}[2J"]),
        ("queens", "kill -SEGV $$", &["RE", "SIGSEGV"]),
        ("queens", "$BOARDSOLVE_EXE queens; exit 3", &["RE", "status: 3"]),
        ("queens", "$BOARDSOLVE_EXE queens; echo 0", &["WA"]),
        ("queens", "printf '%s \t\r\n\n' $($BOARDSOLVE_EXE queens)", &["AC"]),
        ("queens", "printf ' %s' $($BOARDSOLVE_EXE queens)", &["WA", "with nothing before it"]),
        ("knight", "echo $($BOARDSOLVE_EXE knight)", &["WA", "right values", "needs its own line"]),
        ("robot --time-limit 60", "printf '\r\n  %s\t' $($BOARDSOLVE_EXE robot)", &["AC"]),
        ("queens", "read n; [ $n = 3 ] || echo $n | $BOARDSOLVE_EXE queens", &["WA", "(nothing)"]),
    ] {
        assert_report(&mut shell(options, script), parts);
    }
    assert_within_a_limit(&["TLE on test 1 ", "Standard error"], |limit| {
        report(&mut shell(&format!("queens --time-limit {}", limit / 2.0), "yes >&2"))
    });
}

#[test]
fn the_input_is_a_regular_file() {
    assert_report(&mut shell("queens", "test -f /dev/stdin && $BOARDSOLVE_EXE queens"), &["AC"]);
}

#[test]
fn no_run_warns_of_a_small_stack() {
    for (program, verdict) in [("$0 queens", "AC"), ("echo 0", "WA"), ("false", "RE")] {
        let script = format!("ulimit -s 8192 && $0 judge queens -- {program}");
        let output = Command::new("sh").args(["-c", &script, BINARY]).output().unwrap();
        assert!(output.stdout.starts_with(verdict.as_bytes()), "{output:?}");
        assert!(output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_known_interpreter_gets_its_languages_allowance() {
    let folder = scratch("interpreters");
    let not_judged = "judged only under --memory-limit";
    for (name, options, time, memory) in [
        ("python3.12", "knight", "limit 5 s", "limit 544 MB"),
        ("pypy3", "queens", "limit 32 s", "limit 384 MB"),
        ("java", "knight", "limit 3 s", not_judged),
        ("java", "queens", "limit 21 s", not_judged),
        ("a.out", "queens", "limit 10 s", "limit 128 MB"),
        ("node", "knight", "limit 5 s", not_judged),
        ("java", "knight --memory-limit 99 --time-limit 7", "limit 7 s", "limit 99 MB"),
        ("python3", "robot", "limit 2 s", "limit 1024 MB"),
        ("pythonic", "knight", "limit 1 s", "limit 256 MB"),
    ] {
        write_script(&folder.join(name), "#!/bin/sh\n");
        let mut judge = command(&format!("judge {options} --"));
        assert_has(&feed(judge.arg(folder.join(name)), "").stdout, &[time, memory]);
    }
}

#[test]
fn a_late_program_is_told_whether_it_was_right() {
    for (answer, outcome) in [(92, "its answer was right"), (0, "was wrong too")] {
        let parts = ["TLE on test 1 ", outcome, "boardsolve's own backtracking"];
        assert_within_a_limit(&parts, |limit| {
            // Sleep is only sampled, so it must end far from both the limit and the timeout.
            let script = format!("sleep {}; echo {answer}", 2.0 * limit);
            report(&mut shell(&format!("queens --time-limit {limit}"), &script))
        });
    }
}

#[test]
fn a_program_that_passes_smaller_inputs_is_also_asked_whether_it_is_only_slow() {
    assert_within_a_limit(&["TLE on test 1 ", "shrunk:\n    2\n", "is one step slow"], |limit| {
        let script = "read n; [ $n = 1 ] && echo 1 || exec sleep 1000";
        report(&mut shell(&format!("queens --time-limit {}", limit / 2.0), script))
    });
}

#[test]
fn a_pause_of_the_judge_does_not_count() {
    for signal in ["TSTP", "STOP"] {
        assert_within_a_limit(&["AC on all 14 tests, slowest run "], |limit| {
            let mark = scratch("paused").join("mark");
            let script = format!(
                "test -e $MARK || {{ touch $MARK; kill -{signal} $PPID; }}; $BOARDSOLVE_EXE queens"
            );
            let mut judge = shell(&format!("queens --time-limit {limit}"), &script);
            #[allow(clippy::zombie_processes, reason = "`waitpid` collects a judge that has ended")]
            let judge = judge.env("MARK", mark).spawn().unwrap();
            let pid = Pid::from_child(&judge);
            let (_, status) = waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap();
            if !status.stopped() {
                return "The judge did not pause.".to_owned();
            }
            sleep(Duration::from_secs_f64(2.0 * limit));
            kill_process(pid, Signal::CONT).unwrap();
            let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
            // The slowest run that is shown must agree with the verdict.
            if let Some(("AC on all 14 tests", rest)) = report.split_once(", slowest run ") {
                let slowest: f64 = rest.split(' ').next().unwrap().parse().unwrap();
                assert!(slowest <= limit, "{report}");
            }
            report
        });
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let mut judge = Command::new("nohup");
    judge.args([BINARY, "judge", "queens", "--", "sh", "-c", "kill -HUP $PPID; $0 queens", BINARY]);
    let output = judge.output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"AC"), "{output:?}");
}

#[test]
fn a_silent_start_shows_standard_error_and_the_usual_causes() {
    let parts = ["RE on test 1", "no such class", "freopen", "CRLF"];
    let report = assert_report(&mut shell("robot", "echo no such class >&2; exit 1"), &parts);
    assert!(!report.contains("prints") && !report.contains("S start"), "{report}");

    let script = scratch("crlf").join("solve.sh");
    write_script(&script, "#!/bin/sh\r\necho 92\r\n");
    assert_has(&feed(command("judge queens --").arg(script), "").stderr, &["CRLF"]);
}

const LEAVE_CHILDREN: &str = "sleep 1000 & a=$!; setsid sleep 1000 & echo $$ $a $! >> $PIDS";

fn assert_all_gone(pids: &Path) {
    let pids = fs::read_to_string(pids).unwrap();
    assert!(pids.split_whitespace().count() >= 3);
    for pid in pids.split_whitespace() {
        assert!(!Path::new("/proc").join(pid).exists(), "{pid} is left");
    }
}

#[test]
fn no_child_is_left_behind() {
    let pids = scratch("children").join("pids");
    let run = feed(
        shell("queens", &format!("{LEAVE_CHILDREN}; $BOARDSOLVE_EXE queens")).env("PIDS", &pids),
        "",
    );
    assert_eq!(run.code, Some(0), "{run:?}");
    assert_all_gone(&pids);
}

#[test]
fn no_child_is_left_behind_after_ctrl_c() {
    let pids = scratch("interrupted").join("pids");
    let script = format!("trap '' INT; {LEAVE_CHILDREN}; wait");
    let mut judge = shell("queens --time-limit 1000", &script).env("PIDS", &pids).spawn().unwrap();
    while !fs::read_to_string(&pids).is_ok_and(|pids| pids.ends_with('\n')) {
        assert!(judge.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert_all_gone(&pids);
}

#[test]
fn an_interrupted_compiler_leaves_no_temporary_file() {
    let folder = scratch("interrupted-compiler");
    let temporary = folder.join("temporary");
    fs::create_dir(&temporary).unwrap();
    write_script(
        &folder.join("cc"),
        "#!/bin/sh\ntouch $TMPDIR/cc1.s; kill -INT $PPID; sleep 1000\n",
    );
    let mut judge = command("judge queens tests/fixtures/submissions/queens.c");
    let status = judge.env("CC", folder.join("cc")).env("TMPDIR", &temporary).status().unwrap();
    assert_eq!((status.signal(), fs::read_dir(temporary).unwrap().count()), (Some(2), 0));
}

/// Judges a Python file. Each interpreter is a script that passes the syntax check, and then runs
/// the given command. PyPy refuses a file with the word `newer` in it.
fn with_interpreters(
    name: &str,
    options: &str,
    first_line: &str,
    cpython: &str,
    pypy: Option<&str>,
) -> Run {
    let folder = scratch(name);
    let refusing = "read -r word < $3; test \"$word\" != newer";
    for (name, check, script) in [("python3", "", Some(cpython)), ("pypy3", refusing, pypy)] {
        if let Some(script) = script {
            write_script(
                &folder.join(name),
                &format!("#!/bin/sh\ncase $1 in -V) ;; -m) {check};; *) {script};; esac"),
            );
        }
    }
    fs::write(folder.join("a.py"), first_line).unwrap();
    let mut judge = command(&format!("judge queens {options} a.py"));
    feed(judge.current_dir(&folder).env("PATH", &folder).env("BOARDSOLVE_EXE", BINARY), "")
}

#[test]
fn a_slow_interpreter_is_stopped_at_the_limit_only_if_another_is_left() {
    // This would end after twice the limit, and leave a mark.
    let mark = scratch("late-mark").join("mark");
    for (pypy, parts) in [(Some("echo 0"), ["WA", "gave TLE"]), (None, ["TLE", "answer was right"])]
    {
        assert_within_a_limit(&[parts[0], parts[1], "as it should"], |limit| {
            let _ = fs::remove_file(&mark);
            let late = format!("/bin/sleep {}; echo 92; echo > {}", 2.0 * limit, mark.display());
            let run = with_interpreters("late", &format!("--time-limit {limit}"), "", &late, pypy);
            run.stdout + if mark.exists() == pypy.is_none() { "as it should" } else { "" }
        });
    }
}

#[test]
fn a_failure_is_not_shrunk_if_the_other_interpreter_passes() {
    let log = scratch("not-shrunk-log").join("log");
    let filling = format!("read n; echo $n >> {}; x=x; while :; do x=$x$x; done", log.display());
    let options = "--time-limit 60 --memory-limit 64";
    let run = with_interpreters(
        "first-fails",
        options,
        "",
        &filling,
        Some("exec $BOARDSOLVE_EXE queens"),
    );
    assert_has(&run.stdout, &["AC on all", "CPython was tried too, and gave MLE"]);
    assert_eq!(fs::read_to_string(log).unwrap(), "8\n");
}

#[test]
fn pypy_is_advised_only_if_it_could_not_be_tried() {
    let (options, slow) = ("--time-limit 0.1", "exec /bin/sleep 1000");
    for (text, pypy, is_advised) in [
        ("", None, true),
        ("", Some(slow), false),
        ("newer", Some(slow), false),
        ("#!pypy3", Some(slow), false),
    ] {
        let run = with_interpreters("pypy-advice", options, text, slow, pypy);
        assert!(run.stdout.starts_with("TLE"), "{run:?}");
        assert_eq!(run.stdout.contains("usually needs"), is_advised, "{text}: {run:?}");
    }

    let python = scratch("pypy-advice").join("python3");
    write_script(&python, &format!("#!/bin/sh\n{slow}"));
    let mut judge = command(&format!("judge queens {options} --"));
    assert_report(judge.arg(python), &["TLE", "usually needs"]);
}

#[test]
#[ignore = "waits for several timeouts"]
fn a_python_file_need_only_pass_under_one_interpreter() {
    let (right, slow) = ("exec $BOARDSOLVE_EXE queens", "exec /bin/sleep 1000");
    let no_numpy = "echo \"No module named 'numpy'\" >&2; exit 1";
    let asks = "#!/usr/bin/env pypy3\n";
    for (first_line, cpython, pypy, code, parts) in [
        ("", right, Some("echo 0"), 0, &["AC", "was CPython"][..]),
        ("", "echo 0", Some(right), 1, &["WA", "was CPython"]),
        ("", slow, Some(right), 0, &["AC", "was PyPy", "CPython was tried too, and gave TLE"]),
        ("", slow, None, 1, &["TLE", "usually needs", "install PyPy"]),
        ("", no_numpy, None, 1, &["RE"]),
        (asks, "echo 0", Some(right), 0, &["AC", "was PyPy"]),
        (asks, right, None, 0, &["AC", "was CPython"]),
        (asks, slow, None, 2, &["install PyPy"]),
    ] {
        let code = format!("exit code {code}");
        assert_within_a_limit(&[parts, &[&code]].concat(), |limit| {
            let run = with_interpreters(
                "python",
                &format!("--time-limit {limit}"),
                first_line,
                cpython,
                pypy,
            );
            format!("{}{}exit code {}", run.stdout, run.stderr, run.code.unwrap())
        });
    }
}

#[test]
fn a_crash_without_the_pypy_that_the_file_asks_for_has_no_verdict() {
    let judge = |first_line, cpython| {
        with_interpreters("no-pypy", "--time-limit 60", first_line, cpython, None)
    };
    let (asks, crash) = ("#!/usr/bin/env pypy3\n", "echo RecursionError >&2; exit 1");
    let run = judge(asks, crash);
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
    assert_has(&run.stderr, &["install PyPy", "CPython gave RE on test 1 ", "RecursionError"]);
    for (first_line, cpython, verdict) in [
        (asks, "exec $BOARDSOLVE_EXE queens", "AC"),
        (asks, "echo 0", "WA"),
        ("", crash, "RE"),
        ("#!/usr/bin/env python3\r# not for pypy\r", crash, "RE"),
    ] {
        let run = judge(first_line, cpython);
        assert!(run.stdout.starts_with(verdict), "{run:?}");
    }
}

#[test]
fn with_keep_going_only_the_first_slow_run_may_pass_the_limit() {
    let folder = scratch("later-tests");
    fs::write(folder.join("a.in"), "8").unwrap();
    fs::write(folder.join("b.in"), "4").unwrap();
    assert_within_a_limit(&["TLE, 0 of 2 tests passed", "ended: 8\n"], |limit| {
        fs::write(folder.join("ended"), "none\n").unwrap();
        let options = format!("queens --time-limit {limit} --keep-going --only-cases --cases .");
        let mut judge = shell(&options, &format!("sleep {}; cat > ended", 2.0 * limit));
        let report = feed(judge.current_dir(&folder), "").stdout;
        format!("{report}ended: {}", fs::read_to_string(folder.join("ended")).unwrap())
    });
}

#[test]
fn the_better_score_of_two_interpreters_counts() {
    // Running out of memory stands in for being slow here, and takes no waiting.
    let script = |wrong: &str, too_large: &str| {
        format!(
            "read n; case $n in {wrong}) echo 7;; {too_large}) x=x; while :; do x=$x$x; done;; \
             *) echo $n | $BOARDSOLVE_EXE queens;; esac"
        )
    };
    for (cpython, pypy, parts) in [
        (script("0", "14"), script("5|6", "0"), ["MLE, 13 of 14", "was CPython"]),
        (script("5", "13|14"), script("5", "0"), ["WA, 13 of 14", "was PyPy"]),
        // Without the flag, this file gets WA under CPython, and PyPy is not tried.
        (script("5", "14"), script("0", "0"), ["WA, 12 of 14", "was CPython"]),
    ] {
        let options = "--keep-going --time-limit 60 --memory-limit 64";
        let run = with_interpreters("scores", options, "", &cpython, Some(&pypy));
        assert_has(&run.stdout, &parts);
        assert_eq!(run.code, Some(1));
    }
}

#[test]
fn a_slow_program_is_compared_with_a_search_that_is_no_solution_file() {
    for (problem, search) in [("knight", "BFS"), ("robot", "0-1 BFS"), ("queens", "backtracking")] {
        let mut judge = shell(&format!("{problem} --time-limit 0.1"), "sleep 1000");
        let report = assert_report(&mut judge, &["TLE", &format!("boardsolve's own {search} ")]);
        assert!(!report.contains("textbook"), "{report}");
    }
}
