// The table page: draws what the server sends.

import { callAttention, isGm } from "./attention.js";
import { tick } from "./countdown.js";
import { closeDialog, openDialog, refreshDialog } from "./dialog.js";
import { updateLog } from "./log.js";
import { morph } from "./morph.js";
import { refreshOdds } from "./odds.js";
import { on, showProblem, showingRefusals } from "./page.js";
import { changedPanels } from "./parts.js";
import { forgetSeat, rememberSeat } from "./seats.js";
import { connect, table } from "./socket.js";
import { markUnread } from "./tabs.js";

function drawPanels(news) {
  const focused = document.activeElement;
  const wasGm = isGm();
  for (const [name, html] of changedPanels(news)) morph(document.getElementById(name), html);
  // Otherwise a keyboard is sent back to the top of the page after each answer.
  if (!focused.isConnected) document.getElementById("prompt").focus({ preventScroll: true });
  if (wasGm && !isGm()) closeDialog(); // it may show secrets
  callAttention();
  refreshOdds();
  refreshDialog();
  tick();
}

function remember() {
  const { seatName } = document.querySelector("[data-seat-name]").dataset;
  const name = document.querySelector("h1").textContent;
  rememberSeat({ home: location.pathname, name, detail: `${document.body.dataset.gameTitle} · as ${seatName}` });
}

table.addEventListener("news", ({ detail: news }) => {
  if (news.parts || news.hidden) drawPanels(news);
  updateLog(news);
  if (news.log) markUnread("log");
  if (news.history) remember();
  if (news.seq) document.body.dataset.seq = news.seq;
});

const NOTICES = {
  down: "Reconnecting. Nothing is lost.",
  crowded: "Too many tabs open. Reload to play here.",
};

table.addEventListener("status", ({ detail: status }) => {
  document.getElementById("connection").textContent = NOTICES[status] ?? "";
  if (status === "up") showProblem("");
  if (status !== "gone") return;
  forgetSeat(location.pathname);
  location.reload();
});

on("click", ".dock .problem", (problem) => problem.replaceChildren());

if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  showingRefusals(() => openDialog("invite"));
}
connect();
