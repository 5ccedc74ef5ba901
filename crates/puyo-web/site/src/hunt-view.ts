import wrongExample from "../../../../docs/wrong.py";
import * as core from "../generated/puyo_web.js";
import { element, freshSeed, toast } from "./dom.ts";
import { DownloadError } from "./download.ts";
import type { Editor } from "./editor.ts";
import { hunt, type Progress } from "./hunt.ts";
import * as result from "./result.ts";
import { recall, remember } from "./storage.ts";
import { say } from "./words.ts";

const LARGEST_SOURCE = 1 << 20;
const EXTENSIONS: Record<string, string> = {
  py: "python",
  c: "c",
  cpp: "cpp",
  cc: "cpp",
  cxx: "cpp",
};

export class HuntView {
  private editor?: Editor;
  private loading?: Promise<void>;
  private source = recall("source") ?? "";
  private language = recall("language") ?? "python";
  private fileName = "Main.java";
  private lastFailure?: string;
  private running?: AbortController;
  /** Makes the result anew, in the language of the moment. */
  private content: () => Node[] = () => result.welcome(() => void this.tryExample());

  constructor() {
    const [file, view] = [element<HTMLInputElement>("file"), element("hunt-view")];
    element("run").onclick = () => (this.running ? this.running.abort() : void this.run());
    element("languages").onchange = ({ target }) =>
      this.setLanguage((target as HTMLInputElement).value);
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
  }

  /** Loads the editor, the first time. */
  open(): Promise<void> {
    this.draw();
    this.loading ??= import("./editor.ts").then(
      ({ Editor }) => {
        const listener = { onEdit: this.onEdit.bind(this), onRun: () => void this.run() };
        this.editor = new Editor(element("editor"), this.source, listener);
        this.draw();
      },
      // A browser remembers that an import failed, so only a reload tries it again.
      () => this.show(() => result.failedDownload("editor", () => location.reload())),
    );
    return this.loading;
  }

  draw(): void {
    for (const choice of element("languages").querySelectorAll("input")) {
      choice.checked = choice.value === this.language;
    }
    this.editor?.configure(this.language);
    element("run").textContent = say(this.running ? "page-code.stop" : "page-code.run");
    const content =
      this.language === "other" ? result.otherLanguage(this.fileName) : this.content();
    element("result").replaceChildren(...content);
  }

  /** Hunts, or only tries the one board. */
  async run(board?: string): Promise<void> {
    this.running?.abort();
    await this.open();
    if (this.language === "other" || !this.editor) return;
    if (!this.source.trim()) return this.editor.goTo(1);

    const [running, editor, progress] = [
      new AbortController(),
      this.editor,
      new result.ProgressView(),
    ];
    this.running = running;
    editor.mark(undefined, "");
    this.show(() => progress.nodes);
    const seed = Number(new URLSearchParams(location.search).get("seed") ?? freshSeed());
    const plan = {
      source: this.source,
      language: this.language as core.Language,
      seed,
      first: board ?? this.lastFailure,
      searches: !board,
    };
    let content: () => Node[];
    try {
      const onProgress = (now: Progress) => progress.update(now);
      const tell = await hunt(plan, running.signal, onProgress);
      const { board: failure, line, finding, verdict } = tell().story;
      this.lastFailure = failure ?? (board ? this.lastFailure : undefined);
      if (plan.source === this.source) editor.mark(line?.[0], finding ?? verdict);
      content = () => result.story(tell(), (line) => editor.goTo(line));
    } catch (error) {
      const retry = () => void this.run(board);
      if (running.signal.aborted) content = () => result.stopped(progress.runs);
      else if (error instanceof DownloadError)
        content = () => result.failedDownload(error.message, retry);
      else content = () => result.broken(String(error), retry);
    }
    if (this.running !== running) return;
    this.running = undefined;
    this.show(content);
    element("result").scrollIntoView({ block: "nearest" });
  }

  private show(content: () => Node[]): void {
    this.content = content;
    element("result").ariaBusy = String(Boolean(this.running));
    this.draw();
  }

  private onEdit(source: string, isNew: boolean): void {
    this.source = source;
    remember("source", source);
    const language = isNew ? core.guessLanguage(source) : undefined;
    // The editor cannot be changed while it reports a change.
    if (language) queueMicrotask(() => this.setLanguage(language));
  }

  private setLanguage(language: string): void {
    this.language = language;
    remember("language", language);
    this.draw();
  }

  private async take(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > LARGEST_SOURCE) return toast(say("page-code.too-large"));
    await this.editor?.open(file);
    const extension = file.name.split(".").pop()?.toLowerCase() ?? "";
    if (/^[\p{L}\d_.-]+$/u.test(file.name)) this.fileName = file.name;
    this.setLanguage(EXTENSIONS[extension] ?? core.guessLanguage(this.source) ?? "other");
  }

  private async tryExample(): Promise<void> {
    await this.open();
    const isOwn = this.source.trim() !== "" && this.source !== wrongExample;
    if (isOwn && !confirm(say("page-code.replace"))) return;
    this.editor?.replace(wrongExample);
    this.setLanguage("python");
    await this.run();
  }
}
