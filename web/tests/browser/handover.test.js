// The board that the page shows while the game loads, and the game's taking it over.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, describe, test } from "node:test";

import { PNG } from "pngjs";

import { eventually } from "../screen/eventually.js";
import { blockStorage } from "./kiosk.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

const SIZES = ["320x480", "360x640", "390x844", "640x360", "768x1024", "800x800", "1280x800"];

/** Returns a script that gives a new profile these settings. */
function withSettings(lines) {
  const text = JSON.stringify(["version = 2", ...lines].join("\n"));
  return `localStorage["connect-four/settings.toml"] ??= ${text}`;
}

/** Runs in the page. Notes every number of statuses and grids that a screen reader could find. */
function countParts() {
  window.counts = new Set();
  const count = (role) =>
    [...document.querySelectorAll(`[role=${role}]`)].filter((part) => part.checkVisibility())
      .length;
  const note = () =>
    document.readyState !== "loading" && window.counts.add(`${count("status")} ${count("grid")}`);
  new MutationObserver(note).observe(document, { subtree: true, attributes: true });
}

describe("the loader's board", () => {
  const session = useBrowser();
  let release;
  afterEach(() => release?.(404));

  /** Visits, or with no query reloads, and keeps the game's module back. */
  async function showLoader(table, query) {
    release = session.site.holdModule();
    if (query === undefined) await table.page.reload({ waitUntil: "commit" });
    else await table.visit(query);
    await table.page.getByRole("grid").waitFor();
    return table;
  }

  async function firstVisit(context, options, query = "") {
    const profile = await session.newProfile(context, options);
    return showLoader(await profile.newTab(), query);
  }

  function letGameIn(table) {
    release();
    return table.untilPlaying();
  }

  async function expectDimmed(table) {
    await table.expectStatus("Loading the game");
    await table.expectOpenColumns("");
    await table.press("1");
    await table.tap(table.cell(3, 1));
    await table.expectMoves("");
  }

  async function placesOf(table) {
    const buttons = await table.page.getByRole("button", { name: /(column|Spalte) \d/ }).all();
    const drops = await Promise.all(buttons.map((button) => button.boundingBox()));
    const boxes = [...drops, ...(await table.cellBoxes())];
    return boxes.map(({ x, y, width, height }) => [x, y, width, height].map(Math.round));
  }

  /** Compares a tab that has the game with one that has the loader, at every size. */
  async function expectSamePlaces(game, loader) {
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      for (const { page } of [game, loader]) await page.setViewportSize({ width, height });
      await eventually(async () => {
        assert.deepEqual(await placesOf(loader), await placesOf(game), size);
      });
    }
  }

  test("takes six discs by any means, and the game shows the same picture", async (context) => {
    const table = await firstVisit(context, { script: countParts });
    await table.expectAccessible();
    await table.tap(table.cell(2, 4));
    await table.click(table.dropButton(4));
    await table.press("5");
    await table.cell(1, 3).evaluate((cell) => cell.click());
    await table.dropButton(7).press("Enter");
    await table.expectStatus("Yellow's turn");
    await table.press(" ");
    await table.expectToSee("...Y..Y", "..YRR.R");
    await table.expectAccessible();
    assert.ok(await table.dropButton(1).isDisabled());
    await table.press("1");
    await table.page.mouse.move(1, 1);
    const before = PNG.sync.read(await table.screenshot());

    await letGameIn(table);
    await table.expectMoves("445377");
    await table.expectFocus("Drop in column 7");
    assert.deepEqual(await table.page.evaluate(() => [...window.counts]), ["1 1"]);
    await table.page.evaluate(() => document.activeElement.blur());
    await expectSameBoard(table, before);
    await table.press("u");
    await table.expectMoves("44537");
    assert.deepEqual(table.errors, []);
  });

  /** On average, a colour of the board's pixels differs by under 3% from the loader's. */
  async function expectSameBoard(table, before) {
    const cells = await table.cellBoxes(await table.page.evaluate(() => devicePixelRatio));
    const [first, last] = [cells[0], cells.at(-1)];
    await eventually(async () => {
      const after = PNG.sync.read(await table.screenshot());
      const differences = [];
      for (let y = Math.round(first.y); y < last.y + last.height; y++) {
        for (let x = Math.round(first.x); x < last.x + last.width; x++) {
          const at = 4 * (y * after.width + x);
          for (const i of [at, at + 1, at + 2]) differences.push(after.data[i] - before.data[i]);
        }
      }
      const mean = differences.reduce((sum, one) => sum + Math.abs(one), 0) / differences.length;
      assert.ok(mean < 255 * 0.03, `${mean}`);
    });
  }

  test("lies where the game's will, at every size, also with large text", async (context) => {
    for (const lines of [[], ["text_size = 200"]]) {
      const profile = await session.newProfile(context, { script: withSettings(lines) });
      const game = await profile.openTable();
      await expectSamePlaces(game, await showLoader(await profile.newTab(), ""));
      release(404);
    }
  });

  test("at a kiosk, has the owner's look and not a guest's, and ignores a bounce", async (context) => {
    const settings = 'name = "Leaf"\ntitle = "Tea for two"\nlanguage = "de"';
    session.overrides["table.toml"] = (response) => response.end(settings);
    context.after(() => delete session.overrides["table.toml"]);
    const profile = await session.newProfile(context);
    const game = await profile.openTable("?kiosk");
    const loader = await showLoader(await profile.newTab(), "?kiosk");
    await loader.page.getByRole("heading", { name: "Tea for two" }).waitFor({ state: "attached" });
    await expectSamePlaces(game, loader);
    await loader.close();
    release(404);

    await game.page.setViewportSize({ width: 320, height: 640 });
    await game.choose("Sprache");
    await game.page.getByRole("radio", { name: "English" }).click();
    await game.page.locator("html[lang=en]").waitFor();
    await showLoader(game);
    await game.expectStatus("Rot ist am Zug");
    const [x, y] = await game.centreOf(game.button("In Spalte 4 einwerfen"));
    const start = Date.now() / 1000 - 1;
    for (let step = 0; step < 4; step++) {
      await game.command("Input.dispatchTouchEvent", {
        type: step % 2 ? "touchEnd" : "touchStart",
        touchPoints: step % 2 ? [] : [{ x, y }],
        timestamp: start + step * 0.05,
      });
    }
    await letGameIn(game);
    await game.expectStatus("Gelb ist am Zug");
  });

  test("has the theme and the language that were chosen, or the system's", async (context) => {
    const script = withSettings(['theme = "light"', 'language = "fr"']);
    const chosen = await (await session.newProfile(context, { script })).openTable();
    // The game leaves its note for the loader a frame after it has taken over.
    await chosen.page.waitForFunction(() =>
      localStorage["connect-four/next-start/game"]?.includes('"fr"'),
    );
    await showLoader(chosen);
    await chosen.button("Jouer dans la colonne 2").click();
    await chosen.page.getByRole("gridcell", { name: "Ligne 6, colonne 2 : Rouge" }).waitFor();
    await chosen.expectAccessible();
    assert.ok(PNG.sync.read(await chosen.screenshot()).data[0] > 200);
    await letGameIn(chosen);
    assert.equal(await chosen.page.getByRole("status").textContent(), "Au tour de Jaune");

    const system = await firstVisit(context, { locale: "ja", contrast: "more" });
    await system.expectStatus("赤の番です");
    const before = PNG.sync.read(await system.screenshot());
    await letGameIn(system);
    await expectSameBoard(system, before);
  });

  test("counts a press that spans the handover, and those that waited for it, once", async (context) => {
    const table = await firstVisit(context, { ...COARSE_SCREEN, reducedMotion: "reduce" });
    const { page } = table;
    await table.press("1");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    const [x, y] = await table.centreOf(table.dropButton(3));
    await page.mouse.move(...(await table.centreOf(table.dropButton(2))));
    await page.mouse.down();
    // The test holds the fade still, to send events as if a busy main thread had delayed them.
    await table.command("Animation.setPlaybackRate", { playbackRate: 0 });
    const timestamp = Date.now() / 1000;
    release();
    await page.locator("html[data-state=playing]").waitFor();
    await page.mouse.up();
    await table.expectMoves("12");
    const [menuX, menuY] = await table.centreOf(table.button("Menu"));
    for (const point of [
      { x: menuX, y: menuY },
      { x, y },
    ]) {
      const touch = (type, touchPoints) =>
        table.command("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [point]);
      await touch("touchEnd", []);
    }
    await table.command("Input.dispatchKeyEvent", { type: "keyDown", key: "4", timestamp });
    await table.expectMoves("1234");
    await table.press("5");
    await table.expectMoves("12345");
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  test("keeps its discs through a failed download and a reload, and only once", async (context) => {
    const table = await firstVisit(context, COARSE_SCREEN);
    await table.press(..."44");
    await release.requested;
    release(503);
    await table.page.getByRole("heading", { name: "The download failed" }).waitFor();
    await table.expectAccessible();
    await table.press("1");
    await showLoader(table);
    await table.expectMoves("44");
    await table.press("5");
    await letGameIn(table);
    await table.expectMoves("445");

    await showLoader(table);
    await expectDimmed(table);
    await table.expectAccessible();
    await letGameIn(table);
    await table.expectMoves("445");

    await table.press("n");
    await table.expectMoves("");
    await showLoader(table);
    await table.press("7");
    await table.expectMoves("7");
  });

  test("takes one disc when a tea is to answer it", async (context) => {
    const table = await (await session.newProfile(context, COARSE_SCREEN)).openTable("?tea=1");
    await showLoader(table, "");
    await table.press("4");
    await table.expectOpenColumns("");
    await table.press("4");
    await table.expectMoves("4");
    await letGameIn(table);
    await table.page.getByRole("gridcell", { name: "Yellow" }).waitFor();
    await table.expectStatus("Red's turn");
    assert.equal(await table.page.getByRole("gridcell", { name: "empty" }).count(), 40);
  });

  test("is dimmed for a link, a room, and files of which it has no note", async (context) => {
    for (const query of ["?moves=44", "?room=ABCD", "?puzzle=1", "?tea=3", "?kiosk&reset-pin"]) {
      await expectDimmed(await firstVisit(context, COARSE_SCREEN, query));
      release(404);
    }
    await expectDimmed(await firstVisit(context, { script: withSettings([]) }));
  });

  for (const setting of ["confirm", "face_to_face"]) {
    test(`is dimmed with ${setting} on`, async (context) => {
      const script = withSettings([`${setting} = true`]);
      const profile = await session.newProfile(context, { ...COARSE_SCREEN, script });
      await expectDimmed(await showLoader(await profile.openTable()));
    });
  }

  test("is dimmed for a game that another tab has left, until that game is over", async (context) => {
    const profile = await session.newProfile(context, COARSE_SCREEN);
    const [first, second] = [await profile.openTable(), await profile.openTable()];
    await second.press("4");
    await second.expectMoves("4");
    await Promise.all([first.close(), second.close()]);
    const table = await showLoader(await profile.newTab(), "");
    await expectDimmed(table);
    await letGameIn(table);
    await table.expectMoves("4");
    await table.press("n");
    await table.expectMoves("");
    await (await showLoader(await profile.newTab(), "")).expectOpenColumns("1234567");
  });

  test("with a note that is out of date, loses neither its discs nor the saved game", async (context) => {
    const table = await (await session.newProfile(context, COARSE_SCREEN)).openTable();
    const key = "connect-four/next-start/game";
    const note = await table.page.evaluate((key) => localStorage[key], key);
    await table.press(..."776");
    await table.expectMoves("776");
    await table.page.evaluate(([key, note]) => (localStorage[key] = note), [key, note]);
    await showLoader(table);
    await table.press(..."12");
    await letGameIn(table);
    await table.expectMoves("12");
    await table.press(..."uuu");
    await table.expectMoves("776");
  });

  test("takes discs where storage is blocked", async (context) => {
    const table = await firstVisit(context, { ...COARSE_SCREEN, script: blockStorage });
    await table.press("4");
    await letGameIn(table);
    await table.expectMoves("4");
  });

  test("reads version 1 of what it stores, and passes over a later version", async (context) => {
    const { note, earlyDiscs } = JSON.parse(
      readFileSync(new URL("fixtures/loader-1.json", import.meta.url)),
    );
    const table = await firstVisit(context, COARSE_SCREEN);
    const store = ([note, discs]) => {
      localStorage["connect-four/next-start/game"] = JSON.stringify(note);
      sessionStorage[`connect-four/early-discs${location.pathname}`] = JSON.stringify(discs);
    };
    await table.page.evaluate(store, [note, earlyDiscs]);
    await showLoader(table);
    await table.page.getByRole("gridcell", { name: "Fila 6, columna 5: Amarillo" }).waitFor();
    await table.page.evaluate(
      store,
      [note, earlyDiscs].map((one) => ({ ...one, version: 2 })),
    );
    await showLoader(table);
    await table.expectMoves("");
  });
});
