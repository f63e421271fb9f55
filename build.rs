//! Turns `www/lang/` into Rust: an enum of the messages, so that a missing one does not compile,
//! and the list of languages.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=www/lang");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(
        Path::new(&out).join("text.rs"),
        text_enum(&fs::read_to_string("www/lang/en.txt")?),
    )?;
    fs::write(Path::new(&out).join("languages.rs"), language_choices()?)?;

    // The release build names a folder that has minified copies of the markup and styles.
    println!("cargo::rerun-if-env-changed=TILECADE_ASSETS");
    let assets = env::var("TILECADE_ASSETS")
        .or(env::var("CARGO_MANIFEST_DIR"))
        .expect("cargo names the folder");
    println!("cargo::rustc-env=TILECADE_ASSETS={assets}");
    Ok(())
}

/// Each key with its text. A key with a stop in it is only another's plural or touch form.
fn messages(catalog: &str) -> impl Iterator<Item = (&str, &str)> {
    catalog
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .filter(|(key, _)| !key.contains(['#', '.']))
}

fn text_enum(english: &str) -> String {
    let mut variants = String::new();
    let mut keys = String::new();
    let mut starts = vec![0];
    for (key, text) in messages(english) {
        let name: String = key
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect();
        let _ = writeln!(variants, "#[strum(message = {text:?})] {name},");
        keys += key;
        starts.push(keys.len());
    }
    format!(
        "/// A line of `www/lang/en.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage)]
        pub enum Text {{\n{variants}}}
        const KEYS: &str = {keys:?};
        const KEY_STARTS: &[u16] = &{starts:?};\n"
    )
}

fn language_choices() -> io::Result<String> {
    let mut choices = Vec::new();
    for entry in fs::read_dir("www/lang")? {
        let path = entry?.path();
        let (tag, catalog) = (
            path.file_stem().unwrap_or_default().display(),
            fs::read_to_string(&path)?,
        );
        if let Some((_, name)) = messages(&catalog).find(|(key, _)| *key == "language") {
            choices.push(format!("Choice::plain(\"{tag}\", {name:?})"));
        }
    }
    choices.sort();
    Ok(format!(
        "&[Choice::new(\"\", Text::Automatic), {}]",
        choices.join(", ")
    ))
}
