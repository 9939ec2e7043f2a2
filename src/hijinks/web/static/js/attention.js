// Tells a player that their turn has come: in the title, aloud, and by sound or vibration if they want.

import { preference } from "./preferences.js";
import { showTab } from "./tabs.js";

let audio, lastTurn;
let staged = new Set();

// Browsers allow sound only after a tap.
addEventListener("click", () => {
  if (preference("sound")) (audio ??= new AudioContext()).resume();
});

function chime() {
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.2 })];
  tone.frequency.setValueAtTime(880, audio.currentTime + 0.12);
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.15, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.7);
}

function announce(text) {
  document.getElementById("announcer").append(Object.assign(document.createElement("p"), { textContent: text }));
}

export function isGm() {
  return Boolean(document.querySelector("[data-gm]"));
}

// On a laptop, the GM has usually scrolled down to the board by the time an action begins.
function showNewAction() {
  const cards = [...document.querySelectorAll("#stage [data-key]")];
  const isNew = cards.some((card) => !staged.has(card.dataset.key));
  staged = new Set(cards.map((card) => card.dataset.key));
  if (isNew && isGm()) document.getElementById("stage").scrollIntoView({ block: "nearest" });
}

// The traits that a question asks for may be on the sheet, scrolled far away.
function showControlsOf(question) {
  const form = question.querySelector("form[id]");
  const outside = [...(form?.elements ?? [])].find((control) => !question.contains(control));
  outside?.closest("[role=group], label").scrollIntoView({ block: "nearest" });
}

export function callAttention() {
  showNewAction();
  const question = document.querySelector("#prompt .mine");
  const turn = question?.dataset.key;
  document.title = (turn ? "● Your turn · " : "") + document.querySelector("h1").textContent;
  if (turn && turn !== lastTurn) {
    announce(`Your turn. ${question.querySelector(".asking")?.textContent ?? ""}`);
    if (!document.activeElement.matches("#chat input")) {
      showTab("play");
      showControlsOf(question);
    }
    if (!lastTurn && audio && preference("sound")) chime();
    if (!lastTurn && preference("vibrate")) navigator.vibrate?.([120, 60, 120]);
  }
  lastTurn = turn;
}
