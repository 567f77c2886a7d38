// Three pupils do the homework of a link with the server stopped. Prints their class's chat.

const assert = require('node:assert/strict');
const { answer, giveNumber, look, open, run, serve, tap, visit } = require('./site.js');

const [link, answers] = [process.argv[2], process.argv[3].split(' ')];

run(async (newPhone) => {
  const site = await serve();
  const phones = await Promise.all(['en', 'th', 'th'].map(newPhone));
  for (const phone of phones) await visit(phone, site.address);
  site.stop();
  for (const [place, phone] of phones.entries()) {
    await phone.grantPermissions(['clipboard-read', 'clipboard-write']);
    const page = await open(phone, `${site.address}?openExternalBrowser=1#${link}`);
    const name = (screen) => `homework-${screen}-${['en', 'th', 'th'][place]}`;
    await look(page, name('number'));
    await giveNumber(page, ['1', '๒', 'เลขที่ 3'][place]);
    for (const [index, formula] of answers.entries()) {
      // Each pupil gives up one more than the last.
      if (index < place) {
        await tap(page, '#give-up', '#give-up', '#buttons .is-main');
        continue;
      }
      if (place === 2 && index === 5) {
        await page.locator('.playing [data-question]').waitFor();
        await page.reload();
        await page.locator('#loading').waitFor({ state: 'detached' });
        await look(page, name('half'));
        await tap(page, '#buttons .is-main', '#hint');
        await page.locator('#hints .remark').waitFor();
      }
      await answer(page, formula);
    }
    const result = await page.locator('[data-result]').getAttribute('data-result');
    await tap(page, '#buttons .is-main');
    await page.locator('#said .good').waitFor();
    await look(page, name('done'));
    const message = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(message.endsWith(result) && result.length < 500, message);
    console.log(`19:0${place}\tPupil\tส่งการบ้านค่ะ\n19:0${place}\tPupil\t${message}`);
  }
});
