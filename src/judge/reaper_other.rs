//! Stops the user's program on a system without process groups. Its own children are not tracked,
//! and the console passes Ctrl-C on to it.

use std::io;
use std::process::{Child, Command};

pub struct Reaper;

/// A running program. Dropping this kills it.
pub struct Program {
    pub child: Child,
}

impl Reaper {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Program> {
        Ok(Program { child: command.spawn()? })
    }

    pub fn interrupted(&self) -> bool {
        false
    }

    pub fn exit_if_interrupted(&self, _tidy_up: impl FnOnce()) {}
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
