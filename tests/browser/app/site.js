// What the scripts beside this one share. src/phone/tests/site.rs starts them. They play the site in target/web, and
// leave pictures of it in target/browser.

const { once } = require('node:events');
const { readFile } = require('node:fs/promises');
const http = require('node:http');
const path = require('node:path');
const { faults, run } = require('../room.js');

const FOLDER = '/some/folder/';
const KINDS = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};
const SIZES = [
  [320, 454],
  [768, 1024],
  [360, 640],
];
/** Longer than the page's time for a double tap. */
const BETWEEN_TAPS_MILLIS = 750;

/** `edit` may change a file on its way. */
async function serve(edit = (_, content) => content) {
  const server = http.createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const content = pathname.startsWith(FOLDER) && (await readFile(path.join('target/web', name)).catch(() => null));
    if (!content) faults.push(`the site asked for ${url}`);
    response.writeHead(content ? 200 : 404, {
      'Content-Type': KINDS[path.extname(name)] ?? 'application/octet-stream',
    });
    response.end(content ? edit(name, content) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

async function open(phone, link) {
  const page = await phone.newPage();
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  await page.goto(link);
  await page.locator('#loading').waitFor({ state: 'detached' });
  return page;
}

/** One visit, after which the app needs no network. */
async function visit(phone, address) {
  const page = await open(phone, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
}

/** By a name, or by a selector. It is never the second of two taps. */
async function tap(page, ...controls) {
  for (const control of controls) {
    const found = /^[#.]/.test(control) ? page.locator(control) : page.getByRole('button', { name: control });
    await found.first().waitFor();
    await page.waitForTimeout(BETWEEN_TAPS_MILLIS);
    await found.first().tap();
  }
}

/** By keys alone, as the acceptance checks do it. */
async function answer(page, formula) {
  await page.locator('.playing [data-question]').waitFor();
  await page.keyboard.type(formula);
  await page.keyboard.press('Enter');
  await page.locator('#outcome').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('#outcome').waitFor({ state: 'hidden' });
}

async function giveNumber(page, number) {
  await page.getByRole('textbox').fill(number);
  await page.keyboard.press('Enter');
}

/** Runs in the page. */
function misfits() {
  const isRound = document.body.classList.contains('playing') || document.querySelector('.digits');
  const main = document.querySelector('main');
  const found = [...document.querySelectorAll('button')].filter((key) => {
    const { width, height, left, right, bottom } = key.getBoundingClientRect();
    if (width === 0) return false;
    const isCut = left < 0 || right > innerWidth || ((isRound || !main.contains(key)) && bottom > innerHeight + 2);
    const isUnnamed = !(key.getAttribute('aria-label') || key.textContent).trim();
    return (
      Math.min(width, height) < 43.5 ||
      isCut ||
      isUnnamed ||
      (!key.closest('.trail') && key.scrollWidth > key.clientWidth + 1)
    );
  });
  const scrolls = (isRound && main.scrollHeight > main.clientHeight + 1) || main.scrollWidth > main.clientWidth;
  return [...found.map((key) => key.outerHTML.slice(0, 200)), ...(scrolls ? ['the page scrolls'] : [])];
}

/** From the smallest phone to a tablet, every key can be hit and has a name, and a round does not scroll. */
async function look(page, name) {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForFunction(() => !document.querySelector('.confetti'));
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const file = `app-${name}-${width}`;
    await page.screenshot({ path: `target/browser/${file}.png`, animations: 'disabled' });
    faults.push(...(await page.evaluate(misfits)).map((fault) => `${file}: ${fault}`));
  }
}

module.exports = { answer, giveNumber, look, open, run, serve, tap, visit };
