// Keeps the page's elements the same as the game's accessibility tree.

import { mirror } from "../parts.js";
import { elementFor, setAttribute, updateElement } from "./element.js";
import { keepingFocus } from "./focus.js";

/** @import { GameNode } from "./element.js" */

const DISABLED = 1;
const CHECKED = 2;
const KEEPS_FOCUS = 4;
const QUARTER_TURNS_SHIFT = 3;

/** @type {GameNode[]} */
let nodes = [];
/** @type {Map<string, HTMLElement>} */
let elements = new Map();

export function beginTree() {
  nodes = [];
}

/**
 * Adds a node to the tree. Nodes come in document order, parents first. The rectangle is in
 * fractions of the viewport.
 * @param {string} id
 * @param {string} parentId
 * @param {string} role
 * @param {string} name
 * @param {string} value
 * @param {string} lang
 * @param {number} flags
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
export function showNode(id, parentId, role, name, value, lang, flags, left, top, width, height) {
  const disabled = (flags & DISABLED) !== 0;
  const keepsFocus = (flags & KEEPS_FOCUS) !== 0;
  const checked = (flags & CHECKED) !== 0;
  const quarterTurns = flags >> QUARTER_TURNS_SHIFT;
  const box = { left, top, width, height };
  nodes.push({
    id,
    parentId,
    role,
    name,
    value,
    lang,
    disabled,
    keepsFocus,
    checked,
    quarterTurns,
    box,
  });
}

/**
 * @param {string} focusId the node that has the game's focus, or ""
 * @param {boolean} moveFocus whether the game has just moved it there
 */
export function endTree(focusId, moveFocus) {
  keepingFocus(moveFocus, () => {
    matchElementsToNodes();
    placeElements();
    shutOffAllButDialog();
    return elements.get(focusId);
  });
}

function matchElementsToNodes() {
  const before = elements;
  const inDialog = new Set();
  elements = new Map();
  for (const node of nodes) {
    if (node.role === "dialog" || inDialog.has(node.parentId)) inDialog.add(node.id);
    const element = elementFor(node, inDialog.has(node.id), before.get(node.id));
    updateElement(element, node);
    elements.set(node.id, element);
  }
  for (const [id, element] of before) {
    if (elements.get(id) !== element) element.remove();
  }
}

/**
 * Puts the elements in document order. An element that is already in place is not moved, because a
 * screen reader would read it again.
 */
function placeElements() {
  /** @type {Map<Element, Element>} */
  const lastPlaced = new Map();
  for (const node of nodes) {
    const element = /** @type {HTMLElement} */ (elements.get(node.id));
    const parent = elements.get(node.parentId) ?? mirror;
    const previous = lastPlaced.get(parent);
    const occupant = previous ? previous.nextElementSibling : parent.firstElementChild;
    if (occupant !== element) parent.insertBefore(element, occupant);
    lastPlaced.set(parent, element);
  }
}

/**
 * While a dialog is open, makes everything inert except the topmost dialog and the live regions.
 */
function shutOffAllButDialog() {
  const dialog = [...mirror.querySelectorAll("[role=dialog]")].at(-1);
  const open = dialog ? [dialog, ...mirror.querySelectorAll("[aria-live]")] : [mirror];
  for (const element of elements.values()) {
    const shut = !open.some((part) => part.contains(element) || element.contains(part));
    element.toggleAttribute("inert", shut);
    setAttribute(element, "aria-hidden", shut ? "true" : "");
  }
}
