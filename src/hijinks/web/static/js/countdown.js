// Counts down in each `<time data-until="seconds since 1970">`, by the server's clock.

const responseStart = performance.getEntriesByType("navigation")[0]?.responseStart ?? 0;
const arrivedAt = Date.now() - (performance.now() - responseStart);
const ahead = arrivedAt / 1000 - Number(document.body.dataset.now);

export function tick() {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Math.round(Number(timer.dataset.until) - Date.now() / 1000 + ahead));
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}

setInterval(tick, 1000);
