// The server sends the page in parts, each only when it changes. A part names those inside it in comments.

const PLACEHOLDER = /<!--(\w{16})-->/g;

const panels = new Map();
let known = {};

// Takes in new parts, and gives the id and the whole HTML of each panel that now looks different.
export function changedPanels(parts) {
  const all = { ...known, ...parts };
  known = {};
  const assemble = (key) => (known[key] = all[key]).replace(PLACEHOLDER, (_, inner) => assemble(inner));
  const assembled = Object.keys(all).filter((key) => document.getElementById(key)).map((id) => [id, assemble(id)]);
  const changed = assembled.filter(([id, html]) => panels.get(id) !== html);
  for (const [id, html] of changed) panels.set(id, html);
  return changed;
}
