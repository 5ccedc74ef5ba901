// What stands in the place of a result.
import * as core from "../generated/boards.js";
import { button, copy, make } from "./dom.ts";
import { paragraph, pictures } from "./prose.ts";
import { lang, say } from "./words.ts";

const REDRAW_MILLISECONDS = 100;
const INSTALL = "cargo install --locked --path crates/puyo-grade";

const heading = (id: string) => make("h2", {}, say(id));

export function welcome(tryExample: () => void): Node[] {
  const sample = pictures(core.chain(core.sample(), lang).pictures.slice(0, 3));
  const words = [heading("page-result"), paragraph(say("page-result.welcome"))];
  const example = button("page-code.example", tryExample, "primary");
  return [make("div", { className: "welcome" }, sample, ...words, example)];
}

export function noCode(): Node[] {
  return [heading("page-result.no-code"), paragraph(say("page-result.no-code-advice"))];
}

export function otherLanguage(command: string): Node[] {
  return [
    heading("page-result.other"),
    paragraph(say("page-result.other-advice")),
    make("pre", { id: "command" }, command),
    button("page-board.copy", () => void copy(command)),
    paragraph(say("page-result.install", INSTALL), "advice"),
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

export class ProgressView {
  runs = 0;
  private drawn = 0;
  private words = () => say("page-result.starting");
  private readonly title = make("p", {});
  private readonly count = make("span", {});
  private readonly bar = make("progress", {});

  /** Above a card it takes less room. */
  nodes(isBrief: boolean): Node[] {
    this.title.textContent = this.words();
    const className = isBrief ? "progress" : "progress alone";
    return [make("div", { className, ariaLive: "off" }, this.title, this.count, this.bar)];
  }

  show(words: () => string, share?: number): void {
    [this.words, this.drawn] = [words, performance.now()];
    this.title.textContent = words();
    this.count.textContent = this.runs ? say("page-result.runs", this.runs) : "";
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  countRun(stage: () => string): void {
    this.runs += 1;
    if (performance.now() - this.drawn > REDRAW_MILLISECONDS) this.show(stage);
  }
}
