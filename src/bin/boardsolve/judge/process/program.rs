//! What to run, and in which environment.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use super::capture::Captured;
use super::environment;

/// A command, which is never passed through a shell.
#[derive(Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// The temporary folder of a compiler, or of what it built. `None` is the user's own command,
    /// which keeps the current folder and the whole environment.
    pub folder: Option<PathBuf>,
    /// These are set on top of the environment that it inherits.
    pub variables: Vec<(OsString, OsString)>,
    /// AtCoder sets the variable `ATCODER`, and programs look at it to turn off their debug output.
    pub is_on_atcoder: bool,
    /// The size of its stack in bytes, if we know of a limit.
    pub stack: Option<u64>,
    /// The errors of a build step whose failure does not count. They may explain a crash.
    pub build_errors: Captured,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.env_clear().envs(environment::locations());
            // We read messages in English, and Java needs UTF-8 for a class whose name is not ASCII.
            command.current_dir(folder).env("LC_ALL", "C.UTF-8");
            // A compiler that is killed then leaves its temporary files only where we remove them.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        if self.is_on_atcoder {
            command.env("ATCODER", "1");
        }
        command.envs(self.variables.iter().cloned());
        command
    }
}
