// A kiosk on a slow device: nothing is lost, falsely reported or reloaded.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { PNG } from "pngjs";

import { eventually } from "../screen/eventually.js";
import { untilStored, WITH_SERVICE_WORKER } from "./kiosk.js";
import { STAND_IN } from "./stand-in.js";
import { SCREEN_WITH_SIGN, useBrowser } from "./table.js";

const GREEN = [0, 255, 0, 255];

/** Runs in the page. Holds its thread, as a slow start does, while the database is opening. */
function stallAtEachOpening() {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...parts) {
    setTimeout(() => {
      for (const until = performance.now() + 3500; performance.now() < until;);
    });
    return open.apply(this, parts);
  };
}

describe("a slow kiosk", () => {
  const session = useBrowser();
  const logo = new PNG({ width: 40, height: 20 });
  logo.data.fill(Buffer.from(GREEN));
  const picked = { name: "leaf.png", mimeType: "image/png", buffer: PNG.sync.write(logo) };

  test("finds its logo however long the database takes", async (t) => {
    session.overrides["game.js"] = (response) => response.end(STAND_IN);
    t.after(() => delete session.overrides["game.js"]);
    const table = await (await session.newProfile(t)).newTab();
    const { page } = table;
    const answer = async () => {
      const told = () => window.calls.find(([name]) => name.startsWith("onLogo"))?.slice(0, 2);
      return (await page.waitForFunction(told)).jsonValue();
    };
    await table.visit("?kiosk");
    await page.waitForFunction(() => window.host);
    const chooser = page.waitForEvent("filechooser");
    await page.evaluate(() => window.host.chooseLogo());
    await (await chooser).setFiles(picked);
    const [, name] = await answer();
    await page.reload();
    await page.waitForFunction(() => window.host);
    await page.evaluate(stallAtEachOpening);
    await page.evaluate((name) => window.host.requestLogo(name), name);
    assert.deepEqual(await answer(), ["onLogo", name]);
  });

  test("slowed 6 times, starts, takes the owner's gesture and logo, and plays the computer", async (t) => {
    session.overrides["table.toml"] = (response) => response.end('title = "Tea for two"');
    const screen = { ...WITH_SERVICE_WORKER, ...SCREEN_WITH_SIGN };
    const table = await (await session.newProfile(t, screen)).newTab();
    const { page } = table;
    const slowDown = () => table.command("Emulation.setCPUThrottlingRate", { rate: 6 });
    let loads = 0;
    page.on("load", () => loads++);
    await slowDown();
    await table.open("?kiosk");
    await untilStored(table);

    // Sent without waiting, and stamped, as a finger does not wait for the frames either.
    const start = Date.now() / 1000;
    await Promise.all(
      [...Array(10).keys()].map((step) =>
        table.command("Input.dispatchTouchEvent", {
          type: step % 2 ? "touchEnd" : "touchStart",
          touchPoints: step % 2 ? [] : [{ x: 15, y: 15 }],
          timestamp: start - 1.5 + step * 0.15,
        }),
      ),
    );
    await page.getByRole("dialog", { name: "Choose a PIN" }).waitFor();
    await table.press(..."25802580");
    const chooser = page.waitForEvent("filechooser");
    await table.choose("Name and logo", "Choose a logo");
    await (await chooser).setFiles(picked);
    await eventually(async () => assert.ok(await table.button("Remove the logo").isEnabled()));

    session.site.close();
    await table.reload();
    await slowDown();
    await page.getByRole("heading", { name: "Tea for two" }).waitFor();
    await eventually(async () => {
      const { data } = PNG.sync.read(await table.screenshot());
      assert.ok(data.includes(Buffer.from([...GREEN, ...GREEN])));
    });
    await table.choose("Play the computer", "Lapsang");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    // Each key that is open in turn, on its own turn, until the computer has won.
    await eventually(async () => {
      const status = await page.getByRole("status").textContent();
      if (status === "Red's turn") await table.press(..."1726354");
      assert.equal(status, "Yellow wins!");
    });
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.equal(loads, 2);
  });
});
