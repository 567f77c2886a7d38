// The live room: joins the screens, the keys and the link. All that is known about the game is on the teacher's computer.

import { clock, forgetGivingUp, listenToTheBoard } from './board.js';
import { byId, translate } from './dom.js';
import { actionOf } from './keyboard.js';
import { Link, keep, kept } from './link.js';
import { filterNames, foundNames, show, wait } from './room-screens.js';
import { dropDoubleTaps } from './taps.js';
import { TEACHERS_LANGUAGE, WORDS } from './words.js';

const LONGEST_LAG_MILLIS = 500;

let view = null;
let deadline = 0;
// Keys stay down until the computer has taken them: each with the count of actions that it waits for.
let pressed = [];

const language = () => kept.language ?? (navigator.language.startsWith('th') ? 'Thai' : TEACHERS_LANGUAGE);
const words = () => WORDS[language()];

const link = new Link({
  language,
  online(isOnline) {
    byId('offline').hidden = isOnline || view?.screen === 'closed';
    document.body.classList.toggle('offline', !byId('offline').hidden);
  },
  view(next) {
    const isSameSheet = next.paper && next.paper.sheet === view?.paper?.sheet;
    if (!isSameSheet) forgetGivingUp();
    view = next;
    deadline = performance.now() + millisLeftInView() - Math.min(link.lag, LONGEST_LAG_MILLIS);
    for (const { key } of pressed) key.classList.remove('pressed');
    pressed = pressed.filter(({ count }) => isSameSheet && count > view.paper.applied);
    for (const { key } of pressed) key.classList.add('pressed');
    show(view, words(), kept.name);
    tick();
  },
});

/** @returns {number} */
function millisLeftInView() {
  const dial = view.round?.clock;
  return dial ? dial.limit_millis - dial.elapsed_millis : 0;
}

function millisLeft() {
  const dial = view?.round?.clock;
  if (!dial) return Infinity;
  return dial.runs ? Math.max(deadline - performance.now(), 0) : millisLeftInView();
}

function tick() {
  const dial = view?.round?.clock;
  clock(dial, dial?.limit_millis - millisLeft(), words());
}

function act(action, key) {
  const isOpen = action === 'next' ? view?.next : view?.screen === 'play' && millisLeft() > 0;
  if (!isOpen) return;
  forgetGivingUp();
  const count = link.act(action);
  if (key) {
    key.classList.add('pressed');
    pressed.push({ key, count });
  }
}

function setLanguage() {
  const isThai = language() === 'Thai';
  document.documentElement.lang = isThai ? 'th' : 'en';
  Object.assign(byId('language'), { textContent: isThai ? 'English' : 'ไทย', lang: isThai ? 'en' : 'th' });
  byId('language').hidden = false;
  translate(words());
  if (view) show(view, words(), kept.name);
  else wait(words().connecting);
}

byId('language').onclick = () => {
  keep({ language: language() === 'Thai' ? 'English' : 'Thai' });
  setLanguage();
  link.hello();
};

byId('use-here').onclick = () => link.connect();
byId('not-me').onclick = () => link.send({ type: 'not_me' });
byId('entry-field').oninput = filterNames;

byId('entry').onsubmit = (event) => {
  event.preventDefault();
  const typed = byId('entry-field').value;
  const found = foundNames();
  if (view.screen === 'code') {
    keep({ code: typed });
    history.replaceState(null, '', '/');
    link.connect();
  } else if (found.length === 1 && (!view.takes_guests || /^[\s\d๐-๙]+$/.test(typed))) {
    found[0].click();
  } else {
    keep({ name: typed });
    link.join({ guest: typed }, view.token);
  }
};

document.addEventListener('click', ({ target }) => {
  const claim = target.closest('button')?.claim;
  if (claim) link.join(claim, view.token);
});

document.addEventListener('keydown', (event) => {
  const isOnButton = document.activeElement instanceof HTMLButtonElement;
  if (!view?.paper || (isOnButton && (event.key === 'Enter' || event.key === ' '))) return;
  const action =
    event.key !== 'Enter' ? view.round && actionOf(event) : !event.repeat && (view.round ? 'hand_in' : 'next');
  if (!action) return;
  event.preventDefault();
  if (isOnButton) document.activeElement.blur();
  act(action, action === 'hand_in' ? byId('hand-in') : null);
});

const codeInAddress = decodeURIComponent(location.pathname).replace(/\//g, '').trim();
if (codeInAddress) keep({ code: codeInAddress });
dropDoubleTaps(() => `${view?.screen} ${view?.paper?.sheet}`);
listenToTheBoard(act, words);
byId('loading').remove();
setLanguage();
setInterval(tick, 200);
link.connect();
