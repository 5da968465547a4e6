//! Each solution file, built alone as a program, on its judge's samples.

use std::fs::{self, File};
use std::process::Command;

#[test]
fn each_solution_file_passes_the_samples() {
    for (problem, method, samples) in [
        ("knight", "bfs", 1),
        ("robot", "zero-one-bfs", 4),
        ("queens", "backtrack", 1),
        ("queens", "scan", 1),
    ] {
        for number in 1..=samples {
            let sample = format!("tests/cases/{problem}/sample-{number}");
            // Going through cargo makes sure that the program is built from today's file.
            let output = Command::new(env!("CARGO"))
                .args(["run", "--quiet", "--example", &format!("{problem}-{method}")])
                .stdin(File::open(format!("{sample}.in")).unwrap())
                .output()
                .unwrap();
            assert!(output.status.success(), "{method}: {output:?}");
            assert_eq!(output.stdout, fs::read(format!("{sample}.out")).unwrap(), "{method}");
        }
    }
}
