// The pieces that cards and notices are made of.
import type { Picture } from "../generated/boards.js";
import { make } from "./dom.ts";
import { drawField, ROWS } from "./field.ts";

/** Words between backticks are code. */
function withCode(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

export function paragraph(text: string, className = ""): HTMLElement {
  return make("p", { className }, ...withCode(text));
}

export function pictures(all: Picture[]): HTMLElement | null {
  const top = Math.min(ROWS, ...all.flatMap(({ puyos }) => puyos.map((puyo) => puyo.row)));
  const figure = (picture: Picture) =>
    make(
      "figure",
      {},
      make("figcaption", {}, ...withCode(picture.title)),
      drawField(picture, Math.max(0, top - 1)),
    );
  return all.length > 0 ? make("div", { className: "pictures" }, ...all.map(figure)) : null;
}
