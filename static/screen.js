// Nobody scrolls a projector, so a long list gets the columns and the size at which all of it shows.
"use strict";

(() => {
  const SMALLEST_REM = 0.45;
  const SHRINK = 0.95;

  function fits(list) {
    const spills = (each) => each.scrollWidth > each.clientWidth + 1;
    return list.scrollHeight <= list.parentNode.clientHeight && ![list, ...list.children].some(spills);
  }

  function fit(list, largestRem, mostColumns) {
    for (let size = largestRem; size >= SMALLEST_REM; size *= SHRINK) {
      list.style.fontSize = `${size}rem`;
      for (let columns = 1; columns <= mostColumns; columns++) {
        list.style.columnCount = columns;
        if (fits(list)) return;
      }
    }
    list.style.cssText = "";
  }

  function fitAll() {
    const isProjected = getComputedStyle(document.querySelector("main")).display === "grid";
    for (const box of document.querySelectorAll("[data-fit]")) {
      const list = box.querySelector("ol");
      if (!list) continue;
      list.style.cssText = "";
      if (isProjected) fit(list, Number(box.dataset.fit), Number(box.dataset.columns));
    }
  }

  addEventListener("resize", fitAll);
  document.addEventListener("redrawn", fitAll);
  fitAll();
})();
