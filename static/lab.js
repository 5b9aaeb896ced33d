// Saves as you type, and sends the lab's buttons without leaving the page, so that the cursor and undo survive.
"use strict";

(() => {
  const AUTOSAVE_MS = 1500;
  const SAVE_TIMEOUT_MS = 8000;
  const RETRY_MS = 5000;
  const LARGEST_PARTING_REQUEST = 60000; // Browsers allow 64 KB for a request that outlives its page.

  const { box } = editor;
  const lab = document.getElementById("lab");
  const words = lab.dataset;
  const program = document.getElementById("program");
  const find = (selector) => document.querySelector(selector);
  const sceneOf = (page) => page.getElementById("live")?.dataset.scene;
  const hasEnded = () => Boolean(find("#task [data-state=ended]"));
  const backupKey = [program.action, program.elements.seat?.value, program.elements.exercise?.value].join(" ");

  // Saves are numbered, so that the server can tell this tab's own from another's, in whatever order they arrive.
  let tab = program.elements.tab.value;
  let sent = 0;
  let answered = 0;
  // What the server is known to hold. `stored` is null once it has refused the text.
  let stored = "refused" in box.dataset ? null : box.defaultValue;
  let revision = find("[data-conflict]") ? "stale" : program.elements.revision.value;
  let kept = find("[data-conflict]") ? box.defaultValue : null; // In a conflict, the text that became a version.
  let drawnFor = box.defaultValue;
  let ended = hasEnded();
  let owesFinal = false;
  let stranded = false; // The seat or the room has gone, so saving again would not help.
  let leaving = false;
  const pressed = []; // The buttons that wait for their replies.
  let autosave, retry, lastButton;

  const isSaved = () => answered === sent && box.value === stored;
  const isSafe = () => isSaved() || box.value === kept;

  // Text that the server lacks is kept in this tab too, for a reload while the site is out of reach.
  function backUp() {
    try {
      if (isSafe()) sessionStorage.removeItem(backupKey);
      else sessionStorage.setItem(backupKey, JSON.stringify({ code: box.value, revision, tab, sent }));
    } catch {} // Storage is switched off.
  }

  function restoreBackup() {
    try {
      const backup = JSON.parse(sessionStorage.getItem(backupKey));
      if (!backup || stored === null || backup.code === stored) return;
      editor.setText(backup.code);
      ({ revision, tab, sent } = backup);
    } catch {}
  }

  function showStatus() {
    const status = pressed.length ? words.working : isSaved() ? words.saved : words.unsaved;
    if (find("#saved").textContent !== status) find("#saved").textContent = status;
    lab.classList.toggle("edited", box.value !== drawnFor);
    if (!leaving) backUp();
  }

  function showTrouble(text) {
    Object.assign(find("#trouble"), { textContent: text, hidden: !text });
  }

  function markLine() {
    const { line, columns = "" } = (box.value === drawnFor && lab.querySelector("[data-marked]")?.dataset) || {};
    editor.mark(Number(line), ...(columns.match(/\d+/g) ?? []).map(Number));
  }

  function settle(code, newRevision) {
    // A tab's stale saves update one version, so after a conflict this counts as a new tab.
    if (kept !== null) tab = Math.random().toString(36).slice(2);
    [stored, revision, kept] = [code, newRevision, null];
  }

  // Takes what a page says of the draft. `asked` is the editor's text when the page was asked for.
  function adopt(page, asked) {
    const { code, revision: named } = page.getElementById("program").elements;
    if (page.querySelector("[data-conflict]")) kept = asked;
    else if (!("refused" in code.dataset) && (box.value === asked || [asked, box.value].includes(code.value))) {
      if (box.value === asked && asked !== code.value) editor.setText(code.value);
      settle(code.value, named.value);
    }
  }

  // Sends the editor's text, and resolves to whether the lab answered.
  async function send(address, fields, { saving = false, file = false } = {}) {
    const [code, count, final] = [box.value, ++sent, owesFinal];
    clearTimeout(autosave);
    autosave = null;
    const form = new FormData(program);
    for (const name of ["replacing", "call", "line", file || "file"]) form.delete(name);
    for (const [name, value] of Object.entries({ revision, tab, count, ...(final && { final: "y" }), ...fields })) form.set(name, value);
    const body = file ? form : new URLSearchParams(form);
    const keepalive = saving && String(body).length < LARGEST_PARTING_REQUEST;
    const options = { method: "POST", body, keepalive, headers: { "X-Redraw": saving ? "save" : "move" }, ...(saving && { timeout: SAVE_TIMEOUT_MS }) };
    backUp();
    let response, text;
    try {
      response = await site.fetch(address, options);
      text = await response.text();
    } catch {
      if (count > answered) showTrouble(words.offline);
      saveSoon();
      return false;
    }
    const page = response.headers.get("Content-Type")?.includes("html") ? site.parse(text) : null;
    const isLab = Boolean(page?.getElementById("lab")) && sceneOf(page) === sceneOf(document);
    if (!response.ok && !isLab) {
      stranded ||= count === sent && [400, 403, 404].includes(response.status);
      const said = [...(page?.querySelectorAll("main h1, [data-departure]") ?? [])].map((each) => each.textContent);
      showTrouble(said.length && response.status < 500 ? [...said, words.stranded].join(" – ") : words.offline);
      if (response.status >= 500) saveSoon();
      return false;
    }
    showTrouble("");
    stranded = false;
    if (final) owesFinal = false;
    const isNewest = count > answered;
    if (isNewest) {
      answered = count;
      // Any other page means that the text was taken, and the room has gone on to another round.
      if (isLab) adopt(page, code);
      else settle(code, page ? revision : text);
      tellOtherTabs();
    }
    if (isLab && (isNewest || !saving)) site.redraw(page, false);
    else if (isNewest && !page && find("#refusals [data-error]")) refresh(false);
    return true;
  }

  async function saveNow() {
    clearTimeout(autosave);
    autosave = null;
    if ((owesFinal || !isSafe()) && !stranded && !leaving) await send(program.action, { do: "save" }, { saving: true });
    showStatus();
  }

  // The wait is not begun again at each key, so steady typing is saved too.
  function saveSoon() {
    autosave ??= setTimeout(saveNow, AUTOSAVE_MS);
  }

  // Fetches the page. An editor with nothing of its own takes the newer text.
  async function refresh(unasked = true) {
    const [asked, count, mayTake] = [box.value, sent, isSaved() || !unasked && isSafe()];
    const read = async (canceller) => (await site.fetch(words.address, { canceller, redirect: "manual", headers: { "X-Redraw": "news" } })).text();
    const page = site.parse((await site.betweenMoves(read).catch(() => "")) ?? "");
    if (!page.getElementById("lab") || sceneOf(page) !== sceneOf(document)) return;
    if (mayTake && count === sent) adopt(page, asked);
    site.redraw(page, unasked);
  }

  function tellOtherTabs() {
    try {
      localStorage.setItem("lab saved", Math.random());
    } catch {}
  }

  function showOutcome(target) {
    const trouble = find("#notices .error:not([hidden]), #out-of-play, [data-preparing], [data-busy], [data-unavailable]");
    const outcome = trouble ? find("#notices") : target;
    if (!outcome) return;
    outcome.scrollIntoView({ block: "nearest" });
    if (outcome.id === "console" && find("#line")) find("#line").focus();
    // Whoever ran it from the editor stays there, unless the program is asking them something.
    else if (!document.activeElement.matches("#code, [data-code]")) outcome.focus({ preventScroll: true });
  }

  // Buttons take turns, so lines that are typed ahead reach the program one by one. A second tap on one does nothing.
  async function press(button) {
    const address = button.getAttribute("formaction") ?? program.action;
    const field = button.parentNode.querySelector(":scope > [data-code]");
    const isLine = field?.name === "line";
    const name = `${address} ${button.value}`;
    if (pressed.includes(name) && !isLine) return;
    const fields = { ...(button.name && { [button.name]: button.value }), ...(field && { [field.name]: field.value }) };
    if (button.id === "keep-mine") Object.assign(fields, { revision: "", replacing: "y" });
    // A box that the button's address ticks is ticked now, or a save sent meanwhile would untick it.
    for (const [option, value] of new URL(address, location).searchParams) Object.assign(document.getElementById(`${option}-${value}`) ?? {}, { checked: true });
    if (isLine) field.value = "";
    const isEdit = button.matches("[data-replaces], [value=save]");
    const target = isEdit ? box : find(field || button.matches("[value=run], [value=replay]") ? "#console" : button.name === "do" ? "#result" : "#none");
    const { shows } = button.dataset; // The id of what the reply will add.
    clearTimeout(retry);
    pressed.push(name);
    showStatus();
    if (!isEdit) target?.setAttribute("aria-busy", "true");
    const wasAnswered = await site.inTurn(() => send(address, fields, { file: button.hasAttribute("formenctype") }));
    pressed.splice(pressed.indexOf(name), 1);
    target?.removeAttribute("aria-busy");
    if (isLine && find("#line") && (!wasAnswered || find("#refusal, [data-busy]"))) find("#line").value ||= fields.line;
    showStatus();
    showOutcome(shows ? document.getElementById(shows) : target);
    // While Python is being set up, or the queue is full, the button is pressed again for you.
    if (!isEdit && !isLine && find("[data-preparing], [data-busy]")) retry = setTimeout(press, RETRY_MS * (0.5 + Math.random()), button);
  }

  function watchPreparation() {
    if (find("[data-preparing]")) setTimeout(() => refresh().then(watchPreparation), RETRY_MS);
  }

  document.addEventListener("redrawn", ({ detail: { fresh, unasked } }) => {
    const { code, revision: named } = fresh.getElementById("program").elements;
    drawnFor = code.value;
    if (hasEnded() && !ended) {
      owesFinal = true;
      saveNow();
    } else if (unasked && isSaved() && named.value !== revision) {
      refresh(); // The news may be older than the last save, so it is asked for again.
    }
    ended = hasEnded();
    showStatus();
    markLine();
  });

  addEventListener("click", async (event) => {
    lastButton = event.target.closest("button"); // Safari 15 does not say which button sent a form.
    const link = event.target.closest("a[href]");
    if (link?.id === "download") {
      // What is in the editor, even if the site cannot be reached.
      link.href = URL.createObjectURL(new Blob([box.value], { type: "text/x-python" }));
    } else if (link?.dataset.line) {
      event.preventDefault();
      editor.goTo(Number(link.dataset.line));
    } else if (link?.id === "use-other") {
      event.preventDefault();
      await saveNow();
      await refresh(false);
      box.focus();
    } else if (link && !isSafe() && !link.hash && !link.target && !(event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      await saveNow();
      location.assign(link.href);
    }
  });

  lab.addEventListener("submit", (event) => {
    if (event.target.matches("[data-discard]")) {
      leaving = true;
      for (const key of Object.keys(sessionStorage)) if (key.startsWith(program.action.replace(/[^/]*$/, ""))) sessionStorage.removeItem(key);
    } else if (lastButton?.name === "lang") {
      // This one is a plain form, which saves the text and loads the page afresh.
      leaving = true;
      Object.assign(program.elements.revision, { value: revision });
      Object.assign(program.elements.tab, { value: tab });
      program.elements.replacing?.remove();
      program.append(Object.assign(document.createElement("input"), { type: "hidden", name: "count", value: ++sent }));
    } else {
      event.preventDefault();
      if (lastButton) press(lastButton);
    }
  });

  addEventListener("keydown", (event) => {
    const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (event.isComposing || !(event.key === "Enter" || (withControl && event.key === "s"))) return;
    const own = !withControl && event.target.matches("input") && (event.target.parentNode.querySelector(":scope > button") ?? find("[value=check]"));
    if (!withControl && (!own || event.target.type === "file")) return;
    event.preventDefault();
    if (event.key === "s") saveNow();
    else press(own || find(event.shiftKey ? "[value=check]" : "[value=run]"));
  });

  box.addEventListener("input", () => {
    showStatus();
    saveSoon();
  });
  const catchUp = () => !document.hidden && isSaved() && refresh();
  document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : catchUp()));
  addEventListener("storage", (event) => event.key === "lab saved" && catchUp());
  addEventListener("online", saveNow);
  addEventListener("beforeunload", (event) => {
    if (leaving || isSafe()) return;
    saveNow();
    event.preventDefault();
    event.returnValue = true;
  });

  // The room has moved on. The page follows once its text is safe, and stays for good if it cannot be.
  site.prepareToLeave = async () => {
    owesFinal ||= !ended;
    ended = box.readOnly = true;
    await saveNow();
    box.readOnly = isSafe();
    return stranded && !isSafe() ? new Promise(() => {}) : isSafe();
  };

  history.replaceState(null, "", words.address); // Without this, reloading a refused form would send it again.
  find("#save").hidden = find("#links-note").hidden = true;
  restoreBackup();
  if (!isSaved()) box.dispatchEvent(new Event("input"));
  markLine();
  watchPreparation();
})();
