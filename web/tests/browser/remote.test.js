// Friends on two devices, through a real `c4 serve`.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";

import { GameWindow } from "../native/window.js";
import { eventually } from "../screen/eventually.js";
import { startRelay } from "../screen/relay.js";
import { DIST } from "./server.js";
import { COARSE_SCREEN, useBrowser } from "./table.js";

const WIN = "1212121";

describe("playing a friend", () => {
  const [first, second] = [useBrowser(), useBrowser()];

  async function open(context, session, url, screen = COARSE_SCREEN) {
    const table = await (await session.newProfile(context, screen)).newTab();
    table.url = url;
    await table.open();
    return table;
  }

  async function invite(context) {
    const { url } = await startRelay(context, ["--site", fileURLToPath(DIST)]);
    const host = await open(context, first, url);
    await host.choose("Menu", "Play on two devices", "Invite a friend");
    const link = await host.page.getByRole("img").getAttribute("aria-label");
    assert.match(link, /\/\?room=[A-Z]{8}$/);
    return [host, link];
  }

  const expectText = (table, text) => table.page.getByText(text, { exact: true }).first().waitFor();

  test("two browsers play a game with a reload in it, and a rematch", async (context) => {
    const [host, link] = await invite(context);
    await host.expectAccessible();
    const guest = await open(context, second, link);
    const tables = [host, guest];
    await expectText(host, "You are Red. Your friend is connected.");
    await expectText(guest, "You are Yellow. Your friend is connected.");
    for (let played = 0; played < WIN.length; played++) {
      const mover = tables[played % 2];
      if (played === 3 || played === 4) await mover.reload();
      await mover.expectMoves(WIN.slice(0, played));
      await mover.dropButton(WIN[played]).click();
      await tables[1 - (played % 2)].expectMoves(WIN.slice(0, played + 1));
    }
    await guest.expectStatus("Red wins!");
    await guest.expectAccessible();
    await guest.choose("Rematch");
    await host.choose("Agree");
    await expectText(guest, "You are Red. Your friend is connected.");
    await guest.dropButton(4).click();
    await host.expectMoves("4");
    await guest.close();
    await expectText(host, "Your friend is not connected.");
    assert.deepEqual([...host.errors, ...guest.errors], []);
  });

  test("a hidden tab reconnects, and its title tells of the friend's move", async (context) => {
    const [host, link] = await invite(context);
    // A headless tab is never hidden, so this one only says so, and answers no animation frame.
    const script = () => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (frame) => request((time) => document.hidden || frame(time));
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address);
          window.sockets.push(this);
        }
      };
    };
    const guest = await open(context, second, link, { ...COARSE_SCREEN, script });
    await expectText(host, "You are Red. Your friend is connected.");
    await guest.choose("Step away");
    await guest.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.sockets.forEach((socket) => socket.close());
    });
    const expectTitle = (title) =>
      eventually(async () => assert.equal(await guest.page.title(), title));
    await expectTitle("Connect Four");
    await host.dropButton(4).click();
    await expectTitle("Your turn · Your friend · Connect Four");
    await host.choose("Resign");
    await host.pick(host.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
    await expectTitle("You won · Your friend · Connect Four");
    const games = await guest.page.evaluate(() => localStorage["connect-four/games-1.txt"]);
    assert.equal(games.match(/0-1/g).length, 1);
  });

  test("the address follows the room, and a second tab has the first one's seat", async (context) => {
    const [host, link] = await invite(context);
    assert.equal(host.page.url(), link);
    const profile = await second.newProfile(context, COARSE_SCREEN);
    const [guest, tab] = [await profile.newTab(), await profile.newTab()];
    const site = new URL(".", link).href;
    guest.url = `${site}?room=BBBBBBBB`;
    await guest.open();
    await expectText(guest, "No game has that code. It may have ended.");
    assert.equal(guest.page.url(), site);
    await guest.choose("Close", "Menu", "Play on two devices");
    await guest.page
      .getByRole("textbox", { name: "Code or link", exact: true })
      .fill(link.slice(-8));
    await guest.choose("Join");
    const seated = "You are Yellow. Your friend is connected.";
    await expectText(guest, seated);
    await guest.reload();
    await expectText(guest, seated);
    tab.url = guest.page.url();
    assert.equal(tab.url, link);
    await tab.open();
    await expectText(tab, seated);

    await tab.choose("Leave");
    await tab.pick(tab.page.getByRole("dialog").getByRole("button", { name: "Leave" }));
    await host.page.getByText("Your friend has left.").first().waitFor();
    await eventually(() => assert.deepEqual([tab.page.url(), guest.page.url()], [site, site]));
  });

  test("a browser plays the desktop program, and each starts again in mid-game", async (context) => {
    const [host, link] = await invite(context);
    const desktop = await GameWindow.open(context, ["--join", link]);
    await expectText(host, "You are Red. Your friend is connected.");
    for (let played = 1; played < WIN.length; played += 2) {
      await host.dropButton(1).click();
      await desktop.expectGame(WIN.slice(0, played), "Yellow's turn");
      if (played === 3) {
        await host.reload();
        await desktop.killAndRestart(["--join", link]);
        await desktop.expectGame("121", "Yellow's turn");
      }
      await desktop.xdotool("key", "2");
      await host.expectMoves(WIN.slice(0, played + 1));
    }
    await host.dropButton(1).click();
    await desktop.expectGame(WIN, "Red wins!");
    await host.choose("Rematch");
    await desktop.click(await eventually(() => desktop.named("Agree")));
    await desktop.expectGame("", "Red's turn");
    await desktop.xdotool("key", "4");
    await host.expectMoves("4");
  });

  test("a host of plain files has no rooms, and the menu says what to do", async (context) => {
    const table = await open(context, first, first.site.url, {});
    await table.choose("Menu", "Play on two devices", "Invite a friend");
    await table.page.getByText('run "c4 serve"').waitFor();
    await table.choose("Play by link");
    await table.page.getByRole("dialog", { name: "Share" }).waitFor();
  });
});
