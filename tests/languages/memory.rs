//! Which memory counts against a program.

use std::path::PathBuf;
use std::process::Stdio;

use libtest_mimic::Trial;

use crate::common::{BINARY, feed};
use crate::helpers::{assert_not_judged, assert_verdict, judge, peak_megabytes, saved};
use crate::{CONTAINER, in_a_container, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(shared_pages_count_once_and_a_childs_own_count_too, &["gcc"]),
        quick(children_that_end_during_a_sample_add_nothing, &["gcc"]),
        quick(a_run_that_is_stopped_for_the_machines_sake_has_no_verdict, &["gcc", CONTAINER]),
    ]
}

/// This fills 70 MB, does something more, and is then right only for N = 8.
fn holding_70_mb(folder: &str, more: &str) -> PathBuf {
    let text = format!(
        "#include <stdio.h>\n#include <string.h>\n#include <sys/wait.h>\n#include <unistd.h>\nchar table[70 << 20];
        int main() {{ int n; scanf(\"%d\", &n); if (n != 8) return 0;
        memset(table, 92, sizeof table); {more}
        usleep(200000); printf(\"%d\", ((volatile char *)table)[7]); }}"
    );
    saved(&format!("{folder}/a.c"), text)
}

fn shared_pages_count_once_and_a_childs_own_count_too() {
    for (more, verdict) in [
        ("for (int i = 0; i < 5; i++) if (!fork()) return pause();", "WA on test 2 "),
        // `system` starts its child like this, though only for a moment.
        ("if (!vfork()) { usleep(200000); _exit(0); }", "WA on test 2 "),
        ("if (!fork()) { memset(table, 1, sizeof table); pause(); } sleep(9);", "MLE on test 1 "),
        // Short children must not hide what the others hold.
        (
            "if (!fork()) { memset(table, 1, sizeof table); pause(); }
            for (int i = 0; i < 999; i++) if (fork()) wait(NULL); else _exit(0);",
            "MLE on test 1 ",
        ),
    ] {
        assert_verdict(&judge("queens", holding_70_mb("shared-pages", more)), verdict, &[]);
    }
}

fn children_that_end_during_a_sample_add_nothing() {
    for ending in ["_exit(0)", "execl(\"/bin/true\", \"true\", NULL)"] {
        let more = format!(
            "for (int round = 0; round < 60; round++) {{
                for (int i = 0; i < 4; i++) if (!fork()) {{ usleep(1000 * i); {ending}; }}
                while (wait(NULL) > 0);
            }}"
        );
        let run = judge("queens", holding_70_mb("short-children", &more));
        assert_verdict(&run, "WA on test 2 ", &[]);
        assert!((70..80).contains(&peak_megabytes(&run)), "{run:?}");
    }
}

fn a_run_that_is_stopped_for_the_machines_sake_has_no_verdict() {
    let source = holding_70_mb("small-machine", "sleep(9);");
    let judge = |megabytes, limit| {
        let mut judge = in_a_container(megabytes, BINARY);
        judge.args(["judge", "queens", "--memory-limit", limit]).arg(&source);
        feed(judge.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
    };
    assert_not_judged(&judge(120, "128"), &["too little memory", "above 60 MB"]);
    assert_verdict(&judge(120, "50"), "MLE", &[]);
}
