// The server sends the page in parts, each only when it changes. Comments in a part name the parts inside it, and
// number its buttons and forms, so that the server can hide one without sending the part again.

const PLACEHOLDER = /<!--(\w{16})-->/g;
const SWITCH = /<!--\[(\d+)-->(.*?)<!--\1\]-->/gs;

const panels = new Map();
let known = {};

function switched(html, hidden) {
  return html.replace(SWITCH, (_, place, control) => (hidden.includes(Number(place)) ? "" : switched(control, hidden)));
}

// Takes in the news, and gives the id and the whole HTML of each panel that now looks different.
export function changedPanels({ parts = {}, hidden = {} }) {
  const before = known;
  known = {};
  function assemble(path) {
    const part = (known[path] = path in parts ? { html: parts[path], hidden: [] } : before[path]);
    part.hidden = hidden[path] ?? part.hidden;
    return switched(part.html.replace(PLACEHOLDER, (_, key) => assemble(path + key)), part.hidden);
  }
  const ids = Object.keys({ ...before, ...parts }).filter((path) => document.getElementById(path));
  const changed = ids.map((id) => [id, assemble(id)]).filter(([id, html]) => panels.get(id) !== html);
  for (const [id, html] of changed) panels.set(id, html);
  return changed;
}
