// The page's side of its contract with the game, for what the first screen does not show.
// A stand-in game records what it is told, and shows the trees that a test describes.

import assert from "node:assert/strict";
import { before, beforeEach, describe, test } from "node:test";

import { STAND_IN } from "./stand-in.js";
import { useBrowser } from "./table.js";

const DISABLED = 1;
const CHECKED = 2;

describe("the mirror", () => {
  const session = useBrowser();
  let table, page;
  before(async () => {
    session.overrides["game.js"] = (response) => response.end(STAND_IN);
    table = await session.newTab();
    page = table.page;
    await table.visit();
    await page.waitForFunction(() => window.host);
  });
  beforeEach(async () => {
    await show([]);
    await heard();
  });

  /** Each node is its id, which is also its name, its parent, its role and anything more. */
  function show(nodes, focusId = "", moveFocus = false) {
    return page.evaluate(
      ([tree, ...focus]) => {
        window.host.beginTree();
        tree.forEach(([id, parent, role, { value = "", lang = "", flags = 0 } = {}], place) =>
          window.host.showNode(
            id,
            parent,
            role,
            id,
            value,
            lang,
            flags,
            0.25,
            place / 8,
            0.5,
            1 / 8,
          ),
        );
        window.host.endTree(...focus);
      },
      [nodes, focusId, moveFocus],
    );
  }

  const heard = () => page.evaluate(() => window.heard.splice(0));
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);

  test("each role becomes its element, placed in the viewport, with names kept as text", async () => {
    await show([
      ["Menu", "", "dialog"],
      ['<b>&"', "Menu", "heading"],
      ["Sound", "Menu", "switch", { flags: CHECKED }],
      ["Language", "Menu", "radiogroup"],
      ["Polski", "Language", "radio", { lang: "pl" }],
      ["Undo", "Menu", "button", { flags: DISABLED }],
      ["Code", "Menu", "image"],
      ["Not saved", "Menu", "alert"],
    ]);
    assert.deepEqual((await page.getByRole("dialog").ariaSnapshot()).split("\n"), [
      '- dialog "Menu":',
      '  - heading "<b>&\\"" [level=2]',
      '  - switch "Sound" [checked]',
      '  - radiogroup "Language":',
      '    - radio "Polski"',
      '  - button "Undo" [disabled]',
      '  - img "Code"',
      "  - alert: Not saved",
    ]);
    assert.equal(await page.getByRole("radio").getAttribute("lang"), "pl");
    assert.deepEqual(await page.getByRole("radio").boundingBox(), {
      x: 80,
      y: 240,
      width: 160,
      height: 60,
    });
  });

  test("focus survives a change of order, and goes to the game's choice when its element does", async () => {
    const [a, b, c] = ["A", "B", "C"].map((id) => [id, "", "button"]);
    await show([a, b, c], "B", true);
    await show([b, c, a], "B");
    assert.deepEqual(
      await page.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel)),
      ["B", "C", "A"],
    );
    assert.equal(await focused(), "B");
    await show([c, a], "A");
    assert.equal(await focused(), "A");
    await show([c, [...a, { flags: DISABLED }]], "C");
    assert.equal(await focused(), "C");
    assert.deepEqual(await heard(), []);
  });

  test("a dialog shuts off everything but the announcements, until it closes", async () => {
    const behind = [
      ["Main", "", "main"],
      ["Play", "Main", "button"],
      ["Live", "Main", "live"],
      ["Said", "Live", "text"],
    ];
    await show([...behind, ["Menu", "", "dialog"]]);
    assert.equal(await page.getByRole("button").count(), 0);
    assert.equal(await page.getByRole("paragraph").textContent(), "Said");
    // VoiceOver hears nothing from outside an `aria-modal` element.
    assert.equal(await page.locator("[aria-modal]:not(:has([aria-live]))").count(), 0);
    await show(behind);
    await page.getByRole("button", { name: "Play" }).click();
    assert.deepEqual(await heard(), ["Play focus"]);
  });

  test("a textbox keeps its keys and text that is being composed, and then shows the game's cut", async () => {
    const textbox = page.getByRole("textbox", { name: "Name" });
    await show([["Name", "", "textbox", { value: "" }]], "Name", true);
    await page.keyboard.type("n4");
    await textbox.dispatchEvent("compositionstart");
    await show([["Name", "", "textbox", { value: "n" }]], "Name");
    assert.equal(await textbox.inputValue(), "n4");
    await page.keyboard.press("Enter");
    assert.deepEqual(await heard(), ["Name value n", "Name value n4", "Enter"]);
    await textbox.dispatchEvent("compositionend");
    await show([["Name", "", "textbox", { value: "n" }]], "Name");
    assert.equal(await textbox.inputValue(), "n");
    await textbox.blur();
    assert.deepEqual((await heard()).slice(-2), ["Name value n4", "Name blur"]);
  });

  test("the Enter with which Safari confirms a Japanese word does not submit the field", async () => {
    await show([["Name", "", "textbox"]], "Name", true);
    for (const windowsVirtualKeyCode of [229, 13]) {
      const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode };
      await table.command("Input.dispatchKeyEvent", { type: "rawKeyDown", ...enter });
    }
    assert.deepEqual(await heard(), ["Enter"]);
  });

  test("a screen reader's press reaches its own control, and not whatever is drawn there", async () => {
    await show([["Row", "", "button"]], "Row", true);
    await page.mouse.click(160, 30);
    await page.evaluate(() => (window.calls.length = 0));
    // Through AT-SPI, Chromium sends these very events: a mouse's, but with no pressure.
    const press = { x: 160, y: 30, button: "left", clickCount: 1, force: 0 };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await table.command("Input.dispatchMouseEvent", { type, ...press });
    }
    const calls = await page.evaluate(() => window.calls.filter((call) => call[1] !== "move"));
    assert.deepEqual(calls, [["onAction", "Row", "click", ""]]);
  });

  test("speech is offered only once there is a voice for the game's language", async () => {
    const offers = await page.evaluate(() =>
      [[], ["de-DE"], ["de-DE", "pl_PL"]].map((tags) => {
        document.documentElement.lang = "pl";
        speechSynthesis.getVoices = () => tags.map((lang) => ({ lang }));
        window.calls.length = 0;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        return [window.host.canSpeak(), window.calls.some(([name]) => name === "wake")];
      }),
    );
    assert.deepEqual(offers.slice(1), [
      [false, true],
      [true, true],
    ]);
    assert.equal(offers[0][0], false);
  });

  test("the game sets the page's title, language and colours", async () => {
    await page.evaluate(() => window.host.describePage("Cztery", "pl", "#ffffff", "#010203"));
    await show([["Name", "", "textbox"]]);
    const seen = await page
      .getByRole("textbox")
      .evaluate((input) => [
        document.title,
        document.documentElement.lang,
        getComputedStyle(document.documentElement).backgroundColor,
        getComputedStyle(input).color,
      ]);
    assert.deepEqual(seen, ["Cztery", "pl", "rgb(255, 255, 255)", "rgb(1, 2, 3)"]);
  });
});
