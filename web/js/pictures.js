// The Share dialog's pictures: a QR code, and a drawing on the page as an SVG file that looks the same anywhere.

import loadQr from "./qr.js";

export { draw as qrCode } from "./qr.js";

await loadQr();

const PAINT = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin",
  "opacity", "font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline", "direction",
];

/**
 * The text of an SVG file of `drawing`, with its styles written into it, on its page's background.
 * @param {SVGSVGElement} drawing
 * @returns {string}
 */
export function standalone(drawing) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((original, index) => freeze(original, copies[index]));
  copy.querySelectorAll(".pick, [display=none]").forEach((element) => element.remove());

  const { x, y, width, height } = drawing.viewBox.baseVal;
  const background = getComputedStyle(document.body).backgroundColor;
  const shared = ["queen", "arrow"].map((id) => document.getElementById(id)?.cloneNode(true) ?? "");
  const definitions = create("defs", {});
  definitions.append(...shared);
  copy.prepend(definitions, create("rect", { x, y, width, height, fill: background }));
  copy.setAttribute("width", String(2 * width));
  copy.setAttribute("height", String(2 * height));
  return new XMLSerializer().serializeToString(copy);
}

/**
 * Writes what the style sheets do to `original` into the attributes of `copy`.
 * @param {Element} original
 * @param {Element} copy
 */
function freeze(original, copy) {
  const style = getComputedStyle(original);
  for (const property of PAINT) copy.setAttribute(property, style.getPropertyValue(property));
  if (style.transform !== "none") copy.setAttribute("transform", style.transform);
  if (style.markerEnd !== "none") copy.setAttribute("marker-end", style.markerEnd.replace(/^[^#]*(#[\w-]+).*/, "url($1)"));
  if (style.display === "none") copy.setAttribute("display", "none");
  copy.removeAttribute("style");
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function create(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}
