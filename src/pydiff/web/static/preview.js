// Keeping the picture in step with the controls: a small draft at once, and a sharp one when they rest.

import { view } from "./api.js";
import { sleep } from "./connection.js";
import { $, setPicture } from "./dom.js";
import { clearLooks, updateLooks } from "./looks.js";
import { report } from "./notices.js";
import { chooseStep, clearSteps, updateSteps } from "./pyramid.js";
import { setSize, zoomed } from "./viewer.js";

/** The controls are at rest after this long without a change. */
export const REST_MILLISECONDS = 300;

// The photo on show and the state of its preview. `copies` is what `open` gave, `drawnFrom` the copy or file
// behind the picture, and `stale` says that the settings have changed since the last draft was asked for.
let shown = { closing: new AbortController(), refining: new AbortController() };

function setState(text, busy = Boolean(text)) {
  $("state").textContent = text;
  $("viewer").setAttribute("aria-busy", busy);
}

function fail(preview, error) {
  if (preview === shown && error.name !== "AbortError") setState("Preview failed", false);
  report(error);
}

/** Show a photo, or nothing. `openPhoto` resolves to its size and copies. */
export async function show(photo, openPhoto) {
  shown.closing.abort();
  shown.refining.abort();
  const preview = (shown = { photo, closing: new AbortController(), refining: new AbortController() });
  clearLooks();
  clearSteps();
  $("frame").hidden = true;
  $("name").textContent = photo?.file.name ?? "";
  $("size").textContent = "";
  setState(photo ? "Opening…" : "");
  if (!photo) return;
  try {
    preview.copies = await openPhoto(photo);
  } catch (error) {
    return fail(preview, error);
  }
  if (preview !== shown) return;
  $("size").textContent = `${preview.copies.width} × ${preview.copies.height}`;
  setPicture($("before"), preview.copies.before);
  update();
}

/** Catch up with the photo's settings. One draft is under way at a time, so a fast drag builds no queue. */
export async function update() {
  const preview = shown;
  const { photo, copies, closing: { signal } } = preview;
  if (!copies) return;
  preview.refining.abort();
  chooseStep(null);
  setState("Updating…");
  preview.stale = true;
  if (preview.drafting) return;
  preview.drafting = true;
  while (preview.stale && !signal.aborted) {
    preview.stale = false;
    try {
      const { after } = await view(copies.draft, photo.settings, { signal });
      signal.throwIfAborted();
      setPicture($("after"), after);
      preview.drawnFrom = copies.draft;
      if ($("frame").hidden) setSize(copies);
    } catch (error) {
      preview.drawnFrom = null;
      if (!preview.stale) fail(preview, error);
    }
  }
  preview.drafting = false;
  if (preview === shown) refine(REST_MILLISECONDS);
}

/** After `delay`, replace the draft with the screen copy's result, or at 100% with the photo's own. */
async function refine(delay) {
  const preview = shown;
  if (preview.drafting || !preview.drawnFrom) return;
  preview.refining.abort();
  const { signal } = (preview.refining = new AbortController());
  const { photo, copies } = preview;
  const source = zoomed ? photo.file : copies.screen;
  try {
    if (preview.drawnFrom !== source && preview.drawnFrom !== photo.file) {
      const label = zoomed ? "Rendering full size…" : "Sharpening…";
      setState(label);
      await sleep(delay);
      const onProgress = (done) => signal.aborted || setState(`${label} ${Math.round(100 * done)}%`);
      const query = { ...photo.settings, before: source !== copies.screen && !preview.hasFullBefore };
      const { before, after } = await view(source, query, { signal, onProgress });
      signal.throwIfAborted();
      setPicture($("after"), after);
      preview.drawnFrom = source;
      if (before) {
        setPicture($("before"), before);
        preview.hasFullBefore = true;
      }
    }
    setState("", true); // the picture is done, but not yet the rows of thumbnails
    await updateLooks(photo, copies.draft);
    signal.throwIfAborted();
    await updateSteps(copies.screen, photo.settings, signal);
    signal.throwIfAborted();
    setState("");
  } catch (error) {
    fail(preview, error);
  }
}

$("stage").addEventListener("zoom", () => refine(0));
$("pyramid").addEventListener("toggle", () => refine(0));
