// Bundles the site into the folder that is named. `cargo xtask web` runs it, after writing the
// Rust side to generated/.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const out = process.argv[2] ?? "";
const common = /** @type {const} */ ({ bundle: true, format: "esm", minify: true, metafile: true });
/** The packages that have gone into the site. @type {Set<string>} */
const packages = new Set();

/** @param {import("esbuild").Metafile} metafile */
function notePackages(metafile) {
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) packages.add(folder);
  }
}

/**
 * Stores a file compressed, so that any host sends it small, and under its hash, so that it may be
 * kept for ever.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function store(name, bytes) {
  const url = `runtime/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.bin`;
  const packed = gzipSync(bytes);
  writeFileSync(join(out, url), packed);
  return { name, url, size: packed.length };
}

/**
 * A worker as one script, with the files that it would fetch. It has no address of its own.
 * @param {string} name
 * @param {string[]} files
 */
async function runtime(name, files) {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: [`src/workers/${name}.ts`],
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://runtime.invalid/"' },
    write: false,
  });
  notePackages(metafile);
  const scripts = outputFiles.map((script) => store("worker.js", script.contents));
  return [...scripts, ...files.map((file) => store(basename(file), readFileSync(file)))];
}

mkdirSync(join(out, "runtime"), { recursive: true });
const [pyodide, clang] = ["node_modules/pyodide", "node_modules/@yowasp/clang/gen"];
const pythonFiles = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const clangFiles = readdirSync(clang).filter((file) => file.startsWith("llvm"));
const runtimes = {
  python: await runtime(
    "python",
    pythonFiles.map((file) => join(pyodide, file)),
  ),
  clang: await runtime(
    "clang",
    clangFiles.map((file) => join(clang, file)),
  ),
  wasi: await runtime("wasi", []),
};

const { metafile } = await build({
  ...common,
  entryPoints: ["src/main.ts", "src/style.css", "index.html", "icon.svg"],
  entryNames: "[name]",
  loader: { ".html": "copy", ".svg": "copy", ".wasm": "file", ".py": "text" },
  define: { RUNTIMES: JSON.stringify(runtimes) },
  splitting: true,
  outdir: out,
});
notePackages(metafile);

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

const own = readdirSync("licences").map(
  (file) => `== ${file}\n\n${readFileSync(`licences/${file}`)}`,
);
const licences = [
  readFileSync("generated/licences.txt"),
  ...[...packages].sort().map(licenceOf),
  ...own,
];
writeFileSync(join(out, "licences.txt"), licences.join("\n\n"));
