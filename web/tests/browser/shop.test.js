// The kiosk's own half in a real browser: touches with sizes and times, and the owner's logo.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PNG } from "pngjs";

import { eventually } from "../screen/eventually.js";
import { SCREEN_WITH_SIGN, useBrowser } from "./table.js";

describe("the shop's table", () => {
  const session = useBrowser();

  test("a wide contact drops nothing, and a tap after a long stillness drops a disc", async (t) => {
    const table = await (await session.newProfile(t)).openTable("?kiosk");
    /** Stamped, so that a slow machine does not stretch it into a rest. */
    async function touch(column, radius) {
      const [x, y] = await table.centreOf(table.cell(3, column));
      const timestamp = Date.now() / 1000;
      const touchPoints = [{ x, y, radiusX: radius, radiusY: radius }];
      await table.command("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await table.settle();
      const end = { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.1 };
      await table.command("Input.dispatchTouchEvent", end);
    }
    await touch(2, 60);
    await setTimeout(4000);
    await touch(5, 10);
    await table.expectMoves("5");
  });

  test("the warning is an alert in a dialog, and even Tab keeps the game", async (t) => {
    const table = await (await session.newProfile(t)).newTab();
    await table.installClock();
    await table.open("?kiosk");
    await table.press("4");
    await table.expectMoves("4");
    await table.page.clock.fastForward("03:01");
    const warning = table.page.getByRole("dialog", { name: "Still there?" });
    await warning.getByRole("alert").getByText("cleared in 20 seconds").waitFor();
    await table.press("Tab");
    await warning.waitFor({ state: "detached" });
    await table.expectMoves("4");
  });

  test("the shop's name stays text, on the table and in the exported settings", async (t) => {
    const name = `<b>&"'`;
    const table = await (await session.newProfile(t, SCREEN_WITH_SIGN)).openTable("?kiosk");
    await table.press("F2");
    await table.page.getByRole("dialog", { name: "Choose a PIN" }).waitFor();
    await table.press(..."25802580");
    await table.choose("Name and logo");
    await table.page.getByRole("textbox").first().fill(name);
    await table.choose("Back");
    const [download] = await Promise.all([
      table.page.waitForEvent("download"),
      table.choose("Export the settings"),
    ]);
    assert.equal(download.suggestedFilename(), "table.toml");

    const exported = readFileSync(await download.path());
    session.overrides["table.toml"] = (response) => response.end(exported);
    t.after(() => delete session.overrides["table.toml"]);
    const other = await (await session.newProfile(t, SCREEN_WITH_SIGN)).openTable("?kiosk");
    await other.page.getByText(name, { exact: true }).waitFor();
    assert.equal(await other.page.locator("b").count(), 0);
  });

  test("the owner types a PIN and picks a logo, which is drawn, also after a reload", async (t) => {
    const table = await (await session.newProfile(t, SCREEN_WITH_SIGN)).openTable("?kiosk");
    await table.press("F2");
    await table.page.getByRole("dialog", { name: "Choose a PIN" }).waitFor();
    await table.press(..."25802580");
    await table.choose("Name and logo");
    await table.expectAccessible();
    async function pick(name, buffer) {
      const chooser = table.page.waitForEvent("filechooser");
      await table.choose("Choose a logo");
      await (await chooser).setFiles({ name, mimeType: "image/png", buffer });
    }
    await pick("notes.png", Buffer.from("no picture"));
    await table.page.getByText("The logo notes.png is damaged").waitFor();
    await table.choose("Back");
    await table.page.getByText("All is well").waitFor();
    await table.choose("Name and logo");
    const green = new PNG({ width: 40, height: 20 });
    green.data.fill(Buffer.from([0, 255, 0, 255]));
    await pick("leaf.png", PNG.sync.write(green));
    await eventually(async () => assert.ok(await table.button("Remove the logo").isEnabled()));
    await table.reload();
    await eventually(async () => {
      const { data } = PNG.sync.read(await table.screenshot());
      assert.ok(data.includes(Buffer.from([0, 255, 0, 255, 0, 255, 0, 255])));
    });
  });
});
