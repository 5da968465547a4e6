//! Which sets of white rows and columns to count, and how many others each stands for.
//!
//! The white queens use even rows A, odd rows B, even columns C and odd columns D. Counting rows
//! and columns shows that |A| = |C|, |B| = |D|, and that |A| − |B| is N mod 2. The board's eight
//! symmetries shuffle these four sets. Give each set a rank that the shuffling keeps, and count
//! only the arrangements in which A, the *leader*, ranks highest.
//!
//! **Even N.** Transposing swaps (A, B) with (C, D), and a half turn swaps A with B reversed. So
//! a higher rank among the columns is left to its transpose, and a higher B to its half turn. Each
//! of these doubles the weight, except on a tie. A mirror swaps the colours, which turns A into its
//! complement, so only the larger of the two leads, at twice the weight.
//!
//! **Odd N.** A mirror keeps colours and parities, and reverses either the rows or the columns. So
//! A and C each stand for their reverse too. Transposing ranks C against A. B and D are free.

use super::quarter::Lines;

/// The line sets of all solutions with a given number of white queens in even rows.
pub struct Family {
    pub n: usize,
    /// The estimated work for one pair (C, D) of one unit.
    cell_work: f64,
    /// Candidates for A and C, by rising rank.
    pub even: Vec<Lines>,
    /// Candidates for B and D. For even N, these are the sets of `even` reversed.
    pub odd: Vec<Lines>,
}

/// One choice of A, with the weights of the sets that go with it. Each list of weights belongs to
/// the start of the family's list. Later sets are not counted with this leader.
pub struct Leader {
    pub even_rows: Lines,
    pub odd_row_weights: Vec<u32>,
    /// For C and for D. A pair (C, D) has the lesser of the two weights.
    pub column_weights: [Vec<u32>; 2],
}

impl Family {
    pub fn all(n: usize) -> impl Iterator<Item = Self> {
        let sizes = if n.is_multiple_of(2) { n.div_ceil(4)..=n / 2 } else { 1..=n.div_ceil(2) };
        let possible = move |size: &usize| {
            let white = 2 * size - n % 2;
            fit_on_one_color(white, n) && fit_on_one_color(n - white, n)
        };
        sizes.filter(possible).map(move |size| Self::new(n, size))
    }

    fn new(n: usize, size: usize) -> Self {
        let sets = |width: usize, size: usize| {
            (0..1 << width).filter(move |set: &Lines| set.count_ones() as usize == size)
        };
        let (half, mut even): (_, Vec<_>) = (n / 2, sets(n.div_ceil(2), size).collect());
        let odd = if n.is_multiple_of(2) {
            even.sort_by_key(|&set| rank(n, set));
            even.iter().map(|&set| reverse(set, half)).collect()
        } else {
            even.retain(|&set| set == rank(n, set));
            sets(half, size - 1).collect()
        };
        let white = 2 * size - n % 2;
        let cell_work = color_work(white, n) + color_work(n - white, n);
        Self { n, cell_work, even, odd }
    }

    /// The estimated work for so many pairs (C, D). It only serves to show progress.
    pub fn work(&self, cells: usize) -> f64 {
        self.cell_work * cells as f64
    }

    pub fn leaders(&self) -> impl Iterator<Item = Leader> {
        let leaders = self.even.iter().filter(|&&set| set == rank(self.n, set));
        leaders.map(|&even_rows| self.leader(even_rows))
    }

    fn leader(&self, even_rows: Lines) -> Leader {
        let n = self.n;
        let up_to_leader = self.even.iter().take_while(|&&set| rank(n, set) <= even_rows);
        let swapped = |set| if rank(n, set) < even_rows { 2 } else { 1 };
        if n.is_multiple_of(2) {
            let weights: Vec<_> = up_to_leader.map(|&set| swapped(set)).collect();
            Leader {
                even_rows,
                odd_row_weights: weights.iter().map(|weight| 2 * weight).collect(),
                column_weights: [weights.clone(), weights],
            }
        } else {
            let mirrored = |set| if set == reverse(set, n.div_ceil(2)) { 1 } else { 2 };
            Leader {
                even_rows,
                odd_row_weights: vec![mirrored(even_rows); self.odd.len()],
                column_weights: [
                    up_to_leader.map(|&set| swapped(set) * mirrored(set)).collect(),
                    // D is free, so the weight of C is always the lesser.
                    vec![u32::MAX; self.odd.len()],
                ],
            }
        }
    }
}

/// False if so many queens cannot stand on one colour.
///
/// Measured from the centre, (r + c)² + (r − c)² = 2r² + 2c². Summed over the queens, the left side
/// is least on the innermost diagonals of the colour, and the right side is greatest on the
/// outermost rows and columns.
fn fit_on_one_color(queens: usize, n: usize) -> bool {
    // 12 times the sum of the squares of `count` consecutive numbers around 0.
    let squares = |count: usize| count.pow(3) - count;
    2 * squares(queens) <= squares(n) - squares(n - queens)
}

/// A rough fit to measured times, from the number of placements that a quarter has for one set of
/// rows and one set of columns. `peaceful` is the chance that two queens share no diagonal. The
/// constants have no deeper meaning.
fn color_work(queens: usize, n: usize) -> f64 {
    let peaceful = (-2.9 / n as f64).exp();
    let placements = |queens: usize| {
        (1..=queens).map(|k| k as f64 * peaceful.powi(k as i32 - 1)).product::<f64>()
    };
    50.0 + (placements(queens / 2) * placements(queens.div_ceil(2))).powf(0.8)
}

/// The least set of the same size that a mirror turns this set of even lines into.
fn rank(n: usize, set: Lines) -> Lines {
    let width = n.div_ceil(2);
    if n % 2 == 1 {
        set.min(reverse(set, width))
    } else if 2 * set.count_ones() as usize == width {
        set.min(complement(set, width))
    } else {
        set
    }
}

fn reverse(set: Lines, width: usize) -> Lines {
    set.reverse_bits() >> (Lines::BITS as usize - width)
}

pub fn complement(set: Lines, width: usize) -> Lines {
    !set & ((1 << width) - 1)
}
