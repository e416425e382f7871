import { defineConfig } from "@playwright/test";
import { chromium, firefox } from "./tests/support/browsers.js";

const inEveryBrowser = ["browsers.spec.js", "painting.spec.js"];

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
    { name: "chromium", use: { offline: true, launchOptions: chromium } },
    {
      name: "firefox",
      testMatch: inEveryBrowser,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefox },
    },
    ...(process.platform === "linux" ? [{ name: "webkit", testMatch: inEveryBrowser }] : []),
  ],
});
