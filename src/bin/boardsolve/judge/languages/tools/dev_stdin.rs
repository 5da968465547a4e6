//! Baekjoon seems to have run programs in the root folder. Many published solutions rely on that,
//! and read `dev/stdin` without the first slash.

use std::path::Path;

use super::libraries;
use crate::failure::Failure;
use crate::problem::Problem;

/// What node prints before the path of a missing file.
pub const NO_SUCH_FILE: &str = "no such file or directory, open ";
pub const ADVICE: &str = "readFileSync(0) works on every system";

/// Makes `dev/stdin` work in the folder. We delete the folder later, so it must never hold a link
/// to `/dev` itself.
#[cfg(unix)]
pub fn link(folder: &Path) {
    // Some file systems have no links, and that must not stop a program that needs none.
    let _ = std::fs::create_dir(folder.join("dev"));
    let _ = std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"));
}

/// Windows has nothing to link to.
#[cfg(windows)]
pub fn link(_folder: &Path) {}

/// On Windows, it is the machine's fault if node crashed for the lack of that link.
pub fn check(problem: Problem, errors: &str) -> Result<(), Failure> {
    if cfg!(windows) && !problem.is_from_atcoder() && is_missing(errors) {
        return Err(libraries::missing("dev/stdin", ADVICE));
    }
    Ok(())
}

/// Some versions of node print the path as it was written, and others print the whole path.
fn is_missing(errors: &str) -> bool {
    let Some((_, rest)) = errors.split_once(NO_SUCH_FILE) else { return false };
    let quoted_path = rest.lines().next().unwrap_or_default().replace('\\', "/");
    quoted_path == "'dev/stdin'" || quoted_path.ends_with("/dev/stdin'")
}

#[cfg(test)]
mod tests {
    use super::is_missing;

    #[test]
    fn each_way_that_node_prints_the_path_is_known() {
        for (path, is_stdin) in [
            ("dev/stdin", true),
            ("./dev/stdin", true),
            (r"C:\Users\My Name\Temp\boardsolve-a1\dev\stdin", true),
            ("input.txt", false),
            ("mydev/stdin", false),
            ("dev/stdin.txt", false),
        ] {
            let errors = format!("Error: ENOENT: no such file or directory, open '{path}'\r\n at");
            assert_eq!(is_missing(&errors), is_stdin, "{path}");
        }
    }
}
