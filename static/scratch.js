// A scratch pad for marking digits as in or out. The marks stay in this browser, and last for one game.
"use strict";

const NEXT_MARK = { "": "out", out: "in", in: "" };

function addScratchPad(field) {
  const board = field.closest("[data-address]");
  const slot = `scratch pad ${board.dataset.address}`;
  const game = field.form.elements.game_id.value;
  const notes = { game, marks: {}, open: false };

  // A browser may refuse storage. The pad then works until the next page.
  try {
    const saved = JSON.parse(localStorage.getItem(slot));
    if (saved) Object.assign(notes, saved.game === game ? saved : { open: saved.open });
  } catch {}
  function save() {
    try {
      localStorage.setItem(slot, JSON.stringify(notes));
    } catch {}
  }

  function digitButton(digit) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    function draw() {
      const mark = notes.marks[digit] ?? "";
      button.className = mark || "quiet";
      button.ariaLabel = `${digit} ${mark || "unmarked"}`;
      button.innerHTML = "<b></b> <small></small>";
      button.firstChild.textContent = digit;
      button.lastChild.textContent = mark;
    }
    button.addEventListener("click", () => {
      notes.marks[digit] = NEXT_MARK[notes.marks[digit] ?? ""];
      draw();
      save();
    });
    draw();
    return button;
  }

  const pad = Object.assign(document.createElement("details"), { open: notes.open });
  pad.innerHTML = `<summary>Scratch pad</summary>
    <p class="note">Press a digit to mark it out, and again to mark it in.</p><div class="scratch"></div>`;
  pad.lastChild.append(...[...field.dataset.keys].map(digitButton));
  pad.addEventListener("toggle", () => {
    notes.open = pad.open;
    save();
  });
  board.append(pad);
}

document.querySelectorAll("input[data-keys]").forEach(addScratchPad);
