// Real elements for a screen reader, laid unseen over what the canvas draws.

import { tell } from "./news.js";

const [canvas, root, narration] = ["game", "mirror", "narration"].map((id) => document.getElementById(id));
const CONTROLS = ["button", "radio", "checkbox"];
const SENTENCES_KEPT = 5;

let elements = new Map();
let announced, focused, hasNarration;

// Takes what `ui/aria.rs` writes. An element that is still there stays itself, or a reader would
// lose its place.
export function mirror(json) {
  const [old, wasWithin] = [elements, root.contains(document.activeElement)];
  let focus;
  elements = new Map();
  const fill = (parent, nodes) => {
    const children = nodes.filter(isShown).map((node) => {
      const element = old.get(node.id + node.role) ?? create(node);
      elements.set(node.id + node.role, element);
      describe(element, node);
      if (node.focused) focus = element;
      if (["dialog", "group"].includes(node.role)) fill(element, node.children);
      return element;
    });
    for (const gone of [...parent.children].filter((child) => !children.includes(child))) gone.remove();
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
    });
  };
  hasNarration = false;
  fill(root, JSON.parse(json));
  if (!hasNarration) narration.replaceChildren();
  const hasLostIt = wasWithin && !root.contains(document.activeElement);
  const mayMove = wasWithin || document.activeElement === canvas;
  if ((focus !== focused && mayMove) || hasLostIt) (focus ?? canvas).focus({ preventScroll: true });
  focused = focus;
}

// The narration goes into one live region that was there from the start, which is what readers watch.
// It is emptied when the game has forgotten what it said, as at an exhibit's reset.
function isShown({ role, id, name }) {
  hasNarration ||= role === "status";
  if (role === "status" && id !== announced) {
    announced = id;
    narration.append(Object.assign(document.createElement("p"), { textContent: name }));
    if (narration.children.length > SENTENCES_KEPT) narration.firstChild.remove();
  }
  return role !== "status";
}

function create({ id, role }) {
  const element = document.createElement(CONTROLS.includes(role) ? "button" : role === "paragraph" ? "p" : "div");
  element.setAttribute("role", role);
  if (role === "dialog") element.setAttribute("aria-modal", true);
  if (role === "textbox") element.tabIndex = 0;
  if (CONTROLS.includes(role)) element.onclick = () => tell({ press: id });
  element.onfocus = () => tell({ focus: id });
  return element;
}

function describe(element, { role, name, value, checked, disabled, place }) {
  const set = (attribute, wanted) => {
    if (wanted === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(wanted)) element.setAttribute(attribute, wanted);
  };
  const isItsText = CONTROLS.includes(role) || role === "paragraph";
  const text = isItsText ? (name ?? value) : role === "textbox" ? value : null;
  if (text !== null && element.textContent !== text) element.textContent = text;
  set("aria-label", isItsText ? null : name);
  set("aria-checked", checked);
  set("aria-disabled", disabled || null);
  set("style", place && ["left", "top", "width", "height"].map((side, at) => `${side}:${place[at]}px`).join(";"));
}

// The game listens only to the canvas, so to it the mirror is a part of the canvas.
for (const type of ["keydown", "keyup"]) {
  root.addEventListener(type, (event) => {
    if (!canvas.dispatchEvent(new KeyboardEvent(type, event))) event.preventDefault();
  });
}
canvas.addEventListener("blur", (event) => root.contains(event.relatedTarget) && event.stopImmediatePropagation());
for (const [own, its] of [["focusin", "focus"], ["focusout", "blur"]]) {
  root.addEventListener(own, ({ relatedTarget }) => {
    const staysWithUs = relatedTarget === canvas || root.contains(relatedTarget);
    if (!staysWithUs && (its === "focus" || !document.hasFocus())) canvas.dispatchEvent(new FocusEvent(its));
  });
}
