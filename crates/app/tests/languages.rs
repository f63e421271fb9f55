//! Every language has every message, and the markup and scripts agree with them on their keys.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use strum::{EnumMessage, VariantArray};
use tilecade::Cause;
use tilecade_app::session::settings::LANGUAGE;
use tilecade_words::Text;

/// Each key, with the placeholders that its text has.
fn messages(path: &Path) -> BTreeMap<String, BTreeSet<usize>> {
    let mut messages = BTreeMap::new();
    for line in fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (key, text) = line
            .split_once(" = ")
            .unwrap_or_else(|| panic!("{}: {line}", path.display()));
        if let Some((plain, form)) = key.split_once('.') {
            let is_a_form = ["zero", "one", "two", "few", "many", "touch"].contains(&form);
            assert!(
                is_a_form && messages.contains_key(plain),
                "{}: {key} is no form of another key",
                path.display()
            );
            continue;
        }
        let placeholders = (0..10)
            .filter(|index| text.contains(&format!("{{{index}}}")))
            .collect();
        assert!(
            messages.insert(key.to_owned(), placeholders).is_none(),
            "{} has {key} twice",
            path.display()
        );
    }
    messages
}

fn english() -> BTreeMap<String, BTreeSet<usize>> {
    messages(Path::new("../../www/lang/en.txt"))
}

fn source_under(path: &Path) -> String {
    match path.extension().and_then(|extension| extension.to_str()) {
        None => fs::read_dir(path)
            .unwrap()
            .map(|entry| source_under(&entry.unwrap().path()))
            .collect(),
        Some("rs" | "js" | "html") => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    }
}

fn source() -> String {
    [
        "src",
        "crates/app/src",
        "crates/coach/src",
        "crates/engine/src",
        "crates/words/src",
        "www",
        "index.html",
        "xtask/manifest",
    ]
    .map(|path| source_under(&Path::new("../..").join(path)))
    .concat()
}

#[test]
fn every_language_has_every_message_and_is_offered() {
    let english = english();
    for path in fs::read_dir("../../www/lang")
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let (tag, messages) = (path.file_stem().unwrap().display(), messages(&path));
        let wrong: Vec<_> = english
            .keys()
            .chain(messages.keys())
            .filter(|key| english.get(*key) != messages.get(*key))
            .collect();
        assert!(
            wrong.is_empty(),
            "{tag}: missing, extra, or with other placeholders: {wrong:?}"
        );
        assert!(
            LANGUAGE
                .choices
                .iter()
                .any(|choice| choice.value == tag.to_string()),
            "{tag} is not in the settings"
        );
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let (english, source) = (english(), source());
    let uses = ["GameFailure(", "data-text=", "data-label=", "data-title="];
    for opening in uses {
        for key in source
            .split(&format!("{opening}\""))
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap())
        {
            assert!(
                english.contains_key(key),
                "{opening}\"{key}\" has no message"
            );
        }
    }
}

#[test]
fn no_element_uses_a_message_that_only_the_sites_pages_have() {
    let catalog = std::fs::read_to_string("../../www/lang/en.txt").unwrap();
    let mut sections = catalog.split("\n\n");
    let section = sections.find(|section| section.starts_with("# The site's pages"));
    let source = ["src/web", "../../www/markup", "../../www/element"]
        .map(|path| source_under(path.as_ref()));
    for (key, _) in section
        .unwrap()
        .lines()
        .filter_map(|line| line.split_once(" = "))
    {
        assert!(
            !source.concat().contains(&format!("\"{key}\"")),
            "{key} belongs in an earlier section of en.txt, as elements do not get the last"
        );
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    let words: BTreeSet<&str> = source
        .split(|letter: char| !letter.is_alphanumeric())
        .collect();
    let is_used = |key: &str| {
        let variant: String = key
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect();
        key == "language"
            || key
                .strip_prefix("about-")
                .is_some_and(|name| source.contains(&format!("\"{name}\"")))
            || source.contains(&format!("\"{key}\""))
            || words.contains(&*variant)
    };
    let unused: Vec<_> = english().into_keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_error_of_the_cores_has_its_own_sentence_in_the_catalog() {
    for &cause in Cause::VARIANTS {
        let text = Text::from(cause);
        assert_eq!(text.key(), cause.code());
        assert_eq!(text.get_message(), Some(cause.sentence()));
    }
}

/// For each language, its tag and its texts by key.
fn texts() -> Vec<(String, BTreeMap<String, String>)> {
    let read = |tag: &str| {
        let catalog = fs::read_to_string(format!("../../www/lang/{tag}.txt")).ok()?;
        let pairs = catalog.lines().filter_map(|line| line.split_once(" = "));
        let texts = pairs.map(|(key, text)| (key.into(), text.into()));
        Some((tag.into(), texts.collect()))
    };
    let languages: Vec<_> = LANGUAGE
        .choices
        .iter()
        .filter_map(|choice| read(choice.value))
        .collect();
    assert_eq!(languages.len(), 10);
    languages
}

#[test]
fn no_two_panels_have_one_title() {
    for (tag, texts) in texts() {
        let mut titles = BTreeSet::new();
        for (key, title) in &texts {
            let is_new = !key.starts_with("panel-") || titles.insert(title);
            assert!(is_new, "{tag}: {key} has another panel's title");
        }
    }
}

#[test]
fn a_power_up_has_one_name_on_its_button_and_in_the_help() {
    for (tag, texts) in texts() {
        for name in [&texts["swap"], &texts["clear"]] {
            for key in ["key-power-ups", "help-power-ups"] {
                let has_name = texts[key].to_lowercase().contains(&name.to_lowercase());
                assert!(has_name, "{tag}: {key} does not say {name}");
            }
        }
    }
}
