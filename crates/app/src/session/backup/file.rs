//! The backup file's JSON. **Stable:** every later release reads version 1. `docs/formats.md` has the layout.

use crate::session::Entries;
use tilecade::json::Json;
use tilecade::text;
use tilecade_words::{Error, Text};

const MARKER: &str = "tilecade-backup";

/// A backup grows with every game, so it may be larger than any other input. This is about 300,000 games.
const MAX_BYTES: usize = 128 << 20;

/// An input past the usual limit is read only if the marker is in this much of its start.
const START_BYTES: usize = 4096;

/// Fails if no input of any kind may be that long.
pub fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        return Err(Error::new(Text::TooLarge).with(MAX_BYTES >> 20));
    }
    Ok(())
}

/// The backup's JSON, if the input is meant as one. A title or a comment may stand above it.
pub fn json_in(input: &[u8]) -> Option<String> {
    if text::check_length(input.len()).is_err() {
        check_length(input.len()).ok()?;
        json_in(&input[..START_BYTES])?;
    }
    let text = text::tidy(&text::decode_any_length(input).ok()?);
    let json = &text[text.find('{')?..];
    json.contains(MARKER).then(|| json.to_owned())
}

pub fn write(entries: &Entries) -> String {
    let entries = write_entries(entries);
    format!("{{\"{MARKER}\": 1, \"entries\": {entries}}}\n")
}

pub fn write_entries(entries: &Entries) -> String {
    serde_json::to_string_pretty(entries).unwrap_or_default()
}

pub fn read(json: &str) -> Result<Entries, Error> {
    let backup = Json::parse(json)?;
    // A tool that has been through the file may have made the version `1.0` or `"1"`.
    let version = backup.field(MARKER).text().trim_matches('"');
    match version.strip_suffix(".0").unwrap_or(version).parse::<u32>() {
        Ok(1) => read_entries(backup.field("entries")),
        Ok(2..) => Err(Error::new(Text::NewerVersion).quoting(version)),
        _ => Err(wrong_value(MARKER, version)),
    }
}

pub fn read_entries(json: Json) -> Result<Entries, Error> {
    let fields = json.fields();
    let mut entries = Entries::new();
    for (key, value) in fields.ok_or_else(|| wrong_value("entries", json.text()))? {
        let text = value.string();
        let text = text.ok_or_else(|| wrong_value(&key, value.text()))?;
        entries.insert(key, text);
    }
    Ok(entries)
}

fn wrong_value(key: &str, json: &str) -> Error {
    bad_entry(key, Error::new(Text::WrongValue).quoting(json))
}

pub fn bad_entry(key: &str, cause: Error) -> Error {
    Error::new(Text::BadEntry).quoting(key).because(cause)
}
