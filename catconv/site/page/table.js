/** The table of verdicts on several lists. Its columns and cells are the checker's. */

import { find, make, makeButton } from "./elements.js";

/** @typedef {import("./messages.js").Table} Table */

const rows = find("rows", HTMLElement);

/**
 * Fill the table. The first cell of a row is a button that opens its list.
 * @param {Table} table
 * @param {(list: number) => void} open
 */
export function fillTable(table, open) {
  find("summary", HTMLElement).textContent = table.summary;
  find("columns", HTMLElement).replaceChildren(...table.columns.map((column) => makeCell("th", column, column)));
  rows.replaceChildren();
  for (const { list, verdict, cells } of table.rows) {
    const row = make("tr", "");
    row.dataset.verdict = verdict;
    row.dataset.list = String(list);
    for (const [index, column] of table.columns.entries()) {
      const text = cells[index] ?? "";
      if (index === 0) {
        const opener = makeButton("link", () => open(list), text);
        row.append(makeCell("th", column, opener));
      } else if (column === "Verdict") {
        row.append(makeCell("td", column, makeBadge(text)));
      } else {
        row.append(makeCell("td", column, text && make("span", "", text)));
      }
    }
    rows.append(row);
  }
}

/**
 * Move the focus to a list's row.
 * @param {number} list
 */
export function focusRow(list) {
  rows.querySelector(`[data-list="${list}"]`)?.querySelector("button")?.focus();
}

/**
 * @param {"th" | "td"} tag
 * @param {string} column
 * @param {string | Node} content
 */
function makeCell(tag, column, content) {
  const cell = make(tag, "", content);
  cell.dataset.column = column;
  return cell;
}

/** @param {string} words */
function makeBadge(words) {
  const sign = make("i", "sign");
  sign.ariaHidden = "true";
  return make("span", "badge", sign, words);
}
