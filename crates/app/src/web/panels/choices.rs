//! The panel for choosing the rules, built from their table of fields.

use super::{Answer, Control, Panel, Reply, Sheet, daily};
use crate::session::options::{Kind, Label, OptionField, Variant};
use crate::session::{Command, ScoreCategory, figure};
use crate::web::dom::Node;
use crate::web::playable::Playable;
use crate::web::words::Words;
use tilecade_words::{Error, Text, Value};

pub struct Choices;

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Play,
    Daily,
}

impl<G: Playable> Panel<G> for Choices {
    fn template(&self) -> (&'static str, Text) {
        ("choices", Text::PanelChoices)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let current = free_values(sheet.session.suggested_variant());
        for (field, current) in G::Variant::FIELDS
            .iter()
            .zip(&current)
            .filter(|(field, _)| !field.choices.is_empty())
        {
            let group = sheet
                .body
                .find(".groups")
                .add(sheet.dialog.instantiate("group"));
            group.find("legend").set_text(&sheet.words.say(field.label));
            let add = |value: &str, label: Value, note: Option<Label>| {
                let choice = group
                    .find(".options")
                    .add(sheet.dialog.instantiate("choice"));
                choice.fill("label", &sheet.words.say(label));
                choice.fill(
                    "note",
                    &note.map(|note| sheet.words.say(note)).unwrap_or_default(),
                );
                let radio = choice.find("input");
                radio.set("name", field.name);
                radio.set("value", value);
                radio.input().set_checked(
                    value == current || current.is_empty() && value == field.choices[0].value,
                );
            };
            for choice in field.choices {
                let for_screen = choice.for_screen(sheet.session.platform().is_upright);
                add(
                    if choice.offers(current) {
                        current
                    } else {
                        for_screen
                    },
                    choice.label.into(),
                    choice.note,
                );
            }
            // A page or an import may have set a value that we do not offer.
            if !current.is_empty() && !field.choices.iter().any(|choice| choice.offers(current)) {
                add(current, Value::Plain(current.replace('x', "×")), None);
            }
        }
        draw(sheet);
        daily::fill_entry(sheet);
        G::fill_extras(sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        draw(sheet);
        Ok(
            match control
                .0
                .get_attribute("data-do")
                .and_then(|name| name.parse().ok())
            {
                Some(Action::Play) => Reply::Run(Command::Choose(ticked(sheet)?)),
                Some(Action::Daily) if sheet.session.daily().has_finished_today => {
                    Reply::Open(Box::new(daily::DailyPanel))
                }
                Some(Action::Daily) => Reply::Run(Command::OpenDaily),
                None => Reply::Stay,
            },
        )
    }
}

pub fn ticked<G: Playable>(sheet: &Sheet<G>) -> Result<G::Variant, Error> {
    G::Variant::from_values(&chosen_values(sheet))
}

/// A variant's values, with the default for any that another has forced, as a peaceful Snake forces its walls.
fn free_values<V: Variant>(variant: V) -> Vec<String> {
    let mut values = variant.values();
    for (index, default) in V::default()
        .values()
        .into_iter()
        .enumerate()
        .filter(|(_, default)| !default.is_empty())
    {
        let own = std::mem::replace(&mut values[index], default);
        if V::from_values(&values).ok() != Some(variant) {
            values[index] = own;
        }
    }
    values
}

fn chosen_values<G: Playable>(sheet: &Sheet<G>) -> Vec<String> {
    let chosen = |field: &OptionField| {
        sheet
            .body
            .try_find(&format!("[name={}]:checked", field.name))
    };
    let fields = G::Variant::FIELDS
        .iter()
        .zip(G::Variant::default().values());
    fields
        .map(|(field, default)| chosen(field).map_or(default, |radio| radio.input().value()))
        .collect()
}

/// Hides each field that makes no difference beside the others, and gives each size its best.
fn draw<G: Playable>(sheet: &Sheet<G>) {
    offer_winnable_goals(sheet);
    let chosen = chosen_values(sheet);
    for (index, field) in G::Variant::FIELDS.iter().enumerate() {
        let radios = sheet.body.find_all(&format!("[name={}]", field.name));
        let variant_with = |value: String| {
            let mut values = chosen.clone();
            values[index] = value;
            G::Variant::from_values(&values).ok()
        };
        let variants: Vec<_> = radios
            .iter()
            .map(|radio| variant_with(radio.input().value()))
            .collect();
        if let Some(group) = radios.first().and_then(|radio| radio.within("fieldset")) {
            group.show(variants.iter().any(|variant| *variant != variants[0]));
        }
        for (radio, variant) in radios
            .iter()
            .zip(variants)
            .filter(|_| matches!(field.kind, Kind::Size(_)))
        {
            let best = variant.and_then(|variant| best_of(variant, sheet));
            let text = best
                .map(|best| sheet.words.say(Text::BestIs.with(best)))
                .unwrap_or_default();
            radio
                .within("label")
                .inspect(|choice| choice.fill("best", &text));
        }
    }
}

/// Hides the goals that the ticked size has no room for. If one of them was ticked, the largest that is left is.
fn offer_winnable_goals<G: Playable>(sheet: &Sheet<G>) {
    let Some(index) = G::Variant::FIELDS
        .iter()
        .position(|field| field.name == "goal")
    else {
        return;
    };
    let is_winnable = |radio: &Node| {
        let mut values = chosen_values(sheet);
        values[index] = radio.input().value();
        G::Variant::from_values(&values)
            .and_then(Variant::check_winnable)
            .is_ok()
    };
    let radios = sheet.body.find_all("[name=goal]");
    // If a page's own size has room for none, they all stay, and Play says why.
    let fallback = radios.iter().rfind(|radio| is_winnable(radio));
    for radio in &radios {
        let is_offered = fallback.is_none() || is_winnable(radio);
        radio
            .within("label")
            .inspect(|choice| choice.show(is_offered));
        if !is_offered
            && radio.input().checked()
            && let Some(fallback) = fallback
        {
            fallback.input().set_checked(true);
        }
    }
}

fn best_of<G: Playable>(variant: G::Variant, sheet: &Sheet<G>) -> Option<Value> {
    if variant.is_timed() {
        return sheet
            .session
            .best_run_of(variant)
            .map(|run| figure::of(run.game.progress()));
    }
    Some(sheet.session.best_of(variant, ScoreCategory::Unaided))
        .filter(|&best| best > 0)
        .map(Value::Count)
}

fn short_label(field: &OptionField, value: &str) -> Option<Value> {
    Some(
        match (
            &field.kind,
            field.choices.iter().find(|choice| choice.value == value),
        ) {
            (Kind::Checked(_), _) | (Kind::Number(_), None) => Text::Labelled
                .with(field.label)
                .with(Value::plain(value))
                .into(),
            (_, Some(choice)) => choice
                .note
                .filter(|note| matches!(note, Label::Plain(_)))
                .unwrap_or(choice.label)
                .into(),
            (Kind::Choice, None) => return None,
            (_, None) => Value::Plain(value.replace('x', "×")),
        },
    )
}

/// The variant of that name, in a few words.
pub fn describe<V: Variant>(name: &str, words: &Words) -> String {
    let Some(variant) = V::from_name(name) else {
        return name.to_owned();
    };
    let variant = variant.turned(false);
    let fields = V::FIELDS
        .iter()
        .zip(variant.values())
        .zip(V::default().values());
    let notable = fields.filter(|((field, value), default)| {
        value != default || V::ALWAYS_NAMED.contains(&field.name)
    });
    words.say(Value::List(
        notable
            .filter_map(|((field, value), _)| short_label(field, &value))
            .collect(),
    ))
}
