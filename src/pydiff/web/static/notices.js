// The box of messages above the picture: how the last download went, and the errors. One button clears it.

import { $, element } from "./dom.js";

const SUCCESS_MILLISECONDS = 8000; // how long a message stays when nothing went wrong

let expiry;

/** Add a line to the list, unless it is there already. One that is no `failure` does not turn the box red. */
export function warn(text, { failure = true } = {}) {
  if ([...$("errors").children].some((line) => line.textContent === text)) return;
  $("errors").append(element("li", { textContent: text, className: failure ? "failure" : "" }));
}

/** List an error, unless it only says that the page cancelled a request. */
export function report(error) {
  if (error.name !== "AbortError") warn(error.message);
}

/** Replace the headline with these texts and elements. A `transient` one leaves by itself. */
export function announce(content, { transient = false } = {}) {
  clearTimeout(expiry);
  $("outcome").replaceChildren(...content);
  if (transient) expiry = setTimeout(announce, SUCCESS_MILLISECONDS, []);
}

export function clearNotices() {
  announce([]);
  $("errors").replaceChildren();
}

$("dismiss").onclick = () => {
  clearNotices();
  $(document.body.classList.contains("empty") ? "choose" : "download").focus({ preventScroll: true });
};
