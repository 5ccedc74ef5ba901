// The page's figures in docs/performance.md. It needs the site, and a release build of the grader.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { judge, launchOptions, open, root, serve } from "./site.mjs";

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const page = await browser.newPage({ locale: "en-US" });
await page.goto(`${site.url}#board`);
await page.locator("#field svg").waitFor();
const bytes = site.requests.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
console.log(`the board view: ${Math.round(bytes / 1000)} KB gzipped`);

await page.click("#to-hunt");
const times = [];
for (let lap = 0; lap < 3; lap++) {
  // This loads Python, and makes the page forget the last failure.
  await open(page, "bad.py", "(");
  await judge(page);
  await open(page, "wrong.py", readFileSync(join(root, "docs/wrong.py")));
  const start = performance.now();
  await judge(page);
  times.push(Math.round(performance.now() - start));
}
console.log(`a wrong Python solution, with its fix: ${times.sort((a, b) => a - b)[1]} ms`);

const right = join(root, "crates/puyo-grade/tests/solutions/styles/grid.py");
await open(page, "right.py", readFileSync(right));
await judge(page);
const tried = Number(
  (await page.locator(".failure").innerText()).replaceAll(",", "").match(/\d+/)?.[0],
);
await browser.close();
site.close();

const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"])
  .stdout.toString()
  .trim();
const cold = spawnSync(join(root, "target/release/puyo-grade"), [
  "hunt",
  "--format",
  "json",
  "--",
  python,
  right,
]);
const baseline = JSON.parse(cold.stdout.toString()).tried;
console.log(
  `a right one: ${tried} boards, ${(tried / baseline).toFixed(1)} × a process for each (${baseline})`,
);
