import { test, expect, expectSound, open } from "./support.js";

const ends = (page, state) => expect(page.getByTestId("status")).toHaveAttribute("data-state", state, { timeout: 25_000 });

test("an edit is predicted, run and explained", async ({ page }) => {
  await open(page, "en/lab/what-if?edit=no-yourself");
  await expect(page.locator("del")).toContainText("yourself");
  await page.getByRole("button", { name: "An error" }).click();
  await page.getByTestId("run").click();
  await expect(page.getByTestId("problem")).toContainText("does not understand addLast:");
  await expect(page.getByText("You predicted it.")).toBeVisible();
  await expectSound(page);

  await page.getByRole("combobox", { name: "The edit" }).selectOption("one-diagonal");
  await expect(page.getByTestId("problem")).toHaveCount(0);
  await page.getByRole("button", { name: "The same output" }).click();
  await page.getByTestId("run").click();
  await expect(page.getByText(/but no.*It printed 2,113 boards/)).toBeVisible();
});

test("an endless edit ends at a limit, or by Stop", async ({ page }) => {
  await open(page, "en/lab/what-if?edit=no-advance");
  await page.getByTestId("run").click();
  await ends(page, "stopped");
  await expect(page.getByTestId("problem")).toContainText("limit");
  await expect(page.getByTestId("transcript")).toBeEmpty();

  await open(page, "en/lab/what-if?edit=no-forwarding");
  await page.getByTestId("run").click();
  await expect(page.getByText("Only the newest")).toBeVisible();
  await page.getByTestId("stop").click();
  await ends(page, "stopped");
  expect((await page.getByTestId("transcript").textContent()).split("\n").length).toBeGreaterThan(1000);
});

test("editing goes on freely, and is saved", async ({ page }) => {
  await open(page, "en/public-messages?edit=terminator-attacks");
  await page.getByTestId("source").fill("canAttack: r x: c\n\t^ (r > 1");
  await page.getByTestId("run").click();
  await expect(page.getByTestId("problem")).toContainText("Expected )");
  await page.getByTestId("source").fill("canAttack: r x: c\n\t^ c = 1 and: [r > 1]");
  await page.reload();
  await page.getByTestId("run").click();
  await expect(page.getByText("It printed 4 boards")).toBeVisible();
});

test("an unknown edit is named", async ({ page }) => {
  await open(page, "he/lab/what-if?edit=no-such");
  await expect(page.getByTestId("problem")).toContainText("no-such");
});
