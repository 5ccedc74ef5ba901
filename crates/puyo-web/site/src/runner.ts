import type * as core from "../generated/hunt.js";
import { download } from "./download.ts";
import type { ProgressView } from "./notices.ts";
import { Sandbox, Timeout } from "./sandbox.ts";
import { say } from "./words.ts";
import type { Compiled, Load, Question } from "./workers/protocol.ts";

/** For a runtime to start, or for a build, on a slow and busy laptop. */
const SLOW_MILLISECONDS = 300_000;
/** Python stops a hang by itself, and is slow to start again, so it gets time to do so. */
const PYTHON_GRACE_MILLISECONDS = 3000;

type Runtime = keyof typeof RUNTIMES;

/** They stay from hunt to hunt, since Python and Clang take seconds to start. */
const sandboxes = new Map<Runtime, Sandbox<Question | core.Job>>();

/** The programs of one hunt, and the sandboxes that build and run them. */
export class Runner {
  private readonly programs = new Map<number, Load>();
  private loaded: { program: Load; sandbox: Sandbox<Question> } | undefined;

  constructor(
    private readonly signal: AbortSignal,
    private readonly progress: ProgressView,
  ) {}

  async build({ first, jobs, limits }: core.Asked & { kind: "build" }): Promise<core.Built[]> {
    const outcomes: core.Built[] = [];
    for (const [index, job] of jobs.entries()) {
      if (job.kind === "python") {
        const program = { ...job, limits };
        const said = await this.load(program);
        this.programs.set(first + index, program);
        outcomes.push({ ok: !said, said });
      } else {
        // Its many instances may hold all the address space that a browser gives to WebAssembly.
        sandboxes.get("wasi")?.close();
        const clang = await this.sandbox("clang");
        this.progress.show(() => say("page-result.building"));
        clang.ask(job);
        const { module, said } = await clang.reply<Compiled>(this.signal, SLOW_MILLISECONDS);
        if (module) this.programs.set(first + index, { module, limits });
        outcomes.push({ ok: Boolean(module), said });
      }
    }
    return outcomes;
  }

  /** Runs a program on each turn. It stops early after a run that had to be stopped. */
  async *play(
    request: core.Asked & { kind: "run" },
    turns: core.Turn[],
  ): AsyncGenerator<core.Played> {
    const program = this.programs.get(request.program) as Load;
    if (this.loaded?.program !== program || this.loaded.sandbox.isClosed) await this.load(program);
    const sandbox = this.loaded?.sandbox as Sandbox<Question>;
    const { patience, isWatched } = request;
    const wait = patience + ("source" in program ? PYTHON_GRACE_MILLISECONDS : 0);
    sandbox.ask({ turns, patience, isWatched });
    try {
      for (;;) {
        const played = await sandbox.reply<core.Played | null>(this.signal, wait);
        if (!played) return;
        yield played;
      }
    } catch (error) {
      if (this.signal.aborted) throw error;
      // A runtime that dies, as of too deep a recursion, has crashed on the program's behalf.
      const end = error instanceof Timeout ? "time" : { trap: String(error) };
      yield { end, stdout: "", stderr: "", milliseconds: patience, readInput: true, trace: "" };
    }
  }

  /** The next run gets a runtime in which nothing has run. */
  discardRuntime(): void {
    this.loaded?.sandbox.close();
  }

  /** Resolves to why the program does not compile, if it does not. */
  private async load(program: Load): Promise<string> {
    const sandbox = await this.sandbox("source" in program ? "python" : "wasi");
    this.loaded = { program, sandbox };
    sandbox.ask(program);
    return sandbox.reply<string>(this.signal, SLOW_MILLISECONDS);
  }

  private async sandbox(runtime: Runtime): Promise<Sandbox<Question | core.Job>> {
    const kept = sandboxes.get(runtime);
    if (kept?.isClosed === false) return kept;
    const files = await download(runtime, this.signal, (name, share) =>
      this.progress.show(() => say("page-result.downloading", name), share),
    );
    this.signal.throwIfAborted();
    this.progress.show(() => say("page-result.starting"));
    const sandbox = new Sandbox<Question | core.Job>(files);
    sandboxes.set(runtime, sandbox);
    return sandbox;
  }
}
