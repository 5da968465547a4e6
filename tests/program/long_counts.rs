//! `queens --resume` and `queens --estimate`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use boardsolve::internal::queens::{self, Options, Shard};
use boardsolve::queens::Board;

use crate::common::{QUEENS, Run, answer, assert_has, command, feed, scratch};

fn resume(path: &Path, n: usize) -> Run {
    feed(command("queens --resume").arg(path), n.to_string())
}

fn shard(n: usize, index: u64) -> String {
    answer(&format!("queens --shard {index}/3"), n.to_string())
}

#[test]
fn a_new_file_gets_every_shard_and_merges() {
    for n in [1, 2, 13] {
        let path = scratch("resume-new").join("count.jsonl");
        let total = format!("{}\n", QUEENS[n - 1]);
        assert_eq!(resume(&path, n).stdout, total);
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!((text.lines().count(), answer("merge", &text)), (16, total.clone()));
        assert_eq!(resume(&path, n).stdout, total);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn shards_that_are_there_are_not_counted_again() {
    let path = scratch("resume-skip").join("count.jsonl");
    let made_up = "\u{feff}{\"n\":3,\"shard\":2,\"shards\":3,\"split\":2,\"count\":\"1000\"}\r\n";
    fs::write(&path, made_up).unwrap();
    assert_eq!(resume(&path, 3).stdout, "1000\n");
}

#[test]
fn a_last_line_that_is_torn_anywhere_is_redone() {
    let path = scratch("resume-torn").join("count.jsonl");
    let lines = [1, 2, 3].map(|index| shard(12, index));
    for length in 0..=lines[1].len() {
        fs::write(&path, lines[0].clone() + &lines[1][..length]).unwrap();
        assert_eq!(resume(&path, 12).stdout, "14200\n", "{length}");
        assert_eq!(fs::read_to_string(&path).unwrap(), lines.concat());
    }
    fs::write(&path, format!("{}{}\0\0\0", lines[0], &lines[1][..9])).unwrap();
    assert_eq!(resume(&path, 12).stdout, "14200\n");
}

#[test]
fn a_first_line_that_ends_in_zeros_is_redone() {
    let path = scratch("resume-zeros").join("count.jsonl");
    let line = shard(12, 1);
    for length in [0, 1, 9, line.len() - 2, line.len() - 1] {
        fs::write(&path, format!("{}\0\0\0", &line[..length])).unwrap();
        assert_eq!(resume(&path, 12).stdout, "14200\n", "{length}");
        assert_eq!(answer("merge", fs::read(&path).unwrap()), "14200\n");
    }
}

/// A preloaded library makes a function of the system fail.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod file_systems {
    use rustix::io::Errno;

    use super::*;

    /// Counts N = 12, and `function` gives this error after its first `good_calls`. The file starts
    /// with one shard that lacks its line end, so that it needs a repair too.
    fn resume_with_a_failing(function: &str, error: Errno, good_calls: u32) -> Run {
        let folder = scratch(&format!("resume-{function}-{good_calls}"));
        let error = error.raw_os_error();
        let source = format!(
            "extern \"C\" {{ fn __errno_location() -> *mut i32; }} static mut CALLS: u32 = 0;
            #[no_mangle] unsafe extern \"C\" fn {function}() -> i32 {{
                CALLS += 1; if CALLS <= {good_calls} {{ return 0; }}
                *__errno_location() = {error}; -1 }}"
        );
        fs::write(folder.join("a.rs"), source).unwrap();
        let mut rustc = std::process::Command::new("rustc");
        rustc.args(["--crate-type=cdylib", "--out-dir"]).arg(&folder).arg(folder.join("a.rs"));
        assert!(rustc.status().unwrap().success());
        fs::write(folder.join("count.jsonl"), shard(12, 1).trim_end()).unwrap();
        let mut resume = command("queens --resume count.jsonl");
        feed(resume.current_dir(&folder).env("LD_PRELOAD", folder.join("liba.so")), "12")
    }

    /// Lustre fails like this.
    #[test]
    fn one_without_locks_gets_a_warning() {
        let run = resume_with_a_failing("flock", Errno::NOSYS, 0);
        assert_eq!((run.code, run.stdout.as_str()), (Some(0), "14200\n"));
        assert_has(&run.stderr, &["warning:", "cannot be locked"]);
    }

    #[test]
    fn one_that_cannot_sync_gets_one_warning_with_its_error() {
        for error in [Errno::INVAL, Errno::NOTTY, Errno::NOTSUP, Errno::IO] {
            let run = resume_with_a_failing("fdatasync", error, 0);
            assert_eq!((run.code, run.stdout.as_str()), (Some(0), "14200\n"), "{run:?}");
            assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
            assert_has(&run.stderr, &["warning:", "power cut", &error.to_string()]);
        }
    }

    #[test]
    fn any_failure_after_a_good_sync_stops_the_count() {
        for error in [Errno::NOTSUP, Errno::IO] {
            let run = resume_with_a_failing("fdatasync", error, 1);
            assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{run:?}");
            assert!(run.stderr.starts_with("error: cannot write"), "{run:?}");
        }
    }
}

#[test]
fn a_file_that_holds_anything_else_is_refused_and_left_untouched() {
    let path = scratch("resume-refused").join("count.jsonl");
    let first = shard(12, 1);
    let utf16 = format!("\u{feff}{first}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (shard(11, 1).into_bytes(), "N = 11"),
        (shard(11, 1)[..20].into(), "truncated"),
        (first.replace("\"split\":2", "\"split\":1").into(), "0.1.0"),
        (first.replace("\"split\":2", "\"split\":3").into(), "split 3"),
        (format!("{first}my notes").into(), "line 2"),
        (format!("my notes\n{}", &first[..9]).into(), "line 1"),
        (b"12".to_vec(), "line 1"),
        (utf16, "UTF-16"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let run = resume(&path, 12);
        assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{cause}");
        assert_has(&run.stderr, &["cannot resume", cause]);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    assert_has(&resume(path.parent().unwrap(), 12).stderr, &["regular file"]);
}

#[test]
fn a_file_in_use_is_refused() {
    let path = scratch("resume-locked").join("count.jsonl");
    let file = File::create(&path).unwrap();
    file.lock().unwrap();
    assert_has(&resume(&path, 12).stderr, &["another run is using it"]);
    assert_eq!(file.metadata().unwrap().len(), 0);
}

/// The count of N = 24 takes hours, so it is always killed before its end. Each of its
/// shards here is one batch.
#[test]
fn a_killed_count_goes_on_from_its_file() {
    let path = scratch("resume-killed").join("count.jsonl");
    let shards = queens::batches(Board::new(24).unwrap());
    let line = |index: u64| answer(&format!("queens --shard {index}/{shards}"), "24");
    fs::write(&path, line(1)).unwrap();
    let length = || fs::metadata(&path).unwrap().len();
    for _ in 0..2 {
        let length_before = length();
        let mut child = command("queens --resume").arg(&path).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"24").unwrap();
        while length() == length_before {
            assert_eq!(child.try_wait().unwrap(), None, "the count ended by itself");
            sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
    }
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(&[1, 2, 3].map(line).concat()), "{text}");
}

#[test]
fn an_estimate_has_the_documented_fields() {
    for n in [2, 15] {
        let json =
            answer("queens --estimate --format json --threads 1 --vector scalar", n.to_string());
        let mut estimate: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert!(estimate["seconds"].take().is_f64(), "{json}");
        let rest = serde_json::json!({"n": n, "threads": 1, "vector": "scalar", "seconds": null, "shards": 1});
        assert_eq!(estimate, rest);
    }
    assert_has(&answer("queens --estimate", "8"), &["N = 8 takes", "K = 1"]);
}

#[test]
fn progress_rises_to_one() {
    let seen = std::sync::Mutex::new(Vec::new());
    let report = |done| seen.lock().unwrap().push(done);
    let options = Options { threads: Some(1), progress: Some(&report), ..Options::default() };
    queens::count(Board::new(17).unwrap(), Shard::WHOLE, options);
    let seen = seen.into_inner().unwrap();
    assert!(seen.is_sorted() && seen[0] < 0.1 && seen[seen.len() - 1] == 1.0, "{seen:?}");
}

#[test]
fn threads_are_limited_to_the_cores() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let options = Options { threads: Some(cores + 9), ..Options::default() };
    assert_eq!(options.threads_for(Board::new(20).unwrap()), cores);
}
