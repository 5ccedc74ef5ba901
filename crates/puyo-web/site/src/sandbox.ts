import { make } from "./dom.ts";
import type { Files } from "./download.ts";

// A sandboxed frame has an origin of its own, so nothing in it can reach the page or what the page
// stores. A worker from a data address inherits the frame's policy, which allows no request.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; worker-src data:";
// A runtime fetches its own files, so those are served to it from memory.
const START = `onmessage = async ({ data, ports }) => {
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(data[String(url).split("/").pop()], { headers });
  const script = new Blob([data["worker.js"]], { type: "text/javascript" });
  try { await (await import(URL.createObjectURL(script))).serve(ports[0]); }
  catch (error) { ports[0].postMessage({ error: String(error) }); }
}`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports }) => {
    const worker = new Worker("data:text/javascript,${encodeURIComponent(START)}", { type: "module" });
    worker.postMessage(data, ports);
  };
</script>`;

export class Timeout extends Error {}

/** A worker that has no network and no way into the page. */
export class Sandbox<Question> {
  private readonly frame = make("iframe", { hidden: true, srcdoc: FRAME });
  private readonly port: MessagePort;
  private readonly replies: { error?: string; value?: unknown }[] = [];
  private wake = () => {};
  isClosed = false;

  constructor(files: Files) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = ({ data }) => {
      this.replies.push(data);
      this.wake();
    };
    this.frame.sandbox.add("allow-scripts");
    this.frame.onload = () => this.frame.contentWindow?.postMessage(files, "*", [port2]);
    document.body.append(this.frame);
  }

  ask(question: Question): void {
    this.port.postMessage(question);
  }

  /** The next reply. If there is none in time, or the work is stopped, the worker is ended. */
  async reply<Reply>(signal: AbortSignal, milliseconds: number): Promise<Reply> {
    if (this.replies.length === 0 && !signal.aborted) {
      const wake = () => this.wake();
      const timer = setTimeout(wake, milliseconds);
      signal.addEventListener("abort", wake);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
    }
    const reply = signal.aborted ? undefined : this.replies.shift();
    if (reply && !reply.error) return reply.value as Reply;
    this.close();
    signal.throwIfAborted();
    throw reply ? new Error(reply.error) : new Timeout();
  }

  close(): void {
    this.isClosed = true;
    this.port.close();
    this.frame.remove();
  }
}
