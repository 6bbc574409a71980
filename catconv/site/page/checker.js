/** The page's end of the worker, in which all the Python runs. A request is a promise of its answer. */

import { storeForOffline } from "./offline.js";

/** @typedef {import("./messages.js").ListFile} ListFile */
/** @typedef {import("./messages.js").MadeFile} MadeFile */
/** @typedef {import("./messages.js").Verdicts} Verdicts */
/** @typedef {{files: ListFile[], list: number}} Choice One list: the files that were checked, and its place in them. */

/**
 * @typedef {object} Watcher
 * @property {(step: "runtime" | "package" | "data", file?: string, fraction?: number) => void} progress
 * @property {() => void} idle The checker has started, and fetches nothing.
 * @property {(message: string) => void} failed
 * @property {() => void} outdated The site was rebuilt, and this page must not judge any more.
 */

export class Checker {
  #worker = storeForOffline().then(() => this.#start());
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Error | null} */
  #failure = null;
  #watcher;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", (event) => this.#receive(event.data));
    worker.addEventListener("error", (event) => this.#fail(event.message || "a part of it could not be loaded"));
    return worker;
  }

  /**
   * @param {ListFile[]} files
   * @returns {Promise<Verdicts>}
   */
  check(files) {
    return this.#ask("check", files, {});
  }

  /**
   * @param {Choice} choice
   * @param {{size: string, paper: string, theme: string, phases: boolean}} design
   * @returns {Promise<MadeFile>}
   */
  cards({ files, list }, design) {
    return this.#ask("cards", files, { list, ...design });
  }

  /**
   * @param {Choice} choice
   * @param {"text" | "list"} to
   * @returns {Promise<MadeFile>}
   */
  convert({ files, list }, to) {
    return this.#ask("convert", files, { list, to });
  }

  /**
   * @param {"check" | "cards" | "convert"} action
   * @param {ListFile[]} files
   * @param {import("./messages.js").Options} options
   * @returns {Promise<any>}
   */
  #ask(action, files, options) {
    if (this.#failure) {
      return Promise.reject(this.#failure);
    }
    this.#lastId += 1;
    const id = this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#worker.then((worker) => worker.postMessage({ id, action, files, options })).catch(reject);
    });
  }

  /** @param {import("./messages.js").WorkerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "progress":
        this.#watcher.progress(message.step, message.file, message.fraction);
        break;
      case "ready":
        this.#watcher.idle();
        break;
      case "failed":
        this.#fail(message.message);
        break;
      case "outdated":
        this.#watcher.outdated();
        break;
      case "answer":
        this.#settle(message.id)?.resolve(message.result);
        break;
      case "error":
        this.#settle(message.id)?.reject(new Error(message.message));
        break;
    }
  }

  /**
   * Take a request off the waiting list, and return it.
   * @param {number} id
   */
  #settle(id) {
    const request = this.#waiting.get(id);
    if (this.#waiting.delete(id)) {
      this.#watcher.idle();
    }
    return request;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#failure = new Error(`The checker could not start. Check your connection and reload the page. (${cause})`);
    for (const request of this.#waiting.values()) {
      request.reject(this.#failure);
    }
    this.#waiting.clear();
    this.#watcher.failed(this.#failure.message);
  }
}
