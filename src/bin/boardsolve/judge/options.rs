//! What the user asks of the judge.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::languages::Language;

#[derive(clap::Args)]
pub struct Options {
    #[arg(group = "program", help = format!("Your solution: a {} file", Language::all_extensions()))]
    pub source: Option<PathBuf>,
    /// The time for each input [default: the original judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The most memory that the program may hold [default: the original judge's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Run the inputs in this folder or file first. It may be given several times
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    /// Run only the inputs that --cases names
    #[arg(long, requires = "cases")]
    pub only_cases: bool,
    /// Run every test even after a failure, and print a score
    #[arg(long)]
    pub keep_going: bool,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Write a failing input and its right answer to DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Any other program and its arguments, which are run without a shell
    #[arg(last = true, group = "program")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}
