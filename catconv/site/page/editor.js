/**
 * The text box, with numbered lines and each finding beside its own.
 *
 * It is a plain textarea, so typing, undo and screen readers work as anywhere. Behind it lies an invisible copy of the
 * text that wraps alike, a block for each line. The numbers, tints and messages are drawn on that.
 */

import { find, make } from "./elements.js";

/** @typedef {import("./messages.js").Finding} Finding */

/** The name under which the text is checked. */
export const TYPED_NAME = "list";
/** A longer text is no army list, and drawing its lines at each key would stall the page. */
const MOST_LINES = 3000;
const SEVERITIES = ["note", "warning", "error"];
/** As in `Army › Squad: `. Beside its line it says nothing new, and would take all the room. */
const LEADING_PATH = /^[^:]* › [^:]*: /;

const frame = find("editor", HTMLElement);
const lines = find("lines", HTMLElement);
export const textBox = find("text", HTMLTextAreaElement);

/** Draw the lines of the text as it now is, without marks. */
export function drawLines() {
  const texts = textBox.value.split("\n");
  const blocks = texts.slice(0, MOST_LINES).map((text) => make("div", "", text));
  if (texts.length > MOST_LINES) {
    blocks.push(make("div", "", texts.slice(MOST_LINES).join("\n")));
  }
  lines.replaceChildren(...blocks);
}

/** Draw the lines after typing. The box only now grows to its text, so the browser could not scroll to the caret. */
export function followTyping() {
  drawLines();
  const linesAbove = textBox.value.slice(0, textBox.selectionEnd).split("\n").length - 1;
  lines.children[linesAbove]?.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
export function setText(text) {
  textBox.value = text;
  textBox.setSelectionRange(0, 0);
  drawLines();
  frame.scrollTop = 0;
}

/**
 * Mark each line that has findings with the first of its gravest.
 * @param {Finding[]} findings
 */
export function markLines(findings) {
  for (const { line, severity, message } of findings) {
    const block = line ? lines.children[line - 1] : null;
    if (block && SEVERITIES.indexOf(severity) > SEVERITIES.indexOf(block.className)) {
      block.className = severity;
      block.setAttribute("data-finding", message.replace(LEADING_PATH, ""));
    }
  }
}

/**
 * Select a line, counted from 1, and bring it into view.
 * @param {number} line
 */
export function selectLine(line) {
  const texts = textBox.value.split("\n");
  const end = texts.slice(0, line).join("\n").length;
  const length = texts[line - 1]?.trimStart().length ?? 0;
  textBox.setSelectionRange(end - length, end);
  textBox.focus({ preventScroll: true });
  lines.children[line - 1]?.scrollIntoView({ block: "center" });
}
