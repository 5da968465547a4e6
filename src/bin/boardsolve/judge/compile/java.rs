//! The names that a Java file must be saved and started under. javac's own output tells both.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The name that javac asks for, if the file is not named after its public class.
pub fn wanted_file_name(message: &str) -> Option<&str> {
    let name = message.split_once("should be declared in a file named ")?.1.lines().next()?;
    // The message quotes the source too, so this could be any text.
    let is_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_' || symbol == '$';
    if name.strip_suffix(".java")?.chars().all(is_name) { Some(name) } else { None }
}

/// The class to start, with its package, among those that javac wrote beside `source`.
pub fn main_class(source: &Path) -> String {
    let folder = source.with_file_name("");
    let mut classes = Vec::new();
    for entry in WalkDir::new(&folder).into_iter().flatten() {
        let path = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
        if path.extension().is_some_and(|extension| extension == "class") {
            // A class file stores each name after its length, in two bytes.
            let bytes = fs::read(entry.path()).unwrap_or_default();
            let has_main = bytes.windows(6).any(|bytes| bytes == b"\0\x04main");
            // The judges start `Main`, so that comes first, and then the public class.
            let is_main = path.ends_with("Main.class");
            let is_public = path.file_stem() == source.file_stem();
            classes.push((!has_main, !is_main, !is_public, path.with_extension("")));
        }
    }
    let Some((.., path)) = classes.iter().min() else { return "Main".to_owned() };
    path.to_string_lossy().replace(std::path::is_separator, ".")
}
