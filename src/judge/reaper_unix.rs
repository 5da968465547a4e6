//! Makes sure that nothing of the user's program outlives its run.
//!
//! The program gets a process group of its own, which is killed as a whole. On Linux this process
//! also adopts whatever left that group, and kills that too. Since Ctrl-C no longer reaches the
//! group by itself, signals only set a flag here until the program is gone.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub struct Reaper {
    /// The signal that asked us to end, or 0.
    signal: Arc<AtomicUsize>,
    /// Children that a shell left to this process. They are not ours to kill.
    inherited: Vec<Pid>,
}

/// A running program. Dropping this kills it and all that it started.
pub struct Program<'a> {
    pub child: Child,
    reaper: &'a Reaper,
}

impl Reaper {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::default();
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        // Without this, which an emulator may refuse, the process group still does most of the job.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Ok(Self { signal, inherited: children() })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Program<'_>> {
        Ok(Program { child: command.process_group(0).spawn()?, reaper: self })
    }

    pub fn interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Ends this process as the signal would have.
    pub fn exit_if_interrupted(&self, tidy_up: impl FnOnce()) {
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) as i32 {
            tidy_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // An error here means that the process is gone already, or is beyond our rights.
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // Each orphan that dies may hand us orphans of its own.
        loop {
            let mut orphans = children();
            orphans.retain(|&pid| {
                !self.reaper.inherited.contains(&pid)
                    && process::kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                break;
            }
            for pid in orphans {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }
}

/// This process's children, on a system with Linux's `/proc`.
fn children() -> Vec<Pid> {
    let ours = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The line is `pid (name) state parent ...`, and the name may hold anything.
        let parent =
            stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
        (parent == ours.as_bytes()).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
