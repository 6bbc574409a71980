/**
 * The page: take a text or files, have the checker judge them, and show its answer.
 *
 * Each new input begins a turn, which takes the last answer off the page. An answer of an earlier turn is dropped.
 */

import { openCards } from "./cards.js";
import { Checker } from "./checker.js";
import { drawLines, followTyping, setText, textBox, TYPED_NAME } from "./editor.js";
import { find, messageOf, onPress } from "./elements.js";
import { download, onFiles } from "./files.js";
import { showHeading } from "./heading.js";
import { keep, recall } from "./memory.js";
import { hideProgress, showChecked, showGaps, showProblem, showProgress, showState } from "./result.js";
import { fillTable, focusRow } from "./table.js";

/** @typedef {import("./checker.js").Choice} Choice */
/** @typedef {import("./messages.js").ListFile} ListFile */
/** @typedef {import("./messages.js").Verdicts} Verdicts */

const TYPING_PAUSE_MS = 300;

let turn = 0;
/**
 * The check that the worker is on. The next waits for it, so that no queue of outdated texts forms.
 * @type {Promise<unknown>}
 */
let running = Promise.resolve();
/**
 * The list whose verdict is shown.
 * @type {Choice | null}
 */
let shown = null;
/**
 * The table of several lists, while there is one, and the list that was last opened from it.
 * @type {{csv: string, opened: number} | null}
 */
let batch = null;
/** Whether the text box holds the visitor's own typing, which exists nowhere else. */
let isTyped = false;
/** The last typing that something replaced. */
let replaced = "";

const checker = new Checker({
  progress: showProgress,
  idle() {
    document.body.dataset.checker = "ready";
    hideProgress();
  },
  failed(message) {
    document.body.dataset.checker = "failed";
    hideProgress();
    showProblem(message);
  },
  outdated() {
    recall().then(() => location.reload());
  },
});

/** Begin a turn, and return a test of whether it is still the last. */
function beginTurn() {
  turn += 1;
  const mine = turn;
  shown = null;
  showState("pending");
  return () => mine === turn;
}

/**
 * Return the verdicts on files. Return null if the turn is over, or if there are none, and then say why.
 * @param {ListFile[]} files
 * @param {() => boolean} isCurrent
 */
async function check(files, isCurrent) {
  await running;
  if (!isCurrent()) {
    return null;
  }
  const answer = checker.check(files).catch((error) => fail(error, isCurrent));
  running = answer;
  const verdicts = await answer;
  return isCurrent() ? verdicts : null;
}

/**
 * @param {unknown} error
 * @param {() => boolean} isCurrent
 */
function fail(error, isCurrent) {
  if (isCurrent()) {
    showState("failed");
    showProblem(messageOf(error));
  }
  return null;
}

/**
 * Check what the text box holds, after a pause.
 * @param {number} pause
 */
async function checkText(pause) {
  const isCurrent = beginTurn();
  const text = textBox.value;
  keep("text", text);
  if (!batch) {
    keep("files", []);
  }
  showView("text");
  if (!text.trim()) {
    showState("empty");
    return;
  }
  await new Promise((resolve) => setTimeout(resolve, pause));
  const files = [{ name: TYPED_NAME, content: text }];
  const verdicts = await check(files, isCurrent);
  if (verdicts?.table) {
    showTable(files, verdicts);
  } else if (verdicts?.lists[0]) {
    shown = { files, list: 0 };
    showChecked(verdicts.lists[0]);
  }
}

/** @param {Promise<ListFile[]>} reading */
async function checkFiles(reading) {
  const isCurrent = beginTurn();
  const files = await reading.catch((error) => fail(error, isCurrent));
  if (!files || !isCurrent()) {
    return;
  }
  batch = null;
  replaceText("");
  keep("files", files);
  showView("file", files.length > 1 ? `${files.length} files` : files[0]?.name);
  const verdicts = await check(files, isCurrent);
  if (verdicts?.table) {
    showTable(files, verdicts);
  } else if (verdicts) {
    openList(files, verdicts, 0);
  }
}

/**
 * @param {ListFile[]} files
 * @param {Verdicts} verdicts
 */
function showTable(files, verdicts) {
  if (!verdicts.table) {
    return;
  }
  const table = { csv: verdicts.table.csv, opened: 0 };
  batch = table;
  keep("files", files);
  fillTable(verdicts.table, (list) => {
    table.opened = list;
    openList(files, verdicts, list);
    find("back", HTMLElement).focus();
  });
  showView("table");
  find("many-title", HTMLElement).focus();
}

/**
 * Show one of the lists that were checked: in the text box if it is text, where a change checks it anew.
 * @param {ListFile[]} files
 * @param {Verdicts} verdicts
 * @param {number} list
 */
function openList(files, verdicts, list) {
  const checked = verdicts.lists[list];
  if (!checked) {
    return;
  }
  beginTurn();
  replaceText(checked.text ?? "");
  showView(checked.text === null ? "file" : "text", checked.file);
  shown = { files, list };
  showChecked(checked);
}

/**
 * Put a text in the box that is not the visitor's typing. Typing that it replaces can be brought back.
 * @param {string} text
 */
function replaceText(text) {
  if (isTyped && textBox.value.trim()) {
    replaced = textBox.value;
  }
  isTyped = false;
  setText(text);
  keep("text", "");
}

/** @param {string} text */
function startFrom(text) {
  batch = null;
  replaceText(text);
  checkText(0);
}

/**
 * Show the text box, a file's name in its place, or the table, with the buttons that suit it.
 * @param {"text" | "file" | "table"} view
 * @param {string} [fileName]
 */
function showView(view, fileName = "") {
  find("one", HTMLElement).hidden = view === "table";
  find("many", HTMLElement).hidden = view !== "table";
  find("editor", HTMLElement).hidden = view !== "text";
  find("file", HTMLElement).hidden = view !== "file";
  find("file-name", HTMLElement).textContent = fileName;
  find("back", HTMLElement).hidden = view === "table" || !batch;
  find("clear", HTMLElement).hidden = view === "text" && !textBox.value;
  find("undo", HTMLElement).hidden = !replaced;
}

/** @param {"text" | "list"} format */
async function downloadList(format) {
  const choice = shown;
  if (!choice) {
    return;
  }
  let gaps;
  try {
    const written = await checker.convert(choice, format);
    download(written.name, written.content);
    gaps = written.gaps;
  } catch (error) {
    gaps = [messageOf(error)];
  }
  if (choice === shown) {
    showGaps(gaps);
  }
}

/** Bring back what was here before the reload, unless the visitor has been quicker. */
async function restore() {
  const kept = await recall();
  if (turn > 0) {
    return;
  }
  const text = textBox.value || kept.text;
  if (text) {
    setText(text);
    isTyped = true;
    checkText(0);
  } else if (kept.files.length > 0) {
    checkFiles(Promise.resolve(kept.files));
  }
}

textBox.addEventListener("input", () => {
  isTyped = true;
  followTyping();
  checkText(TYPING_PAUSE_MS);
});
onFiles(checkFiles);
onPress("clear", () => {
  startFrom("");
  textBox.focus();
});
onPress("undo", () => {
  const text = replaced;
  replaced = "";
  replaceText(text);
  isTyped = true;
  checkText(0);
  textBox.focus();
});
onPress("back", () => {
  beginTurn();
  replaceText("");
  showView("table");
  focusRow(batch?.opened ?? 0);
});
onPress("show-cards", () => shown && openCards(checker, shown));
onPress("save-text", () => downloadList("text"));
onPress("save-yaml", () => downloadList("list"));
onPress("save-table", () => batch && download("verdicts.csv", batch.csv));

drawLines();
restore();
// The worker reads site.json too, and says so if it cannot.
showHeading(startFrom).catch(console.warn);
