// What the workers share.
import type { Played, Turn } from "../../generated/hunt.js";
import type { Load, Play, Question } from "./protocol.ts";

/** Answers each question on the port, with any number of replies. */
export function answer<Asked>(
  port: MessagePort,
  replies: (question: Asked) => AsyncIterable<unknown>,
): void {
  port.onmessage = async ({ data }) => {
    try {
      for await (const value of replies(data)) port.postMessage({ value });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
}

export interface Runtime {
  /** Returns why the program does not compile, if it does not. */
  load(program: Load): Promise<string>;
  run(turn: Turn, play: Play): Omit<Played, "milliseconds">;
}

export function host(port: MessagePort, runtime: Runtime): void {
  answer(port, async function* (question: Question) {
    if ("limits" in question) {
      yield await runtime.load(question);
      return;
    }
    for (const turn of question.turns) {
      const start = performance.now();
      const run = runtime.run(turn, question);
      yield { ...run, milliseconds: Math.round(performance.now() - start) };
      if (typeof run.end === "string") break;
    }
    yield null;
  });
}

/** What a program prints to one stream, in bounded memory. */
export class Printed {
  private chunks: Uint8Array[] = [];
  private length = 0;

  /** Past the limit, the earliest is dropped: a crash comes last. */
  constructor(private readonly limit: number) {}

  get overflowed(): boolean {
    return this.length > this.limit;
  }

  add(bytes: Uint8Array): number {
    if (this.length > 2 * this.limit) this.chunks.shift();
    this.chunks.push(bytes.slice(-this.limit));
    this.length += bytes.length;
    return bytes.length;
  }

  take(): string {
    const decoder = new TextDecoder();
    const text = this.chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
    [this.chunks, this.length] = [[], 0];
    return text.slice(-this.limit);
  }
}

export const STDERR_KEPT = 16 * 1024;
