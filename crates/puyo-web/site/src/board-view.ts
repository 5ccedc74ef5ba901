import * as core from "../generated/puyo_web.js";
import { copy, element, freshSeed, make } from "./dom.ts";
import { drawField } from "./field.ts";
import { Painter } from "./painter.ts";
import { lang, say } from "./words.ts";

/** As long as the animations of a round in style.css. */
const ROUND_MILLISECONDS = 1100;
const MOST_CHAINS = 18;

/** Chat programs cut a link short at a closing dot. */
export function linkTo(board: string): string {
  return `#board=${board.replaceAll(".", "_")}`;
}

export class BoardView {
  private board = core.normalize("");
  /** The round that is shown; none while the board is being painted. */
  private round: number | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private readonly text = element<HTMLTextAreaElement>("text");
  private readonly painter = new Painter((row, column, letter) =>
    this.set(core.paint(this.board, row, column, letter)),
  );

  constructor(runSolution: (board: string) => void) {
    const chains = element<HTMLSelectElement>("chains");
    const actions: Record<string, () => void> = {
      back: () => this.show(this.round ? this.round - 1 : null),
      forward: () => this.show((this.round ?? -1) + 1),
      play: () =>
        this.timer ? this.show(this.round) : this.play(this.isAtEnd() ? 0 : (this.round ?? 0)),
      settle: () => this.set(core.settle(this.board)),
      clear: () => this.set("......"),
      generate: () => this.set(core.generate(chains.selectedIndex, freshSeed()) ?? this.board),
      copy: () => void copy(this.chain().text),
      link: () => void copy(new URL(location.pathname + linkTo(this.board), location.href).href),
      save: () => this.save(),
      "run-board": () => runSolution(this.board),
    };
    for (const [id, action] of Object.entries(actions)) element(id).onclick = action;
    chains.append(...Array.from({ length: MOST_CHAINS + 1 }, () => make("option", {})));
    chains.selectedIndex = 7;
    this.text.oninput = () => this.read(this.text.value);
    addEventListener("paste", (event) => {
      if (element("board-view").hidden) return;
      const pasted = event.clipboardData?.getData("text") ?? "";
      // A short paste into the text edits it; a whole board replaces it, wherever it is pasted.
      if (event.target === this.text && pasted.length < 72) return;
      event.preventDefault();
      this.text.value = pasted;
      this.read(pasted);
    });
  }

  open(hash: string): void {
    const word = hash.split("=")[1];
    this.set(word ? core.normalize(word.replaceAll("_", ".")) : this.board, true);
  }

  draw(): void {
    const { pictures, outcome, floats, text } = this.chain();
    const picture = pictures[this.round ?? 0];
    if (!picture) return;
    const field = element("field");
    field.className = this.round === null ? "resting" : this.timer ? "playing" : "";
    field.replaceChildren(drawField(picture));
    this.painter.label(text);
    element("outcome").textContent = outcome;
    element("floats").hidden = !floats;
    element<HTMLButtonElement>("run-board").disabled = floats;
    element("play").textContent = say(this.timer ? "page-board.pause" : "page-board.play");
    [...element<HTMLSelectElement>("chains").options].forEach((option, count) => {
      option.text = say("chains", count);
    });
    element("rounds").replaceChildren(
      ...pictures.map(({ title, caption }, round) => {
        const properties = {
          ariaCurrent: round === this.round ? "step" : null,
          onclick: () => this.show(round),
        };
        return make(
          "li",
          properties,
          make("b", {}, title),
          ...caption.map((part) => make("span", {}, part)),
        );
      }),
    );
  }

  private chain(): core.Chain {
    return core.chain(this.board, lang);
  }

  private isAtEnd(): boolean {
    return this.round === this.chain().pictures.length - 1;
  }

  private set(board: string, isOpening = false): void {
    if (board === this.board && this.round === null && !isOpening) return;
    this.board = board;
    history.replaceState(null, "", linkTo(board));
    this.text.value = this.chain().text.trimEnd();
    element("text-error").textContent = "";
    this.show(null);
  }

  private read(text: string): void {
    const { selectionStart, selectionEnd } = this.text;
    try {
      this.set(core.read(text, lang), true);
      this.text.setSelectionRange(selectionStart, selectionEnd);
    } catch (reason) {
      element("text-error").textContent = String(reason);
    }
  }

  private show(round: number | null): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    this.round = round === null ? null : Math.min(round, this.chain().pictures.length - 1);
    this.draw();
  }

  private play(round: number): void {
    this.show(round);
    if (this.isAtEnd()) return;
    this.timer = setTimeout(() => this.play(round + 1), ROUND_MILLISECONDS);
    this.draw();
  }

  private save(): void {
    const file = new Blob([core.picture(this.board, lang) as BlobPart], { type: "image/svg+xml" });
    const link = make("a", { href: URL.createObjectURL(file), download: "puyo.svg" });
    link.click();
    URL.revokeObjectURL(link.href);
  }
}
