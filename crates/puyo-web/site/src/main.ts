import * as core from "../generated/puyo_web.js";
import module from "../generated/puyo_web_bg.wasm";
import { BoardView } from "./board-view.ts";
import { element } from "./dom.ts";
import { HuntView } from "./hunt-view.ts";
import { recall, remember } from "./storage.ts";
import { switchLanguage, translate } from "./words.ts";

function showTheme(theme: string | null): void {
  if (theme) document.documentElement.dataset.theme = theme;
}

showTheme(recall("theme"));
await core.default({ module_or_path: module });
element("shapes").innerHTML = core.shapes();

const hunt = new HuntView();
const boards = new BoardView((board) => {
  location.hash = "hunt";
  void hunt.run(board);
});

function route(): void {
  const isBoard = location.hash.startsWith("#board");
  for (const [name, isShown] of Object.entries({ board: isBoard, hunt: !isBoard })) {
    element(`${name}-view`).hidden = !isShown;
    element(`to-${name}`).ariaCurrent = isShown ? "page" : null;
  }
  if (isBoard) boards.open(location.hash);
  else void hunt.open();
}

element("lang").onclick = () => {
  switchLanguage();
  hunt.draw();
  boards.draw();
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
