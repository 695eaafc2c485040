// The strip of photos.

import { Refusal, open, view } from "./api.js";
import { $, clone, report } from "./dom.js";
import { show } from "./preview.js";

export const photos = new Map(); // from each file to its item
export let current = null;
let thumbnails = Promise.resolve();

function changed() {
  document.body.classList.toggle("empty", !photos.size);
  $("download-all").hidden = photos.size < 2;
  $("download-all").textContent = `All ${photos.size}`;
  $("download-all").setAttribute("aria-label", `Download all ${photos.size}`);
}

function fail(file, error) {
  report(error);
  if (error instanceof Refusal) remove(file);
}

function select(file) {
  current = file;
  for (const [other, item] of photos) item.firstElementChild.setAttribute("aria-pressed", other === file);
  show(file).catch((error) => fail(file, error));
}

function remove(file) {
  const item = photos.get(file);
  if (!item) return;
  const files = [...photos.keys()];
  const neighbour = files[files.indexOf(file) + 1] ?? files[files.indexOf(file) - 1] ?? null;
  const focused = item.contains(document.activeElement);
  item.remove();
  photos.delete(file);
  changed();
  if (file === current) select(neighbour);
  if (focused) (photos.get(neighbour)?.firstElementChild ?? $("choose")).focus();
}

/** Enhanced, since dark thumbnails all look alike. */
async function drawThumbnail(file) {
  const canvas = photos.get(file)?.querySelector("canvas");
  if (!canvas) return;
  const parts = await view((await open(file)).draft);
  const picture = await createImageBitmap(parts.get("after"));
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  picture.close();
}

export function add(files) {
  if (!files.length) return;
  $("errors").replaceChildren();
  for (const file of files) {
    const item = clone("photo-item");
    const [thumbnail, remover] = item.children;
    thumbnail.title = thumbnail.querySelector("span").textContent = file.name;
    thumbnail.onclick = () => file === current && !$("frame").hidden || select(file);
    remover.setAttribute("aria-label", `Remove ${file.name}`);
    remover.onclick = () => remove(file);
    photos.set(file, item);
    $("photos").append(item);
    thumbnails = thumbnails.then(() => drawThumbnail(file)).catch((error) => fail(file, error));
  }
  changed();
  select(files[0]);
}
