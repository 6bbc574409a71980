/** What site.json says of this site: its title, what judges a list, and the examples. */

import { find, make, makeButton } from "./elements.js";

/**
 * @typedef {object} About
 * @property {string} title
 * @property {string | null} event
 * @property {string} catconv
 * @property {string | null} asOf
 * @property {string | null} dataVersion
 * @property {{header: {kind: string, revision: number | null}}[] | null} data
 * @property {string[]} ruleNames
 * @property {{name: string, example: string | null}[]} games
 */

/**
 * Fill the page's heading and its row of examples.
 * @param {(text: string) => void} takeExample
 */
export async function showHeading(takeExample) {
  const response = await fetch("site.json");
  /** @type {About} */
  const site = await response.json();
  document.title = `Check your list: ${site.title}`;
  find("version", HTMLElement).textContent = `catconv ${site.catconv}`;

  const names = site.games.map((game) => game.name);
  if (site.event || names.length === 1) {
    find("title", HTMLElement).textContent = site.title;
  }
  addBasis(names.length === 1 ? "Game" : "Games", names);
  addBasis("Data", [site.dataVersion ?? revisionOf(site), site.asOf && `as of ${site.asOf}`]);
  addBasis("Rules", site.ruleNames);

  const examples = find("examples", HTMLElement);
  for (const { name, example } of site.games) {
    if (example) {
      examples.append(makeButton("chip", () => takeExample(example), name));
      examples.hidden = false;
    }
  }
}

/**
 * Return the revision of the site's game system, in words, if it has just one.
 * @param {About} site
 */
function revisionOf(site) {
  const systems = (site.data ?? []).filter((file) => file.header.kind === "gameSystem");
  const revision = systems[0]?.header.revision;
  return systems.length === 1 && revision ? `revision ${revision}` : null;
}

/**
 * @param {string} term
 * @param {(string | null)[]} values
 */
function addBasis(term, values) {
  const text = values.filter(Boolean).join(", ");
  if (text) {
    find("basis", HTMLElement).append(make("div", "", make("dt", "", `${term}:`), " ", make("dd", "", text)));
  }
}
