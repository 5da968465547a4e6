//! Starts the user's program, and makes sure that none of its processes is left after its run.
//!
//! The program gets a process group of its own, which is killed as a whole. On Linux this process
//! also adopts whatever left that group, and kills that too.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{
    SIGABRT, SIGBUS, SIGHUP, SIGILL, SIGINT, SIGQUIT, SIGSEGV, SIGTERM, SIGTSTP,
};
use wait4::{ResUse, Wait4};

use super::tree::Snapshot;
use super::{children, procfs, signals};

/// The stack limit applies to boardsolve itself too, so it must not go below the usual size.
const MIN_STACK: u64 = 8 << 20;

/// A running program. Dropping this kills it and all that it started.
pub struct Process {
    pub child: Child,
    reaped: bool,
}

pub fn prepare() -> io::Result<()> {
    // Without this, which an emulator may refuse, the process group still does most of the job.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
    all.into_iter().filter(|&signal| !is_ignored(signal)).try_for_each(signals::watch)
}

/// Lets every later program's stack grow to `bytes`, and returns the size that the system allows.
pub fn allow_stack(bytes: u64) -> Option<u64> {
    // A child inherits our limit. Setting it in the child alone would take unsafe code.
    let mut limit = process::getrlimit(Resource::Stack);
    limit.current = Some(bytes.max(MIN_STACK).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(Resource::Stack, limit);
    process::getrlimit(Resource::Stack).current
}

/// The standard library names a signal already.
pub fn describe(status: ExitStatus) -> String {
    status.to_string()
}

/// Whether the program ended without an exit code of its own.
pub fn is_a_crash(status: ExitStatus) -> bool {
    status.signal().is_some()
}

/// Whether the program ended itself, as `assert` does.
pub fn is_abort(status: ExitStatus) -> bool {
    status.signal() == Some(SIGABRT)
}

/// Whether the program ended as it does when its stack is full. A bad pointer looks the same.
pub fn may_be_a_stack_overflow(status: ExitStatus) -> bool {
    // A shell that ran the program passes its signal on as an exit code.
    let signal = status.signal().or(status.code().map(|code| code - 128));
    matches!(signal, Some(SIGSEGV | SIGBUS | SIGILL))
}

/// A signal that we were started to ignore, as by `nohup`, must stay ignored. Where we cannot find
/// that out, we assume it for SIGHUP alone.
fn is_ignored(signal: i32) -> bool {
    let mask = procfs::status_field(std::process::id(), "SigIgn:");
    match mask.and_then(|mask| u128::from_str_radix(&mask, 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP,
    }
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.process_group(0).spawn()?, reaped: false })
    }

    /// This leaves the ended program for [`Self::stop`] to collect, with what it used.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// Stops the program if it still runs, and tells what it used.
    pub fn stop(&mut self) -> io::Result<ResUse> {
        self.reaped = true;
        // An error here means that the process is gone already, or that we may not kill it.
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let usage = self.child.wait4();
        // When an orphan dies, we adopt its children too.
        while cfg!(target_os = "linux") && self.kill_orphans() > 0 {}
        usage
    }

    fn kill_orphans(&self) -> usize {
        let orphans = children::of_the_program(&Snapshot::take());
        let mut killed = 0;
        for orphan in orphans.into_iter().filter_map(|id| Pid::from_raw(id.cast_signed())) {
            if process::kill_process(orphan, Signal::KILL).is_ok() {
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
                killed += 1;
            }
        }
        killed
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.stop();
        }
    }
}
