//! The exports that `www/element/mount.js` needs of every game.
//!
//! They are a macro because wasm-bindgen cannot export a generic type. Every export takes `&self`:
//! with `&mut self`, wasm-bindgen would throw when a page's event listener calls back in.

pub use super::import::bytes_of;

/// Declares the class that JavaScript sees, around a [`Host`](super::host::Host) of that game.
macro_rules! export_game {
    ($class:ident, $game:ty) => {
        /// A mounted game. Freeing it saves it, and removes its listeners.
        #[wasm_bindgen]
        pub struct $class($crate::web::app::App<$crate::web::host::Host<$game>>);

        #[wasm_bindgen]
        impl $class {
            /// Makes the part of the saves that is in the wasm, for that `storage-key`.
            #[wasm_bindgen(js_name = savesCore)]
            pub fn saves_core(name: String) -> $crate::web::saves::SavesCore {
                $crate::web::saves::SavesCore::new(name, $crate::session::GameInfo::of::<$game>())
            }

            /// Fills the shell's shadow root. The saves must be ready.
            #[wasm_bindgen(constructor)]
            pub fn new(
                shell: $crate::web::shell::Shell,
                saves: &$crate::web::saves::SavesCore,
            ) -> Self {
                Self($crate::web::host::Host::mount(shell, saves.platform()))
            }

            /// Reads the attributes again.
            pub fn configure(&self, saves: &$crate::web::saves::SavesCore) {
                self.0.update(|host| host.configure(saves.platform()));
            }

            /// Goes on with what the database has answered.
            pub fn refresh(&self) {
                self.0.update(|host| host.refresh());
            }

            /// Whether a call has yet to take effect.
            #[wasm_bindgen(js_name = isBusy)]
            pub fn is_busy(&self) -> bool {
                self.0.read(|host| host.cx.session().is_busy())
            }

            /// Follows a change of the shell's words.
            pub fn translate(&self) {
                self.0.update(|host| host.translate());
            }

            /// A plain snapshot.
            pub fn state(&self) -> JsValue {
                self.0.read(|host| host.state())
            }

            /// Starts another game with the same rules.
            #[wasm_bindgen(js_name = newGame)]
            pub fn new_game(&self, seed: Option<String>, is_beside: bool) {
                let seed = seed.as_deref().map(tilecade::Seed::from);
                let command = match seed {
                    _ if is_beside => $crate::session::Command::NewGameBeside(seed),
                    Some(seed) => $crate::session::Command::NewGameWith(seed),
                    None => $crate::session::Command::NewGame,
                };
                self.0.update(|host| host.cx.run(command));
            }

            /// Closes any panel.
            #[wasm_bindgen(js_name = closePanel)]
            pub fn close_panel(&self) {
                self.0.update(|host| host.cx.close_panel());
            }

            /// Shows a shared game beside the player's own.
            #[wasm_bindgen(js_name = openLink)]
            pub fn open_link(&self, link: String) -> Result<(), JsValue> {
                self.0.update(|host| {
                    host.cx
                        .try_run($crate::session::Command::OpenLink(link))
                        .map_err(|error| {
                            host.cx.notices.complain(error.clone());
                            host.cx.words().throw(error)
                        })
                })
            }

            /// Starts that game's seed beside the player's own game, with it as the rival.
            pub fn race(&self, link: String) -> Result<(), JsValue> {
                self.0.update(|host| {
                    host.cx
                        .race(&link)
                        .map_err(|error| host.cx.words().throw(error))
                })
            }

            /// Tells the player of a failure that the game survives, such as a bad `lang`.
            pub fn warn(&self, message: String) {
                let message =
                    tilecade_words::Text::AsIs.with(tilecade_words::Value::Plain(message));
                self.0.update(|host| host.cx.notices.complain(message));
            }

            /// The same, for a language that did not load. The notice goes when one does.
            #[wasm_bindgen(js_name = lackLanguage)]
            pub fn lack_language(&self, detail: String) {
                let message = tilecade_words::Text::LanguageFailed
                    .with(tilecade_words::Value::Detail(detail));
                self.0.update(|host| host.cx.notices.complain(message));
            }
        }
    };
}
pub(crate) use export_game;
