//! The player's language.

use super::dom::Node;
use super::js::set_field;
use js_sys::Array;
use tilecade_words::{Error, Phrase, Text, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `www/element/catalog.js`, which documents each member.
    #[derive(Clone)]
    pub type Catalog;

    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Catalog) -> String;
    #[wasm_bindgen(method)]
    fn format(this: &Catalog, key: &str, values: Array) -> String;
    #[wasm_bindgen(method)]
    fn number(this: &Catalog, number: f64) -> String;
    #[wasm_bindgen(method)]
    fn tile(this: &Catalog, value: f64) -> String;
    #[wasm_bindgen(method, getter, js_name = customTitle)]
    pub fn custom_title(this: &Catalog) -> String;
    #[wasm_bindgen(method)]
    fn date(this: &Catalog, time_or_day: JsValue) -> String;
    #[wasm_bindgen(method, js_name = shortDate)]
    pub fn short_date(this: &Catalog, time_or_day: JsValue) -> String;
    #[wasm_bindgen(method)]
    pub fn weekday(this: &Catalog, day: &str) -> String;
    #[wasm_bindgen(method, js_name = translate)]
    fn translate_under(this: &Catalog, root: &web_sys::HtmlElement);
}

#[wasm_bindgen(raw_module = "../element/message-keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = keyAt)]
    fn key_at(index: usize) -> String;
}

/// [`Text::key`], from the script's own copy of English, so that the keys are downloaded once.
pub fn key_of(text: Text) -> String {
    key_at(text as usize)
}

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    Player,
    Author,
}

impl Catalog {
    pub fn say(&self, value: &Value) -> String {
        self.word(value, Reader::Player).trim_end().to_owned()
    }

    pub fn text(&self, text: Text) -> String {
        self.say(&text.into())
    }

    /// The same as [`Self::say`], with the details that a page's author needs.
    pub fn explain(&self, phrase: &Phrase) -> String {
        self.phrase(phrase, Reader::Author)
    }

    /// Makes that the node's text.
    pub fn put(&self, node: &Node, value: &Value) {
        node.update_text(&self.say(value));
    }

    pub fn put_text(&self, node: &Node, text: Text) {
        node.update_text(&self.text(text));
    }

    pub fn put_phrase(&self, node: &Node, phrase: &Phrase) {
        node.update_text(self.phrase(phrase, Reader::Player).trim_end());
    }

    fn word(&self, value: &Value, reader: Reader) -> String {
        match value {
            Value::Detail(_) if reader == Reader::Player => String::new(),
            Value::Plain(text) | Value::Detail(text) => text.clone(),
            Value::Count(count) => self.count(*count),
            Value::Tile(value) => self.tile(*value as f64),
            Value::Date(time) => self.date((*time as f64).into()),
            Value::Day(day) => self.date(day.into()),
            Value::List(items) => self.join(items, &(self.text(Text::Comma) + " "), reader),
            Value::Joined(separator, items) => self.join(items, separator, reader),
            Value::Phrase(phrase) => self.phrase(phrase, reader),
        }
    }

    fn phrase(&self, phrase: &Phrase, reader: Reader) -> String {
        let values = Array::new();
        for value in &phrase.values {
            values.push(&match value {
                // The catalog chooses the plural by it.
                Value::Count(count) => JsValue::from_f64(*count as f64),
                other => self.word(other, reader).into(),
            });
        }
        self.format(&key_of(phrase.text), values)
    }

    fn join(&self, items: &[Value], separator: &str, reader: Reader) -> String {
        let mut joined = String::new();
        for item in items {
            let text = self.word(item, reader);
            if !joined.is_empty() && !text.is_empty() {
                joined += separator;
            }
            joined += text.trim_end();
        }
        joined
    }

    pub fn count(&self, count: u64) -> String {
        self.number(count as f64)
    }

    pub fn translate(&self, root: &Node) {
        self.translate_under(root);
    }

    /// The `Error` that a method throws. Its `code` tells the element class that this is no crash.
    pub fn throw(&self, error: impl Into<Error>) -> JsValue {
        let error = error.into();
        let code = key_of(error.text());
        let thrown = js_sys::Error::new(&self.explain(&error.into())).into();
        set_field(&thrown, "code", &code.into());
        thrown
    }
}
