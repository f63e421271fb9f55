//! The Play panel, where the rules are chosen. It is built from their table of fields.

use super::rules;
use crate::session::options::{Kind, OptionField, Variant};
use crate::session::{Game, ScoreCategory, Session, figure};
use tilecade_words::{Error, Text, Value};

/// The name of the field whose choices a small board may have no room for.
const GOAL: &str = "goal";

/// What the player has ticked, as a value for each field. Until then, it follows the game on the screen.
#[derive(Default)]
pub struct Choices(Option<Vec<String>>);

/// The choices for one field.
pub struct Group {
    /// It counts among the variant's fields.
    pub field: usize,
    pub name: &'static str,
    pub label: Text,
    /// A field is hidden while it makes no difference beside the others.
    pub is_shown: bool,
    /// Few players change it, so it is one level down.
    pub is_rare: bool,
    pub choices: Vec<ChoiceScreen>,
}

pub struct ChoiceScreen {
    pub value: String,
    pub label: Value,
    pub note: Value,
    /// The player's best with it, if it is a size.
    pub best: Value,
    pub is_ticked: bool,
    pub is_shown: bool,
}

impl Choices {
    /// Fails if what is ticked does not fit together.
    pub fn variant<G: Game>(&self, session: &Session<G>) -> Result<G::Variant, Error> {
        G::Variant::from_values(&self.values(session))
    }

    /// A page's puzzle is none of the choices. So in one, nothing is ticked at first, and Play goes back to it.
    pub(super) fn keeps_puzzle<G: Game>(&self, session: &Session<G>) -> bool {
        self.0.is_none() && session.slot().is_own() && session.game().is_puzzle()
    }

    pub(super) fn tick<G: Game>(&mut self, field: usize, value: String, session: &Session<G>) {
        let mut values = self.values(session);
        if let Some(ticked) = values.get_mut(field) {
            *ticked = value;
        }
        self.0 = Some(values);
    }

    fn values<G: Game>(&self, session: &Session<G>) -> Vec<String> {
        let mut values = match &self.0 {
            Some(values) => values.clone(),
            None => first_values(session.suggested_variant()),
        };
        // If the size has no room for the goal, the largest goal that it has room for is ticked.
        for (index, field) in G::Variant::FIELDS.iter().enumerate() {
            let fits = |goal: &str| is_winnable::<G::Variant>(&values, index, goal);
            if field.name == GOAL
                && !fits(&values[index])
                && let Some(goal) = field.choices.iter().rfind(|goal| fits(goal.value))
            {
                values[index] = goal.value.into();
            }
        }
        values
    }

    pub(super) fn groups<G: Game>(&self, session: &Session<G>) -> Vec<Group> {
        let first = first_values(session.suggested_variant());
        let ticked = self.values(session);
        let mut groups = Vec::new();
        for (index, field) in G::Variant::FIELDS.iter().enumerate() {
            if !field.choices.is_empty() {
                let choices = offers(field, &first[index], session.platform().is_upright);
                groups.push(group(index, choices, &ticked, session));
            }
        }
        if self.keeps_puzzle(session) {
            for choice in groups.iter_mut().flat_map(|group| &mut group.choices) {
                choice.is_ticked = false;
            }
        }
        groups
    }
}

/// What is ticked at first. A value that another has forced, as a peaceful Snake forces its walls, is the default.
fn first_values<V: Variant>(variant: V) -> Vec<String> {
    let mut values = variant.values();
    for (index, default) in V::default().values().iter().enumerate() {
        if values[index].is_empty() {
            let first_choice = V::FIELDS[index].choices.first();
            values[index] = first_choice.map_or("", |choice| choice.value).into();
        } else if !default.is_empty() && variant_with(&values, index, default) == Some(variant) {
            values[index] = default.clone();
        }
    }
    values
}

fn variant_with<V: Variant>(values: &[String], index: usize, value: &str) -> Option<V> {
    let mut values = values.to_vec();
    values[index] = value.into();
    V::from_values(&values).ok()
}

fn is_winnable<V: Variant>(values: &[String], index: usize, value: &str) -> bool {
    variant_with::<V>(values, index, value).is_some_and(|it| it.check_winnable().is_ok())
}

/// A field's choices. `current` is among them, even if a page or an import has set it and we do not offer it.
fn offers(field: &OptionField, current: &str, is_upright: bool) -> Vec<ChoiceScreen> {
    let mut choices = Vec::new();
    let mut add = |value: &str, label: Value, note: Value| {
        choices.push(ChoiceScreen {
            value: value.into(),
            label,
            note,
            best: Value::default(),
            is_ticked: false,
            is_shown: true,
        });
    };
    for choice in field.choices {
        let value = if choice.offers(current) {
            current
        } else {
            choice.for_screen(is_upright)
        };
        let note = choice.note.map(Value::from).unwrap_or_default();
        add(value, choice.label.into(), note);
    }
    if !field.choices.iter().any(|choice| choice.offers(current)) {
        add(current, rules::plain_label(current), Value::default());
    }
    choices
}

fn group<G: Game>(
    index: usize,
    mut choices: Vec<ChoiceScreen>,
    ticked: &[String],
    session: &Session<G>,
) -> Group {
    let field = &G::Variant::FIELDS[index];
    let first_variant = variant_with::<G::Variant>(ticked, index, &choices[0].value);
    // If a page's own size has room for no goal, they all stay, and Play says why.
    let hides_goals =
        field.name == GOAL && is_winnable::<G::Variant>(ticked, index, &ticked[index]);
    let mut is_shown = false;
    for choice in &mut choices {
        let variant = variant_with::<G::Variant>(ticked, index, &choice.value);
        is_shown |= variant != first_variant;
        choice.is_ticked = choice.value == ticked[index];
        choice.is_shown = !hides_goals || is_winnable::<G::Variant>(ticked, index, &choice.value);
        if matches!(field.kind, Kind::Size(_))
            && let Some(best) = variant.and_then(|variant| best_of(variant, session))
        {
            choice.best = Text::BestIs.with(best).into();
        }
    }
    Group {
        field: index,
        name: field.name,
        label: field.label,
        is_shown,
        is_rare: G::Variant::RARE.contains(&field.name),
        choices,
    }
}

fn best_of<G: Game>(variant: G::Variant, session: &Session<G>) -> Option<Value> {
    if variant.is_timed() {
        let run = session.quickest_finish(variant)?;
        return Some(figure::of(run.progress()));
    }
    let best = session.best_of(variant, ScoreCategory::Unaided);
    (best > 0).then_some(Value::plain(best))
}
