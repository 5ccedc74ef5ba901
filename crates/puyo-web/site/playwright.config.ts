import { defineConfig } from "@playwright/test";
import { browserAt, launchOptions } from "./tests/site.mjs";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  // Verdicts depend on time, so the tests do not compete for cores.
  workers: 1,
  reporter: "list",
  use: { locale: "en-US" },
  projects: [
    { name: "chromium", grepInvert: /@firefox/, use: { launchOptions } },
    {
      name: "firefox",
      grep: /@firefox/,
      // This channel drives an unpatched Firefox, by WebDriver BiDi.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        // It cannot be told to emulate these.
        colorScheme: null,
        contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
        launchOptions: { executablePath: browserAt("FIREFOX", "firefox-esr") },
      },
    },
  ],
});
