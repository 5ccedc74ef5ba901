// What build.mjs makes of other files.
declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare const RUNTIMES: Record<
  "python" | "clang" | "wasi",
  { name: string; url: string; size: number }[]
>;
