// The builder's form. Each control changes the work, and then all of the page is drawn from it.

import { titleProblem, withoutBadWords } from "./checks.js";
import { COLOUR_NAMES, faintColours, mended, USUAL_COLOURS } from "./colours.js";
import { blankDesign, hasTiles, TILE_VALUES } from "./design.js";
import { fill, find, mark, tell } from "./dom.js";
import { FileInputs } from "./file-inputs.js";
import { scaleAll, withAdded } from "./pictures.js";
import { Preview } from "./preview.js";
import { RuleFields, worded } from "./rule-fields.js";
import { isUntouched, startFrom, STARTERS } from "./starters.js";
import { followTabs, readWork, writeWork } from "./store.js";
import { Takeaway } from "./takeaway.js";
import { TileFields } from "./tile-fields.js";
import { explain, say } from "./words.js";
import { readZip } from "./zip.js";

/** @typedef {import("./design.js").Work} Work */
/** @typedef {import("./store.js").Stored} Stored */

const { games, options: sharedOptions } = globalThis.tilecadeManifest;

export class Builder {
  /** @type {Stored} It is never changed in place. */
  #work = { design: blankDesign(), pictures: new Map(), replaced: [] };
  /** @type {Map<number, string>} Where this page can see each picture. */
  #addresses = new Map();
  #files = new FileInputs(
    (files, first) => this.#addPictures(files, first),
    (file) => this.#openZip(file),
  );

  #preview = new Preview(find(".preview"), () => this.#drawTakeaway());
  #takeaway = new Takeaway();
  #tiles = new TileFields(find(".tile-rows"), {
    write: (index, faces) => this.#writeFaces(index, faces),
    choosePicture: (value) => this.#files.choosePictures(value),
    removePicture: (value) =>
      this.#change({ pictures: new Map([...this.#work.pictures].filter(([at]) => at !== value)) }),
  });
  #rules = new RuleFields(find(".game-options"), (name, value) => {
    const { game, rules } = this.#work.design;
    this.#edit({ rules: { ...rules, [game]: { ...rules[game], [name]: value } } });
  });
  #options = new RuleFields(find(".shared-options"), (name, value) => {
    this.#edit({ options: { ...this.#work.design.options, [name]: value } });
  });

  async start() {
    find("[name=game]").append(...games.map(({ id, title }) => Object.assign(worded("option", title), { value: id })));
    const stored = await readWork().catch(() => undefined);
    this.#take(stored ?? {});
    // A game's menu names its own game. A reload must not undo a later choice.
    const asked = games.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
    history.replaceState(null, "", location.pathname);
    const design = { ...this.#work.design, game: asked?.id ?? this.#work.design.game };
    // What could not be read must not be written over, just by opening the page.
    if (stored) this.#change({ design });
    else this.#take({ design });
    this.#draw();
    this.#listenToFields();
    followTabs(async () => {
      this.#take(await readWork());
      this.#draw();
    });
    find("form").inert = false;
  }

  #listenToFields() {
    find("form").onsubmit = (event) => event.preventDefault();
    find("[name=game]").oninput = () => this.#edit({ game: find("[name=game]").value });
    find("[name=game-title]").oninput = () => this.#edit({ title: find("[name=game-title]").value });
    for (const name of Object.keys(STARTERS))
      find(`[data-starter=${name}]`).onclick = () => this.#replace(startFrom(name, this.#work.design));
    find("#bring-back").onclick = () => {
      // What is on the form goes to the back, so that each press brings another and none is lost.
      const [last] = this.#work.replaced.slice(-1);
      this.#change({ ...last, replaced: [...this.#worthKeeping(last), ...this.#work.replaced.slice(0, -1)] });
      if (find("#bring-back").hidden) find("[name=game-title]").focus();
    };
    const colours = () => this.#work.design.colours ?? USUAL_COLOURS;
    for (const name of COLOUR_NAMES) {
      const field = find(`[name=${name}]`);
      field.oninput = () => this.#edit({ colours: { ...colours(), [name]: field.value } });
    }
    // Each of these two goes when it is pressed, so the focus must go elsewhere.
    const setColours = (/** @type {import("./colours.js").Colours | null} */ colours) => {
      this.#edit({ colours });
      find("[name=text]").focus();
    };
    find("#mend").onclick = () => setColours(mended(colours()));
    find("#usual-colours").onclick = () => setColours(null);
  }

  /**
   * @param {File[]} files
   * @param {number | undefined} first The tile that they were given to, if they were given to one.
   */
  async #addPictures(files, first) {
    if (!hasTiles(this.#work.design)) return;
    const { scaled, refusals } = await scaleAll(files);
    // The work may have changed while they were read.
    const { pictures, left } = withAdded(this.#work.pictures, scaled, first);
    refusals.push(...left.map((name) => say("no-free-tile", name)));
    this.#change({ pictures });
    this.#refuse(find("#tiles-refused"), refusals);
  }

  /** @param {File} file */
  async #openZip(file) {
    try {
      this.#replace(await readZip(file));
    } catch (error) {
      this.#refuse(find("#zip-refused"), [explain(error)]);
    }
  }

  /** @type {(place: HTMLElement, sentences: string[]) => void} */
  #refuse(place, sentences) {
    tell(place, ...sentences);
    // A file may be dropped anywhere in the page.
    if (sentences.length > 0) place.scrollIntoView({ block: "nearest" });
  }

  /** @type {(first: number, words: string[]) => void} */
  #writeFaces(first, words) {
    this.#edit({ faces: this.#work.design.faces.map((face, index) => words[index - first] ?? face) });
    const left = words.slice(TILE_VALUES.length - first).filter(Boolean);
    if (left.length > 0) this.#refuse(find("#tiles-refused"), [say("no-free-tile", left.join(", "))]);
  }

  /** @param {Work} work */
  #replace(work) {
    this.#change({ ...work, replaced: [...this.#work.replaced, ...this.#worthKeeping(work)] });
  }

  /**
   * The work on the form, unless it is only a starting theme.
   * @param {Work} next
   */
  #worthKeeping(next) {
    const { design, pictures } = this.#work;
    return isUntouched(this.#work, next.design) ? [] : [{ design, pictures }];
  }

  /** @param {Partial<import("./design.js").Design>} changes */
  #edit(changes) {
    this.#change({ design: { ...this.#work.design, ...changes } });
  }

  /** @param {Partial<Stored>} changes */
  #change(changes) {
    this.#take(changes);
    for (const place of ["#tiles-refused", "#zip-refused"]) tell(find(place));
    this.#draw();
    // After a write has failed, the next must make up for it.
    const unsaved = find("#unsaved");
    writeWork(unsaved.hidden ? changes : this.#work).then(
      () => tell(unsaved),
      () => tell(unsaved, say("work-unsaved")),
    );
  }

  /** @param {Partial<Stored>} changes */
  #take(changes) {
    this.#work = { ...this.#work, ...changes };
    if (!changes.pictures) return;
    for (const address of this.#addresses.values()) URL.revokeObjectURL(address);
    this.#addresses = new Map();
    for (const [value, bytes] of changes.pictures)
      this.#addresses.set(value, URL.createObjectURL(new Blob([bytes], { type: "image/png" })));
  }

  #draw() {
    const { design } = this.#work;
    fill(find("[name=game]"), design.game);
    fill(find("[name=game-title]"), design.title);
    mark(find("[name=game-title]"), titleProblem(design.title));
    find("#bring-back").hidden = this.#work.replaced.length === 0;
    find("#tiles").hidden = find("#tiles").disabled = !hasTiles(design);
    this.#tiles.show(design.faces, this.#addresses);
    this.#drawColours();
    this.#rules.show(games.find(({ id }) => id === design.game)?.options ?? [], design.rules[design.game]);
    this.#options.show(sharedOptions, design.options);
    // The owner's own colours decide it.
    find("label:has([name=theme])").hidden = Boolean(design.colours);
    this.#preview.show({ ...this.#work, design: withoutBadWords(design) }, this.#addresses);
    this.#drawTakeaway();
  }

  #drawColours() {
    const { colours } = this.#work.design;
    for (const name of COLOUR_NAMES) fill(find(`[name=${name}]`), (colours ?? USUAL_COLOURS)[name]);
    const faint = faintColours(colours ?? USUAL_COLOURS);
    tell(find("#faint"), ...(faint.text ? [say("faint-text")] : []), ...(faint.accent ? [say("faint-accent")] : []));
    find("#mend").hidden = find("#faint").hidden;
    find("#usual-colours").hidden = !colours;
  }

  #drawTakeaway() {
    const invalid = find("form :invalid:not(fieldset)");
    const label = invalid?.labels?.[0].querySelector("span")?.textContent;
    this.#takeaway.show(this.#work, invalid ? `${label}: ${invalid.validationMessage}` : this.#preview.refusal);
  }
}
