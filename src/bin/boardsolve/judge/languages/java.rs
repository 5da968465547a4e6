//! Java, with any package, class and file name.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

use super::tools::libraries::Library;
use super::tools::workspace::{Workspace, split};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, no_temporary_file};
use crate::judge::process::program::Program;
use crate::limits::MB;
use crate::text::escape_controls;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    package: "a JDK",
    compile,
    program,
    empty_program: |_, _| "class Main {}".to_owned(),
    allowance: |seconds, memory| (2 * seconds + 1, 2 * memory + 16),
    full_heap: Some("java.lang.OutOfMemoryError"),
    too_deep: Some(STACK_OVERFLOW),
    // A JVM takes seconds to fill the judges' large stack, and to unwind it.
    slow_crash: Some(STACK_OVERFLOW),
    // A JVM holds much more than its program needs.
    only_heap_counts: true,
    atcoder_libraries: &[Library {
        prefixes: &["error: package "],
        names: "ac_library",
        advice: "download ac-library-java and put its jar's absolute path on CLASSPATH, or copy \
                 the classes that you use into your file",
    }],
    opens_a_file: "`System.setIn`",
    no_such_file: &["FileNotFoundException", "NoSuchFileException"],
    if_it_never_prints: Some("Is a BufferedWriter or a PrintWriter never flushed?"),
    ..UNKNOWN
};

const STACK_OVERFLOW: &str = "java.lang.StackOverflowError";

/// With reserved pages, a JVM inspects every frame of a full stack, which takes gigabytes. Java 8
/// has no such pages, and would refuse the flag.
const QUICK_OVERFLOW: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";

/// We read javac's messages, so they must be in English and in UTF-8.
const JAVAC: &str = "javac -nowarn -encoding UTF-8 -d . -J-XX:-UsePerfData -J-Duser.language=en \
                     -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";

/// This writes only the classes of the user's own file, so that we can tell which those are.
fn compile(workspace: &mut Workspace) -> Result<Execution, Failure> {
    let javac = format!("{JAVAC} -implicit:none");
    let execution = workspace.run_on_file(&javac)?;
    let Some(name) = wanted_file_name(&execution.stderr.text) else { return Ok(execution) };
    let renamed = workspace.file.with_file_name(name);
    fs::rename(&workspace.file, &renamed).map_err(no_temporary_file)?;
    workspace.file = renamed;
    workspace.run_on_file(&javac)
}

fn program(workspace: &Workspace) -> Result<Program, Failure> {
    let own_classes = own_classes(&workspace.file);
    if env::var_os("CLASSPATH").is_some() {
        // A library may be there as source files, and the program needs their classes too.
        workspace.run_on_file(JAVAC)?;
    }
    let judge = workspace.by_judge(
        "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
        "-Xss1024m -DONLINE_JUDGE=true -DATCODER=true",
    );
    // A small young generation leaves nearly all of the heap to one large array.
    // Starting at full size saves the collections that growing the heap would take.
    let heap = workspace.memory / MB;
    let heap = format!("-Xms{heap}m -Xmx{heap}m -Xmn{}k -XX:+UseSerialGC", heap * 64);
    let mut words = split(&format!("java {heap} {judge} {QUICK_OVERFLOW} -XX:-UsePerfData -cp"));
    words.extend([class_path(), main_class(workspace, &own_classes)?.into()]);
    // A JVM makes its own stack, so the system's limit does not apply.
    Ok(workspace.program(words, None))
}

/// The name that javac asks for, if the file is not named after its public class.
fn wanted_file_name(message: &str) -> Option<&str> {
    let name = message.split_once("should be declared in a file named ")?.1.lines().next()?;
    // The message quotes the source too, so this could be any text.
    let is_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_' || symbol == '$';
    if name.strip_suffix(".java")?.chars().all(is_name) { Some(name) } else { None }
}

/// The flag `-cp` replaces CLASSPATH, which javac has obeyed. Our own classes must come first.
fn class_path() -> OsString {
    let mut class_path = OsString::from(if cfg!(windows) { ".;" } else { ".:" });
    class_path.extend(env::var_os("CLASSPATH"));
    class_path
}

/// The classes that javac wrote beside `source`, each with its package.
fn own_classes(source: &Path) -> Vec<String> {
    let folder = source.with_file_name("");
    let mut paths = Vec::new();
    for entry in WalkDir::new(&folder).into_iter().flatten() {
        let path = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
        if path.extension().is_some_and(|extension| extension == "class") {
            paths.push(path.with_extension(""));
        }
    }
    // Without its extension, a class sorts before those inside it.
    paths.sort();
    paths.iter().map(|path| path.to_string_lossy().replace(std::path::is_separator, ".")).collect()
}

/// If no class can be started, starting any of them tells the user so.
fn main_class<'a>(workspace: &Workspace, classes: &'a [String]) -> Result<&'a str, Failure> {
    if let [only] = classes {
        return Ok(only);
    }
    // The judges start `Main`. Our copy of the file is named after its public class, if it has one.
    let names =
        [Some("Main".as_ref()), workspace.file.file_stem(), workspace.source.path.file_stem()];
    let mut preferred = Vec::new();
    for name in names.into_iter().flatten() {
        preferred.extend(classes.iter().find(|class| name == without_package(class)));
    }
    for &class in &preferred {
        if can_be_started(workspace, class)? {
            return Ok(class);
        }
    }

    let mut startable: Vec<&str> = Vec::new();
    for class in classes {
        // A class inside another, such as `Solver$1`, is only its helper.
        let is_inside_one = startable.iter().any(|outer| class.starts_with(&format!("{outer}$")));
        if !is_inside_one && !preferred.contains(&class) && can_be_started(workspace, class)? {
            startable.push(class);
        }
    }
    // An inherited `main` is not a second one. Asking is slow, so it stops when one class is left.
    for class in startable.clone() {
        if startable.len() > 1 && only_inherits_main(workspace, class)? {
            startable.retain(|&other| other != class);
        }
    }
    match startable[..] {
        [] => Ok(preferred.first().copied().or(classes.first()).map_or("Main", String::as_str)),
        [only] => Ok(only),
        _ => Err(Failure::NoVerdict(format!(
            "several classes have a `main` method: {}; name the one to start `Main`",
            escape_controls(&startable.join(", "))
        ))),
    }
}

fn without_package(class: &str) -> &str {
    class.rsplit('.').next().unwrap_or(class)
}

/// Only the JDK knows which forms of `main` it accepts.
fn can_be_started(workspace: &Workspace, class: &str) -> Result<bool, Failure> {
    let dry_run = run_on_class(workspace, "java -XX:-UsePerfData --dry-run", class)?;
    if !dry_run.stderr.text.contains("--dry-run") {
        return Ok(dry_run.succeeded());
    }
    // Java 8 lacks that option. javap is only the second choice, because it may not be on PATH.
    let is_main = |line: &str| {
        line.contains("public static ") && line.contains(" void main(java.lang.String")
    };
    Ok(run_on_class(workspace, "javap", class)?.stdout.text.lines().any(is_main))
}

/// javap lists only a class's own methods. Since Java 9, `java` can start it, even without PATH.
fn only_inherits_main(workspace: &Workspace, class: &str) -> Result<bool, Failure> {
    let tool = "java -XX:-UsePerfData -m jdk.jdeps/com.sun.tools.javap.Main";
    let javap = run_on_class(workspace, tool, class)?;
    Ok(javap.succeeded() && !javap.stdout.text.contains(" main("))
}

fn run_on_class(workspace: &Workspace, tool: &str, class: &str) -> Result<Execution, Failure> {
    workspace.run([split(tool), vec!["-cp".into(), class_path(), class.into()]].concat())
}
