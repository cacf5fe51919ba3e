// The menu, and what it asks of the browser: sound, speech, fonts and the clipboard.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { eventually } from "../screen/eventually.js";
import { useBrowser } from "./table.js";

/** Notes what reaches the browser's sound and speech. */
function listen() {
  Object.assign(window, { sounds: 0, speech: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds += this.buffer.getChannelData(0).some((sample) => sample > 0.01) ? 1 : 0;
    start.call(this);
  };
  speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
  speechSynthesis.speak = ({ lang, text }) => window.speech.push(`${lang}: ${text}`);
}

describe("the menu", () => {
  const session = useBrowser();
  const open = async (context, options) => (await session.newProfile(context, options)).openTable();

  test("has nothing for axe to find on any page, or face to face", async (t) => {
    const table = await open(t);
    await table.press("4");
    await table.choose("Menu");
    await table.page.getByRole("dialog", { name: "Menu" }).waitFor();
    await table.expectAccessible();
    for (const page of ["Language", "Share", "Sound", "Easier to use", "Look"]) {
      await table.choose(page);
      await table.page.getByRole("dialog", { name: page }).waitFor();
      await table.expectAccessible();
      if (page !== "Look") await table.choose("Back");
    }
    await table.flip("Face to face");
    await table.choose("Close");
    await table.button("New game, far side").waitFor();
    assert.equal(await table.page.getByRole("status").count(), 1);
    await table.expectAccessible();
  });

  test("works by keys alone, and gives the focus back", async (t) => {
    const table = await open(t);
    await table.press("4", "5", "Tab");
    await table.expectFocus("Drop in column 1");
    await table.press("m");
    await table.expectFocus("Computer");
    await table.press("6", "Enter");
    await table.expectFocus("Milk, Level 1");
    await table.press("Escape", "Escape");
    await table.expectFocus("Drop in column 1");
    await table.expectMoves("45");
    await table.press("Control+z");
    await table.expectMoves("4");
    await table.press("Control+y");
    await table.expectMoves("45");
  });

  test("steps back at a phone's Back button, which leaves the page only from the table", async (t) => {
    // No desktop browser has that button, so the test asks the page's watchers as a phone would.
    const script = () => {
      const watchers = [];
      window.CloseWatcher = class extends CloseWatcher {
        constructor(options) {
          watchers.push(super(options));
        }
      };
      window.pressBack = () => {
        let isCaught = false;
        watchers.at(-1)?.addEventListener("close", () => (isCaught = true));
        watchers.at(-1)?.requestClose();
        return isCaught;
      };
    };
    const table = await open(t, { script });
    const pressBack = () => table.page.evaluate(() => window.pressBack());
    const sheet = (name) => table.page.getByRole("dialog", { name });
    await table.choose("Menu", "Look");
    await sheet("Look").waitFor();
    assert.ok(await pressBack());
    await sheet("Menu").waitFor();
    assert.ok(await pressBack());
    await sheet("Menu").waitFor({ state: "detached" });
    await table.choose("Menu", "Close");
    await sheet("Menu").waitFor({ state: "detached" });
    assert.equal(await pressBack(), false);
  });

  test("leaves a study at the browser's Back, and the page only from the table", async (t) => {
    const table = await open(t);
    const goBack = () => table.page.evaluate(() => history.back());
    await table.press("4", "5");
    await table.choose("Menu", "Study a position");
    await table.button("Done").waitFor();
    await goBack();
    await table.button("New game").waitFor();
    await table.expectMoves("45");
    await goBack();
    await table.page.waitForURL("about:blank");
  });

  test("offers on-screen keys only to someone who cannot use the browser's", async (t) => {
    const table = await open(t);
    const keys = table.button("On-screen keys: Link or moves");
    await table.choose("Menu", "Share");
    await table.page.getByRole("textbox").waitFor();
    assert.equal(await keys.count(), 0);
  });

  test("scrolls by the wheel, by a drag and with the focus", async (t) => {
    const table = await open(t, { viewport: { width: 320, height: 320 }, script: listen });
    const last = table.button("Keys and buttons");
    const expectInSight = (expected) =>
      eventually(async () => assert.equal((await table.centreOf(last))[1] < 320, expected));
    await table.choose("Menu", "Easier to use");
    await expectInSight(false);
    await table.page.mouse.move(160, 160);
    await table.page.mouse.wheel(0, 500);
    await expectInSight(true);
    await table.touch("touchStart", [160, 80]);
    for (const y of [120, 200, 300]) await table.touch("touchMove", [160, y]);
    await table.touch("touchEnd");
    await expectInSight(false);
    await last.focus();
    await expectInSight(true);
    // The drag began on a control, and must not have pressed it.
    assert.ok(await table.control("radio", "100%").isChecked());
    assert.equal(await table.page.getByRole("switch", { checked: true }).count(), 0);
  });

  test("keeps the focus on Louder at full volume", async (t) => {
    const table = await open(t);
    await table.choose("Menu", "Sound");
    await table.button("Louder").focus();
    await table.press(...Array(6).fill("Enter"));
    await table.page.getByText("Volume 100%").waitFor();
    await table.expectFocus("Louder");
    assert.ok(await table.button("Louder").isDisabled());
    await table.press("Shift+Tab");
    await table.expectFocus("Quieter");
  });

  test("mutes the game from the first move after a reload, and can speak it", async (t) => {
    const table = await open(t, { script: listen });
    const toggle = (name, checked) => table.page.getByRole("switch", { name, checked });
    await table.press("4");
    await eventually(async () => assert.equal(await table.page.evaluate("sounds"), 1));
    await table.choose("Menu", "Sound");
    await table.pick(toggle("Sound", true));
    await table.choose("Back", "Easier to use");
    await table.pick(toggle("Speak the game aloud", false));
    await toggle("Speak the game aloud", true).waitFor();
    await table.reload();
    await table.press("4");
    await table.expectToSee("...Y...", "...R...");
    assert.equal(await table.page.evaluate("sounds"), 0);
    const speech = await table.page.evaluate("speech");
    assert.equal(speech.at(-1), "en: Yellow, column 4, row 5. Red's turn");
  });

  test("speaks the browser's language, and fetches a font only when it is needed", async (t) => {
    const table = await open(t, { locale: "fr-CA" });
    assert.equal(await table.page.getAttribute("html", "lang"), "fr");
    await table.choose("Langue");
    const japanese = table.page.getByRole("radio", { name: "日本語" });
    await table.settle();
    assert.deepEqual(await table.fetched(/\.ttf$/), []);
    await japanese.tap();
    await table.page.locator('html[lang="ja"]').waitFor();
    await table.pick(table.page.getByRole("radio", { name: "English" }));
    await table.choose("Close");
    await table.press("4");
    await table.choose("Player 1");
    assert.deepEqual(await table.fetched(/\.ttf$/), ["words.ttf"]);
    await table.page.getByRole("textbox", { name: "Name" }).fill("渡邊");
    const fonts = ["words.ttf", "common.ttf", "rare.ttf"];
    await eventually(async () => assert.deepEqual(await table.fetched(/\.ttf$/), fonts));
  });

  test("plays in English while its words cannot be fetched, and fetches no others", async (t) => {
    session.overrides["words/de.ftl"] = (response) => response.writeHead(503).end();
    const table = await open(t, { locale: "de" });
    await table.press("4");
    await table.expectStatus("Yellow's turn");
    assert.equal(await table.page.getAttribute("html", "lang"), "en");
    delete session.overrides["words/de.ftl"];
    await table.expectStatus("Gelb ist am Zug");
    assert.equal(await table.page.getAttribute("html", "lang"), "de");
    assert.deepEqual([...new Set(await table.fetched(/\.ftl$/))], ["de.ftl"]);
  });

  test("plays in English, and says why, while Japanese letters cannot be fetched", async (t) => {
    session.overrides["fonts/words.ttf"] = (response) => response.writeHead(503).end();
    const table = await open(t, { locale: "ja" });
    const notice = table.page.getByText("Your language has not loaded");
    await notice.waitFor();
    await table.expectStatus("Red's turn");
    delete session.overrides["fonts/words.ttf"];
    await table.page.locator('html[lang="ja"]').waitFor();
    assert.equal(await table.page.getByRole("alert").count(), 0);
  });

  test("follows the system's wish for contrast as it changes", async (t) => {
    const table = await open(t);
    await table.page.emulateMedia({ contrast: "more" });
    const ground = () => getComputedStyle(document.documentElement).backgroundColor;
    await eventually(async () => assert.equal(await table.page.evaluate(ground), "rgb(0, 0, 0)"));
  });

  test("copies a link, which pastes back by key and by button", async (t) => {
    const table = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
    await table.press("4", "5");
    await table.choose("Menu", "Share", "Copy link");
    await table.page.getByText("Copied.").waitFor();
    const link = await table.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, new URL("?moves=45", table.url).href);
    await table.choose("Close", "New game");
    await table.expectMoves("");
    await table.press("Control+v");
    await table.expectMoves("45");
    await table.choose("New game", "Menu", "Share", "Paste");
    await table.expectMoves("45");
  });
});
