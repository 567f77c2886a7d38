// @ts-check
// Finding the room and one's own name.

const assert = require('node:assert/strict');
const { code, join, look, open, port, run, tapAlone, teacher } = require('./room.js');

/** @param {import('playwright-core').Page} page */
const names = (page) => page.locator('#names button:visible').allTextContents();

run(async (newPhone) => {
  const broken = await (await newPhone('th-TH')).newPage();
  await broken.route('**/room-screens.js', (request) => request.abort());
  await broken.goto(`http://127.0.0.1:${port}/${code}`);
  await broken.getByRole('link', { name: 'ลองใหม่' }).waitFor();
  await look(broken, 'no-script');
  await broken.unroute('**/room-screens.js');
  await broken.getByRole('link').tap();
  await broken.getByRole('textbox').waitFor();
  await broken.close();

  const guest = await open(await newPhone('en-GB'), `http://127.0.0.1:${port}/${code.slice(0, 3)} ${code.slice(3)}`);
  await join(guest, 'A slip');
  await look(guest, 'seated-en');
  await tapAlone(guest, '#not-me');
  await guest.getByRole('textbox').waitFor();
  assert.equal(await guest.getByRole('textbox').inputValue(), 'A slip');

  const thaiCode = code.replace(/\d/g, (digit) => '๐๑๒๓๔๕๖๗๘๙'[Number(digit)]);
  const pupil = await open(await newPhone('th-TH'), `http://127.0.0.1:${port}/${thaiCode}`);
  await pupil.getByRole('textbox').fill('ด.ญ.');
  await pupil.keyboard.press('Enter');
  await pupil.getByText('มีแต่คำนำหน้า').waitFor();

  await teacher('click Use a class’s names');
  await teacher('click the class');
  for (const page of [guest, pupil]) {
    await page.locator('#names button').nth(9).waitFor();
    assert.equal((await names(page)).length, 10, 'what was left in the box hides no name');
  }
  await look(guest, 'names-en');
  await guest.getByRole('textbox').fill('Nobody');
  assert.equal((await names(guest)).length, 10);
  await pupil.getByRole('textbox').fill('๑๐');
  assert.deepEqual(await names(pupil), ['ด.ญ.น้ำผึ้ง ปั้นฟื้นผู้ดี']);
  await pupil.keyboard.press('Enter');
  await pupil.getByRole('banner').getByText('น้ำผึ้ง').waitFor();
  await look(pupil, 'seated-th');
  await teacher('start');
  await pupil.locator('#play').waitFor();
  await look(pupil, 'empty-th');
});
