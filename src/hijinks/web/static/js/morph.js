// Changes an element's contents in place, so that typed text, ticks, focus and the caret all survive.

const CONTROLS = "input, select, textarea";
const TICKS = "[type=checkbox], [type=radio]";
const MOST_SHELVED = 20;

// For each element, the forms that have left it. A pause takes them all away, and they come back as they were filled in.
const shelves = new WeakMap();

export function morph(element, html) {
  const before = formsIn(element);
  morphChildren(element, parse(html));
  const shelf = [...(shelves.get(element) ?? []), ...before.filter((form) => !element.contains(form))];
  for (const form of formsIn(element).filter((form) => !before.includes(form))) {
    const place = shelf.findLastIndex((each) => identity(each) === identity(form));
    if (place < 0) continue;
    const [earlier] = shelf.splice(place, 1);
    form.replaceWith(earlier);
    update(earlier, form);
  }
  shelves.set(element, shelf.slice(-MOST_SHELVED));
}

function formsIn(element) {
  return [...element.querySelectorAll("form[data-verb]")];
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Nodes may stand in for each other only when this is equal.
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const { key, verb, args } = node.dataset;
  const isTick = node.matches(`${TICKS}, option`);
  return [node.tagName, node.getAttribute("id"), key, verb, node.matches("form") && args, node.getAttribute("name"), isTick && node.value].join();
}

// Among those, the best stand-in has the same class and holds the same control.
function likeness(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const control = node.querySelector(CONTROLS);
  return [identity(node), node.classList[0], control && identity(control)].join();
}

function morphChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const spare = new Set(parent.childNodes);
  const twins = new Map();
  for (const keyOf of [likeness, identity]) {
    const byKey = Map.groupBy(spare, keyOf);
    for (const child of children) {
      const twin = twins.has(child) ? null : byKey.get(keyOf(child))?.shift();
      if (twin) twins.set(child, twin), spare.delete(twin);
    }
  }
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const child of children) {
    const twin = twins.get(child);
    if (twin) update(twin, child);
    // Moving a node blurs it, so the others are moved round the one with the focus.
    if (twin && (twin === next || twin.contains(document.activeElement))) next = twin.nextSibling;
    else parent.insertBefore(twin ?? child, next);
  }
}

function update(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!(node instanceof Element)) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  const isField = node.matches("input:not([type=file]), textarea");
  const isTick = node.matches(TICKS);
  const untouched = isField && (isTick ? node.checked === node.defaultChecked : node.value === node.defaultValue);
  copyAttributes(node, wanted);
  if (!node.matches("[data-odds]")) morphChildren(node, wanted);
  if (untouched) restore(node);
}

function copyAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && name !== "open") node.setAttribute(name, value);
  }
}

// Puts a control back to what the server last drew.
export function restore(control) {
  if (control.matches(TICKS)) control.checked = control.defaultChecked;
  else if (control.matches("select")) control.value = (control.querySelector("[selected]") ?? control.options[0])?.value;
  else if (control.matches(CONTROLS) && control.value !== control.defaultValue) control.value = control.defaultValue;
}
