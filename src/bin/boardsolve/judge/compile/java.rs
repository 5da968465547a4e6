//! Finds the names that a Java file must be saved and started under.

/// A class at the top level of the file.
struct Class<'a> {
    name: &'a str,
    is_public: bool,
    has_main: bool,
}

#[derive(Debug, PartialEq)]
pub struct Names {
    /// javac wants a file to be named after its public class.
    pub file_stem: String,
    /// With its package, if there is one.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let words = words(source);
    let classes = classes(&words);
    let public = classes.iter().find(|class| class.is_public).map(|class| class.name);
    let startable = classes.iter().filter(|class| class.has_main);
    // The judges start `Main`, so that comes first where several classes could be started.
    let main = startable.min_by_key(|class| (class.name != "Main", !class.is_public));
    let main = main.map(|class| class.name).or(public).unwrap_or("Main");

    let mut main_class = main.to_owned();
    if let ["package", rest @ ..] = &words[..] {
        let package: Vec<_> = rest.iter().copied().take_while(|&word| word != ";").collect();
        main_class = format!("{}.{main}", package.join("."));
    }
    Names { file_stem: public.unwrap_or(main).to_owned(), main_class }
}

fn classes<'a>(words: &[&'a str]) -> Vec<Class<'a>> {
    let mut classes: Vec<Class> = Vec::new();
    let mut depth = 0;
    let mut is_public = false;
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name) if name.starts_with(is_letter) => {
                classes.push(Class { name, is_public, has_main: false });
                is_public = false;
            }
            (1, "void", "main") => {
                if let Some(class) = classes.last_mut() {
                    class.has_main = true;
                }
            }
            _ => {}
        }
    }
    classes
}

fn is_letter(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

/// The names, keywords, braces and semicolons, without comments and quoted text.
fn words(mut source: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = source.chars().next() {
        let length = if source.starts_with("//") {
            source.find(['\n', '\r']).unwrap_or(source.len())
        } else if let Some(comment) = source.strip_prefix("/*") {
            comment.find("*/").map_or(source.len(), |end| end + 4)
        } else if source.starts_with("\"\"\"") {
            quoted_length(source, "\"\"\"")
        } else if first == '"' || first == '\'' {
            quoted_length(source, &source[..1])
        } else if is_letter(first) {
            source.find(|symbol| !is_letter(symbol)).unwrap_or(source.len())
        } else {
            first.len_utf8()
        };
        if is_letter(first) || matches!(first, '{' | '}' | ';') {
            words.push(&source[..length]);
        }
        source = &source[length..];
    }
    words
}

/// The length of the text that starts with `quote`, up to and with the one that closes it.
fn quoted_length(source: &str, quote: &str) -> usize {
    let bytes = source.as_bytes();
    let mut at = quote.len();
    while at < bytes.len() {
        if bytes[at..].starts_with(quote.as_bytes()) {
            return at + quote.len();
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    source.len()
}

#[test]
fn finds_the_file_name_and_the_main_class() {
    let main = "{ public static void main(String[] a) {} }";
    for (source, file_stem, main_class) in [
        (format!("class Main {main}"), "Main", "Main"),
        (
            format!("// class A\npackage a.b; /* public class B */ public class C {main}"),
            "C",
            "a.b.C",
        ),
        (
            format!("public class P {{ char c = '{{'; String s = \"\\\"{{\"; }} class Q {main}"),
            "P",
            "Q",
        ),
        (format!("public final class 나이트 {main} class Main {main}"), "나이트", "Main"),
        (format!("class A {{ public class B {{}} }} public class Z {main}"), "Z", "Z"),
        ("class { \"\\".to_owned(), "Main", "Main"),
    ] {
        let expected = Names { file_stem: file_stem.into(), main_class: main_class.into() };
        assert_eq!(names(&source), expected, "{source}");
    }
}
