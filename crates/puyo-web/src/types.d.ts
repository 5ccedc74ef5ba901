export type Language = "python" | "c" | "cpp";

export interface Puyo {
  row: number;
  column: number;
  /** `.` for an empty cell that is marked. */
  letter: string;
  marked: boolean;
  /** How far it falls once the marked ones are gone. */
  falls: number;
}

export interface Picture {
  title: string;
  caption: string[];
  puyos: Puyo[];
}

export interface Chain {
  pictures: Picture[];
  outcome: string;
  text: string;
  floats: boolean;
}

export type Request =
  | { kind: "run"; patience: number }
  | { kind: "watch"; input: string; steps: number; crashes: boolean }
  | { kind: "done" };

export interface Run {
  stdout: string;
  stderr: string;
  /** An exit code, or what stopped it. */
  end: number | "time" | "memory" | "output" | "trap";
  milliseconds: number;
  readInput: boolean;
  trace: string;
}

export interface Story {
  code: string;
  verdict: string;
  failure: string;
  board: string | null;
  printed: string;
  finding: string | null;
  line: [number, string] | null;
  pictures: Picture[];
  advice: string[];
}

export interface Job {
  args: string[];
  files: Record<string, string>;
}
