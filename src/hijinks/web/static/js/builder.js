// The character builder. The server checks each change, and draws the form again with what is still to settle.

import { valuesOf } from "./forms.js";
import { morph } from "./morph.js";
import { keptCurrent, newKey, on, request, showingRefusals, whileBusy } from "./page.js";

const form = document.getElementById("builder");
const STORED_AS = `hijinks.draft.${location.href}`;
const key = newKey();
let original = JSON.parse(form.dataset.original);
let presets = {};

const filledIn = () => ({ draft: JSON.parse(form.querySelector("[data-draft]").dataset.draft), fields: valuesOf(form), presets });
const drawn = async (body) => (await request(`builder/check${location.search}`, body)).text();

function show(html) {
  morph(form, html);
  if (Object.keys(presets).length) form.reset();
  presets = {};
  sessionStorage.setItem(STORED_AS, JSON.stringify({ original, draft: filledIn().draft }));
}

const check = keptCurrent(() => drawn(filledIn()), show);

on("input", "#builder", check);

on("click", "[data-preset]", (button) => {
  Object.assign(presets, JSON.parse(button.dataset.preset));
  return check();
});

on("submit", "#builder", (_, event) => {
  event.preventDefault();
  const unsettled = form.querySelector(".verdict details");
  return whileBusy(form, async () => {
    const reply = await request(`builder${location.search}`, { ...filledIn(), original, key }).catch((refusal) => {
      if (!unsettled?.isConnected) throw refusal;
      unsettled.open = true;
    });
    if (!reply) return;
    sessionStorage.removeItem(STORED_AS);
    location.assign("./");
  });
});

// A reload keeps a half-made character.
const stored = JSON.parse(sessionStorage.getItem(STORED_AS));
if (stored) {
  original = stored.original;
  showingRefusals(async () => show(await drawn({ draft: stored.draft })));
}
