// The browser's own text fields, laid over the places that the game keeps for them.

import { tell } from "./news.js";

/**
 * What `ui/widgets/text_field.rs` writes.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {boolean} showsLabel
 * @property {string} text
 * @property {number | null} mostLetters
 * @property {number} lines
 * @property {number} fontSize
 * @property {number[]} place
 * @property {number[]} sight
 * @property {boolean} hasFocus
 */

/** @type {Map<string, { element: HTMLInputElement | HTMLTextAreaElement, hadFocus: boolean }>} */
const shown = new Map();
const canvas = () => /** @type {HTMLElement} */ (document.getElementById("game"));

/** @param {Event} event */
export const isInAField = ({ target }) => [...shown.values()].some(({ element }) => element === target);

/** @param {string} json */
export function showFields(json) {
  const fields = /** @type {Field[]} */ (JSON.parse(json));
  for (const [name, { element }] of shown) {
    if (fields.some((field) => field.name === name)) continue;
    // A phone's keyboard goes with the focus.
    if (element === document.activeElement) canvas().focus();
    element.remove();
    shown.delete(name);
  }
  for (const field of fields) {
    const { element, hadFocus } = shown.get(field.name) ?? { element: create(field), hadFocus: false };
    shown.set(field.name, { element, hadFocus: field.hasFocus });
    describe(element, field);
    if (field.hasFocus && !hadFocus) element.focus({ preventScroll: true });
  }
}

/** @param {Field} field */
function create({ name, lines }) {
  const element = lines > 1 ? document.createElement("textarea") : document.createElement("input");
  Object.assign(element, { name, className: "field", autocomplete: "off", enterKeyHint: lines > 1 ? "enter" : "done" });
  let leavesByTab = false;
  const report = (/** @type {boolean} */ isDone) => tell({ typed: { field: name, text: element.value, isDone } });
  element.oninput = element.onfocus = () => report(false);
  element.onblur = () => leavesByTab || report(true);
  element.onkeydown = (event) => {
    if (event.isComposing || !["Tab", "Escape", ...(lines > 1 ? [] : ["Enter"])].includes(event.key)) return;
    event.preventDefault();
    leavesByTab = event.key === "Tab";
    canvas().focus();
    // The game knows which control is next.
    if (leavesByTab) canvas().dispatchEvent(new KeyboardEvent("keydown", event));
    leavesByTab = false;
  };
  canvas().after(element);
  return element;
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} element
 * @param {Field} field
 */
function describe(element, { label, showsLabel, text, mostLetters, fontSize, place, sight }) {
  // The game's copy trails what is being typed.
  if (element !== document.activeElement) element.value = text;
  element.ariaLabel = label;
  element.placeholder = showsLabel ? label : "";
  if (mostLetters !== null) element.maxLength = mostLetters;
  const [left, top, right, bottom] = place;
  const hidden = [sight[1] - top, right - sight[2], bottom - sight[3], sight[0] - left];
  const px = (/** @type {number} */ length) => `${length}px`;
  Object.assign(element.style, {
    left: px(left),
    top: px(top),
    width: px(right - left),
    height: px(bottom - top),
    fontSize: px(fontSize),
    clipPath: `inset(${hidden.map((length) => px(Math.max(length, 0))).join(" ")})`,
  });
}
