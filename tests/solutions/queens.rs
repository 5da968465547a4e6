use std::hint::black_box;

pub fn solve(n: u32, mistake: &str) {
    let all = (1 << n) - 1;
    let rising = if mistake == "one-diagonal" { 0 } else { all };
    let from =
        |column: u32| count(all ^ 1 << column, 2 << column, 1 << column >> 1 & rising, rising);
    let total: u64 = match mistake {
        "mirror-without-middle" if n > 1 => 2 * (0..n / 2).map(from).sum::<u64>(),
        "mirror-on-one-square" if n == 1 => 2 * from(0),
        _ => (0..n).map(from).sum(),
    };
    match mistake {
        "crash-without-placements" if total == 0 => std::process::abort(),
        "hoard" if n == 8 => drop(black_box(vec![1_u8; 173 << 20])),
        // This ends by itself after 2 GB, in case the judge does not stop it.
        "leak" => (0..2000).for_each(|_| std::mem::forget(black_box(vec![1_u8; 1 << 20]))),
        _ => {}
    }
    println!("{total}");
}

fn count(free: u32, falling: u32, rising: u32, mask: u32) -> u64 {
    let (mut safe, mut total) = (free & !falling & !rising, u64::from(free == 0));
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += count(free ^ queen, (falling | queen) << 1, (rising | queen) >> 1 & mask, mask);
    }
    total
}
