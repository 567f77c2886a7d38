// @ts-check
// Two pupils on the real page. src/ui/tests/browser.rs starts this with the room's port and code, and plays the teacher.
// It leaves pictures of the page in target/browser.

const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { chromium } = require('playwright-core');

/** @typedef {import('playwright-core').Page} Page */

const DELAY_MILLIS = 300;
const [port, code] = process.argv.slice(2);

/** @param {string} request */
async function teacher(request) {
  console.log(request);
  await once(process.stdin, 'data');
}

/** Stands between the phone and the room, and delays each way. */
async function slowNetwork() {
  /** @type {Set<net.Socket>} */
  const sockets = new Set();
  const server = net.createServer((phone) => {
    const room = net.connect(Number(port), '127.0.0.1');
    for (const [from, to] of [
      [phone, room],
      [room, phone],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), DELAY_MILLIS));
      from.on('close', () => setTimeout(() => to.end(), DELAY_MILLIS));
      from.on('error', () => {});
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = /** @type {net.AddressInfo} */ (server.address());
  return { port: address.port, cut: () => sockets.forEach((socket) => socket.destroy()) };
}

/** @param {Page} page @param {string[]} names */
async function tap(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true, disabled: false }).first().tap();
}

/** @param {Page} page @param {string} formula */
const draftIs = (page, formula) => page.locator(`#draft[data-formula="${formula}"]`).waitFor();

/** Nothing needs scrolling, and every key can be hit. @param {Page} page @param {string} name */
async function look(page, name) {
  await page.screenshot({ path: `target/browser/${name}.png` });
  const misfits = await page.evaluate(() =>
    [...document.querySelectorAll('button')]
      .filter((key) => {
        const { width, height, right, bottom } = key.getBoundingClientRect();
        return width > 0 && (Math.min(width, height) < 44 || right > innerWidth || bottom > innerHeight);
      })
      .map((key) => key.outerHTML),
  );
  assert.deepEqual(misfits, []);
}

async function play() {
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking'],
  });
  const network = await slowNetwork();
  /** @type {string[]} */
  const errors = [];
  /** @param {string} address @param {string} locale */
  const open = async (address, locale) => {
    const page = await browser.newPage({ viewport: { width: 320, height: 568 }, hasTouch: true, locale });
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
    await page.goto(address);
    return page;
  };

  const phone = await open(`http://127.0.0.1:${network.port}/${code}`, 'en-GB');
  await phone.getByRole('textbox').fill('<img src=x>');
  await phone.keyboard.press('Enter');
  await phone.getByRole('banner').getByText('<img src=x>').waitFor();
  const lab = await open(`http://127.0.0.1:${port}/`, 'th-TH');
  await lab.getByRole('textbox', { name: 'พิมพ์เลข 6 หลัก' }).fill(`${code.slice(0, 3)} ${code.slice(3)}`);
  await lab.keyboard.press('Enter');
  await lab.getByRole('textbox', { name: 'ชื่อเล่น' }).fill('มะลิ');
  await lab.keyboard.press('Enter');
  await teacher('see มะลิ');
  await teacher('start');

  await tap(phone, 'Sum (∑)');
  assert.equal(await phone.locator('.pressed').count(), 1, 'a key shows as pressed before the room has answered');
  await tap(phone, 'Digit 2', 'Next box', 'Digit 9', 'Move right', 'The sum’s letter', 'Times', 'The sum’s letter');
  await phone.reload();
  await draftIs(phone, 'sum(i,2,9,i*i)');
  await look(phone, 'sum-en');
  await tap(phone, 'Leave the sum');
  network.cut();
  await tap(phone, 'Plus', 'Digit 9', 'Minus', 'Digit 7', 'Minus', 'Digit 2', 'Hand in');
  await phone.getByRole('button', { name: 'Handed in' }).waitFor();
  await draftIs(phone, 'sum(i,2,9,i*i)+9-7-2');

  // The keys for 9 * 9 under the Thai layout.
  for (const [key, place, shiftKey] of [
    ['ต', 'Digit9', false],
    ['๕', 'Digit8', true],
    ['ต', 'Digit9', false],
  ]) {
    await lab.dispatchEvent('body', 'keydown', { key, code: place, shiftKey });
  }
  await lab.keyboard.type('*7/2+2');
  await draftIs(lab, '9*9*7/2+2');
  await look(lab, 'fraction-th');
  await teacher('see 1 / 2');
  await teacher('ring');
  await phone.getByRole('heading', { name: 'Exact!' }).waitFor();
  await lab.locator('#verdict .bad .foul').waitFor();
  await lab.locator('#route .maths').waitFor();
  await look(phone, 'exact-en');
  await look(lab, 'foul-th');
  assert.deepEqual(errors, []);
  await browser.close();
}

play().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
