//! The settings panel, built from the tables of settings.

use crate::app::page::Device;
use crate::session::options::{Chosen, OptionField};
use crate::session::settings::{LANGUAGE, Motion, Pad, SETTINGS, Speech, Vibration};
use crate::session::{Game, Session};

pub struct Setting {
    pub field: &'static OptionField,
    pub value: &'static str,
    /// Few players change it, so it is one level down.
    pub is_rare: bool,
}

const RARE: [&str; 3] = [Motion::FIELD.name, Pad::FIELD.name, Speech::FIELD.name];

pub(super) fn screen<G: Game>(session: &Session<G>, device: Device) -> Vec<Setting> {
    let vibrates = device.can_vibrate && device.is_touch_screen;
    let mut settings = Vec::new();
    for table in [SETTINGS, G::SETTINGS, &[LANGUAGE]] {
        for field in table {
            if vibrates || field.name != Vibration::FIELD.name {
                let value = session.settings().value_of(field);
                let is_rare = RARE.contains(&field.name);
                settings.push(Setting {
                    field,
                    value,
                    is_rare,
                });
            }
        }
    }
    settings
}
