import { recall, remember } from "./storage.ts";

/** Safari throws once `replaceState` is called more than 100 times in 30 seconds. */
const LAG_MILLISECONDS = 400;

/** The page's hash, which follows the board with a lag. A reload or a move may come within that. */
export class Address {
  /** The hash that was last opened or written. */
  private shown = "";
  private due = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** A reload asks for the hash of its first moment, which may name the board before the last paint. */
  constructor() {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const [shown, due] = recall("last-change", "sessionStorage")?.split(" ") ?? [];
    if (arrival?.type === "reload" && location.hash === shown) history.replaceState(null, "", due);
  }

  /** Takes the hash that the user has moved to, in place of any that was due. */
  open(): string {
    this.shown = location.hash;
    this.follow(this.shown);
    return this.shown;
  }

  follow(hash: string): void {
    this.due = hash;
    remember("last-change", `${this.shown} ${hash}`, "sessionStorage");
    this.timer ??= setTimeout(() => this.catchUp(), LAG_MILLISECONDS);
  }

  private catchUp(): void {
    this.timer = undefined;
    // A move to another view or link changes the hash some time before its event comes.
    if (location.hash !== this.shown) return;
    this.shown = this.due;
    history.replaceState(null, "", this.due);
  }
}
