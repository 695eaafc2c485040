// Wiring: the ways that photos come in, and what the buttons do.

import { info } from "./connection.js";
import { readSettings, showSettings } from "./controls.js";
import { $, counted } from "./dom.js";
import { download } from "./downloads.js";
import { fromFiles, fromTransfer } from "./intake.js";
import { announce, clearNotices, warn } from "./notices.js";
import { add, adjust, current, isUnsaved, photos, remove } from "./photos.js";

async function addTransfer(transfer) {
  if (!transfer.types.includes("Files")) return;
  clearNotices();
  add(await fromTransfer(transfer));
}

async function addExample() {
  const file = new File([await (await fetch("static/example.jpg")).blob()], "example.jpg");
  if (photos.length) return; // after a double click
  const [photo] = add(fromFiles([file]));
  photo.savedSettings = photo.settings; // there is nothing to lose until it is adjusted
}

$("files").accept = info.suffixes.join();
$("add").onclick = $("choose").onclick = () => $("files").click();
$("files").onchange = ({ target }) => {
  clearNotices();
  add(fromFiles(target.files));
  target.value = "";
};
$("example").onclick = () => {
  clearNotices();
  addExample().catch(() => warn("The example cannot be loaded. Is pydiff serve still running?"));
};
document.onpaste = (event) => void addTransfer(event.clipboardData);
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = (event) => event.relatedTarget || document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  addTransfer(event.dataTransfer);
};

$("controls").oninput = () => $("controls").checkValidity() && adjust(current, readSettings());
$("controls").onsubmit = $("output").onsubmit = (event) => event.preventDefault();
$("reset-controls").onclick = () => {
  showSettings({});
  adjust(current, {});
};
$("apply-all").onclick = () => {
  for (const photo of photos) if (photo !== current) adjust(photo, current.settings);
  announce([`All ${counted(photos.length, "photo")} have these settings.`], { transient: true });
};
$("remove").onclick = ({ detail: clicks }) => void (clicks < 2 && remove(current));
$("download").onclick = () => download([current], $("download"));
$("download-all").onclick = () => download([...photos], $("download-all"));
window.onbeforeunload = (event) => void (photos.some(isUnsaved) && event.preventDefault());
$("welcome").inert = false;
