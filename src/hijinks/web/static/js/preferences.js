// What this browser remembers: sound, vibration and colours. Controls with `data-preference` set them.

export function preference(name) {
  return localStorage.getItem(`hijinks.${name}`) ?? "";
}

function applyTheme() {
  document.documentElement.dataset.theme = preference("theme");
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.preference) return;
  const isOff = target.type === "checkbox" && !target.checked;
  localStorage.setItem(`hijinks.${target.dataset.preference}`, isOff ? "" : target.value);
  applyTheme();
});

document.addEventListener("drawn", ({ target }) => {
  for (const control of target.querySelectorAll("[data-preference]")) {
    control[control.type === "checkbox" ? "checked" : "value"] = preference(control.dataset.preference);
  }
});

applyTheme();
