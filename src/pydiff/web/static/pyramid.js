// The sampler's steps: a row of thumbnails, any of which can stand in for the result.

import { json } from "./api.js";
import { $, clone, setPicture } from "./dom.js";

/** Show the step of this button, or the result again for none. */
export function chooseStep(chosen) {
  for (const button of $("steps").querySelectorAll("button")) button.setAttribute("aria-pressed", button === chosen);
  $("estimate").hidden = !chosen;
  $("right-tag").textContent = chosen?.title ?? "After";
  if (chosen) $("estimate").src = chosen.querySelector("img").src;
}

export function clearSteps() {
  chooseStep(null);
  for (const image of $("steps").querySelectorAll("img")) URL.revokeObjectURL(image.src);
  $("steps").replaceChildren();
}

export async function readSteps(parts) {
  const sizes = await Promise.all(parts.getAll("step-size").map(json));
  return parts.getAll("step").map((picture, index) => ({ picture, ...sizes[index] }));
}

export function showSteps(steps) {
  clearSteps();
  for (const [index, { picture, width, height }] of steps.entries()) {
    const item = clone("step-item");
    const button = item.querySelector("button");
    setPicture(item.querySelector("img"), picture);
    item.querySelector("span").textContent = `${width} × ${height}`;
    button.title = `Step ${index + 1}`;
    button.onclick = () => chooseStep(button.getAttribute("aria-pressed") === "true" ? null : button);
    $("steps").append(item);
  }
}
