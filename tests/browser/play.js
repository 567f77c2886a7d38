// @ts-check
// Two pupils answer one question, one of them over a slow network.

const assert = require('node:assert/strict');
const { code, draftIs, join, look, network, open, port, run, tap, teacher } = require('./room.js');

run(async (newPhone) => {
  const slow = await network(300);
  const phone = await open(await newPhone('en-GB'), slow.link);
  await join(phone, '<img src=x>');
  const lab = await open(await newPhone('th-TH'), `http://127.0.0.1:${port}/`);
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
  slow.cut();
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
});
