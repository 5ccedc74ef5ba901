import * as core from "../generated/puyo_web.js";
import { download, type Files } from "./download.ts";
import { Sandbox, Timeout } from "./sandbox.ts";
import { say } from "./words.ts";
import type { Built, Load, Question } from "./workers/protocol.ts";

/** For a runtime to start, or for a build. */
const SLOW_MILLISECONDS = 120_000;
/** Python stops a hang by itself, and is slow to start again, so it gets time to do so. */
const PYTHON_GRACE_MILLISECONDS = 1500;

type Report = (title: string, share?: number) => void;

/** Each stays, since it takes seconds to start. */
let python: Sandbox<Question> | undefined;
let clang: Sandbox<core.Job> | undefined;

/** Its message is what the toolchain said. */
export class Rejected extends Error {}

/** A solution that is ready to run in a sandbox. */
export class Program {
  warnings = "";
  standard = "";
  private sandbox?: Sandbox<Question>;
  private module?: Uint8Array;

  constructor(
    private readonly source: string,
    private readonly language: core.Language,
    private readonly signal: AbortSignal,
    private readonly report: Report,
  ) {}

  /** Throws `Rejected` if the source does not compile. */
  async build(): Promise<void> {
    let complaint: string | undefined;
    for (const standard of this.language === "python" ? [] : core.standards(this.language)) {
      const { module, said } = await this.compile(core.job(this.source, this.language, standard));
      [this.module, this.warnings, this.standard] = [module, said, standard];
      if (module) break;
      complaint ??= said;
    }
    if (complaint !== undefined && !this.module) throw new Rejected(complaint);
    await this.start();
  }

  /** The same solution under its watcher, if it can be built so. */
  async watched(crashes: boolean): Promise<Program | null> {
    if (this.language === "python") return this;
    const copy = new Program(this.source, this.language, this.signal, this.report);
    copy.module = (
      await this.compile(core.job(this.source, this.language, this.standard, crashes))
    ).module;
    return copy.module ? copy : null;
  }

  /** Runs it on inputs in turn. It may stop early, and does after a run that does not end well. */
  async *runs(inputs: string[], patience: number, steps = 0): AsyncGenerator<core.Run> {
    const sandbox = this.sandbox?.isClosed === false ? this.sandbox : await this.start();
    const wait = patience + (this.language === "python" ? PYTHON_GRACE_MILLISECONDS : 0);
    sandbox.ask({ inputs, patience, steps });
    const stopped = { stdout: "", stderr: "", milliseconds: patience, readInput: true, trace: "" };
    try {
      for (;;) {
        const run = await sandbox.reply<core.Run | null>(this.signal, wait);
        if (!run) return;
        yield run;
      }
    } catch (error) {
      if (this.signal.aborted) throw error;
      // A runtime that dies, as of too deep a recursion, has crashed on the program's behalf.
      yield error instanceof Timeout
        ? { ...stopped, end: "time" }
        : { ...stopped, end: "trap", stderr: String(error) };
    }
  }

  close(): void {
    if (this.sandbox !== python) this.sandbox?.close();
  }

  private async start(): Promise<Sandbox<Question>> {
    const limits = { memory: core.memoryLimit(this.language), output: core.outputLimit() };
    let load: Load;
    if (this.module) {
      this.sandbox = new Sandbox(await this.files("wasi"));
      load = { limits, module: this.module };
    } else {
      if (python?.isClosed !== false) {
        python = new Sandbox(await this.files("python"));
        this.report(say("page-result.starting"));
      }
      this.sandbox = python;
      load = { limits, source: this.source, driver: core.pythonDriver() };
    }
    this.sandbox.ask(load);
    const complaint = await this.sandbox.reply<string>(this.signal, SLOW_MILLISECONDS);
    if (complaint) throw new Rejected(complaint);
    return this.sandbox;
  }

  private async compile(job: core.Job | null): Promise<Built> {
    if (!job) return { said: "" };
    if (clang?.isClosed !== false) clang = new Sandbox(await this.files("clang"));
    this.report(say("page-result.building"));
    clang.ask(job);
    return clang.reply(this.signal, SLOW_MILLISECONDS);
  }

  private files(runtime: keyof typeof RUNTIMES): Promise<Files> {
    const onProgress = (name: string, share: number) =>
      this.report(say("page-result.downloading", name), share);
    return download(runtime, this.signal, onProgress);
  }
}
