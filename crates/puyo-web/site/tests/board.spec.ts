import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures.ts";
import { root } from "./site.mjs";

const cell = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: new RegExp(`^${row}, ${column}:`) });

/** The rows that hold puyos, as one line. */
async function expectBoard(page: Page, board: string): Promise<void> {
  const rows = async () => (await page.inputValue("#text")).replace(/^(\.{6}\n?)*/, "");
  await expect.poll(rows).toBe(board.replaceAll("-", "\n"));
}

async function paste(page: Page, text: string): Promise<void> {
  await page.locator("#field svg").waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a link opens its board, in under 300 KB", async ({ page, site }) => {
  await page.goto(`${site.url}#board=G_____-RRRR__`);
  await expect(page.locator("#outcome")).toHaveText("1 chain, 40 points");
  const bytes = site.requests.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThan(300_000);
});

test("a board is painted by mouse and by keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}#board=______`);
  await cell(page, 12, 1).click();
  await cell(page, 12, 2).click();
  await cell(page, 12, 2).focus();
  for (const key of "ArrowRight r ArrowRight r ArrowUp ArrowUp g".split(" "))
    await page.keyboard.press(key);
  await page.getByRole("button", { name: "Let them fall" }).click();
  await expect(page).toHaveURL(/#board=___G__-RRRR__$/);
});

test("a fast drag skips no cell, and is undone at once, also after Clear and a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#board=G_____-GB____`);
  await cell(page, 12, 2).hover();
  await page.mouse.down();
  await cell(page, 12, 6).hover();
  await page.mouse.up();
  await expectBoard(page, "G.....-GRRRRR");
  await page.click("#clear");
  await page.click("#to-hunt");
  await page.reload();
  await page.click("#to-board");
  await page.click("#undo");
  await expectBoard(page, "G.....-GRRRRR");
  await page.keyboard.press("Control+z");
  await expectBoard(page, "G.....-GB....");
});

test("a later round is labelled as it is shown, and is not painted on", async ({ page, site }) => {
  await page.goto(`${site.url}#board=G_____-RRRR__`);
  await page.getByRole("listitem").last().click();
  await expect(cell(page, 12, 1)).toHaveAccessibleName("12, 1: G");
  await cell(page, 12, 6).click();
  await expect(cell(page, 12, 1)).toHaveAccessibleName("12, 1: R");
  await expectBoard(page, "G.....-RRRR..");
});

test("the address follows the brush no faster than Safari allows", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#board=______`);
  await cell(page, 12, 1).focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  let changes = 0;
  page.on("framenavigated", () => changes++);
  for (let tenth = 0; tenth < 300; tenth++) {
    await page.keyboard.press("rgb"[tenth % 3] as string);
    await page.clock.runFor(100);
  }
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/#board=B_____$/);
  expect(changes).toBeLessThan(100);
});

test("a reload loses no paint, whenever the address catches up", async ({ page, site }) => {
  await page.goto(`${site.url}#board=RRR___`);
  // A paused clock would hold the address back too, but it hides from the page that it was reloaded.
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await cell(page, 12, 4).press("g");
  await expect(page).toHaveURL(/#board=RRR___$/);
  await page.reload();
  await expectBoard(page, "RRRG..");

  // The address catches up after the reload has asked for the old one.
  await cell(page, 12, 5).press("b");
  await expect(page).toHaveURL(/#board=RRRGB_$/);
  await page.evaluate(() => history.replaceState(null, "", "#board=RRRG__"));
  await page.reload();
  await expectBoard(page, "RRRGB.");
});

test("a link that is followed again shows its own board", async ({ page, site }) => {
  await page.goto(`${site.url}#board=RRR___`);
  await cell(page, 12, 4).press("g");
  await page.goto("about:blank");
  await page.goto(`${site.url}#board=RRR___`);
  await expectBoard(page, "RRR...");
});

for (const address of ["#hunt", "#board=BB____"]) {
  test(`the address does not catch up over a move to ${address}`, async ({ page, site }) => {
    // On a busy machine, a timer can come between a move and the event that tells of it.
    await page.addInitScript(() =>
      addEventListener("hashchange", (event) => event.stopImmediatePropagation()),
    );
    await page.clock.install();
    await page.goto(`${site.url}#board=RRR___`);
    await cell(page, 12, 4).focus();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("g");
    await page.goto(site.url + address);
    await page.clock.runFor(1000);
    expect(await page.evaluate(() => location.hash)).toBe(address);
  });
}

test("a link survives a chat, and a cut one shows no board", async ({ page, site }) => {
  await page.goto(`${site.url}#board=g_____-rrrr__).`);
  await expectBoard(page, "G.....-RRRR..");
  await page.goto(`${site.url}#board=B_____-RRR`);
  await expect(page.locator("#link-error")).toContainText("cut short in row 2");
  await expect(page.locator("#field use")).toHaveCount(0);
});

test("a list, a few rows or a link can be pasted, and no error outlives its cause", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#board`);
  for (const [text, board] of [
    ["board = [['.', 'R', '.', '.', '.', '.']]", ".R...."],
    ["G.....\nGG....", "G.....-GG...."],
    [`${site.url}#board=BB____`, "BB...."],
  ] as const) {
    await paste(page, text);
    await expectBoard(page, board);
  }
  await paste(page, "RRX...");
  await page.click("#lang");
  await expect(page.locator("#text-error")).toContainText("칸이 아닙니다");
  await page.click("#clear");
  await expect(page.locator("#text-error")).toBeEmpty();
});

test("all 18 rounds are listed", async ({ page, site }) => {
  await page.goto(`${site.url}#board`);
  await paste(page, readFileSync(join(root, "testdata/chains/18.in"), "utf8"));
  await expect(page.getByRole("listitem")).toHaveCount(19);
  await expect(page.getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
});

test("from a file, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "target/site/index.html")).href);
  await expect(page.locator("#loading")).toContainText("needs a web server");
});

test.describe("on a phone", () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 640 },
    locale: "ko-KR",
  });

  test("it is Korean, fits, and takes a touch", async ({ page, site }) => {
    await page.goto(`${site.url}#board=RRR___`);
    await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
    await cell(page, 12, 4).tap();
    await expect(page.locator("#outcome")).toHaveText("1연쇄, 40점, 올 클리어");
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.getByRole("button", { name: "English" }).tap();
    await page.reload();
    await expect(page.locator("#outcome")).toHaveText("1 chain, 40 points, all clear");
  });

  test("a swipe that starts on the field scrolls, and paints nothing", async ({ page, site }) => {
    await page.goto(`${site.url}#board=RRR___`);
    const { x, y } = (await cell(page, 10, 3).boundingBox()) as { x: number; y: number };
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let up = 20; up <= 200; up += 20) {
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x, y: y - up }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expectBoard(page, "RRR...");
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
