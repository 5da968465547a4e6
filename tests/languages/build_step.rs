//! AtCoder runs a Python file once while it compiles it.

use std::fs;

use libtest_mimic::Trial;

use crate::common::{command, feed};
use crate::helpers::{assert_not_judged, assert_verdict, judge, saved};
use crate::{PYTHON, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(python_is_built_and_run_as_on_atcoder, &[PYTHON]),
        quick(only_a_file_that_uses_the_step_may_pass_a_tests_time_limit, &[PYTHON]),
        quick(an_ordinary_file_keeps_to_the_memory_limit, &[PYTHON]),
        quick(a_step_that_was_stopped_says_how_to_get_more_time, &[PYTHON]),
        quick(what_the_step_said_is_shown_only_if_it_can_explain_the_crash, &[PYTHON]),
        quick(the_steps_errors_count_under_a_tests_limits_too, &[PYTHON]),
    ]
}

fn python_is_built_and_run_as_on_atcoder() {
    let text = "import sys\nif sys.argv[-1] == 'ONLINE_JUDGE':\n \
        open('built.py', 'w').write('given = %r' % sys.stdin.read())\n \
        sys.exit(3)\nimport built\nprint('given', len(built.given), len(str(10**5000)))";
    let source = saved("build-step/a.py", text);
    assert_verdict(&judge("robot", &source), "WA", &["given 0 5001"]);
    assert_verdict(&judge("queens", &source), "RE", &["built"]);

    let text = "import sys\nif sys.argv[1:]:\n sys.path = []\n import numba\nimport built";
    assert_not_judged(&judge("robot", saved("build-step/a.py", text)), &["has numba"]);
}

/// Whether the step gets past `work`, under these options. The file has `comment` in it.
fn step_finishes(name: &str, options: &str, comment: &str, work: &str) -> bool {
    let text = format!(
        "# {comment}\nimport os, sys, time\nif sys.argv[1:]:\n {work}\n \
         open(os.environ['MARK_PATH'], 'w')"
    );
    let source = saved(&format!("{name}/a.py"), text);
    let mark = source.with_file_name("mark");
    let run =
        feed(command(&format!("judge robot {options}")).arg(&source).env("MARK_PATH", &mark), "");
    assert_eq!(run.code, Some(1), "{run:?}");
    fs::exists(mark).unwrap()
}

fn only_a_file_that_uses_the_step_may_pass_a_tests_time_limit() {
    let finishes = |comment, work| step_finishes("step-time", "--time-limit 0.5", comment, work);
    assert!(!finishes("", "time.sleep(12)"));
    assert!(finishes("ONLINE_JUDGE", "time.sleep(1)") && finishes("numba", "time.sleep(1)"));
}

fn an_ordinary_file_keeps_to_the_memory_limit() {
    let work = "table = [[-1] * 10**5 for _ in range(500)]; time.sleep(1)";
    let options = "--time-limit 60 --memory-limit 128";
    assert!(!step_finishes("step-memory", options, "", work));
    assert!(step_finishes("step-memory", options, "numba", work));
}

fn a_step_that_was_stopped_says_how_to_get_more_time() {
    // Neither file looks for the argument `ONLINE_JUDGE`. Too much output stops the step without
    // any waiting.
    for guard in ["sys.argv[1:]", "not os.getenv('ONLINE_JUDGE') and not sys.stdin.read()"] {
        let text = format!("import os, sys\nwhile {guard}: print('x' * 9999)\nimport my_module");
        let run = judge("robot", saved("step-stopped/a.py", text));
        assert_verdict(&run, "RE", &["was stopped", "sys.argv"]);
    }
}

fn what_the_step_said_is_shown_only_if_it_can_explain_the_crash() {
    let failing = "import sys\nif sys.argv[-1] == 'ONLINE_JUDGE':\n sys.exit('no setuptools')\n";
    for crash in ["import my_module", "open('table.npy')"] {
        let run = judge("robot", saved("step-said/a.py", format!("{failing}{crash}")));
        assert_verdict(&run, "RE", &["build step", "\n    no setuptools\n"]);
    }
    let no_use_of_the_step = "import sys; h, w = sys.stdin.readline().split(); import nope";
    for text in [
        no_use_of_the_step,
        "# argv\ninput(); import nope",
        "# numba\ninput(); 1 / 0",
        "# numba\nimport nope",
    ] {
        let run = judge("robot", saved("step-said/a.py", text));
        assert_verdict(&run, "RE", &["Error"]);
        assert!(!run.stdout.contains("build step"), "{run:?}");
    }
}

fn the_steps_errors_count_under_a_tests_limits_too() {
    let building = |step: &str| {
        let text = format!("import sys\nif len(sys.argv) > 1:\n {step}\nimport built");
        judge("robot", saved("step-errors/a.py", text))
    };
    assert_not_judged(&building("sys.path = []; import numpy"), &["has numpy"]);
    let run = building("sys.exit('cython is required')");
    assert_verdict(&run, "RE", &["build step", "\n    cython is required\n"]);
    let run = building("print('compiling', file=sys.stderr)\n while True: print('x' * 9999)");
    assert_verdict(&run, "RE", &["\n    compiling\n", "was stopped"]);
}
