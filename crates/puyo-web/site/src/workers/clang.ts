import { commands, Exit, type Tree } from "@yowasp/clang";
import type { Job } from "../../generated/hunt.js";
import { answer, Printed, STDERR_KEPT } from "./host.ts";
import type { Compiled } from "./protocol.ts";

function treeOf(files: [string, string][]): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let folder = root;
    for (const next of folders) {
      folder[next] ??= {};
      folder = folder[next] as Tree;
    }
    folder[name] = text;
  }
  return root;
}

export async function serve(port: MessagePort): Promise<void> {
  answer(
    port,
    async function* ({ args, files }: Job & { kind: "clang" }): AsyncGenerator<Compiled> {
      const said = new Printed(32 * STDERR_KEPT);
      const print = (bytes: Uint8Array | null) => void (bytes && said.add(bytes));
      const options = { stdout: print, stderr: print, decodeASCII: false, fetchProgress() {} };
      try {
        const written = await commands[args[0] as "clang" | "clang++"](
          args.slice(1),
          treeOf(files),
          options,
        );
        yield { module: written?.["main.wasm"] as Uint8Array, said: said.take() };
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
        yield { said: said.take() };
      }
    },
  );
}
