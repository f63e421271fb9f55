//! A variant in a few words, such as "Sprint, Goal 512, 4×4".

use crate::session::options::{Kind, OptionField, Variant};
use tilecade_words::{Text, Value};

/// Describes the variant that has that name, by its size and by all that is unusual in it.
pub fn describe<V: Variant>(name: &str) -> Value {
    let Some(variant) = V::from_name(name) else {
        return Value::plain(name);
    };
    let values = variant.turned(false).values();
    let defaults = V::default().values();
    let mut labels = Vec::new();
    for (index, field) in V::FIELDS.iter().enumerate() {
        if values[index] != defaults[index] || matches!(field.kind, Kind::Size(_)) {
            labels.extend(short_label(field, &values[index]));
        }
    }
    Value::List(labels)
}

fn short_label(field: &OptionField, value: &str) -> Option<Value> {
    let choice = field.choices.iter().find(|choice| choice.value == value);
    match (&field.kind, choice) {
        (Kind::Checked(_), _) | (Kind::Number(_), None) => {
            let labelled = Text::Labelled.with(field.label).with(Value::plain(value));
            Some(labelled.into())
        }
        (_, Some(choice)) => Some(choice.label.into()),
        (Kind::Choice, None) => None,
        (_, None) => Some(plain_label(value)),
    }
}

/// For a value that is not among a field's choices.
pub fn plain_label(value: &str) -> Value {
    Value::Plain(value.replace('x', "×"))
}
