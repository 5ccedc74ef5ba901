import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/site.mjs";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  // Verdicts depend on time, so the tests do not compete for cores.
  workers: 1,
  reporter: "list",
  use: { launchOptions, locale: "en-US" },
});
