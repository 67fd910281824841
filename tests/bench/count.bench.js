// The fastest counter, as the count lab runs it, beside the usual JavaScript counter.

import { readFile } from "node:fs/promises";
import { report, withPage } from "./harness.js";

/** @type {Record<number, number>} */
const SOLUTIONS = { 16: 14_772_512, 17: 95_815_104, 18: 666_090_624 };

/**
 * @param {number} size
 * @param {number} counted
 */
function check(size, counted) {
  if (counted !== SOLUTIONS[size]) throw new Error(`N=${size} gave ${counted}, not ${SOLUTIONS[size]}`);
}

/**
 * The baseline's time in milliseconds. Like the lab's counters, it runs in a worker.
 * @param {import("@playwright/test").Page} page
 * @param {number} size
 */
async function timeBaseline(page, size) {
  const baseline = await readFile(new URL("baselines/count.js", import.meta.url), "utf8");
  const timed = `${baseline}
    const start = performance.now();
    postMessage([countSolutions(${size}), performance.now() - start]);`;
  /** @type {[number, number]} */
  const [counted, time] = await page.evaluate(
    (source) =>
      new Promise((resolve, reject) => {
        const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = () => reject(new Error("the baseline did not run"));
      }),
    timed,
  );
  check(size, counted);
  return time;
}

/**
 * The time that the lab reports for one count, in milliseconds, on a freshly loaded page.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {number} size
 * @param {string} query
 */
async function timeLab(page, url, size, query) {
  await page.goto("about:blank");
  await page.goto(`${url}#/en/lab/count?n=${size}&${query}`);
  await page.getByTestId("run").click();
  // Polling the page would take a core from the workers, so it is asked to say when it is done.
  await page.evaluate(
    () =>
      new Promise((done) => {
        const look = () => document.querySelector("[data-testid=answer], [data-testid=problem]") && done(null);
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
        look();
      }),
  );
  check(size, Number(await page.getByTestId("answer").getAttribute("data-value")));
  return Number(await page.getByTestId("time").getAttribute("data-value"));
}

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const times = [await measure(), await measure(), await measure()];
  return times.sort((a, b) => a - b)[1];
}

const ms = (/** @type {number} */ time) => `${Math.round(time).toLocaleString("en")} ms`;

await withPage(async (page, url) => {
  const baseline = await median(() => timeBaseline(page, 16));
  const against = `${ms(baseline)} (JavaScript)`;

  const simd = await median(() => timeLab(page, url, 16, "workers=1"));
  const gain = baseline / simd;
  report("Count N=16, one worker", `${ms(simd)}, ${gain.toFixed(1)}×`, against, "at least 25×", gain >= 25);

  const scalar = await timeLab(page, url, 16, "workers=1&method=symmetry");
  const scalarGain = `${ms(scalar)}, ${(baseline / scalar).toFixed(1)}×`;
  report("Count N=16, without SIMD", scalarGain, against, "faster", scalar < baseline);

  const one = await median(() => timeLab(page, url, 17, "workers=1"));
  const two = await median(() => timeLab(page, url, 17, "workers=2"));
  const scaling = `${ms(two)}, ${(one / two).toFixed(2)}×`;
  report("Count N=17, two workers", scaling, `${ms(one)} (one worker)`, "at least 1.7×", one / two >= 1.7);
});
