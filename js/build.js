// Bundles src/ into everest_widget/static/. With --check it fails if that bundle is out of date.
// With --watch it rebuilds whenever a source changes.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build, context } from "esbuild";
import postcss from "postcss";

const read = (path) => readFileSync(path, "utf8");

const notice = (name, folder, file = "LICENSE") =>
  `/*! Includes ${name}.\n\n${read(`node_modules/${folder}/${file}`).trim()}\n*/`;

// A widget's script and CSS travel with each one that a notebook makes. The most for both, in kB:
const LIMITS = { widget: 135, hints: 70, dice: 30, sheet: 30 };
const SMALL = ["hints", "dice", "sheet"];

const bundles = [
  {
    entryPoints: {
      widget: "src/index.tsx",
      teacher: "src/teacher/index.tsx",
      pupil: "src/pupil.tsx",
      ...Object.fromEntries(SMALL.map((name) => [name, `src/small/${name}.tsx`])),
    },
    banner: { js: notice("Preact", "preact") },
  },
  { entryPoints: { front: "src/host/front.ts" }, banner: { js: notice("uqr", "uqr") } },
  {
    entryPoints: { page: "src/host/page.ts" },
    banner: { js: notice("partysocket", "partysocket", "LICENSE.txt") },
  },
  {
    entryPoints: {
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
  write: false,
  plugins: [{ name: "save", setup: (build) => build.onEnd(save) }],
  format: "esm",
  charset: "utf8",
  target: ["chrome108", "firefox110", "safari16"], // The first with container queries and dvh.
}));

/** Whether a script can give a class: whole, as `ew-${word}`, or as `ew-name-${number}`. */
const gives = (script, name) =>
  [name, `"${name.slice("ew-".length)}"`, name.replace(/\d+$/, "$${")].some((text) =>
    script.includes(text),
  );

/** Whether a selector can match what a script draws. What is in brackets may be optional. */
function canMatch(selector, script) {
  const classes = selector.replace(/\(.*\)/, "").match(/(?<=\.)ew-[\w-]+/g) ?? [];
  return classes.every((name) => gives(script, name));
}

/** A small widget keeps those of the board's rules that it uses. They must not restyle a board. */
function smallCss(css, name, script) {
  const own = `:where(.ew-${name}-widget)`;
  const root = /\.ew(?![\w-])/;
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    const used = rule.selectors.filter((each) => canMatch(each, `${script} ${own}`));
    rule.selectors = used.map((each) =>
      root.test(each) ? each.replace(root, `.ew${own}`) : `${own} ${each}`,
    );
    if (!used.length) rule.remove();
  });
  sheet.walkAtRules((rule) => void (rule.nodes.length || rule.remove()));
  return sheet.toString();
}

function save({ outputFiles }) {
  const sizes = {};
  for (const file of outputFiles) {
    const { name, ext } = parse(file.path);
    if (name + ext === "pupil.css") continue; // It is the board's.
    let { text } = file;
    if (ext === ".css" && SMALL.includes(name)) {
      const script = outputFiles.find(({ path }) => parse(path).base === `${name}.js`);
      text = smallCss(text, name, script.text);
    }
    sizes[name] = (sizes[name] ?? 0) + Buffer.byteLength(text) / 1000;
    if (!process.argv.includes("--check")) writeFileSync(file.path, text);
    else if (read(file.path) !== text) fail(`${file.path} is out of date. Run "npm run build".`);
  }
  for (const [name, most] of Object.entries(LIMITS)) {
    if (sizes[name] > most) fail(`${name}.js and its CSS are over ${most} kB together.`);
  }
}

function fail(why) {
  console.error(why);
  process.exitCode = 1;
}

for (const options of bundles) {
  if (process.argv.includes("--watch"))
    await (await context({ ...options, logLevel: "info" })).watch();
  else await build(options);
}
