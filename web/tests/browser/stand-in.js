// A `game.js` that draws nothing, for the page's side of its contract with the game.
// In the page, `host` is what a game imports, and `calls` is all that this one has been told.

import { readFileSync } from "node:fs";

const declared = readFileSync(new URL("../../page/game.d.ts", import.meta.url), "utf8");
const names = [...declared.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);

export const STAND_IN = `
  import * as host from "./main.js";
  let frames = 0;
  const answers = {
    onAction: (...call) => void heard.push(call.join(" ").trim()),
    onKey: (code) => (heard.push(code), false),
    onReply: () => true,
    wake: () => void frames++,
    framesRun: () => frames,
  };
  const record = (name) => (...call) => (calls.push([name, ...call]), answers[name]?.(...call));
  ${names.map((name) => `export const ${name} = record("${name}");`).join("\n")}
  export default async function init() {
    Object.assign(window, { host, heard: [], calls: [] });
    host.ready();
  }`;
