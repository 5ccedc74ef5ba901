import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";

test("a link opens its board, in under 300 KB", async ({ page, site }) => {
  await page.goto(`${site.url}#board=G_____-RRRR__`);
  await expect(page.locator("#outcome")).toHaveText("1 chain, 40 points");
  const bytes = site.requests.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThan(300_000);
});

test("a board is painted by mouse and by keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}#board=______`);
  const cell = (column: number) => page.getByRole("button", { name: `12, ${column}:` });
  await cell(1).hover();
  await page.mouse.down();
  await cell(2).hover();
  await page.mouse.up();
  await cell(2).focus();
  for (const key of "ArrowRight r ArrowRight r ArrowUp ArrowUp g".split(" "))
    await page.keyboard.press(key);
  await page.getByRole("button", { name: "Let them fall" }).click();
  await expect(page).toHaveURL(/#board=___G__-RRRR__$/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 }, locale: "ko-KR" });

  test("it is Korean, fits, and takes a touch", async ({ page, site }) => {
    await page.goto(`${site.url}#board=RRR___`);
    await page.getByRole("button", { name: "12, 4:" }).tap();
    await expect(page.locator("#outcome")).toHaveText("1연쇄, 40점, 전체 소거");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("button", { name: "English" }).tap();
    await page.reload();
    await expect(page.locator("#outcome")).toHaveText("1 chain, 40 points, all clear");
  });
});

test("text is read as the command reads it", async ({ page, site }) => {
  await page.goto(`${site.url}#board`);
  await page.fill("#text", `bug\n${"['r', 'r', '.', '.', '.', '.']\n".repeat(12)}`);
  await expect(page.locator("#outcome")).toContainText("1 chain,");
  await page.fill("#text", "RRX...");
  await expect(page.locator("#text-error")).toContainText("line 1, column 3: 'X' is not a cell");
});

test("a chain is made, stepped through, played and saved", async ({ page, site }) => {
  await page.goto(`${site.url}#board`);
  await page.selectOption("#chains", "2 chains");
  await page.click("#generate");
  await page.click("#forward");
  await expect(page.locator("#rounds [aria-current] b")).toHaveText("Round 1");
  await page.click("#play");
  await expect(page.locator("#rounds [aria-current] b")).toHaveText("End");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("<title>Puyo Puyo: 2 chains");
});
