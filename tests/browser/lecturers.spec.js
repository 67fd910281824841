import { readFile } from "node:fs/promises";
import { go } from "./saves.js";
import { expect, open, test } from "./support.js";

test("every link of the lesson plan opens without a problem", async ({ page }) => {
  const plan = await readFile(new URL("../../docs/lecturers.md", import.meta.url), "utf8");
  const routes = [...plan.matchAll(/\/#\/(en\/[^)]+)\)/g)].map(([, route]) => route);
  expect(routes.length).toBeGreaterThan(10);
  await open(page, "en/");
  for (const route of routes) {
    await go(page, route);
    await expect(page.locator(".lab-body > :visible").first(), route).toBeVisible();
    await expect(page.getByTestId("problem"), route).toHaveCount(0);
  }
});
