// What the result's card can hold.
import * as core from "../generated/puyo_web.js";
import { linkTo } from "./board-view.ts";
import { button, copy, make } from "./dom.ts";
import { drawField, ROWS } from "./field.ts";
import type { Outcome, Progress } from "./hunt.ts";
import { lang, say } from "./words.ts";

const heading = (id: string) => make("h2", {}, say(id));
const paragraph = (text: string, className = "") => make("p", { className }, ...withCode(text));

/** Words between backticks are code. */
function withCode(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

function pictures(all: core.Picture[]): HTMLElement | null {
  const top = Math.min(...all.flatMap(({ puyos }) => puyos.map((puyo) => puyo.row)));
  const figure = (picture: core.Picture) =>
    make(
      "figure",
      {},
      make("figcaption", {}, ...withCode(picture.title)),
      drawField(picture, Math.max(0, top - 1)),
    );
  return top < ROWS ? make("div", { className: "pictures" }, ...all.map(figure)) : null;
}

export function welcome(tryExample: () => void): Node[] {
  const sample = core.chain("", lang).pictures.slice(0, 3);
  const example = button("page-code.example", tryExample, "primary");
  return [
    make(
      "div",
      { className: "welcome" },
      pictures(sample),
      heading("page-result"),
      paragraph(say("page-result.welcome")),
      example,
    ),
  ];
}

export function otherLanguage(file: string): Node[] {
  const command = `puyo-grade hunt --source ${file}`;
  return [
    heading("page-result.other"),
    paragraph(say("page-result.other-advice")),
    make("pre", {}, command),
    button("page-board.copy", () => void copy(command)),
  ];
}

export function stopped(runs: number): Node[] {
  return [heading("page-result.stopped"), paragraph(say("page-result.stopped-after", runs))];
}

export function failedDownload(name: string, retry: () => void): Node[] {
  const advice = paragraph(say("page-result.failed-download-advice", name));
  return [
    heading("page-result.failed-download"),
    advice,
    button("page-result.retry", retry, "primary"),
  ];
}

export function broken(cause: string, retry: () => void): Node[] {
  return [
    heading("page-result.broken"),
    make("pre", {}, cause),
    button("page-result.retry", retry, "primary"),
  ];
}

export function story(
  { story, warnings, standard }: Outcome,
  goTo: (line: number) => void,
): Node[] {
  const { code, verdict, failure, finding, line, board, printed, advice } = story;
  const sign = { AC: "✓", INVALID: "?" }[code] ?? "✕";
  const head = make(
    "h2",
    { className: "verdict" },
    make("span", { ariaHidden: "true" }, sign),
    verdict,
  );
  head.dataset.code = code;
  const sourceLine = ([number, text]: [number, string]) => {
    const properties = {
      className: "line",
      title: say("page-result.go-to-line", String(number)),
      onclick: () => goTo(number),
    };
    return make("button", properties, make("span", {}, String(number)), make("code", {}, text));
  };
  const said = (title: string, text: string) =>
    make("details", { open: true }, make("summary", {}, title), make("pre", {}, text));
  const parts = [
    head,
    failure && paragraph(failure, "failure"),
    finding && paragraph(finding, "finding"),
    line && sourceLine(line),
    printed && make("pre", {}, printed),
    pictures(story.pictures),
    ...advice.map((text) => paragraph(text, "advice")),
    standard && paragraph(say("page-result.standard", standard), "advice"),
    board && input(board),
    code !== "AC" && warnings && said(say("compiler-warnings"), warnings),
  ];
  return parts.filter((part) => part instanceof Node) as Node[];
}

function input(board: string): HTMLElement {
  const { text } = core.chain(board, lang);
  const play = make("a", { href: linkTo(board), className: "button" }, say("page-result.play"));
  const actions = make(
    "div",
    {},
    make("h3", {}, say("page-result.input")),
    make(
      "div",
      { className: "row" },
      button("page-board.copy", () => void copy(text)),
      play,
    ),
  );
  return make("div", { className: "input" }, make("pre", { id: "failing-board" }, text), actions);
}

export class ProgressView {
  runs = 0;
  private readonly title = make("h2", {});
  private readonly bar = make("progress", {});
  private readonly count = make("p", { className: "failure" });
  readonly nodes = [this.title, this.bar, this.count];

  update({ title, share, runs }: Progress): void {
    this.title.textContent = title;
    this.runs = runs ?? this.runs;
    this.count.textContent = runs ? say("page-result.runs", runs) : "";
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }
}
