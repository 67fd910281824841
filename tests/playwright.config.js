import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browser/machine.js";

export default defineConfig({
  testDir: "browser",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The offline tests allow the service worker. Elsewhere it would only copy the site once for each test.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1280, height: 900 }, actionTimeout: 20_000 },
});
