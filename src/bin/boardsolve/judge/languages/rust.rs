//! Rust, built by cargo with those of AtCoder's crates that the file uses.

use super::tools::cargo;
use super::tools::checks::{Checks, Finding, Mistake, line_in};
use super::tools::workspace::{Build, Workspace};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::Execution;
use crate::text::escape_lines;

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    package: "Rust",
    versions: &["edition 2024", "edition 2021", "edition 2018", "edition 2015"],
    variables: cargo::variables,
    compile,
    checks: Some(Checks {
        builds: &[|workspace| cargo::build(workspace, Build::Checked)],
        first_finding: first_overflow,
        can_explain_a_limit: false,
    }),
    empty_program: |_, _| "fn main() {}".to_owned(),
    full_stack: Some(STACK_OVERFLOW),
    too_deep: Some(STACK_OVERFLOW),
    opens_a_file: "`File::open`",
    no_such_file: &["NotFound"],
    if_it_never_prints: Some("Is a BufWriter not flushed before `exit`?"),
    ..UNKNOWN
};

const STACK_OVERFLOW: &str = "has overflowed its stack";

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
    workspace.dependencies.clear();
    loop {
        let execution = cargo::build(workspace, Build::Judged)?;
        let count = workspace.dependencies.len();
        workspace.dependencies.extend(missing_crates(&execution.stderr.text));
        if workspace.dependencies.len() > count {
            continue;
        }
        if count > 0 && cargo::failed_before_the_file(&execution) {
            return Err(Failure::NotInstalled(format!(
                "cannot get the crates that the file uses; check the network, or update Rust\n{}",
                escape_lines(&execution.stderr.text)
            )));
        }
        return Ok(execution);
    }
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

/// A panic's first line says where it was, and its second line says why.
fn first_overflow(workspace: &Workspace, errors: &str) -> Option<Finding> {
    let mut lines = errors.lines().skip_while(|line| !line.contains(" panicked at "));
    let line = line_in(workspace, lines.next()?)?;
    let message = lines.next().filter(|message| message.ends_with(" with overflow"))?;
    Some(Finding { line, mistake: Mistake::Overflow(message.to_owned()) })
}
