// @ts-check
// The phone app in Chromium, at full speed and four times slower. docs/performance.md says how to run it.

const { readFileSync, readdirSync, statSync } = require('node:fs');
const { gzipSync } = require('node:zlib');
const { open, run, serve, tap, visit } = require('../tests/browser/app/site.js');

/** @typedef {import('playwright-core').Page} Page */

/** Twenty a day, for a term. */
const ATTEMPTS = 2000;
const VISITS = 7;
const ROUNDS = 30;

/** @param {number[]} all */
function spread(all) {
  const sorted = [...all].sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, worst ${sorted[sorted.length - 1].toFixed(0)} ms`;
}

/** Chromium slows only the page's own thread, so each worker idles in proportion after its work. @param {number} rate */
const slowWorker = (rate) => `
  let began = null;
  self.addEventListener('message', () => (began ??= performance.now()));
  const post = self.postMessage.bind(self);
  self.postMessage = (answer) => {
    const until = performance.now() + ${rate - 1} * (performance.now() - (began ?? performance.now()));
    while (performance.now() < until);
    began = null;
    post(answer);
  };`;

/** A profile's file of real attempts, each many times under a new id. */
function profileFile() {
  const stored = ['v5', 'v4', 'v5-careful'].map((name) =>
    readFileSync(`tests/fixtures/played/${name}/attempts.ron`, 'utf8'),
  );
  const lines = stored
    .join('')
    .split('\n')
    .filter((line) => line.includes('record:Attempt'));
  const renewed = (/** @type {number} */ id) =>
    lines[id % lines.length].replace(/\(id:\d+/, `(id:${id + 1}`).replace(/ \/\/ \w+$/, '');
  const header = '(version:5,record:Profile(origin:1,name:"Mali",picture:None,changes:None))';
  const text = [header, ...Array.from({ length: ATTEMPTS }, (_, id) => renewed(id))].join('\n');
  return { name: 'Mali.lekreo', mimeType: 'text/plain', buffer: Buffer.from(text) };
}

/** Runs in the page. Play stores each attempt by itself, which is slower to read than one import. */
async function storeLineByLine() {
  const { Storage } = await import(`${location.pathname}app/storage.js`);
  const storage = new Storage();
  /** @type {{lines: {log: string, text: string}[]}} */
  const { lines } = await storage.read();
  await storage.transact('readwrite', (/** @type {IDBObjectStore} */ store) => (store.clear(), () => {}));
  await storage.save(lines.flatMap(({ log, text }) => text.split(/(?<=\n)/).map((line) => ({ log, text: line }))));
}

/** Runs in the page. From a click to the frame after the change that it makes. @param {string[]} selectors */
async function timeOfAClick([key, watched]) {
  const began = performance.now();
  await new Promise((resolve) => {
    const part = /** @type {Element} */ (document.querySelector(watched));
    new MutationObserver(resolve).observe(part, { childList: true });
    /** @type {HTMLElement} */ (document.querySelector(key)).click();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

/** Runs in the page, before its scripts. Notes when it is playable, and the most memory that each worker has had. */
function watch() {
  const notes = Object.assign(window, { playable: 0, memory: /** @type {Record<string, number>} */ ({}) });
  new MutationObserver(() => {
    if (document.querySelector('#buttons button')) requestAnimationFrame(() => (notes.playable ||= performance.now()));
  }).observe(document, { childList: true, subtree: true });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {{task?: string}} */ message) {
    const name = message.task ? 'solver' : 'app';
    this.addEventListener(
      'message',
      ({ data }) => (notes.memory[name] = Math.max(notes.memory[name] ?? 0, data.bytes ?? 0)),
      { once: true },
    );
    postMessage.call(this, message);
  };
}

/** Runs in the page. @param {string[]} tasks @returns {Promise<number[]>} */
async function timesOfTasks(tasks) {
  const worker = new Worker('app/worker.js', { type: 'module' });
  const times = [];
  for (const task of tasks) {
    const began = performance.now();
    worker.postMessage({ task });
    await new Promise(
      (resolve, reject) => (worker.onmessage = ({ data }) => (data.text ? resolve(0) : reject(new Error(task)))),
    );
    times.push(performance.now() - began);
  }
  worker.terminate();
  return times;
}

/** The Level 3 draws among the cases that have no exact answer. */
function slowestDraws() {
  const rows = readFileSync('tests/cases/closest.csv', 'utf8')
    .split('\n')
    .map((row) => row.split(','));
  return rows
    .filter(([game, numbers]) => game === 'level3' && numbers.split(' ').length === 5)
    .map(([, numbers, target]) => ({ game: 'Level3', numbers: numbers.split(' ').map(Number), target: Number(target) }))
    .map((question) => JSON.stringify({ Explain: { question: { ...question, set: 'Everything', newest: 'Sum' } } }));
}

/** @param {import('playwright-core').BrowserContext} phone @param {number} rate */
async function measure(phone, rate) {
  const site = await serve((name, content) => (name === 'app/worker.js' ? slowWorker(rate) + content : content));
  await visit(phone, site.address);
  site.stop();
  await phone.addInitScript(watch);
  const page = await open(phone, site.address);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Open a progress file')]);
  await chooser.setFiles(profileFile());
  await page.locator('#notices .good').waitFor();
  await page.evaluate(storeLineByLine);
  const tools = await phone.newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate });

  const visits = [];
  for (let count = 0; count < VISITS; count++) {
    await page.goto('about:blank');
    await page.goto(site.address);
    visits.push(Number(await (await page.waitForFunction('window.playable')).jsonValue()));
  }
  await tap(page, 'Practise', 'Level 3', 'Options', '5 digits', 'Endless', '#buttons .is-main');
  const keys = [];
  const hints = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator('.playing [data-question]').waitFor();
    hints.push(await page.evaluate(timeOfAClick, ['#hint', '#hints']));
    for (const key of ['#tiles button', '#signs button', '#tiles button:last-child']) {
      keys.push(await page.evaluate(timeOfAClick, [key, '#draft']));
    }
    await page.evaluate(() => [1, 2].forEach(() => document.getElementById('give-up')?.click()));
    await page.locator('#outcome').waitFor();
    await page.keyboard.press('Enter');
  }
  const megabytes = async () => {
    const workers = /** @type {number[]} */ (await page.evaluate('Object.values(window.memory)'));
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    return (workers.reduce((sum, bytes) => sum + bytes, usedSize) / 1e6).toFixed(0);
  };
  console.log(`slowed ${rate} times, with ${ATTEMPTS} attempts`);
  console.log(`  return visit: ${spread(visits)}\n  key: ${spread(keys)}\n  first hint: ${spread(hints)}`);
  console.log(`  memory after ${ROUNDS} rounds: ${await megabytes()} MB`);
  const draws = slowestDraws();
  console.log(
    `  ${draws.length} draws with no exact answer: ${spread(await page.evaluate(timesOfTasks, draws))}, ${await megabytes()} MB`,
  );
  await phone.close();
}

run(async (newPhone) => {
  const files = readdirSync('target/web', { recursive: true }).map((name) => `target/web/${name}`);
  const sizes = files.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
  console.log(`the site, gzipped: ${(sizes.reduce((sum, size) => sum + size) / 1e3).toFixed(0)} kB`);
  for (const rate of [1, 4]) await measure(await newPhone('en'), rate);
});
