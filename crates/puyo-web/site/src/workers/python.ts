import { loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error The package has no types for its compiled module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { host, Printed, STDERR_KEPT } from "./host.ts";
import type { Load } from "./protocol.ts";

/** The driver's class of this name. */
interface Page {
  compile(source: string): string;
  play(board: string, chosen: number, steps: number, isWatched: boolean): number;
  has_read_input(): boolean;
}

const SIGINT = 2;
/** Python asks for signals very often, and the clock is slow to read. */
const ASKS_A_LOOK = 64;

/** Growth past the limit is refused, which Python reports as a MemoryError. */
function limitMemory(bytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > bytes) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function startDriver(python: PyodideInterface, driver: string): Page {
  python.FS.writeFile("puyo_driver.py", driver);
  return python.runPython("import puyo_driver; puyo_driver.Page()");
}

export async function serve(port: MessagePort): Promise<void> {
  const python = await loadPyodide({
    indexURL: import.meta.url,
    createPyodideModule,
    jsglobals: {},
  });
  const stderr = new Printed(STDERR_KEPT);
  let [stdout, deadline, asks] = [new Printed(0), Number.POSITIVE_INFINITY, 0];
  let stopped: "time" | "output" | undefined;
  let page: Page | undefined;
  python.setStdout({ write: (bytes: Uint8Array) => stdout.add(bytes) });
  python.setStderr({ write: (bytes: Uint8Array) => stderr.add(bytes) });

  // The documented buffer is shared memory, which needs special headers. Python only ever reads and
  // clears its first item, so a getter can stand in for another thread.
  const interrupts = {
    get 0() {
      if (stopped || ++asks % ASKS_A_LOOK > 0) return 0;
      stopped = stdout.overflowed ? "output" : performance.now() > deadline ? "time" : undefined;
      return stopped ? SIGINT : 0;
    },
    set 0(_cleared) {},
  };
  python.setInterruptBuffer(interrupts as unknown as Uint8Array);

  host(port, {
    async load(program: Load) {
      if (!("source" in program)) throw new Error("not Python");
      if (!page) limitMemory(program.limits.memory);
      stdout = new Printed(program.limits.output);
      page ??= startDriver(python, program.driver);
      return page.compile(program.source);
    },
    run({ board, chosen, steps }, { patience, isWatched }) {
      [deadline, stopped] = [performance.now() + patience, undefined];
      if (isWatched) python.FS.writeFile("puyo-trace", "");
      let exit = 1;
      try {
        exit = page?.play(board, chosen, steps, isWatched) ?? exit;
      } catch (error) {
        // Our interrupt may land in the driver.
        if (!stopped) throw error;
      }
      deadline = Number.POSITIVE_INFINITY;
      const end = stdout.overflowed ? "output" : (stopped ?? { exit });
      const trace = isWatched ? python.FS.readFile("puyo-trace", { encoding: "utf8" }) : "";
      const [said, readInput] = [stderr.take(), page?.has_read_input() ?? true];
      // The traceback of our own interrupt would only mislead.
      return { stdout: stdout.take(), stderr: stopped ? "" : said, end, readInput, trace };
    },
  });
}
