//! Which of a Java file's classes is started, and how.

use std::fs;

use libtest_mimic::Trial;

use crate::common::feed;
use crate::helpers::{
    assert_not_judged, assert_verdict, judge, judge_command, peak_megabytes, saved,
};
use crate::{quick, slow};

pub fn tests() -> Vec<Trial> {
    vec![
        slow(main_comes_first_and_then_the_public_class, &["javac"]),
        quick(a_class_that_only_mentions_main_is_not_started, &["javac"]),
        quick(the_class_with_the_files_name_comes_next_and_nothing_is_guessed, &["javac"]),
        quick(an_inherited_main_is_not_a_second_one, &["javac"]),
        slow(an_endless_recursion_is_a_runtime_error_even_after_the_limit, &["javac"]),
        quick(a_librarys_main_is_not_started, &["javac"]),
        #[cfg(unix)]
        slow(a_jdk_without_a_dry_run_is_asked_with_javap, &["javac"]),
    ]
}

/// The body of a class that prints this text.
fn printing(text: &str) -> String {
    format!("{{ public static void main(String[] a) {{ System.out.print({text}); }} }}")
}

fn main_comes_first_and_then_the_public_class() {
    let (started, other) = (printing("\"started\""), printing("\"other\""));
    for source in [
        format!("// public class A\nclass B {started}"),
        format!("public class P {{}} class Q {started}"),
        format!("public final class A {other} class Main {started}"),
        format!("class A {other} public class Z {started}"),
    ] {
        assert_verdict(&judge("queens", saved("java-main/a.java", source)), "WA", &["started"]);
    }
}

fn the_class_with_the_files_name_comes_next_and_nothing_is_guessed() {
    let (started, other) = (printing("\"started\""), printing("\"other\""));
    let text = format!("package p; class Aside {other} class Queens {started}");
    assert_verdict(&judge("queens", saved("java-two/Queens.java", &text)), "WA", &["started"]);
    let run = judge("queens", saved("java-two/a.java", &text));
    assert_not_judged(&run, &["p.Aside, p.Queens", "`Main`"]);

    let text = format!("class B {}", printing("new B() { String s = \"started\"; }.s"));
    assert_verdict(&judge("queens", saved("java-two/a.java", text)), "WA", &["started"]);
}

fn an_inherited_main_is_not_a_second_one() {
    let solver = format!("class Solver {}", printing("\"started\""));
    let text = format!("{solver} class Fast extends Solver {{ String name = \"main\"; }}");
    assert_verdict(&judge("queens", saved("java-inherited/a.java", &text)), "WA", &["started"]);

    let text = format!("{text} class Other extends Solver {}", printing("\"other\""));
    let run = judge("queens", saved("java-inherited/a.java", text));
    assert_not_judged(&run, &["method: Other, Solver;"]);
}

fn an_endless_recursion_is_a_runtime_error_even_after_the_limit() {
    // The sleep makes it late on any machine.
    let text = "class Main { static int f(int x) { return f(x + 1) + 1; }
        public static void main(String[] a) throws Exception {
            if (new java.util.Scanner(System.in).nextInt() == 8) { Thread.sleep(5000); f(0); } } }";
    let mut judge = crate::common::command("judge queens --time-limit 5");
    let run = feed(judge.arg(saved("java-endless/a.java", text)), "");
    assert_verdict(&run, "RE", &["StackOverflowError"]);
    assert!(peak_megabytes(&run) < 1200, "{run:?}");
}

fn with_false_mains() -> String {
    let text = "class Main { static String name = \"main\"; }";
    format!("{text} class A {{ static void main(int n) {{}} }} class B {}", printing("\"started\""))
}

fn a_class_that_only_mentions_main_is_not_started() {
    let run = judge("queens", saved("java-mention/a.java", with_false_mains()));
    assert_verdict(&run, "WA", &["started"]);
}

fn a_librarys_main_is_not_started() {
    let library =
        printing("\"library\"").replacen('{', "{ public static String word = \"mine\";", 1);
    // Our copy of a file without a public class is called `Main.java` too.
    for modifier in ["public", ""] {
        let text = format!("{modifier} class Mine {}", printing("lib.Main.word"));
        let source = saved("java-library-main/Mine.java", text);
        let class_path = source.with_file_name("sources");
        fs::create_dir_all(class_path.join("lib")).unwrap();
        let text = format!("package lib; public class Main {library}");
        fs::write(class_path.join("lib/Main.java"), text).unwrap();
        let run = feed(judge_command("queens", &source).env("CLASSPATH", class_path), "");
        assert_verdict(&run, "WA", &["Actual:\n    mine\n"]);
    }
}

#[cfg(unix)]
fn a_jdk_without_a_dry_run_is_asked_with_javap() {
    let source =
        saved("java-8/a.java", with_false_mains().replace("public static", "public static final"));
    let path = std::env::var("PATH").unwrap();
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *--dry-run*) echo Unrecognized option: --dry-run >&2; exit 1;; \
         esac\ncase \"$*\" in *+IgnoreUnrecognized*) ;; *StackReserved*) exit 1;; esac\n\
         PATH='{path}' exec java \"$@\""
    );
    crate::common::write_script(&source.with_file_name("java"), &script);
    let path = format!("{}:{path}", source.parent().unwrap().display());
    assert_verdict(
        &feed(judge_command("queens", &source).env("PATH", path), ""),
        "WA",
        &["started"],
    );
}
