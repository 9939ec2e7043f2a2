// The character builder. The server checks each change, and draws the form again with what is still to settle.

import { valuesOf } from "./forms.js";
import { morph } from "./morph.js";
import { keptCurrent, newKey, on, request, showingRefusals, whileBusy } from "./page.js";

const REFUSED = 400;
const STORED_AS = `hijinks.draft.${location.href}`;
const form = document.getElementById("builder");
const key = newKey();
let original = JSON.parse(form.dataset.original);
let presets = {};

const typed = () => ({ draft: JSON.parse(form.querySelector("[data-draft]").dataset.draft), fields: valuesOf(form) });
const keep = () => sessionStorage.setItem(STORED_AS, JSON.stringify({ original, ...typed() }));

async function drawn(body) {
  try {
    return await (await request(`builder/check${location.search}`, body)).text();
  } catch (error) {
    presets = {}; // or a tap that seemed to do nothing would later overrule what was chosen by hand
    throw error;
  }
}

function show(html) {
  morph(form, html);
  if (Object.keys(presets).length) form.reset();
  presets = {};
  keep();
}

const check = keptCurrent(() => drawn({ ...typed(), presets }), show);

on("input", "#builder", () => {
  keep();
  return check();
});

addEventListener("online", () => showingRefusals(check));

on("click", "[data-preset]", (button) => {
  Object.assign(presets, JSON.parse(button.dataset.preset));
  return check();
});

function addKey(control, event) {
  event.preventDefault();
  const row = control.parentElement;
  const box = row.querySelector("input");
  const name = encodeURIComponent(box.value.trim()).replaceAll(".", "%2E");
  if (name) presets[`${row.dataset.addsTo}.${name}`] = row.dataset.value;
  return check();
}

on("click", "[data-adds-to] button", addKey);
on("keydown", "[data-adds-to] input", (box, event) => event.key === "Enter" && addKey(box, event));

on("submit", "#builder", (_, event) => {
  event.preventDefault();
  const unsettled = form.querySelector(".verdict details");
  return whileBusy(form, async () => {
    const reply = await request(`builder${location.search}`, { ...typed(), presets, original, key }).catch((refusal) => {
      if (refusal.status !== REFUSED || !unsettled?.isConnected) throw refusal;
      unsettled.open = true;
    });
    if (!reply) return;
    sessionStorage.removeItem(STORED_AS);
    location.assign("./");
  });
});

on("click", "#resumed button", () => {
  sessionStorage.removeItem(STORED_AS);
  location.reload();
});

// A reload, or a visit to the table, keeps a half-made character.
const stored = JSON.parse(sessionStorage.getItem(STORED_AS));
if (stored) {
  original = stored.original;
  document.getElementById("resumed").hidden = false;
  showingRefusals(async () => show(await drawn({ draft: stored.draft, fields: stored.fields })));
}
