/** The verdict on one list and its findings, in the checker's own words, and how far the checker has got. */

import { markLines, selectLine } from "./editor.js";
import { find, make, makeButton, showParagraphs } from "./elements.js";

/** @typedef {import("./messages.js").Checked} Checked */
/** @typedef {import("./messages.js").Finding} Finding */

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
  findings.replaceChildren(...list.findings.map((finding) => makeFinding(finding, list.lines)));
  actions.disabled = list.verdict === "none";
  markLines(list.findings);
}

/**
 * @param {Finding} finding
 * @param {string[]} lines
 */
function makeFinding({ severity, message, line, reference, explanation }, lines) {
  const item = make("li", severity, make("p", "message", make("b", "severity", severity), " ", message));
  const quoted = line ? lines[line - 1] : undefined;
  if (line && quoted !== undefined) {
    item.append(makeButton("quote", () => selectLine(line), make("span", "", `Line ${line}:`), " ", quoted.trim()));
  }
  for (const text of explanation) {
    item.append(make("p", "explanation", text));
  }
  if (reference) {
    item.append(make("p", "reference", reference));
  }
  return item;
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
