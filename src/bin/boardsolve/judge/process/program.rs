//! What to run, and in which environment.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::capture::Captured;
use super::environment;

/// A command, whose words are never split or expanded by a shell.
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
        let mut name = self.words[0].clone();
        if cfg!(windows)
            && let Some(file) = batch_file(name.as_ref(), &env::var_os("PATH").unwrap_or_default())
        {
            name = file.into();
        }
        let mut command = Command::new(name);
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

/// Version managers for Windows, such as pyenv-win, put `python.bat` on PATH. A shell finds that
/// file under the name `python`, but [`Command`] looks only for `python.exe`.
fn batch_file(name: &Path, search_path: &OsStr) -> Option<PathBuf> {
    if name.extension().is_some() || name.components().count() > 1 {
        return None;
    }
    for folder in env::split_paths(search_path).filter(|folder| folder.is_absolute()) {
        let [program, batch_files @ ..] =
            ["exe", "bat", "cmd"].map(|extension| folder.join(name).with_extension(extension));
        if program.is_file() {
            return None;
        }
        if let Some(file) = batch_files.into_iter().find(|file| file.is_file()) {
            return Some(file);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_file_is_found_unless_a_program_comes_first() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [first, second] = folders.each_ref().map(|folder| folder.path());
        let search_path = env::join_paths([first, second]).unwrap();
        for (folder, names) in [
            (first, ["python.bat", "java.exe", "gcc.exe", "gcc.bat"]),
            (second, ["python.exe", "java.bat", "node.cmd", "node"]),
        ] {
            names.iter().for_each(|name| std::fs::write(folder.join(name), "").unwrap());
        }
        let found = |name: &str| batch_file(name.as_ref(), &search_path);
        assert_eq!(found("python"), Some(first.join("python.bat")));
        assert_eq!(found("node"), Some(second.join("node.cmd")));
        assert_eq!(["java", "gcc", "python.exe", "./python"].map(found), [None, None, None, None]);
    }
}
