//! The browser layer: it draws the cores' diffs, and turns keys and swipes into directions.

mod dom;
pub mod g2048;
pub mod keys;
pub mod snake;
pub mod swipes;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
