// Moves through a run's steps with no request. The page holds them all, and lab/steps.html drew the first.
(() => {
  const page = document.getElementById("stepping");
  const { steps, rows } = JSON.parse(page.dataset.runSteps);
  const part = (id) => document.getElementById(id);
  const listing = page.querySelector(".listing");
  const beside = listing.querySelector(".beside") ?? element("span", "", "beside");
  let at = Number(page.dataset.step);

  function element(tag, text, className) {
    return Object.assign(document.createElement(tag), { textContent: text }, className && { className });
  }

  function drawLine(line, outcome) {
    listing.querySelector("[aria-current]")?.removeAttribute("class");
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    beside.remove();
    delete page.dataset.stepLine;
    const item = line && listing.children[line - 1];
    if (!item) return;
    page.dataset.stepLine = line;
    item.className = at === steps.length && "failed" in page.dataset ? "wrong" : "here";
    item.setAttribute("aria-current", "true");
    beside.textContent = outcome;
    item.replaceChildren(item.firstChild, " ", beside);
    // Only the listing scrolls, so the buttons stay under the finger.
    const top = item.offsetTop - listing.scrollTop;
    if (top < 0 || top + item.offsetHeight > listing.clientHeight) listing.scrollTop = item.offsetTop - listing.clientHeight / 3;
  }

  function variableRow([name, value, kind, , changed, was]) {
    const row = element("tr", "", changed && "changed");
    const shown = element("td", "");
    Object.assign(row.dataset, { variable: name, value });
    shown.append(Object.assign(element("code", value), { translate: false }), " ", element("small", was));
    row.append(Object.assign(element("th", name), { scope: "row", translate: false }), shown, element("td", kind));
    return row;
  }

  function drawVariables(places, calls) {
    for (const group of part("variables").tBodies) {
      const own = places.map((place) => rows[place]).filter(([, , , scope]) => scope === group.dataset.scope);
      group.replaceChildren(group.rows[0], ...own.map(variableRow));
      group.hidden = !own.length;
    }
    part("variables").classList.toggle("in-call", calls.length > 0);
    part("calls").hidden = !calls.length;
    part("calls").lastElementChild.replaceChildren(...calls.map((call) => element("li", call)));
  }

  function drawOutput() {
    // The last step holds the whole output. Each other holds what is new.
    const pieces = steps.slice(at === steps.length ? -1 : 0, at).flatMap(([, , , , output]) => output);
    const nodes = pieces.map(([text, style]) => (style === "typed" ? element("kbd", text) : element("span", text, style)));
    part("printed").replaceChildren(...nodes);
  }

  function addressOf(step) {
    const address = new URL(part("next").href);
    address.searchParams.set("at", step);
    address.hash = "";
    return address;
  }

  function go(step) {
    at = Math.min(Math.max(step, 1), steps.length);
    const [line, outcome, places, calls, , spoken] = steps[at - 1];
    const counter = page.dataset.counter.replace("#", at);
    page.dataset.step = part("slider").value = at;
    part("counter").textContent = counter;
    part("spoken").textContent = `${counter}. ${spoken}`;
    part("ending").hidden = at < steps.length;
    drawLine(line, outcome);
    drawVariables(places, calls);
    drawOutput();
    for (const [id, to] of Object.entries({ back: Math.max(at - 1, 1), next: Math.min(at + 1, steps.length), last: steps.length })) {
      part(id).href = addressOf(to);
      part(id).setAttribute("aria-disabled", to === at);
    }
  }

  for (const id of ["back", "next", "last"]) {
    part(id).removeAttribute("aria-describedby"); // The status says each step instead.
    part(id).addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(Number(new URL(part(id).href).searchParams.get("at")));
    });
  }
  part("slider").addEventListener("input", () => go(part("slider").valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 1, End: steps.length }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  });
  drawLine(...steps[at - 1]);
})();
