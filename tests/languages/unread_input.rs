//! A program that has not read its input is told so, and no other program is.

use libtest_mimic::Trial;

use crate::common::{Run, assert_has, assert_lacks, command, feed};
use crate::helpers::{assert_verdict, edited, first_paragraph, judge, judge_main, saved};
use crate::{PYTHON, SANITIZERS, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_program_that_opens_a_file_is_asked_about_it, &["gcc", "g++"]),
        quick(what_a_sanitizer_finds_follows_the_unread_input, &["g++", SANITIZERS]),
        quick(a_program_that_never_ends_is_asked_about_its_file_and_its_loops, &["g++"]),
        quick(a_comment_is_no_way_to_read, &[PYTHON, "node", "gcc"]),
        quick(a_crash_before_the_first_read_keeps_its_finding, &["gcc", SANITIZERS]),
        quick(a_program_with_a_fixed_size_is_asked_about_it, &[PYTHON]),
        quick(the_unread_input_stands_beside_any_lead, &[PYTHON, "g++", SANITIZERS]),
        quick(a_wrong_c_program_that_reads_gets_no_such_lead, &["gcc", "g++"]),
        quick(a_wrong_script_that_reads_gets_no_such_lead, &[PYTHON, "node"]),
        quick(a_wrong_java_or_rust_program_that_reads_gets_no_such_lead, &["javac", "cargo"]),
    ]
}

const UNREAD: &str = "read nothing from standard input";
const FIXED_INPUT: &str = "Is the input written in the code?";
const FREOPEN: &str = "freopen(\"input.txt\", \"r\", stdin);";

#[track_caller]
fn assert_unread(run: &Run, question: &str) {
    assert_has(first_paragraph(run), &[UNREAD, question]);
    assert_has(&run.stdout, &["\nInput", "\nExpected:", "\nActual:"]);
    assert!(!run.stdout.contains("The right answer:") && !run.stdout.contains("arrays"), "{run:?}");
    assert_eq!(run.stdout.matches('?').count(), 1, "{run:?}");
}

#[track_caller]
fn assert_has_read(run: &Run) {
    assert_verdict(run, "WA", &["The right answer:", "your arrays"]);
    assert!(!run.stdout.contains("standard input"), "{run:?}");
}

fn a_program_that_opens_a_file_is_asked_about_it() {
    for (path, reading) in [
        ("opens/a.c", &format!("{FREOPEN} scanf(\"%d\", &n);")[..]),
        ("opens/a.c", "FILE *in = fopen(\"input.txt\", \"r\"); if (in) fscanf(in, \"%d\", &n);"),
        ("opens/a.cpp", "std::ifstream in(\"input.txt\"); in >> n;"),
    ] {
        let run = judge_main("queens", path, &format!("{reading} printf(\"%d\", n + 7);"));
        assert_verdict(&run, "WA", &[]);
        assert_unread(&run, "`freopen`, `fopen` or `ifstream`?");
        assert_has(first_paragraph(&run), &["fix that first"]);
    }
    // Garbage decides whether such a program prints anything, and the cause is the same.
    let run = judge_main("queens", "opens/a.c", &format!("{FREOPEN} scanf(\"%d\", &n);"));
    assert_verdict(&run, "WA", &[UNREAD, "printed nothing"]);
}

fn what_a_sanitizer_finds_follows_the_unread_input() {
    let harmless = format!("if (fopen(\"input.txt\", \"r\")) {FREOPEN}");
    for (opening, mistake, verdict, lead) in [
        (FREOPEN, "static volatile char a[9]; printf(\"%d\", a[n - 1] + 7777);", "WA", "bounds"),
        (&harmless, "volatile int *volatile p = 0; *p = n;", "RE", "null pointer"),
        (&harmless, "volatile char a[(n + 1) << 30]; a[0] = 1;", "RE", "local array too large?"),
    ] {
        let body = format!("{opening} {mistake} scanf(\"%d\", &n);");
        let run = judge_main("knight", "two-causes/a.cpp", &body);
        assert_verdict(&run, verdict, &["\nInput"]);
        let (_, after) = first_paragraph(&run).split_once(UNREAD).unwrap();
        assert_has(after, &["a.cpp, line 4: ", lead, "`freopen`"]);
        assert_lacks(&run.stdout, &["The right answer:", "arrays"]);
    }
}

fn a_program_that_never_ends_is_asked_about_its_file_and_its_loops() {
    let text = format!(
        "#include <cstdio>\nvolatile int n;
        int main() {{ if (fopen(\"input.txt\", \"r\")) {FREOPEN} for (;;) n = 1; }}"
    );
    let mut judge = command("judge queens --time-limit 0.2");
    let run = feed(judge.arg(saved("stuck/a.cpp", text)), "");
    assert_verdict(&run, "TLE", &[UNREAD, "`freopen`", "Does every loop end?"]);
}

fn a_comment_is_no_way_to_read() {
    let read = "require('fs').readFileSync('/dev/stdin')";
    for (name, text) in [
        ("a.js", format!("  // {read}\nconsole.log(92)")),
        ("a.js", format!("/* {read} */ console.log(92)")),
        ("a.js", format!("/*\r\n{read}\r\n*/\r\nconsole.log(92)")),
        ("a.py", "# open('/dev/stdin')\nprint(92)".to_owned()),
    ] {
        assert_unread(&judge("queens", saved(&format!("comments/{name}"), text)), FIXED_INPUT);
    }
    #[cfg(unix)]
    {
        for comment in ["/* N */", "// N\r"] {
            let text = format!("{comment} console.log(+{read} + 7)");
            assert_has_read(&judge("queens", saved("comments/a.js", text)));
        }
        let body = r#"#define INPUT "/dev/stdin"
            fscanf(fopen(INPUT, "r"), "%d", &n); printf("%d", n + 7);"#;
        assert_has_read(&judge_main("queens", "comments/a.c", body));
    }
}

fn a_crash_before_the_first_read_keeps_its_finding() {
    let guarded = format!("#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif");
    for opening in ["", &format!("// {FREOPEN}"), &guarded] {
        let body = format!("{opening}\nvolatile int *volatile p = 0; *p = 1; scanf(\"%d\", &n);");
        let run = judge_main("queens", "early-crash/a.c", &body);
        assert_verdict(&run, "RE", &["null pointer"]);
        assert!(!run.stdout.contains("standard input"), "{run:?}");
    }
    // This one ends normally, and has two mistakes.
    let body = "static volatile char a[2]; volatile int at = 2; printf(\"%d\", a[at] + 7777);";
    let run = judge_main("queens", "early-crash/a.c", body);
    assert_verdict(&run, "WA", &["out of bounds", UNREAD, FIXED_INPUT]);
}

fn a_program_with_a_fixed_size_is_asked_about_it() {
    let source = saved("fixed-size/a.py", "print(92)");
    assert_unread(&judge("queens", &source), FIXED_INPUT);
    // A command has no source, which could show that it reads in a way that we cannot see.
    let mut judge = command(&format!("judge queens --time-limit 60 -- {PYTHON}"));
    assert_has_read(&feed(judge.arg(source), ""));
}

fn the_unread_input_stands_beside_any_lead() {
    let with_a_file = |function| {
        format!("#include <cstdio>\n{function}\nint main() {{ {FREOPEN} printf(\"%d\", f(7)); }}")
    };
    let no_return = with_a_file("int f(volatile int n) { if (n < 0) return 1; }");
    let endless = with_a_file("int f(int n) { volatile int a = n; return f(n + 1) + a; }");
    for (name, text, lead) in [
        ("a.py", "def main(): print(input())", "a main function that is never called"),
        ("a.py", "print('Count: 92')", "so is other text"),
        ("a.cpp", &no_return, "without a `return`"),
        ("a.cpp", &endless, "Does every recursion end?"),
    ] {
        let run = judge("queens --memory-limit 64", saved(&format!("beside/{name}"), text));
        assert_has(first_paragraph(&run), &[UNREAD, lead]);
    }
    // This one opens no file, and crashes before it could read.
    let run = judge("queens", saved("beside/a.py", "def place(): place()\nplace()"));
    assert_has(&run.stdout, &["Does every recursion end?"]);
    assert_lacks(&run.stdout, &[UNREAD]);
}

fn a_wrong_c_program_that_reads_gets_no_such_lead() {
    let guarded = edited("queens.c", "(right | queen) << 1", "right | queen");
    assert_has_read(&judge("queens", saved("reads-c/a.c", guarded)));
    for reading in [
        "std::ifstream local(\"input.txt\"); if (local) local >> n; else scanf(\"%d\", &n);",
        "scanf(\"%d\", &n); rewind(stdin);",
        #[cfg(unix)]
        "std::ifstream in(\"/dev/stdin\"); in >> n;",
        #[cfg(unix)]
        "fscanf(fopen(\"/dev/fd/0\", \"r\"), \"%d\", &n);",
        #[cfg(unix)]
        "freopen(NULL, \"rb\", stdin); scanf(\"%d\", &n);",
    ] {
        let body = format!("{reading} printf(\"%d\", n + 7);");
        assert_has_read(&judge_main("queens", "reads-c/a.cpp", &body));
    }
}

fn a_wrong_script_that_reads_gets_no_such_lead() {
    for (name, text) in [
        ("a.py", "print(int(input()) + 7)"),
        #[cfg(unix)]
        ("a.py", "import mmap; print(int(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) + 7)"),
        ("a.js", "console.log(+require('fs').readFileSync(0) + 7)"),
        ("a.js", "process.stdin.on('data', (n) => console.log(+n + 7))"),
        #[cfg(unix)]
        ("a.js", "console.log(+require('fs').readFileSync('dev/stdin') + 7)"),
    ] {
        assert_has_read(&judge("queens", saved(&format!("reads-script/{name}"), text)));
    }
}

fn a_wrong_java_or_rust_program_that_reads_gets_no_such_lead() {
    let java = "class Main { public static void main(String[] a) {
        System.out.println(new java.util.Scanner(System.in).nextInt() + 7); } }";
    let rust = "fn main() { print!(\"7{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    for (name, text) in [("a.java", java), ("a.rs", rust)] {
        assert_has_read(&judge("queens", saved(&format!("reads-others/{name}"), text)));
    }
}
