//! The JSON reader, against another library's reading of the same text.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use tilecade::json::Json;

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        (-9..0).prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        "[\u{0}-\u{30}]{0,4}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 30, 5, |inner| {
        let fields = prop::collection::vec((".{0,3}", inner.clone()), 0..5);
        prop_oneof![
            prop::collection::vec(inner, 0..5).prop_map(Value::from),
            fields.prop_map(Value::from_iter),
        ]
    })
}

fn assert_same(ours: Json, theirs: &Value) {
    assert_eq!(ours.is_null(), theirs.is_null());
    assert_eq!(ours.number(), theirs.as_u64());
    assert_eq!(ours.string().as_deref(), theirs.as_str());
    let items = ours.items();
    assert_eq!(
        items.as_ref().map(Vec::len),
        theirs.as_array().map(Vec::len)
    );
    for (index, item) in items.into_iter().flatten().enumerate() {
        assert_same(item, &theirs[index]);
    }
    let fields = ours.fields();
    let count = theirs.as_object().map(|fields| fields.len());
    assert_eq!(fields.as_ref().map(Vec::len), count);
    for (name, field) in fields.into_iter().flatten() {
        assert_eq!(ours.field(&name).text(), field.text());
        assert_same(field, &theirs[&name]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(27), ..ProptestConfig::default() })]

    #[test]
    fn any_value_is_read_as_it_was_written(value in any_value()) {
        for text in [format!("{value}"), format!(" \n{value:#}\t")] {
            assert_same(Json::parse(&text).unwrap(), &value);
        }
    }

    #[test]
    fn a_damaged_text_is_refused_just_when_it_is_no_longer_json(value in any_value(), place: usize) {
        let mut letters: Vec<char> = value.to_string().chars().collect();
        letters.remove(place % letters.len());
        let text = String::from_iter(letters);
        let is_json = serde_json::from_str::<Value>(&text).is_ok();
        prop_assert_eq!(Json::parse(&text).is_ok(), is_json);
    }
}

#[test]
fn a_field_that_is_given_twice_has_neither_value() {
    let json = Json::parse(r#"{"score": 4, "size": 3, "score": 8}"#).unwrap();
    assert!(json.field("score").is_null());
    assert_eq!(json.field("size").number(), Some(3));
}

#[test]
fn endless_nesting_is_refused() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Json::parse(&nested(100)).is_ok());
    assert!(Json::parse(&nested(1_000_000)).is_err());
}
