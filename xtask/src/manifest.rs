//! Tells the JavaScript what the Rust declares: the games, their options, and the files to load.

use crate::process::{Run, program};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use walkdir::WalkDir;

pub struct Manifest {
    json: Value,
    /// TypeScript, for what `hint()` and `review()` give.
    answer_types: String,
    pub games: Vec<String>,
}

/// That field of each item in a list.
fn pluck(list: &Value, field: &str) -> Vec<String> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(|item| Some(item[field].as_str()?.to_owned()))
        .collect()
}

impl Manifest {
    pub fn read() -> Result<Self> {
        let run = |command| {
            let mut cargo = program("cargo");
            cargo.args([command, "--locked", "--package", "tilecade-manifest"]);
            cargo
        };
        run("build").run()?;
        let printed = run("run").read().context("could not list the games")?;
        let printed: Value = serde_json::from_str(&printed)?;
        let json = printed["site"].clone();
        Ok(Self {
            games: pluck(&json["games"], "id"),
            answer_types: printed["answerTypes"].as_str().unwrap_or_default().into(),
            json,
        })
    }

    /// Call it once the wasm files are in the stage.
    pub fn write_modules(&self, stage: &Path) -> Result<()> {
        fs::write(
            stage.join("site/manifest.js"),
            format!("globalThis.tilecadeManifest = {};\n", self.json),
        )?;

        let direction = r#"import type { Direction } from "../types.js";"#;
        let answers = format!("{direction}\n{}\n", self.answer_types);
        fs::write(stage.join("build/answers.d.ts"), answers)?;

        let mut imports = String::new();
        let mut elements = String::new();
        for (index, id) in self.games.iter().enumerate() {
            let lists = [&self.json["games"][index]["options"], &self.json["options"]];
            let attributes = json!(lists.map(|options| pluck(options, "name")).concat());
            imports += &format!("import Game{index} from \"../element/game-{id}.js\";\n");
            elements += &format!(
                "  {{ name: \"game-{id}\", Element: Game{index}, attributes: {attributes} }},\n"
            );
        }
        fs::write(
            stage.join("build/elements.js"),
            format!("{imports}export const elements = [\n{elements}];\n"),
        )?;

        // English is in the script, since the loader must be able to say that nothing else would load.
        let english = fs::read_to_string("www/lang/en.txt")?;
        // An element has no use for what only the site's pages say.
        let english: Vec<&str> = english
            .split("\n\n")
            .take_while(|section| !section.starts_with("# The site's pages"))
            .flat_map(str::lines)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .collect();
        fs::write(
            stage.join("build/english.js"),
            format!("export default {};\n", json!(english.join("\n"))),
        )?;

        let mut files = String::new();
        let mut release = DefaultHasher::new();
        for (folder, ending) in [
            ("build", ".wasm"),
            ("build", ".bin"),
            ("lang", ".txt"),
            ("coach", "worker.js"),
        ] {
            for entry in WalkDir::new(stage.join(folder))
                .max_depth(1)
                .sort_by_file_name()
            {
                let entry = entry?;
                let name = entry.file_name().to_string_lossy();
                // These are inside the scripts that need them.
                if name.ends_with(ending)
                    && !["en.txt", "engine.wasm", "heart.wasm"].contains(&&*name)
                {
                    release.write(&fs::read(entry.path())?);
                    files += &format!(
                        "  \"{name}\": () => new URL(\"../{folder}/{name}\", import.meta.url),\n"
                    );
                }
            }
        }
        // Scripts of one release share their files, so that one with no coach can use another's.
        let shared = format!("Symbol.for(\"tilecade {:x}\")", release.finish() as u32);
        let module = format!(
            "/** @type {{Record<string, () => URL | Promise<Uint8Array<ArrayBuffer>>>}} */\n\
             export const files = Object.assign(/** @type {{any}} */ (globalThis)[{shared}] ??= {{}}, {{\n{files}}});\n"
        );
        Ok(fs::write(stage.join("build/files.js"), module)?)
    }
}
