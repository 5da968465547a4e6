//! Source files that are saved in a code page.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use libtest_mimic::Trial;

use crate::common::{Run, assert_has, feed};
use crate::helpers::{
    assert_verdict, edited, first_paragraph, fixture, judge, judge_command, saved,
};
use crate::{PYTHON, quick, slow};

const ADVICE: &str = "If that is wrong, save it as UTF-8.";

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_report_shows_the_files_own_characters_and_names_their_code_page, &["gcc"]),
        quick(a_full_width_space_is_a_compile_error_in_any_encoding, &[PYTHON]),
        quick(a_code_page_gives_no_second_chance, &["gcc"]),
        quick(c_with_one_short_comment_is_accepted_or_advised, &["gcc"]),
        quick(python_with_one_name_is_accepted_or_advised, &[PYTHON]),
        slow(python_with_a_coding_line_that_asks_for_its_inputs_size_is_accepted, &[PYTHON]),
        slow(java_with_a_package_and_korean_names_in_their_code_page_is_accepted, &["javac"]),
        quick(a_letter_of_a_western_code_page_may_stand_before_a_bracket, &["gcc"]),
        quick(javascript_may_be_indented_with_the_spaces_of_a_code_page, &["node"]),
        quick(a_coding_line_is_obeyed_and_a_rejection_advises_utf8, &[PYTHON]),
    ]
}

fn a_report_shows_the_files_own_characters_and_names_their_code_page() {
    for (encoding, comment, prompt) in [
        (EUC_KR, "대각선과 열을 확인해서 퀸을 놓는다", "숫자를 입력하세요"),
        (SHIFT_JIS, "斜めと列を調べてからクイーンを置く", "数字を入力してください"),
        (WINDOWS_1252, "Prüfe die Spalten und zähle die Lösungen", "Größe für das Brett"),
    ] {
        let read_as = format!("was read as {}. {ADVICE}", encoding.name());
        for (code, verdict) in
            [(format!("puts({prompt:?});"), "WA"), (format!("#error {prompt}"), "CE")]
        {
            let text = edited("queens.c", "int n;", &format!("int n; // {comment}\n{code}"));
            let run = judge("queens", saved("own-characters/a.c", encoding.encode(&text).0));
            assert_verdict(&run, verdict, &[prompt]);
            assert_has(first_paragraph(&run), &[&read_as]);
        }
    }
}

fn a_full_width_space_is_a_compile_error_in_any_encoding() {
    let text = "# 斜めと列を調べてからクイーンを置く\nif False:\n    \u{3000}x = 1\nprint(92)";
    for bytes in [text.as_bytes(), &SHIFT_JIS.encode(text).0] {
        assert_verdict(&judge("queens", saved("full-width/a.py", bytes)), "CE", &["U+3000"]);
    }
}

fn a_code_page_gives_no_second_chance() {
    let wrong_once = r#"int n; // 대각선과 열을 확인해서 퀸을 놓는다
        char *getenv(const char *), *mark = getenv("MARK");
        if (!fopen(mark, "r") && fopen(mark, "w")) puts("first run");"#;
    let text = edited("queens.c", "int n;", wrong_once);
    let source = saved("second-chance/a.c", EUC_KR.encode(&text).0);
    let run = feed(judge_command("queens", &source).env("MARK", source.with_extension("mark")), "");
    assert_verdict(&run, "WA", &["first run"]);
}

/// A few words are too little to tell code pages apart, so such a file is owed only a message.
#[track_caller]
fn assert_accepted_or_advised(run: &Run) {
    if run.code == Some(0) {
        assert!(run.stdout.starts_with("AC") && !run.stdout.contains(ADVICE), "{run:?}");
    } else {
        assert_has(first_paragraph(run), &["was read as", ADVICE]);
    }
}

fn c_with_one_short_comment_is_accepted_or_advised() {
    // In Shift JIS, the last byte of each comment is that of a backslash.
    for comment in ["配置可能", "各列の表", "不可能", "表"] {
        let text = edited("queens.c", "int n;", &format!("int n; // {comment}"));
        assert_accepted_or_advised(&judge(
            "queens",
            saved("comment/a.c", SHIFT_JIS.encode(&text).0),
        ));
    }
}

fn python_with_one_name_is_accepted_or_advised() {
    let case = saved("one-name-case/8.in", "8");
    for (encoding, name) in [
        (SHIFT_JIS, "入力"),
        (SHIFT_JIS, "答え"),
        (SHIFT_JIS, "表"),
        (EUC_KR, "열"),
        (EUC_KR, "답"),
        (GBK, "队列"),
        (BIG5, "陣列"),
        (WINDOWS_1251, "ход"),
        (WINDOWS_1252, "visité"),
    ] {
        let text = format!("{name} = [92]\nprint({name}[0])");
        let source = saved("one-name/a.py", encoding.encode(&text).0);
        let mut judge = judge_command("queens --only-cases", source);
        assert_accepted_or_advised(&feed(judge.arg("--cases").arg(&case), ""));
    }
}

fn python_with_a_coding_line_that_asks_for_its_inputs_size_is_accepted() {
    let text = format!("# -*- coding: cp949 -*-\n방문 = '처리'\n{}", fixture("knight.py"));
    let run = judge("knight", saved("cp949/a.py", EUC_KR.encode(&text).0));
    assert_verdict(&run, "AC", &["limit 544 MB", "for CPython", "was CPython"]);
}

fn java_with_a_package_and_korean_names_in_their_code_page_is_accepted() {
    let text = fixture("queens.java") + "class 도우미 { char 퀸 = '퀸'; }";
    let run = judge("queens", saved("java-names/a.java", EUC_KR.encode(&text).0));
    assert_verdict(&run, "AC", &["limit 272 MB"]);
}

/// In GBK and Big5, such a letter and the `[` or `\` after it would be one character.
fn a_letter_of_a_western_code_page_may_stand_before_a_bracket() {
    for (encoding, code) in [
        (WINDOWS_1252, "int occupé[2]; occupé[0] = 1;"),
        (WINDOWS_1252, r#"char *text = "le \"côté\" vaut 6";"#),
        (WINDOWS_1251, "int столбцы[2]; столбцы[0] = 1;"),
    ] {
        let text = edited("queens.c", "int n;", &format!("int n; {code}"));
        assert_verdict(&judge("queens", saved("western/a.c", encoding.encode(&text).0)), "AC", &[]);
    }
}

fn javascript_may_be_indented_with_the_spaces_of_a_code_page() {
    let text = WINDOWS_1252.encode("\u{a0}\u{a0}console.log(92)").0;
    assert_verdict(&judge("queens", saved("indent/a.js", text)), "WA on test 2", &[]);
}

fn a_coding_line_is_obeyed_and_a_rejection_advises_utf8() {
    for (first_line, encoding, name) in [
        ("# Количество ходов коня на доске", WINDOWS_1251, "ход"),
        ("# Le numéro de la case déjà visitée", WINDOWS_1252, "visité"),
        // No detector could tell these code pages from one word.
        ("# -*- coding: koi8-r -*-", KOI8_R, "ж"),
        ("# coding: euc-jp", EUC_JP, "キュー"),
    ] {
        let text = format!("{first_line}\n{name} = [1]\nprint('is', {name}[0], ascii('{name}'))");
        let run = judge("queens", saved("code-page/a.py", encoding.encode(&text).0));
        let last = name.chars().last().unwrap() as u32;
        assert_verdict(&run, "WA", &["is 1", &format!("{last:x}'"), ADVICE]);
    }

    let run = judge("queens", saved("code-page/a.py", KOI8_R.encode("# coding: koi8-r\nж").0));
    assert_verdict(&run, "RE", &["read as koi8-r."]);

    // A coding line that is wrong does not apply.
    let text = "# coding: utf-8, 방문한 칸을 큐에 넣는다\n방문 = 1\nprint('is', 방문)";
    let run = judge("queens", saved("code-page/a.py", EUC_KR.encode(text).0));
    assert_verdict(&run, "WA", &["is 1", ADVICE]);
    let run = judge("queens", saved("code-page/a.py", "# coding: cp1251\nprint(ascii('ж'))"));
    assert_verdict(&run, "WA", &["u0436"]);
    assert!(!run.stdout.contains(ADVICE), "{run:?}");
}
