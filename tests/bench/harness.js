// What the browser benchmarks share.

import { chromium } from "@playwright/test";
import { launchOptions, siteFolder } from "../browser/machine.js";
import { serve } from "../browser/static-server.js";

/** Calls `measure` with a blank page of Chromium and the address of the built site. */
export async function withPage(measure) {
  const server = await serve(siteFolder);
  const browser = await chromium.launch(launchOptions);
  try {
    return await measure(await browser.newPage({ serviceWorkers: "block" }), server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Prints a figure beside its baseline and its target. */
export function report(name, figure, baseline, target, met) {
  console.log(`${name}\n  measured: ${figure}\n  baseline: ${baseline}\n  target:   ${target} (${met ? "met" : "MISSED"})`);
}
