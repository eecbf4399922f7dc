// Bundles the page into one file: node build.mjs VERSION OUTPUT
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const [version = "", output = ""] = process.argv.slice(2);
const here = import.meta.dirname;

/** The folders of the packages that went into the page. @type {Set<string>} */
const packages = new Set();

/** @param {string} entry @param {Record<string, string>} define */
function bundle(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    external: ["node:*"],
    loader: { ".wasm": "binary", ".sql": "text" },
  });
  for (const [path, { bytesInOutput }] of Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.entries(inputs),
  )) {
    const folder = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder && bytesInOutput) {
      packages.add(join(here, folder));
    }
  }
  return outputFiles.map(({ text }) => text).join("");
}

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `${name} ${version}: ${license}`,
    ...files.map((file) => readFileSync(join(folder, file), "utf8")),
  ].join("\n\n");
}

// A worker that starts from a blob is not an ES module, so it has no import.meta.url.
const worker = bundle("sql/worker.ts", { "import.meta.url": "self.location.href" });
const script = bundle("main.tsx", { WORKER_SOURCE: JSON.stringify(worker) }).replaceAll(
  "<!--",
  "\\x3C!--",
);
const style = bundle("style.css");
const licences = [
  `snl\n\n${readFileSync(join(here, "../../../LICENSE"), "utf8")}`,
  ...[...packages].sort().map(licenceOf),
];

/** @type {Record<string, string>} */
const parts = {
  version,
  script: `<script>${script}</script>`,
  style: `<style>${style}</style>`,
  hash: createHash("sha256").update(script).digest("base64"),
  licences: licences.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = readFileSync(join(here, "index.html"), "utf8");
writeFileSync(
  output,
  template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? ""),
);
