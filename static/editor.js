// Makes the lab's textarea fit for Python. Its text is transparent, and a layer behind it draws the lines in view, in colour.
"use strict";

const editor = (() => {
  const INDENT = "    ";
  const LONGEST_COLOURED_LINE = 500;
  const box = document.getElementById("code");
  const frame = box.parentNode;
  const layer = element("div", "layer python");
  const ruler = document.createElement("canvas").getContext("2d");
  const drawn = new WeakMap();
  let program = null;
  let marked = null;
  let composed = null;
  let justMended = false;
  let drawing = 0;
  let editing = false;
  // Someone who is tabbing through the page is not stopped here.
  let tabIndents = false;

  function element(tag, className, textContent = "") {
    return Object.assign(document.createElement(tag), { className, textContent });
  }

  const startOfLine = (place) => box.value.slice(0, place).lastIndexOf("\n") + 1;
  const beforeCursor = () => box.value.slice(startOfLine(box.selectionStart), box.selectionStart);

  // Drawing

  function readProgram() {
    if (program?.text === box.value) return program;
    const starts = [0, ...Array.from(box.value.matchAll(/\n/g), (newline) => newline.index + 1)];
    return (program = { ...python.read(box.value), starts });
  }

  // A zoomed page rounds the height of a line, and over a long program that adds up. So it is measured where it can be.
  function rowHeight() {
    const { lineHeight, paddingTop } = getComputedStyle(box);
    if (box.scrollHeight < 4 * box.clientHeight) return parseFloat(lineHeight);
    return (box.scrollHeight - 2 * parseFloat(paddingTop)) / readProgram().starts.length;
  }

  // Returns the class of each character that stands out from its colour.
  function highlights() {
    const { partners, faults } = program;
    const classes = new Map(faults.map(({ at }) => [at, "fault-at"]));
    const cursor = box.selectionStart;
    const bracket = [cursor - 1, cursor].find((place) => partners.has(place));
    if (bracket !== undefined && cursor === box.selectionEnd && document.activeElement === box) {
      classes.set(bracket, "pair").set(partners.get(bracket), "pair");
    }
    for (let at = marked?.start; at < marked?.end; at++) classes.set(at, "place");
    for (let at = composed?.start; at < composed?.end; at++) classes.set(at, "composed");
    return classes;
  }

  // What is still being typed is only highlighted. The words come when the cursor has left its line.
  function noteFor(start, end) {
    if (start <= box.selectionEnd && box.selectionEnd <= end && document.activeElement === box) return justMended && frame.dataset.mended;
    const fault = program.faults.find(({ at }) => start <= at && at < end);
    return fault && frame.dataset[fault.kind];
  }

  // Returns a line as pieces of text, each with its class.
  function piecesOf(start, end, classes) {
    const { text, colours } = program;
    const classAt = (at) => (at - start > LONGEST_COLOURED_LINE ? "" : `${colours[at] ?? ""} ${classes.get(at) ?? ""}`.trim());
    const pieces = [];
    // The newline is drawn as a space, where a missing colon can be underlined.
    for (let from = start, to = start + 1; from <= end; to++) {
      if (to <= end && classAt(to) === classAt(from)) continue;
      pieces.push([classAt(from), text.slice(from, to).replace("\n", " ").padEnd(to - from)]);
      from = to;
    }
    return pieces;
  }

  // A key changes one row, so the others are left as they are.
  function drawRow(row, index, classes) {
    const { text, starts } = program;
    const [start, end] = [starts[index], (starts[index + 1] ?? text.length + 1) - 1];
    const [pieces, note] = [piecesOf(start, end, classes), noteFor(start, end)];
    const content = JSON.stringify([index, pieces, note]);
    row.classList.toggle("wrong", marked?.line === index + 1);
    if (drawn.get(row) === content) return;
    drawn.set(row, content);
    const code = element("code", "");
    code.append(...pieces.map((piece) => element("span", ...piece)), note ? element("small", "", note) : "");
    row.replaceChildren(element("b", "", index + 1), code);
  }

  function draw() {
    drawing = 0;
    const count = readProgram().starts.length;
    frame.style.setProperty("--digits", Math.max(2, String(count).length));
    const height = rowHeight();
    const first = Math.min(count, Math.max(0, Math.floor(box.scrollTop / height) - 1));
    const last = Math.min(count, first + Math.ceil(box.clientHeight / height) + 2);
    const classes = highlights();
    layer.style.setProperty("--top", `${first * height - box.scrollTop}px`);
    layer.style.setProperty("--left", `${-box.scrollLeft}px`);
    while (layer.childElementCount > last - first) layer.lastChild.remove();
    for (let index = first; index < last; index++) {
      drawRow(layer.children[index - first] ?? layer.appendChild(element("div", "")), index, classes);
    }
  }

  function drawSoon() {
    drawing ||= requestAnimationFrame(draw);
  }

  // Scrolling and marking

  // A browser does not scroll to the cursor after a script's edit, and after a key it leaves the start of the lines hidden.
  function revealCursor() {
    const height = rowHeight();
    const top = readProgram().starts.indexOf(startOfLine(box.selectionEnd)) * height;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + 2 * height - box.clientHeight));
    const { fontSize, fontFamily } = getComputedStyle(box);
    ruler.font = `${fontSize} ${fontFamily}`;
    const left = ruler.measureText(beforeCursor().replaceAll("\t", INDENT)).width;
    if (left < box.scrollLeft + height || left > box.scrollLeft + box.clientWidth) box.scrollLeft = left - box.clientWidth / 2;
  }

  // Colours one line, or none, and underlines its characters from `start` up to `end`. They are counted as Python counts them.
  function mark(line, start, end) {
    const lineStart = readProgram().starts[line - 1];
    marked = lineStart === undefined ? null : { line };
    drawSoon();
    if (!marked) return;
    const characters = [...box.value.split("\n", line).pop()];
    const place = (column) => lineStart + characters.slice(0, column).join("").length;
    if (start >= 0 && start !== null) Object.assign(marked, { start: place(start), end: Math.max(place(end), place(start + 1), place(start) + 1) });
    const top = (line - 1) * rowHeight();
    if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 48) box.scrollTop = top - box.clientHeight / 2;
  }

  function goTo(line) {
    if (marked?.line !== line) mark(line);
    const cursor = marked?.start ?? box.value.split("\n", line).join("\n").length;
    box.setSelectionRange(cursor, cursor);
    box.focus();
    tabIndents = true;
    revealCursor();
  }

  // Editing

  // Setting `value` would empty the browser's undo history, and this does not.
  function insert(field, text) {
    editing = true;
    if (!document.execCommand(text ? "insertText" : "delete", false, text)) {
      field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    editing = false;
    if (field === box) revealCursor();
  }

  function startLine() {
    const line = beforeCursor();
    let indent = line.match(/^[ \t]*/)[0];
    if (/^[^#]*:\s*(#.*)?$/.test(line)) indent += indent.includes("\t") ? "\t" : INDENT;
    else if (/^\s+(return|break|continue|pass|raise)\b(?!.*[([{,\\]\s*$)/.test(line)) indent = indent.replace(/( {1,4}|\t)$/, "");
    insert(box, "\n" + indent);
  }

  function shiftLines(outwards) {
    const { selectionStart: from, selectionEnd: to, value } = box;
    const start = startOfLine(from);
    const end = (value + "\n").indexOf("\n", to > from && value[to - 1] === "\n" ? to - 1 : to);
    const old = value.slice(start, end);
    const shifted = outwards ? old.replace(/^( {1,4}|\t)/gm, "") : old.replace(/^(?=.)/gm, INDENT);
    if (shifted === old) return;
    box.setSelectionRange(start, end);
    insert(box, shifted);
    const cursor = Math.max(start, from + shifted.length - old.length);
    if (from === to) box.setSelectionRange(cursor, cursor);
    else box.setSelectionRange(start, start + shifted.length);
  }

  function indent() {
    if (box.selectionStart < box.selectionEnd) shiftLines(false);
    else insert(box, INDENT.slice(beforeCursor().length % INDENT.length));
  }

  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    if (event.key !== "Tab") {
      tabIndents = event.key !== "Escape";
    } else if (tabIndents) {
      event.preventDefault();
      if (event.shiftKey) shiftLines(true);
      else indent();
    }
  });

  // A phone's keyboard names no keys, but does say what it is about to do.
  box.addEventListener("beforeinput", (event) => {
    if (!event.cancelable) return;
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      startLine();
    } else if (event.inputType === "deleteContentBackward" && box.selectionStart === box.selectionEnd && /^ {2,}$/.test(beforeCursor())) {
      event.preventDefault();
      box.selectionStart -= beforeCursor().length % INDENT.length || INDENT.length;
      insert(box, "");
    }
  });

  // Mending. It is an edit of its own, after the browser's, so that Undo brings back what was pasted or typed.

  let insertedAt = 0;
  // Where a curly quote was made straight to open a string. Only such a string can be closed by another.
  let openedAt = null;

  function mended(text, start, end) {
    const typed = text.slice(start, end);
    if (!/^[‘’“”„]$/.test(typed)) return python.mend(text, start, end);
    const { colours, faults } = python.read(text.slice(0, start));
    const string = faults.findLast(({ kind }) => kind === "quote");
    const inside = string && (!text.slice(string.at, start).includes("\n") || /^("""|''')/.test(text.slice(string.at)));
    if (inside) return string.at === openedAt && python.ends(text.slice(string.at, start), typed) ? python.straight(typed) : typed;
    if (colours.at(-1) === "c") return typed;
    openedAt = /(["'])\1$/.test(text.slice(0, start)) ? start - 2 : start;
    return python.straight(typed);
  }

  function mend(field, start) {
    const end = field.selectionEnd;
    const original = field.value.slice(start, end);
    const text = /[^ -~\n]/.test(original) ? mended(field.value, start, end) : original;
    if (text === original) return;
    field.setSelectionRange(start, end);
    insert(field, text);
    justMended = field === box && original.length > 1;
  }

  addEventListener("beforeinput", ({ target }) => {
    insertedAt = target.selectionStart;
    if (insertedAt <= openedAt) openedAt = null;
  });
  addEventListener("input", ({ target, inputType, isComposing }) => {
    if (!target.matches("#code, #call") || isComposing || editing) return;
    if (inputType === "insertFromDrop") mend(target, target.selectionStart);
    else if (inputType === "insertFromPaste" || inputType === "insertText") mend(target, insertedAt);
  });
  addEventListener("compositionend", ({ target, data }) => {
    const [text, start] = [target.value, target.selectionEnd - data.length];
    composed = null;
    drawSoon();
    // The input method must finish first, and may have begun again by then.
    if (target.matches("#code, #call")) setTimeout(() => target.value === text && target === document.activeElement && !composed && mend(target, start));
  });

  // The keys that a phone hides. A real keyboard has them, so they are not tab stops.
  function addKeys() {
    const row = element("div", "code-keys");
    row.setAttribute("aria-hidden", "true");
    const actions = { "⇤": () => shiftLines(true), "⇥": indent };
    for (const key of '⇤⇥:()"=<>') {
      const button = Object.assign(element("button", "", key), { type: "button", tabIndex: -1 });
      button.addEventListener("mousedown", (event) => event.preventDefault()); // The keyboard stays open.
      button.addEventListener("click", () => {
        box.focus();
        if (actions[key]) actions[key]();
        else insert(box, key);
      });
      row.append(button);
    }
    frame.after(row);
  }

  function setText(text) {
    box.value = text;
    box.setSelectionRange(0, 0);
    box.scrollTo(0, 0);
    mark(null);
  }

  layer.setAttribute("aria-hidden", "true");
  Object.assign(layer, { dir: "ltr", translate: false });
  box.before(layer);
  draw();
  addKeys();
  box.addEventListener("input", ({ isComposing, data }) => {
    // The browser's own underline is as transparent as its text.
    composed = isComposing && data ? { start: insertedAt, end: insertedAt + data.length } : null;
    marked = null;
    justMended = false;
    drawSoon();
  });
  box.addEventListener("keyup", ({ key, shiftKey, isComposing }) => /^(Arrow|Home|Backspace)/.test(key) && !shiftKey && !isComposing && box.scrollLeft && revealCursor());
  box.addEventListener("pointerdown", () => (tabIndents = true));
  box.addEventListener("blur", () => (tabIndents = false));
  for (const type of ["scroll", "focus", "blur", "keyup"]) box.addEventListener(type, drawSoon);
  document.addEventListener("selectionchange", drawSoon);
  new ResizeObserver(drawSoon).observe(box);
  document.getElementById("keys").hidden = false;
  return { box, mark, goTo, setText };
})();
