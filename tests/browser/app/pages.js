// Every page of the app by touch, in both languages, with the server stopped.

const assert = require('node:assert/strict');
const { look, open, run, serve, tap, visit } = require('./site.js');

const MAIN = '#buttons .is-main';
const LEFT = '#bar-left button';
const tab = (number) => `#tabs button:nth-child(${number})`;
const row = (number, rows = 1) => `#page > :nth-child(${rows} of .rows) > :nth-child(${number})`;
const choice = (number) => `#page .choices button:nth-child(${number})`;

/** Follows the pointing hand, and asks for it where there is none. */
async function playALesson(page, see) {
  const seen = new Set();
  const once = async (name) => seen.has(name) || (seen.add(name), await see(name));
  for (let step = 0; step < 300 && !(await page.locator('#page > .stars').isVisible()); step++) {
    await page.waitForTimeout(120);
    const click = (selector) =>
      page
        .locator(selector)
        .first()
        .dispatchEvent('click', {}, { timeout: 500 })
        .catch(() => {});
    if (await page.locator('#play .pointed').first().isVisible()) {
      await once((await page.locator('#signs button').count()) === 10 ? 'lesson-stating' : 'lesson-round');
      await click('#play .pointed');
    } else if (await page.locator('#hint').isVisible()) {
      await click('#hint');
    } else if (await page.locator(MAIN).isVisible()) {
      await once((await page.locator('.diagram').isVisible()) ? 'lesson-idea' : 'lesson-result');
      if (!(await page.locator('#page > .stars').isVisible())) await click(MAIN);
    }
  }
  await page.locator('#page > .stars').waitFor();
  await see('lesson-end');
}

async function practise(page, see) {
  const round = () => page.locator('.playing [data-question]').waitFor();
  await tap(page, tab(3), choice(3));
  await see('practise');
  await tap(page, row(2), choice(2));
  await see('options');
  await tap(page, MAIN);
  await round();
  await page.goBack();
  await page.locator(MAIN).waitFor();
  await see('paused');
  await tap(page, MAIN, '#tiles button', '#signs button', '#hint', '#hint');
  await page.locator('#hints .remark').nth(1).waitFor();
  await see('round');
  assert.match(await page.locator('#draft').getAttribute('aria-label'), /\d (plus|บวก)/);
  await tap(page, '#give-up', '#give-up', '#other-ways');
  await see('result');
  await tap(page, LEFT);
  await see('summary');

  await tap(page, LEFT, row(3));
  await see('mock');
  await tap(page, MAIN);
  await round();
  await see('mock-round');
  for (let question = 0; question < 3; question++) await tap(page, '#give-up:enabled');
  await page.goBack();
  await page.locator(`${LEFT}.bad`).waitFor();
  await page.goBack();
  await page.locator('#page h1').waitFor();
  await see('mock-review');
  await page.waitForTimeout(2500);
  await tap(page, '#page .rows button');
  await see('attempt');

  await tap(page, LEFT, LEFT, row(5));
  await see('fact');
  while (!(await page.locator('.digits').isVisible())) await tap(page, MAIN).then(() => page.waitForTimeout(200));
  await see('fact-asked');
  await tap(page, LEFT, row(6));
  await page.getByRole('textbox').first().fill('1 2 3 4 = 50');
  await page.getByRole('textbox').last().fill('(3+4)^2+1');
  await page.locator('#page .remark.good').first().waitFor();
  await see('check');
  await tap(page, LEFT);
  for (const game of [1, 2, 3]) {
    await tap(page, row(game, 3));
    await round();
    await see(`game-${game}`);
    await page.reload();
    await tap(page, tab(3));
  }
}

run(async (newPhone) => {
  for (const language of ['en', 'th']) {
    const [site, phone] = [await serve(), await newPhone(language)];
    await visit(phone, site.address);
    site.stop();
    const page = await open(phone, site.address);
    const see = (name) => look(page, `${name}-${language}`);
    await see('welcome');
    await tap(page, '.pictures button:nth-child(4)', row(1));
    await playALesson(page, see);
    await tap(page, LEFT);
    await see('today');
    await tap(page, '#page .rows:last-child button:last-child');
    await see('install');
    await tap(page, LEFT, tab(2));
    await see('path');
    await practise(page, see);
    await tap(page, tab(4));
    await see('progress');
    await tap(page, LEFT);
    await page.getByRole('textbox').fill('น้ำผึ้ง');
    await tap(page, choice(2));
    await see('profiles');
    for (const shown of ['.calendar', MAIN]) {
      await page.goBack();
      await page.locator(shown).waitFor();
    }
    await page.waitForFunction(() => history.state === 'outside');
  }
});
