// Comforts for every page. Each page works without them.
"use strict";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

// The second half of a double tap must not press whatever the first has put under the finger.
let lastClick = { timeStamp: -Infinity };
addEventListener("click", (event) => {
  const control = event.target.closest("button, a, summary");
  const soon = event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS;
  const near = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < DOUBLE_TAP_PIXELS;
  const replaced = soon && near && (lastClick.earlier ? control?.dataset.key : lastClick.control?.isConnected === false);
  const repeated = event.detail > 1 && (!lastClick.control || control?.form?.matches(".in-place") && control.type === "submit");
  const bounced = control && event.detail && (replaced || repeated);
  if (bounced || (control?.dataset.confirm && !confirm(control.dataset.confirm))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClick = { control, timeStamp: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}, true);
// On a slow network the ending takes the place of Guess long after the tap, so the wait starts again.
document.addEventListener("redrawn", () => {
  if (lastClick.control?.matches(".send") && !lastClick.control.isConnected) lastClick.timeStamp = performance.now();
});
// The same holds on a touch screen when the first half has loaded this page.
if (matchMedia("(pointer: coarse)").matches) {
  addEventListener("pagehide", () => (sessionStorage.tap = [lastClick.timeStamp + performance.timeOrigin, lastClick.x, lastClick.y]));
  const [time, x, y] = (sessionStorage.tap ?? "").split(",");
  lastClick = { timeStamp: time - performance.timeOrigin, x, y, earlier: true };
}

// A form that is on its way looks busy, and is not sent again. Stopping the load leaves the page, so that wears off.
const BUSY_MS = 15000;
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const release = () => form.removeAttribute("aria-busy");
  setTimeout(release, BUSY_MS);
  addEventListener("pagehide", release, { once: true });
});

// A refusal is the answer to a POST, and reloading that would make the browser ask to send it again.
const reloadAt = document.querySelector("main").dataset.reloadAt;
if (reloadAt && document.querySelector("[data-error], #out-of-play")) {
  history.replaceState(null, "", document.querySelector("[data-address]")?.dataset.address ?? reloadAt);
}

// Some browsers keep even a no-store page for Back, and the next person at this computer must not see it.
addEventListener("pageshow", (event) => {
  if (!event.persisted || !("personal" in document.documentElement.dataset)) return;
  document.body.hidden = true;
  location.reload();
});

// The daily puzzle turns at the player's own midnight.
const zoneCookie = `bulls_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
const knowsZone = () => document.cookie.split("; ").includes(zoneCookie);
if (!knowsZone()) {
  document.cookie = `${zoneCookie}; path=/; max-age=31536000; samesite=lax`;
  if (knowsZone() && !reloadAt && document.querySelector("[data-by-zone]")) location.reload();
}

async function copy(box) {
  box.select();
  // Browsers offer the clipboard only over HTTPS and on localhost, and a classroom is plain HTTP.
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(box.value).then(() => true, () => false);
}

addEventListener("click", async (event) => {
  const { dataset } = event.target;
  if (dataset.copy) {
    const copied = await copy(document.getElementById(dataset.copy));
    event.target.nextElementSibling.textContent = copied ? dataset.copied : dataset.notCopied;
  } else if (dataset.share && navigator.share) {
    event.preventDefault();
    navigator.share({ text: document.getElementById(dataset.share).value }).catch((error) => {
      if (error.name !== "AbortError") event.target.parentNode.open = true;
    });
  }
  for (const opened of document.querySelectorAll(".share[open], .language[open]")) {
    if (!opened.contains(event.target)) opened.open = false;
  }
});

document.documentElement.classList.add("scripted");
