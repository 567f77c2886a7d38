// @ts-check
// What the scripts beside this one share. src/ui/tests/browser.rs starts each with the room's port and code, and plays
// the teacher. They leave pictures of the page in target/browser.

const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { chromium } = require('playwright-core');

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').BrowserContext} Phone */
/** @typedef {(locale: string) => Promise<Phone>} NewPhone */

const [port, code] = process.argv.slice(2);
const USUAL_SIZE = { width: 320, height: 568 };
const SIZES = [{ width: 568, height: 320 }, { width: 320, height: 454 }, USUAL_SIZE];
/** Longer than the page's time for a double tap. */
const BETWEEN_TAPS_MILLIS = 800;

/** @param {string} request */
async function teacher(request) {
  console.log(request);
  await once(process.stdin, 'data');
}

/** Stands between a phone and the room, and delays each way. @param {number} delayMillis */
async function network(delayMillis) {
  /** @type {Set<net.Socket>} */
  const sockets = new Set();
  let isSilent = false;
  const server = net.createServer((phone) => {
    const room = net.connect(Number(port), '127.0.0.1');
    for (const [from, to] of [
      [phone, room],
      [room, phone],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => isSilent || setTimeout(() => to.write(bytes), delayMillis));
      from.on('close', () => isSilent || setTimeout(() => to.end(), delayMillis));
      from.on('error', () => {});
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = /** @type {net.AddressInfo} */ (server.address());
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    link: `http://127.0.0.1:${address.port}/${code}`,
    cut,
    /** As when the Wi-Fi goes: nothing gets through, and neither side is told. */
    fallSilent() {
      isSilent = true;
    },
    comeBack() {
      isSilent = false;
      cut();
    },
  };
}

/** @param {Phone} phone @param {string} [link] */
async function open(phone, link = `http://127.0.0.1:${port}/${code}`) {
  const page = await phone.newPage();
  await page.goto(link);
  return page;
}

/** @param {Page} page @param {string} name */
async function join(page, name) {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('banner').getByText(name).waitFor();
}

/** @param {Page} page @param {string[]} names */
async function tap(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true, disabled: false }).first().tap();
}

/** A tap that cannot be taken for the second of two. @param {Page} page @param {string} selector */
async function tapAlone(page, selector) {
  await page.locator(selector).waitFor();
  await page.waitForTimeout(BETWEEN_TAPS_MILLIS);
  await page.locator(selector).tap();
}

/** @param {Page} page @param {string} formula */
const draftIs = (page, formula) => page.locator(`#draft[data-formula="${formula}"]`).waitFor();

/** Runs in the page. The keys that are too small, cut or covered, and the texts that do not fit them. */
function misfits() {
  const keys = [...document.querySelectorAll('button')].filter((key) => key.offsetWidth > 0 && !key.closest('#names'));
  const found = keys.filter((key) => {
    const { width, height, left, top, right, bottom } = key.getBoundingClientRect();
    const isCut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 2;
    const covers = [top + 3, bottom - 3].map((y) => document.elementFromPoint(left + width / 2, y));
    const isCovered = covers.some((cover) => !key.contains(cover) && cover?.id !== 'offline');
    return Math.min(width, height) < 43.5 || isCut || isCovered || key.scrollWidth > key.clientWidth + 1;
  });
  const scrolls = document.documentElement.scrollHeight > innerHeight && !document.getElementById('play')?.hidden;
  return [...found.map((key) => key.outerHTML), ...(scrolls ? ['the page scrolls'] : [])];
}

/** Runs in the page. The lines of the header whose ink reaches past the box that cuts them. */
function cutHeadings() {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
  return [...document.querySelectorAll('#heading > *')]
    .filter((line) => {
      if (!line.textContent) return false;
      const style = getComputedStyle(line);
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const ink = pen.measureText(line.textContent);
      const onBaseline = line.appendChild(document.createElement('i'));
      onBaseline.style.display = 'inline-block';
      const [baseline, box] = [onBaseline.getBoundingClientRect().bottom, line.getBoundingClientRect()];
      onBaseline.remove();
      const [top, bottom] = [baseline - ink.actualBoundingBoxAscent, baseline + ink.actualBoundingBoxDescent];
      return top < Math.max(box.top, 0) || bottom > box.bottom;
    })
    .map((line) => line.textContent);
}

/** At the smallest sizes of phones, every key can be hit and the header is whole. @param {Page} page @param {string} name */
async function look(page, name) {
  await page.evaluate(() => document.fonts.ready);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const file = `${name}-${size.width}x${size.height}`;
    await page.screenshot({ path: `target/browser/${file}.png` });
    for (const fault of [...(await page.evaluate(misfits)), ...(await page.evaluate(cutHeadings))]) {
      faults.push(`${file}: ${fault}`);
    }
  }
}

/** A script fails on these only at its end, so that one run shows them all. @type {string[]} */
const faults = [];

/** @param {(newPhone: NewPhone) => Promise<void>} script */
async function run(script) {
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking'],
  });
  /** @type {NewPhone} */
  const newPhone = async (locale) => {
    const phone = await browser.newContext({ viewport: USUAL_SIZE, hasTouch: true, locale });
    phone.on('weberror', (error) => faults.push(error.error().message));
    phone.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    return phone;
  };
  let status = 0;
  try {
    await script(newPhone);
    assert.deepEqual(faults, []);
  } catch (error) {
    console.error(error, faults);
    status = 1;
  }
  await browser.close();
  process.exit(status);
}

module.exports = { code, draftIs, faults, join, look, network, open, port, run, tap, tapAlone, teacher };
