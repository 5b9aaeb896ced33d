// Draws a fresh copy of this page in place. Only the server's own changes are applied, so the focus,
// typed text, an open <details> and what other scripts have added all stay as they are.
"use strict";

const site = (() => {
  const TIMEOUT_MS = 60000;
  const AIM_MS = 4000;
  const main = document.querySelector("main");
  const lastDrawn = new WeakMap(); // Each node, as the server last drew it.
  const aimedAt = new WeakMap(); // Each list that a pointer has just moved in, with its timer.
  let moves = Promise.resolve();
  let news = new AbortController();

  function remember(node, drawn) {
    lastDrawn.set(node, drawn);
    node.childNodes.forEach((child, index) => remember(child, drawn.childNodes[index]));
    return node;
  }

  const turnOf = (form) => form.querySelector("[name=turn]")?.value;

  function redrawNode(node, fresh, unasked) {
    const drawn = lastDrawn.get(node);
    if (drawn.isEqualNode(fresh)) return;
    // A script looks after this part, or it answers the reader's own action and must outlast others' news.
    if (node.dataset?.keep === "always" || (unasked && node.dataset?.keep)) return;
    // Someone else's news leaves a refusal alone until the turn has passed, and then clears its text too.
    if (unasked && node.nodeName === "FORM" && drawn.querySelector("[data-error]")) {
      if (turnOf(drawn) === turnOf(fresh)) return;
      for (const field of node.querySelectorAll("[type=text]")) field.value = "";
    }
    lastDrawn.set(node, fresh);
    if (node.nodeType !== Node.ELEMENT_NODE) {
      node.nodeValue = fresh.nodeValue;
      return;
    }
    for (const { name } of drawn.attributes) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (drawn.getAttribute(name) !== value) node.setAttribute(name, value);
    // Once a box has been clicked, its attribute no longer ticks it.
    if (!unasked && drawn.checked !== fresh.checked) node.checked = fresh.checked;
    redrawChildren(node, unasked && isSteady(node) ? inPresentOrder(node, fresh) : [...fresh.childNodes], unasked);
  }

  function isSteady(list) {
    const { steady } = list.dataset;
    if (steady === "briefly") return aimedAt.has(list);
    return steady === "always" || (steady === "" && list.matches(":hover"));
  }

  // A pointer left lying on a list is not about to press anything, so that list takes its true order again.
  function noteAim({ target }) {
    const list = target.closest?.("[data-steady=briefly]");
    if (!list) return;
    clearTimeout(aimedAt.get(list));
    aimedAt.set(list, setTimeout(() => {
      aimedAt.delete(list);
      redrawChildren(list, [...lastDrawn.get(list).childNodes], true);
    }, AIM_MS));
  }

  // Items keep their places, so that none moves just as it is pressed. Under the pointer, none goes either.
  function inPresentOrder(list, fresh) {
    const wanted = new Map([...fresh.children].map((item) => [item.id, item]));
    const present = [...list.children];
    const newcomers = [...fresh.children].filter((item) => !present.some(({ id }) => id === item.id));
    const kept = present.map((item) => wanted.get(item.id) ?? (list.matches(":hover") ? lastDrawn.get(item) : newcomers.shift()));
    return [...kept.filter(Boolean), ...newcomers];
  }

  const identity = (node) => [node.nodeName, node.getAttribute?.("id") || node.getAttribute?.("class"), node.getAttribute?.("action")].join();

  function redrawChildren(parent, wantedNodes, unasked) {
    const spare = new Map();
    for (const child of parent.childNodes) {
      if (!lastDrawn.has(child)) continue;
      const key = identity(lastDrawn.get(child));
      if (!spare.has(key)) spare.set(key, []);
      spare.get(key).push(child);
    }
    const children = wantedNodes.map((wanted) => {
      const child = spare.get(identity(wanted))?.shift();
      if (child) redrawNode(child, wanted, unasked);
      return child ?? remember(document.importNode(wanted, true), wanted);
    });
    for (const unwanted of [...spare.values()].flat()) unwanted.remove();

    // Moving a node would take the focus from it, so the others are put in order around it.
    const focused = children.findIndex((child) => child.contains(document.activeElement));
    const pivot = focused >= 0 ? focused : Math.max(0, children.findIndex((child) => child.parentNode));
    if (children.length && !children[pivot].parentNode) parent.prepend(children[pivot]);
    for (let index = pivot - 1; index >= 0; index--) {
      if (children[index].nextSibling !== children[index + 1]) children[index + 1].before(children[index]);
    }
    for (let index = pivot + 1; index < children.length; index++) {
      if (children[index].previousSibling !== children[index - 1]) children[index - 1].after(children[index]);
    }
  }

  remember(main, main.cloneNode(true));
  for (const kind of ["pointermove", "pointerdown"]) main.addEventListener(kind, noteAim);

  return {
    // `unasked` says that the reader did nothing to bring this about.
    redraw(fresh, unasked) {
      redrawNode(main, fresh.querySelector("main"), unasked);
      document.title = fresh.title;
      document.dispatchEvent(new CustomEvent("redrawn", { detail: { fresh, unasked } }));
    },

    // Moves go one at a time, so that an older page is never drawn over a newer one.
    inTurn(move) {
      news.abort();
      const result = moves.then(move);
      moves = result.catch(() => {});
      return result;
    },

    // A move brings a newer page itself, so it cancels the request, and this resolves to undefined.
    async betweenMoves(request) {
      const earlier = moves;
      const canceller = (news = new AbortController());
      const result = earlier.then(() => request(canceller));
      await result.catch(() => {});
      return moves === earlier ? result : undefined;
    },

    fetch(address, { timeout = TIMEOUT_MS, canceller = new AbortController(), ...options } = {}) {
      setTimeout(() => canceller.abort(), timeout);
      return fetch(address, { cache: "no-store", signal: canceller.signal, ...options });
    },

    parse: (text) => new DOMParser().parseFromString(text, "text/html"),

    // A page that has unsaved text replaces this. It resolves to whether the page may be left.
    prepareToLeave: async () => true,

    showConnection(lost) {
      const banner = document.getElementById("connection");
      const text = lost ? banner.dataset.lost : "";
      if (banner.textContent !== text) banner.textContent = text;
    },
  };
})();
