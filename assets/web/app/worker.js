// @ts-check
// The core, off the page's thread. One such worker has the app, and another does its tasks.

import load, { Phone, run_task } from './core.js';

const loaded = load();
/** @type {Phone | null} */
let phone = null;

/** @param {MessageEvent<{input?: string, task?: string}>} message */
self.onmessage = async ({ data: { input, task } }) => {
  try {
    const { memory } = await loaded;
    if (input) phone ??= new Phone(crypto.getRandomValues(new Uint8Array(32)));
    const text = input ? phone?.answer(input) : run_task(task ?? '');
    self.postMessage({ text, bytes: memory.buffer.byteLength });
  } catch (error) {
    console.error(error);
    self.postMessage({ hasFailed: true });
  }
};
