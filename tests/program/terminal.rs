//! Typed input and colour, through a pseudo-terminal.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};

use crate::common::{answer, command};

/// The user's end of a new terminal, and the program's end.
fn terminal() -> (File, File) {
    let user = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&user).unwrap();
    pty::unlockpt(&user).unwrap();
    let name = pty::ptsname(&user, Vec::new()).unwrap().into_string().unwrap();
    let mut options = File::options();
    options.read(true).write(true).custom_flags(OpenptFlags::NOCTTY.bits() as i32);
    (user.into(), options.open(name).unwrap())
}

/// What a command shows on a colour terminal that is its standard output and standard error.
pub fn screen(mut command: Command, input: &str) -> String {
    let (mut user, program) = terminal();
    command.env("TERM", "xterm").stdout(program.try_clone().unwrap()).stderr(program);
    let mut child = command.spawn().unwrap();
    // The terminal reports its end only when nobody holds the program's end any more.
    drop(command);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut bytes = Vec::new();
    // Linux reports that end as an error.
    let _ = user.read_to_end(&mut bytes);
    assert!(child.wait().unwrap().success());
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn a_terminal_is_read_as_a_pipe_is_and_needs_no_ctrl_d() {
    for (problem, typed, expected, warned) in [
        ("queens", "8\n", "92\n", false),
        ("queens", "8 note\n", "92\n", true),
        ("queens", "1 8\n", "", false),
        ("queens", "8\na note\n", "92\n", true),
        ("knight", "1\n8\n0 0\n7 0\n8\n0 0\n1 2\n", "", false),
        ("robot", "1 3\n1 1\n1 3\n.#.\n...\n", "", false),
        ("knight", "1\n8\n0 0\n7 0\n", "5\n", false),
        ("robot", "1 3\n1 1\n1 3\n. # .\n", "1\n", false),
    ] {
        let (mut user, program) = terminal();
        user.write_all(typed.as_bytes()).unwrap();
        let output = command(problem).stdin(program).output().unwrap();
        assert_eq!(output.status.success(), !expected.is_empty(), "{typed:?}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
        assert_eq!(output.stderr.starts_with(b"warning"), warned, "{typed:?}");
    }
}

/// `queens --list` stands in for a long count. Its first line shows that the input has been read,
/// and it then waits for us to read on.
#[test]
fn what_is_typed_during_a_count_is_left_for_the_shell() {
    for file in ["-", "/dev/stdin"] {
        let (mut user, mut shell) = terminal();
        user.write_all(b"12\n").unwrap();
        let mut list = command(&format!("queens --list {file}"));
        let mut child = list.stdin(shell.try_clone().unwrap()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        user.write_all(b"first\nsecond\nthird\nlast\n").unwrap();
        assert!(child.wait_with_output().unwrap().status.success());

        let mut line = [0; 16];
        let length = shell.read(&mut line).unwrap();
        assert_eq!(String::from_utf8_lossy(&line[..length]), "first\n", "{file}");
    }
}

/// The system stops a job in the background as soon as it reads the terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_count_goes_on_in_the_background() {
    // The job stops itself as Ctrl-Z would, once the first placement shows that it has its input.
    let script = r#""$0" queens --list | { read -r first; kill -TSTP 0; cat > /dev/null; }
        bg > /dev/null; wait %1; echo "ended with $?""#;
    let (mut user, program) = terminal();
    user.write_all(b"12\n").unwrap();
    let mut shell = Command::new("setsid");
    shell.args(["--ctty", "--wait", "bash", "-mc", script, crate::common::BINARY]);
    let output = shell.stdin(program.try_clone().unwrap()).stderr(program).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), "ended with 0");
}

/// What the terminal shows while a shell with job control runs the script. Ctrl-Z is typed once the
/// word `foreground` and then a percentage have been shown.
#[cfg(target_os = "linux")]
fn screen_of_a_job(script: &str) -> String {
    let (mut user, program) = terminal();
    let mut shell = Command::new("setsid");
    shell.args(["--ctty", "--wait", "bash", "-mc", script, crate::common::BINARY]);
    shell.env("TERM", "xterm").stdin(program.try_clone().unwrap());
    let mut child = shell.stdout(program.try_clone().unwrap()).stderr(program).spawn().unwrap();
    drop(shell);
    let (mut shown, mut buffer) = (String::new(), [0; 1024]);
    let mut has_typed = false;
    while let Ok(length @ 1..) = user.read(&mut buffer) {
        shown += &String::from_utf8_lossy(&buffer[..length]);
        if !has_typed && shown.split_once("foreground").is_some_and(|it| it.1.contains('%')) {
            user.write_all(b"\x1a").unwrap();
            has_typed = true;
        }
    }
    child.wait().unwrap();
    shown
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_draws_its_bar_only_in_the_foreground() {
    // The limit on CPU time only ends the test if no bar comes. Ctrl-Z may interrupt one drawing,
    // which then ends after `bg`.
    let shown = screen_of_a_job(
        r#"ulimit -t 30; "$0" queens --threads 1 <<< 22 &
        sleep 2; echo foreground; fg > /dev/null
        bg > /dev/null; sleep 1; echo background; sleep 1; echo end; kill %1; wait"#,
    );
    let (after_the_ampersand, rest) = shown.split_once("foreground").unwrap();
    let (after_fg, after_bg) = rest.split_once("background").unwrap();
    assert_eq!(after_the_ampersand, "");
    assert!(after_fg.contains('%'), "{shown:?}");
    assert!(after_bg.starts_with("\r\nend"), "{shown:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_other_bar_starts_in_the_background() {
    for job in ["judge queens --time-limit 1000 -- sleep 1000", "queens --estimate <<< 24"] {
        let shown = screen_of_a_job(&format!("\"$0\" {job} & sleep 1; echo end; kill %1; wait"));
        assert!(shown.starts_with("end"), "{job}: {shown:?}");
    }
}

#[test]
fn a_bar_shows_the_seconds_while_one_step_goes_on() {
    let files = [("1.in", "8"), ("1.out", "92"), ("2.in", "30"), ("2.out", "0")];
    let folder = crate::check::folder("ticking", &files);
    for (arguments, steps) in
        [("judge queens --time-limit 1000 -- sleep 1000", "] 0/14 "), ("check queens .", "] 1/2 ")]
    {
        let (mut user, program) = terminal();
        let mut child = command(arguments)
            .current_dir(&folder)
            .env("TERM", "xterm")
            .stderr(program)
            .spawn()
            .unwrap();
        let (sender, shown) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1024];
            while let Ok(length @ 1..) = user.read(&mut buffer) {
                let _ = sender.send(String::from_utf8_lossy(&buffer[..length]).into_owned());
            }
        });
        // The timeout only ends the test if the bar stands still.
        let mut times = BTreeSet::new();
        while times.len() < 3
            && let Ok(text) = shown.recv_timeout(Duration::from_secs(30))
        {
            let after_the_steps = text.split(steps).skip(1);
            times.extend(after_the_steps.filter_map(|rest| rest.get(..8)).map(str::to_owned));
        }
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        child.wait().unwrap();
        assert!(times.len() >= 3, "{arguments}: {times:?}");
    }
}

#[test]
fn a_bar_with_wide_characters_fits_the_screen() {
    // The second name is too long, and has to be cut.
    for name in ["예제.in".to_owned(), format!("{}.in", "예제".repeat(20))] {
        let folder = crate::check::folder("wide-bar", &[(&name, "8")]);
        let mut judge = command("judge queens --time-limit 60 --cases . --only-cases -- sh -c");
        judge.arg("sleep 0.3; echo 92").current_dir(folder);
        // A terminal that tells no size is taken to have 80 columns.
        let shown = screen(judge, "");
        let bars: Vec<_> = shown.split(['\r', '\n']).filter(|line| line.contains('예')).collect();
        assert!(!bars.is_empty(), "{shown:?}");
        for bar in bars {
            let bar = anstream::adapter::strip_str(bar).to_string();
            let columns: usize = bar.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
            assert!(columns <= 80, "{bar:?}");
        }
    }
}

#[test]
fn a_terminal_gets_colour_and_nothing_else_unless_no_color_is_set() {
    for (problem, input) in
        [("knight", "1 8 0 0 7 0"), ("robot", "1 4 1 1 1 4 ..#."), ("queens", "8")]
    {
        for format in ["board", "table"] {
            let arguments = format!("{problem} --format {format}");
            let shown = |no_color| {
                let mut command = command(&arguments);
                command.env("NO_COLOR", no_color).env_remove("CLICOLOR");
                screen(command, input)
            };
            let plain = answer(&arguments, input);
            assert!(shown("").contains('\x1b') && !plain.contains('\x1b'));
            assert_eq!(anstream::adapter::strip_str(&shown("")).to_string(), plain);
            assert_eq!(shown("1"), plain);
        }
    }
}
