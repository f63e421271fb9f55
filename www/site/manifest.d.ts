/** What `site/manifest.js` holds. The build writes it from `crates/app/src/games.rs` and the tables of options. */

/** `text` is English, and `key` names the message unless it is the same in every language. */
export type Words = { key?: string; text: string };

export interface Option {
  name: string;
  label: Words;
  about: Words | null;
  default: string;
  /** What a newcomer to the site gets. */
  starter: string;
  /** A value to show in an empty field, where there is no default. */
  example?: string | null;
  min?: number;
  max?: number;
  /** The default comes first. */
  choices?: { value: string; label: Words }[];
}

declare global {
  var tilecadeManifest: { games: { id: string; title: Words; options: Option[] }[]; options: Option[] };
}
