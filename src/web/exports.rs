//! The exports that `www/element/mount.js` needs of every game and every menu.
//!
//! They are macros because wasm-bindgen cannot export a trait's methods. Every export takes `&self`:
//! with `&mut self`, wasm-bindgen would throw when a page's event listener calls back in.

/// For a tuple struct around an `App` of a player.
macro_rules! game_exports {
    ($game:ident) => {
        #[wasm_bindgen]
        impl $game {
            /// Reads the attributes again.
            pub fn configure(&self) {
                self.0.update(|player| player.configure());
            }

            /// Switches to the language in that file of `www/lang/`.
            #[wasm_bindgen(js_name = setLanguage)]
            pub fn set_language(&self, tag: String, catalog: String) {
                self.0.update(|player| player.set_language(Words { tag, catalog }));
            }

            /// A plain snapshot.
            pub fn state(&self) -> JsValue {
                self.0.update(|player| player.state())
            }

            /// Starts another game with the same rules.
            #[wasm_bindgen(js_name = newGame)]
            pub fn new_game(&self) {
                self.0.update(|player| player.new_game());
            }

            /// Tells the player of a failure that the game survives, such as a panel that did not load.
            pub fn warn(&self, message: &str) {
                self.0.update(|player| player.frame.warn(message));
            }
        }
    };
}

/// For a tuple struct around an `App` of a menu.
macro_rules! menu_exports {
    ($menu:ident) => {
        #[wasm_bindgen]
        impl $menu {
            #[wasm_bindgen(js_name = setLanguage)]
            pub fn set_language(&self, tag: String, catalog: String) {
                self.0.update(|menu| menu.set_language(Words { tag, catalog }));
            }

            #[wasm_bindgen(js_name = openLink)]
            pub fn open_link(&self, link: &str) -> Result<(), JsValue> {
                self.0.update(|menu| {
                    let words = &menu.dialog.words;
                    menu.visit(link)
                        .map_err(|cause| words.throw(&crate::Error::new("bad-link").with(words.error(&cause))))
                })
            }
        }
    };
}
