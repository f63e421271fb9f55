//! The exports that `www/element/mount.js` needs of every game.
//!
//! They are a macro because wasm-bindgen cannot export a generic type. Every export takes `&self`:
//! with `&mut self`, wasm-bindgen would throw when a page's event listener calls back in.

/// Declares the class that JavaScript sees, around a [`Host`](super::host::Host) with that view.
macro_rules! export_game {
    ($class:ident, $view:ty) => {
        use wasm_bindgen::prelude::*;
        use $crate::app::message::{Call, Message, PageMessage};
        use $crate::session::{Command, GameInfo};
        use $crate::web::host::Host;
        use $crate::web::saves::SavesCore;
        use $crate::web::shell::Shell;

        /// A mounted game. Freeing it saves it, and removes its listeners.
        #[wasm_bindgen]
        pub struct $class(std::rc::Rc<Host<$view>>);

        #[wasm_bindgen]
        impl $class {
            /// Makes the part of the saves that is in the wasm, for that `storage-key`.
            #[wasm_bindgen(js_name = savesCore)]
            pub fn saves_core(name: String) -> SavesCore {
                SavesCore::new(
                    name,
                    GameInfo::of::<<$view as $crate::web::view::View>::Game>(),
                )
            }

            /// Fills the shell's shadow root. The saves must be ready.
            #[wasm_bindgen(constructor)]
            pub fn new(shell: Shell, saves: &SavesCore) -> Self {
                Self(Host::mount(shell, saves.platform()))
            }

            /// Reads the attributes again.
            pub fn configure(&self, saves: &SavesCore) {
                self.0.configure(saves.platform());
            }

            /// Goes on with what the database has answered.
            pub fn refresh(&self) {
                self.0.send(Message::Stored);
            }

            /// Whether a call has yet to take effect.
            #[wasm_bindgen(js_name = isBusy)]
            pub fn is_busy(&self) -> bool {
                self.0.read(|session| session.is_busy())
            }

            /// Follows a change of the shell's words.
            pub fn translate(&self) {
                self.0.send(Message::Page(PageMessage::LanguageLoaded));
            }

            /// A plain snapshot.
            pub fn state(&self) -> JsValue {
                self.0.state()
            }

            /// Starts another game with the same rules.
            #[wasm_bindgen(js_name = newGame)]
            pub fn new_game(&self, seed: Option<String>, is_beside: bool) {
                let seed = seed.as_deref().map(tilecade::Seed::from);
                let command = match seed {
                    _ if is_beside => Command::NewGameBeside(seed),
                    Some(seed) => Command::NewGameWith(seed),
                    None => Command::NewGame,
                };
                self.0.send(Message::Call(Call::Run(command)));
            }

            /// Closes panels until that many are left.
            #[wasm_bindgen(js_name = closePanel)]
            pub fn close_panel(&self, depth: usize) {
                self.0.send(Message::Call(Call::ClosePanels(depth)));
            }

            /// Holds the player's presses back until the next `openLink`.
            #[wasm_bindgen(js_name = expectLink)]
            pub fn expect_link(&self) {
                self.0.send(Message::Call(Call::ExpectLink));
            }

            /// Shows a shared game beside the player's own.
            #[wasm_bindgen(js_name = openLink)]
            pub fn open_link(&self, link: String) -> Result<(), JsValue> {
                self.0.call(Call::OpenLink(link)).map(drop)
            }

            /// Starts that game's seed beside the player's own game, with it as the rival.
            pub fn race(&self, link: String) -> Result<(), JsValue> {
                self.0.call(Call::Race(link)).map(drop)
            }

            /// Tells the player of a failure that the game survives, such as a bad `lang`.
            pub fn warn(&self, message: String) {
                let phrase = tilecade_words::Text::AsIs.with(tilecade_words::Value::Plain(message));
                self.0.send(Message::Page(PageMessage::Failed(phrase)));
            }

            /// The same, for a language that did not load. The notice goes when one does.
            #[wasm_bindgen(js_name = lackLanguage)]
            pub fn lack_language(&self, detail: String) {
                let detail = tilecade_words::Value::Detail(detail);
                let phrase = tilecade_words::Text::LanguageFailed.with(detail);
                self.0.send(Message::Page(PageMessage::Failed(phrase)));
            }
        }
    };
}
pub(super) use export_game;
