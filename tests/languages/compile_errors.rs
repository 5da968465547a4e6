//! A file gets CE only for its own mistakes, and the report shows only those.

use libtest_mimic::Trial;

use crate::common::assert_lacks;
use crate::helpers::{assert_verdict, judge, saved};
use crate::quick;

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_typo_is_shown_without_the_errors_of_another_standard, &["g++"]),
        quick(a_typo_is_shown_without_the_errors_of_another_edition, &["cargo"]),
        quick(an_error_that_the_first_version_does_not_give_is_never_shown, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_feature_of_cpp_23_gives_no_verdict_on_an_older_compiler, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::any_other_error_is_a_compile_error_on_an_older_compiler, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_compiler_with_cpp_23_gives_a_compile_error_on_any_line, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_version_that_names_no_error_is_not_shown, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_compilers_bug_counts_under_any_version, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_narrowing_conversion_is_accepted_as_by_gcc, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_narrowed_constant_stays_a_compile_error, &["g++"]),
    ]
}

fn a_typo_is_shown_without_the_errors_of_another_standard() {
    let new_lines = "  std::string().contains('a');\n".repeat(12);
    let new = format!("#include <string>\nint main() {{\n{new_lines}  return typo;\n}}");
    let old = "#include <vector>\nusing namespace std;\nint data;
        int main() {\n  data = 1;\n  return typo;\n}";
    // Only the newer standard has a name to suggest for this typo.
    let with_a_suggestion = "#if __cplusplus > 201402\nint typos;\n#endif\n".to_owned() + old;
    for (text, version, false_error) in [
        (new.as_str(), "gnu++2b", "contains"),
        (old, "gnu++14", "ambiguous"),
        (&with_a_suggestion, "gnu++14", "ambiguous"),
    ] {
        let run = judge("queens", saved("own-errors/a.cpp", text));
        assert_verdict(&run, "CE", &["return typo", version]);
        assert_lacks(&run.stdout, &[false_error]);
    }
}

fn a_typo_is_shown_without_the_errors_of_another_edition() {
    let text = "fn gen() {}\nfn main() { typo(); }";
    let run = judge("queens", saved("own-errors-rust/a.rs", text));
    assert_verdict(&run, "CE", &["typo", "edition 2021"]);
    assert_lacks(&run.stdout, &["keyword"]);
}

fn an_error_that_the_first_version_does_not_give_is_never_shown() {
    let text = "#if __cplusplus > 201103\nint a = one;\nint b = two;
        #else\nint c = other;\n#endif\nint main() {}";
    let run = judge("queens", saved("other-errors/a.cpp", text));
    assert_verdict(&run, "CE", &["gnu++20", "one", "two"]);
    assert_lacks(&run.stdout, &["other"]);
}

#[cfg(unix)]
mod stand_ins {
    use std::fs;

    use super::*;
    use crate::helpers::{assert_not_judged, judge_with};

    /// Whatever g++ is installed, this has C++17, but no header and no newer syntax.
    const WITHOUT_CPP_23: &str = r#"for word; do shift; [ "$word" = -w ] || set -- "$@" "$word"; done
        exec g++ "$@" -nostdinc -std=gnu++17 -pedantic-errors"#;

    pub fn a_feature_of_cpp_23_gives_no_verdict_on_an_older_compiler() {
        for line in [
            r#"println("{}", 92);"#,
            r#"std::println("-1");"#,
            r#"print(stderr, "{}\n", 92);"#,
            r#"format("{:2}", 92);"#,
            "auto f = [](this auto&& f) {};",
            "views::cartesian_product(1, 2);",
            "rv::enumerate(1);",
            "ranges::to<int>(1);",
            // A report cuts such a long line before its feature.
            &format!("{}rv::zip(1);", ";".repeat(200)),
        ] {
            let source = saved("gcc-12/a.cpp", format!("int main() {{\n{line}\n}}"));
            let parts = ["no verdict", "lacks C++23", "recent GCC", "CXX", "a.cpp:2:"];
            assert_not_judged(&judge_with(WITHOUT_CPP_23, &source), &parts);
        }
    }

    pub fn any_other_error_is_a_compile_error_on_an_older_compiler() {
        let many_typos: String = (0..40).map(|number| format!("typo{number};\n")).collect();
        for body in [
            "views::iota(1, typo);",
            "std::adjacent_find(typo);",
            "print(typo);",
            // The feature is in the file, but not in an error that is shown.
            "typo;\nconst char *format(\"{}\");",
            &format!("{many_typos}println(\"{{}}\", 92);"),
            // The feature is in the error, but not in the file.
            "zip().typo;\n// views::zip",
        ] {
            let text = format!(
                "namespace my {{ struct zip {{}}; }} using namespace my;\n\
                int main() {{\n{body}\n}}"
            );
            let run = judge_with(WITHOUT_CPP_23, &saved("gcc-12-typo/a.cpp", text));
            assert_verdict(&run, "CE", &["typo"]);
        }
    }

    pub fn a_compiler_with_cpp_23_gives_a_compile_error_on_any_line() {
        let source = saved("gcc-15/a.cpp", r#"int main() { println("{}", typo); }"#);
        let compiler = r#"exec g++ -nostdinc "$@""#;
        // The judge looks for headers beside the file too. Clang's own library has only the first.
        fs::write(source.with_file_name("print"), "").unwrap();
        assert_not_judged(&judge_with(compiler, &source), &["lacks C++23"]);
        fs::write(source.with_file_name("generator"), "").unwrap();
        assert_verdict(&judge_with(compiler, &source), "CE", &["typo"]);
    }

    pub fn a_version_that_names_no_error_is_not_shown() {
        let compiler = r#"case "$*" in *++2b*) echo unknown >&2; exit 1;; esac; exec g++ "$@""#;
        let run = judge_with(compiler, &saved("no-error/a.cpp", "int main() { return typo; }"));
        assert_verdict(&run, "CE", &["gnu++20", "typo"]);
    }

    /// GCC 13 and 14 get as far as this bug only under a version that accepts the file.
    pub fn a_compilers_bug_counts_under_any_version() {
        let compiler = r#"case "$*" in *++2b*)
            echo "error: inlining failed: allocator: target specific option mismatch" >&2; exit 1;;
            esac; exec g++ "$@""#;
        let text = "#include <string>\nint main() { std::string().contains('a'); }";
        let run = judge_with(compiler, &saved("late-bug/a.cpp", text));
        assert_not_judged(&run, &["#pragma GCC target"]);
    }

    /// These lines are from GCC 15 and Clang 14. With -Wno-narrowing, both would accept the file.
    pub fn a_narrowed_constant_stays_a_compile_error() {
        let source = saved("narrowed-constant/a.cpp", "int main() { char narrowed{300}; }");
        for error in [
            "error: narrowing conversion of '300' from 'int' to 'char' [-Wnarrowing]",
            "error: constant expression evaluates to 300 which cannot be narrowed to type 'char' \
             [-Wc++11-narrowing]",
        ] {
            let compiler = format!(
                r#"case "$*" in *-Wno-narrowing*) exec g++ "$@";; esac
                grep -q narrowed Main.cpp || exec g++ "$@"
                echo "{error}" >&2; exit 1"#
            );
            assert_verdict(&judge_with(&compiler, &source), "CE", &[error]);
        }
    }

    pub fn a_narrowing_conversion_is_accepted_as_by_gcc() {
        // Clang refuses it by default, and -w does not change that.
        let clang = r#"for word; do shift; [ "$word" = -w ] || set -- "$@" "$word"; done
            exec g++ -Werror=narrowing "$@""#;
        let text = r#"#include <cstdio>
            struct Cell { int n; };
            int main() { long long n = 7; Cell cell{n}; printf("ran %d", cell.n); }"#;
        assert_verdict(&judge_with(clang, &saved("narrowing/a.cpp", text)), "WA", &["ran 7"]);
    }
}
