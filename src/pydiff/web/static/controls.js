// The form of controls, built from the server's own list of them.
// A photo's settings are the query parameters that differ from their defaults. They are replaced, never changed.

import { info } from "./connection.js";
import { $, clone } from "./dom.js";

const form = $("controls");
const fields = () => [...form.elements].filter(({ name }) => name);

const defaultOf = (name) => String(name === "model" ? info.models[0] : (info.controls[name]?.default ?? ""));

// A checkbox is a flag of the command line, such as --keep-color or --no-borders: ticked, it departs from the default.
const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

function addControl(name, { default: initial, min, max, help }) {
  const isSlider = min !== null;
  const row = clone(isSlider ? "slider-row" : "checkbox-row");
  const [label, input] = [row.querySelector("label"), row.querySelector("input")];
  const words = (initial === true ? `no_${name}` : name).replaceAll("_", " ");
  label.textContent = words[0].toUpperCase() + words.slice(1);
  label.htmlFor = input.id = input.name = name;
  if (isSlider) {
    row.title = help;
    Object.assign(input, { min, max, step: name === "exposure" ? 0.1 : 0.01 });
    row.ondblclick = () => change({ [name]: defaultOf(name) });
  } else {
    input.value = !initial;
    row.querySelector(".note").textContent = help;
  }
  $(isSlider ? "sliders" : "checkboxes").append(row);
}

function sliderText({ name, min, valueAsNumber: value }) {
  const sign = min < 0 ? ["−", "", "+"][Math.sign(value) + 1] : "";
  if (name === "exposure") return `${sign}${Math.abs(value).toFixed(1)} EV`;
  return `${sign}${Math.round(100 * Math.abs(value))}%`;
}

function showSliderValues() {
  for (const slider of $("sliders").querySelectorAll("input")) {
    slider.nextElementSibling.textContent = sliderText(slider);
    slider.setAttribute("aria-valuetext", sliderText(slider));
  }
}

function listModels() {
  const chosen = $("model").value;
  $("model").replaceChildren(...info.models.map((name) => new Option(name, name, false, name === chosen)));
}

/** Those of `settings` that `names` lists. */
export const pick = (settings, ...names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));

export function readSettings() {
  const given = fields().filter((field) => valueOf(field) && valueOf(field) !== defaultOf(field.name));
  return Object.fromEntries(given.map((field) => [field.name, valueOf(field)]));
}

export function showSettings(settings) {
  for (const field of fields()) {
    if (field.type === "checkbox") field.checked = field.name in settings;
    else field.value = settings[field.name] ?? defaultOf(field.name);
  }
  showSliderValues();
}

/** Set some fields, by name, as the user would. */
export function change(values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  form.dispatchEvent(new Event("input"));
}

for (const [name, control] of Object.entries(info.controls)) addControl(name, control);
listModels();
showSettings({});
form.addEventListener("input", showSliderValues);
document.addEventListener("connect", listModels);
