//! Counts a crowded colour, by backtracking over the squares of one quarter that are still safe.
//!
//! A placement on A × C leaves about a third of the other quarter's squares safe. The search goes
//! through that quarter's rows, and in each it either puts a queen on a safe square or passes. It
//! does not fix B or D. So one search serves thousands of cells, and its dead ends are paid for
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
//!
//! Partials differ in their number of safe squares, and a loop over those would end where the
//! processor cannot predict it. So each *pass* over a list tries one square for every partial,
//! and moves those that have more to a shorter list for the next pass.

use std::mem;

use fearless_simd::prelude::*;

use super::quarter::{Placement, Quarter, Set, centre_first, centre_key};
use super::sieve::Sieve;
use super::worths;

/// A list goes on to the next row once it has this many partials, which keeps it in the cache.
const FULL: usize = 8192;

/// The most partials in a vector.
const MAX_LANES: usize = 32;

/// One vector may go past [`FULL`], and then a vector of padding follows.
const CAPACITY: usize = FULL + 2 * MAX_LANES;

/// The most rows that a quarter has, and the most squares in one of them.
const MAX_SIDE: usize = 15;

/// One set for each partial of a vector.
type Sets<S> = <S as Simd>::u16s;

/// A list of partials, with an array for each field so that a vector can load many at once.
struct Partials {
    len: usize,
    /// The columns, as an index into a [`worths::Row`]. Then the safe squares of each row, in the
    /// search's order.
    fields: Vec<Set>,
}

impl Partials {
    fn fields(&self) -> &[[Set; CAPACITY]] {
        self.fields.as_chunks().0
    }

    fn fields_mut(&mut self) -> &mut [[Set; CAPACITY]] {
        self.fields.as_chunks_mut().0
    }
}

/// A set of rows that the search is to cover.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub rows: Set,
    pub worths: &'a worths::Row,
}

/// Room for the lists of a search: one to start from, and three for each queen.
#[derive(Default)]
pub struct Lists(Vec<Partials>);

struct Search<S> {
    simd: S,
    /// The rows, from the centre outwards. Long diagonals leave the central ones the fewest safe
    /// squares, so dead ends show early.
    rows: Vec<usize>,
}

/// How far some partials have come.
#[derive(Clone, Copy)]
struct Progress {
    /// The number of rows that have been decided.
    depth: usize,
    /// The number of queens still to place.
    needed: usize,
}

/// The lists that one pass works on.
struct Pass<'a> {
    from: &'a Partials,
    /// How many of those have been processed.
    done: usize,
    /// The partials that have one more queen.
    next: &'a mut Partials,
    /// The partials that still have untried squares in this row.
    rest: &'a mut Partials,
}

/// The total worth of all pairs that fit, of one of `others` and a placement on a target's rows.
pub fn search<S: Simd>(
    simd: S,
    quarter: Quarter,
    others: &[Placement],
    targets: &mut [Target],
    lists: &mut Lists,
) -> u128 {
    let all_rows = targets.iter().fold(0, |all, target| all | target.rows);
    let rows = centre_first(quarter.height).filter(|row| all_rows >> row & 1 == 1).collect();
    let search = Search { simd, rows };
    // In this order, the targets that agree on the rows so far always stand together.
    targets.sort_by_cached_key(|target| centre_key(target.rows, quarter.height));

    let start = Progress { depth: 0, needed: targets[0].rows.count_ones() as usize };
    while lists.0.len() <= 3 * start.needed {
        lists.0.push(Partials { len: 0, fields: vec![0; (1 + MAX_SIDE) * CAPACITY] });
    }
    let (first, deeper) = lists.0.split_at_mut(1);
    let mut total = 0;
    for others in others.chunks(FULL) {
        // Each placement of the other quarter starts a partial that has no queen yet.
        first[0].len = others.len();
        for (safe_squares, &row) in first[0].fields_mut()[1..].iter_mut().zip(&search.rows) {
            for (safe, other) in safe_squares.iter_mut().zip(others) {
                *safe = quarter.safe_squares(row, other.diagonals);
            }
            safe_squares[others.len()..][..MAX_LANES].fill(0);
        }
        total += search.descend(&first[0], start, targets, deeper);
    }
    total
}

impl<S: Simd> Search<S> {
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
            return worths::total(targets[0].worths, &partials.fields()[0][..partials.len]).into();
        }
        let skips_the_row = |target: &Target| target.rows >> self.rows[depth] & 1 == 0;
        let (skipping, using) = targets.split_at(targets.partition_point(skips_the_row));
        let mut total =
            self.descend(partials, Progress { depth: depth + 1, needed }, skipping, deeper);
        if using.is_empty() {
            return total;
        }

        let [next, rest, earlier_rest, deeper @ ..] = deeper else { unreachable!("too few lists") };
        let after_a_queen = Progress { depth: depth + 1, needed: needed - 1 };
        let mut from = partials;
        loop {
            let mut pass = Pass { from, done: 0, next, rest };
            self.place(&mut pass, progress);
            while pass.done < from.len {
                total += self.descend(pass.next, after_a_queen, using, deeper);
                pass.next.len = 0;
                self.place(&mut pass, progress);
            }
            if rest.len == 0 {
                break;
            }
            mem::swap(rest, earlier_rest);
            rest.len = 0;
            from = earlier_rest;
        }
        total += self.descend(next, after_a_queen, using, deeper);
        next.len = 0;
        total
    }

    /// Continues a pass until it is over, or until its `next` list is full.
    fn place(&self, pass: &mut Pass, progress: Progress) {
        // After the last queen, no later row matters.
        let later_rows =
            if progress.needed == 1 { 0 } else { self.rows.len() - progress.depth - 1 };
        let zero = Sets::<S>::splat(self.simd, 0);
        self.simd.vectorize(
            #[inline(always)]
            // Usually few rows are left. A loop that knows how many keeps them in registers.
            || match later_rows {
                0 => self.place_before(&mut [], pass, progress),
                1 => self.place_before(&mut [zero; 1], pass, progress),
                2 => self.place_before(&mut [zero; 2], pass, progress),
                3 => self.place_before(&mut [zero; 3], pass, progress),
                4 => self.place_before(&mut [zero; 4], pass, progress),
                5 => self.place_before(&mut [zero; 5], pass, progress),
                6 => self.place_before(&mut [zero; 6], pass, progress),
                more => self.place_before(&mut [zero; MAX_SIDE][..more], pass, progress),
            },
        )
    }

    /// Does the work of [`Self::place`], with a vector of scratch space for each later row.
    #[inline(always)]
    fn place_before(&self, later: &mut [Sets<S>], pass: &mut Pass, progress: Progress) {
        let Progress { depth, needed } = progress;
        let mut distances = [0; MAX_SIDE];
        for (distance, row) in distances.iter_mut().zip(&self.rows[depth + 1..][..later.len()]) {
            *distance = row.abs_diff(self.rows[depth]) as u32;
        }
        let end = pass.from.len.min(FULL + MAX_LANES);
        let (mut at, mut next_len, mut rest_len) = (pass.done, pass.next.len, pass.rest.len);
        // These are the fields that we need: the columns, this row and the later rows.
        let (this_row, first_later) = (1 + depth, 2 + depth);
        let from = &pass.from.fields()[..first_later + later.len()];
        let next = &mut pass.next.fields_mut()[..from.len()];
        let rest = &mut pass.rest.fields_mut()[..from.len()];
        let zero = Sets::<S>::splat(self.simd, 0);

        // `rest` cannot fill up. That test is here only to save a bounds check on each store.
        while at < end && next_len < FULL && rest_len <= FULL + MAX_LANES {
            // Each lane tries its lowest untried square. A lane that has none gets no queen.
            let untried = self.load(&from[this_row], at);
            let queen = untried & (zero - untried);
            let columns = self.load(&from[0], at);
            let sieve = Sieve::new(self.simd, untried ^ queen);
            sieve.pour(columns, &mut rest[0][rest_len..]);
            sieve.pour(untried ^ queen, &mut rest[this_row][rest_len..]);
            let mut open_rows = zero;
            for row in 0..later.len() {
                let safe = self.load(&from[first_later + row], at);
                sieve.pour(safe, &mut rest[first_later + row][rest_len..]);
                later[row] = safe & !(queen | queen << distances[row] | queen >> distances[row]);
                open_rows += later[row].min(1);
            }
            rest_len += sieve.count;

            // This is zero without a queen, and with too few open rows for the other queens.
            let goes_on = if later.is_empty() {
                queen
            } else {
                queen.min(open_rows.saturating_sub(needed as u16 - 2))
            };
            let sieve = Sieve::new(self.simd, goes_on);
            sieve.pour(columns | queen >> 1, &mut next[0][next_len..]);
            for row in 0..later.len() {
                sieve.pour(later[row], &mut next[first_later + row][next_len..]);
            }
            next_len += sieve.count;
            at += Sets::<S>::LEN;
        }
        // The padding has no safe square, so the lanes past the end of a list get no queen.
        zero.store_slice(&mut rest[this_row][rest_len..][..Sets::<S>::LEN]);
        for row in 0..later.len() {
            zero.store_slice(&mut next[first_later + row][next_len..][..Sets::<S>::LEN]);
        }
        (pass.done, pass.next.len, pass.rest.len) = (at, next_len, rest_len);
    }

    #[inline(always)]
    fn load(&self, field: &[Set; CAPACITY], at: usize) -> Sets<S> {
        Sets::<S>::from_slice(self.simd, &field[at..][..Sets::<S>::LEN])
    }
}
