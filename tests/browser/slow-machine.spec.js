// Keys that come faster than a slow machine redraws.

import { counts } from "./saves.js";
import { expect, open, test } from "./support.js";

/** Run in the page: every redraw seems long enough for Yew to pause, and the timer that ends the pause is late. */
function slowDown() {
  const [now, later] = [Date.now, window.setTimeout];
  let lost = 0;
  Date.now = () => now() + (lost += 20);
  window.setTimeout = (action, delay) => later(action, delay || 1000);
}

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the player takes a step for each key, from the moment that it appears", async ({ page }) => {
  await page.addInitScript(slowDown);
  await page.goto("./#/en/lab/result");
  await page.waitForFunction(() => document.querySelector(".player"));
  await type(page, "PageDown", "PageDown", "PageDown", "PageUp", "PageDown");
  await expect(page.getByTestId("status")).toHaveText("Step 3 of 18");
});

test("a Sudoku number goes to the cell and the mode that the keys before it chose", async ({ page }) => {
  await open(page, "en/lab/sudoku?sample=hard&mode=play");
  const cells = page.getByRole("grid").first().getByRole("gridcell");
  await cells.nth(1).focus();
  await page.evaluate(slowDown);
  await type(page, "ArrowRight", "p", "2", "7", "p");
  await expect(cells.nth(2)).toHaveAccessibleName("Row 1, column 3: candidates 2 7");
});

test("each grade goes to the card that was just turned", async ({ page }) => {
  await open(page, "en/study?view=review");
  await expect(counts(page)).toHaveText(["0", "12", "0"]);
  await page.evaluate(slowDown);
  await type(page, "Space", "3", "Space", "1");
  await expect(counts(page)).toHaveText(["0", "10", "1"]);
});

test("a clicker turns one card for each press", async ({ page }) => {
  await open(page, "en/lab/flashcards");
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "0");
  await page.evaluate(slowDown);
  await type(page, "PageDown", "PageDown", "PageDown", "PageDown");
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "4");
});

test("a click does not undo the click before it", async ({ page }) => {
  await open(page, "en/lab/flashcards");
  const cards = page.getByTestId("flashcard");
  await cards.first().waitFor();
  await page.evaluate(slowDown);
  for (const place of [0, 1, 2]) await cards.nth(place).click({ force: true });
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "3");
});
