import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { solution, test } from "./fixtures.ts";
import { judge, open, root } from "./site.mjs";

test("the example gets the command's find, and its line is marked", async ({ page, site }) => {
  const args = ["hunt", "--seed", "1", "--format", "json", join(root, "docs/wrong.py")];
  const command = spawnSync(join(root, "target/debug/puyo-grade"), args);
  const { board, mistake, watch } = JSON.parse(command.stdout.toString());
  await page.goto(`${site.url}?seed=1`);
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await expect(page.locator(".finding")).toContainText(`line ${watch.line} `);
  expect(await page.locator("#failing-board").textContent()).toBe(board);
  await expect(page.locator(".advice")).toContainText(mistake);
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("field");
  await expect(page.locator("figcaption").last()).toHaveText("your field");

  // The last failure comes first, and nothing is fetched again.
  const fetched = site.requests.length;
  expect(await judge(page)).toBe("WA");
  await expect(page.locator(".failure")).toContainText("after 1 board ");
  expect(site.requests.length).toBe(fetched);

  await page.getByRole("link", { name: "Play this board" }).click();
  await page.getByRole("button", { name: "Run my solution on it" }).click();
  await expect(page.locator(".finding")).toContainText(`line ${watch.line} `);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("def group_at");
});

test("right Python passes in any style, and can be stopped", async ({ page, site }) => {
  await page.goto(site.url);
  await open(page, "a.py", solution("styles/strings.py"));
  expect(await judge(page)).toBe("AC");
  await open(page, "b.py", solution("styles/stacks.py"));
  await page.click("#run");
  await expect(page.locator("#result")).toContainText(/\d{3} runs/);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#result h2")).toHaveText("Stopped");
});

test("Python that goes wrong gets its verdict and its line", async ({ page, site }) => {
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
    await expect(page.locator(".line span"), source).toHaveText(line, { timeout: 1000 });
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

test("C and C++ are judged and watched", async ({ page, site }) => {
  test.slow();
  await page.goto(site.url);
  await open(
    page,
    "a.cpp",
    solution("styles/vectors.cpp").toString().replace("size() < 4", "size() < 3"),
  );
  expect(await judge(page)).toBe("WA");
  await expect(page.locator(".line")).toContainText("rows[y][x] = '.'");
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
    await expect(page.locator(".line span"), body).toHaveText("5", { timeout: 1000 });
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
