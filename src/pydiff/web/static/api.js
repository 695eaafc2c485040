// Requests to the server.

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** An error that lies in the photo or its settings, so that asking again will not help. */
export class Refusal extends Error {}

export async function request(path, query = {}, init = {}) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, init).catch((error) => {
    init.signal?.throwIfAborted();
    throw new Error("The server cannot be reached, or the file has changed. Is pydiff serve still running?", { cause: error });
  });
  if (response.ok) return response;
  if (response.status === 503) {
    await sleep(1000 * (response.headers.get("Retry-After") ?? 1));
    return request(path, query, init);
  }
  const { detail } = await response.json().catch(() => ({ detail: `The server failed (${response.status}).` }));
  throw new (response.status < 500 ? Refusal : Error)(detail);
}

/** Send a photo. `onProgress` hears the share of the work that is done. */
export async function post(path, file, query, { signal, onProgress } = {}) {
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let waiting = true;
  const follow = async () => {
    while (await sleep(250), waiting) {
      const { done } = await (await request("api/progress", { ticket })).json();
      if (waiting && done !== null) onProgress(done);
    }
  };
  if (onProgress) follow().catch(() => {}); // the request itself reports a lost server
  try {
    return await request(path, { ...query, name: file.name, ticket }, { method: "POST", body: file, signal });
  } finally {
    waiting = false;
  }
}

export const json = async (blob) => JSON.parse(await blob.text());

const opening = new Map(); // the viewer and the thumbnail share one request

/** A photo's size, a picture of it, and the smaller copies that previews are made from. */
export function open(file) {
  if (!opening.has(file)) opening.set(file, fetchCopies(file).finally(() => opening.delete(file)));
  return opening.get(file);
}

async function fetchCopies(file) {
  const parts = await (await post("page/open", file)).formData();
  // Not under the file's own name, whose suffix may say camera RAW.
  const copy = (kind) => parts.has(kind) && new File([parts.get(kind)], `${file.name} (preview)`);
  const screen = copy("screen") || file;
  return { ...(await json(parts.get("size"))), before: parts.get("before"), screen, draft: copy("draft") || screen };
}

export const view = async (...args) => (await post("page/view", ...args)).formData();
