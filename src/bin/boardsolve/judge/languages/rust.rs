//! Rust, built by cargo with those of AtCoder's crates that the file uses.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, io};

use super::workspace::{Workspace, split};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, no_temporary_file};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    package: "Rust",
    versions: &["2024", "2021", "2018", "2015"],
    compile,
    empty_program: |_, _| "fn main() {}".to_owned(),
    opens_a_file: "File::open",
    prints_nothing: "a BufWriter that is not flushed before `exit`",
    ..UNKNOWN
};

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

fn compile(workspace: &mut Workspace) -> Result<Execution, Failure> {
    let project = Project::new(&workspace.file, &workspace.source.text, workspace.version)
        .map_err(|error| Failure::Usage(format!("cannot write to the cache: {error}")))?;
    let mut words = split("cargo rustc -q --release --message-format=json-render-diagnostics");
    words.extend(["--manifest-path".into(), project.manifest.clone().into()]);
    words.extend(["--target-dir".into(), project.target.clone().into()]);
    let judge = workspace.by_judge("", "--cfg atcoder");
    words.extend(split(&format!("--color never -- -A warnings {judge}")));
    if let Some((flag, bytes)) = workspace.linked_stack() {
        let flag = if cfg!(target_env = "msvc") { format!("/STACK:{bytes}") } else { flag };
        words.push(format!("-Clink-arg={flag}").into());
    }
    let execution = workspace.run(words)?;
    if let Some(built) = executable(&execution.stdout) {
        fs::copy(built, workspace.executable()).map_err(no_temporary_file)?;
    }
    Ok(execution)
}

struct Project {
    manifest: PathBuf,
    target: PathBuf,
    /// Another judge must not use the project until we have copied the program out of it.
    _lock: File,
}

impl Project {
    /// Writes a project that builds `source`, with the crates that `text` uses. If there are any,
    /// it is kept in the user's cache, so that they are built only once.
    fn new(source: &Path, text: &str, edition: &str) -> io::Result<Self> {
        let dependencies = dependencies(text);
        let root = match cache() {
            Some(cache) if !dependencies.is_empty() => cache,
            _ => source.with_file_name("cargo"),
        };
        // Each set of crates keeps its own Cargo.lock, so only its first build needs the network.
        let mut hasher = DefaultHasher::new();
        dependencies.hash(&mut hasher);
        let folder = root.join(format!("{:x}", hasher.finish()));
        fs::create_dir_all(&folder)?;
        let lock = File::create(root.join("lock"))?;
        // Where the file system has no locks, one judge at a time still works.
        let _ = lock.lock();

        // A JSON string is a valid TOML string too.
        let path = serde_json::to_string(source)?;
        let manifest = folder.join("Cargo.toml");
        let text = format!(
            "[package]\nname = \"main\"\nedition = \"{edition}\"\nresolver = \"3\"\n[workspace]\n\
             [[bin]]\nname = \"main\"\npath = {path}\n[dependencies]\n{dependencies}"
        );
        fs::write(&manifest, text)?;
        Ok(Self { manifest, target: root.join("target"), _lock: lock })
    }
}

/// Finds the program in the messages that cargo printed.
fn executable(messages: &str) -> Option<PathBuf> {
    messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some(message["executable"].as_str()?.into())
    })
}

fn cache() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("boardsolve").join("crates"))
}

/// The manifest's lines for each crate whose name starts a path, or stands in an import.
fn dependencies(text: &str) -> String {
    let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join(" ");
    let mut used = HashSet::new();
    for statement in code.split(';') {
        let words = statement.split(|it: char| !it.is_alphanumeric() && it != '_' && it != ':');
        let is_import = words.clone().any(|word| word == "use" || word == "extern");
        let paths = words.filter(|word| is_import || word.contains("::"));
        used.extend(paths.filter_map(|path| path.split(':').find(|name| !name.is_empty())));
    }
    let mut lines = String::new();
    for (name, version) in CRATES.split(' ').filter_map(|entry| entry.split_once('@')) {
        if used.contains(name.trim_end_matches("-rs").replace('-', "_").as_str()) {
            let features = if name == "proconio" { "\"derive\"" } else { "" };
            lines += &format!("{name} = {{ version = \"={version}\", features = [{features}] }}\n");
        }
    }
    lines
}
