// Bundles src/ into everest_widget/static/. With --check it fails if that bundle is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const LOCALES = "../everest_widget/locales";
const read = (path) => readFileSync(path, "utf8");

/** The module "locales": for each language file, the sections that the browser words itself. */
const locales = {
  name: "locales",
  setup(bundler) {
    bundler.onResolve({ filter: /^locales$/ }, ({ path }) => ({ path, namespace: "locales" }));
    bundler.onLoad({ filter: /^/, namespace: "locales" }, () => {
      const files = readdirSync(LOCALES).filter((name) => name.endsWith(".json"));
      const languages = files.sort().map((name) => {
        const { board, coach } = JSON.parse(read(`${LOCALES}/${name}`));
        return [name.replace(".json", ""), { ...board, ...coach }];
      });
      return { contents: JSON.stringify(Object.fromEntries(languages)), loader: "json" };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: { widget: "src/index.tsx" },
  outdir: "../everest_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome105", "firefox110", "safari16"], // The first with container queries.
  banner: { js: `/*! Includes Preact.\n\n${read("node_modules/preact/LICENSE").trim()}\n*/` },
  plugins: [locales],
  write: false,
});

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
