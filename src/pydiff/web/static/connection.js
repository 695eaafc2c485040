// Requests that outlast a restart of the server: while it is away they wait, under a banner.

import { $ } from "./dom.js";

const POLL_MILLISECONDS = 500;

/** An error that lies in the photo or its settings, so that asking again will not help. */
export class Refusal extends Error {}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Resolves to the JSON of a GET request, or to null if it fails. */
export const poll = (path) =>
  fetch(path)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/** The server's models, file suffixes and controls. The document gets a "connect" event when it is renewed. */
export let info;
let connecting = null; // shared by every request that is waiting

/** Ask until the server answers. Resolves to whether it was away. */
function connect() {
  const ask = async () => {
    let [answer, wasAway] = [null, false];
    while (!(answer = await poll("api/info"))) {
      wasAway = true;
      $("offline").hidden = false;
      await sleep(POLL_MILLISECONDS);
    }
    $("offline").hidden = true;
    [info, connecting] = [answer, null];
    document.dispatchEvent(new Event("connect"));
    return wasAway;
  };
  return (connecting ??= ask());
}

function unlessAborted(promise, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve);
  });
}

/** A browser reports an unreadable upload just as it does an absent server, so the file is tried apart. */
async function checkReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch (cause) {
    const problem = "cannot be read. If it was moved, deleted or changed, add it again.";
    throw new Refusal(`${file.name}: ${problem}`, { cause });
  }
}

async function errorOf(response, file) {
  const fallback = { detail: `${file.name}: the server failed (status ${response.status}).` };
  const { detail } = await response.json().catch(() => fallback);
  return new (response.status < 500 ? Refusal : Error)(detail);
}

/** POST `file`, and resolve to `read(response)`. It waits while the server is busy or away. */
export async function upload(url, file, signal, read) {
  let failures = 0; // of the connection, while the server was there
  for (;;) {
    let response;
    try {
      response = await fetch(url, { method: "POST", body: file, signal });
      if (response.ok) return await read(response);
    } catch (cause) {
      signal.throwIfAborted();
      await checkReadable(file);
      const wasAway = await unlessAborted(connect(), signal);
      if (wasAway || ++failures < 2) continue;
      throw new Error(`${file.name}: the transfer failed (${cause.message}).`, { cause });
    }
    if (response.status !== 503) throw await errorOf(response, file);
    await sleep(1000 * (Number(response.headers.get("Retry-After")) || 1));
  }
}

await connect();
