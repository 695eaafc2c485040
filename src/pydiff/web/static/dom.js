// Small helpers for the document. File names and messages only ever enter it as text.

export const $ = (id) => document.getElementById(id);

export const clone = (template) => $(template).content.firstElementChild.cloneNode(true);

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Show `blob` in an <img>, and free the blob that it showed before. */
export function setPicture(image, blob) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
}

/** Append a captioned picture to `list`, and return its button. */
export function addThumbnail(list, blob, caption) {
  const item = list.appendChild(clone("picture-item"));
  setPicture(item.querySelector("img"), blob);
  item.querySelector("span").textContent = caption;
  return item.firstElementChild;
}

/** Empty a container, and free the blobs of its pictures. */
export function clearPictures(container) {
  for (const image of container.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  container.replaceChildren();
}

/** Mark `chosen` as pressed, and no other button in `container`. */
export function pressOnly(container, chosen) {
  for (const button of container.querySelectorAll("button")) button.setAttribute("aria-pressed", button === chosen);
}
