// Saving at full size, through the endpoint that scripts use.

import { post } from "./api.js";
import { $, report, valuesOf } from "./dom.js";

async function save(response) {
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function setSaving(saving) {
  $("saving").hidden = !saving;
  for (const id of ["download", "download-all"]) $(id).setAttribute("aria-disabled", saving);
}

/** One after another, with the settings of this moment. A failure does not stop the rest. */
export async function download(files) {
  if (!$("saving").hidden) return;
  const settings = { ...valuesOf("controls"), ...valuesOf("output") };
  const stopper = new AbortController();
  $("cancel").onclick = () => stopper.abort();
  setSaving(true);
  for (const [index, file] of files.entries()) {
    const onProgress = (done) => ($("progress").value = (index + done) / files.length);
    onProgress(0);
    $("saving-state").textContent = files.length > 1 ? `${index + 1} of ${files.length}: ${file.name}` : file.name;
    await post("api/enhance", file, settings, { signal: stopper.signal, onProgress })
      .then(save)
      .catch(report);
  }
  setSaving(false);
}
