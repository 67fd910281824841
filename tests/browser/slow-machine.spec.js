// Keys that come faster than a slow machine redraws.

import { counts } from "./saves.js";
import { expect, open, test } from "./support.js";

/** Every redraw now seems long enough for Yew to pause, and the timer that ends the pause is late. */
function slowDown(page) {
  return page.evaluate(() => {
    const [now, later] = [Date.now, window.setTimeout];
    let lost = 0;
    Date.now = () => now() + (lost += 20);
    window.setTimeout = (action, delay) => later(action, delay || 1000);
  });
}

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a Sudoku number goes to the cell and the mode that the keys before it chose", async ({ page }) => {
  await open(page, "en/lab/sudoku?sample=hard&mode=play");
  const cells = page.getByRole("grid").first().getByRole("gridcell");
  await cells.nth(1).focus();
  await slowDown(page);
  await type(page, "ArrowRight", "p", "2", "7", "p");
  await expect(cells.nth(2)).toHaveAccessibleName("Row 1, column 3: candidates 2 7");
});

test("each grade goes to the card that was just turned", async ({ page }) => {
  await open(page, "en/study?view=review");
  await expect(counts(page)).toHaveText(["0", "12", "0"]);
  await slowDown(page);
  await type(page, "Space", "3", "Space", "1");
  await expect(counts(page)).toHaveText(["0", "10", "1"]);
});

test("a clicker turns one card for each press", async ({ page }) => {
  await open(page, "en/lab/flashcards");
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "0");
  await slowDown(page);
  await type(page, "PageDown", "PageDown", "PageDown", "PageDown");
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "4");
});

test("a click does not undo the click before it", async ({ page }) => {
  await open(page, "en/lab/flashcards");
  const cards = page.getByTestId("flashcard");
  await cards.first().waitFor();
  await slowDown(page);
  for (const place of [0, 1, 2]) await cards.nth(place).click({ force: true });
  await expect(page.getByTestId("revealed")).toHaveAttribute("data-value", "3");
});
