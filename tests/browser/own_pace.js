// @ts-check
// Double taps, and the keys of Level 3 with hints above them.

const assert = require('node:assert/strict');
const { draftIs, join, look, open, run, tap, tapAlone, teacher } = require('./room.js');

/** @typedef {import('playwright-core').Page} Page */

/**
 * Taps one place twice. The taps carry their own times, a fifth of a second apart, however long `between` takes.
 * @param {Page} page @param {string} selector @param {() => Promise<unknown>} between
 */
async function doubleTap(page, selector, between) {
  await page.locator(selector).waitFor();
  await page.waitForTimeout(800);
  const { x, y, width, height } = await page.locator(selector).evaluate((key) => key.getBoundingClientRect().toJSON());
  const [browser, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  /** @param {number} timestamp */
  const tapAt = async (timestamp) => {
    for (const type of /** @type {const} */ (['mousePressed', 'mouseReleased'])) {
      const place = { x: x + 0.4 * width, y: y + height / 2 };
      await browser.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1, timestamp });
    }
  };
  await tapAt(now);
  await between();
  await tapAt(now + 0.2);
}

/** What the page has sent, or will send, for this question. @param {Page} page */
const actions = (page) => page.evaluate(() => JSON.parse(localStorage.lekreo).actions);

run(async (newPhone) => {
  const [phone, thai] = [await open(await newPhone('en-GB')), await open(await newPhone('th-TH'))];
  await join(phone, 'Ann');
  await join(thai, 'ปิ๊งปั๊ง ผู้ฟื้นฟู');
  await teacher('click Start');

  await doubleTap(phone, '#give-up', () => phone.getByText('Sure?').waitFor());
  assert.deepEqual(await actions(phone), []);
  await doubleTap(phone, '#hint', () => phone.locator('#hints .remark').waitFor());
  assert.deepEqual(await actions(phone), ['hint']);
  await tap(phone, 'Digit 9', 'Plus', 'Digit 7');
  await doubleTap(phone, '[data-name=backspace]', () => draftIs(phone, '9+'));
  await draftIs(phone, '9');

  for (const [page, language] of /** @type {const} */ ([
    [phone, 'en'],
    [thai, 'th'],
  ])) {
    await tapAlone(page, '#hint');
    await page.keyboard.press('Control+Backspace');
    await page.locator('#hints .remark').first().waitFor();
    await look(page, `hint-${language}`);
    await page.keyboard.type('2+9+7+2+9');
    await page.keyboard.press('Enter');
    await page.locator('#note .near').waitFor();
    await look(page, `miss-${language}`);
    await tapAlone(page, '#aside button');
    await page.locator('#tiles.steps').waitFor();
    await look(page, `tiles-${language}`);
  }

  await tapAlone(phone, '#give-up');
  await tapAlone(phone, '#give-up');
  await phone.locator('#route .maths').waitFor();
  await look(phone, 'given-up-en');
  await doubleTap(phone, '#next', () => phone.locator('#play').waitFor());
  assert.deepEqual(await actions(phone), []);
});
