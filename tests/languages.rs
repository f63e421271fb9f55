//! Every language has every message, and the code and the messages agree on their keys.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each key, with the placeholders that its text has.
fn messages(path: &Path) -> BTreeMap<String, BTreeSet<usize>> {
    let mut messages = BTreeMap::new();
    for line in
        fs::read_to_string(path).unwrap().lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '[']))
    {
        let (key, text) = line.split_once(" = ").unwrap_or_else(|| panic!("{}: {line}", path.display()));
        let placeholders = (0..10).filter(|index| text.contains(&format!("{{{index}}}"))).collect();
        assert!(messages.insert(key.to_owned(), placeholders).is_none(), "{} has {key} twice", path.display());
    }
    messages
}

fn english() -> BTreeMap<String, BTreeSet<usize>> {
    messages(Path::new("www/lang/en.txt"))
}

fn source_under(path: &Path) -> String {
    match path.extension().and_then(|extension| extension.to_str()) {
        None => fs::read_dir(path).unwrap().map(|entry| source_under(&entry.unwrap().path())).collect(),
        Some("rs" | "js" | "html") => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    }
}

fn source() -> String {
    ["src", "www", "index.html"].map(|path| source_under(Path::new(path))).concat()
}

#[test]
fn every_language_has_every_message_and_is_offered() {
    let (english, settings) = (english(), fs::read_to_string("www/markup/panels.html").unwrap());
    for path in fs::read_dir("www/lang").unwrap().map(|entry| entry.unwrap().path()) {
        let (tag, messages) = (path.file_stem().unwrap().display(), messages(&path));
        let wrong: Vec<_> =
            english.keys().chain(messages.keys()).filter(|key| english.get(*key) != messages.get(*key)).collect();
        assert!(wrong.is_empty(), "{tag}: missing, extra, or with other placeholders: {wrong:?}");
        assert!(settings.contains(&format!("<option value=\"{tag}\"")), "{tag} is not in the settings");
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let (english, source) = (english(), source());
    let uses = [
        "Error::new(",
        "Notice::new(",
        "words.get(",
        "words.format(",
        "GameFailure(",
        "data-text=",
        "data-label=",
        "data-title=",
    ];
    for opening in uses {
        for key in source.split(&format!("{opening}\"")).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(english.contains_key(key), "{opening}\"{key}\" has no message");
        }
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    // A key may be put together from a prefix and a name.
    let is_used = |key: &str| {
        let mut splits = key.match_indices('-').map(|(dash, _)| key.split_at(dash + 1));
        let is_literal = |key: &str| source.contains(&format!("\"{key}\""));
        is_literal(key) || splits.any(|(prefix, name)| source.contains(&format!("\"{prefix}{{")) && is_literal(name))
    };
    let unused: Vec<_> = english().into_keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
