import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { root, serve } from "./site.mjs";

type Site = Awaited<ReturnType<typeof serve>>;

/** Each test has a server of its own, and fails if the page throws or asks another host. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const site = await serve();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(site.url))
        faults.push(request.url());
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },
});

export function solution(name: string): Buffer {
  return readFileSync(join(root, "crates/puyo-grade/tests/solutions", name));
}
