// The log: kept in order by entry number, with the newest entry repeated in the dock and read aloud.

import { parse } from "./morph.js";
import { on, request, whileBusy } from "./page.js";

const MOST_KEPT = 300;
const [scroll, log, latest, announcer] = ["scroll", "log", "latest", "announcer"].map((id) => document.getElementById(id));

const seqOf = (entry) => Number(entry?.dataset.seq ?? 0);
const entryAt = (seq) => log.querySelector(`[data-seq="${seq}"]`);
const entryOf = (html) => parse(html).firstElementChild;
let following = true;

function place(entry) {
  entryAt(seqOf(entry))?.remove();
  let earlier = log.lastElementChild;
  while (seqOf(earlier) > seqOf(entry)) earlier = earlier.previousElementSibling;
  if (earlier) earlier.after(entry);
  else log.prepend(entry);
}

function repeatNewest() {
  const newest = [...log.children].findLast((entry) => entry.querySelector(".line:not(.detail, .note), .dice"));
  const copy = newest?.cloneNode(true);
  if (copy?.matches(".undone, :has(.act)")) return latest.replaceChildren();
  if (copy?.isEqualNode(latest.firstChild)) return;
  latest.replaceChildren(...(copy ? [copy] : []));
}

function announce(entry) {
  const spoken = entry.cloneNode(true);
  for (const die of spoken.querySelectorAll("[role=img]")) die.replaceWith(` ${die.ariaLabel} `);
  announcer.append(Object.assign(document.createElement("p"), { textContent: spoken.textContent }));
  while (announcer.children.length > 5) announcer.firstChild.remove();
}

export function updateLog({ history, log: added = [], amended, erased }) {
  if (history) {
    // What was here may have been undone or erased while the line was down.
    const entries = history.map(entryOf);
    log.replaceChildren(...entries, ...[...log.children].filter((entry) => seqOf(entry) > seqOf(entries.at(-1))));
    announcer.replaceChildren();
    document.getElementById("earlier").hidden = seqOf(entries[0]) <= 1;
  }
  for (const entry of added.map(entryOf)) {
    entry.classList.add("fresh");
    place(entry);
    announce(entry);
  }
  const changed = amended && entryOf(amended);
  if (changed) entryAt(seqOf(changed))?.replaceWith(changed);
  if (erased) entryAt(erased)?.remove();
  if (amended || erased) announcer.replaceChildren(...[...announcer.children].slice(-1));
  while (following && log.children.length > MOST_KEPT) log.firstElementChild.remove();
  repeatNewest();
  follow();
}

function follow() {
  if (following) scroll.scrollTop = scroll.scrollHeight;
}

scroll.addEventListener("scroll", () => (following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 60));
new ResizeObserver(follow).observe(scroll);

on("click", "#earlier", (button) =>
  whileBusy(button, async () => {
    const first = log.firstElementChild;
    const entries = await (await request(`entries?before=${seqOf(first)}`)).json();
    log.prepend(...entries.map(entryOf));
    button.hidden = seqOf(log.firstElementChild) <= 1 || !entries.length;
    first.scrollIntoView({ block: "center" });
  }),
);
