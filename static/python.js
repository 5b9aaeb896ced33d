// Reads Python as far as an editor needs to: its colours, its brackets, and the marks that a word processor leaves in it.
"use strict";

const python = (() => {
  const KEYWORDS = new Set(`False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/));
  const BUILTINS = new Set(`abs all any bin bool callable chr dict dir divmod enumerate eval filter float format frozenset getattr hasattr
    hash hex id input int isinstance iter len list map max min next object open ord pow print range repr reversed round set setattr
    sorted str sum super tuple type zip Exception EOFError IndexError KeyError KeyboardInterrupt NameError TypeError ValueError
    ZeroDivisionError`.split(/\s+/));
  const OPENERS = { ")": "(", "]": "[", "}": "{" };
  const PLAIN = { "。": ".", "、": ",", "【": "[", "】": "]", "《": "<", "》": ">", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=" };

  const either = (...patterns) => new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gu");
  const DASH = /[\u2010-\u2015\u2212]/;
  const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/;
  const ODD = either(DASH, INVISIBLE, /[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e。、【】《》×÷≤≥≠]/);
  const TOKEN = either(
    /(?<comment>#[^\n]*)/,
    /(?<prefix>[bBfFrRuU]{0,2})(?:(?<long>"""|''')(?:\\[^]?|[^\\])*?(?:(?<longEnd>\k<long>)|$)|(?<short>["'])(?:\\[^]?|(?!\k<short>)[^\\\n])*(?<shortEnd>\k<short>)?)/,
    /(?<number>(?:\d\w*\.?|\.\d)\w*)/,
    new RegExp(`(?<odd>${ODD.source}|[‘’“”„])`),
    /(?<name>[\p{L}_][\p{L}\p{M}\p{N}_]*)/u,
    /(?<bracket>[()[\]{}])/,
  );
  // Strings as a word processor quotes them. Quotes inside one, and the apostrophe of "that’s", do not end it.
  const CURLY = either(
    /(?<triple>["“”„]{3})[^]*?["“”]{3}/,
    /["“”„＂](?:“[\p{L}\p{N}][^"“”\n]*”|[^"“”＂\n])*["“”＂]?/u,
    /['‘’＇](?:’(?=\p{L})|[^'‘’＇\n])*['‘’＇]?/u,
  );

  const straight = (quote) => ("'‘’＇".includes(quote) ? "'" : '"');
  const isUnclosed = ({ long, short, longEnd, shortEnd }) => Boolean((long || short) && !(longEnd || shortEnd));

  // Returns each character's colour, each bracket's partner, and the `faults`: what is left open, or does not belong.
  function read(text) {
    const colours = new Array(text.length).fill("");
    const partners = new Map();
    const faults = [];
    const open = [];
    const giveUp = (places) => places.forEach((at) => faults.push({ at, kind: "bracket" }));
    let previous = "";

    function close(at) {
      const nearest = open.slice(-4); // Looking further would make a text of brackets slow.
      const depth = nearest.findLastIndex((place) => text[place] === OPENERS[text[at]]);
      if (depth < 0) return faults.push({ at, kind: "stray" });
      const [partner, ...inside] = open.splice(depth - nearest.length);
      partners.set(partner, at).set(at, partner);
      giveUp(inside);
    }

    for (const { 0: token, index: at, groups: is } of text.matchAll(TOKEN)) {
      const paint = (colour) => colours.fill(colour, at, at + token.length);
      if (is.comment) paint("c");
      else if (is.number) paint("m");
      else if (is.odd) faults.push({ at, kind: "odd" });
      else if (is.bracket) OPENERS[token] ? close(at) : open.push(at);
      else if (!is.name) paint("s");
      else if (KEYWORDS.has(token)) paint("k");
      else if (previous === "def" || previous === "class") paint("nf");
      else if (BUILTINS.has(token) && text[at - 1] !== ".") paint("nb");
      if (/f/i.test(is.prefix ?? "")) {
        for (const field of token.matchAll(/\{\{|\{([^{}\n]+)\}/g)) colours.fill("", at + field.index + 1, at + field.index + 1 + (field[1]?.length ?? 0));
      }
      if (isUnclosed(is)) {
        faults.push({ at: at + is.prefix.length, kind: "quote" });
        // The string has swallowed the brackets that would close these, so they are no fault of their own.
        const lineStart = text.lastIndexOf("\n", at);
        while (open.at(-1) > lineStart) open.pop();
      }
      previous = token;
    }
    giveUp(open);
    return { text, colours, partners, faults };
  }

  function plain(mark) {
    if (DASH.test(mark)) return "-";
    return INVISIBLE.test(mark) ? "" : PLAIN[mark] ?? mark.normalize("NFKC");
  }

  function matchAt(pattern, text, place) {
    pattern.lastIndex = place;
    const found = pattern.exec(text);
    pattern.lastIndex = 0;
    return found;
  }

  // Returns the text from `start` to `end` as Python can read it. What is inside strings and comments stays.
  function mend(text, start, end) {
    const marks = text.split("");
    const quoted = new Array(text.length).fill(false);
    for (let place = 0, found; (found = matchAt(TOKEN, text, place)) && found.index < end; ) {
      const at = found.index + (found.groups.prefix?.length ?? 0);
      place = found.index + found[0].length;
      if (at >= start && (/[‘’“”„＂＇]/.test(text[at]) || (found.groups.short && isUnclosed(found.groups)))) {
        const { 0: string, groups } = matchAt(CURLY, text, at);
        const width = groups.triple ? 3 : 1;
        place = at + string.length;
        marks.fill(straight(text[at]), at, at + width);
        if (/[‘’“”＂＇]/.test(string.slice(-width)) && !/“[\p{L}\p{N}][^“”]*”$/u.test(string.slice(1))) marks.fill(straight(text[at]), place - width, place);
      } else if (found.groups.odd && at >= start) {
        marks[at] = plain(text[at]);
        if (marks[at] === "#") place = (text + "\n").indexOf("\n", at);
      }
      quoted.fill(true, at + 1, place);
    }
    // A program that is indented with tabs keeps them.
    if (!/^\t/m.test(`${text.slice(0, start)}.${text.slice(end)}`)) {
      for (const { 0: indent, index } of text.matchAll(/^[^\S\n]+/gm)) {
        for (let at = index, column = 0; at < index + indent.length && !quoted[at]; column += marks[at++].length) {
          if (marks[at] === "\t") marks[at] = " ".repeat(4 - (column % 4));
        }
      }
    }
    return marks.slice(start, end).join("");
  }

  // Whether a curly quote, typed after `string`, ends it. Smart quotes give an opening one after the space that ends a prompt.
  function ends(string, quote) {
    if (straight(quote) !== string[0] || /[“‘][^”’]*$/.test(string)) return false;
    return /[”’]/.test(quote) || /([:?>=]\s+|["'])$/.test(string);
  }

  return { read, mend, ends, straight };
})();
