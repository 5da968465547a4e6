//! `gen`, and the inputs that the judge uses.

mod common;

use std::fs;

use boardsolve::knight::trial::Cases;
use boardsolve::queens::Board;
use boardsolve::random::{Random, mix};
use boardsolve::robot::Maze;
use boardsolve::trial::{Trial, shrink};
use common::answer;

/// Every trial, and what random shrinking makes of it, passes `check`.
fn check_trials<T: Trial>(check: impl Fn(&[u64], &str)) {
    let check = |input: &T| {
        let text = input.to_string();
        check(
            &text.split_whitespace().map_while(|word| word.parse().ok()).collect::<Vec<_>>(),
            &text,
        );
    };
    let trials = T::all(7);
    let samples = trials
        .iter()
        .take_while(|(kind, _)| kind == "sample")
        .map(|(_, input)| (input.to_string(), input.answer()));
    let read = |number, extension| {
        fs::read_to_string(format!("tests/cases/{}/sample-{number}.{extension}", T::PROBLEM)).ok()
    };
    assert!(samples.eq((1..).map_while(|number| read(number, "in").zip(read(number, "out")))));

    let mut random = Random::new(1);
    for (_, input) in trials {
        check(&input);
        let (_, finished) = shrink(input, |simpler| {
            check(simpler);
            Some(random.below(2) == 0)
        });
        assert!(finished);
    }
}

#[test]
fn knight_trials_stay_within_the_judges_bounds() {
    check_trials::<Cases>(|numbers, text| {
        let cases = numbers[1..].chunks(5);
        assert!((1..=300).contains(&numbers[0]) && cases.len() as u64 == numbers[0], "{text}");
        assert!(cases.clone().map(|case| case[0] * case[0]).sum::<u64>() <= 300_000, "{text}");
        for case in cases {
            assert!(
                (4..=300).contains(&case[0]) && case[1..].iter().all(|&line| line < case[0]),
                "{text}"
            );
        }
    });
}

#[test]
fn robot_trials_stay_within_the_judges_bounds() {
    check_trials::<Maze>(|numbers, text| {
        assert!(
            numbers[0] <= 1000 && numbers[1] <= 1000 && numbers[2..4] != numbers[4..6],
            "{text}"
        );
        text.parse::<Maze>().unwrap();
    });
}

#[test]
fn queens_trials_stay_within_the_judges_bounds() {
    check_trials::<Board>(|numbers, _| assert!(matches!(numbers, [1..=14])));
}

/// The fingerprint pins what each shape gives, which must be the same on every machine.
#[test]
fn every_listed_shape_gives_a_valid_and_fixed_input() {
    let (help, mut problem, mut all) = (answer("gen --help", ""), String::new(), String::new());
    for line in help.lines().skip_while(|line| !line.ends_with("shapes:")) {
        let name = line.split_whitespace().next().unwrap();
        if line.ends_with("shapes:") {
            problem = name.to_lowercase();
            continue;
        }
        for size in [1, 2, 13] {
            let input = answer(&format!("gen {problem} --shape {name} --size {size} --seed 7"), "");
            assert!(answer(&problem, &input).ends_with('\n'));
            all += &input;
        }
    }
    assert_eq!(all.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))), 17305703493006200741);
    assert_ne!(answer("gen robot --seed 1", ""), answer("gen robot --seed 2", ""));
}

#[test]
fn knight_inputs_reach_the_solvers_limits() {
    let input = answer("gen knight --shape far --size 1000000000000000000 --cases 400", "");
    assert_eq!(answer("knight", input).lines().count(), 400);
}
