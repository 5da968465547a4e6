//! Starts and stops the user's program on Windows. Its own children are not tracked.

use std::io;
use std::process::{Child, Command, ExitStatus};

use wait4::{ResUse, Wait4};

use super::signals;

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
}

pub fn prepare() -> io::Result<()> {
    signals::watch(signal_hook::consts::SIGINT)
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
        0xc000_00fd => "stack overflow",
        0xc000_0135 => "a DLL is missing",
        0xc000_0374 => "heap corruption",
        0xc000_0409 => "abort, or a buffer overrun",
        _ => return status.to_string(),
    };
    format!("{status} ({name})")
}

/// Whether the program ended itself, as `assert` does. The older C runtime exits with 3.
pub fn is_abort(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(3 | 0xc000_0409))
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Memory is only known once the program has ended.
    pub fn memory_with_descendants(&self) -> u64 {
        0
    }

    pub fn stop(&mut self) -> io::Result<ResUse> {
        let _ = self.child.kill();
        self.child.wait4()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
