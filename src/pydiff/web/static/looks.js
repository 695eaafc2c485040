// The looks: thumbnails of the model's different renderings of one photo. Each is a seed and a temperature.

import { looks, view } from "./api.js";
import { change, pick } from "./controls.js";
import { $, addThumbnail, clearPictures, pressOnly } from "./dom.js";

const COUNT = 4;

// The row on show: its query as JSON, a promise of its buttons by their looks' keys, and a way to stop loading it.
let row = null;

const keyOf = ({ seed = "", temperature = "" }) => `${seed} ${temperature}`;

export function clearLooks() {
  row?.loading.abort();
  row = null;
  clearPictures($("looks"));
  $("looks-note").textContent = "";
}

/** The looks to offer: the model's own result, others that differ from it, and `chosen` if it is none of them. */
async function offer(draft, query, chosen, signal) {
  const [, ...others] = await looks(draft, { ...query, count: COUNT }, { signal });
  const found = [{}, ...others];
  return found.some((look) => keyOf(look) === keyOf(chosen)) ? found : [...found.slice(0, COUNT - 1), chosen];
}

async function load(draft, query, chosen, signal) {
  const offered = await offer(draft, query, chosen, signal);
  const pictures = [];
  for (const look of offered) pictures.push((await view(draft, { ...query, ...look }, { signal })).after);
  signal.throwIfAborted();
  if (offered.length === 1) $("looks-note").textContent = "No others for this photo";
  return new Map(offered.map((look, index) => [keyOf(look), addLook(look, pictures[index])]));
}

function addLook({ seed = "", temperature = "" }, picture) {
  const button = addThumbnail($("looks"), picture, seed === "" ? "Default" : `Seed ${seed}`);
  if (seed !== "") button.title = `On the command line: --seed ${seed} --temperature ${temperature}`;
  button.onclick = () => {
    pressOnly($("looks"), button);
    change({ seed, temperature });
  };
  return button;
}

/** Show a photo's looks, made from its reduced copy `draft`, and mark its own. The sliders do not change them. */
export async function updateLooks(photo, draft) {
  const query = pick(photo.settings, "model", "borders", "denoise_only");
  if (row?.query !== JSON.stringify(query)) {
    clearLooks();
    const loading = new AbortController();
    const buttons = load(draft, query, pick(photo.settings, "seed", "temperature"), loading.signal);
    row = { query: JSON.stringify(query), buttons, loading };
  }
  pressOnly($("looks"), (await row.buttons).get(keyOf(photo.settings)));
}
