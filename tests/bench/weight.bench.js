// What a first visit fetches until a page is interactive, each file gzipped at level 9.

import { gzipSync } from "node:zlib";
import { report, withPage } from "./harness.js";

const LIMIT_KB = 300;
const AIM_KB = 190;

function weigh(route) {
  return withPage(async (page, url) => {
    const files = [];
    page.on("response", (response) => files.push(response.body().then((body) => [response.url(), gzipSync(body, { level: 9 }).length])));
    await page.goto(`${url}#/${route}`);
    await page.getByTestId("page").waitFor();
    return (await Promise.all(files)).map(([address, bytes]) => [address.split("/").pop() || "index.html", bytes / 1000]);
  });
}

const total = (files) => files.reduce((sum, [, kilobytes]) => sum + kilobytes, 0);

for (const route of ["en/board", "he/board"]) {
  const files = await weigh(route);
  const largest = files.sort((a, b) => b[1] - a[1]).slice(0, 4);
  report(
    `Weight of the first unit (${route})`,
    `${total(files).toFixed(1)} KB in ${files.length} files (${largest.map(([name, size]) => `${name} ${size.toFixed(1)}`).join(", ")})`,
    "Python Tutor's visualiser ships 629 KB (quoted, not measured in this run)",
    `at most ${LIMIT_KB} KB, and as near to ${AIM_KB} KB as can be`,
    total(files) <= LIMIT_KB,
  );
}
