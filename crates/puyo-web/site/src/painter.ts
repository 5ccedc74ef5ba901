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

/** The buttons that lie over the field, and the colours to paint them with. */
export class Painter {
  private readonly cells: HTMLButtonElement[];
  private letter = "R";

  constructor(private readonly paint: (row: number, column: number, letter: string) => void) {
    this.cells = Array.from({ length: ROWS * COLUMNS }, (_, index) =>
      make("button", {
        type: "button",
        tabIndex: index === (ROWS - 1) * COLUMNS ? 0 : -1,
        onclick: () => this.fill(index, this.letter),
        onkeydown: (event) => this.onKey(index, event),
      }),
    );
    const grid = element("cells");
    grid.append(...this.cells);
    // A touch stays with the element that it began on, so the cell is looked up by its place.
    grid.onpointerdown = grid.onpointermove = ({ buttons, clientX, clientY }) => {
      const index = this.cells.indexOf(
        document.elementFromPoint(clientX, clientY) as HTMLButtonElement,
      );
      if (buttons === 1 && index >= 0) this.fill(index, this.letter);
    };
    element("palette").append(...LETTERS.map((letter) => this.choice(letter)));
  }

  /** Names each cell for a screen reader, from the board's text. */
  label(text: string): void {
    const letters = text.replaceAll("\n", "");
    this.cells.forEach((cell, index) => {
      const letter = letters[index] === "." ? say("page-board.empty") : letters[index];
      cell.ariaLabel = `${Math.floor(index / COLUMNS) + 1}, ${(index % COLUMNS) + 1}: ${letter}`;
    });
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
    this.paint(Math.floor(index / COLUMNS), index % COLUMNS, letter);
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
