// The strip of photos. Each photo has its own settings.

import { open, view } from "./api.js";
import { Refusal } from "./connection.js";
import { showSettings } from "./controls.js";
import { $, clone, pressOnly } from "./dom.js";
import { report } from "./notices.js";
import { REST_MILLISECONDS, show, update } from "./preview.js";

export const photos = [];
export let current = null;
let lastOpened = null; // the photo to go back to when a new one is refused
let thumbnailQueue = Promise.resolve(); // one at a time, which leaves the server room for the preview

function showCount() {
  document.body.classList.toggle("empty", !photos.length);
  $("download-all").hidden = $("apply-all").hidden = photos.length < 2;
  $("download-all").textContent = `All ${photos.length}`;
  $("download-all").setAttribute("aria-label", `Download all ${photos.length}`);
}

/** Open a photo's file. One that the server refuses leaves the strip. */
async function openOrRemove(photo) {
  try {
    const copies = await open(photo.file, { signal: photo.removal.signal });
    photo.draft = copies.draft;
    if (photo === current) lastOpened = photo;
    return copies;
  } catch (error) {
    if (error instanceof Refusal) remove(photo, lastOpened);
    throw error;
  }
}

function select(photo) {
  current = photo;
  pressOnly($("photos"), photo?.button);
  showSettings(photo?.settings ?? {});
  photo?.button.scrollIntoView({ block: "nearest", inline: "nearest" });
  show(photo, openOrRemove);
}

/** If `photo` is the current one, the next takes its place, or else `fallback`, or else the one before. */
export function remove(photo, fallback = null) {
  const index = photos.indexOf(photo);
  if (index < 0) return;
  const hadFocus = document.activeElement === photo.button;
  photos.splice(index, 1);
  photo.removal.abort();
  photo.button.parentElement.remove();
  showCount();
  if (photo === current) select(photos[index] ?? (photos.includes(fallback) ? fallback : photos.at(-1)) ?? null);
  if (!current) $("choose").focus();
  else if (hadFocus) current.button.focus();
}

/** Thumbnails show the result, since dark photos all look alike. */
async function drawThumbnail(photo) {
  photo.thumbnailQueued = false;
  const draft = photo.draft ?? (await openOrRemove(photo)).draft;
  const picture = await createImageBitmap((await view(draft, photo.settings, { signal: photo.removal.signal })).after);
  const canvas = photo.button.querySelector("canvas");
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  picture.close();
}

function queueThumbnail(photo) {
  if (photo.thumbnailQueued) return;
  photo.thumbnailQueued = true;
  thumbnailQueue = thumbnailQueue.then(() => drawThumbnail(photo)).catch(report);
}

/** Give a photo new settings. Its thumbnail follows once they rest, so as not to slow a slider's preview. */
export function adjust(photo, settings) {
  photo.settings = settings;
  clearTimeout(photo.thumbnailTimer);
  photo.thumbnailTimer = setTimeout(queueThumbnail, REST_MILLISECONDS, photo);
  if (photo === current) update();
}

/** Add each `{ file, folder }` to the strip, and show the first. */
export function add(found) {
  const added = found.map(({ file, folder }) => {
    const item = clone("photo-item");
    const button = item.firstElementChild;
    const photo = { file, folder, button, settings: {}, savedSettings: null, removal: new AbortController() };
    button.title = folder + file.name;
    button.querySelector("span").textContent = file.name;
    button.onclick = () => (photo === current && !$("frame").hidden) || select(photo);
    button.onkeydown = ({ key }) => void (key === "Delete" && remove(photo));
    $("photos").append(item);
    photos.push(photo);
    queueThumbnail(photo);
    return photo;
  });
  showCount();
  if (added.length) select(added[0]);
  return added;
}

/** Whether a photo has not been downloaded as it now is. */
export const isUnsaved = (photo) => JSON.stringify(photo.settings) !== JSON.stringify(photo.savedSettings);
