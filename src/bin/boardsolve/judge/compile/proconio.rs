//! A build of proconio for Rust submissions, kept in the user's cache folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// An empty crate that makes cargo build proconio as AtCoder has it.
const MANIFEST: &str = r#"
[package]
name = "submission"
edition = "2024"
[lib]
path = "empty.rs"
[dependencies]
proconio = { version = "=0.5.0", features = ["derive"] }
[workspace]
"#;

/// The crate's place in the cache, if the user has one.
pub fn cached_folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("boardsolve/proconio-0.5.0"))
}

/// Writes the crate, and returns the command that builds whatever is not built yet.
pub fn build_command(folder: &Path) -> io::Result<Command> {
    let manifest = folder.join("Cargo.toml");
    // Writing it anew each time could upset another judge that is reading it.
    if !fs::read_to_string(&manifest).is_ok_and(|text| text == MANIFEST) {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("empty.rs"), "")?;
        fs::write(manifest, MANIFEST)?;
    }
    let mut cargo = Command::new("cargo");
    cargo.args("build --quiet --release --package proconio --target-dir target".split(' '));
    cargo.current_dir(folder);
    Ok(cargo)
}

/// The arguments that give the built library to rustc.
pub fn rustc_arguments(folder: &Path) -> Vec<OsString> {
    let built = folder.join("target/release");
    let mut library = OsString::from("--extern=proconio=");
    library.push(built.join("libproconio.rlib"));
    vec![library, "-L".into(), built.join("deps").into()]
}
