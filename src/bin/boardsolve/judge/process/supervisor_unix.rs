//! Starts the user's program, and makes sure that none of its processes is left after its run.
//!
//! The program gets a process group of its own, which is killed as a whole. On Linux this process
//! also adopts whatever left that group, and kills that too. Since Ctrl-C and Ctrl-Z no longer reach
//! the group by themselves, signals only set a flag here until the program is gone.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use wait4::{ResUse, Wait4};

use super::procfs;
use crate::failure::Failure;

pub struct Supervisor {
    /// The signal that has not been handled yet, or 0.
    signal: Arc<AtomicUsize>,
    /// Children that a shell left to this process. We must not kill them.
    inherited: Vec<i32>,
}

/// A running program. Dropping this kills it and all that it started.
pub struct Process<'a> {
    pub child: Child,
    supervisor: &'a Supervisor,
    reaped: bool,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::default();
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP] {
            if !is_ignored(number) {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        // Without this, which an emulator may refuse, the process group still does most of the job.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let mut supervisor = Self { signal, inherited: Vec::new() };
        supervisor.inherited = supervisor.children(&procfs::processes());
        Ok(supervisor)
    }

    /// Lets every later program's stack grow to `bytes`, and returns the size that the system allows.
    pub fn allow_stack(&self, bytes: u64) -> u64 {
        // A child inherits our limit. Setting it in the child alone would take unsafe code.
        let mut limit = process::getrlimit(Resource::Stack);
        limit.current = Some(bytes.min(limit.maximum.unwrap_or(u64::MAX)));
        let _ = process::setrlimit(Resource::Stack, limit);
        process::getrlimit(Resource::Stack).current.unwrap_or(bytes)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Process<'_>> {
        Ok(Process { child: command.process_group(0).spawn()?, supervisor: self, reaped: false })
    }

    pub fn has_signal(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Pauses for Ctrl-Z. Any other signal ends the judging.
    pub fn handle_signal(&self) -> Result<(), Failure> {
        match self.signal.swap(0, Ordering::Relaxed) as i32 {
            0 => Ok(()),
            SIGTSTP => {
                let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
                Ok(())
            }
            signal => Err(Failure::Signal(signal)),
        }
    }

    /// The program, and its orphans that we have adopted.
    fn children(&self, all: &[procfs::Entry]) -> Vec<i32> {
        let ours = all.iter().filter(|entry| entry.parent == std::process::id() as i32);
        ours.map(|entry| entry.id).filter(|id| !self.inherited.contains(id)).collect()
    }
}

/// A signal that we were started to ignore, as by `nohup`, must stay ignored. Where we cannot find
/// that out, we assume it for SIGHUP alone.
fn is_ignored(signal: i32) -> bool {
    let mask = procfs::field("/proc/self/status", "SigIgn:");
    match mask.and_then(|mask| u128::from_str_radix(&mask, 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP,
    }
}

impl Process<'_> {
    /// This leaves the ended program for [`Self::finish`] to collect, with what it used.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// The bytes that the program and all that it started hold just now.
    pub fn memory_with_descendants(&self) -> u64 {
        let all = procfs::processes();
        let mut waiting = self.supervisor.children(&all);
        let mut pages = 0;
        while let Some(id) = waiting.pop() {
            for entry in &all {
                if entry.id == id {
                    pages += entry.resident_pages;
                } else if entry.parent == id {
                    waiting.push(entry.id);
                }
            }
        }
        pages * rustix::param::page_size() as u64
    }

    /// Stops the program if it still runs, and tells what it used.
    pub fn finish(mut self) -> io::Result<ResUse> {
        self.stop()
    }

    fn stop(&mut self) -> io::Result<ResUse> {
        self.reaped = true;
        // An error here means that the process is gone already, or that we have no permission to kill it.
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let usage = self.child.wait4();
        // When an orphan dies, we adopt its children too.
        while self.kill_orphans() > 0 {}
        usage
    }

    fn kill_orphans(&self) -> usize {
        let orphans = self.supervisor.children(&procfs::processes());
        let mut killed = 0;
        for orphan in orphans.into_iter().filter_map(Pid::from_raw) {
            if process::kill_process(orphan, Signal::KILL).is_ok() {
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
                killed += 1;
            }
        }
        killed
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.stop();
        }
    }
}
