// The picture: the divider between before and after, zoom and panning.

import { $ } from "./dom.js";

const [stage, frame, scroller, picture, divider] = ["stage", "frame", "scroller", "picture", "divider"].map($);
let size = { width: 1, height: 1 };
let split = 50; // the divider's place, in percent of the frame's width
export let zoomed = false;

function setSplit(percent) {
  split = Math.min(Math.max(percent, 0), 100);
  divider.setAttribute("aria-valuenow", Math.round(split));
  frame.style.setProperty("--split", `${split}%`);
  frame.style.setProperty("--cut", `${scroller.scrollLeft + (frame.clientWidth * split) / 100}px`);
}

/** At 100% one pixel of the photo is one pixel of the display. */
function layOut() {
  const fitting = Math.min(stage.clientWidth / size.width, stage.clientHeight / size.height);
  const scale = zoomed ? 1 / devicePixelRatio : fitting;
  picture.style.width = `${size.width * scale}px`;
  picture.style.height = `${size.height * scale}px`;
  setSplit(split);
}

export function setSize(newSize) {
  size = newSize;
  frame.hidden = false;
  setZoom(zoomed);
}

/** `x` and `y` are the point to bring to the middle, as shares of the photo's sides. */
export function setZoom(value, x = 0.5, y = 0.5) {
  zoomed = value;
  frame.classList.toggle("zoomed", zoomed);
  scroller.tabIndex = zoomed ? 0 : -1;
  $("fit").setAttribute("aria-pressed", !zoomed);
  $("actual").setAttribute("aria-pressed", zoomed);
  layOut();
  scroller.scrollTo(x * picture.clientWidth - frame.clientWidth / 2, y * picture.clientHeight - frame.clientHeight / 2);
}

function zoomByUser(...args) {
  setZoom(...args);
  stage.dispatchEvent(new Event("zoom"));
}

function placeIn(element, event) {
  const box = element.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

function drag(event) {
  const target = event.currentTarget;
  const pans = zoomed && target === scroller;
  if (event.button || (pans && event.pointerType === "touch")) return; // a finger scrolls by itself
  let last = event;
  target.setPointerCapture(event.pointerId);
  target.onpointermove = (move) => {
    if (pans) scroller.scrollBy(last.clientX - move.clientX, last.clientY - move.clientY);
    else setSplit(100 * placeIn(frame, move)[0]);
    last = move;
  };
  target.onlostpointercapture = () => (target.onpointermove = null);
}

divider.onpointerdown = scroller.onpointerdown = drag;
divider.onkeydown = (event) => {
  const moves = { ArrowLeft: -2, ArrowDown: -2, ArrowRight: 2, ArrowUp: 2, PageDown: -10, PageUp: 10, Home: -100, End: 100 };
  if (!(event.key in moves)) return;
  event.preventDefault();
  setSplit(split + moves[event.key]);
};
scroller.onscroll = () => setSplit(split);
scroller.ondblclick = (event) => zoomByUser(!zoomed, ...placeIn(picture, event));
$("fit").onclick = () => zoomByUser(false);
$("actual").onclick = () => zoomByUser(true);
new ResizeObserver(layOut).observe(stage);
