//! The tests that need a compiler or an interpreter. They have a harness of their own, because the
//! usual one cannot show a test as ignored when its tool is missing.

mod advice;
mod build_step;
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod compile_errors;
mod encodings;
mod helpers;
mod java;
#[cfg(target_os = "linux")]
mod memory;
mod privacy;
mod sanitizers;
mod settings;
mod silence;
mod stack;
mod submissions;
mod unread_input;

use std::any::type_name_of_val;
use std::env;
use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Trial};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const TOOLS: [&str; 7] = ["cargo", "g++", "gcc", "javac", "node", "pypy3", PYTHON];

/// A test may need these, as it may need a tool.
const STACK: &str = "a stack of 1 GiB";
const SANITIZERS: &str = "sanitizers that name a line";
const CONTAINER: &str = "the right to mount in a namespace of its own";

static AVAILABLE: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut available: Vec<_> = TOOLS.into_iter().filter(|tool| is_installed(tool)).collect();
    if has_a_stack_of_1_gib() {
        available.push(STACK);
    }
    if available.contains(&"g++") && has_sanitizers() {
        available.push(SANITIZERS);
    }
    if in_a_container(1, "true").output().is_ok_and(|output| output.status.success()) {
        available.push(CONTAINER);
    }
    available
});

fn main() {
    let mut trials = submissions::tests();
    trials.extend(encodings::tests());
    trials.extend(stack::tests());
    trials.extend(settings::tests());
    trials.extend(advice::tests());
    trials.extend(build_step::tests());
    trials.extend(causes::tests());
    trials.extend(compile_errors::tests());
    trials.extend(java::tests());
    #[cfg(target_os = "linux")]
    trials.extend(memory::tests());
    trials.extend(privacy::tests());
    trials.extend(sanitizers::tests());
    trials.extend(silence::tests());
    trials.extend(unread_input::tests());
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn quick(test: impl Fn() + Send + 'static, needs: &[&'static str]) -> Trial {
    let name = type_name_of_val(&test).trim_start_matches("languages::");
    if let Some(missing) = needs.iter().find(|need| !AVAILABLE.contains(need)) {
        return common::ignored(name, format!("needs {missing}"));
    }
    Trial::test(name, move || {
        test();
        Ok(())
    })
}

/// `.ci/run` runs these.
fn slow(test: impl Fn() + Send + 'static, needs: &[&'static str]) -> Trial {
    let trial = quick(test, needs);
    let arguments = Arguments::from_args();
    if arguments.ignored || arguments.include_ignored {
        trial.with_ignored_flag(true)
    } else {
        common::ignored(trial.name(), "slow, so it needs --ignored")
    }
}

fn is_installed(tool: &str) -> bool {
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let works = Command::new(tool).arg(flag).output().is_ok_and(|output| output.status.success());
    assert!(works || env::var_os("REQUIRE_COMPILERS").is_none(), "{tool} is not installed");
    works
}

/// MinGW has none, and some systems cannot start them or lack the tool that finds the line.
fn has_sanitizers() -> bool {
    let text = "int main() { int *volatile a = new int[1]; return a[1]; }";
    let source = helpers::saved(&format!("sanitizer-probe-{}/a.cpp", std::process::id()), text);
    let program = source.with_extension(env::consts::EXE_EXTENSION);
    let mut build = Command::new("g++");
    build.args(["-g", "-fsanitize=address,undefined", "-o"]).arg(&program).arg(&source);
    let errors = build.output().and_then(|_| Command::new(&program).output()).map(|it| it.stderr);
    let _ = std::fs::remove_dir_all(source.parent().unwrap());
    errors.is_ok_and(|errors| String::from_utf8_lossy(&errors).contains("a.cpp:1"))
}

/// A stand-in for a container with this many MB. Only the program sees its files, and they limit
/// nothing.
fn in_a_container(megabytes: u64, program: &str) -> Command {
    let script = format!(
        "mount -t tmpfs none /sys/fs/cgroup && cd /sys/fs/cgroup && echo {} > memory.max && \
         echo 0 > memory.current && echo anon 0 > memory.stat && exec \"$0\" \"$@\"",
        megabytes << 20
    );
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", &script, program]);
    command
}

/// On Linux, nothing can raise the stack above the hard limit.
fn has_a_stack_of_1_gib() -> bool {
    #[cfg(target_os = "linux")]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum {
        return limit >= 1 << 30;
    }
    true
}
