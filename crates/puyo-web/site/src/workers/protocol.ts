// What the page and its workers say to each other.
import type { Limits, Turn } from "../../generated/hunt.js";

export type Load = { limits: Limits } & (
  | { module: Uint8Array }
  | { source: string; driver: string }
);

export interface Play {
  turns: Turn[];
  patience: number;
  isWatched: boolean;
}

/** A `Load` is answered by a complaint, which may be empty; a `Play` by runs, and then `null`. */
export type Question = Load | Play;

export interface Compiled {
  module?: Uint8Array | undefined;
  said: string;
}
