//! What to run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// A command, which is never passed through a shell.
pub struct Program {
    pub words: Vec<OsString>,
    /// The temporary folder of a compiler, or of what it built. `None` is the current folder.
    pub folder: Option<PathBuf>,
    /// The size of its stack in bytes, if we know of a limit.
    pub stack: Option<u64>,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            // Without a UTF-8 locale, Java cannot find a class whose name is not ASCII.
            command.current_dir(folder).env("LC_ALL", "C.UTF-8");
            // A compiler that is killed then leaves its temporary files only where we remove them.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
            // These are settings for the user's own projects, and the judges had neither.
            command.env_remove("CARGO_BUILD_TARGET").env_remove("RUSTFLAGS");
        }
        command
    }
}
