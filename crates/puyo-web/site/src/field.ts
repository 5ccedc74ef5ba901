import type { Picture, Puyo } from "../generated/boards.js";

export const [ROWS, COLUMNS] = [12, 6];
/** The size for which the shapes are drawn. */
const CELL = 28;

function shape(tag: string, attributes: Record<string, number | string>, ...children: Node[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function drawPuyo({ row, column, letter, marked, falls }: Puyo): Node {
  const half = CELL / 2;
  const mark = shape("rect", { x: -half, y: -half, width: CELL, height: CELL, rx: 5 });
  const body =
    letter === "?"
      ? shape("text", { y: 5 }, new Text(letter))
      : shape("use", { href: `#${letter}` });
  const look = { class: marked ? "marked" : "kept", style: `--fall: ${falls * CELL}px` };
  const place = `translate(${column * CELL + half} ${row * CELL + half})`;
  return shape("g", { transform: place }, shape("g", look, ...(marked ? [mark, body] : [body])));
}

/** The field from a row down. Each colour has its own shape and letter. */
export function drawField({ title, puyos }: Picture, top = 0): SVGElement {
  const rows = Array.from({ length: ROWS - top }, (_, index) => {
    const letter = (column: number) =>
      puyos.find((puyo) => puyo.row === top + index && puyo.column === column)?.letter ?? ".";
    return Array.from({ length: COLUMNS }, (_, column) => letter(column)).join("");
  });
  const dots = Array.from({ length: ROWS * COLUMNS }, (_, cell) => {
    const [cx, cy] = [((cell % COLUMNS) + 0.5) * CELL, (Math.floor(cell / COLUMNS) + 0.5) * CELL];
    return shape("circle", { cx, cy, r: 1.2 });
  });
  const viewBox = `0 ${top * CELL} ${COLUMNS * CELL} ${(ROWS - top) * CELL}`;
  const attributes = {
    class: "field",
    viewBox,
    role: "img",
    "aria-label": `${title} ${rows.join(" ")}`,
  };
  return shape("svg", attributes, ...dots, ...puyos.map(drawPuyo));
}

export function drawShape(letter: string): SVGElement {
  const viewBox = `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`;
  return shape(
    "svg",
    { class: "shape", viewBox, "aria-hidden": "true" },
    shape("use", { href: `#${letter}` }),
  );
}
