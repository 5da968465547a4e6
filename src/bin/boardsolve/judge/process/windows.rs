//! Starts the user's program on Windows, and makes sure that none of its processes is left after
//! its run.
//!
//! The program gets a job object of its own. Closing that kills every process in it.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};

use super::signals;

const STACK_OVERFLOW: u32 = 0xc000_00fd;

/// A running program. Dropping this kills it and all that it started.
pub struct Process {
    pub child: Child,
    job: Option<Job>,
}

pub fn prepare() -> io::Result<()> {
    // A program joins its job just after it starts. Whatever it might start in between is still in
    // this outer job, which stays open until we end.
    let outer_job = new_job()?;
    if outer_job.assign_current_process().is_ok() {
        outer_job.into_handle();
    }
    signals::watch(signal_hook::consts::SIGINT)
}

fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// A program's stack is fixed when it is linked, so we can neither raise it here nor know it.
pub fn allow_stack(_bytes: u64) -> Option<u64> {
    None
}

/// Windows gives only a number for a crash.
pub fn describe(status: ExitStatus) -> String {
    let name = match status.code().unwrap_or(0).cast_unsigned() {
        0xc000_0005 => "access violation",
        0xc000_001d => "illegal instruction",
        0xc000_0094 => "division by zero",
        STACK_OVERFLOW => "stack overflow",
        0xc000_0374 => "heap corruption",
        0xc000_0409 => "abort, or a buffer overrun",
        _ => return status.to_string(),
    };
    format!("{status} ({name})")
}

/// Whether the program ended without an exit code of its own, and with one of the system's.
pub fn is_a_crash(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(0xc000_0000..=0xcfff_ffff))
}

/// Whether the program ended itself, as `assert` does. The older C runtime exits with 3.
pub fn is_abort(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(3 | 0xc000_0409))
}

/// Whether the program ended as it does when its stack is full.
pub fn may_be_a_stack_overflow(status: ExitStatus) -> bool {
    status.code().map(i32::cast_unsigned) == Some(STACK_OVERFLOW)
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = new_job()?;
        let child = command.spawn()?;
        // This fails if the program has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Self { child, job: Some(job) })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Stops the program if it still runs, and tells what it used.
    pub fn stop(&mut self) -> io::Result<ResUse> {
        drop(self.job.take());
        let _ = self.child.kill();
        self.child.wait4()
    }
}
