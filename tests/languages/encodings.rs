//! Source files that are saved in a code page.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use libtest_mimic::Trial;

use crate::common::{Run, assert_has, feed};
use crate::helpers::{
    assert_not_judged, assert_verdict, edited, first_paragraph, fixture, judge, judge_command,
    saved,
};
use crate::{PYTHON, quick, slow};
use Outcome::{Accepted, NoVerdict};

const ADVICE: &str = "If that is wrong, save it as UTF-8.";
const MISREAD: &str = "may have been misread; save it as UTF-8";

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_report_shows_the_files_own_characters_and_names_their_code_page, &["gcc"]),
        quick(a_full_width_space_is_a_compile_error_unless_the_code_page_was_guessed, &[PYTHON]),
        quick(a_code_page_gives_no_second_chance, &["gcc"]),
        quick(a_comment_that_is_misread_as_a_backslash_gives_no_verdict, &["gcc"]),
        quick(a_name_that_is_misread_gives_no_verdict, &[PYTHON]),
        slow(python_with_a_coding_line_that_asks_for_its_inputs_size_is_accepted, &[PYTHON]),
        slow(java_with_a_package_and_korean_names_in_their_code_page_is_accepted, &["javac"]),
        quick(a_letter_of_a_western_code_page_may_stand_before_a_bracket, &["gcc"]),
        quick(javascript_may_be_indented_with_the_spaces_of_a_code_page, &["node"]),
        quick(a_coding_line_does_not_count_after_a_line_of_code, &[PYTHON]),
        quick(a_coding_line_may_end_in_any_way, &[PYTHON]),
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
        let judge = |code: String| {
            let text = edited("queens.c", "int n;", &format!("int n; // {comment}\n{code}"));
            judge("queens", saved("own-characters/a.c", encoding.encode(&text).0))
        };
        let run = judge(format!("puts({prompt:?});"));
        assert_verdict(&run, "WA", &[prompt]);
        assert_has(first_paragraph(&run), &[&read_as]);
        assert_not_judged(&judge(format!("#error {prompt}")), &[prompt, encoding.name(), MISREAD]);
    }
}

fn a_full_width_space_is_a_compile_error_unless_the_code_page_was_guessed() {
    let text = "# 斜めと列を調べてからクイーンを置く\nif False:\n    \u{3000}x = 1\nprint(92)";
    let judge = |bytes: &[u8]| judge("queens", saved("full-width/a.py", bytes));
    assert_verdict(&judge(text.as_bytes()), "CE", &["U+3000"]);
    let declared = format!("# coding: shift_jis\n{text}");
    assert_verdict(&judge(&SHIFT_JIS.encode(&declared).0), "CE", &["U+3000"]);
    assert_not_judged(&judge(&SHIFT_JIS.encode(text).0), &["U+3000", MISREAD]);
}

fn a_code_page_gives_no_second_chance() {
    let wrong_once = r#"int n; // 대각선과 열을 확인해서 퀸을 놓는다
        char *getenv(const char *), *mark = getenv("MARK_PATH");
        if (!fopen(mark, "r") && fopen(mark, "w")) puts("first run");"#;
    let text = edited("queens.c", "int n;", wrong_once);
    let source = saved("second-chance/a.c", EUC_KR.encode(&text).0);
    let run =
        feed(judge_command("queens", &source).env("MARK_PATH", source.with_extension("mark")), "");
    assert_verdict(&run, "WA", &["first run"]);
}

/// A few words are too little to tell code pages apart, so some right files are misread.
enum Outcome {
    Accepted,
    NoVerdict,
}

#[track_caller]
fn assert_outcome(run: &Run, outcome: Outcome) {
    match outcome {
        Accepted => assert_verdict(run, "AC", &[]),
        NoVerdict => assert_not_judged(run, &[MISREAD]),
    }
}

fn a_comment_that_is_misread_as_a_backslash_gives_no_verdict() {
    // In Shift JIS, the last byte of each comment is that of a backslash.
    for (comment, outcome) in
        [("配置可能", Accepted), ("各列の表", Accepted), ("不可能", NoVerdict), ("表", NoVerdict)]
    {
        let text = edited("queens.c", "int n;", &format!("int n; // {comment}"));
        assert_outcome(&judge("queens", saved("comment/a.c", SHIFT_JIS.encode(&text).0)), outcome);
    }
    // This still compiles without the line that the backslash hides.
    let text =
        "#include <stdio.h>\nint main() { int n = 77; // 可能\nn = 92;\nprintf(\"%d\", n); }";
    let run = judge("queens", saved("comment/a.c", SHIFT_JIS.encode(text).0));
    assert_not_judged(&run, &[MISREAD, "Actual:\n    77"]);
    assert!(!run.stderr.contains("your arrays"), "{run:?}");
}

fn a_name_that_is_misread_gives_no_verdict() {
    let case = saved("one-name-case/8.in", "8");
    for (encoding, name, outcome) in [
        (SHIFT_JIS, "入力", NoVerdict),
        (SHIFT_JIS, "答え", NoVerdict),
        (SHIFT_JIS, "表", NoVerdict),
        (EUC_KR, "열", Accepted),
        (EUC_KR, "답", Accepted),
        (GBK, "队列", Accepted),
        (BIG5, "陣列", NoVerdict),
        (WINDOWS_1251, "ход", Accepted),
        (WINDOWS_1252, "visité", Accepted),
    ] {
        let text = format!("{name} = [92]\nprint({name}[0])");
        let source = saved("one-name/a.py", encoding.encode(&text).0);
        let mut judge = judge_command("queens --only-cases", source);
        assert_outcome(&feed(judge.arg("--cases").arg(&case), ""), outcome);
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

fn a_coding_line_does_not_count_after_a_line_of_code() {
    let rest = "# coding: koi8-r\n# Количество ходов коня на доске\nprint(ascii('ж'))";
    // The byte of `ж` in Windows-1251 is that of `Ф` in KOI8-R.
    for (first_line, read_as, shown) in [
        ("import sys", "windows-1251", "u0436"),
        ("", "koi8-r", "u0424"),
        ("#!py", "koi8-r", "u0424"),
    ] {
        let text = format!("{first_line}\n{rest}");
        let run = judge("queens", saved("line-2/a.py", WINDOWS_1251.encode(&text).0));
        assert_verdict(&run, "WA", &[&format!("read as {read_as}."), shown]);
    }
}

fn a_coding_line_may_end_in_any_way() {
    for end in ["\r", "\r\n"] {
        for (name, encoding) in [("utf-8", encoding_rs::UTF_8), ("koi8-r", KOI8_R)] {
            let text = format!("#!py{end}# coding: {name}{end}print(ascii('ж')){end}");
            let run = judge("queens", saved("line-ends/a.py", encoding.encode(&text).0));
            assert_verdict(&run, "WA", &["u0436"]);
        }
    }
}
