// @ts-check
// The first lesson from its first question to its stars.

const assert = require('node:assert/strict');
const { join, look, open, run, tapAlone, teacher } = require('./room.js');

const QUESTIONS = 10;

run(async (newPhone) => {
  const phone = await open(await newPhone('th-TH'));
  await join(phone, 'มะลิ');
  await teacher('click Start');
  for (let number = 1; number <= QUESTIONS; number++) {
    await phone.locator('#play').waitFor();
    if (number === 1) {
      await tapAlone(phone, '#hint');
      await phone.locator('#tiles .pointed').waitFor();
      await look(phone, 'pointed-th');
    }
    const digits = await phone.locator('#question b:not(.target)').allTextContents();
    const target = Number(await phone.locator('#question .target').textContent());
    const first = digits.find((digit, place) => digits.slice(place + 1).includes(String(target - digit)));
    await phone.keyboard.type(`${first}+${target - first}`);
    await phone.locator('#verdict .good').waitFor();
    if (number === 1) await look(phone, 'found-th');
    await phone.keyboard.press('Enter');
    await phone.locator('#outcome').waitFor({ state: 'hidden' });
  }
  await phone.locator('#stars').waitFor();
  assert.equal(await phone.locator('#stars .won').count(), 2);
  await look(phone, 'stars-th');
  await tapAlone(phone, '#language');
  await phone.getByRole('img', { name: 'Stars: 2 of 3' }).waitFor();
  await look(phone, 'stars-en');
});
