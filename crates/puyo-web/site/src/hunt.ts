// The lab's hunt, given a sandbox to run in.
import * as core from "../generated/puyo_web.js";
import { Program, Rejected } from "./program.ts";
import { lang, say } from "./words.ts";

/** A request often ends at its first boards, so it is sent in ever larger parts, up to this. */
const LARGEST_PART = 128;
/** A watched run is bounded by its steps; this is for a loop that the watcher cannot see. */
const WATCH_MILLISECONDS = 10_000;
const REDRAW_MILLISECONDS = 100;

export interface Plan {
  source: string;
  language: core.Language;
  seed: number;
  first: string | undefined;
  searches: boolean;
}

export interface Progress {
  title: string;
  share?: number | undefined;
  runs?: number;
}

export interface Outcome {
  story: core.Story;
  warnings: string;
  /** The C++ standard, if the usual one would not do. */
  standard: string;
}

/** Resolves to a way to tell the outcome, in whatever the page's language then is. */
export async function hunt(
  { source, language, seed, first, searches }: Plan,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<() => Outcome> {
  onProgress({ title: say("page-result.starting") });
  const program = new Program(source, language, signal, (title, share) =>
    onProgress({ title, share }),
  );
  try {
    await program.build();
    const session = new core.Session(source, language, seed, first, searches);
    await drive(session, program, onProgress);
    const standard = program.standard === core.standards(language)[0] ? "" : program.standard;
    return () => ({ story: session.story(lang), warnings: program.warnings, standard });
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    return () => ({
      story: core.rejection(source, language, error.message, lang),
      warnings: "",
      standard: "",
    });
  } finally {
    program.close();
  }
}

async function drive(session: core.Session, program: Program, onProgress: (now: Progress) => void) {
  const start = performance.now();
  let [runs, drawn] = [0, 0];
  const tell = (run: core.Run) => {
    const now = performance.now();
    runs += 1;
    if (now - drawn > REDRAW_MILLISECONDS) {
      drawn = now;
      onProgress({ title: session.stage(lang), runs });
    }
    return session.tell(run, now - start);
  };

  let watched: Program | null | undefined;
  try {
    for (let request = session.request(); request.kind !== "done"; request = session.request()) {
      if (request.kind === "watch") {
        if (watched === undefined) watched = await program.watched(request.crashes);
        for await (const run of watched?.runs([request.input], WATCH_MILLISECONDS, request.steps) ??
          [])
          tell(run);
        continue;
      }
      for (let part = 4, isWanted = true; isWanted; part = Math.min(2 * part, LARGEST_PART)) {
        const inputs = session.inputs(part);
        if (inputs.length === 0) break;
        for await (const run of program.runs(inputs, request.patience)) isWanted &&= tell(run);
      }
    }
  } finally {
    watched?.close();
  }
}
