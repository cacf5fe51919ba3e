// Joins and shrinks the page's scripts: node bundle.js DIST

import { join } from "node:path";

import { build } from "esbuild";

const outdir = process.argv[2];
/** These are the oldest browsers that the manual names. */
const target = ["safari16", "chrome103", "firefox114"];
const options = { outdir, format: "esm", minify: true, target, logLevel: "warning" };

/** Modules in folders name it as `../game.js`, which would be wrong once they are joined. */
const gameBeside = {
  name: "game beside",
  setup: (hooks) =>
    hooks.onResolve({ filter: /\/game\.js$/ }, () => ({ path: "./game.js", external: true })),
};

await build({
  ...options,
  entryPoints: [join(import.meta.dirname, "../page/main.js")],
  bundle: true,
  plugins: [gameBeside],
});
await build({
  ...options,
  entryPoints: [join(outdir, "game.js")],
  allowOverwrite: true,
  // wasm-bindgen names a module once for each thing that it imports from it.
  logOverride: { "duplicate-object-key": "silent" },
});
