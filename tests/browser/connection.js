// @ts-check
// A phone with two tabs, and one that loses its Wi-Fi.

const assert = require('node:assert/strict');
const { draftIs, join, look, network, open, run, teacher } = require('./room.js');

/** @typedef {import('playwright-core').Page} Page */

/** Runs in the page. A headless browser hides no tab by itself. @param {boolean} isHidden */
function setHidden(isHidden) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Runs in the page, before its scripts. */
function forbidEarlyClosing() {
  const close = WebSocket.prototype.close;
  WebSocket.prototype.close = function () {
    if (this.readyState === WebSocket.CONNECTING) throw new Error('a socket was closed while it was connecting');
    close.call(this);
  };
}

run(async (newPhone) => {
  const [wifi, phone] = [await network(0), await newPhone('en-GB')];
  await phone.addInitScript(forbidEarlyClosing);
  const first = await open(phone, wifi.link);
  await join(first, 'Ann');
  await teacher('start');
  await first.locator('#play').waitFor();
  await first.keyboard.type('9');
  await draftIs(first, '9');

  // The first tab is hidden while it has no connection, and so does not hear of the second.
  wifi.fallSilent();
  await first.evaluate(setHidden, true);
  wifi.comeBack();
  let hiddenSockets = 0;
  first.on('websocket', () => hiddenSockets++);
  const second = await open(phone, wifi.link);
  await draftIs(second, '9');
  await second.waitForTimeout(2000);
  await second.keyboard.type('*');
  await draftIs(second, '9*');
  assert.equal(hiddenSockets, 0);
  await second.evaluate(setHidden, true);
  await first.evaluate(setHidden, false);
  await draftIs(first, '9*');
  await second.getByRole('heading', { name: 'another tab' }).waitFor();
  await second.close();

  // The page's own clock is moved, so nothing here depends on the computer's speed.
  await first.keyboard.type('6');
  await draftIs(first, '9*6');
  await phone.clock.install();
  await first.reload();
  await draftIs(first, '9*6');
  await phone.clock.pauseAt(Date.now() + 1000);
  wifi.fallSilent();
  await first.waitForTimeout(300);
  await phone.clock.runFor(2900);
  assert.ok(await first.getByText('No connection').isVisible());
  await first.keyboard.type('*(8-7)');
  await look(first, 'offline-en');
  await phone.clock.resume();
  await teacher('wait 5');
  await teacher('ring');
  await teacher('leave the stage');
  await teacher('click Devices');
  await teacher('see Cut off on question 1');

  wifi.comeBack();
  await first.getByRole('heading', { name: 'Your connection was lost' }).waitFor();
  await first.locator('#verdict [data-formula="9*6*(8-7)"]').waitFor();
  await look(first, 'cut-off-en');
  await teacher('click Seat of Ann');
  await teacher('click Count the late answer to 1: 9*6*(8-7)');
  await first.getByRole('heading', { name: 'Exact!' }).waitFor();

  // A socket that never opens is left alone, and another takes its place.
  await first.addInitScript(() => {
    const Real = WebSocket;
    // @ts-expect-error It has only what the page uses.
    window.WebSocket = class {
      static CONNECTING = 0;
      static OPEN = 1;
      readyState = 0;
      constructor() {
        window.WebSocket = Real;
      }
      close() {
        throw new Error('a socket was closed while it was connecting');
      }
    };
  });
  await first.reload();
  await first.getByRole('heading', { name: 'Exact!' }).waitFor();
});
