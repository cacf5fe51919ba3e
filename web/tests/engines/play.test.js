// The main jobs, in the engines of Firefox and Safari.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";

import { By, Key } from "selenium-webdriver";

import { DIST, serveSite } from "../browser/server.js";
import { eventually } from "../screen/eventually.js";
import { startRelay } from "../screen/relay.js";
import { SCENARIOS } from "../screen/scenarios.js";
import { ENGINES, Window } from "./engines.js";

/**
 * Runs in the page, and returns whether the service worker has stored every file. WebDriver's
 * windows are private, and there WebKit empties a cache to which nothing refers.
 */
async function holdWholeSite() {
  const { scope } = await navigator.serviceWorker.ready;
  globalThis.heldCache ??= await caches.open(`connect-four ${scope}`);
  // A request for the page makes the service worker store whatever is missing.
  await fetch(scope);
  const script = await (await fetch("sw.js")).text();
  const stored = await globalThis.heldCache.keys();
  const isStored = (hash) => stored.some(({ url }) => url.endsWith(hash));
  return navigator.serviceWorker.controller && script.match(/[0-9a-f]{64}/g).every(isStored);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    const cleanUps = [];
    let window, site;
    const closeWindow = async () => {
      for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    };
    async function openWindow() {
      window = await Window.open({ after: (cleanUp) => cleanUps.push(cleanUp) }, engine);
      await window.visit(site.url);
    }
    before(async () => {
      site = await serveSite();
      await openWindow();
    });
    after(async () => {
      site?.close();
      await closeWindow();
    });

    /** WebKit's page process crashes now and then inside its compiler. That earns one more try. */
    function check(title, play) {
      test(title, async (context) => {
        try {
          await play(context);
        } catch (error) {
          if (name !== "WebKit" || !(await window.hasCrashed())) throw error;
          context.diagnostic("WebKit's page process crashed, so this was tried again");
          await closeWindow();
          await site.reopen();
          await openWindow();
          await play(context);
        }
      });
    }

    async function newGame() {
      await window.choose(["New game"]);
      await window.expectGame("", "Red's turn");
      assert.equal(await window.openColumns(), "1234567");
    }

    check("scenario 1: the first screen", async () => {
      await window.expectGame("", "Red's turn");
      await window.expectToSee("");
      assert.equal(await window.openColumns(), "1234567");
    });

    for (const [number, [opening, turn, last, result, open]] of Object.entries(SCENARIOS)) {
      check(`scenario ${number}, after a New game`, async () => {
        await newGame();
        await window.type(opening);
        await window.expectGame(opening, turn);
        await window.drop(last);
        await window.expectGame(opening + last, result);
        if (!open) await window.drop("5");
        await window.expectToSee(opening + last);
        assert.equal(await window.openColumns(), open);
      });
    }

    /** Opens the site at a new origin, whose storage is empty, and keeps the game's module back. */
    async function visitLoader(context) {
      const fresh = await serveSite();
      context.after(fresh.close);
      const release = fresh.holdModule();
      await window.browser.get(fresh.url);
      await window.expectGame("", "Red's turn");
      return release;
    }

    for (const [number, [opening, , last, result, open]] of Object.entries(SCENARIOS)) {
      check(`scenario ${number}, begun before the game arrives`, async (context) => {
        const release = await visitLoader(context);
        const [early, late] = [(opening + last).slice(0, 6), (opening + last).slice(6)];
        await window.drop(early.slice(0, 2));
        await window.type(early.slice(2));
        const turn = early.length % 2 ? "Yellow's turn" : "Red's turn";
        await window.expectGame(early, turn);
        await window.expectToSee(early);
        release();
        await window.untilPlaying();
        await window.expectGame(early, turn);
        if (late) await window.type(late);
        await window.expectGame(early + late, result);
        await window.expectToSee(early + late);
        assert.equal(await window.openColumns(), open);
      });
    }

    check("a download that fails after two discs is explained, and loses none", async (context) => {
      const release = await visitLoader(context);
      await window.drop("45");
      await release.requested;
      release(503);
      const alert = () => document.querySelector("#problem").innerText;
      await eventually(async () => assert.match(await window.ask(alert), /The download failed/));
      await window.reload();
      await window.expectGame("45", "Red's turn");
    });

    check("a reload brings the game back, and its link is copied and pasted", async () => {
      await window.visit(site.url);
      await newGame();
      await window.drop("4453");
      await window.expectGame("4453", "Red's turn");
      await window.reload();
      await window.expectGame("4453", "Red's turn");
      await window.choose(["Menu", "Share", "Copy link"]);
      await window.expectText("Copied.");
      await window.choose(["Close"]);
      await newGame();
      await window.browser
        .actions()
        .keyDown(Key.CONTROL)
        .sendKeys("v")
        .keyUp(Key.CONTROL)
        .perform();
      await window.expectGame("4453", "Red's turn");
    });

    check(
      "a page that is left gives up its game, and Back finds what was played since",
      async () => {
        await window.visit(site.url);
        await newGame();
        await window.drop("4");
        await window.expectGame("4", "Yellow's turn");
        await window.visit(`${site.url}?again`);
        await window.expectGame("4", "Yellow's turn");
        await window.drop("5");
        await window.expectGame("45", "Red's turn");
        await window.browser.navigate().back();
        await window.expectGame("45", "Red's turn");
      },
    );

    check("with the server stopped, it loads and the computer plays", async () => {
      // A private WebKit window that has once emptied its cache never fills that cache again.
      await closeWindow();
      await openWindow();
      await eventually(async () => assert.ok(await window.ask(holdWholeSite)));
      site.close();
      await window.visit(`${site.url}?moves=4`);
      await window.choose(["Menu", "Computer", "Mint", "Menu", "Share"]);
      await (
        await eventually(() => window.browser.findElement(By.css("input")))
      ).sendKeys("445536");
      await window.choose(["Open", "Menu", "Computer", "More", "The computer plays Red", "Close"]);
      await window.expectGame("4455362", "Red wins!");
    });

    check("two devices take turns in a room, each coming back to its seat", async (context) => {
      const { url } = await startRelay(context, ["--site", fileURLToPath(DIST)]);
      await window.visit(url);
      await window.choose(["Menu", "Play on two devices", "Invite a friend"]);
      await window.expectText("/?room=");
      await window.choose(["Close"]);
      await window.drop("4");
      await window.expectGame("4", "Yellow's turn");
      // Under another name it is another device, as far as storage knows.
      const link = await window.browser.getCurrentUrl();
      await window.visit(link.replace("127.0.0.1", "localhost"));
      await window.expectGame("4", "Yellow's turn");
      await window.drop("5");
      await window.expectGame("45", "Red's turn");
      await window.visit(link);
      await window.expectGame("45", "Red's turn");
      await window.drop("6");
      await window.expectGame("456", "Yellow's turn");
    });

    check("after a while at other sites, this one still opens", async () => {
      await site.reopen();
      await window.visit(`${site.url}?moves=44`);
      await window.expectGame("44", "Red's turn");
    });
  });
}
