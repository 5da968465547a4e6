//! The fast count against plain backtracking, and against partial sums that others have published.

use std::iter;

use fearless_simd::{Simd, dispatch};

use super::blocks::Block;
use super::family::{Family, complement, is_crowded};
use super::partners::Partners;
use super::plan::Batch;
use super::quarter::{Listing, Quarter, Set};
use super::search::{Lists, Target, search};
use super::tally::Tally;
use super::worths::Worths;
use super::*;
use crate::queens::bits::members;
use crate::queens::partial_boards::partial_boards_by_row;
use crate::random::{Random, mix};

fn count_turns(plan: &Plan, shard: Shard, vector: VectorLevel, threads: usize) -> u128 {
    let options = Options { vector, ..Options::default() };
    workers::work(plan, plan.turns(shard), threads, options, None).count
}

/// The ways to put a queen of one colour in each of `rows`, using exactly `columns`.
fn color_count(rows: u32, columns: u32, color: usize, rising: u64, falling: u64) -> u128 {
    let Some(row) = members(rows).next() else { return 1 };
    let mut total = 0;
    for column in members(columns).filter(|column| (row + column) % 2 == color) {
        let (up, down) = (1 << (row + column), 1 << (31 + row - column));
        if rising & up == 0 && falling & down == 0 {
            let columns = columns ^ 1 << column;
            total += color_count(rows ^ 1 << row, columns, color, rising | up, falling | down);
        }
    }
    total
}

/// A set as rows or columns of the whole board.
fn spread(set: Set, parity: usize) -> u32 {
    members(set).map(|index| 1 << (2 * index + parity)).sum()
}

/// A batch's total, from the definition of the colour split.
fn by_definition(Batch { family, a, b, c, d }: &Batch) -> u128 {
    let all = (1 << family.n) - 1;
    let white = family.leader();
    let mut total = 0;
    for (&a, &b) in a.iter().flat_map(|a| iter::repeat(a).zip(*b)) {
        for (&c, &d) in c.iter().flat_map(|c| iter::repeat(c).zip(*d)) {
            let weights = family.weights(a, b);
            let rows = spread(a.set, 0) | spread(b.set, 1);
            let columns = spread(c.set, white) | spread(d.set, 1 - white);
            total += u128::from(weights.rows * weights.of_c(c).min(weights.of_d(d)))
                * color_count(rows, columns, white, 0, 0)
                * color_count(all ^ rows, all ^ columns, 1 - white, 0, 0);
        }
    }
    total
}

#[test]
fn both_ways_match_backtracking_on_every_level_and_batch_size() {
    for n in 1..=12 {
        let expected = u128::from(partial_boards_by_row(Board { n })[n - 1]);
        for vector in VectorLevel::available() {
            for (size, threads) in [(512, 1), (7, 3), (2, 1)] {
                for all_are_crowded in [false, true] {
                    let families = Family::all(n, |queens, _| all_are_crowded && 2 * queens >= n);
                    let sizes =
                        if all_are_crowded { [1, size, size, usize::MAX] } else { [size; 4] };
                    let found = count_turns(
                        &Plan::with(families, |_| sizes),
                        Shard::WHOLE,
                        vector,
                        threads,
                    );
                    assert_eq!(found, expected, "{n} {vector} {size} {all_are_crowded}");
                }
            }
        }
    }
}

/// On wide boards a group has thousands of placements, which fill many blocks, pages and lists.
#[test]
fn small_batches_of_large_boards_match_the_definition() {
    let mut random = Random::new(1);
    for (n, side) in [(17, 12), (20, 8), (23, 4), (26, 3), (27, 2), (28, 2), (29, 2), (30, 2)] {
        let mut nonzero = 0;
        // The definition takes too long on a colour with more than 16 queens.
        for family in Family::all(n, is_crowded).iter().filter(|it| it.a[0].set.count_ones() <= 8) {
            let sizes = [if family.is_crowded { 1 } else { side }, side, side, side];
            let leaders = family.lists()[family.leader()].len();
            let first = random.within(leaders / 2..=leaders - side.min(leaders / 2));
            let ranges = family.ranges_for(first..leaders.min(first + sizes[family.leader()]));
            let [a, b, c, d] = std::array::from_fn(|kind| {
                let list = &family.lists()[kind][ranges[kind].clone()];
                let size = sizes[kind].min(list.len());
                &list[random.within(0..=list.len() - size)..][..size]
            });
            let batch = Batch { family, a, b, c, d };
            let expected = by_definition(&batch);
            nonzero += usize::from(expected > 0);
            for vector in VectorLevel::available() {
                let found = dispatch!(vector.level, simd => batch::count(&batch, &mut batch::Scratch::new(simd)));
                assert_eq!(found, expected, "{n} {vector}");
            }
        }
        assert!(nonzero > 0, "{n}: every batch is empty");
    }
}

#[test]
fn no_tallied_colour_has_more_than_fourteen_queens() {
    for n in 1..=30 {
        for family in Family::all(n, is_crowded) {
            let white = (family.a[0].set.count_ones() + family.b[0].set.count_ones()) as usize;
            assert!(n - white <= 14 && (family.is_crowded || white <= 14), "{n} {white}");
        }
    }
}

/// The shards of these boards take too long to keep as examples. If this fails, the split has
/// changed and needs a new version.
#[test]
fn the_batches_of_the_largest_boards_are_those_of_split_2() {
    let fingerprint = |n| {
        let plan = Plan::new(n);
        let mut hash = 0;
        for Batch { a, b, c, d, .. } in (0..500).map(|turn| plan.batch(turn)) {
            hash =
                [a, b, c, d].concat().iter().fold(hash, |hash, it| mix(hash ^ u64::from(it.set)));
        }
        (n, plan.len(), hash % 1_000_000_000)
    };
    let expected = [
        (26, 1579800, 577543323),
        (27, 3189346, 424398175),
        (28, 33636650, 32773605),
        (29, 166902028, 193080502),
        (30, 568234426, 138346429),
    ];
    assert_eq!([26, 27, 28, 29, 30].map(fingerprint), expected);
}

#[test]
fn an_estimate_scales_its_sample_to_the_whole_count() {
    let sample = workers::Work { count: 0, batches: 4, busy: Duration::from_secs(6) };
    assert_eq!(sample.scaled_to(100, 2), 75.0);

    // Without any time for it, the sample is one batch, whose time is whole nanoseconds.
    let board = Board { n: 22 };
    let options = Options { threads: Some(1), ..Options::default() };
    let nanoseconds = estimate(board, options, Duration::ZERO) * 1e9 / batches(board) as f64;
    assert!(nanoseconds >= 1.0 && (nanoseconds - nanoseconds.round()).abs() < 1e-4);
}

/// One colour's counts on the given rows, by the columns in its even rows and in its odd rows.
fn tally<S: Simd>(
    simd: S,
    quarters: [Quarter; 2],
    rows: [Set; 2],
    columns: [&[Set]; 2],
) -> Vec<Vec<u32>> {
    let mut listing = Listing::default();
    listing.reset(quarters[0]);
    listing.add(rows[0], columns[0].iter().copied());
    let blocks = Block::pack(simd, &mut listing);
    listing.reset(quarters[1]);
    listing.add(rows[1], columns[1].iter().copied());
    let mut partners = Partners::default();
    partners.fill(&mut listing, rows[1]);
    let mut tally = Tally::new(simd);
    tally.count(&blocks, columns[0].len(), &partners, columns[1].len());
    let mut table = vec![Vec::new(); columns[0].len()];
    for (row, counts) in table.iter_mut().enumerate() {
        tally.table.copy_row(row, counts);
    }
    table
}

/// The sum, over the columns of the colour of (0, 0), of their weight times both colours' counts.
/// Each colour is counted in the way that a real count would choose.
fn sum_for_rows<S: Simd>(simd: S, n: usize, rows: u32, weight: impl Fn(u32) -> u32) -> u128 {
    let all = (1 << n) - 1;
    let white = usize::from(2 * (rows.count_ones() as usize) < n);
    let rows = if white == 0 { rows } else { all ^ rows };
    let weight = |c, d| weight((spread(c, white) | spread(d, 1 - white)) ^ (all * white as u32));
    let [a, b] = [0, 1].map(|parity| {
        members(rows).filter(|row| row % 2 == parity).map(|row| 1 << (row / 2)).sum::<Set>()
    });
    let [ac, bd] = [0, 1].map(|parity| Quarter::new(n, parity, parity ^ white));
    let sets = |width: usize, like: Set| -> Vec<Set> {
        (0..1 << width).filter(|set: &Set| set.count_ones() == like.count_ones()).collect()
    };
    let others =
        |sets: &[Set], width| sets.iter().map(|&set| complement(set, width)).collect::<Vec<_>>();
    let (all_c, all_d) = (sets(ac.width, a), sets(bd.width, b));

    let black = tally(
        simd,
        [0, 1].map(|parity| Quarter::new(n, parity, parity ^ white ^ 1)),
        [complement(a, ac.height), complement(b, bd.height)],
        [&others(&all_d, bd.width), &others(&all_c, ac.width)],
    );
    let worths = |c: usize| -> Vec<u32> {
        (0..all_d.len()).map(|d| weight(all_c[c], all_d[d]) * black[d][c]).collect()
    };
    let mut total = 0;
    if !is_crowded(rows.count_ones() as usize, n) {
        for (c, counts) in tally(simd, [ac, bd], [a, b], [&all_c, &all_d]).iter().enumerate() {
            let products = iter::zip(counts, worths(c))
                .map(|(&count, worth)| u128::from(count) * u128::from(worth));
            total += products.sum::<u128>();
        }
        return total;
    }
    let mut row = Worths::default();
    row.reset(1, bd);
    let mut listing = Listing::default();
    listing.reset(ac);
    listing.add(a, all_c.iter().copied());
    let mut lists = Lists::default();
    for (c, group) in listing.groups().iter().enumerate() {
        for (d, worth) in iter::zip(&all_d, worths(c)) {
            row.row_mut(0)[usize::from(d >> 1)] = worth;
        }
        let target = Target { rows: b, worths: row.row(0) };
        total += search(simd, bd, group, &mut [target], &mut lists);
    }
    total
}

/// A partial sum as SergeyChere/colorsplit-nqueens defines its chunks: over the white rows whose
/// top 12 bits are `chunk`, with that project's own use of symmetry.
fn published_chunk(n: usize, chunk: u32) -> u128 {
    let all: u32 = (1 << n) - 1;
    let (even, odd) = (all & 0x5555_5555, all & 0xaaaa_aaaa);
    let reverse = |set: u32| set.reverse_bits() >> (32 - n);
    let invariant = |set: u32| {
        if n % 2 == 1 {
            return (set & odd, set & even).min((reverse(set) & odd, reverse(set) & even));
        }
        let [u, v] = [set & odd, reverse(set & even)].map(|half| half.min(half ^ odd));
        (u.min(v), u.max(v))
    };
    let mut total = 0;
    for rows in chunk << (n - 12)..(chunk + 1) << (n - 12) {
        let mut orbit = vec![rows, reverse(rows)];
        if n.is_multiple_of(2) {
            orbit.extend([all ^ rows, all ^ reverse(rows)]);
        }
        orbit.sort_unstable();
        orbit.dedup();
        let obeys_parity = (rows & even).count_ones() == (rows & odd).count_ones() + n as u32 % 2;
        let queens = rows.count_ones() as usize;
        let fits = family::fit_on_one_color(queens.max(n - queens), n);
        if orbit[0] == rows && obeys_parity && fits {
            let weight = |columns| (invariant(columns).cmp(&invariant(rows)) as i32 + 1) as u32;
            let sum =
                dispatch!(VectorLevel::best().level, simd => sum_for_rows(simd, n, rows, weight));
            total += orbit.len() as u128 * sum;
        }
    }
    total
}

/// The sums are from `results/` in SergeyChere/colorsplit-nqueens.
#[test]
fn the_quick_published_partial_sums_come_out() {
    for (n, chunk, sum) in [(25, 4086, 48), (25, 4088, 208), (26, 2046, 19_384)] {
        assert_eq!(published_chunk(n, chunk), sum, "{n} {chunk}");
    }
}

#[test]
#[ignore = "slow without --release"]
fn the_slow_published_partial_sums_come_out() {
    for (n, chunk, sum) in [
        (26, 2044, 201_488),
        (27, 4087, 296),
        (27, 4088, 134_992),
        (28, 2047, 1968),
        (28, 2045, 4_866_336),
    ] {
        assert_eq!(published_chunk(n, chunk), sum, "{n} {chunk}");
    }
}

#[test]
#[ignore = "takes many minutes even with --release"]
fn the_largest_published_partial_sum_comes_out() {
    assert_eq!(published_chunk(28, 2018), 236_145_489_514);
}
