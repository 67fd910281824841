// The chapter's classes in the workspace, beside the same chain of objects in CPython.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { report, withPage } from "./harness.js";

const SIZE = 11;
const SOLUTIONS = 2680;
const ROUNDS = 5;

/** The chapter's two methods that hold the 8, with another size in its place, and then the count. */
const PROGRAM = `
Board compile: ((Board sourceCodeAt: #initialize) copyReplaceAll: '8' with: '${SIZE}').
Queen compile: ((Queen sourceCodeAt: #advance) copyReplaceAll: '8' with: '${SIZE}').
last := Board new instVarNamed: 'lastQueen'.
count := 0.
last firstSolution ifTrue: [[count := count + 1. last nextSolution] whileTrue].
Transcript clear; print: count; cr`;

/** @param {number} counted */
function check(counted) {
  if (counted !== SOLUTIONS) throw new Error(`N=${SIZE} gave ${counted}, not ${SOLUTIONS}`);
}

/** The milliseconds that the baseline reports for its search, without Python's start. */
function timeBaseline() {
  const script = fileURLToPath(new URL("baselines/chain.py", import.meta.url));
  const python = process.platform === "win32" ? "python" : "python3";
  const [counted, time] = execFileSync(python, [script, String(SIZE)], { encoding: "utf8" }).split(" ").map(Number);
  check(counted);
  return time;
}

/**
 * The milliseconds from pressing Run until the page says that it is done.
 * @param {import("@playwright/test").Page} page
 * @param {string} source
 * @returns {Promise<number>}
 */
async function timeRun(page, source) {
  await page.getByTestId("source").fill(source);
  return page.evaluate(
    () =>
      new Promise((done, fail) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          const state = document.querySelector("[data-testid=status]").getAttribute("data-state");
          if (state === "running") return;
          observer.disconnect();
          if (state === "done") done(performance.now() - start);
          else fail(new Error(`the run ended as ${state}`));
        });
        observer.observe(document.querySelector("[data-testid=status]"), { attributeFilter: ["data-state"] });
        /** @type {HTMLElement} */ (document.querySelector("[data-testid=run]")).click();
      }),
  );
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

await withPage(async (page, url) => {
  await page.goto(`${url}#/en/workspace`);
  // The first run fetches the worker and boots the kernel.
  const boot = await timeRun(page, "3 + 4");

  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await timeRun(page, PROGRAM));
    check(Number(await page.getByTestId("transcript").textContent()));
    theirs.push(timeBaseline());
  }
  const ratio = median(ours) / median(theirs);
  const figure = `${Math.round(median(ours))} ms, ${ratio.toFixed(2)} of the baseline (start-up: ${Math.round(boot)} ms)`;
  report(`Interpreter, N=${SIZE}`, figure, `${median(theirs)} ms (CPython)`, "at most the baseline", ratio <= 1);
});
