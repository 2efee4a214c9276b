// Bundles the viewer and three.js into dist/, from where page.py inlines them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const licence = readFileSync(here("node_modules/three/LICENSE"), "utf8");

await build({
  entryPoints: [
    { in: here("src/main.js"), out: "viewer" },
    { in: here("src/style.css"), out: "viewer" },
  ],
  outdir: here("dist"),
  bundle: true,
  minify: true,
  target: "es2022",
  banner: { js: `/*! This page includes three.js.\n\n${licence}*/` },
});
