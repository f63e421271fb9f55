//! Options, declared once. A table of [`OptionField`]s drives the forms, the builder and the iframe.

use std::ops::RangeInclusive;
use std::str::FromStr;
use tilecade::Cause;
use tilecade::options::{Options, Problem, read_choice, read_number};
use tilecade_words::{Error, Text, Value};

pub struct OptionField {
    /// The attribute, the setting's key, and the control's `name`.
    pub name: &'static str,
    pub label: Text,
    pub kind: Kind,
    /// What a form offers.
    pub choices: &'static [Choice],
}

pub enum Kind {
    /// One of the choices.
    Choice,
    Number(RangeInclusive<usize>),
    /// `<rows>x<cols>`, from the two attributes of those names.
    Size(RangeInclusive<usize>),
    Text,
    /// Text that this function checks, and gives in its plain form.
    Checked(fn(&str) -> Result<String, tilecade::Error>),
}

pub struct Choice {
    pub value: &'static str,
    pub label: Label,
    /// Small print.
    pub note: Option<Label>,
    /// What takes the place of the value on an upright phone.
    pub upright: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Label {
    Text(Text),
    Plain(&'static str),
}

impl From<Label> for Value {
    fn from(label: Label) -> Self {
        match label {
            Label::Text(text) => text.into(),
            Label::Plain(text) => Self::plain(text),
        }
    }
}

impl Choice {
    pub const fn new(value: &'static str, label: Text) -> Self {
        Self {
            value,
            label: Label::Text(label),
            note: None,
            upright: None,
        }
    }

    pub const fn plain(value: &'static str, label: &'static str) -> Self {
        Self {
            value,
            label: Label::Plain(label),
            note: None,
            upright: None,
        }
    }

    pub const fn noting(self, note: Label) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }

    pub const fn when_upright(self, value: &'static str) -> Self {
        Self {
            upright: Some(value),
            ..self
        }
    }

    pub fn for_screen(&self, is_upright: bool) -> &'static str {
        match self.upright {
            Some(upright) if is_upright => upright,
            _ => self.value,
        }
    }

    pub fn offers(&self, value: &str) -> bool {
        self.value == value || self.upright == Some(value)
    }
}

impl OptionField {
    pub const fn text(name: &'static str, label: Text) -> Self {
        Self {
            name,
            label,
            kind: Kind::Text,
            choices: &[],
        }
    }

    /// Checks what someone wrote, and gives it in its plain form. For a size, that is one side.
    pub fn check(&self, text: &str) -> Result<String, tilecade::Error> {
        match &self.kind {
            Kind::Text => Ok(text.to_owned()),
            Kind::Checked(check) => check(text),
            Kind::Choice => {
                let values: Vec<&str> = self.choices.iter().map(|choice| choice.value).collect();
                Ok(values[read_choice(text, &values)?].to_owned())
            }
            Kind::Number(range) | Kind::Size(range) => Ok(read_number(text, range)?.to_string()),
        }
    }
}

/// A *variant*: all that a player chooses before a game. Scores compare only within one.
pub trait Variant: Copy + Default + PartialEq + 'static {
    const FIELDS: &[OptionField];
    /// The fields that are in every [name](Self::name). **Frozen:** stored keys contain it.
    const ALWAYS_NAMED: &[&str];
    /// The fields that few players change.
    const RARE: &[&str];
    /// The size that a phone gets, where the page has not set one.
    const PHONE_SIZE: Option<&str> = None;

    /// One for each field.
    fn values(self) -> Vec<String>;
    /// Ignores a value that means nothing beside the others.
    fn from_values(values: &[String]) -> Result<Self, Error>;

    /// The kindest rules for a newcomer. **Frozen:** Snake's daily game has them too, as they are when not upright.
    fn starter(_is_upright: bool) -> Self {
        Self::default()
    }

    /// Whether it is played against the clock.
    fn is_timed(self) -> bool {
        false
    }

    /// Fails if no play could reach its goal. Such rules are not offered, though old games may have them.
    fn check_winnable(self) -> Result<(), Error> {
        Ok(())
    }

    /// The same choices, as they are on an upright phone or on any other screen.
    fn turned(self, is_upright: bool) -> Self {
        let may_turn =
            |field: &OptionField| field.choices.iter().any(|choice| choice.upright.is_some());
        let Some(index) = Self::FIELDS.iter().position(may_turn) else {
            return self;
        };
        let mut values = self.values();
        if let Some(choice) = Self::FIELDS[index]
            .choices
            .iter()
            .find(|choice| choice.offers(&values[index]))
        {
            values[index] = choice.for_screen(is_upright).to_owned();
        }
        Self::from_values(&values).unwrap_or(self)
    }

    /// The name under which its games are listed and compared, whichever way up they were played.
    fn category(self) -> String {
        self.turned(false).name()
    }

    /// Such as `4x4-50`. Any other field follows where it is not at its default, as in `4x4-50+mode=power-ups`.
    fn name(self) -> String {
        let values = self.values();
        let defaults = Self::default().values();
        let always = Self::ALWAYS_NAMED
            .iter()
            .filter_map(|name| Some(values[position::<Self>(name)?].as_str()));
        let mut name = always.collect::<Vec<_>>().join("-");
        for ((field, value), default) in Self::FIELDS.iter().zip(&values).zip(&defaults) {
            if value != default && !Self::ALWAYS_NAMED.contains(&field.name) {
                name += &format!("+{}={value}", field.name);
            }
        }
        name
    }

    fn from_name(name: &str) -> Option<Self> {
        let mut values = Self::default().values();
        let mut parts = name.split('+');
        let always = Self::ALWAYS_NAMED
            .iter()
            .copied()
            .zip(parts.next()?.split('-'));
        for (field, value) in always.chain(parts.filter_map(|part| part.split_once('='))) {
            values[position::<Self>(field)?] = value.to_owned();
        }
        Self::from_values(&values)
            .ok()
            .filter(|variant| variant.name() == name)
    }
}

fn position<V: Variant>(field: &str) -> Option<usize> {
    V::FIELDS.iter().position(|known| known.name == field)
}

/// Reads one of [`Variant::values`].
pub fn read_value<T: FromStr>(value: &str) -> Result<T, Error> {
    value.parse().map_err(|_| Cause::Damaged.into())
}

/// Reads `<rows>x<cols>`.
pub fn read_size(value: &str) -> Result<(usize, usize), Error> {
    let (rows, cols) = value.split_once('x').ok_or(Cause::Damaged)?;
    Ok((read_value(rows)?, read_value(cols)?))
}

/// An option with a fixed set of values, as [`choices!`] declares it.
pub trait Chosen: Copy + 'static {
    const FIELD: OptionField;
    /// The default comes first.
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn named(name: Option<&str>) -> Self {
        *Self::ALL
            .iter()
            .find(|value| Some(value.name()) == name)
            .unwrap_or(&Self::ALL[0])
    }
}

/// Declares an enum for each option, with its name and labels, and a table of them all.
macro_rules! choices {
    ($table:ident: $($(#[$doc:meta])* $option:ident($name:literal, $label:ident) { $($value:ident: $text:ident),+ })+) => {
        pub const $table: &[OptionField] = &[$(<$option as Chosen>::FIELD),+];
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
            #[strum(serialize_all = "kebab-case", const_into_str)]
            pub enum $option { $($value),+ }

            impl Chosen for $option {
                const FIELD: OptionField = OptionField {
                    name: $name,
                    label: tilecade_words::Text::$label,
                    kind: $crate::session::options::Kind::Choice,
                    choices: &[$($crate::session::options::Choice::new(Self::$value.into_str(), tilecade_words::Text::$text)),+],
                };
                const ALL: &[Self] = &[$(Self::$value),+];

                fn name(self) -> &'static str {
                    self.into_str()
                }
            }
        )+
    };
}
pub(crate) use choices;

/// The attribute that has that option's name, or else the option's default.
pub fn read_chosen<T: Chosen>(attributes: &mut Options) -> T {
    let name = attributes.parsed(T::FIELD.name, |text| T::FIELD.check(text));
    T::named(name.as_deref())
}

/// A sentence about each bad attribute.
pub fn complaints(attributes: Options) -> Vec<Error> {
    let complaint = |Problem { name, error }| match name {
        Some(name) => Error::new(Text::BadAttribute).with(name).because(error),
        None => Error::new(Text::BadAttributes).because(error),
    };
    attributes.problems.into_iter().map(complaint).collect()
}
