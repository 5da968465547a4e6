//! `queens --shard`, `merge` and `queens --distinct`.

use crate::common::{QUEENS, answer, assert_has, refusal, run};
use boardsolve::internal::queens::{self, Options, Shard, VectorLevel};
use boardsolve::queens::Board;

fn line(shard: u64, shards: u64, count: &str) -> String {
    format!("{{\"n\":8,\"shard\":{shard},\"shards\":{shards},\"split\":2,\"count\":\"{count}\"}}\n")
}

#[test]
fn shards_add_up_to_the_whole_count() {
    for (n, &count) in (1..=17).zip(&QUEENS) {
        for shards in [1, 2, 3, 7, 100] {
            let board = Board::new(n).unwrap();
            let part = |index| {
                queens::count(board, Shard::new(index, shards).unwrap(), Options::default())
            };
            assert_eq!((1..=shards).map(part).sum::<u128>(), count, "{n} in {shards}");
        }
    }
}

#[test]
fn stored_results_of_split_1_still_merge() {
    assert_eq!(answer("merge tests/fixtures/stored/split-1-n15.jsonl", ""), "2279184\n");
    for line in include_str!("../fixtures/stored/split-1-samples.jsonl").lines() {
        assert_has(&refusal("merge", line), &["missing", "boardsolve 0.1.0"]);
    }
}

/// Users keep these lines. If this fails, the split has changed and needs a new version, and the
/// stored file must still merge.
#[test]
fn stored_results_of_split_2_still_merge_and_reproduce() {
    assert_eq!(answer("merge tests/fixtures/stored/split-2-n17.jsonl", ""), "95815104\n");
    let stored = [
        include_str!("../fixtures/stored/split-2-n17.jsonl"),
        include_str!("../fixtures/stored/split-2-samples.jsonl"),
    ];
    for line in stored.concat().lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let arguments = format!("queens --shard {}/{}", record["shard"], record["shards"]);
        assert_eq!(answer(&arguments, record["n"].to_string()).trim_end(), line);
    }
}

#[test]
fn a_shard_is_the_same_on_every_level_and_thread_count() {
    let expected = answer("queens --shard 5/100", "19");
    assert!(!expected.contains("\"0\""), "the shard is empty");
    for (threads, level) in (1..).zip(VectorLevel::available()) {
        assert_eq!(
            answer(&format!("queens --shard 5/100 --threads {threads} --vector {level}"), "19"),
            expected
        );
    }
}

#[test]
fn merge_takes_any_order_repeats_and_windows_text() {
    let text =
        [line(2, 3, "40"), line(3, 3, "0"), "\n".to_owned(), line(2, 3, "40"), line(1, 3, "52")]
            .concat();
    let utf16 = format!("\u{feff}{text}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [
        text.trim_end().into(),
        text.replace('\n', "\r").into_bytes(),
        text.repeat(999).into_bytes(),
        utf16,
    ] {
        assert_eq!(answer("merge", input), "92\n");
    }
}

#[test]
fn merge_names_a_mix_of_encodings() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (first, second) = (line(1, 2, "5"), line(2, 2, "5"));
    for parts in [
        [first.clone().into_bytes(), utf16(&second)],
        [first.clone().into_bytes(), utf16(&format!("\u{feff}{second}"))],
        [utf16(&format!("\u{feff}{first}")), second.clone().into_bytes()],
    ] {
        assert_has(&refusal("merge", parts.concat()), &["line 2:", "UTF-16"]);
    }
}

/// A recipe whose folder or log had the same name for every count would give N = 12's for N = 13.
#[cfg(unix)]
#[test]
fn the_recipes_keep_counts_apart() {
    let page = std::fs::read_to_string("docs/large-counts.md").unwrap();
    let (_, recipes) = page.split_once("N=23 K=64\ndir=queens-$N-$K\n").unwrap();
    assert_has(recipes, &["parallel --joblog", "sbatch"]);
    for word in recipes.split_whitespace() {
        let names_a_file = [".log", ".json", ".in"].iter().any(|ending| word.contains(ending));
        assert!(!names_a_file || word.contains("$dir/") || word == "'*.json'", "{word}");
    }
}

#[test]
fn merge_is_exact_past_64_bits() {
    let input = line(1, 2, "18446744073709551615") + &line(2, 2, "18446744073709551617");
    assert_eq!(answer("merge", input), "36893488147419103232\n");
}

#[test]
fn merge_refuses_what_does_not_add_up() {
    let first = line(1, 2, "5");
    let then = |second: &str| format!("{first}{second}");
    let second = line(2, 2, "5");
    let some = [1, 2, 4, 5, 6, 10].map(|shard| line(shard, 10_000_000, "1")).concat();
    let cases: [(String, &[&str]); 17] = [
        (String::new(), &["none"]),
        (some, &["missing 9999994 of 10000000 shards: 3,7-9,11-10000000\n"]),
        (then(&line(1, 2, "6")), &["line 2:", "disagree"]),
        (then(&second[..second.len() - 3]), &["line 2:", "truncated"]),
        (then(&second.replace("\"n\":8", "\"n\":9")), &["line 2:", "N = 8", "N = 9"]),
        (first[..20].to_owned() + &second, &["line 1:", "joined"]),
        (then(&second.replace("\"5\"", "5")), &["line 2:", "wrong type"]),
        (then(&line(2, 3, "5")), &["line 2:", "2 shards", "3 shards"]),
        (then(&second.replace("\"split\":2", "\"split\":1")), &["line 2:", "split 1", "split 2"]),
        (first.replace("\"split\":2", "\"split\":9"), &["line 1:", "split 9"]),
        (first.replace("\"split\":2", "\"split\":0"), &["line 1:", "out of range"]),
        ("[8,1,1,2,\"92\"]".into(), &["line 1:", "not one JSON object"]),
        (then(&line(1, 1, "5")), &["line 2:", "in 1 shard by"]),
        (then(&line(3, 2, "5")), &["line 2:", "out of range"]),
        (then(&line(2, 2, "-5")), &["line 2:", "out of range"]),
        (then(&line(2, 2, &u128::MAX.to_string())), &["more than any board"]),
        (then(&"\x1b".repeat(100_000)), &["line 2:", "\\u{1b}"]),
    ];
    for (input, parts) in cases {
        assert_has(&refusal("merge", input), parts);
    }
    assert_has(&refusal("merge - Cargo.toml", &first), &["\"Cargo.toml\", line 1:"]);
}

/// OEIS A002562, from N = 1.
const DISTINCT: [u64; 18] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591];

#[test]
fn distinct_gives_the_published_counts() {
    for (n, count) in (1..).zip(DISTINCT) {
        assert_eq!(answer("queens --distinct", format!("{n}\n")), format!("{count}\n"));
    }
    // A learner's `scan.rs` may print debug output, which `answer` would refuse.
    assert_eq!(run("queens --distinct --method scan", "8").stdout, "12\n");
}
