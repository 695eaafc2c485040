// The sampler's steps: a row of thumbnails, any of which can stand in for the result.

import { steps } from "./api.js";
import { pick } from "./controls.js";
import { $, addThumbnail, clearPictures, pressOnly } from "./dom.js";

let shownQuery = null; // what the steps on show were made with, as JSON

/** Show the step of this button, or the result again for null. */
export function chooseStep(button) {
  pressOnly($("steps"), button);
  $("estimate").hidden = !button;
  $("right-tag").textContent = button?.title ?? "After";
  if (button) $("estimate").src = button.querySelector("img").src;
}

export function clearSteps() {
  shownQuery = null;
  chooseStep(null);
  clearPictures($("steps"));
}

/** Fetch the steps for `file`, if their panel is open. The controls act after the sampler, so they are left out. */
export async function updateSteps(file, settings, signal) {
  const query = pick(settings, "model", "seed", "temperature");
  if (!$("pyramid").open) return clearSteps();
  if (shownQuery === JSON.stringify(query)) return;
  clearSteps();
  const estimates = await steps(file, query, { signal });
  signal.throwIfAborted();
  shownQuery = JSON.stringify(query);
  for (const [index, { picture, width, height }] of estimates.entries()) {
    const button = addThumbnail($("steps"), picture, `${width} × ${height}`);
    button.title = `Step ${index + 1}`;
    button.onclick = () => chooseStep(button.getAttribute("aria-pressed") === "true" ? null : button);
  }
}
