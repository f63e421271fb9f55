//! Prepares the markup, styles and English text that the wasm files carry inside them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut sources = vec![PathBuf::from("style.css")];
    for folder in ["www/markup", "www/styles"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            sources.push(entry?.path());
        }
    }
    for source in sources {
        let squeezed = match source.extension().and_then(|extension| extension.to_str()) {
            Some("css") => squeeze_css(&read(&source)?),
            Some("html") => squeeze_html(&read(&source)?),
            _ => continue,
        };
        fs::write(out.join(source.file_name().expect("a file has a name")), squeezed)?;
    }
    fs::write(out.join("en.txt"), cut_catalog(&read(Path::new("www/lang/en.txt"))?))
}

fn read(path: &Path) -> io::Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(path)
}

/// Drops comments, and shrinks each run of white space to one space.
fn squeeze(source: &str, open: &str, close: &str) -> String {
    let mut pieces = source.split(open);
    let first = pieces.next().unwrap_or_default().to_owned();
    let bare = pieces.fold(first, |bare, piece| bare + piece.split_once(close).map_or("", |(_, after)| after));
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn squeeze_css(source: &str) -> String {
    let tight = [(" {", "{"), ("{ ", "{"), ("; ", ";"), (";}", "}"), ("} ", "}"), (": ", ":"), (", ", ",")];
    tight.into_iter().fold(squeeze(source, "/*", "*/"), |css, (loose, tight)| css.replace(loose, tight))
}

fn squeeze_html(source: &str) -> String {
    squeeze(source, "<!--", "-->").replace("> <", "><").replace(" >", ">")
}

/// Keeps the sections whose heading, such as `[2048 panels]`, names a part that is being built.
fn cut_catalog(catalog: &str) -> String {
    let has_feature = |name: &str| env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_some();
    let is_one_part = has_feature("dom") && !has_feature("web");
    let mut wanted = true;
    let mut kept = String::new();
    for line in catalog.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            let mut parts = heading.trim_end_matches(']').split(' ');
            wanted = !is_one_part || parts.any(|part| has_feature(&format!("web_{part}")));
        } else if wanted {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
