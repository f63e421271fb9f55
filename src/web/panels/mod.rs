//! What both games' menus are made of: the dialog, the settings, local formats and file transfer.

mod dialog;
mod fields;
mod locale;
mod preferences;
mod transfer;

pub use dialog::{Dialog, PanelEvent};
pub use transfer::{download, read_file};
