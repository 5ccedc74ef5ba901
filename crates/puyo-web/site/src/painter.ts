import type { Picture } from "../generated/boards.js";
import { element, make } from "./dom.ts";
import { COLUMNS, drawShape, ROWS } from "./field.ts";
import { say } from "./words.ts";

const LETTERS = ["R", "G", "B", "P", "Y", "."];
const MOVES: Record<string, number> = {
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
  ArrowLeft: -1,
  ArrowRight: 1,
};

interface Canvas {
  /** It is asked at the start of each stroke. */
  mayPaint(): boolean;
  /** Tells whether that has changed the board. */
  paint(row: number, column: number, letter: string, continues: boolean): boolean;
}

/** In cells, from the top left corner of the field. */
interface Point {
  x: number;
  y: number;
}

/** The buttons that lie over the field, and the colours to paint them with. */
export class Painter {
  private readonly grid = element("cells");
  private readonly cells: HTMLButtonElement[];
  private letter = "R";
  private stroke: { last: Point; hasBegun: boolean; hasPainted: boolean } | null = null;

  constructor(private readonly canvas: Canvas) {
    this.cells = Array.from({ length: ROWS * COLUMNS }, (_, index) =>
      make("button", {
        type: "button",
        tabIndex: index === (ROWS - 1) * COLUMNS ? 0 : -1,
        // A click with no count comes from a key, or from a screen reader.
        onclick: ({ detail }) => detail === 0 && this.fill(index, this.letter),
        onkeydown: (event) => this.onKey(index, event),
      }),
    );
    this.grid.append(...this.cells);
    this.grid.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.stroke = { last: this.pointOf(event), hasBegun: false, hasPainted: false };
      if (event.pointerType !== "touch") this.strokeTo(this.stroke.last);
    };
    addEventListener("pointermove", (event) => {
      if (!this.stroke) return;
      const [from, to] = [this.stroke.last, this.pointOf(event)];
      // A finger that goes up or down is scrolling, and the browser will soon say so.
      const isSideways = Math.abs(to.x - from.x) > Math.max(0.5, Math.abs(to.y - from.y));
      if (this.stroke.hasBegun || isSideways) this.strokeTo(to);
    });
    addEventListener("pointerup", () => {
      if (this.stroke) this.strokeTo(this.stroke.last);
      this.stroke = null;
    });
    addEventListener("pointercancel", () => {
      this.stroke = null;
    });
    element("palette").append(...LETTERS.map((letter) => this.choice(letter)));
  }

  /** Names each cell for a screen reader. */
  label({ puyos }: Picture): void {
    this.cells.forEach((cell, index) => {
      const [row, column] = [Math.floor(index / COLUMNS), index % COLUMNS];
      const puyo = puyos.find((puyo) => puyo.row === row && puyo.column === column);
      cell.ariaLabel = `${row + 1}, ${column + 1}: ${puyo?.letter ?? say("page-board.empty")}`;
    });
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * COLUMNS, y: ((clientY - top) / height) * ROWS };
  }

  /** Paints every cell on the way, since a fast pointer is reported only now and then. */
  private strokeTo(to: Point): void {
    const { stroke } = this;
    if (!stroke || (!stroke.hasBegun && !this.canvas.mayPaint())) {
      this.stroke = null;
      return;
    }
    const from = stroke.last;
    const steps = Math.max(1, Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y)));
    for (let step = 0; step <= steps; step++) {
      const along = (start: number, end: number) =>
        Math.floor(start + ((end - start) * step) / steps);
      const [row, column] = [along(from.y, to.y), along(from.x, to.x)];
      const isInside = row >= 0 && column >= 0;
      if (isInside && this.canvas.paint(row, column, this.letter, stroke.hasPainted))
        stroke.hasPainted = true;
    }
    [stroke.last, stroke.hasBegun] = [to, true];
  }

  private choice(letter: string): HTMLElement {
    const choose = () => {
      this.letter = letter;
    };
    const input = make("input", {
      type: "radio",
      name: "colour",
      checked: letter === this.letter,
      onchange: choose,
    });
    if (letter === ".") input.dataset.label = "page-board.empty";
    else input.ariaLabel = letter;
    return make(
      "label",
      {},
      input,
      letter === "." ? make("span", { ariaHidden: "true" }, "✕") : drawShape(letter),
    );
  }

  private fill(index: number, letter: string): void {
    if (this.canvas.mayPaint())
      this.canvas.paint(Math.floor(index / COLUMNS), index % COLUMNS, letter, false);
  }

  private onKey(index: number, event: KeyboardEvent): void {
    // By the key's place, so that it works while typing Korean too.
    const letter = ["Delete", "Backspace", "Period"].includes(event.code)
      ? "."
      : event.code.replace("Key", "");
    const [here, next] = [this.cells[index], this.cells[index + (MOVES[event.key] ?? Number.NaN)]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (here && next) {
      [here.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    } else if (LETTERS.includes(letter)) {
      this.fill(index, letter);
    } else {
      return;
    }
    event.preventDefault();
  }
}
