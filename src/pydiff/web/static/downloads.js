// Saving at full size. Several photos go into one archive, since browsers drop downloads that come in a burst.

import { enhance } from "./api.js";
import { sleep } from "./connection.js";
import { $, counted, element } from "./dom.js";
import { announce, clearNotices, report, warn } from "./notices.js";
import { zip } from "./zip.js";

const ARCHIVE_NAME = "pydiff-photos.zip";
const DOUBLE_CLICK_MILLISECONDS = 500;

let busy = false;
let lastUrl = "";

/** Give each result a path under its photo's folder, numbered where a disk would take two for one. */
function withPaths(results) {
  const taken = new Set();
  const keyOf = (path) => path.normalize().toLowerCase();
  return results.map((result) => {
    const wanted = result.photo.folder + result.name;
    let path = wanted;
    for (let number = 2; taken.has(keyOf(path)); number++) path = wanted.replace(/(_enhanced)?\.\w+$/, `_${number}$&`);
    taken.add(keyOf(path));
    return { ...result, path };
  });
}

/** A link that saves the results. It stays in the message, in case the browser's own dialog was dismissed. */
function linkTo(results, asArchive) {
  const { name, blob } = asArchive ? { name: ARCHIVE_NAME, blob: zip(withPaths(results)) } : results[0];
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(blob);
  const link = element("a", { href: lastUrl, download: name, textContent: name });
  link.onclick = () => results.forEach(({ photo, settings }) => (photo.savedSettings = settings));
  return link;
}

/** Enhance one photo after another, with the settings of this moment. A failure does not stop the rest. */
async function enhanceAll(photos, cancellation) {
  const output = Object.fromEntries([...new FormData($("output"))].filter(([, value]) => value));
  const jobs = photos.map((photo) => ({ photo, settings: photo.settings }));
  const results = [];
  for (const [index, { photo, settings }] of jobs.entries()) {
    const signal = AbortSignal.any([cancellation, photo.removal.signal]);
    if (signal.aborted) continue;
    const onProgress = (done) => ($("progress").value = (index + done) / jobs.length);
    onProgress(0);
    $("saving-state").textContent = `Saving ${jobs.length > 1 ? `${index + 1} of ${jobs.length}: ` : ""}${photo.file.name}`;
    await enhance(photo.file, { ...settings, ...output }, { signal, onProgress })
      .then((result) => results.push({ ...result, photo, settings }))
      .catch(report);
  }
  return results;
}

/** Hand the results to the browser, and say what was saved. The errors of the rest are listed already. */
function deliver(results, wanted, { asArchive, cancelled }) {
  if (!results.length) return announce(cancelled ? [] : ["Nothing was saved."]);
  const link = linkTo(results, asArchive);
  const complete = results.length === wanted;
  const amount = `${complete ? "" : `${results.length} of `}${counted(wanted, "photo")}`;
  const noted = results.filter(({ notes }) => notes.length);
  for (const { photo, notes } of noted) warn(`${photo.file.name}: saved, but ${notes.join("; ")}`, { failure: false });
  if (cancelled) return announce([`Cancelled after ${amount}. To save what is done, download `, link, "."]);
  link.click();
  const sentence = [asArchive ? `Saved ${amount} in ` : "Saved ", link, complete ? "." : ". The rest failed:"];
  announce(sentence, { transient: complete && !noted.length });
}

function setBusy(value) {
  busy = value;
  for (const id of ["download", "download-all"]) $(id).setAttribute("aria-disabled", busy);
}

/** Save `photos`, as one archive if there are several. `button` gets the focus back from Cancel. */
export async function download(photos, button) {
  if (busy) return;
  setBusy(true);
  const doubleClickOver = sleep(DOUBLE_CLICK_MILLISECONDS);
  const cancellation = new AbortController();
  $("cancel").onclick = () => cancellation.abort();
  clearNotices();
  $("saving").hidden = false;
  try {
    const results = await enhanceAll(photos, cancellation.signal);
    const kept = photos.filter((photo) => !photo.removal.signal.aborted);
    const manner = { asArchive: photos.length > 1, cancelled: cancellation.signal.aborted };
    deliver(results.filter(({ photo }) => kept.includes(photo)), kept.length, manner);
  } finally {
    if (document.activeElement === $("cancel")) button.focus();
    $("saving").hidden = true;
    await doubleClickOver;
    setBusy(false);
  }
}
