//! Named, seeded cases.

use super::Case;
use crate::random::Random;

/// A kind of input.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Shape {
    /// Any two squares
    Random,
    /// Squares at most three apart, where formulas have exceptions
    Near,
    /// A corner and a square close to it
    Corner,
    /// Squares close to opposite corners, the most work for a search
    Far,
}

/// Every start with every target, row by row.
pub fn all_pairs(side: u64) -> impl Iterator<Item = Case> {
    let squares = move || (0..side * side).map(move |index| (index / side, index % side));
    squares().flat_map(move |start| squares().map(move |target| Case { side, start, target }))
}

impl Shape {
    /// Endless cases on a board whose side is from 1 to 10^18.
    pub fn cases(self, side: u64, seed: u64) -> impl Iterator<Item = Case> {
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || self.case(side, &mut random))
    }

    /// One case.
    pub fn case(self, side: u64, random: &mut Random) -> Case {
        let rows = self.two_coordinates(side, random);
        let columns = self.two_coordinates(side, random);
        let one = (rows.0, columns.0);
        let other = (rows.1, columns.1);
        let (start, target) = random.pick(&[(one, other), (other, one)]);
        Case { side, start, target }
    }

    /// The rows of the two squares, or their columns.
    fn two_coordinates(self, side: u64, random: &mut Random) -> (u64, u64) {
        let last = side - 1;
        let (one, other) = match self {
            Self::Random => (random.below(side), random.below(side)),
            Self::Near => {
                let one = random.below(side);
                (one, (one + random.below(4)).min(last))
            }
            Self::Corner => (0, random.below(side.min(4))),
            Self::Far => (random.below(side.min(2)), last - random.below(side.min(2))),
        };
        // A mirror image is as likely, so that every corner gets its turn.
        random.pick(&[(one, other), (last - one, last - other)])
    }
}
