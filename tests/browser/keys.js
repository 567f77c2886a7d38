// @ts-check
// The keys of a game fit the smallest phones.

const { join, look, open, run, teacher } = require('./room.js');

run(async (newPhone) => {
  const page = await open(await newPhone('th-TH'));
  await join(page, 'ต้นน้ำ');
  await teacher('start');
  // Many numbers take longer to draw.
  await teacher('wait 3');
  await page.locator('#play').waitFor();
  const name = `keys-${await page.locator('#question b').count()}`;
  await look(page, name);
  if (await page.locator('#aside button').isVisible()) {
    await page.locator('#aside button').tap();
    await page.locator('#tiles.steps').waitFor();
    await look(page, `${name}-tiles`);
  }
});
