//! Which cells to count, and how many others each stands for.
//!
//! Counting rows and columns shows that |A| = |C| and |B| = |D|, and that those differ by at most
//! one. The board's eight symmetries shuffle the four sets. So give each set a *rank* that the
//! shuffling keeps, and count a cell only if one chosen set, the *leader*, ranks highest.
//!
//! **Even N.** A leads. Transposing swaps (A, B) with (C, D), and a half turn swaps A with B
//! reversed. So a higher rank among the columns is counted by its transpose, and a higher B by its
//! half turn. Each of these doubles the weight, except on a tie. A mirror swaps the colours, so
//! only families in which white has at least half of the queens are counted, at twice the weight.
//! With exactly half, the mirror turns A into its complement, and only one of those two is counted.
//!
//! **Odd N.** A mirror keeps the colours, and reverses either the rows or the columns. So A and C
//! each stand for their reverse too. Transposing swaps C with the rows of the same parity, which
//! are the leader. D is free.
//!
//! Square (0, 0) is white, unless the other colour is the crowded one. Then the two names are
//! swapped, so that a crowded colour is always white. C is then odd, and B leads.

use std::cmp::Ordering;
use std::ops::Range;

use super::quarter::{Quarter, Set, centre_key, width};

/// A set with its rank.
#[derive(Clone, Copy)]
pub struct Ranked {
    pub set: Set,
    pub rank: u32,
}

/// The cells with a given number of white queens.
pub struct Family {
    pub n: usize,
    pub is_crowded: bool,
    /// The parity of the columns C. The columns D have the other one.
    c_parity: usize,
    /// The choices for each set, by rising rank.
    pub a: Vec<Ranked>,
    pub b: Vec<Ranked>,
    pub c: Vec<Ranked>,
    pub d: Vec<Ranked>,
}

/// The rule that chooses the way to count a colour with this many queens: it is searched if it has
/// more than half of them, and at least 12. With fewer, a tally was measured to be no slower.
pub fn is_crowded(queens: usize, n: usize) -> bool {
    2 * queens > n && queens >= 12
}

impl Family {
    /// `rule` is [`is_crowded`], except in tests.
    pub fn all(n: usize, rule: impl Fn(usize, usize) -> bool) -> Vec<Self> {
        let mut families = Vec::new();
        // The queens on the colour of (0, 0) are odd in number exactly if N is.
        for on_origin in (n % 2..=n).step_by(2) {
            let others = n - on_origin;
            let is_mirrored = n.is_multiple_of(2) && on_origin < others;
            if is_mirrored || !fit_on_one_color(on_origin, n) || !fit_on_one_color(others, n) {
                continue;
            }
            if others > on_origin && rule(others, n) {
                families.push(Self::new(n, others, 1, true));
            } else {
                families.push(Self::new(n, on_origin, 0, rule(on_origin, n)));
            }
        }
        families
    }

    fn new(n: usize, white: usize, c_parity: usize, is_crowded: bool) -> Self {
        let has_half = 2 * white == n;
        let choices = |parity: usize, size: usize| -> Vec<Ranked> {
            let sets =
                (0..1 << width(n, parity)).filter(|set: &Set| set.count_ones() as usize == size);
            let mut choices: Vec<_> =
                sets.map(|set| Ranked { set, rank: rank(n, parity, set, has_half) }).collect();
            choices.sort_by_key(|choice| choice.rank);
            choices
        };
        let mut family = Self {
            n,
            is_crowded,
            c_parity,
            a: choices(0, white.div_ceil(2)),
            b: choices(1, white / 2),
            c: choices(c_parity, white.div_ceil(2)),
            d: choices(1 - c_parity, white / 2),
        };
        // Of two sets that a mirror turns into each other, the one that gave the rank is kept.
        family.a.retain(|a| a.rank == centre_key(a.set, width(n, 0)));
        if n % 2 == 1 {
            family.c.retain(|c| c.rank == centre_key(c.set, width(n, c_parity)));
        }
        family
    }

    /// The choices for A, B, C and D.
    pub fn lists(&self) -> [&[Ranked]; 4] {
        [&self.a, &self.b, &self.c, &self.d]
    }

    /// The leader's place in [`Self::lists`]: the rows that have the parity of C.
    pub fn leader(&self) -> usize {
        self.c_parity
    }

    /// The part of each list that has any weight with some of these leaders.
    pub fn ranges_for(&self, leaders: Range<usize>) -> [Range<usize>; 4] {
        let highest = self.lists()[self.leader()][leaders.end - 1].rank;
        let up_to_leaders = |list: &[Ranked]| 0..list.partition_point(|set| set.rank <= highest);
        let mut ranges = if self.n.is_multiple_of(2) {
            self.lists().map(up_to_leaders)
        } else {
            [0..self.a.len(), 0..self.b.len(), up_to_leaders(&self.c), 0..self.d.len()]
        };
        ranges[self.leader()] = leaders;
        ranges
    }

    /// The quarter of the even rows (0) or the odd rows (1) that is white.
    pub fn white(&self, row_parity: usize) -> Quarter {
        Quarter::new(self.n, row_parity, row_parity ^ self.c_parity)
    }

    /// The other quarter of those rows.
    pub fn black(&self, row_parity: usize) -> Quarter {
        Quarter::new(self.n, row_parity, row_parity ^ self.c_parity ^ 1)
    }

    /// The weights of the cells with these rows.
    pub fn weights(&self, a: Ranked, b: Ranked) -> Weights {
        let leader = [a, b][self.leader()].rank;
        let rows = if self.n.is_multiple_of(2) {
            2 * against(b.rank, leader)
        } else {
            mirror_images(a.set, width(self.n, 0))
        };
        Weights { n: self.n, c_width: width(self.n, self.c_parity), leader, rows }
    }
}

/// A cell's weight is `rows` times the lesser of the weights of its C and its D.
#[derive(Clone, Copy)]
pub struct Weights {
    n: usize,
    c_width: usize,
    leader: u32,
    pub rows: u32,
}

impl Weights {
    pub fn of_c(self, c: Ranked) -> u32 {
        let images = if self.n.is_multiple_of(2) { 1 } else { mirror_images(c.set, self.c_width) };
        images * against(c.rank, self.leader)
    }

    pub fn of_d(self, d: Ranked) -> u32 {
        // Where D is free, the weight of C must always be the lesser.
        if self.n.is_multiple_of(2) { against(d.rank, self.leader) } else { u32::MAX }
    }
}

/// A set below the leader stands for the cell in which the two are swapped too. A set above it is
/// counted by that cell instead.
fn against(rank: u32, leader: u32) -> u32 {
    match rank.cmp(&leader) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}

fn mirror_images(set: Set, width: usize) -> u32 {
    if set == reverse(set, width) { 1 } else { 2 }
}

/// The least key among the sets that the symmetries can turn this one into, as A. Going by the
/// centre lets sets of about the same rank share the first steps of a search.
fn rank(n: usize, parity: usize, set: Set, has_half: bool) -> u32 {
    let width = width(n, parity);
    if n % 2 == 1 {
        return centre_key(set, width).min(centre_key(reverse(set, width), width));
    }
    let set = if parity == 1 { reverse(set, width) } else { set };
    if has_half {
        centre_key(set, width).min(centre_key(complement(set, width), width))
    } else {
        centre_key(set, width)
    }
}

fn reverse(set: Set, width: usize) -> Set {
    // Widening lets a width of 0 shift everything out.
    (u32::from(set.reverse_bits()) >> (Set::BITS as usize - width)) as Set
}

pub fn complement(set: Set, width: usize) -> Set {
    !set & ((1 << width) - 1)
}

/// False if this many queens cannot stand on one colour.
///
/// Measured from the centre, (r + c)² + (r − c)² = 2r² + 2c². Summed over the queens, the left side
/// is least on the innermost diagonals of the colour, and the right side is greatest on the
/// outermost rows and columns.
pub fn fit_on_one_color(queens: usize, n: usize) -> bool {
    // This is 12 times the sum of the squares of `count` consecutive numbers around 0.
    let squares = |count: usize| count.pow(3) - count;
    2 * squares(queens) <= squares(n) - squares(n - queens)
}
