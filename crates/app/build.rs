//! Lists the languages in `www/lang/`, and says where the markup and styles are.

use std::path::Path;
use std::{env, fs, io};

const LANGUAGES: &str = "../../www/lang";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("languages.rs"), language_choices()?)?;

    // The release build names a folder that has minified copies of the markup and styles.
    println!("cargo::rerun-if-env-changed=TILECADE_ASSETS");
    let checkout = env::var("CARGO_MANIFEST_DIR").expect("cargo names the folder") + "/../..";
    let assets = env::var("TILECADE_ASSETS").unwrap_or(checkout);
    println!("cargo::rustc-env=TILECADE_ASSETS={assets}");
    Ok(())
}

fn language_choices() -> io::Result<String> {
    let mut choices = Vec::new();
    for entry in fs::read_dir(LANGUAGES)? {
        let path = entry?.path();
        let tag = path.file_stem().unwrap_or_default().display();
        let catalog = fs::read_to_string(&path)?;
        if let Some(name) = catalog
            .lines()
            .find_map(|line| line.strip_prefix("language = "))
        {
            choices.push(format!("Choice::plain(\"{tag}\", {name:?})"));
        }
    }
    choices.sort();
    Ok(format!(
        "&[Choice::new(\"\", Text::Automatic), {}]",
        choices.join(", ")
    ))
}
