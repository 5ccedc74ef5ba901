import * as boards from "../generated/boards.js";
import type { Card, Fix, Passage } from "../generated/hunt.js";
import { linkTo } from "./board-view.ts";
import { button, copy, make } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { paragraph, pictures } from "./prose.ts";
import { lang, say } from "./words.ts";

const SIGNS: Record<string, string> = { AC: "✓", PASS: "✓", INVALID: "?" };

/** A hunt's result. */
export class CardView {
  private showsChange = false;

  constructor(
    /** It gives what is known by now, in the language of the moment. */
    private readonly card: () => Card,
    private readonly editor: Editor,
    private readonly redraw: () => void,
  ) {}

  /** A verdict belongs to one text. Once that is `editedTo` another, only what helps to mend it stays. */
  nodes(editedTo: string | null): Node[] {
    const card = this.card();
    const { summary, fix, board, printed, advice, warnings } = card;
    const isCurrent = editedTo === null;
    if (!isCurrent && (card.code === "AC" || card.code === "PASS")) return [this.edited(false)];
    const passages = fix && this.showsChange ? fix.changes : card.passages;
    const parts = [
      isCurrent ? heading(card) : this.edited(editedTo === fix?.source),
      summary && paragraph(summary, "failure"),
      ...passages.flatMap((passage) => this.passage(passage)),
      ...(fix && isCurrent ? this.offer(fix) : []),
      printed && make("pre", {}, printed),
      pictures(card.pictures),
      ...advice.map((text) => paragraph(text, "advice")),
      board && input(board),
      warnings &&
        make(
          "details",
          { open: true },
          make("summary", {}, say("compiler-warnings")),
          make("pre", {}, warnings),
        ),
    ];
    return parts.filter((part) => part instanceof Node) as Node[];
  }

  private edited(isFixed: boolean): HTMLElement {
    const words = paragraph(say(isFixed ? "page-result.applied" : "page-result.edited"));
    const undo = isFixed && button("page-board.undo", () => this.editor.undo());
    return make("div", { className: "note row" }, words, undo);
  }

  private passage({ sentence, lines }: Passage): (Node | false)[] {
    const line = ([number, sign, text]: [number, string, string]) => {
      const properties = {
        className: sign === "+" ? "line added" : "line",
        title: say("page-result.go-to-line", String(number)),
        onclick: () => this.editor.goTo(number),
      };
      const code = make("code", {}, lines.every(([, it]) => it === "|") ? text : `${sign} ${text}`);
      return make("button", properties, make("span", {}, String(number)), code);
    };
    return [
      sentence !== "" && paragraph(sentence, "finding"),
      lines.length > 0 && make("div", { className: "lines" }, ...lines.map(line)),
    ];
  }

  private offer({ proof, source }: Fix): Node[] {
    const show = () => {
      this.showsChange = true;
      this.redraw();
    };
    if (!this.showsChange) return [button("page-result.show-change", show, "primary")];
    return [
      paragraph(proof),
      button("page-result.apply", () => this.editor.replace(source), "primary"),
    ];
  }
}

function heading({ code, verdict }: Card): HTMLElement {
  const sign = make("span", { ariaHidden: "true" }, SIGNS[code] ?? "✕");
  const head = make("h2", { className: "verdict" }, sign, verdict);
  head.dataset.code = code;
  return head;
}

function input(board: string): HTMLElement {
  const { text } = boards.chain(board, lang);
  const play = make("a", { href: linkTo(board), className: "button" }, say("page-result.play"));
  const row = make(
    "div",
    { className: "row" },
    button("page-board.copy", () => void copy(text)),
    play,
  );
  const actions = make("div", {}, make("h3", {}, say("page-result.input")), row);
  return make("div", { className: "input" }, make("pre", { id: "failing-board" }, text), actions);
}
