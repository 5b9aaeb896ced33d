// Keeps the board still: a pinned keypad, the player's notes, and moves sent without loading a page.
// The server still judges and draws everything, and the plain forms work without this.
"use strict";

(() => {
  const BOUNCE_MS = 700;
  const WARNING_MS = 3000;
  const NEXT_MARK = { "": "out", out: "in", in: "" };
  const board = document.querySelector(".board");
  const find = (selector) => board.querySelector(selector);
  const all = (selector) => board.querySelectorAll(selector);
  const field = () => find(".entry input");
  const isTakingNotes = () => find(".notes")?.getAttribute("aria-pressed") === "true";
  let lastSent = -Infinity;
  let movesUnderWay = 0;
  let sentGuess = null; // It stays in the field until its clue comes, or the next guess is begun.
  let warningTimer;
  let lastPressed = null;

  // Notes stay in this browser, and last for one game at one seat. Without storage they last for one page.
  const notesKey = ["scratch pad", board.dataset.address, find("[data-seat]")?.dataset.seat].join(" ").trim();
  let notes = {};
  try {
    notes = JSON.parse(localStorage.getItem(notesKey)) ?? {};
  } catch {}

  function markDigit(digit) {
    notes.marks[digit] = NEXT_MARK[notes.marks[digit] ?? ""];
    try {
      localStorage.setItem(notesKey, JSON.stringify(notes));
    } catch {}
  }

  function drawNotes() {
    const game = field()?.form.elements.game_id.value;
    if (game && notes.game !== game) notes = { game, marks: {} };
    for (const digit of all("[data-key], .own-rows .code b")) {
      const mark = (game && notes.marks[digit.textContent]) || "";
      digit.dataset.note = mark;
      if (digit.dataset.key) digit.setAttribute("aria-label", `${digit.textContent} ${find(".notes").dataset[mark] ?? ""}`.trim());
    }
  }

  const isRepeat = (digit) => "once" in find(".dock").dataset && field().value.includes(digit);
  const canType = (digit) => field().value.length < find(".dock").dataset.slots && !isRepeat(digit);

  function clearSentGuess() {
    if (sentGuess !== null && field()?.value === sentGuess) field().value = "";
    sentGuess = null;
  }

  function type(digit) {
    clearSentGuess();
    const dock = find(".dock");
    if (canType(digit)) field().value += digit;
    else if (isRepeat(digit)) {
      say(dock.dataset.once);
      dock.classList.add("warning");
      clearTimeout(warningTimer);
      warningTimer = setTimeout(() => dock.classList.remove("warning"), WARNING_MS);
    }
  }

  function drawKeypad() {
    if (!field()) return;
    const { value, dataset, parentNode: entry } = field();
    const count = Number(find(".dock").dataset.slots);
    const slots = find(".slots") ?? entry.appendChild(Object.assign(document.createElement("span"), { className: "code slots" }));
    slots.setAttribute("aria-hidden", "true");
    slots.replaceChildren(...Array.from({ length: count }, (_, place) =>
      Object.assign(document.createElement("b"), { textContent: value[place] ?? "0", className: value[place] ? "" : "empty" })));
    // Text that does not fit the slots is shown as it was typed.
    entry.classList.toggle("slotted", value.length <= count && [...value].every((each) => dataset.keys.includes(each)));
    find(".dock").classList.toggle("long", count > 5);
    if (matchMedia("(pointer: coarse)").matches) field().inputMode = "none";
    for (const key of all("[data-key]")) key.classList.toggle("dim", !isTakingNotes() && !canType(key.dataset.key));
  }

  function fillCount({ dataset, form, value }) {
    if (movesUnderWay) return;
    form.elements[dataset.fills].value = value;
    if ([...all("[data-fills]")].every((each) => form.elements[each.dataset.fills].value)) find(".give button").click();
  }

  function draw() {
    for (const each of all("[data-fills]")) each.setAttribute("aria-pressed", each.form.elements[each.dataset.fills].value === each.value);
    drawKeypad();
    drawNotes();
  }

  function say(text) {
    document.getElementById("said").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
  }

  function press(button) {
    if (button.dataset.key && isTakingNotes()) {
      markDigit(button.dataset.key);
    } else if (button.dataset.key) {
      type(button.dataset.key);
    } else if (button.dataset.fills) {
      fillCount(button);
    } else if (button.matches(".erase") && sentGuess === null) {
      field().value = [...field().value].slice(0, -1).join("");
    } else if (button.matches(".notes")) {
      button.setAttribute("aria-pressed", !isTakingNotes());
    }
    find(".dock").classList.toggle("noting", isTakingNotes());
    draw();
  }

  async function send(form, fields) {
    // The turn is read only now, since an earlier move may have just changed it.
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...fields });
    const response = await site.fetch(form.action, { method: "POST", body, headers: { "X-Redraw": "move" } });
    const fresh = site.parse(await response.text());
    if (fresh.querySelector(".board") && fresh.querySelector("#live")?.dataset.scene === document.querySelector("#live")?.dataset.scene) {
      site.redraw(fresh, false);
      history.replaceState(null, "", board.dataset.address);
    } else if (response.redirected) {
      location.assign(response.url);
    } else {
      // The plain form shows whatever page this is. A move that is sent twice counts once.
      for (const [name, value] of Object.entries(fields)) {
        form.prepend(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
      }
      form.submit();
    }
    return response.ok;
  }

  board.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.matches(".in-place")) return;
    const box = form.contains(field()) ? field() : null;
    const fields = box ? { guess: box.value } : lastPressed?.name ? { [lastPressed.name]: lastPressed.value } : {};
    // An empty guess asks whether to give up, unless it is only a second tap.
    const isEmpty = box && !box.value.trim();
    if (isEmpty && !movesUnderWay && performance.now() - lastSent > BOUNCE_MS) return;
    event.preventDefault();
    // Only a new guess may queue behind another move.
    if (isEmpty || (box ? box.value === sentGuess : movesUnderWay)) return;
    movesUnderWay++;
    if (box) sentGuess = box.value;
    form.setAttribute("aria-busy", "true");
    find(".dock")?.classList.remove("warning");
    let accepted = false;
    try {
      accepted = await site.inTurn(() => send(form, fields));
      site.showConnection(false);
    } catch {
      say((document.getElementById("connection").textContent = board.dataset.offline));
    }
    lastSent = performance.now();
    if (--movesUnderWay === 0) for (const each of all("[aria-busy]")) each.removeAttribute("aria-busy");
    if (box && sentGuess === fields.guess) clearSentGuess();
    if (box && !accepted) box.value ||= fields.guess;
    if (!box && accepted) form.reset();
    // A refused clue is given afresh, or the next tap would send it again with half of it unchanged.
    if (!accepted) for (const each of all("[data-fills]")) form.elements[each.dataset.fills].value = "";
    draw();
  });

  board.addEventListener("click", (event) => {
    lastPressed = event.target.closest("button"); // Safari 15 does not say which button sent a form.
    if (lastPressed?.matches(".dock [type=button]")) press(lastPressed);
  });
  // The keys leave the focus in the field, so that a keyboard and a mouse can take turns.
  board.addEventListener("mousedown", (event) => event.target.closest(".keypad, .erase, .send") && event.preventDefault());
  board.addEventListener("beforeinput", ({ inputType }) => /^insert(Text|From)/.test(inputType) && clearSentGuess());
  board.addEventListener("input", draw);

  let ending = find(".ending");
  let news = find("#news").textContent;
  document.addEventListener("redrawn", ({ detail: { unasked } }) => {
    const [oldEnding, oldNews] = [ending, news];
    [ending, news] = [find(".ending"), find("#news").textContent];
    draw();
    if (unasked && news === oldNews) return;
    find(".history").scrollTop = 0; // It is reversed, so this is its end.
    // An ending is read when it takes the focus, so it is not said as well.
    const hasJustEnded = ending && ending !== oldEnding;
    say(hasJustEnded ? "" : news);
    if (hasJustEnded) return ending.focus();
    if (!board.contains(document.activeElement)) find("[autofocus]")?.focus({ preventScroll: true });
  });

  field()?.setSelectionRange(field().value.length, field().value.length);
  draw();
  document.documentElement.classList.add("pinned");
})();
