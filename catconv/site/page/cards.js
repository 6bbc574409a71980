/** The dialog that shows a list's cards, to print, save or play from. */

import { find, make, messageOf, onPress, showParagraphs } from "./elements.js";

/** @typedef {import("./checker.js").Checker} Checker */
/** @typedef {import("./checker.js").Choice} Choice */
/** @typedef {import("./messages.js").MadeFile} MadeFile */

const dialog = find("cards", HTMLDialogElement);
const deck = find("deck", HTMLElement);
const notes = find("card-notes", HTMLElement);
const actions = find("card-actions", HTMLElement);

/** Counts the requests, so that only the last one's cards are shown. */
let turn = 0;

/**
 * Open the dialog on a list, and make its cards again whenever their design is changed.
 * @param {Checker} checker
 * @param {Choice} choice
 */
export function openCards(checker, choice) {
  find("design", HTMLElement).onchange = () => makeCards(checker, choice);
  dialog.showModal();
  makeCards(checker, choice);
}

/**
 * @param {Checker} checker
 * @param {Choice} choice
 */
async function makeCards(checker, choice) {
  turn += 1;
  const mine = turn;
  actions.inert = true;
  showParagraphs(notes, []);
  showParagraphs(deck, ["Making the cards…"]);
  try {
    const cards = await checker.cards(choice, chosenDesign());
    if (mine === turn) {
      showCards(cards);
    }
  } catch (error) {
    if (mine === turn) {
      showParagraphs(deck, []);
      showParagraphs(notes, [messageOf(error)]);
    }
  }
}

function chosenDesign() {
  return {
    size: find("size", HTMLSelectElement).value,
    paper: find("paper", HTMLSelectElement).value,
    theme: find("ink", HTMLInputElement).checked ? "ink" : "colour",
    phases: find("phases", HTMLInputElement).checked,
  };
}

/** @param {MadeFile} cards */
function showCards({ name, content, gaps }) {
  // Not `srcdoc`, in which a link to a card would lead to this page. The address is never revoked: a tab may be on it.
  const address = URL.createObjectURL(new Blob([content], { type: "text/html;charset=utf-8" }));
  const frame = make("iframe", "");
  frame.title = "Cards";
  // No script runs in it. The two permissions let this page print it.
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.src = address;
  frame.addEventListener("load", () => {
    actions.inert = false;
  });
  deck.replaceChildren(frame);
  showParagraphs(notes, gaps);
  find("cards-tab", HTMLAnchorElement).href = address;
  Object.assign(find("cards-file", HTMLAnchorElement), { href: address, download: name });
}

onPress("print", () => deck.querySelector("iframe")?.contentWindow?.print());
onPress("close", () => dialog.close());
