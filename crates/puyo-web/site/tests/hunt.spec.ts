import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { solution, test } from "./fixtures.ts";
import { judge, open, root } from "./site.mjs";

const ONE_TOO_MANY = solution("styles/grid.py")
  .toString()
  .replace(/print\((.*)\)/, "print($1 + 1)");

test("the example gets the command's fix, which is applied and undone in one step", async ({
  page,
  site,
}) => {
  test.slow();
  const args = ["hunt", "--seed", "1", "--format", "json", join(root, "docs/wrong.py")];
  const command = spawnSync(join(root, "target/debug/puyo-grade"), args);
  const { board, mistake, fix } = JSON.parse(command.stdout.toString());
  const stored = () => page.evaluate(() => localStorage.getItem("puyo-source"));
  await page.goto(`${site.url}?seed=1`);
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await page.getByRole("button", { name: "Show the change" }).waitFor();
  expect(await page.locator("#failing-board").textContent()).toBe(board);
  await expect(page.locator("#result")).toContainText(mistake);
  await expect(page.locator(".line span").first()).toHaveText(String(fix.lines[0]));
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();
  await expect(page.locator("#result")).not.toContainText("sorted(");

  const before = await stored();
  await page.getByRole("button", { name: "Show the change" }).click();
  await expect(page.locator(".line.added")).toContainText("sorted(");
  await page.getByRole("button", { name: "Apply it" }).click();
  await expect.poll(stored).toBe(fix.source);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(stored).toBe(before);

  // The last failure comes first, and nothing is fetched again.
  const fetched = site.requests.length;
  expect(await judge(page)).toBe("WA");
  await expect(page.locator(".failure")).toContainText("after 1 board ");
  expect(site.requests.length).toBe(fetched);

  await page.getByRole("link", { name: "Play this board" }).click();
  await expect(page.locator("#field")).toBeInViewport();
  await page.click("#undo");
  await expect(page.locator("#outcome")).toContainText("3 chains");
  await page.goto(site.url);
  await expect(page.locator(".cm-content")).toContainText("def group_at");
});

test("a painted board gets its own answer", async ({ page, site }) => {
  const runOnTheBoard = async () => {
    await page.goto(`${site.url}#board=G_____-BGG__P-BBBG_P`);
    await page.click("#run-board");
  };
  await runOnTheBoard();
  await expect(page.locator("#result h2")).toHaveText("There is no solution yet");
  await open(page, "a.py", ONE_TOO_MANY);
  await runOnTheBoard();
  await expect(page.locator(".failure")).toContainText(/expected 2, got 3/i);
  await expect(page.getByRole("img", { name: /^your board .*BBBG\.P$/ })).toBeVisible();
  await open(page, "a.py", solution("styles/grid.py"));
  await runOnTheBoard();
  await expect(page.locator("#result h2")).toContainText("Right on this board");
  await expect(page.locator(".failure")).toContainText(/expected 2, got 2/i);
});

test("a verdict belongs to one text", async ({ page, site }) => {
  await page.goto(site.url);
  await open(page, "a.py", solution("styles/strings.py"));
  expect(await judge(page)).toBe("AC");
  await page.locator(".cm-content").press("#");
  await expect(page.locator("#result")).toHaveText(/^The code has changed/);
  await page.click("#run");
  await open(page, "b.py", "print(");
  await expect(page.locator("#run")).toHaveText("Judge and hunt");
  await expect(page.locator(".welcome")).toBeVisible();
});

test("a language is guessed, unless it was chosen, and a binary is refused", async ({
  page,
  site,
}) => {
  const pasteOver = async (text: string | Buffer) => {
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText(text.toString());
  };
  await page.goto(site.url);
  await pasteOver(solution("right/c-style-with-bool.cpp"));
  await expect(page.getByRole("radio", { name: "C++" })).toBeChecked();
  await pasteOver("fun main() { println(readln()) }");
  await expect(page.locator("#command")).toHaveText("puyo-grade hunt --source Main.kt");
  await expect(page.locator("#result")).toContainText("cargo install");
  await expect(page.locator("#run")).toBeDisabled();
  await page.getByText("Python", { exact: true }).click();
  await pasteOver("#include <stdio.h>\nint main() {}");
  await expect(page.getByRole("radio", { name: "Python" })).toBeChecked();
  await page.setInputFiles("#file", { name: "a.exe", mimeType: "", buffer: Buffer.from("MZ\0\0") });
  await expect(page.locator("#toast")).toContainText("not text");
  await expect(page.locator(".cm-content")).toContainText("stdio.h");
});

test.describe("in Korean and in the dark", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark" });

  test("the Find panel can be read", async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator(".cm-content").press("ControlOrMeta+f");
    for (const part of [
      page.getByPlaceholder("찾기"),
      page.getByRole("button", { name: "다음" }),
      page.locator(".cm-panels"),
    ]) {
      const [ink, paper, image] = await part.evaluate((it) => {
        const { color, backgroundColor, backgroundImage } = getComputedStyle(it);
        return [color, backgroundColor, backgroundImage];
      });
      const red = (color = "") => Number(color.match(/\d+/)?.[0]);
      expect([red(ink) - red(paper) > 150, image]).toEqual([true, "none"]);
    }
  });
});

test("a hunt can be stopped, and keeps what it has found", async ({ page, site }) => {
  await page.goto(site.url);
  await open(page, "b.py", solution("styles/stacks.py"));
  await page.click("#run");
  await expect(page.locator("#result")).toContainText(/\d{3} runs/);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#result h2")).toHaveText("Stopped");
  await open(page, "c.py", "import time\ntime.sleep(0.02)\nprint(len(input()))");
  await page.click("#run");
  await page.locator(".verdict").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#run")).toHaveText("Judge and hunt");
  await expect(page.locator(".failure")).toContainText("got 6");
});

test("Python that goes wrong gets its verdict and its line", async ({ page, site }) => {
  test.slow();
  await page.goto(site.url);
  for (const [source, code, line] of [
    ["input()\nif True print(1)", "CE", "2"],
    ["input()\nrows = []\nrows[1]", "RE", "3"],
    ["input()\nwhile True:\n    pass", "TLE", "2"],
    ["input()\nwhile True: print('x' * 999)", "OLE", "2"],
    ["input()\nkept = []\nwhile True: kept.append(bytearray(1 << 24))", "MLE", "3"],
    ["import sys\nsys.stdin = open('input.txt')", "RE", "2"],
  ] as const) {
    await open(page, "a.py", source);
    expect(await judge(page), source).toBe(code);
    await expect(page.locator(".line span").first(), source).toHaveText(line, { timeout: 1000 });
  }
  await open(page, "a.py", "import numpy");
  expect(await judge(page)).toBe("INVALID");
  await open(page, "a.py", solution("judge/coding-line.py"));
  expect(await judge(page)).toBe("WA");
});

test("a solution reaches neither the network nor the page", async ({ page, site }) => {
  const attempts = `
    const sent = (what) => { try { what(); return "sent" } catch (error) { return error.name } };
    const request = new XMLHttpRequest();
    request.open("GET", "${site.url}leak", false);
    import("${site.url}leak.js").catch(() => {});
    [origin, typeof document, sent(() => request.send()), sent(() => indexedDB.open("x"))].join()`;
  const source = [
    "import pyodide_js",
    "run = pyodide_js.runPython.constructor('code', 'return eval(code)')",
    `input(); print(run(${JSON.stringify(attempts)}))`,
    "print('<img src=leak>')",
  ];
  await page.goto(site.url);
  await open(page, "a.py", source.join("\n"));
  expect(await judge(page)).toBe("WA");
  await expect(page.locator("#result")).toContainText("null,undefined,NetworkError,SecurityError");
  await expect(page.locator("#result")).toContainText("<img src=leak>");
  expect(site.requests.filter(([name]) => name.includes("leak"))).toEqual([]);
});

test("a download that fails says so, and can be tried again", async ({ page, site }) => {
  await page.route("**/runtime/*", (route) => route.abort());
  await page.goto(site.url);
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await expect(page.locator("#result h2")).toHaveText("The download failed");
  await page.unroute("**/runtime/*");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".verdict")).toContainText("Wrong answer");
});

test("a download that stalls fails", async ({ page, site }) => {
  await page.clock.install();
  await page.route("**/runtime/*", () => {});
  await page.goto(site.url);
  const asked = page.waitForRequest("**/runtime/*");
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await asked;
  await page.clock.runFor(30_000);
  await expect(page.locator("#result h2")).toHaveText("The download failed");
});

test("C and C++ are judged and watched", async ({ page, site }) => {
  test.slow();
  await page.goto(site.url);
  await open(
    page,
    "a.cpp",
    solution("styles/vectors.cpp").toString().replace("size() < 4", "size() < 3"),
  );
  expect(await judge(page)).toBe("WA");
  await expect(page.locator(".line").first()).toContainText("size() < 3");
  await open(page, "a.c", solution("styles/padded.c"));
  expect(await judge(page)).toBe("AC");

  const reads = "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n  getchar();\n";
  for (const [body, code] of [
    ["  missing;", "CE"],
    ["  for (volatile int i = 0;; i++);", "TLE"],
    ['  for (;;) puts("a flood of output, line after line");', "OLE"],
    ["  for (;;) { char *volatile p = malloc(1 << 24); if (!p) abort(); }", "MLE"],
    ["  abort();", "RE"],
  ]) {
    await open(page, "a.c", `${reads}${body}\n}`);
    expect(await judge(page), body).toBe(code);
    await expect(page.locator(".line span").first(), body).toHaveText("5", { timeout: 1000 });
  }
});

test("what only the browser lacks is not the learner's mistake", async ({ page, site }) => {
  await page.goto(site.url);
  await open(page, "a.cpp", "int main() { try { throw 1; } catch (int) {} }");
  expect(await judge(page)).toBe("INVALID");
  await open(
    page,
    "a.cpp",
    '#include <bits/stdc++.h>\nint main() { getchar(); printf("%ld", 1L << 40); }',
  );
  expect(await judge(page)).toBe("WA");
  await expect(page.locator(".failure")).toContainText("1099511627776");
  await open(page, "Solve.java", "class Solve {}");
  await expect(page.locator("#result pre")).toHaveText("puyo-grade hunt --source Solve.java");
});
