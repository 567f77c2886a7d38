// @ts-check
// The core's lines in IndexedDB. They are only ever added, so two tabs cannot overwrite each other.

/** @import { Fault, Language, StoredLines } from '../types.js' */

const STORE = 'lines';
const LANGUAGE = 'lekreo-language';

/** @returns {Language} */
export function keptLanguage() {
  try {
    const kept = localStorage.getItem(LANGUAGE);
    if (kept === 'English' || kept === 'Thai') return kept;
  } catch {
    // The core says so where storage is refused.
  }
  return navigator.language.startsWith('th') ? 'Thai' : 'English';
}

/** @param {Language} language */
export function keepLanguage(language) {
  try {
    localStorage.setItem(LANGUAGE, language);
  } catch {
    // It then lasts until the page closes.
  }
  return language;
}

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open('lekreo', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {unknown} error @returns {Fault} */
const faultOf = (error) => (error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused');

export class Storage {
  constructor() {
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** @type {StoredLines[]} They are tried again with the next ones. */
    this.unsaved = [];
    /** @type {Set<IDBValidKey>} What this tab has written, and need not read. */
    this.own = new Set();
    /** @type {IDBValidKey} */
    this.lastRead = 0;
    /** @type {Promise<unknown>} */
    this.turn = Promise.resolve();
    this.hasAskedToStay = false;
  }

  /**
   * One after another. `work` gives what is to be done once the transaction is on the disk.
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => () => void} work @returns {Promise<Fault>}
   */
  transact(mode, work) {
    const result = this.turn.then(async () => {
      try {
        this.database ??= await openDatabase();
        const transaction = this.database.transaction(STORE, mode, { durability: 'strict' });
        const afterwards = work(transaction.objectStore(STORE));
        await new Promise((resolve, reject) => {
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
        });
        afterwards();
        return null;
      } catch (error) {
        // Safari drops the connection of a page that has slept.
        this.database?.close();
        this.database = null;
        return faultOf(error);
      }
    });
    this.turn = result;
    return result;
  }

  hasUnsaved() {
    return this.unsaved.length > 0;
  }

  /** @param {StoredLines[]} lines */
  async save(lines) {
    this.unsaved.push(...lines);
    if (!this.hasAskedToStay) navigator.storage?.persist?.();
    this.hasAskedToStay = true;
    const write = () =>
      this.transact('readwrite', (store) => {
        const requests = this.unsaved.map((entry) => store.add(entry));
        return () => {
          this.unsaved.splice(0, requests.length);
          for (const { result } of requests) this.own.add(result);
        };
      });
    return (await write()) && write();
  }

  /** What is new since the last time. */
  async read() {
    /** @type {StoredLines[]} */
    let lines = [];
    const fault = await this.transact('readonly', (store) => {
      const range = IDBKeyRange.lowerBound(this.lastRead, true);
      const [keys, entries] = [store.getAllKeys(range), store.getAll(range)];
      return () => {
        lines = entries.result.filter((_, place) => !this.own.delete(keys.result[place]));
        this.lastRead = keys.result[keys.result.length - 1] ?? this.lastRead;
      };
    });
    return { lines, fault };
  }
}
