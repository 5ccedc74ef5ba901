import { say } from "./words.ts";

/** An element of index.html. */
export function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

type Child = Node | string | false | null;

/** A new element. Strings among its children are text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(id: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, say(id));
}

export function toast(text: string): void {
  const output = element("toast");
  output.textContent = text;
  output.animate({ opacity: [1, 1, 1, 0] }, 2500);
}

/** Only a secure page has a clipboard, and a teacher's laptop may serve a plain one. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("page-board.copied"));
  } catch {
    prompt(say("page-board.copy-by-hand"), text);
  }
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
