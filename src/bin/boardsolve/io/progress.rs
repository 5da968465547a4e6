//! Progress bars. They go to standard error, and only if that is a terminal. A job in the
//! background starts none, because it would be drawn over the line that the user is typing.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// The bar appears only after this time, so that quick work shows none.
const DELAY: Duration = Duration::from_secs(1);

/// A bar that is cleared when it is dropped.
fn bar(steps: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(Some(steps), draw_target())
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

fn draw_target() -> ProgressDrawTarget {
    if is_in_the_background() { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() }
}

/// A terminal that does not control us has no foreground job to compare with.
#[cfg(unix)]
fn is_in_the_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stderr());
    foreground.is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Windows has no job control.
#[cfg(windows)]
fn is_in_the_background() -> bool {
    false
}

/// One step may take minutes, and a bar that stood still would look as if we had hung.
fn ticking(bar: ProgressBar) -> ProgressBar {
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// Shows how many steps are done, the time so far, and a message.
pub fn steps(count: usize) -> ProgressBar {
    ticking(bar(count as u64, "[{bar:30}] {pos}/{len} {elapsed_precise} {wide_msg}"))
}

/// Shows what is being done, and for how long it has been going on.
pub fn spinner(activity: &str) -> ProgressBar {
    ticking(bar(1, &format!("{activity}: {{elapsed_precise}}")))
}

/// Shows the time left, once the work has lasted a while.
pub struct Countdown {
    start: Instant,
    /// Without a terminal nothing is drawn, and an update then need not look for the foreground.
    has_a_terminal: bool,
    bar: OnceLock<ProgressBar>,
}

impl Countdown {
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            has_a_terminal: io::stderr().is_terminal(),
            bar: OnceLock::new(),
        }
    }

    /// `done` is from 0 to 1.
    pub fn update(&self, done: f64) {
        const STEPS: u64 = 1000;
        let elapsed = self.start.elapsed();
        if !self.has_a_terminal || elapsed < DELAY {
            return;
        }
        let bar = self.bar.get_or_init(|| bar(STEPS, "[{wide_bar}] {percent:>3}% {msg:24}"));
        // Ctrl-Z, `bg` and `fg` can move a long count at any time.
        if bar.is_hidden() != is_in_the_background() {
            bar.set_draw_target(draw_target());
        }
        bar.set_position((done * STEPS as f64) as u64);
        // The mean speed so far is steadier than the recent speed, which indicatif would use.
        if let Ok(left) = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done) {
            bar.set_message(format!("{} left", HumanDuration(left)));
        }
    }
}
