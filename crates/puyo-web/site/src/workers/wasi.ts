import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Limits, Played, Turn } from "../../generated/hunt.js";
import { host, Printed, STDERR_KEPT } from "./host.ts";

const LONGEST_TRACE = 64 << 20;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  puyo_trapped?(isBadIndex: boolean): void;
}

class Flood extends Error {}

/** Each run gets a new instance, so it is as fresh as a new process. */
function run(
  module: WebAssembly.Module,
  limits: Limits,
  { board, chosen, steps }: Turn,
): Omit<Played, "milliseconds"> {
  const [stdout, stderr, trace] = [
    new Printed(limits.output),
    new Printed(STDERR_KEPT),
    new Printed(LONGEST_TRACE),
  ];
  const stdin = new OpenFile(new File(new TextEncoder().encode(board)));
  const print = (bytes: Uint8Array) => {
    stdout.add(bytes);
    if (stdout.overflowed) throw new Flood();
  };
  // An ordinary file of the shim is copied whole at each write.
  const traceFile = Object.assign(new File([]), {
    path_open: () => ({
      ret: 0,
      fd_obj: new ConsoleStdout((bytes) => trace.add(bytes)) as unknown as OpenFile,
    }),
  });
  const folder = new PreopenDirectory(".", new Map([["puyo-trace", traceFile]]));
  const streams = [
    stdin,
    new ConsoleStdout(print),
    new ConsoleStdout((bytes) => stderr.add(bytes)),
  ];
  const wasi = new WASI(
    ["main"],
    [`PUYO_STEPS=${steps}`, `PUYO_CHOSEN=${chosen}`],
    [...streams, folder],
    { debug: false },
  );
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { system: () => 0 },
  });
  const exports = instance.exports as unknown as Exports;

  let end: Played["end"];
  try {
    end = { exit: wasi.start({ exports }) };
  } catch (error) {
    end = error instanceof Flood ? "output" : { trap: String(error) };
    try {
      exports.puyo_trapped?.(/unreachable/i.test(String(error)));
    } catch {
      // It ends the program, and the shim does that by throwing.
    }
  }
  if (exports.memory.buffer.byteLength > limits.memory) end = "memory";
  return {
    stdout: stdout.take(),
    stderr: stderr.take(),
    end,
    readInput: stdin.file_pos > 0,
    trace: trace.take(),
  };
}

export async function serve(port: MessagePort): Promise<void> {
  let loaded: [WebAssembly.Module, Limits];
  host(port, {
    async load(program) {
      if (!("module" in program)) throw new Error("not a module");
      loaded = [await WebAssembly.compile(program.module as BufferSource), program.limits];
      return "";
    },
    run: (turn) => run(...loaded, turn),
  });
}
