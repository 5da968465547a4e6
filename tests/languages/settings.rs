//! A source file's verdict does not depend on the user's settings.

use std::fs;

use libtest_mimic::Trial;

use crate::common::feed;
use crate::helpers::{assert_not_judged, assert_verdict, edited, judge_command, saved};
use crate::quick;

pub fn tests() -> Vec<Trial> {
    vec![
        quick(colour_settings_do_not_reach_node, &["node"]),
        quick(java_options_do_not_lift_the_memory_limit, &["javac"]),
        quick(cargos_settings_do_not_change_how_rust_is_built, &["cargo"]),
        quick(cargos_config_may_set_a_variable_that_is_set_already, &["cargo"]),
        quick(rust_needs_the_network_only_for_a_crate_that_it_really_uses, &["cargo"]),
        quick(a_cache_that_cannot_be_written_is_named, &["cargo"]),
        #[cfg(unix)]
        quick(ctrl_c_ends_the_wait_for_the_cache, &["cargo"]),
    ]
}

fn colour_settings_do_not_reach_node() {
    let source = saved("node-settings/a.js", "require('fs'); console.log(1234)");
    let folder = source.parent().unwrap();
    fs::write(folder.join("package.json"), "{\"type\": \"module\"}").unwrap();
    let mut judge = judge_command("queens", &source);
    judge.env("FORCE_COLOR", "1").env("NODE_OPTIONS", "--require /missing.js");
    judge.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    assert_verdict(&feed(&mut judge, ""), "WA", &["Actual:\n    1234\n"]);
}

fn java_options_do_not_lift_the_memory_limit() {
    let text = edited("queens.java", "nextInt();", "nextInt(); int[] a = new int[100_000_000];");
    let mut judge = judge_command("queens", saved("java-options/a.java", text));
    judge.env("_JAVA_OPTIONS", " -Xmx2g -Dproxy=http://localhost:1/");
    assert_verdict(&feed(&mut judge, ""), "MLE", &[]);
}

fn cargos_settings_do_not_change_how_rust_is_built() {
    let text = "fn main() { let unused = 0; debug_assert!(false);
        print!(\"{} {}\", 0 - std::hint::black_box(1_u8), cfg!(panic = \"unwind\")) }";
    let source = saved("cargo-config/a.rs", text);
    let config = "[build]
        rustflags = ['-D', 'warnings', '--cfg']
        target = 'wasm32-unknown-unknown'
        rustc-wrapper = 'no-such-wrapper'
        [profile.release]
        panic = 'abort'
        [profile.release.package.main]
        overflow-checks = true";
    fs::write(source.with_file_name("config.toml"), config).unwrap();
    let mut judge = judge_command("queens", &source);
    judge.env("CARGO_HOME", source.parent().unwrap());
    judge.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
    assert_verdict(&feed(&mut judge, ""), "WA", &["255 true"]);
}

fn cargos_config_may_set_a_variable_that_is_set_already() {
    let text = "fn main() { print!(\"is {:?}\", option_env!(\"HTTPS_PROXY\")) }";
    let source = saved("cargo-env/a.rs", text);
    for value in ["'localhost:1'", "{ value = 'localhost:1' }"] {
        let config = format!("[env]\nHTTPS_PROXY = {value}");
        fs::write(source.with_file_name("config.toml"), config).unwrap();
        let mut judge = judge_command("queens", &source);
        judge.env("CARGO_HOME", source.parent().unwrap());
        let run = feed(judge.env("HTTPS_PROXY", "me:hunter2@localhost:1"), "");
        assert_verdict(&run, "WA", &["is Some("]);
        assert!(!run.stdout.contains("hunter2"), "{run:?}");
    }
}

fn rust_needs_the_network_only_for_a_crate_that_it_really_uses() {
    let offline = |text: &str| {
        let source = saved("offline/a.rs", text);
        let mut judge = judge_command("queens", &source);
        let folder = source.parent().unwrap();
        judge.env("CARGO_HOME", folder).env("XDG_CACHE_HOME", folder);
        feed(judge.env("CARGO_NET_OFFLINE", "true"), "")
    };
    let text = "mod itertools { pub const ONE: u8 = 1; }
        use std::{num::Wrapping};
        fn main() { let _ = 0; // use a table
            let counter = Wrapping(itertools::ONE); print!(\"is {counter}\") }";
    assert_verdict(&offline(text), "WA", &["is 1"]);
    assert_verdict(&offline("mod num {} use num::a; use num::b::c; fn main() {}"), "CE", &[]);
    assert_not_judged(&offline("use num::Integer; fn main() {}"), &["check the network"]);
}

fn a_cache_that_cannot_be_written_is_named() {
    let source = saved("no-cache/a.rs", "use num::Integer; fn main() {}");
    let run = feed(judge_command("queens", &source).env("XDG_CACHE_HOME", &source), "");
    assert_not_judged(&run, &["cannot write to the cache", &source.to_string_lossy()]);
}

#[cfg(unix)]
fn ctrl_c_ends_the_wait_for_the_cache() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let source = saved("locked/a.rs", "use num::Integer; fn main() {}");
    let crates = source.with_file_name("boardsolve/crates");
    fs::create_dir_all(&crates).unwrap();
    let lock = fs::File::create(crates.join("lock")).unwrap();
    lock.lock().unwrap();
    let mut judge = judge_command("queens", &source);
    let mut judge = judge.env("XDG_CACHE_HOME", source.parent().unwrap()).spawn().unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
    // The judge makes its project's folder just before it waits.
    while fs::read_dir(&crates).unwrap().count() < 2 {
        assert!(judge.try_wait().unwrap().is_none());
        pause();
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    // The lock is never freed, so this gives up only on a judge that still waits for it.
    let status = (0..600).find_map(|_| {
        pause();
        judge.try_wait().unwrap()
    });
    let _ = judge.kill();
    judge.wait().unwrap();
    assert_eq!(status.and_then(|status| status.signal()), Some(2));
}
