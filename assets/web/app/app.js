// @ts-check
// The phone app: joins the page, the core's worker, the solver's worker and the browser's storage. It decides nothing.

import { clock, forgetGivingUp, listenToTheBoard } from '../board.js';
import { translate } from '../dom.js';
import { actionOf } from '../keyboard.js';
import { dropDoubleTaps } from '../taps.js';
import { chooseFile, copy, download, share } from './sharing.js';
import { confetti, prepare, say, show, showCrash } from './shell.js';
import { Solver } from './solver.js';
import { Storage, keepLanguage, keptLanguage } from './storage.js';
import { install } from './updates.js';

/** @import { Action, Effect, Language, Output, PhoneView, Words } from '../types.js' */

const TICK_MILLIS = 200;
const RETRY_MILLIS = 5000;

/** @type {PhoneView | null} */
let view = null;
/** @type {Words} */
let words = {};
let viewedAt = 0;
let wake = 0;
let isTouched = false;
let hasBackStep = history.state === 'inside';
let isLeavingBackStep = false;

const core = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
const storage = new Storage();
const solver = new Solver((id, result) => send({ done: [id, result] }));

/** @param {string | Record<string, unknown>} event */
function send(event) {
  const now = new Date();
  const time = {
    now_millis: Math.round(performance.now()),
    epoch_millis: now.getTime(),
    offset_seconds: -60 * now.getTimezoneOffset(),
  };
  core.postMessage({ input: JSON.stringify({ ...time, event }) });
}

core.onerror = () => showCrash(words);
/** @param {MessageEvent<{text?: string, hasFailed?: boolean}>} message */
core.onmessage = ({ data }) => {
  if (data.hasFailed) showCrash(words);
  else if (data.text) obey(JSON.parse(data.text));
};

/** @param {Output} output */
function obey(output) {
  if (output.save.length > 0)
    storage
      .save(output.save)
      .then((fault) => send({ saved: fault }))
      .then(readOtherTabs);
  solver.update(output.tasks, output.cancelled);
  if (output.words) translate((words = output.words));
  if (view?.page !== output.view.page) forgetGivingUp();
  view = output.view;
  viewedAt = performance.now();
  show(view, words);
  tick();
  keepBackStep();
  clearTimeout(wake);
  if (output.wake_millis !== null) wake = setTimeout(() => send('tick'), output.wake_millis + 1);
  if (output.is_cheered) confetti();
  if (output.download) download(output.download);
}

function tick() {
  const dial = view?.body.round?.clock ?? view?.body.on_paper?.[1];
  clock(dial, (dial?.elapsed_millis ?? 0) + (dial?.runs ? performance.now() - viewedAt : 0), words);
}

async function readOtherTabs() {
  const { lines } = await storage.read();
  if (lines.length > 0) send({ read: lines });
}

// The history has one step more while the app has somewhere to go back to, so that Back stays inside it.
function keepBackStep() {
  // A link has done its work once the pupil is home again.
  if (view?.can_go_back === false && !hasBackStep && !isLeavingBackStep && location.hash) {
    history.replaceState('outside', '', location.pathname);
  }
  if (!view || isLeavingBackStep || view.can_go_back === hasBackStep) return;
  hasBackStep = view.can_go_back;
  isLeavingBackStep = !hasBackStep;
  if (hasBackStep) history.pushState('inside', '');
  else history.back();
}

addEventListener('popstate', (event) => {
  const wasOurs = isLeavingBackStep;
  const wentBack = hasBackStep && event.state === 'outside';
  isLeavingBackStep = false;
  hasBackStep = event.state === 'inside';
  if (wasOurs) keepBackStep();
  else if (wentBack) send('back');
});

// A second link, opened in the tab that has the app.
addEventListener('hashchange', () => {
  if (history.state !== null) return;
  history.replaceState('outside', '');
  send({ link: location.hash });
});

/** @param {Action} action */
function act(action) {
  forgetGivingUp();
  send({ act: action });
}

/** @param {Language} language */
function speak(language) {
  document.documentElement.lang = language === 'Thai' ? 'th' : 'en';
  return language;
}

/** @param {Effect} effect */
async function perform(effect) {
  const text = effect.share ?? effect.copy;
  if (effect.press) send({ press: effect.press });
  if (effect.language) send({ language: speak(keepLanguage(effect.language)) });
  if (effect.open_file) chooseFile(effect.open_file, (file) => send({ file }));
  if (!text || (effect.share && 'share' in navigator && (await share(text)))) return;
  const isCopied = await copy(text);
  say(isCopied ? 'good' : 'warning', isCopied ? words.copied : `${words.copyByHand}\n${text}`);
}

dropDoubleTaps(() => `${view?.page} ${view?.buttons[0]?.name}`);
listenToTheBoard(act, () => words);

document.addEventListener('click', (event) => {
  isTouched = true;
  const effect = /** @type {Element} */ (event.target).closest('button')?.effect;
  if (effect) perform(effect);
});

document.addEventListener('input', ({ target }) => {
  if (target instanceof HTMLInputElement && target.name) send({ typed: [target.name, target.value] });
});

document.addEventListener('keydown', (event) => {
  isTouched = true;
  const focused = document.activeElement;
  if (focused instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key)) return;
  if (event.key === 'Enter' || event.key === 'Escape') {
    if (!event.repeat && !event.isComposing) send(event.key === 'Enter' ? 'enter' : 'back');
    return;
  }
  const action = focused instanceof HTMLInputElement ? undefined : actionOf(event);
  if (!action) return;
  if (view?.body.round) event.preventDefault();
  if (focused instanceof HTMLButtonElement) focused.blur();
  act(action);
});

document.addEventListener('visibilitychange', () => {
  if (document.hidden) send('hidden');
  else readOtherTabs().then(() => send('tick'));
});

prepare();
if (history.state === null) history.replaceState('outside', '');
const { lines, fault } = await storage.read();
const isInstalled = matchMedia('(display-mode: standalone)').matches;
send({ start: { language: speak(keptLanguage()), lines, link: location.hash, is_installed: isInstalled, fault } });
setInterval(tick, TICK_MILLIS);
setInterval(() => storage.hasUnsaved() && storage.save([]).then((fault) => send({ retried: fault })), RETRY_MILLIS);
install(() => !isTouched);
