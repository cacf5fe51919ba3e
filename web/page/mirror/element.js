// Creates and updates the DOM element for one node of the game's accessibility tree.

/**
 * @typedef {object} GameNode
 * @property {string} id
 * @property {string} parentId "" at the top
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {string} lang
 * @property {boolean} disabled
 * @property {boolean} keepsFocus whether the element keeps the focus when it becomes disabled
 * @property {boolean} checked
 * @property {number} quarterTurns clockwise, towards a person at an end of a flat screen
 * @property {{ left: number, top: number, width: number, height: number }} box
 *   in fractions of the viewport
 */

/**
 * @typedef {object} Kind
 * @property {string} tag
 * @property {Record<string, string>} [attributes]
 * @property {"text" | "label"} [name] how the element carries its name
 * @property {boolean} [checkable]
 */

/** @type {Record<string, Kind>} */
const KINDS = {
  main: { tag: "main" },
  group: { tag: "div" },
  heading: { tag: "h1", name: "text" },
  status: { tag: "p", attributes: { role: "status" }, name: "text" },
  text: { tag: "p", name: "text" },
  alert: { tag: "p", attributes: { role: "alert" }, name: "text" },
  live: { tag: "div", attributes: { "aria-live": "polite" } },
  button: { tag: "button", name: "label" },
  grid: { tag: "div", attributes: { role: "grid" }, name: "label" },
  row: { tag: "div", attributes: { role: "row" } },
  gridcell: { tag: "div", attributes: { role: "gridcell", tabindex: "-1" }, name: "label" },
  // `tree.js` makes a dialog modal. With `aria-modal`, VoiceOver would ignore the live region too.
  dialog: { tag: "div", attributes: { role: "dialog" }, name: "label" },
  switch: { tag: "button", attributes: { role: "switch" }, name: "label", checkable: true },
  radio: { tag: "button", attributes: { role: "radio" }, name: "label", checkable: true },
  radiogroup: { tag: "div", attributes: { role: "radiogroup" }, name: "label" },
  image: { tag: "div", attributes: { role: "img" }, name: "label" },
  textbox: {
    tag: "input",
    // `maxlength` is more than any field accepts. It only spares the browser from laying out a huge
    // paste.
    attributes: { autocomplete: "off", spellcheck: "false", maxlength: "2048" },
    name: "label",
  },
};

/** @type {WeakMap<EventTarget, GameNode>} */
const shown = new WeakMap();

/**
 * This is the field in which an IME is composing text. Setting its value would end the composition.
 * @type {EventTarget | null}
 */
let composing = null;
addEventListener("compositionstart", ({ target }) => (composing = target));
addEventListener("compositionend", () => (composing = null));

/**
 * Returns the node that an element last showed.
 * @param {EventTarget | null} element
 */
export function nodeOf(element) {
  return element ? shown.get(element) : undefined;
}

/**
 * Returns the node's previous element if its tag and role still match, or else a new element.
 * @param {GameNode} node
 * @param {boolean} inDialog
 * @param {HTMLElement | undefined} before
 */
export function elementFor(node, inDialog, before) {
  const kind = KINDS[node.role];
  if (!kind) throw new Error(`The page has no element for the role "${node.role}"`);
  const tag = node.role === "heading" && inDialog ? "h2" : kind.tag;
  if (before?.localName === tag && nodeOf(before)?.role === node.role) return before;

  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(kind.attributes ?? {})) {
    element.setAttribute(name, value);
  }
  element.addEventListener("blur", () => {
    showDisabled(element);
    if (element instanceof HTMLInputElement) showValue(element);
  });
  return element;
}

/**
 * Updates only what has changed, because a screen reader may speak at any DOM write.
 * @param {HTMLElement} element
 * @param {GameNode} node
 */
export function updateElement(element, node) {
  const kind = KINDS[node.role];
  const boxBefore = nodeOf(element)?.box;
  shown.set(element, node);

  if (kind.name === "text" && element.textContent !== node.name) element.textContent = node.name;
  if (kind.name === "label") setAttribute(element, "aria-label", node.name);
  if (kind.checkable) setAttribute(element, "aria-checked", String(node.checked));
  setAttribute(element, "lang", node.lang);
  showDisabled(element);

  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    if (node.box[side] !== boxBefore?.[side]) element.style[side] = `${node.box[side] * 100}%`;
  }
  if (element instanceof HTMLInputElement) {
    element.style.setProperty("--height", String(node.box.height));
    element.style.transform = `rotate(${node.quarterTurns / 4}turn)`;
    showValue(element);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value "" removes the attribute
 */
export function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Shows whether the node is disabled. The `disabled` attribute would take the focus away, so a
 * focused node with `keepsFocus` gets `aria-disabled` until the focus has left.
 * @param {HTMLElement} element
 */
function showDisabled(element) {
  const node = nodeOf(element);
  if (!node || !("disabled" in element)) return;
  const isHeld = node.disabled && node.keepsFocus && element === document.activeElement;
  element.toggleAttribute("disabled", node.disabled && !isHeld);
  setAttribute(element, "aria-disabled", isHeld ? "true" : "");
}

/**
 * Shows the text that the game has accepted. The game takes all waiting input before it sends a
 * tree, so this never undoes typing that it has yet to see.
 * @param {HTMLInputElement} input
 */
function showValue(input) {
  const value = nodeOf(input)?.value ?? "";
  if (input.value === value || input === composing) return;
  const afterCaret = input.value.length - (input.selectionEnd ?? 0);
  const caret = Math.max(0, value.length - afterCaret);
  input.value = value;
  if (input === document.activeElement) input.setSelectionRange(caret, caret);
}
