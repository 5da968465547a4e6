//! What to run, and in which environment.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Component, PathBuf};
use std::process::Command;

/// These words in a variable's name choose a tool or a server, although its value may be no path.
const PLACE_WORDS: &str = "PATH PATHEXT VERSION TOOLCHAIN PROXY NET HTTP REGISTRY REGISTRIES";

/// A command, which is never passed through a shell.
#[derive(Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// The temporary folder of a compiler, or of what it built. `None` is the user's own command,
    /// which keeps the current folder and the whole environment.
    pub folder: Option<PathBuf>,
    /// These are set on top of the environment that it inherits.
    pub variables: &'static [(&'static str, &'static str)],
    /// AtCoder sets the variable `ATCODER`, and programs look at it to turn off their debug output.
    pub is_on_atcoder: bool,
    /// The size of its stack in bytes, if we know of a limit.
    pub stack: Option<u64>,
    /// The errors of a build step whose failure does not count. They may explain a crash.
    pub build_errors: String,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command
                .env_clear()
                .envs(env::vars_os().filter(|(name, value)| says_where(name, value)));
            // We read messages in English, and Java needs UTF-8 for a class whose name is not ASCII.
            command.current_dir(folder).env("LC_ALL", "C.UTF-8");
            // A compiler that is killed then leaves its temporary files only where we remove them.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        if self.is_on_atcoder {
            command.env("ATCODER", "1");
        }
        command.envs(self.variables.iter().copied());
        command
    }
}

/// Whether a variable says where things are. Any other could change how a tool behaves, and so the
/// verdict.
fn says_where(name: &OsStr, value: &OsStr) -> bool {
    let (name, text) = (name.to_string_lossy().to_uppercase(), value.to_string_lossy());
    let has_a_path = env::split_paths(value).any(|path| {
        matches!(path.components().next(), Some(Component::RootDir | Component::Prefix(_)))
    });
    let is_an_option = text.trim_start().starts_with('-');
    let has_a_word = name.split('_').any(|word| PLACE_WORDS.split(' ').any(|known| known == word));
    has_a_word || (!is_an_option && (has_a_path || text.contains("://")))
}
