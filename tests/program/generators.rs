//! `gen`.

use std::fs;

use crate::common::{BINARY, answer, assert_has, assert_snapshot, command, feed, run, scratch};

/// What each shape gives must be the same on every machine and in every release.
#[test]
fn every_listed_shape_gives_a_valid_and_fixed_input() {
    let mut shapes = Vec::new();
    for problem in ["knight", "robot", "queens"] {
        let help = answer(&format!("gen {problem} --help"), "");
        let names = help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
        shapes.extend(names.map(|(name, _)| (problem, name.to_owned())));
    }
    let mut all = String::new();
    for (problem, name) in shapes {
        for size in [1, 2, 13] {
            let cases = if problem == "knight" { " --cases 12" } else { "" };
            let arguments = format!("gen {problem} --shape {name} --size {size} --seed 7{cases}");
            let input = answer(&arguments, "");
            assert!(answer(problem, &input).ends_with('\n'));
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

#[test]
fn the_exported_tests_are_the_judges_in_its_order() {
    let folder = scratch("export");
    let run = |arguments: &str| feed(command(arguments).current_dir(&folder), "");
    for (problem, count) in [("knight", 47), ("robot", 153), ("queens", 14)] {
        let wrote = run(&format!("gen {problem} --seed 3 --tests new/{problem}")).stdout;
        assert_eq!(wrote, format!("Wrote {count} tests to \"new/{problem}\".\n"));
        let checked = run(&format!("check {problem} new/{problem}"));
        assert_has(&checked.stdout, &["001-sample.in", &format!("\n{count} passed, 0 failed")]);
    }
    let judged = feed(command("judge knight --time-limit 60 --").args([BINARY, "knight"]), "");
    assert_has(&judged.stdout, &["AC on all 47 tests"]);
    assert_eq!(fs::read_to_string(folder.join("new/queens/014-n-14.out")).unwrap(), "365596\n");

    run("gen knight --tests other");
    let random = |name: &str| fs::read(folder.join(name).join("020-small-random.in")).unwrap();
    assert_ne!(random("new/knight"), random("other"));
}

#[test]
fn an_export_writes_nothing_if_one_of_its_files_exists() {
    let folder = scratch("export-occupied");
    fs::write(folder.join("014-n-14.out"), "mine").unwrap();
    let run = feed(command("gen queens --tests").arg(&folder), "");
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_has(&run.stderr, &["014-n-14.out", "nothing was written"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("014-n-14.out")).unwrap(), "mine");
}
