//! Counts a crowded colour, by backtracking over what one quarter's placements leave of the other.
//!
//! A placement on A × C leaves about a third of the other quarter's squares safe. The search goes
//! through that quarter's rows, and in each it either puts a queen on a safe square or passes. It
//! keeps to no one B or D. So one search serves thousands of cells, and its dead ends are paid for
//! once. Each way that it finds is looked up by its rows and columns, and adds what it is worth.
//!
//! A *partial* placement is its columns, and the safe squares of each row still to come:
//!
//! ```text
//! this row    . x . . x .                              Q = 0 1 0 0 0 0
//! next row    x . x x . .      with a queen at Q:      . . . x . .
//! last row    . x . x . .                              . . . . . .
//! ```
//!
//! It is dropped as soon as fewer rows have a safe square than it needs queens. Every step of this
//! is a shift or a mask on 16 bits, so partials go through it a vector at a time.

use fearless_simd::prelude::*;

use super::quarter::{Placement, Quarter, Set, centre_first, centre_key};
use super::sieve::Sieve;

/// A list goes on to the next row once it has this many partials, which keeps the work in the cache.
const FULL: usize = 2048;

/// A list has room for all that one vector of 32 partials can add to a nearly full one.
const CAPACITY: usize = FULL + 32 * MAX_SIDE;

/// The most rows that a quarter has, and the most squares in one of them.
const MAX_SIDE: usize = 15;

/// One set for each partial of a vector.
type Sets<S> = <S as Simd>::u16s;

/// A list of partials, with an array for each field so that a vector can load many at once.
struct Partials {
    len: usize,
    columns: [Set; CAPACITY],
    /// The safe squares of each row, in the order in which the search takes the rows.
    safe: [[Set; CAPACITY]; MAX_SIDE],
}

/// A set of rows that the search is to cover.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub rows: Set,
    /// What a placement on these rows is worth, by the place of its columns.
    pub worths: &'a [u32],
}

/// Room for the lists of a search: one to start from, and one for each queen.
#[derive(Default)]
pub struct Lists(Vec<Partials>);

struct Search<'a, S> {
    simd: S,
    quarter: Quarter,
    /// The rows, from the centre outwards. Long diagonals leave the central ones the fewest safe
    /// squares, so dead ends show early.
    rows: Vec<usize>,
    places: &'a [u16],
}

/// How far some partials have come.
#[derive(Clone, Copy)]
struct Progress {
    /// The number of rows that have been decided.
    depth: usize,
    /// The number of queens still to place.
    needed: usize,
}

/// The total worth of all pairs that fit, of one of `others` and a placement on a target's rows.
/// `places` has, for each set of columns, its place in a target's worths.
pub fn search<S: Simd>(
    simd: S,
    quarter: Quarter,
    others: &[Placement],
    targets: &mut [Target],
    places: &[u16],
    lists: &mut Lists,
) -> u128 {
    let all_rows = targets.iter().fold(0, |all, target| all | target.rows);
    let rows = centre_first(quarter.height).filter(|row| all_rows >> row & 1 == 1).collect();
    let search = Search { simd, quarter, rows, places };
    // In this order, the targets that agree on the rows so far always stand together.
    targets.sort_by_cached_key(|target| centre_key(target.rows, quarter.height));

    let start = Progress { depth: 0, needed: targets[0].rows.count_ones() as usize };
    let empty = || Partials { len: 0, columns: [0; CAPACITY], safe: [[0; CAPACITY]; MAX_SIDE] };
    lists.0.resize_with(start.needed + 1, empty);
    let (first, deeper) = lists.0.split_at_mut(1);
    let mut total = 0;
    for others in others.chunks(FULL) {
        search.start_from(others, &mut first[0]);
        total += search.descend(&first[0], start, targets, deeper);
    }
    total
}

impl<S: Simd> Search<'_, S> {
    /// Makes a partial without any queen for each placement of the other quarter.
    fn start_from(&self, others: &[Placement], partials: &mut Partials) {
        partials.len = others.len();
        partials.columns[..others.len()].fill(0);
        for (safe_squares, &row) in partials.safe.iter_mut().zip(&self.rows) {
            for (safe, other) in safe_squares.iter_mut().zip(others) {
                *safe = self.quarter.safe_squares(row, 0, other.diagonals);
            }
        }
    }

    /// The worth of all that can grow from `partials` into one of the `targets`.
    fn descend(
        &self,
        partials: &Partials,
        progress: Progress,
        targets: &[Target],
        deeper: &mut [Partials],
    ) -> u128 {
        let Progress { depth, needed } = progress;
        if partials.len == 0 || targets.is_empty() {
            return 0;
        }
        if needed == 0 {
            return self.look_up(partials, targets[0].worths).into();
        }
        let skips_the_row = |target: &Target| target.rows >> self.rows[depth] & 1 == 0;
        let (skipping, using) = targets.split_at(targets.partition_point(skips_the_row));

        let mut total =
            self.descend(partials, Progress { depth: depth + 1, needed }, skipping, deeper);
        let (next, deeper) = deeper.split_at_mut(1);
        let after_a_queen = Progress { depth: depth + 1, needed: needed - 1 };
        let mut done = 0;
        while done < partials.len && !using.is_empty() {
            done = self.place(partials, done, &mut next[0], progress);
            total += self.descend(&next[0], after_a_queen, using, deeper);
        }
        total
    }

    /// Fills `next` with the ways to put a queen in the next row, for the partials from `first` on.
    /// Returns where to go on.
    fn place(
        &self,
        partials: &Partials,
        first: usize,
        next: &mut Partials,
        progress: Progress,
    ) -> usize {
        // After the last queen, no later row matters.
        let later_rows =
            if progress.needed == 1 { 0 } else { self.rows.len() - progress.depth - 1 };
        self.simd.vectorize(
            #[inline(always)]
            // Most of the work has few rows left. A loop that knows how many keeps them in registers.
            || match later_rows {
                0 => self.place_before(&mut [], partials, first, next, progress),
                1 => self.place_before(&mut [self.zero(); 1], partials, first, next, progress),
                2 => self.place_before(&mut [self.zero(); 2], partials, first, next, progress),
                3 => self.place_before(&mut [self.zero(); 3], partials, first, next, progress),
                4 => self.place_before(&mut [self.zero(); 4], partials, first, next, progress),
                5 => self.place_before(&mut [self.zero(); 5], partials, first, next, progress),
                6 => self.place_before(&mut [self.zero(); 6], partials, first, next, progress),
                7 => self.place_before(&mut [self.zero(); 7], partials, first, next, progress),
                more => self.place_before(
                    &mut [self.zero(); MAX_SIDE][..more],
                    partials,
                    first,
                    next,
                    progress,
                ),
            },
        )
    }

    /// Does the work of [`Self::place`], with a vector of scratch space for each later row.
    #[inline(always)]
    fn place_before(
        &self,
        later: &mut [Sets<S>],
        partials: &Partials,
        first: usize,
        next: &mut Partials,
        Progress { depth, needed }: Progress,
    ) -> usize {
        let mut distances = [0; MAX_SIDE];
        for (distance, row) in distances.iter_mut().zip(&self.rows[depth + 1..][..later.len()]) {
            *distance = row.abs_diff(self.rows[depth]) as u32;
        }
        let safe_before = &partials.safe[depth + 1..][..later.len()];
        let safe_after = &mut next.safe[depth + 1..][..later.len()];
        let lanes = Sets::<S>::from_fn(self.simd, |lane| lane as u16);

        let mut at = first;
        let mut len = 0;
        while at < partials.len && len < FULL {
            let is_in_list = lanes.simd_lt((partials.len - at) as u16);
            let mut untried = is_in_list.select(self.load(&partials.safe[depth], at), self.zero());
            let columns = self.load(&partials.columns, at);
            while untried.simd_ne(0).any_true() {
                // Each lane tries its lowest untried square. A lane that has none gets no queen.
                let queen = untried & (self.zero() - untried);
                untried ^= queen;
                let mut open_rows = self.zero();
                for row in 0..later.len() {
                    let attacked = queen | queen << distances[row] | queen >> distances[row];
                    later[row] = self.load(&safe_before[row], at) & !attacked;
                    open_rows += later[row].min(1);
                }
                let sieve =
                    Sieve::new(self.simd, queen.simd_ne(0) & open_rows.simd_ge(needed as u16 - 1));
                sieve.pour(columns | queen, &mut next.columns[len..]);
                for row in 0..later.len() {
                    sieve.pour(later[row], &mut safe_after[row][len..]);
                }
                len += sieve.count;
            }
            at += Sets::<S>::LEN;
        }
        next.len = len;
        at
    }

    fn look_up(&self, finished: &Partials, worths: &[u32]) -> u64 {
        let mut total = 0;
        for &columns in &finished.columns[..finished.len] {
            total += u64::from(worths[usize::from(self.places[usize::from(columns)])]);
        }
        total
    }

    #[inline(always)]
    fn load(&self, field: &[Set; CAPACITY], at: usize) -> Sets<S> {
        Sets::<S>::from_slice(self.simd, &field[at..][..Sets::<S>::LEN])
    }

    #[inline(always)]
    fn zero(&self) -> Sets<S> {
        Sets::<S>::splat(self.simd, 0)
    }
}
