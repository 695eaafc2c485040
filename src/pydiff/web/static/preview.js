// Keeping the picture in step with the controls: a small draft at once, and a sharp one when they rest.

import { open, sleep, view } from "./api.js";
import { $, report, setPicture, valuesOf } from "./dom.js";
import { chooseStep, clearSteps, readSteps, showSteps } from "./pyramid.js";
import { setSize, zoomed } from "./viewer.js";

const REST = 300; // milliseconds without a change

let photo = null; // the file on show, and what `open` gave for it
let stale = false;
let drafting = false;
let refining = new AbortController();

const settings = () => valuesOf("controls");

function setState(text) {
  $("state").textContent = text;
  $("viewer").setAttribute("aria-busy", Boolean(text));
}

function fail(error) {
  if (error.name !== "AbortError") setState("");
  report(error);
}

/** Show a file, or nothing. It rejects if the file cannot be opened. */
export async function show(file) {
  refining.abort();
  clearSteps();
  $("frame").hidden = true;
  $("name").textContent = file?.name ?? "";
  $("size").textContent = "";
  setState(file ? "Opening…" : "");
  const mine = (photo = { file });
  if (!file) return;
  try {
    Object.assign(mine, await open(file));
  } catch (error) {
    if (mine === photo) setState("");
    throw error;
  }
  if (mine !== photo) return;
  $("size").textContent = `${photo.width} × ${photo.height}`;
  setPicture($("before"), photo.before);
  update();
}

/** One draft is under way at a time, so a fast drag skips values and builds no queue. */
export async function update() {
  if (!photo?.draft) return;
  refining.abort();
  chooseStep(null);
  setState("Updating…");
  stale = true;
  if (drafting) return;
  drafting = true;
  try {
    while (stale && photo.draft) {
      stale = false;
      const mine = photo;
      const parts = await view(mine.draft, settings());
      if (mine !== photo) continue;
      showResult(mine.draft, parts);
      if ($("frame").hidden) setSize(photo);
    }
    refine(REST);
  } catch (error) {
    fail(error);
  } finally {
    drafting = false;
  }
}

function showResult(source, parts) {
  photo.shownFrom = source;
  setPicture($("after"), parts.get("after"));
}

async function refine(delay) {
  refining.abort();
  if (!photo?.draft) return;
  const { signal } = (refining = new AbortController());
  const source = zoomed ? photo.file : photo.screen;
  const label = zoomed ? "Rendering full size…" : "Sharpening…";
  const before = source !== photo.screen && !photo.hasFullBefore;
  const steps = photo.stepsModel !== $("model").value && $("strength").value > 0; // only the model changes them
  try {
    if (steps || (photo.shownFrom !== source && photo.shownFrom !== photo.file)) {
      setState(label);
      await sleep(delay);
      signal.throwIfAborted();
      const onProgress = (done) => signal.aborted || setState(`${label} ${Math.round(100 * done)}%`);
      const parts = await view(source, { ...settings(), before, steps }, { signal, onProgress });
      const estimates = await readSteps(parts);
      signal.throwIfAborted();
      showResult(source, parts);
      if (before) {
        setPicture($("before"), parts.get("before"));
        photo.hasFullBefore = true;
      }
      if (steps) {
        showSteps(estimates);
        photo.stepsModel = $("model").value;
      }
    }
    setState("");
  } catch (error) {
    fail(error);
  }
}

$("stage").addEventListener("zoom", () => drafting || refine(0));
