// Bundles src/ into everest_widget/static/. With --check it fails if that bundle is out of date.
// With --watch it rebuilds whenever a source changes.
import { readFileSync, writeFileSync } from "node:fs";
import { build, context } from "esbuild";

const read = (path) => readFileSync(path, "utf8");

const options = {
  entryPoints: { widget: "src/index.tsx" },
  outdir: "../everest_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome105", "firefox110", "safari16"], // The first with container queries.
  banner: { js: `/*! Includes Preact.\n\n${read("node_modules/preact/LICENSE").trim()}\n*/` },
};

if (process.argv.includes("--watch")) {
  await (await context({ ...options, logLevel: "info" })).watch();
}

const { outputFiles } = await build({ ...options, write: false });

// Both files travel with every widget that a notebook shows.
if (outputFiles.reduce((bytes, file) => bytes + file.contents.length, 0) > 100_000) {
  throw new Error("The script and the CSS are over 100 kB together.");
}

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (read(path) !== text) {
    console.error(`${path} is out of date. Run "npm run build" in js/, and commit the result.`);
    process.exitCode = 1;
  }
}
