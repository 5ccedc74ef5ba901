// Gives a session the builds and runs that it asks for.
import type * as core from "../generated/hunt.js";
import type { ProgressView } from "./notices.ts";
import { Runner } from "./runner.ts";
import { lang } from "./words.ts";

/** A request often ends at its first boards, so it is sent in ever larger parts, up to this. */
const LARGEST_PART = 128;

/** `onCard` is called whenever the session has more to show. */
export async function hunt(
  session: core.Session,
  signal: AbortSignal,
  progress: ProgressView,
  onCard: () => void,
): Promise<void> {
  const [runner, start] = [new Runner(signal, progress), performance.now()];
  const play = async (request: core.Asked & { kind: "run" }) => {
    if (request.needsFreshRuntime) runner.discardRuntime();
    for (let part = 4, isWanted = true; isWanted; part = Math.min(2 * part, LARGEST_PART)) {
      const turns = session.turns(part);
      if (turns.length === 0) break;
      for await (const played of runner.play(request, turns)) {
        progress.countRun(() => session.stage(lang));
        isWanted &&= session.tell(played, performance.now() - start);
      }
    }
  };
  for (let request = session.request(); request.kind !== "done"; request = session.request()) {
    if (request.kind === "build") session.built(await runner.build(request));
    else if (request.kind === "run") await play(request);
    else onCard();
  }
  onCard();
}
