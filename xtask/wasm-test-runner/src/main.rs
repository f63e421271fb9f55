//! Runs a wasm test binary in a browser. A crate of its own because it takes minutes to compile,
//! and `cargo xtask serve` must not wait for it.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
