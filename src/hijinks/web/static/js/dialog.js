// The one dialog. Its contents come from the server: `data-open` gets them, and `data-post` posts for them.

import { valuesOf } from "./forms.js";
import { morph } from "./morph.js";
import { Refusal, keptCurrent, on, request, showProblem, whileBusy } from "./page.js";

const dialog = document.querySelector("dialog");
const body = document.getElementById("dialog-body");
let address;
let closings = 0;

function title() {
  return Object.assign(body.querySelector("h2"), { tabIndex: -1 });
}

function draw(html) {
  const focused = document.activeElement;
  morph(body, html);
  if (!focused.isConnected) title().focus({ preventScroll: true });
  body.dispatchEvent(new Event("drawn", { bubbles: true }));
}

export async function openDialog(url, posted) {
  const closedBefore = closings;
  const html = await (await request(url, posted)).text();
  if (closings !== closedBefore) return;
  address = new URL(url, location.href);
  body.replaceChildren();
  draw(html);
  if (!dialog.open) dialog.showModal();
  showProblem("");
  body.scrollTop = 0;
  (body.querySelector("form :is(input, textarea)[required]:invalid") ?? title()).focus({ preventScroll: true });
}

// A move made in the dialog closes it, unless something else has been opened meanwhile.
export async function closeAfter(element, work) {
  const shown = dialog.contains(element) && address;
  await work();
  if (shown === address) dialog.close();
}

const redraw = keptCurrent(
  async () => {
    const asked = address;
    try {
      return { asked, html: await (await request(asked)).text() };
    } catch (error) {
      return { asked, gone: error instanceof Refusal && error.status > 0 };
    }
  },
  ({ asked, html, gone }) => {
    if (asked !== address || !dialog.open) return;
    if (gone) dialog.close();
    else if (html) draw(html);
  },
);

// Also turns away one that is still on its way.
export function closeDialog() {
  closings++;
  dialog.close();
}

export function refreshDialog() {
  if (dialog.open && body.querySelector("[data-live]")) redraw();
}

// Some choices depend on an earlier one.
on("input", "dialog form [name]", ({ form, name }) => {
  const leading = body.querySelector("[data-leading]")?.dataset.leading.split(" ") ?? [];
  if (!leading.includes(name)) return;
  const values = valuesOf(form);
  for (const each of leading) address.searchParams.set(each, values[each] ?? "");
  return redraw();
});

on("click", "[data-open]", (button) => whileBusy(button, () => openDialog(button.dataset.open)));

on("click", "[data-post]", (button) => {
  const { post, confirm: warning } = button.dataset;
  if (!warning || confirm(warning)) return whileBusy(button, () => openDialog(post, {}));
});

on("click", "[data-close]", closeDialog);
dialog.addEventListener("pointerdown", ({ target }) => target === dialog && !body.querySelector("form") && dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  body.replaceChildren();
  // The button that opened it may have gone meanwhile.
  if (document.activeElement === document.body) document.getElementById("prompt").focus({ preventScroll: true });
});
