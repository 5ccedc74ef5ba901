import wrongExample from "../../../../docs/wrong.py";
import * as core from "../generated/hunt.js";
import module from "../generated/hunt_bg.wasm";
import { CardView } from "./card.ts";
import { element, freshSeed, toast } from "./dom.ts";
import { DownloadError } from "./download.ts";
import { Editor } from "./editor.ts";
import { hunt } from "./hunt.ts";
import * as notices from "./notices.ts";
import { recall, remember } from "./storage.ts";
import { lang, say } from "./words.ts";

const LARGEST_SOURCE = 1 << 20;

/** One press of the button. What comes of it holds only for its own text. */
interface Attempt {
  source: string;
  language: string;
  stop: AbortController;
  /** It is there while the work goes on. */
  progress?: notices.ProgressView | undefined;
  card?: CardView;
  /** How it ended, if not with a card alone. */
  notice?: () => Node[];
}

export class HuntView {
  private source = recall("source") ?? "";
  private language = recall("language") ?? "python";
  private isLanguageChosen = false;
  private fileName = "";
  private lastFailure: string | undefined;
  private attempt: Attempt | undefined;
  private readonly editor = new Editor(element("editor"), this.source, {
    // The editor cannot be changed while it reports a change.
    onEdit: (source, isNew) => queueMicrotask(() => this.onEdit(source, isNew)),
    onRun: () => void this.run(),
  });

  static async load(): Promise<HuntView> {
    await core.default({ module_or_path: module });
    return new HuntView();
  }

  private constructor() {
    const [file, view] = [element<HTMLInputElement>("file"), element("hunt-view")];
    element("run").onclick = () =>
      this.attempt?.progress ? this.attempt.stop.abort() : void this.run();
    element("languages").onchange = ({ target }) => {
      this.isLanguageChosen = true;
      this.setLanguage((target as HTMLInputElement).value);
    };
    element("example").onclick = () => void this.tryExample();
    element("open").onclick = () => file.click();
    file.onchange = async () => {
      await this.take(file.files?.[0]);
      file.value = "";
    };
    view.ondragover = (event) => event.preventDefault();
    view.ondrop = (event) => {
      event.preventDefault();
      void this.take(event.dataTransfer?.files[0]);
    };
    this.translate();
  }

  translate(): void {
    this.editor.configure(this.language);
    this.draw();
  }

  /** Hunts, or only tries the one board. */
  async run(board?: string): Promise<void> {
    const { source, language } = this;
    if (language === "other") return;
    this.forget();
    const attempt: Attempt = { source, language, stop: new AbortController() };
    this.attempt = attempt;
    if (source.trim()) await this.carryOut(attempt, board);
    else attempt.notice = notices.noCode;
    this.draw();
    if (!attempt.card) element("result").scrollIntoView({ block: "nearest" });
  }

  private async carryOut(attempt: Attempt, board: string | undefined): Promise<void> {
    const seed = Number(new URLSearchParams(location.search).get("seed") ?? freshSeed());
    const first = board ?? this.lastFailure;
    const session = new core.Session(attempt.source, attempt.language, seed, first, !board);
    const progress = new notices.ProgressView();
    const onCard = () => {
      if (this.attempt !== attempt) return;
      const [card, isFirst] = [session.card(lang), !attempt.card];
      attempt.card ??= new CardView(
        () => session.card(lang),
        this.editor,
        () => this.draw(),
      );
      if (!board) this.lastFailure = card.board;
      const [passage] = card.passages;
      if (attempt.source === this.source)
        this.editor.mark(passage?.lines[0]?.[0], passage?.sentence || card.verdict);
      this.draw();
      if (isFirst) element("result").scrollIntoView({ block: "nearest" });
    };
    attempt.progress = progress;
    this.draw();
    try {
      await hunt(session, attempt.stop.signal, progress, onCard);
    } catch (error) {
      const retry = () => void this.run(board);
      if (attempt.stop.signal.aborted)
        attempt.notice = () => (attempt.card ? [] : notices.stopped(progress.runs));
      else if (error instanceof DownloadError)
        attempt.notice = () => notices.failedDownload(error.message, retry);
      else attempt.notice = () => notices.broken(String(error), retry);
    }
    attempt.progress = undefined;
  }

  private forget(): void {
    this.attempt?.stop.abort();
    this.attempt = undefined;
    this.editor.mark(undefined, "");
  }

  private draw(): void {
    for (const choice of element("languages").querySelectorAll("input")) {
      choice.checked = choice.value === this.language;
    }
    const [run, isBusy] = [element<HTMLButtonElement>("run"), Boolean(this.attempt?.progress)];
    run.textContent = say(isBusy ? "page-code.stop" : "page-code.run");
    run.disabled = this.language === "other";
    element("result").ariaBusy = String(isBusy);
    element("result").replaceChildren(...this.content());
  }

  private content(): Node[] {
    if (this.language === "other")
      return notices.otherLanguage(core.command(this.fileName, this.source));
    if (!this.attempt) return notices.welcome(() => void this.tryExample());
    const { source, card, progress, notice } = this.attempt;
    const editedTo = source === this.source ? null : this.source;
    return [
      ...(progress?.nodes(Boolean(card)) ?? []),
      ...(card?.nodes(editedTo) ?? []),
      ...(notice?.() ?? []),
    ];
  }

  private onEdit(source: string, isNew: boolean): void {
    this.source = source;
    remember("source", source);
    if (isNew && this.attempt?.source !== source) this.forget();
    const guess = isNew && !this.isLanguageChosen && core.guessLanguage("", source);
    this.setLanguage(guess || this.language);
  }

  private setLanguage(language: string): void {
    if (language !== this.language) {
      this.language = language;
      remember("language", language);
      this.editor.configure(language);
      this.forget();
    }
    this.draw();
  }

  /** Puts another solution in the editor. */
  private async replace(text: string, fileName: string): Promise<void> {
    this.forget();
    this.editor.replace(text.replace(/\r\n?/g, "\n"));
    // The edit is reported a moment later, and its guess must not have the last word.
    await Promise.resolve();
    [this.fileName, this.isLanguageChosen] = [fileName, false];
    this.setLanguage(core.guessLanguage(fileName, text) ?? this.language);
  }

  private async take(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > LARGEST_SOURCE) return toast(say("page-code.too-large"));
    const text = core.decode(new Uint8Array(await file.arrayBuffer()));
    if (text === undefined) return toast(say("page-code.binary"));
    await this.replace(text, file.name);
  }

  private async tryExample(): Promise<void> {
    const isOwn = this.source.trim() !== "" && this.source !== wrongExample;
    if (isOwn && !confirm(say("page-code.replace"))) return;
    await this.replace(wrongExample, "wrong.py");
    await this.run();
  }
}
