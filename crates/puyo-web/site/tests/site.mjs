// The built site, served as a plain host would serve it: from a sub-path, with no special headers.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../../", import.meta.url));
const site = join(root, "target/site");

/**
 * The browser that a variable names, or else the one on the PATH.
 * @param {string} variable
 * @param {string} name
 */
export function browserAt(variable, name) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return process.env[variable] ?? onPath.find(existsSync) ?? name;
}

export const launchOptions = {
  executablePath: browserAt("CHROMIUM", "chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function serve() {
  /** Every path that was asked for, with the bytes that were sent. @type {[string, Buffer][]} */
  const requests = [];
  const server = createServer(({ url = "" }, response) => {
    const name = url.split("?")[0]?.replace("/class/puyo/", "") || "index.html";
    const isThere = !name.includes("..") && existsSync(join(site, name));
    const body = isThere ? readFileSync(join(site, name)) : Buffer.of();
    requests.push([name, body]);
    response.writeHead(isThere ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}/class/puyo/`, requests, close };
}

/**
 * Opens a file in the editor, as its button does.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @param {string | Buffer} text
 */
export async function open(page, name, text) {
  await page.locator(".cm-content").waitFor();
  await page.evaluate(() => localStorage.removeItem("puyo-source"));
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForFunction(() => localStorage.getItem("puyo-source") !== null);
}

/**
 * Presses the button, and waits for the verdict's code.
 * @param {import("@playwright/test").Page} page
 * @param {boolean} onlyTheBoard Whether to try only the board of the other view.
 */
export async function judge(page, onlyTheBoard = false) {
  if (onlyTheBoard) await page.click("#to-board");
  await page.click(onlyTheBoard ? "#run-board" : "#run");
  await page.locator(".welcome").waitFor({ state: "detached" });
  await page.locator('#result[aria-busy="false"]').waitFor({ timeout: 600_000 });
  return page.locator("#result h2").getAttribute("data-code");
}
