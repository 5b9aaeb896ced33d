// Comforts for the board. Every page works without them.
"use strict";

// A refused guess is the answer to a POST, and reloading that would make the browser ask to resend it.
function forgetThePost() {
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (address && document.querySelector("[data-error], #out-of-play")) history.replaceState(null, "", address);
}

// A phone closes its own keyboard at every page load, so a touch screen gets a keypad that stays.
function addKeypad(field) {
  const keypad = document.createElement("div");
  keypad.className = "keypad";

  function addKey(label, className, onPress) {
    const key = Object.assign(document.createElement("button"), { type: "button", textContent: label, className });
    key.addEventListener("click", onPress);
    keypad.append(key);
  }

  const [zero, ...others] = field.dataset.keys;
  for (const digit of [...others, zero]) addKey(digit, "digit", () => (field.value += digit));
  addKey("Delete", "erase quiet", () => (field.value = [...field.value].slice(0, -1).join("")));
  const send = field.parentElement.querySelector("button");
  addKey(send.textContent, "send", () => field.form.requestSubmit());

  field.inputMode = "none";
  send.hidden = true;
  field.parentElement.after(keypad);
  keypad.scrollIntoView({ block: "nearest" });
}

forgetThePost();
const guessField = document.querySelector("input[data-keys]");
if (guessField) {
  guessField.setSelectionRange(guessField.value.length, guessField.value.length);
  if (matchMedia("(pointer: coarse)").matches) addKeypad(guessField);
}
