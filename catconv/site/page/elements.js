/** Find and make elements. Whatever a list says enters the page through here or `textContent`, so it stays text. */

/**
 * Return the element of index.html that has this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new TypeError(`the page has no ${type.name} called ${id}`);
  }
  return element;
}

/**
 * Make an element of a class, with text and other elements in it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Make a button that calls `action`.
 * @param {string} className
 * @param {() => void} action
 * @param {...(string | Node)} children
 */
export function makeButton(className, action, ...children) {
  const button = make("button", className, ...children);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

/**
 * Call `action` whenever the button with this id is pressed.
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  find(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * Fill an element with a paragraph for each text.
 * @param {HTMLElement} element
 * @param {string[]} texts
 */
export function showParagraphs(element, texts) {
  element.replaceChildren(...texts.map((text) => make("p", "", text)));
}

/**
 * Return what went wrong, in words.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
