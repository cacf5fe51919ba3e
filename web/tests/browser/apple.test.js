// Safari on an iPad, by stand-ins for the ways in which WebKit's source says that it differs.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { STAND_IN } from "./stand-in.js";
import { useBrowser } from "./table.js";

/** Runs in the page, before its own scripts. */
function beSafari() {
  Object.defineProperty(Navigator.prototype, "vendor", { get: () => "Apple Computer, Inc." });
  const isInGesture = () => ["pointerup", "keydown", "click"].includes(window.event?.type);
  let touchedAt = -Infinity;
  addEventListener("pointerup", () => (touchedAt = performance.now()), true);

  WakeLock.prototype.request = async () => {
    if (performance.now() - touchedAt > 1000) throw new DOMException("", "NotAllowedError");
    return (window.lock = new EventTarget());
  };

  let maySpeak = false;
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => (maySpeak ||= isInGesture()) && window.spoken.push(text);

  document.execCommand = () => {
    const fire = (type, clipboardData) =>
      document.body.dispatchEvent(
        new ClipboardEvent(type, { bubbles: true, cancelable: true, clipboardData }),
      );
    if (window.refusesCommand || fire("beforecopy")) return false;
    const data = new DataTransfer();
    fire("copy", data);
    window.copied = data.getData("text/plain");
    return true;
  };
}

describe("on an iPad", () => {
  const session = useBrowser();

  async function open(context, query) {
    session.overrides["game.js"] = (response) => response.end(STAND_IN);
    const table = await (await session.newProfile(context, { script: beSafari })).newTab();
    await table.visit(query);
    await table.page.waitForFunction(() => window.host);
    return table;
  }

  test("the screen is kept on from the first touch", async (t) => {
    const { page } = await open(t, "?kiosk");
    await page.touchscreen.tap(100, 100);
    assert.ok(await page.evaluate(() => Boolean(window.lock)));
  });

  test("a flat finger is narrow enough to play, and the side of a hand is not", async (t) => {
    const table = await open(t, "?kiosk");
    for (const width of [130, 230]) {
      const touchPoints = [{ x: 160, y: 240, radiusX: width / 2, radiusY: width / 2 }];
      await table.command("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await table.touch("touchEnd");
    }
    await table.settle();
    const downs = await table.page.evaluate(() =>
      window.calls.filter((call) => call[1] === "down"),
    );
    assert.deepEqual(
      downs.map((call) => call[5] <= 80),
      [true, false],
    );
  });

  test("a link is copied with nothing selected, and only a real failure is reported", async (t) => {
    const { page } = await open(t);
    assert.deepEqual(await page.evaluate(() => [window.host.copyText("4453"), window.copied]), [
      true,
      "4453",
    ]);
    const failuresAfter = (works) =>
      page.evaluate(async (works) => {
        window.refusesCommand = true;
        navigator.clipboard.writeText = () => (works ? Promise.resolve() : Promise.reject());
        const isHopeful = window.host.copyText("44");
        await new Promise((resolve) => setTimeout(resolve));
        return [isHopeful, window.calls.filter(([name]) => name === "onCopyFailed").length];
      }, works);
    assert.deepEqual(await failuresAfter(true), [true, 0]);
    assert.deepEqual(await failuresAfter(false), [true, 1]);
  });

  test("the game can speak after any touch, and the first sound after a rest is heard", async (t) => {
    const { page } = await open(t);
    await page.evaluate(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        return resume.call((window.output = this));
      };
      AudioBufferSourceNode.prototype.start = () => (window.isHeard = true);
    });
    await page.touchscreen.tap(100, 100);
    await page.evaluate(async () => {
      await window.output.suspend();
      window.host.speak("Red wins!", "en");
      window.host.playSamples(new Float32Array(99), 44_100);
    });
    assert.equal(await page.evaluate(() => window.spoken.at(-1)), "Red wins!");
    await page.waitForFunction(() => window.isHeard);
  });

  test("Safari 15 is told that it is too old, before the download", async (t) => {
    const script = "delete AbortSignal.timeout";
    const table = await (await session.newProfile(t, { script })).newTab();
    await table.visit();
    await table.page.getByRole("alert").getByText("Safari 16,").waitFor();
    await table.expectAccessible();
    assert.deepEqual(await table.fetched(/\.wasm$/), []);
  });
});
