//! The settings panel. Each field's `name` is the setting that it changes.

use super::Dialog;
use crate::web::dom::Node;
use crate::web::settings::{PREFIX, stored};
use crate::web::store::Store;

pub fn fill(dialog: &Dialog) {
    let (store, game) = (dialog.store(), dialog.frame().get_attribute("data-game"));
    for row in dialog.body.find_all("[data-only]") {
        row.show(row.get_attribute("data-only") == game);
    }
    for select in dialog.body.find_all("select") {
        let value = stored(&store, &select.input().name());
        // An unknown value would leave the field blank, rather than at its default.
        let is_offered =
            |value: &String| select.find_all("option").iter().any(|option| option.input().value() == *value);
        if let Some(value) = value.filter(is_offered) {
            select.input().set_value(&value);
        }
    }
}

pub fn save(store: &Store, field: &Node) {
    store.set(&(PREFIX.to_owned() + &field.input().name()), &field.input().value());
}
