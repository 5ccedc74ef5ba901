import * as core from "../generated/boards.js";
import module from "../generated/boards_bg.wasm";
import { BoardView } from "./board-view.ts";
import { element } from "./dom.ts";
import { unlessStalled } from "./download.ts";
import type { HuntView } from "./hunt-view.ts";
import * as notices from "./notices.ts";
import { recall, remember } from "./storage.ts";
import { say, switchLanguage, translate } from "./words.ts";

function showTheme(theme: string | null): void {
  if (theme) document.documentElement.dataset.theme = theme;
}

showTheme(recall("theme"));
await core.default({ module_or_path: module });
element("shapes").innerHTML = core.shapes();

let hunt: Promise<HuntView | undefined> | undefined;

/** The editor and the hunt are several times the size of the rest, so they wait until they are wanted. */
function openHunt(): Promise<HuntView | undefined> {
  hunt ??= unlessStalled(import("./hunt-view.ts").then(({ HuntView }) => HuntView.load())).catch(
    () => {
      // A browser remembers that an import failed, so only a reload tries it again.
      const notice = notices.failedDownload(say("page-code.editor"), () => location.reload());
      element("result").replaceChildren(...notice);
      return undefined;
    },
  );
  return hunt;
}

const boards = new BoardView(async (board) => {
  location.hash = "hunt";
  await (await openHunt())?.run(board);
});

function route(): void {
  const isBoard = location.hash.toLowerCase().startsWith("#board");
  for (const [name, isShown] of Object.entries({ board: isBoard, hunt: !isBoard })) {
    element(`${name}-view`).hidden = !isShown;
    element(`to-${name}`).ariaCurrent = isShown ? "page" : null;
  }
  scrollTo(0, 0);
  if (isBoard) boards.open();
  else void openHunt();
}

element("lang").onclick = async () => {
  switchLanguage();
  boards.draw();
  (await hunt)?.translate();
};
element("theme").onclick = () => {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const now = document.documentElement.dataset.theme ?? (systemIsDark ? "dark" : "light");
  const next = now === "dark" ? "light" : "dark";
  showTheme(next);
  remember("theme", next);
};
addEventListener("hashchange", route);
translate();
route();
element("loading").remove();
element("app").hidden = false;
