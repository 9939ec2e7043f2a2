// Reading forms, and the behaviour that controls ask for with data attributes.

import { on, showProblem } from "./page.js";

// By name. Controls that share a name give a list, and `traits:role` counts as `traits`.
export function valuesOf(form, submitter) {
  const values = {};
  for (const control of form.elements) {
    if (!control.name || control.disabled || (control.matches("button") && control !== submitter)) continue;
    const name = control.name.split(":")[0];
    const earlier = values[name];
    if (control.matches("[data-flag]")) values[name] = control.checked;
    else if (control.matches("[type=checkbox], [type=radio]") && !control.checked) values[name] ??= "";
    else if (control.matches("[data-joined]")) values[name] = `${earlier ?? ""} ${control.value.replaceAll(" ", "")}`;
    else if (earlier || control.matches("[data-list]")) values[name] = [earlier, control.value].flat().filter(Boolean);
    else values[name] = control.value;
  }
  return values;
}

// Like radio buttons, except that a second tap leaves none ticked.
on("input", "[data-exclusive]", (box) => {
  for (const other of box.form?.elements ?? document.querySelectorAll("[data-exclusive]")) {
    if (other !== box && other.dataset.exclusive === box.dataset.exclusive) other.checked = false;
  }
});

on("change", "[data-fills]", (picker) => {
  const reader = new FileReader();
  reader.onload = () => {
    const isGarbled = reader.result.includes("\ufffd");
    showProblem(isGarbled ? "This is not a text file in UTF-8. Save it again as UTF-8." : "");
    picker.form.elements[picker.dataset.fills].value = isGarbled ? "" : reader.result;
  };
  if (picker.files.length) reader.readAsText(picker.files[0]);
});

on("focusin", "[data-link]", (field) => field.select());
