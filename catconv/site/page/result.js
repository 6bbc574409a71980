/** The verdict on one list and its findings, in the checker's own words, and how far the checker has got. */

import { markLines, selectLine, TYPED_NAME } from "./editor.js";
import { find, make, makeButton, showParagraphs } from "./elements.js";

/** @typedef {import("./messages.js").Checked} Checked */
/** @typedef {import("./messages.js").Finding} Finding */

const LONGEST_UNFOLDED = 4;
const STATES = { empty: "No list yet", pending: "Checking…", failed: "Not checked" };
const STEPS = {
  runtime: "Starting the checker… You can put your list in meanwhile.",
  package: "Loading the rules…",
  data: "Fetching the game’s data…",
};

const verdict = find("verdict", HTMLElement);
const words = find("words", HTMLElement);
const totals = find("totals", HTMLElement);
const about = find("about", HTMLElement);
const findings = find("findings", HTMLElement);
const actions = find("actions", HTMLFieldSetElement);
const problem = find("problem", HTMLElement);
const progress = find("progress", HTMLElement);
const bar = find("bar", HTMLProgressElement);

/**
 * Take the last answer away, and say why there is none.
 * @param {keyof typeof STATES} state
 */
export function showState(state) {
  if (verdict.dataset.verdict !== state) {
    verdict.dataset.verdict = state;
    words.textContent = STATES[state];
  }
  totals.textContent = "";
  about.textContent = "";
  findings.replaceChildren();
  actions.disabled = true;
  showGaps([]);
  if (document.body.dataset.checker !== "failed") {
    showProblem("");
  }
}

/** @param {Checked} list */
export function showChecked(list) {
  showState("pending");
  verdict.dataset.verdict = list.verdict;
  words.textContent = list.words;
  totals.textContent = list.totals;
  about.textContent = [list.player, list.name, list.faction, list.game].filter(Boolean).join(" · ");
  findings.replaceChildren(...list.findings.map((finding) => makeFinding(finding, list)));
  actions.disabled = list.verdict === "none";
  markLines(list.findings);
}

/**
 * @param {Finding} finding
 * @param {Checked} list
 */
function makeFinding({ severity, message, line, reference, explanation }, list) {
  const heading = make("p", "kind", make("b", "severity", severity), " ");
  if (list.verdict === "none") {
    // Such a message goes on from the file's name, as in "is a PDF".
    heading.append(make("span", "subject", list.file === TYPED_NAME ? "Your list" : list.file), " ");
  }
  heading.append(make("span", "reference", reference));
  const item = make("li", severity, heading, make("p", "message", message));
  if (line) {
    const quoted = list.lines[line - 1]?.trim() ?? "";
    const place = make("span", "", quoted ? `Line ${line}: ` : `Line ${line}`);
    item.append(makeButton("quote", () => selectLine(line), place, quoted));
  }
  item.append(...makeExplanation(explanation));
  return item;
}

/**
 * Return the lines of an explanation. Most of a long one is folded, so that it does not hide the next finding.
 * @param {string[]} explanation
 */
function makeExplanation(explanation) {
  const lines = explanation.map((text) => make("p", "explanation", text));
  if (lines.length <= LONGEST_UNFOLDED) {
    return lines;
  }
  const rest = lines.splice(1);
  return [...lines, make("details", "", make("summary", "", `Show ${rest.length} more lines`), ...rest)];
}

/**
 * Say what a download lacks, or why there is none.
 * @param {string[]} gaps
 */
export function showGaps(gaps) {
  showParagraphs(find("gaps", HTMLElement), gaps);
}

/** @param {string} message */
export function showProblem(message) {
  problem.textContent = message;
}

/**
 * @param {keyof typeof STEPS} step
 * @param {string} [file]
 * @param {number} [fraction]
 */
export function showProgress(step, file, fraction) {
  progress.hidden = false;
  find("step", HTMLElement).textContent = step === "data" && file ? `Fetching ${file}…` : STEPS[step];
  if (fraction === undefined) {
    bar.removeAttribute("value");
  } else {
    bar.value = fraction;
  }
}

export function hideProgress() {
  progress.hidden = true;
}
