// What the page and its workers say to each other.

export interface Limits {
  memory: number;
  output: number;
}

export type Load = { limits: Limits } & (
  | { module: Uint8Array }
  | { source: string; driver: string }
);

export interface Play {
  inputs: string[];
  patience: number;
  /** If not 0, the run is watched for so many steps. */
  steps: number;
}

/** A `Load` is answered by a complaint, which may be empty; a `Play` by runs, and then `null`. */
export type Question = Load | Play;

export interface Built {
  module?: Uint8Array | undefined;
  said: string;
}
