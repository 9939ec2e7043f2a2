// Buttons and forms that play moves.

import "./repeats.js";
import { closeAfter, openDialog } from "./dialog.js";
import { valuesOf } from "./forms.js";
import { restore } from "./morph.js";
import { on, whileBusy } from "./page.js";
import { send } from "./socket.js";

export function moveOf(element, submitter) {
  const args = JSON.parse(element.dataset.args ?? "{}");
  return { verb: element.dataset.verb, args: element.matches("form") ? { ...args, ...valuesOf(element, submitter) } : args };
}

function play(element, move) {
  return whileBusy(element, () => closeAfter(element, () => send(move)));
}

on("click", "button[data-verb]", (button) => {
  const move = moveOf(button);
  if (!button.matches("[data-ask]")) return play(button, move);
  const query = Object.entries(move.args).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  return whileBusy(button, () => openDialog(`moves/${move.verb}?${new URLSearchParams(query)}`));
});

on("click", "button[data-command]", (button) => play(button, { command: button.dataset.command }));

on("submit", "form[data-verb]", (form, event) => {
  event.preventDefault();
  if (form.matches(".setting")) return; // its change has been sent
  // `data-keep` leaves the sheet's ticks, for the roll that follows.
  const controls = [...form.elements].filter((control) => form.contains(control) || !form.matches("[data-keep]"));
  const move = moveOf(form, event.submitter);
  return whileBusy(form, async () => {
    await closeAfter(form, () => send(move));
    controls.forEach(restore);
    // A sheet's ticks outlast the form, and may belong to another by now.
    (form.isConnected ? form : document.body).dispatchEvent(new Event("input", { bubbles: true }));
  });
});

on("change", "form.setting", (form) => form.reportValidity() && send(moveOf(form)));

on("submit", "#chat", async (form, event) => {
  event.preventDefault();
  const { text } = form.elements;
  const typed = text.value;
  text.value = "";
  try {
    await send(typed.startsWith("/") ? { command: typed.slice(1) } : { verb: "say", args: { text: typed } });
  } catch (refusal) {
    text.value ||= typed;
    throw refusal;
  }
});
