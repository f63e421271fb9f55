//! Looks up the text that people read. The files and their format are in `www/lang/`.

/// The part of `www/lang/en.txt` that this build uses, as `build.rs` cut it.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.txt"));

/// The message `key` in `catalog`, or else in English, with `{0}`, `{1}`… filled from `values`.
pub fn format(catalog: &str, key: &str, values: &[&str]) -> String {
    let mut rest = find(catalog, key).or_else(|| find(ENGLISH, key)).unwrap_or(key);
    let mut text = String::new();
    // One pass over the template, so that braces in a value stay as they are.
    while let Some((before, after)) = rest.split_once('{') {
        let (index, after) = after.split_once('}').unwrap_or((after, ""));
        let value = index.bytes().next().and_then(|digit| values.get(usize::from(digit % 16)));
        text += before;
        text += value.unwrap_or(&"");
        rest = after;
    }
    text + rest
}

fn find<'a>(catalog: &'a str, key: &str) -> Option<&'a str> {
    catalog.split('\n').find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
}
