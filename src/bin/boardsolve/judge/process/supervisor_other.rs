//! Starts and stops the user's program on a system without process groups. Its own children are not
//! tracked, and the console passes Ctrl-C on to it.

use std::io;
use std::process::{Child, Command};

use wait4::{ResUse, Wait4};

use crate::failure::Failure;

/// Windows fixes a program's stack when it is linked, by default at this size.
const STACK: u64 = 1 << 20;

pub struct Supervisor;

/// A running program. Dropping this kills it.
pub struct Process {
    pub child: Child,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn allow_stack(&self, _bytes: u64) -> u64 {
        STACK
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Process> {
        Ok(Process { child: command.spawn()? })
    }

    pub fn has_signal(&self) -> bool {
        false
    }

    pub fn handle_signal(&self) -> Result<(), Failure> {
        Ok(())
    }
}

impl Process {
    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Memory is only known once the program has ended.
    pub fn memory_with_descendants(&self) -> u64 {
        0
    }

    pub fn finish(mut self) -> io::Result<ResUse> {
        let _ = self.child.kill();
        self.child.wait4()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
