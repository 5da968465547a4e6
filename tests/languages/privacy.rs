//! A student's program does not get the teacher's secrets, and other users cannot read it.

use std::fs;

use libtest_mimic::Trial;

use crate::common::{command, feed};
use crate::helpers::{assert_verdict, judge_command, saved};
use crate::{PYTHON, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_file_gets_only_the_variables_whose_names_are_for_places, &[PYTHON]),
        quick(no_setting_puts_the_program_outside_the_private_folder, &[PYTHON, "cargo"]),
        #[cfg(unix)]
        quick(unix::network_settings_reach_cargo_and_nothing_else, &["cargo"]),
        #[cfg(unix)]
        quick(unix::the_temporary_folder_is_private, &[PYTHON]),
        #[cfg(unix)]
        quick(unix::the_cache_is_private_even_if_it_was_not, &["cargo"]),
    ]
}

/// None of these changes which Python is started.
const PLACES: [&str; 16] = [
    "CLASSPATH",
    "CONDA_EXE",
    "CONDA_PREFIX",
    "DEVELOPER_DIR",
    "HOMEBREW_CELLAR",
    "INCLUDE",
    "JAVA_HOME",
    "JENV_ROOT",
    "JENV_VERSION",
    "NVM_BIN",
    "NVM_SYMLINK",
    "ProgramFiles",
    "PYTHONUSERBASE",
    "RUSTUP_TOOLCHAIN",
    "USERPROFILE",
    "VIRTUAL_ENV",
];

const SECRETS: [(&str, &str); 6] = [
    ("CARGO_REGISTRY_TOKEN", "hunter2"),
    ("DATABASE_URL", "postgres://me:hunter2@localhost/x"),
    ("DATABASE", "/hunter2"),
    ("CLOUD_KEY", "/hunter2"),
    ("https_proxy", "http://me:hunter2@localhost:1"),
    ("HTTP_PASSWORD", "hunter2"),
];

fn a_file_gets_only_the_variables_whose_names_are_for_places() {
    let text = "import os, mine; values = list(os.environ.values())
print('places', values.count('place'), 'secrets', sum('hunter2' in it for it in values))";
    let source = saved("variables/a.py", text);
    let folder = source.parent().unwrap();
    fs::write(folder.join("mine.py"), "").unwrap();
    // The user's own command keeps the whole environment.
    let mut command = command(&format!("judge queens --time-limit 60 -- {PYTHON}"));
    command.arg(&source);
    for (mut judge, secrets) in [(judge_command("queens", &source), 0), (command, SECRETS.len())] {
        judge.env("PYTHONPATH", folder).envs(SECRETS).envs(PLACES.map(|name| (name, "place")));
        let seen = format!("places {} secrets {secrets}\n", PLACES.len());
        assert_verdict(&feed(&mut judge, ""), "WA", &[&seen]);
    }
}

fn no_setting_puts_the_program_outside_the_private_folder() {
    let python = "import os; os.makedirs(os.getenv('NUMBA_CACHE_DIR', '.'), exist_ok=True)";
    for (name, text) in [("a.py", python), ("a.rs", "fn main() {}")] {
        let source = saved(&format!("outputs/{name}"), text);
        let outside = source.with_file_name("outside");
        let config = format!("[build]\nbuild-dir = '{0}'\ntarget-dir = '{0}'", outside.display());
        fs::write(source.with_file_name("config.toml"), config).unwrap();
        let mut judge = judge_command("queens", &source);
        judge.env("CARGO_HOME", source.parent().unwrap());
        for variable in ["PYTHONPYCACHEPREFIX", "NUMBA_CACHE_DIR", "CARGO_BUILD_BUILD_DIR"] {
            judge.env(variable, &outside);
        }
        assert_verdict(&feed(&mut judge, ""), "WA", &[]);
        assert!(!outside.exists(), "{name}");
    }
}

#[cfg(unix)]
mod unix {
    use std::env;
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::common::write_script;
    use crate::helpers::judge_after;

    pub fn network_settings_reach_cargo_and_nothing_else() {
        let text = r#"fn main() {
            let built = [option_env!("CARGO_REGISTRY_TOKEN"), option_env!("https_proxy")];
            let run = std::env::vars().filter(|(_, value)| value.contains("hunter2")).count();
            print!("built with {:?}, run with {run}", built.map(Option::unwrap_or_default));
        }"#;
        let source = saved("cargo-secrets/a.rs", text);
        let folder = source.parent().unwrap();
        // The first build fails, as it does for a crate that is not downloaded yet.
        let script = format!(
            "#!/bin/sh\necho $1 $CARGO_REGISTRY_TOKEN $https_proxy $DATABASE_URL >> '{}/seen'\n\
             test $1 = rustc && mkdir \"$0.failed\" && exit 101\n\
             exec '{}' \"$@\"",
            folder.display(),
            env!("CARGO")
        );
        write_script(&folder.join("cargo"), &script);
        let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
        let run = feed(judge_command("queens", &source).envs(SECRETS).env("PATH", path), "");
        assert_verdict(&run, "WA", &[r#"built with ["", ""], run with 0"#]);
        let seen = fs::read_to_string(folder.join("seen")).unwrap();
        let (all, build) = ("hunter2 http://me:hunter2@localhost:1", "rustc hunter2");
        let judged = format!("-vV {all}\n{build}\nfetch {all}\n{build}\n");
        let with_overflow_checks = format!("-vV {all}\n{build}\n");
        assert_eq!(seen, judged + &with_overflow_checks);
    }

    pub fn the_temporary_folder_is_private() {
        let source = saved("private/a.py", "import os; print(oct(os.stat('.').st_mode))");
        assert_verdict(&judge_after("umask 022", "queens", source), "WA", &["0o40700"]);
    }

    pub fn the_cache_is_private_even_if_it_was_not() {
        let source = saved("private-cache/a.rs", "use num::Integer; fn main() {}");
        let folder = source.parent().unwrap();
        let cache = folder.join("boardsolve");
        fs::create_dir(&cache).unwrap();
        fs::set_permissions(&cache, fs::Permissions::from_mode(0o755)).unwrap();
        let mut judge = judge_command("queens", &source);
        judge.env("XDG_CACHE_HOME", folder).env("CARGO_HOME", folder);
        feed(judge.env("CARGO_NET_OFFLINE", "true"), "");
        assert_eq!(fs::metadata(cache).unwrap().permissions().mode() & 0o777, 0o700);
    }
}
