//! Which of two interpreters' attempts counts.

#[path = "../../src/bin/boardsolve/judge/choice.rs"]
mod choice;

use choice::Attempt::*;
use choice::Choice::*;
use choice::choose;

#[test]
fn each_pair_of_attempts_has_its_choice() {
    // A first attempt that is accepted or aborted has no second one.
    let columns = [Accepted, WrongOrCrashed, OverALimit, CompileError, Unavailable, Aborted];
    for (first, row) in [
        (WrongOrCrashed, [First, BetterScore, BetterScore, First, First, Second]),
        (OverALimit, [BetterScore, BetterScore, BetterScore, First, First, Second]),
        (CompileError, [BetterScore, BetterScore, BetterScore, First, First, Second]),
        (Unavailable, [Second, Second, First, First, First, Second]),
    ] {
        assert_eq!(columns.map(|second| choose(first, second)), row);
    }
}
