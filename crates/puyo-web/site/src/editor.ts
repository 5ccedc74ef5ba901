import { indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { say } from "./words.ts";

/** The editor's own words, each with its message. */
const PHRASES = {
  Find: "find",
  Replace: "replacement",
  next: "next",
  previous: "previous",
  all: "all",
  "match case": "match-case",
  regexp: "regexp",
  "by word": "by-word",
  replace: "replace",
  "replace all": "replace-all",
  close: "close",
  "Go to line": "line",
  go: "go",
  "Fold line": "fold",
  "Unfold line": "unfold",
};

interface Listener {
  /** `isNew` if most of the text has just been pasted. */
  onEdit(text: string, isNew: boolean): void;
  onRun(): void;
}

export class Editor {
  private readonly settings = new Compartment();
  private readonly view: EditorView;

  constructor(parent: HTMLElement, doc: string, listener: Listener) {
    const run = () => {
      listener.onRun();
      return true;
    };
    const extensions = [
      basicSetup,
      lintGutter(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([indentWithTab]),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      this.settings.of([]),
      // The view takes a dropped file as a whole solution.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state, changes }) => {
        let inserted = 0;
        changes.iterChangedRanges((_from, _to, start, end) => {
          inserted += end - start;
        });
        if (docChanged) listener.onEdit(state.doc.toString(), 2 * inserted > state.doc.length);
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  /** Sets the language of the code, and that of the words around it. */
  configure(language: string): void {
    const phrases = Object.entries(PHRASES).map(([own, id]) => [own, say(`page-editor.${id}`)]);
    const effects = this.settings.reconfigure([
      language === "python" ? python() : cpp(),
      EditorState.phrases.of(Object.fromEntries(phrases)),
      placeholder(say("page-code.placeholder")),
      EditorView.contentAttributes.of({ "aria-label": say("page-code") }),
    ]);
    this.view.dispatch({ effects });
  }

  /** It is undone in one step. What is the same at either end stays, and so does the view. */
  replace(text: string): void {
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shortest && old[from] === text[from]) from++;
    while (kept < shortest - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  mark(line: number | undefined, message: string): void {
    const { state } = this.view;
    const place = line && line <= state.doc.lines ? state.doc.line(line) : null;
    const indent = place?.text.search(/\S|$/) ?? 0;
    const marks = place
      ? [{ from: place.from + indent, to: place.to, severity: "error" as const, message }]
      : [];
    this.view.dispatch(setDiagnostics(state, marks));
    if (place) {
      // Only the editor scrolls: on a phone, the result is further down the page.
      const { scrollDOM } = this.view;
      scrollDOM.scrollTop = this.view.lineBlockAt(place.from).top - scrollDOM.clientHeight / 2;
    }
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
