/**
 * Keep the last text and files across a reload. Sites share an origin on GitHub Pages, so each has its own database.
 *
 * A browser may refuse to store anything. The page then works as well, and forgets.
 */

/** @typedef {{text: string, files: import("./messages.js").ListFile[]}} Kept */

const STORE = "input";

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open(`catconv ${new URL(".", location.href).pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @template {keyof Kept} Key
 * @param {Key} key
 * @param {Kept[Key]} value
 */
export async function keep(key, value) {
  await transact("readwrite", (store) => store.put(value, key));
}

/**
 * Return what was kept, once all that is being kept has been written.
 * @returns {Promise<Kept>}
 */
export async function recall() {
  const text = await transact("readonly", (store) => store.get("text"));
  const files = await transact("readonly", (store) => store.get("files"));
  return { text: text ?? "", files: files ?? [] };
}

/**
 * Make one request of the store, and return its result, or undefined if the browser refuses.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
async function transact(mode, ask) {
  try {
    const transaction = (await database).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    // A write must not wait, as the page may be left. But Chromium ends a committed read before a large value arrives.
    if (mode === "readwrite") {
      transaction.commit();
    }
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    return undefined;
  }
}
