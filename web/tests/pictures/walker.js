// A table that is told in English what to press, whichever language it speaks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Table } from "../browser/table.js";
import { eventually, PATIENCE_MS } from "../screen/eventually.js";

/** A browser's names have plain spaces in place of those that do not break. */
function messages(language) {
  const file = readFileSync(new URL(`../../../assets/words/${language}.ftl`, import.meta.url));
  const lines = String(file).matchAll(/^([\w-]+) = (.+)$/gm);
  return new Map([...lines].map(([, id, text]) => [id, text.replaceAll("\u00a0", " ")]));
}

const LANGUAGES = { en: "English", de: "Deutsch", ja: "日本語" };
const VARIABLE = /\{ \$(\w+) \}/g;
const wording = ([, text]) => text.replaceAll(VARIABLE, "").length;
/** The wordiest first, since a short pattern such as "{ $own } to { $other }" fits much else. */
const ENGLISH = [...messages("en")].sort((a, b) => wording(b) - wording(a));

/** Every way to say `text`, since two messages may be alike in English. */
function translations(text, words) {
  const plain = ENGLISH.filter(([, english]) => english === text);
  if (plain.length > 0) return plain.map(([id]) => words.get(id));
  for (const [id, english] of ENGLISH) {
    const values = text.match(`^${english.replaceAll(VARIABLE, "(?<$1>.*)")}$`)?.groups;
    const fill = (_, name) => translations(values[name], words)[0];
    if (values) return [words.get(id).replaceAll(VARIABLE, fill)];
  }
  return [text];
}

export class Walker extends Table {
  static async start(browser, url, { language = "en", theme = "dark", textSize = 100, ...device }) {
    const page = await browser.newPage({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...device,
    });
    const shared = `version = 1\ntheme = "${theme}"\nlanguage = "${language}"\n`;
    page.setDefaultTimeout(PATIENCE_MS);
    await page.route("**/table.toml", (route) =>
      route.fulfill({
        body: `${shared}name = "The Willow Tea Rooms"\nhours = "9-6"\nnight_card = true`,
      }),
    );
    await page.addInitScript(
      (text) => (localStorage["connect-four/settings.toml"] ??= text),
      `${shared}text_size = ${textSize}\n`,
    );
    return Object.assign(new Walker(page, url), { language, words: messages(language) });
  }

  control(role, name) {
    const all = translations(name, this.words).map((one) => super.control(role, one));
    return all.reduce((either, or) => either.or(or)).first();
  }

  /** Takes the mouse away after each choice, so that no picture shows a hover. */
  async choose(...names) {
    await super.choose(...names);
    await this.page.mouse.move(0, 0);
  }

  translate(english) {
    return translations(english, this.words)[0];
  }

  /** Waits for any one of them. */
  expectWords(...english) {
    return english
      .map((one) => this.translate(one))
      .flatMap((text) => [this.page.getByText(text), this.page.getByLabel(text)])
      .reduce((either, or) => either.or(or))
      .first()
      .waitFor({ state: "attached" });
  }

  /** For a table that has no settings, and so starts in English. */
  async chooseLanguage() {
    for (const name of ["Menu", "Language"]) await this.pick(super.control("button", name));
    await this.pick(super.control("radio", LANGUAGES[this.language]));
    await this.page.locator(`html[lang=${this.language}]`).waitFor();
    if (await this.page.getByRole("dialog").count()) await this.choose("Close");
  }

  expectDiscs(count) {
    const empty = this.page.getByRole("gridcell", { name: this.words.get("empty") });
    return eventually(async () => assert.equal(await empty.count(), 42 - count));
  }
}
