// Makes Node look as it does on Baekjoon, whose Linux runs solutions from the root folder.
const fs = require("node:fs");

/** @param {unknown} path */
const isStdin = (path) => typeof path === "string" && /^\.?\/?dev\/stdin$/.test(path);

for (const name of ["readFileSync", "readFile"]) {
  const read = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown} */ path, /** @type {unknown[]} */ ...rest) =>
    read(isStdin(path) ? 0 : path, ...rest),
  );
}

const { createReadStream } = fs;
fs.createReadStream = (path, options) =>
  isStdin(path) ? createReadStream("", { fd: 0 }) : createReadStream(path, options);

Object.defineProperty(process, "platform", { value: "linux" });
