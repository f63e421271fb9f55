//! Turns `www/lang/en.txt` into an enum of the messages, so that a missing one does not compile.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

const ENGLISH: &str = "../../www/lang/en.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let source = text_enum(&fs::read_to_string(ENGLISH)?);
    fs::write(Path::new(&out).join("text.rs"), source)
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
    let mut keys = Vec::new();
    for (key, text) in messages(english) {
        let name: String = key
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect();
        let _ = writeln!(variants, "#[strum(message = {text:?})] {name},");
        keys.push(key);
    }
    format!(
        "/// A line of `www/lang/en.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage)]
        pub enum Text {{\n{variants}}}
        const KEYS: &[&str] = &{keys:?};\n"
    )
}
