// Small helpers for the document. Names and messages only ever enter it as text.

export const $ = (id) => document.getElementById(id);

export const clone = (template) => $(template).content.firstElementChild.cloneNode(true);

/** A form's values, without the empty ones. */
export const valuesOf = (form) => Object.fromEntries([...new FormData($(form))].filter(([, value]) => value));

export function setPicture(image, blob) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
}

export function report(error) {
  if (error.name === "AbortError") return;
  const shown = [...$("errors").querySelectorAll("span")];
  if (shown.some((span) => span.textContent === error.message)) return;
  const item = clone("error-item");
  item.querySelector("span").textContent = error.message;
  item.querySelector("button").onclick = () => item.remove();
  $("errors").append(item);
}
