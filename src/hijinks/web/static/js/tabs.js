// The three views of a phone.

import { on } from "./page.js";

export function showTab(name) {
  if (document.body.dataset.tab === name) return;
  document.body.dataset.tab = name;
  document.querySelector("main").scrollTop = 0;
  for (const tab of document.querySelectorAll("[data-show]")) tab.ariaPressed = tab.dataset.show === name;
  document.querySelector(`[data-show="${name}"]`).classList.remove("unread");
}

export function markUnread(name) {
  if (document.body.dataset.tab !== name) document.querySelector(`[data-show="${name}"]`).classList.add("unread");
}

on("click", "[data-show]", (tab) => showTab(tab.dataset.show));
