//! A program's own time: the CPU time of all its processes, plus the time in which they all sleep.
//!
//! The rest of the wall-clock time is spent in waiting for a processor or a disk. That depends on
//! what else the machine does, so it does not count.

use std::collections::HashMap;
use std::time::Duration;

use super::children::{Sample, State};

/// Where the system does not tell whether a program sleeps, a pause this long counts as sleep. A
/// busy program gets its turn much sooner, even beside dozens of others.
const LONG_PAUSE: Duration = Duration::from_secs(1);

/// A loop that polls and sleeps uses a little CPU time, so only this much ends a pause.
const WORK: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Clock {
    /// A process that has ended stays here, because its time still counts.
    cpu_times: HashMap<u32, Duration>,
    latest: Moment,
    /// The sleep so far, without the pause that may be going on.
    sleep: Duration,
    pause_start: Moment,
}

/// The wall-clock time and the CPU time since the program started.
#[derive(Clone, Copy, Default)]
struct Moment {
    wall: Duration,
    cpu: Duration,
}

impl Clock {
    /// The sample's state stands for all the time since the sample before it.
    pub fn record(&mut self, wall_time: Duration, sample: &Sample) {
        for &(id, cpu_time) in &sample.cpu_times {
            let known = self.cpu_times.entry(id).or_default();
            *known = cpu_time.max(*known);
        }
        let now = Moment { wall: wall_time, cpu: self.cpu_times.values().sum() };
        match sample.state {
            State::Asleep => {
                self.sleep += now.wall - self.latest.wall;
                self.pause_start = now;
            }
            State::Awake => self.pause_start = now,
            State::Unknown if now.cpu - self.pause_start.cpu >= WORK => {
                self.sleep += self.long_pause();
                self.pause_start = now;
            }
            State::Unknown => {}
        }
        self.latest = now;
    }

    /// The program's time at the latest sample.
    pub fn time(&self) -> Duration {
        self.time_at(self.latest)
    }

    /// Samples miss the end of a run, and short processes. The system's own figure for the CPU time
    /// misses children that nobody waited for, and all children on Windows. So the larger counts.
    pub fn finish(self, wall_time: Duration, systems_cpu_time: Duration) -> Duration {
        self.time_at(Moment { wall: wall_time, cpu: systems_cpu_time.max(self.latest.cpu) })
    }

    fn time_at(&self, Moment { wall, cpu }: Moment) -> Duration {
        // The sleep is only sampled, so it could be more than the time that is left for it.
        let sleep = self.sleep + self.long_pause();
        cpu + sleep.min(wall.saturating_sub(cpu))
    }

    /// The pause that is going on, if it is long enough to count.
    fn long_pause(&self) -> Duration {
        let pause = self.latest.wall - self.pause_start.wall;
        if pause >= LONG_PAUSE { pause } else { Duration::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds that count after 4 s. `cpu_time` gives those of a launcher's child, which
    /// has ended before the last sample.
    fn counted(state: State, cpu_time: impl Fn(u64) -> u64) -> u128 {
        let mut clock = Clock::default();
        for wall in (20..=4000).step_by(20) {
            let mut cpu_times = vec![(1, Duration::ZERO)];
            if wall < 4000 {
                cpu_times.push((2, Duration::from_millis(cpu_time(wall))));
            }
            clock.record(Duration::from_millis(wall), &Sample { memory: 0, cpu_times, state });
        }
        clock.finish(Duration::from_secs(4), Duration::ZERO).as_millis()
    }

    #[test]
    fn waiting_for_a_processor_does_not_count() {
        assert_eq!(counted(State::Awake, |_| 0), 0);
        for state in [State::Awake, State::Unknown] {
            assert_eq!(counted(state, |wall| wall / 800 * 30), 120);
        }
    }

    #[test]
    fn sleeping_counts_even_in_a_loop_that_polls() {
        for state in [State::Asleep, State::Unknown] {
            assert_eq!(counted(state, |_| 0), 4000);
            assert_eq!(counted(state, |wall| wall / 200), 4000);
        }
    }

    #[test]
    fn a_long_pause_still_counts_when_the_work_goes_on() {
        assert_eq!(counted(State::Unknown, |wall| wall.saturating_sub(1500)), 3980);
    }
}
