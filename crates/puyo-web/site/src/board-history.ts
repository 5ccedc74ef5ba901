import * as core from "../generated/boards.js";
import { recall, remember } from "./storage.ts";

const LONGEST = 100;

/** The board and those before it. They outlast a reload. */
export class BoardHistory {
  private readonly earlier = recall("earlier-boards")?.split(" ").filter(Boolean) ?? [];
  board = recall("board") ?? core.sample();

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** A change that `continues` the last is undone together with it. */
  set(board: string, continues = false): void {
    if (board === this.board) return;
    if (!continues) this.earlier.push(this.board);
    this.earlier.splice(0, this.earlier.length - LONGEST);
    this.store(board);
  }

  undo(): void {
    this.store(this.earlier.pop() ?? this.board);
  }

  private store(board: string): void {
    this.board = board;
    remember("board", board);
    remember("earlier-boards", this.earlier.join(" "));
  }
}
