//! Rust, built by cargo with those of AtCoder's crates that the file uses.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use super::workspace::{Workspace, compiler_limits, split};
use super::{Language, UNKNOWN, private};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, no_temporary_file};
use crate::judge::process::program::Program;
use crate::judge::process::{environment, signals};
use crate::text::{escape_lines, quote_path};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    package: "Rust",
    versions: &["edition 2024", "edition 2021", "edition 2018", "edition 2015"],
    variables,
    compile,
    empty_program: |_, _| "fn main() {}".to_owned(),
    full_stack: Some(STACK_OVERFLOW),
    too_deep: Some(STACK_OVERFLOW),
    opens_a_file: "File::open",
    no_such_file: Some("NotFound"),
    prints_nothing: "a BufWriter that is not flushed before `exit`",
    ..UNKNOWN
};

const STACK_OVERFLOW: &str = "has overflowed its stack";

const RELEASE: &str = "-Copt-level=3 -Coverflow-checks=off -Cdebug-assertions=off -Cpanic=unwind";

fn variables() -> Vec<(OsString, OsString)> {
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

/// AtCoder's crates, with their versions of October 2025.
const CRATES: &str = "\
    ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0 argio@0.2.0 ascii@1.1.0 az@1.2.1 \
    bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.12.0 btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 \
    either@1.15.0 fixedbitset@0.5.7 getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0 \
    indexing@0.4.1 indexmap@2.11.0 itertools@0.14.0 itertools-num@0.1.3 lazy_static@1.5.0 \
    libm@0.2.15 maplit@1.0.2 memoise@0.3.2 multimap@0.10.1 multiversion@0.8.0 nalgebra@0.34.0 \
    ndarray@0.16.1 num@0.4.3 num-bigint@0.4.6 num-complex@0.4.6 num-derive@0.4.2 \
    num-integer@0.1.46 num-iter@0.1.45 num-rational@0.4.2 num-traits@0.2.19 omniswap@0.1.0 \
    once_cell@1.21.3 ordered-float@5.0.0 pathfinding@4.14.0 permutohedron@0.2.4 petgraph@0.8.2 \
    primal@0.3.3 proconio@0.5.0 rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3 rand_distr@0.5.1 \
    rand_hc@0.4.0 rand_pcg@0.9.0 rand_xorshift@0.4.0 rand_xoshiro@0.7.0 recur-fn@2.2.0 \
    regex@1.11.2 rpds@1.1.1 rustc-hash@2.1.1 smallvec@1.15.1 static_assertions@1.1.0 statrs@0.18.0 \
    superslice@1.0.0 tap@1.0.1 text_io@0.1.13 thiserror@2.0.16 varisat@0.2.2";

/// The features that AtCoder turns on, as items of a TOML list.
fn features(name: &str) -> &'static str {
    match name {
        "amplify" => "'c_raw', 'rand', 'stringly_conversions'",
        "indexing" => "'experimental_pointer_ranges'",
        "proconio" => "'derive'",
        "smallvec" => "'const_generics', 'const_new', 'write', 'union', 'serde', 'arbitrary'",
        _ => "",
    }
}

/// Starts without any crate, and adds those that the compiler cannot find.
fn compile(workspace: &mut Workspace) -> Result<Execution, Failure> {
    // rustup may download the toolchain for this.
    let about = run_with_the_network(workspace, split("cargo -vV"))?;
    let Some(host) = about.stdout.text.lines().find_map(|line| line.strip_prefix("host: ")) else {
        return Ok(about);
    };
    let mut dependencies = BTreeSet::new();
    loop {
        let execution = cargo(workspace, host, &String::from_iter(dependencies.clone()))?;
        let count = dependencies.len();
        dependencies.extend(missing_crates(&execution.stderr.text));
        if dependencies.len() > count {
            continue;
        }
        if count > 0 && failed_before_the_file(&execution) {
            return Err(Failure::NotInstalled(format!(
                "cannot get the crates that the file uses; check the network, or update Rust\n{}",
                escape_lines(&execution.stderr.text)
            )));
        }
        return Ok(execution);
    }
}

/// Such a failure is the machine's fault, and not the user's.
fn failed_before_the_file(cargo: &Execution) -> bool {
    let has_failed = cargo.status.is_some_and(|status| !status.success());
    has_failed && !cargo.stderr.text.contains("could not compile `main`")
}

/// The manifest's line for each of AtCoder's crates that an error about an import or a path names.
fn missing_crates(messages: &str) -> Vec<String> {
    let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
    let errors = messages.lines().filter(|line| codes.iter().any(|code| line.starts_with(code)));
    // In "cannot find `x` in `num`", it is only `x` that is missing.
    let errors: String = errors.filter_map(|line| line.split(" in `").next()).collect();
    let mut lines = Vec::new();
    for (name, version) in CRATES.split(' ').filter_map(|entry| entry.split_once('@')) {
        if errors.contains(&format!("`{}`", name.trim_end_matches("-rs").replace('-', "_"))) {
            let list = features(name);
            lines.push(format!("{name} = {{ version = '={version}', features = [{list}] }}\n"));
        }
    }
    lines
}

/// A project with crates is kept in the user's cache, so that they are built only once.
fn cargo(workspace: &Workspace, host: &str, dependencies: &str) -> Result<Execution, Failure> {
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
    let build = build_command(workspace, &project, &root.join("target"));
    let mut execution = workspace.run_under(compiler_limits(), &build)?;
    if failed_before_the_file(&execution) {
        // A crate is not downloaded yet, or the versions that were at hand are too old to build.
        let _ = fs::remove_file(folder.join("Cargo.lock"));
        let fetch = [split("cargo fetch -q --color never"), project].concat();
        execution = run_with_the_network(workspace, fetch)?;
        if execution.succeeded() {
            execution = workspace.run_under(compiler_limits(), &build)?;
        }
    }
    for line in execution.stdout.text.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(built) = message["executable"].as_str() {
            fs::copy(built, workspace.executable()).map_err(no_temporary_file)?;
        }
    }
    Ok(execution)
}

/// `project` are the arguments that name the manifest and the target.
fn build_command(workspace: &Workspace, project: &[OsString], output: &Path) -> Program {
    let mut words =
        split("cargo rustc --offline -q --release --message-format=json-render-diagnostics");
    words.extend_from_slice(project);
    words.extend(hide_the_registry_settings());
    let judge = workspace.by_judge("", "--cfg atcoder");
    words.extend(split(&format!("--color never -- -A warnings {judge}")));
    if let Some((flag, bytes)) = workspace.linked_stack() {
        let flag = if cfg!(target_env = "msvc") { format!("/STACK:{bytes}") } else { flag };
        words.push(format!("-Clink-arg={flag}").into());
    }
    let mut cargo = workspace.tool(words);
    // The user's cargo config may name other folders, which are not private.
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
        cargo.variables.push((name.into(), output.into()));
    }
    cargo
}

fn cache() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("boardsolve"))
}
