// Starts a rehearsal, and shows its progress and then its report.

import { valuesOf } from "./forms.js";
import { morph } from "./morph.js";
import { Refusal, on, request, whileBusy } from "./page.js";

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

on("submit", "#rehearse", (form, event) => {
  event.preventDefault();
  const { party, runs, seed, ...rules } = valuesOf(form);
  const [progress, report] = [form.querySelector("progress"), document.getElementById("report")];
  return whileBusy(form, async () => {
    progress.value = 0;
    for await (const { done, html, error } of linesOf(await request("rehearsal", { party: party || [], runs, seed, rules }))) {
      if (error) throw new Refusal(error);
      if (done) progress.value = done;
      if (html) morph(report, html), report.focus();
    }
  });
});
