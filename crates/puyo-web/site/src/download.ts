export type Files = Record<string, Blob>;

/** Its message is the name of what could not be fetched. */
export class DownloadError extends Error {}

const NAMES = { python: "Python", clang: "Clang", wasi: "WASI" };
const STALL_MILLISECONDS = 20_000;
const loaded = new Map<string, Blob>();

/** For a download whose progress cannot be seen. */
export function unlessStalled<T>(work: Promise<T>): Promise<T> {
  return Promise.race([
    work,
    new Promise<T>((_, fail) => setTimeout(fail, 3 * STALL_MILLISECONDS)),
  ]);
}

/** Fetches the files of a runtime, once. They are kept for later visits where the browser allows. */
export async function download(
  runtime: keyof typeof RUNTIMES,
  signal: AbortSignal,
  onProgress: (name: string, share: number) => void,
): Promise<Files> {
  const missing = RUNTIMES[runtime].filter(({ url }) => !loaded.has(url));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  const cache = await globalThis.caches?.open("puyo-runtimes").catch(() => undefined);
  const stall = new AbortController();
  const expectMore = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  let [done, timer] = [0, expectMore()];
  const load = async (url: string) => {
    const kept = await cache?.match(url);
    const response =
      kept ?? (await fetch(url, { signal: AbortSignal.any([signal, stall.signal]) }));
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const copy = kept ? undefined : response.clone();
    const counter = new TransformStream({
      transform(chunk, next) {
        clearTimeout(timer);
        [done, timer] = [done + chunk.length, expectMore()];
        if (!kept && !signal.aborted) onProgress(NAMES[runtime], done / total);
        next.enqueue(chunk);
      },
    });
    const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    loaded.set(url, await new Response(bytes).blob());
    // Only what has unpacked well is kept.
    if (copy) await cache?.put(url, copy).catch(() => undefined);
  };
  const results = await Promise.allSettled(missing.map(({ url }) => load(url)));
  clearTimeout(timer);
  if (results.some(({ status }) => status === "rejected")) throw new DownloadError(NAMES[runtime]);
  return Object.fromEntries(
    RUNTIMES[runtime].map(({ name, url }) => [name, loaded.get(url) as Blob]),
  );
}
