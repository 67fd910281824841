// Starts the wasm module that draws the present address, and swaps it when the address needs another.
//
// One module runs at a time. Two Yew apps cannot nest, because each numbers its listeners from zero.

import routes from "./routes.js";
import { readSetting } from "./saved.js";

/**
 * @typedef {{ navigate(language: string): void, stop(): void }} Session
 * @typedef {{ default(): Promise<unknown>, start(root: Element, module: string, language: string): Session }} PageModule
 */

const OFFLINE_DELAY_MS = 2000;

/** @type {Map<string, Promise<PageModule>>} */
const modules = new Map();
/** @type {{ name: string, session: Session } | undefined} */
let running;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The module that draws the address in the bar. */
function wantedModule() {
  const path = location.hash.slice(1).split("?")[0].split("/").filter(Boolean);
  const page = (routes.languages.includes(path[0]) ? path.slice(1) : path).join("/");
  return Object.hasOwn(routes.pages, page) ? routes.pages[page] : routes.first;
}

/** The language for an address that names none: the saved one, or else the browser's. */
function preferredLanguage() {
  const wishes = [readSetting("language") ?? "", ...navigator.languages];
  return wishes.map((tag) => tag.split("-")[0]).find((code) => routes.languages.includes(code)) ?? "en";
}

/** @param {string} name */
function loadStyles(name) {
  return new Promise((resolve, reject) => {
    const href = new URL(`./${name}.css`, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = () => reject(new Error(href));
    document.head.append(link);
  });
}

/**
 * @param {string} name
 * @returns {Promise<PageModule>}
 */
async function load(name) {
  const styles = loadStyles(name);
  const code = import(`./${name}.js`).then(async (module) => (await module.default(), module));
  return (await Promise.all([code, styles]))[0];
}

/** Stops the running module, and keeps a picture of its header so that the page does not flash. */
function stop() {
  if (!running) return;
  const header = /** @type {HTMLElement | undefined} */ (document.querySelector(".masthead")?.cloneNode(true));
  element("splash").querySelector(".masthead")?.remove();
  if (header) element("splash").prepend(Object.assign(header, { inert: true }));
  running.session.stop();
  running = undefined;
  // Yew leaves its marks on a root, so the next module gets a new one.
  element("app").replaceWith(element("app").cloneNode());
}

async function follow() {
  const name = wantedModule();
  if (running?.name === name) return running.session.navigate(preferredLanguage());
  stop();
  try {
    modules.set(name, modules.get(name) ?? load(name));
    const module = await modules.get(name);
    // The reader may have gone elsewhere while it was loading.
    if (!module || running || wantedModule() !== name) return;
    running = { name, session: module.start(element("app"), name, preferredLanguage()) };
  } catch (error) {
    window.showFailure("load", String(error));
  }
}

/** @param {() => void} apply */
function offerUpdate(apply) {
  element("update").hidden = false;
  element("update-apply").onclick = apply;
  element("update-later").onclick = () => (element("update").hidden = true);
}

/** Storing the whole site waits until the first page has had the network to itself. */
function keepOfflineSoon() {
  const interactive = document.querySelector("[data-testid=page]");
  const start = () => import("./offline.js").then(({ keepOffline }) => keepOffline(offerUpdate)).catch(() => {});
  setTimeout(interactive ? start : keepOfflineSoon, interactive ? OFFLINE_DELAY_MS : 250);
}

// Rust cannot spell `import()`.
window.importModule = (address) => import(new URL(address, document.baseURI).href);

document.documentElement.dataset.booted = "true";
document.documentElement.dataset.theme = readSetting("theme") ?? "auto";
window.addEventListener("hashchange", follow);
follow();
keepOfflineSoon();
