//! `gen`.

use crate::common::{answer, assert_has, assert_snapshot, run};

/// What each shape gives must be the same on every machine and in every release.
#[test]
fn every_listed_shape_gives_a_valid_and_fixed_input() {
    let help = answer("gen --help", "");
    let mut problem = String::new();
    let mut all = String::new();
    for line in help.lines().skip_while(|line| !line.ends_with("shapes:")) {
        let name = line.split_whitespace().next().unwrap();
        if line.ends_with("shapes:") {
            problem = name.to_lowercase();
            continue;
        }
        for size in [1, 2, 13] {
            let cases = if problem == "knight" { " --cases 12" } else { "" };
            let arguments = format!("gen {problem} --shape {name} --size {size} --seed 7{cases}");
            let input = answer(&arguments, "");
            assert!(answer(&problem, &input).ends_with('\n'));
            all += &format!("{arguments}: {}\n", input.trim_end().replace('\n', " "));
        }
    }
    assert_snapshot("gen.txt", &all);
    assert_ne!(answer("gen robot --seed 1", ""), answer("gen robot --seed 2", ""));
}

#[test]
fn knight_files_are_as_full_as_a_plain_search_can_manage() {
    for (size, cases) in [(8, "300"), (100, "30"), (300, "3"), (1000, "1")] {
        assert_eq!(answer(&format!("gen knight --size {size}"), "").lines().next(), Some(cases));
    }
}

#[test]
fn knight_inputs_reach_the_solvers_limits() {
    let input = answer("gen knight --shape far --size 1000000000000000000 --cases 400", "");
    assert_eq!(answer("knight", input).lines().count(), 400);
}

#[test]
fn an_input_that_knight_would_refuse_is_not_made() {
    let run = run("gen knight --size 10000000000 --cases 10000000", "");
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
    assert_has(&run.stderr, &["512 MiB limit"]);
}
