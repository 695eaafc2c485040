// Wiring: the ways that photos come in, and the controls.

import { request } from "./api.js";
import { $, report } from "./dom.js";
import { download } from "./downloads.js";
import { add, current, photos } from "./photos.js";
import { update } from "./preview.js";

$("add").onclick = $("choose").onclick = () => $("files").click();
$("files").onchange = ({ target }) => {
  add([...target.files]);
  target.value = "";
};
document.onpaste = (event) => add([...event.clipboardData.files]);
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = (event) => event.relatedTarget || document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  add([...event.dataTransfer.files]);
};

function controlsChanged() {
  const stops = $("exposure").valueAsNumber;
  const texts = {
    strength: `${Math.round(100 * $("strength").value)}%`,
    exposure: `${["−", "", "+"][Math.sign(stops) + 1]}${Math.abs(stops).toFixed(1)} EV`,
  };
  for (const [id, text] of Object.entries(texts)) {
    $(`${id}-value`).textContent = text;
    $(id).setAttribute("aria-valuetext", text);
  }
  update();
}

$("controls").oninput = controlsChanged;
$("controls").onreset = () => setTimeout(controlsChanged); // the values change after the event
$("controls").onsubmit = $("output").onsubmit = (event) => event.preventDefault();
$("download").onclick = () => download([current]);
$("download-all").onclick = () => download([...photos.keys()]);
controlsChanged();

try {
  const { models, suffixes } = await (await request("api/info")).json();
  $("model").append(...models.map((name) => new Option(name, name)));
  $("files").accept = suffixes.join();
} catch (error) {
  report(error);
}
