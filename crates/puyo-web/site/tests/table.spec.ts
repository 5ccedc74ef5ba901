// The table that the grader's tests run through the command and a class.
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, type Page } from "@playwright/test";
import { launch } from "puppeteer-core";
import { solution, test } from "./fixtures.ts";
import { browserAt, judge, open, root } from "./site.mjs";

const THREADS_A_CORE = 2;

const rows = solution("table.tsv")
  .toString()
  .split("\n")
  .filter((line) => /^(right|wrong)\//.test(line))
  .map((row) => {
    const [file = "", boards, verdict = "", line = "", , page = "", also = ""] = row.split("\t");
    const [onPage, lineOnPage = line] = page.split(" ");
    return { file, boards, verdict, line: lineOnPage, onPage, also };
  })
  .filter(({ onPage }) => onPage !== "-");

async function check(page: Page, { file, boards, verdict, line, onPage }: (typeof rows)[0]) {
  await page.click("#to-hunt");
  await open(page, basename(file), solution(file));
  const code = await judge(page, boards === "sample");
  const expected = onPage === "none" ? ["INVALID"] : verdict.split("|");
  const report = `${file}: ${await page.locator("#result").innerText()}`;
  expect.soft(expected, report).toContain(code === "PASS" ? "AC" : code);
  const [shown] = await page.locator(".line span").allInnerTexts();
  if (line !== "-") expect.soft(shown, report).toBe(line);
}

test.beforeEach(async ({ page, site }) => {
  test.setTimeout(30 * 60_000);
  await page.goto(`${site.url}?seed=1`);
});

test("each program gets the command's verdict and line", async ({ page }) => {
  for (const row of rows) await check(page, row);
});

test("a busy machine changes nothing", async ({ page }) => {
  const length = THREADS_A_CORE * availableParallelism();
  const spinners = Array.from({ length }, () => new Worker("for (;;);", { eval: true }));
  try {
    for (const row of rows.filter(({ also }) => also.includes("load"))) await check(page, row);
  } finally {
    await Promise.all(spinners.map((spinner) => spinner.terminate()));
  }
});

// Playwright drives only its own build of Firefox.
test("nor does Firefox", async ({ site }) => {
  const executablePath = browserAt("FIREFOX", "firefox-esr");
  await using firefox = await launch({ browser: "firefox", executablePath });
  const page = await firefox.newPage();
  page.setDefaultTimeout(0);
  await page.goto(`${site.url}?seed=1`);
  const picker = await page.waitForSelector("input#file");
  await page.waitForSelector(".welcome");
  for (const { file, verdict, line } of rows.filter(({ also }) => also.includes("firefox"))) {
    await picker?.uploadFile(join(root, "crates/puyo-grade/tests/solutions", file));
    await page.waitForFunction(
      (text) => localStorage.getItem("puyo-source") === text,
      {},
      solution(file).toString(),
    );
    await page.click("#run");
    await page.waitForSelector('#result[aria-busy="false"] h2:not(.welcome *)');
    const shown = await page.$eval("#result", (it) => [
      it.querySelector("h2")?.dataset.code,
      it.querySelector(".line span")?.textContent ?? "-",
    ]);
    expect.soft(shown, file).toEqual([verdict, line]);
  }
});
