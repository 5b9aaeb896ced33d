// Keeps the host's unsaved feedback while she runs the program or puts it on the screen.
// Ctrl-Enter is Save and next.
"use strict";

(() => {
  const form = document.querySelector("#comment").form;
  const key = `feedback ${form.action}`;
  for (const [name, value] of Object.entries(JSON.parse(sessionStorage.getItem(key)) ?? {})) form.elements[name].value = value;
  form.addEventListener("input", () => {
    sessionStorage.setItem(key, JSON.stringify({ comment: form.comment.value, verdict: form.verdict.value }));
  });
  form.addEventListener("submit", () => sessionStorage.removeItem(key));
  form.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.elements.next.click());
  // On a laptop she can type at once, and the list follows her down the class.
  if (matchMedia("(min-width: 64rem)").matches) {
    document.querySelector("nav [aria-current]").scrollIntoView({ block: "nearest" });
    if (!document.querySelector("#console")) form.comment.focus();
  }
})();
