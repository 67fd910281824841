// The chapter, the workspace and the counter in Firefox. Playwright drives only its own build of
// Firefox, so this goes through Puppeteer and WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { onPath } from "./machine.js";
import { expect, test } from "./support.js";

const executablePath = process.env.QUEENS_FIREFOX ?? onPath("firefox-esr", "firefox");

test("Firefox runs the chapter, the workspace and the counter", async ({ site }) => {
  test.skip(!executablePath && !process.env.QUEENS_REQUIRE_FIREFOX, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.setViewport({ width: 360, height: 740 });
    const hook = (name, rest = "") => page.waitForSelector(`[data-testid=${name}]${rest}`);
    const text = async (name) => (await hook(name)).evaluate((element) => element.textContent);
    const visit = async (route) => {
      await page.evaluate((route) => (location.hash = `#/${route}`), route);
      await hook("page", `[data-page=${route.split("?")[0].split("/").pop()}]`);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
      expect(overflow, `sideways overflow in ${route}`).toBe(0);
    };
    const run = async () => {
      await page.locator("[data-testid=run]").click();
      await hook("status", "[data-state=done]");
    };
    await page.goto(site);

    for (const unit of ["board", "queen", "public-messages", "negotiation", "terminator", "review"]) await visit(`he/${unit}`);
    await page.locator("[data-testid=flashcard]").click();
    await hook("revealed", "[data-value='1']");
    await visit("en/lab/radar?row=7");
    await hook("answer", "[data-value='3']");
    await visit("en/lab/chain");
    await run();
    expect((await text("transcript")).split("\n")).toHaveLength(94);

    await visit("en/workspace");
    await page.locator("[data-testid=source]").fill("Transcript show: 25 factorial printString; cr");
    await run();
    expect(await text("transcript")).toBe("15511210043330985984000000\n");

    await visit("en/count?n=14&workers=2");
    await run();
    await hook("answer", "[data-value='365596']");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
