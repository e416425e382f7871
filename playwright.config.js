import { defineConfig } from "@playwright/test";
import { chromium, firefox } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, because nothing here is a test of speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1280, height: 720 }, actionTimeout: 20_000 },
  projects: [
    { name: "chromium", testIgnore: "firefox.spec.js", use: { offline: true, launchOptions: chromium } },
    {
      name: "firefox",
      testMatch: "firefox.spec.js",
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefox },
    },
  ],
});
