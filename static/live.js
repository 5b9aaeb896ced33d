// Follows a room or a duel. It asks for a short version, and fetches the page only when that changes.
"use strict";

(() => {
  const POLL_MS = 2000; // For a server that answers at once. Ours holds a poll until there is news.
  const SOONEST_MS = 300;
  const REST_FACTOR = 10; // The longer a redraw takes, the less often it is done.
  const TIMEOUT_MS = 15000;
  const live = document.getElementById("live").dataset;
  let beganToLeave = -Infinity;
  let rest = null; // The timer between two polls.

  // Resolves to null if the room or the seat has gone.
  async function read(address, options) {
    const response = await site.fetch(address, { redirect: "manual", timeout: TIMEOUT_MS, ...options });
    if (response.type === "opaqueredirect" || [403, 404].includes(response.status)) return null;
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  function leave() {
    // Loading a page would cancel a form or a link that is on its way.
    if (performance.now() - beganToLeave > TIMEOUT_MS) location.replace(live.page);
  }

  async function catchUp(since) {
    const headers = { "X-Redraw": "news" };
    const page = await site.betweenMoves((canceller) => (live.version === since ? read(live.page, { headers, canceller }) : undefined));
    if (page === undefined) return; // A move has brought the news.
    const fresh = site.parse(page ?? "");
    const news = fresh.getElementById("live")?.dataset;
    const movedOn = !news || ("aside" in live ? news.started !== live.started : news.scene !== live.scene);
    if (movedOn) return (await site.prepareToLeave()) && leave();
    if (!("aside" in live)) site.redraw(fresh, true);
    live.version = news.version;
  }

  async function poll() {
    const began = performance.now();
    rest = null;
    let pause = POLL_MS;
    try {
      const since = live.version;
      const version = document.hidden ? since : await read(`${live.poll}?since=${since}`);
      if (version !== since) {
        const heard = performance.now();
        await catchUp(since);
        const now = performance.now();
        if (version !== null && now - beganToLeave > TIMEOUT_MS) pause = Math.min(POLL_MS, REST_FACTOR * (now - heard));
      }
      site.showConnection(false);
    } catch {
      site.showConnection(true);
    }
    rest = setTimeout(poll, Math.max(SOONEST_MS, pause - (performance.now() - began)));
  }

  document.getElementById("refresh").hidden = true;
  const noteLeaving = (event) => event.defaultPrevented || (beganToLeave = performance.now());
  addEventListener("beforeunload", noteLeaving);
  // Safari on iPhones sends no beforeunload.
  addEventListener("submit", noteLeaving);
  addEventListener("click", (event) => event.target.closest("a[href]:not([target], [download], [href^='#'])") && noteLeaving(event));
  // Whoever comes back to a tab may be the next person at this computer, so it catches up at once.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || rest === null) return;
    clearTimeout(rest);
    poll();
  });
  setTimeout(poll, SOONEST_MS);
})();
