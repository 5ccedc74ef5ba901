import * as core from "../generated/boards.js";
import { recall, remember } from "./storage.ts";

export let lang = recall("lang") ?? (navigator.language.startsWith("ko") ? "ko" : "en");

/** A message of puyo-words. */
export function say(id: string, value: number | string = ""): string {
  return core.say(lang, id, typeof value === "number" ? value : 0, String(value));
}

/** Fills in the words of index.html. */
export function translate(): void {
  document.documentElement.lang = lang;
  document.title = say("page");
  for (const node of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    if (node.dataset.say) node.textContent = say(node.dataset.say);
    if (node.dataset.label) node.ariaLabel = say(node.dataset.label);
  }
}

export function switchLanguage(): void {
  lang = lang === "ko" ? "en" : "ko";
  remember("lang", lang);
  translate();
}
