import * as core from "../generated/boards.js";
import { Address } from "./address.ts";
import { BoardHistory } from "./board-history.ts";
import { copy, element, freshSeed, make } from "./dom.ts";
import { drawField } from "./field.ts";
import { Painter } from "./painter.ts";
import { lang, say } from "./words.ts";

/** As long as the animations of a round in style.css. */
const ROUND_MILLISECONDS = 1100;
const MOST_CHAINS = 18;
const EMPTY = "......";

/** Chat programs cut a link short at a closing dot. */
export function linkTo(board: string): string {
  return `#board=${board.replaceAll(".", "_")}`;
}

/** Why a text or a link holds no board. */
function complaintAbout(text: string | null): string {
  try {
    if (text !== null) core.read(text, lang);
    return "";
  } catch (reason) {
    return String(reason);
  }
}

export class BoardView {
  private readonly address = new Address();
  private readonly history = new BoardHistory();
  /** The round that is shown; none while the board is being painted. */
  private round: number | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private badText: string | null = null;
  private badLink: string | null = null;
  private readonly text = element<HTMLTextAreaElement>("text");
  private readonly painter = new Painter({
    // A later round is not the board, so the first touch only goes back to that.
    mayPaint: () => {
      const isOnTheBoard = !this.round;
      if (!isOnTheBoard) this.show(null);
      return isOnTheBoard;
    },
    paint: (row, column, letter, continues) => {
      const [before, after] = [this.board, core.paint(this.board, row, column, letter)];
      if (after !== before) this.set(after, continues && this.badLink === null);
      return after !== before;
    },
  });

  constructor(runSolution: (board: string) => void) {
    const chains = element<HTMLSelectElement>("chains");
    const actions: Record<string, () => void> = {
      back: () => this.show(this.round ? this.round - 1 : null),
      forward: () => this.show((this.round ?? -1) + 1),
      play: () =>
        this.timer ? this.show(this.round) : this.play(this.isAtEnd() ? 0 : (this.round ?? 0)),
      undo: () => this.undo(),
      settle: () => this.set(core.settle(this.board)),
      clear: () => this.set(EMPTY),
      generate: () => this.set(core.generate(chains.selectedIndex, freshSeed()) ?? this.board),
      copy: () => void copy(this.chain().text),
      link: () => void copy(new URL(location.pathname + linkTo(this.board), location.href).href),
      save: () => this.save(),
      "run-board": () => runSolution(this.board),
    };
    for (const [id, action] of Object.entries(actions)) element(id).onclick = action;
    chains.append(...Array.from({ length: MOST_CHAINS + 1 }, () => make("option", {})));
    chains.selectedIndex = 7;
    this.text.oninput = () => this.type(this.text.value);
    addEventListener("paste", (event) => this.onPaste(event));
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ" && !event.shiftKey;
      if (isUndo && this.isShown && event.target !== this.text) this.undo();
    });
  }

  open(): void {
    const hash = this.address.open();
    const link = hash.includes("=") ? hash.toLowerCase() : null;
    if (complaintAbout(link)) {
      [this.badLink, this.text.value] = [link, ""];
      this.show(null);
    } else {
      this.set(link ? core.read(link, lang) : this.history.board);
    }
  }

  draw(): void {
    const { pictures, outcome, floats } = this.chain();
    const picture = pictures[this.round ?? 0];
    if (!picture) return;
    const field = element("field");
    field.className = this.round === null ? "resting" : this.timer ? "playing" : "";
    field.replaceChildren(drawField(picture));
    this.painter.label(picture);
    element("outcome").textContent = outcome;
    element("text-error").textContent = complaintAbout(this.badText);
    element("link-error").textContent = complaintAbout(this.badLink);
    element("floats").hidden = !floats;
    element<HTMLButtonElement>("run-board").disabled = floats;
    element<HTMLButtonElement>("undo").disabled = !this.history.canUndo && this.badLink === null;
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
        const parts = caption.map((part) => make("span", {}, part));
        return make("li", properties, make("b", {}, title), ...parts);
      }),
    );
  }

  /** No board may pass for that of a damaged link. */
  private get board(): string {
    return this.badLink === null ? this.history.board : EMPTY;
  }

  private get isShown(): boolean {
    return !element("board-view").hidden;
  }

  private chain(): core.Chain {
    return core.chain(this.board, lang);
  }

  private isAtEnd(): boolean {
    return this.round === this.chain().pictures.length - 1;
  }

  private set(board: string, continues = false): void {
    this.history.set(board, continues);
    [this.badText, this.badLink] = [null, null];
    this.text.value = this.chain().text.trimEnd();
    this.address.follow(linkTo(board));
    this.show(null);
  }

  private undo(): void {
    if (this.badLink === null) this.history.undo();
    this.set(this.history.board);
  }

  /** The text stays as it was typed. */
  private type(text: string): void {
    const { selectionStart, selectionEnd } = this.text;
    this.take(text);
    this.text.value = text;
    this.text.setSelectionRange(selectionStart, selectionEnd);
  }

  private take(text: string): void {
    if (complaintAbout(text)) {
      [this.badText, this.text.value] = [text, text];
      this.draw();
    } else {
      this.set(core.read(text, lang));
    }
  }

  /** A row or less that is pasted into the text edits it. More replaces it, wherever it is pasted. */
  private onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const isAnEdit = event.target === this.text && pasted.trim().length <= EMPTY.length;
    if (!this.isShown || isAnEdit) return;
    event.preventDefault();
    this.take(pasted);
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
