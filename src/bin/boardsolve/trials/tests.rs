//! The judge's inputs stay within the problems' bounds and our own, however they are shrunk.

use std::time::{Duration, Instant};

use boardsolve::internal::Random;
use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use super::knight::KnightInput;
use super::shrink::{Shrunk, shrink};
use super::trial::{Test, Trial};

/// The samples have their published answers. Every trial, and what random shrinking makes
/// of it, passes `check`.
fn check_trials<T: Trial>(sample_answers: &str, check: impl Fn(&[u64], &str)) {
    let check = |input: &T| {
        let text = input.to_string();
        assert!(input.broken_bound().is_none() && input.is_within_our_own_bounds(), "{text}");
        let numbers = text.split_whitespace().map_while(|word| word.parse().ok());
        check(&numbers.collect::<Vec<_>>(), &text);
    };
    assert_eq!(T::samples().iter().map(T::answer).collect::<String>(), sample_answers);

    assert!(T::samples().iter().all(T::is_small));

    let mut random = Random::new(1);
    for Test { mut input, .. } in T::all(7) {
        check(&input);
        let shrunk = shrink(&mut input, Instant::now() + Duration::from_secs(3600), |simpler| {
            check(simpler);
            Ok(random.below(2) == 0)
        });
        assert!(matches!(shrunk, Ok(Shrunk::No | Shrunk::Fully)));
    }
}

#[test]
fn knight_trials_stay_within_the_judges_bounds() {
    check_trials::<KnightInput>("5\n28\n0\n", |numbers, text| {
        let cases = numbers[1..].chunks(5);
        assert!((1..=300).contains(&numbers[0]) && cases.len() as u64 == numbers[0], "{text}");
        assert!(cases.clone().map(|case| case[0] * case[0]).sum::<u64>() <= 300_000, "{text}");
        for case in cases {
            assert!((4..=300).contains(&case[0]), "{text}");
            assert!(case[1..].iter().all(|&line| line < case[0]), "{text}");
        }
    });
}

#[test]
fn robot_trials_stay_within_the_judges_bounds() {
    check_trials::<Maze>("1\n-1\n0\n2\n", |numbers, text| {
        assert!(numbers[0] <= 1000 && numbers[1] <= 1000, "{text}");
        assert_ne!(numbers[2..4], numbers[4..6], "{text}");
        text.parse::<Maze>().unwrap();
    });
}

#[test]
fn queens_trials_stay_within_the_judges_bounds() {
    check_trials::<Board>("92\n", |numbers, _| assert!(matches!(numbers, [1..=14])));
}

#[test]
fn shrinking_stops_at_its_deadline() {
    let (mut input, mut runs) = (KnightInput::samples().remove(0), 0);
    let shrunk = shrink(&mut input, Instant::now(), |_| {
        runs += 1;
        Ok(true)
    });
    assert!(matches!(shrunk, Ok(Shrunk::Partly)) && runs == 1);
}
