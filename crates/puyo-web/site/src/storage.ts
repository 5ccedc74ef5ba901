// What survives a reload. Where the browser refuses to store it, the page works without.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`puyo-${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`puyo-${key}`, value);
  } catch {}
}
