// Makes Node look as it does on Baekjoon, whose Linux runs solutions from the root folder.
const fs = require("node:fs");

/** @param {unknown} path */
const isStdin = (path) => typeof path === "string" && /^\.?\/?dev\/stdin$/.test(path);

/** @type {[object, string, (own: Function, ...rest: unknown[]) => unknown][]} */
const onStdin = [
  [fs, "readFileSync", (own, ...rest) => own(0, ...rest)],
  [fs, "readFile", (own, ...rest) => own(0, ...rest)],
  [fs, "createReadStream", (own) => own("", { fd: 0 })],
  [fs, "openSync", () => 0],
  [fs, "existsSync", () => true],
  [fs, "statSync", () => fs.fstatSync(0)],
  [fs.promises, "readFile", async (_, ...rest) => Reflect.apply(fs.readFileSync, fs, [0, ...rest])],
];
for (const [module, name, instead] of onStdin) {
  const own = Reflect.get(module, name);
  Reflect.set(module, name, (/** @type {unknown} */ path, /** @type {unknown[]} */ ...rest) =>
    isStdin(path) ? instead(own, ...rest) : own(path, ...rest),
  );
}
require("node:module").syncBuiltinESMExports?.();

Object.defineProperty(process, "platform", { value: "linux" });
