// The server's routes that take a photo. Each request needs a `signal`, by which it can be cancelled.

import { poll, sleep, upload } from "./connection.js";

const PROGRESS_MILLISECONDS = 250;

/** `onProgress`, if given, is told the share of the work that is done, from 0 to 1. */
async function post(path, file, query, { signal, onProgress }, read = (response) => response.formData()) {
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let waiting = true;
  const follow = async () => {
    while ((await sleep(PROGRESS_MILLISECONDS), waiting)) {
      const done = (await poll(`api/progress?ticket=${ticket}`))?.done;
      if (waiting && done) onProgress(done);
    }
  };
  if (onProgress) follow();
  try {
    return await upload(`${path}?${new URLSearchParams({ ...query, name: file.name, ticket })}`, file, signal, read);
  } finally {
    waiting = false;
  }
}

const json = async (blob) => JSON.parse(await blob.text());

const opening = new Map(); // the viewer and the thumbnail share one request for a file

/** A photo's size, a picture of it, and the two reduced copies that previews are made from. */
export function open(file, options) {
  if (!opening.has(file)) opening.set(file, fetchCopies(file, options).finally(() => opening.delete(file)));
  return opening.get(file);
}

async function fetchCopies(file, options) {
  const parts = await post("page/open", file, {}, options);
  // The copies are TIFFs, and the file's own suffix could make the server take them for camera RAW.
  const copy = (kind) => parts.has(kind) && new File([parts.get(kind)], `${file.name} (preview)`);
  const screen = copy("screen") || file;
  return { ...(await json(parts.get("size"))), before: parts.get("before"), screen, draft: copy("draft") || screen };
}

/** Pictures to display: `after`, and `before` if the query asks for it. */
export const view = async (file, query, options) => Object.fromEntries(await post("page/view", file, query, options));

/** The sampler's estimates in order, each as `{ picture, width, height }`. */
export async function steps(file, query, options) {
  const parts = await post("page/steps", file, query, options);
  const sizes = await Promise.all(parts.getAll("step-size").map(json));
  return parts.getAll("step").map((picture, index) => ({ picture, ...sizes[index] }));
}

/** Renderings that differ, the central one first, each as the `{ seed, temperature }` that gives it. */
export const looks = async (...request) => (await post("api/looks", ...request, (response) => response.json())).looks;

/** The finished file, as `{ name, blob, crc32, notes }`. */
export const enhance = (file, query, options) =>
  post("api/enhance", file, query, options, async (response) => ({
    name: decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]),
    crc32: parseInt(response.headers.get("PyDiff-CRC32"), 16),
    notes: JSON.parse(response.headers.get("PyDiff-Notes")),
    blob: await response.blob(),
  }));
