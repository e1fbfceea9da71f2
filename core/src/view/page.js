// The document comes as JSON and goes into text nodes: it is never parsed as markup.
// A stretch is [start, end), in the UTF-16 units of the text or of the source.

const BLOCK_LENGTH = 4000;
const OUTLINE_GROUP = 100;
const MOST_HIGHLIGHTS = 1000;
const LAYERS = ["marked", "markup", "words"]; // The last is painted on top.

const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);

// The first index below `count` of which `isBefore` is false, or `count`.
function partitionPoint(count, isBefore) {
  let low = 0;
  while (low < count) {
    const middle = (low + count) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else count = middle;
  }
  return low;
}

// ---- The source map ----

// Five numbers a row: the gap before it and its length in the text, the same in the source, and
// whether it is verbatim, so that it can be cut anywhere.
const rows = [];
for (let i = 0, textEnd = 0, end = 0; i < data.rows.length; i += 5) {
  const textStart = textEnd + data.rows[i];
  const start = end + data.rows[i + 2];
  textEnd = textStart + data.rows[i + 1];
  end = start + data.rows[i + 3];
  rows.push({ textStart, textEnd, start, end, isVerbatim: data.rows[i + 4] === 1 });
}

function pieceOf(row, [start, end]) {
  if (!row.isVerbatim) return [row.start, row.end];
  return [row.start + Math.max(start - row.textStart, 0), row.end - Math.max(row.textEnd - end, 0)];
}

// The source behind some text, and its first pieces without the markup between; or null.
function sourceOf(text, mostPieces = MOST_HIGHLIGHTS) {
  const first = partitionPoint(rows.length, (i) => rows[i].textEnd <= text[0]);
  const after = partitionPoint(rows.length, (i) => rows[i].textStart < text[1]);
  if (first >= after) return null;
  return {
    whole: [pieceOf(rows[first], text)[0], pieceOf(rows[after - 1], text)[1]],
    pieces: rows.slice(first, Math.min(after, first + mostPieces)).map((row) => pieceOf(row, text)),
  };
}

// The text that some source holds, or has a part in; or null.
function textOf([start, end]) {
  const first = partitionPoint(rows.length, (i) => rows[i].end <= start);
  const after = partitionPoint(rows.length, (i) => rows[i].start < end);
  if (first >= after) return null;
  const [head, tail] = [rows[first], rows[after - 1]];
  return [
    head.textStart + (head.isVerbatim ? Math.max(start - head.start, 0) : 0),
    tail.textEnd - (tail.isVerbatim ? Math.max(tail.end - end, 0) : 0),
  ];
}

// A scale has three numbers a run: its first position, the offset there, and the step from there on.
function offsetIn(scale, position) {
  const run = 3 * (partitionPoint(scale.length / 3, (i) => scale[3 * i] <= position) - 1);
  return Math.ceil(scale[run + 1] + (position - scale[run]) * scale[run + 2]);
}

// ---- The two panes ----

// The same number of units, with nothing in them that is invisible or turns the text around.
function legible(source) {
  return source
    .replace(/\r(?!\n)/g, "\n")
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)))
    .replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "\u2426");
}

// A block ends with a line if it can, and never inside a character.
function blockLength(rest) {
  if (rest.length <= BLOCK_LENGTH) return rest.length;
  const start = rest.slice(0, BLOCK_LENGTH);
  const cut = start.lastIndexOf("\n") + 1 || start.lastIndexOf(" ") + 1;
  return cut || BLOCK_LENGTH - (/[\ud800-\udbff]$/.test(start) ? 1 : 0);
}

class Pane {
  constructor(id, content) {
    this.element = element(id);
    this.content = content;
    this.starts = [];
    this.nodes = [];
    for (let start = 0; start < content.length; ) {
      const rest = content.slice(start, start + BLOCK_LENGTH + 1);
      const node = new Text(rest.slice(0, blockLength(rest)));
      const block = this.element.appendChild(document.createElement("div"));
      block.style.setProperty("--lines", Math.max(node.data.split("\n").length, node.length / 80));
      block.append(node);
      this.starts.push(start);
      this.nodes.push(node);
      start += node.length;
    }
  }

  // The node and offset of a position. An end belongs to the block before it.
  pointAt(position, isEnd) {
    const limit = isEnd ? position - 1 : position;
    const index = partitionPoint(this.starts.length, (i) => this.starts[i] <= limit) - 1;
    return [this.nodes[index], position - this.starts[index]];
  }

  // The position of a point, which may also lie between blocks or outside the pane.
  positionOf(node, offset) {
    const point = new Range();
    point.setStart(node, offset);
    const index = partitionPoint(this.nodes.length, (i) => {
      return this.nodes[i] !== node && point.comparePoint(this.nodes[i], 0) < 0;
    });
    if (index === this.nodes.length) return this.content.length;
    return this.starts[index] + (this.nodes[index] === node ? offset : 0);
  }

  rangeOf([start, end]) {
    const [startContainer, startOffset] = this.pointAt(start, false);
    const [endContainer, endOffset] = this.pointAt(end, true);
    return new StaticRange({ startContainer, startOffset, endContainer, endOffset });
  }

  // What is selected; for a bare caret, the word that it is in.
  stretchOf(range) {
    let start = this.positionOf(range.startContainer, range.startOffset);
    let end = this.positionOf(range.endContainer, range.endOffset);
    if (start === end) {
      const before = this.content.slice(Math.max(start - 80, 0), start);
      start -= before.match(/[\p{L}\p{M}\p{N}]*$/u)[0].length;
      end += this.content.slice(end, end + 80).match(/^[\p{L}\p{M}\p{N}]*/u)[0].length;
    }
    return start < end ? [start, end] : null;
  }

  // Blocks get their true height as they come into sight, so this may take a few frames.
  reveal(position, framesLeft = 3) {
    cancelAnimationFrame(this.nextFrame);
    const [node, offset] = this.pointAt(position, false);
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    const place = range.getBoundingClientRect();
    const frame = this.element.getBoundingClientRect();
    if (place.top < frame.top || place.bottom > frame.bottom) {
      this.element.scrollTop += place.top - frame.top - frame.height / 3;
    }
    if (framesLeft === 0) return;
    this.nextFrame = requestAnimationFrame(() => this.reveal(position, framesLeft - 1));
  }
}

const text = new Pane("text", data.text);
const source = new Pane("source", legible(data.source));
const lineStarts = [0, ...Array.from(source.content.matchAll(/\n/g), (match) => match.index + 1)];

// ---- Showing a place ----

function highlight(name, inText, inSource) {
  const ranges = [...inText.map((s) => text.rangeOf(s)), ...inSource.map((s) => source.rangeOf(s))];
  if (!CSS.highlights) return;
  CSS.highlights.set(name, new Highlight(...ranges));
  CSS.highlights.get(name).priority = LAYERS.indexOf(name);
}

function describe(inText, inSource) {
  const offsets = (scale, stretch) => stretch.map((at) => offsetIn(scale, at)).join(":");
  const parts = [];
  if (inText) parts.push(`range ${offsets(data.rangeScale, inText)}`);
  if (inSource) {
    const line = partitionPoint(lineStarts.length, (i) => lineStarts[i] <= inSource[0]);
    parts.push(`span ${offsets(data.spanScale, inSource)}`, `line ${line}`);
    if (!inText) parts.push("no text comes from here");
  }
  const hint = "Select text to see its source, or source to see its text.";
  element("status").textContent = parts.join("    ") || hint;
}

// Lights up some text and its source. `selected` is what the user chose in the source, if anything.
function show(inText, selected = null) {
  const behind = inText && sourceOf(inText);
  highlight("markup", [], behind ? [behind.whole] : []);
  highlight("words", inText ? [inText] : [], behind ? behind.pieces : []);
  describe(inText, selected ?? behind?.whole);
  return behind;
}

function goTo(inText) {
  getSelection().removeAllRanges();
  const behind = show(inText);
  text.reveal(inText[0]);
  if (behind) source.reveal(behind.whole[0]);
}

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  if (selection.rangeCount === 0) return;
  const range = selection.getRangeAt(0);
  if (text.element.contains(selection.anchorNode)) {
    const behind = show(text.stretchOf(range));
    if (behind) source.reveal(behind.whole[0]);
  } else if (source.element.contains(selection.anchorNode)) {
    const selected = source.stretchOf(range);
    const inText = selected && textOf(selected);
    show(inText, selected);
    if (inText) text.reveal(inText[0]);
  }
});

// ---- Around the panes ----

function fillOutline() {
  document.querySelector("nav").hidden = data.outline.length === 0;
  for (let first = 0; first < data.outline.length; first += OUTLINE_GROUP) {
    const headings = data.outline.slice(first, first + OUTLINE_GROUP);
    const group = element("outline").appendChild(document.createElement("div"));
    group.style.setProperty("--lines", 1.2 * headings.length);
    for (const [start, end, depth] of headings) {
      const button = group.appendChild(document.createElement("button"));
      button.textContent = button.title = data.text.slice(start, end);
      button.style.setProperty("--depth", depth);
      button.addEventListener("click", () => goTo([start, end]));
    }
  }
}

function stepThroughMarks() {
  const count = data.marked.length;
  let current = 0;
  const step = (by) => {
    current = (current + by + count) % count;
    const first = Math.max(current - MOST_HIGHLIGHTS / 2, 0);
    const near = data.marked.slice(first, first + MOST_HIGHLIGHTS);
    highlight("marked", near, near.flatMap((mark) => sourceOf(mark, 16)?.pieces ?? []));
    element("count").textContent = `${current + 1} of ${count}`;
    goTo(data.marked[current]);
  };
  element("stepper").hidden = false;
  element("previous").addEventListener("click", () => step(-1));
  element("next").addEventListener("click", () => step(1));
  step(0);
}

document.title = `${data.title ?? data.name} \u2013 Verbatim`;
element("name").textContent = data.name;
element("facts").textContent = element("facts").title = data.facts.join(" \u00b7 ");
fillOutline();
show(null);
if (data.marked.length > 0) stepThroughMarks();
