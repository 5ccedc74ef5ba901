// What survives a reload. Where the browser refuses to store it, the page works without.

/** The first is shared by all tabs, and the second is one tab's own. */
type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(`puyo-${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, store: Store = "localStorage"): void {
  try {
    window[store].setItem(`puyo-${key}`, value);
  } catch {}
}
