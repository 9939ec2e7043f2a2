// Keeps the odds on buttons and in forms up to date.

import { morph } from "./morph.js";
import { moveOf } from "./moves.js";
import { keptCurrent } from "./page.js";
import { send } from "./socket.js";

const refreshers = new WeakMap();

function refresherOf(output) {
  const source = output.closest("[data-verb]");
  return keptCurrent(
    () => send({ ...moveOf(source), odds: true }).catch((refusal) => ({ hint: refusal.message })),
    ({ html, hint }) => {
      if (hint) output.textContent = source.matches("form") ? output.dataset.odds || hint : "";
      else morph(output, html.trim());
      if (source.matches("button")) output.querySelector("button")?.remove();
    },
  );
}

export function refreshOdds(within = document) {
  for (const output of within.querySelectorAll("[data-verb] [data-odds]")) {
    if (!refreshers.has(output)) refreshers.set(output, refresherOf(output));
    refreshers.get(output)();
  }
}

document.addEventListener("input", ({ target }) => refreshOdds(target.form ?? target));
document.addEventListener("drawn", ({ target }) => refreshOdds(target));
