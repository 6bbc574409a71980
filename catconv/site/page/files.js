/** Files on their way in, chosen or dropped, and on their way out. */

import { find, make, onPress } from "./elements.js";

/** @typedef {import("./messages.js").ListFile} ListFile */

/**
 * Call `take` whenever files are chosen, or files or folders are dropped anywhere on the page.
 * @param {(files: Promise<ListFile[]>) => void} take
 */
export function onFiles(take) {
  const input = find("files", HTMLInputElement);
  onPress("choose", () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) {
      take(Promise.all(files.map((file) => readFile(file, file.name))));
    }
    // Otherwise the same file, mended and chosen again, would be no change.
    input.value = "";
  });

  const veil = find("drop", HTMLElement);
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      veil.hidden = false;
    }
  });
  document.addEventListener("dragleave", (event) => {
    veil.hidden ||= !event.relatedTarget;
  });
  document.addEventListener("drop", (event) => {
    veil.hidden = true;
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      const reads = [...event.dataTransfer.items].map(readItem);
      take(Promise.all(reads).then((found) => found.flat()));
    }
  });
}

/**
 * @param {File} file
 * @param {string} name
 * @returns {Promise<ListFile>}
 */
async function readFile(file, name) {
  try {
    return { name, content: await file.arrayBuffer() };
  } catch (cause) {
    throw new Error(`The browser could not read ${name}.`, { cause });
  }
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<ListFile[]>}
 */
async function readItem(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) {
    return readEntry(entry);
  }
  const file = item.getAsFile();
  return file ? [await readFile(file, file.name)] : [];
}

/**
 * Read a file of a dropped folder, or all that a folder holds but for what is hidden.
 * @param {FileSystemEntry} entry
 * @returns {Promise<ListFile[]>}
 */
async function readEntry(entry) {
  if (entry.name.startsWith(".")) {
    return [];
  }
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
    return [await readFile(file, entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  /** @type {FileSystemEntry[]} */
  let batch;
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (const child of batch) {
      files.push(...(await readEntry(child)));
    }
  } while (batch.length > 0);
  return files;
}

/**
 * Hand the visitor a text as a file.
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const link = make("a", "");
  // With a type of text, a browser may add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
