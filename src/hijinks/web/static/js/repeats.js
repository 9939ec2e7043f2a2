// Drops the second half of a double press, since by then another move may have come under the finger or the focus.

const DOUBLE_PRESS_MS = 500;

let last = {};

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button[data-verb], form[data-verb] button, button[form]");
    if (!button) return;
    // The browser counts a pointer's clicks, but not a keyboard's.
    const isAgain = event.detail ? event.detail > 1 : button === last.button && Date.now() - last.at < DOUBLE_PRESS_MS;
    last = { button, at: Date.now() };
    if (isAgain) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat && !event.target.matches("textarea")) event.preventDefault();
});
