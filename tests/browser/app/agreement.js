// Each task must give in the browser what it gave in the native program.

const assert = require('node:assert/strict');
const { readFileSync } = require('node:fs');
const { open, run, serve } = require('./site.js');

run(async (newPhone) => {
  const cases = JSON.parse(readFileSync(process.argv[2], 'utf8'));
  const page = await open(await newPhone('en'), (await serve()).address);
  const results = await page.evaluate(
    async (tasks) => {
      const worker = new Worker('app/worker.js', { type: 'module' });
      const all = [];
      for (const task of tasks) {
        worker.postMessage({ task });
        all.push(await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.text))));
      }
      return all;
    },
    cases.map(([task]) => task),
  );
  const different = cases.flatMap(([task, native], place) =>
    results[place] === native ? [] : [[task, native, results[place]]],
  );
  assert.deepEqual(different.slice(0, 2), [], `${different.length} differ: ${different.slice(0, 2).flat().join('\n')}`);
  console.log(`${cases.length} agree`);
});
