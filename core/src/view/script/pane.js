// A pane that shows some content, and turns its positions into those of the browser and back.
import { Blocks } from "./blocks.js";
import { countUpTo, partitionPoint } from "./data.js";
import { bringIntoSight } from "./dom.js";

const LONGEST_WORD = 80;
const FRAMES_TO_SETTLE = 10;

export class Pane {
  // `layout` is as Blocks takes it.
  constructor(pane, content, layout) {
    const { starts, nodes } = new Blocks(pane, content, layout);
    Object.assign(this, { element: pane, content, starts, nodes });
    pane.onwheel = pane.onpointerdown = () => this.stopRevealing(); // The user takes over.
  }

  // The node and offset of a position. An end belongs to the node before it.
  pointAt(position, isEnd) {
    const index = countUpTo(this.starts, isEnd ? position - 1 : position) - 1;
    return [this.nodes[index], position - this.starts[index]];
  }

  // The position of a point, which may also lie between nodes or outside the pane.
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

  // What is selected; for a bare caret, the word that it is in. Null if that is nothing.
  stretchOf(range) {
    let start = this.positionOf(range.startContainer, range.startOffset);
    let end = this.positionOf(range.endContainer, range.endOffset);
    if (start === end) {
      const before = this.content.slice(Math.max(start - LONGEST_WORD, 0), start);
      start -= before.match(/[\p{L}\p{M}\p{N}]*$/u)[0].length;
      end += this.content.slice(end, end + LONGEST_WORD).match(/^[\p{L}\p{M}\p{N}]*/u)[0].length;
    }
    return start < end ? [start, end] : null;
  }

  select([start, end]) {
    if (start === end) return;
    getSelection().setBaseAndExtent(...this.pointAt(start, false), ...this.pointAt(end, true));
  }

  rectangleAt(position) {
    const [node, offset] = this.pointAt(position, false);
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    return range.getClientRects()[0] ?? node.parentElement.getBoundingClientRect();
  }

  // Blocks get their true size as they come into sight, so this takes some frames.
  reveal([start, end], framesLeft = FRAMES_TO_SETTLE) {
    this.stopRevealing();
    bringIntoSight(this.element, this.rectangleAt(start), this.rectangleAt(end - 1));
    if (framesLeft === 0) return;
    this.nextFrame = requestAnimationFrame(() => this.reveal([start, end], framesLeft - 1));
  }

  stopRevealing() {
    cancelAnimationFrame(this.nextFrame);
  }
}
