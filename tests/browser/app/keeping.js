// A killed tab, two tabs, an update, a file, and storage that is full or refused.

const assert = require('node:assert/strict');
const { answer, giveNumber, look, open, run, serve, tap, visit } = require('./site.js');

const [link, answers] = [process.argv[2], process.argv[3].split(' ')];

run(async (newPhone) => {
  let release = 'old';
  const site = await serve((name, content) => {
    if (name === 'service-worker.js') return String(content).replace("RELEASE = '", `RELEASE = '${release}`);
    return name === 'index.html' ? String(content).replace('<title>Lekreo', `<title>${release}`) : content;
  });
  const phone = await newPhone('en');
  await visit(phone, site.address);
  const first = await open(phone, `${site.address}#${link}`);
  await giveNumber(first, '1');
  await answer(first, answers[0]);

  // An update comes in the middle of a round, and another tab opens.
  await first.locator('.playing [data-question]').waitFor();
  await first.keyboard.type(answers[1].slice(0, 3));
  release = 'new';
  await first.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await first.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.ready;
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  const second = await open(phone, site.address);
  await second.getByText('1/5').waitFor();
  await second.waitForTimeout(1000);
  assert.deepEqual([await first.title(), await second.title()], ['old', 'old']);
  await first.keyboard.type(`${answers[1].slice(3)}\n`);
  await first.locator('#verdict .good').waitFor();
  await first.close({ runBeforeUnload: false });
  await second.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await second.getByText('2/5').waitFor();
  await second.reload();
  await second.waitForFunction(() => document.title === 'new');
  await second.getByText('2/5').waitFor();

  // The phone fills up, and then has room again.
  await tap(second, '5 questions', 'Carry on');
  await second.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (value) {
      if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return add.call(this, value);
    };
  });
  await second.locator('.playing [data-question]').waitFor();
  await second.keyboard.type(`${answers[2]}\n`);
  await second.getByText('This phone is full').waitFor();
  await look(second, 'full-en');
  await second.evaluate(() => (window.hasRoom = true));
  await second.getByText('This phone is full').waitFor({ state: 'detached' });
  await second.reload();
  await second.getByText('3/5').waitFor();

  // The progress goes to another phone as a file.
  await tap(second, 'Playing as');
  const [download] = await Promise.all([second.waitForEvent('download'), tap(second, 'Save my progress')]);
  assert.equal(download.suggestedFilename(), 'My profile - Lekreo.lekreo');
  const other = await open(await newPhone('en'), site.address);
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), tap(other, 'Open a progress file')]);
  await chooser.setFiles(await download.path());
  await other.getByText('3/5').waitFor();

  // A link that is opened in the tab that has the app.
  await other.evaluate((link) => (location.hash = link), link);
  await other.getByText('3 of 5 done').waitFor();
  await other.goBack();
  await other.getByText('3/5').waitFor();

  const privateTab = await newPhone('th');
  await privateTab.addInitScript(() => Object.defineProperty(window, 'indexedDB', { get: () => undefined }));
  const refused = await open(privateTab, `${site.address}#${link}`);
  await refused.getByText('ไม่ให้ Lekreo บันทึก').waitFor();
  await look(refused, 'refused-th');
  await giveNumber(refused, '2');
  for (const formula of answers) await answer(refused, formula);
  await refused.locator('[data-result]').waitFor();
});
