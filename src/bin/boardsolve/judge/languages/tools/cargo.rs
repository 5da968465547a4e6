//! Builds a Rust file with cargo, whatever the user's own settings for it are.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use super::private;
use super::workspace::{Build, Workspace, compiler_limits, split};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, no_temporary_file};
use crate::judge::process::program::Program;
use crate::judge::process::{environment, signals};
use crate::text::quote_path;

const RELEASE: &str = "-Copt-level=3 -Cdebug-assertions=off -Cpanic=unwind";

pub fn variables() -> Vec<(OsString, OsString)> {
    let mut variables = environment::registry_settings();
    // The user's cargo config may name a mirror, so cargo must read it. These overrule the rest.
    let ours = [("RUSTFLAGS", RELEASE), ("RUSTC_WRAPPER", ""), ("RUSTC_WORKSPACE_WRAPPER", "")];
    variables.extend(ours.map(|(name, value)| (name.into(), value.into())));
    variables
}

/// Cargo passes its variables on to the compiler, where the file could read a token with `env!`.
/// These arguments empty them there.
fn hide_the_registry_settings() -> Vec<OsString> {
    let mut words = Vec::new();
    for (name, _) in environment::registry_settings() {
        let name = toml_string(&name.to_string_lossy());
        words.push(format!("--config=env.{name}.value=''").into());
        words.push(format!("--config=env.{name}.force=true").into());
    }
    words
}

/// Only a command that compiles nothing may have the network's settings.
fn run_with_the_network(workspace: &Workspace, words: Vec<OsString>) -> Result<Execution, Failure> {
    let mut cargo = workspace.tool(words);
    cargo.variables.extend(environment::network_settings());
    workspace.run_under(compiler_limits(), &cargo)
}

/// A JSON string is a valid TOML string too.
fn toml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Such a failure is the machine's fault, and not the user's.
pub fn failed_before_the_file(cargo: &Execution) -> bool {
    let has_failed = cargo.status.is_some_and(|status| !status.success());
    has_failed && !cargo.stderr.text.contains("could not compile `main`")
}

/// A project with crates is kept in the user's cache, so that they are built only once.
pub fn build(workspace: &Workspace, build: Build) -> Result<Execution, Failure> {
    // rustup may download the toolchain for this.
    let about = run_with_the_network(workspace, split("cargo -vV"))?;
    let Some(host) = about.stdout.text.lines().find_map(|line| line.strip_prefix("host: ")) else {
        return Ok(about);
    };
    let dependencies = String::from_iter(workspace.dependencies.clone());
    let home = match cache() {
        Some(cache) if !dependencies.is_empty() => cache,
        _ => workspace.folder.path().to_owned(),
    };
    let root = home.join("crates");
    let cannot_write =
        |error| Failure::Usage(format!("cannot write to the cache {}: {error}", quote_path(&root)));
    // Each set of crates keeps its own Cargo.lock, so that its versions are chosen only once.
    let mut hasher = DefaultHasher::new();
    dependencies.hash(&mut hasher);
    let folder = root.join(format!("{:x}", hasher.finish()));
    fs::create_dir_all(&folder).map_err(cannot_write)?;
    // The cache keeps the last program that was built.
    private::close_to_others(&home);
    // Another judge must not use the project until we have copied the program out of it. Where the
    // file system has no locks, one judge at a time still works.
    let lock = File::create(root.join("lock")).map_err(cannot_write)?;
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        signals::handle()?;
        thread::sleep(Duration::from_millis(20));
    }

    let path = toml_string(&workspace.file.to_string_lossy());
    let manifest = format!(
        "[package]\nname = 'main'\nedition = '{}'\nresolver = '3'\n[workspace]\n\
         [[bin]]\nname = 'main'\npath = {path}\n[dependencies]\n{dependencies}",
        workspace.version.unwrap_or_default().trim_start_matches("edition ")
    );
    fs::write(folder.join("Cargo.toml"), manifest).map_err(cannot_write)?;
    let project = vec![
        "--manifest-path".into(),
        folder.join("Cargo.toml").into(),
        format!("--target={host}").into(),
    ];
    let command = build_command(workspace, build, &project, &root.join("target"));
    let mut execution = workspace.run_under(compiler_limits(), &command)?;
    if failed_before_the_file(&execution) {
        // A crate is not downloaded yet, or the versions that were at hand are too old to build.
        let _ = fs::remove_file(folder.join("Cargo.lock"));
        let fetch = [split("cargo fetch -q --color never"), project].concat();
        execution = run_with_the_network(workspace, fetch)?;
        if execution.succeeded() {
            execution = workspace.run_under(compiler_limits(), &command)?;
        }
    }
    for line in execution.stdout.text.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(built) = message["executable"].as_str() {
            fs::copy(built, workspace.executable(build)).map_err(no_temporary_file)?;
        }
    }
    Ok(execution)
}

/// `project` are the arguments that name the manifest and the target.
fn build_command(
    workspace: &Workspace,
    build: Build,
    project: &[OsString],
    output: &Path,
) -> Program {
    let mut words =
        split("cargo rustc --offline -q --release --message-format=json-render-diagnostics");
    words.extend_from_slice(project);
    words.extend(hide_the_registry_settings());
    words.extend(split("--config=profile.release.overflow-checks=false --color never"));
    // What follows `--` is for the user's file alone, so the crates are not built again for it.
    let judge = workspace.by_judge("", "--cfg atcoder");
    let checks = if build == Build::Checked { "on" } else { "off" };
    words.extend(split(&format!("-- -A warnings {judge} -Coverflow-checks={checks}")));
    if let Some((flag, bytes)) = workspace.linked_stack() {
        let flag = if cfg!(target_env = "msvc") { format!("/STACK:{bytes}") } else { flag };
        words.push(format!("-Clink-arg={flag}").into());
    }
    let mut cargo = workspace.tool(words);
    // The user's cargo config may name other folders, which are not private.
    cargo.variables.push(("CARGO_TARGET_DIR".into(), output.into()));
    // Cargo reads this one as a template, and refuses a brace in it.
    if !output.to_string_lossy().contains(['{', '}']) {
        cargo.variables.push(("CARGO_BUILD_BUILD_DIR".into(), output.into()));
    }
    cargo
}

fn cache() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("boardsolve"))
}
