// Bundles src/ into everest_widget/static/. With --check it fails if that bundle is out of date.
// With --watch it rebuilds whenever a source changes.
import { readFileSync, writeFileSync } from "node:fs";
import { build, context } from "esbuild";

const read = (path) => readFileSync(path, "utf8");

const notice = (name, folder) =>
  `/*! Includes ${name}.\n\n${read(`node_modules/${folder}/LICENSE`).trim()}\n*/`;

const bundles = [
  { entryPoints: { widget: "src/index.tsx" }, banner: { js: notice("Preact", "preact") } },
  { entryPoints: { teacher: "src/teacher/index.tsx" }, banner: { js: notice("Preact", "preact") } },
  { entryPoints: { front: "src/host/front.ts" }, banner: { js: notice("uqr", "uqr") } },
  {
    entryPoints: {
      page: "src/host/page.ts",
      pupil: "src/host/pupil.ts",
      "teacher-page": "src/host/teacher-page.ts",
      worker: "src/host/worker.ts",
      pages: "src/host/styles/index.css",
    },
    external: ["*.svg"],
  },
].map((bundle) => ({
  ...bundle,
  outdir: "../everest_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome108", "firefox110", "safari16"], // The first with container queries and dvh.
}));

if (process.argv.includes("--watch")) {
  for (const options of bundles) await (await context({ ...options, logLevel: "info" })).watch();
}

const results = await Promise.all(bundles.map((options) => build({ ...options, write: false })));

// The widget's two files travel with every widget that a notebook shows.
if (results[0].outputFiles.reduce((bytes, file) => bytes + file.contents.length, 0) > 130_000) {
  throw new Error("The widget's script and CSS are over 130 kB together.");
}

for (const { path, text } of results.flatMap((result) => result.outputFiles)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (read(path) !== text) {
    console.error(`${path} is out of date. Run "npm run build" in js/, and commit the result.`);
    process.exitCode = 1;
  }
}
