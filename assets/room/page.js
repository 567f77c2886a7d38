// Joins the screens, the keys and the link. All that is known about the game is on the teacher's computer.

import { actionOf } from './keyboard.js';
import { Link, keep, kept } from './link.js';
import { byId, clock, filterNames, foundNames, show, translate, wait } from './screens.js';
import { dropDoubleTaps } from './taps.js';
import { TEACHERS_LANGUAGE, WORDS } from './words.js';

const LONGEST_LAG_MILLIS = 500;
const TIME_TO_CONFIRM_MILLIS = 4000;

let view = null;
let deadline = 0;
// Keys stay down until the computer has taken them: each with the count of actions that it waits for.
let pressed = [];
let givingUp = null;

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
  clock(view?.round?.clock, millisLeft(), words());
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
  view ? show(view, words(), kept.name) : wait(words().connecting);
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

function forgetGivingUp() {
  if (givingUp === null) return;
  clearTimeout(givingUp);
  givingUp = null;
  byId('give-up').textContent = byId('give-up').dataset.label ?? '';
  byId('give-up').classList.remove('asking');
}

// It stands beside the hint, and a slip of the finger must not cost the question.
byId('give-up').onclick = () => {
  if (givingUp !== null) return act('give_up');
  byId('give-up').textContent = words().reallyGiveUp;
  byId('give-up').classList.add('asking');
  givingUp = setTimeout(forgetGivingUp, TIME_TO_CONFIRM_MILLIS);
};

byId('draft').onclick = (event) => {
  const picture = byId('draft').firstChild;
  const point = Object.assign(picture.createSVGPoint(), { x: event.clientX, y: event.clientY });
  const { x, y } = point.matrixTransform(picture.getScreenCTM().inverse());
  if (!view.round.answer.steps) act({ point: [Math.round(x), Math.round(y)] });
};

// Children tap the biggest digits that they see.
byId('question').onclick = ({ target }) => {
  const tile = [...byId('question').querySelectorAll('b:not(.target)')].indexOf(target);
  if (tile >= 0) act({ press: { Tile: tile } });
};

document.addEventListener('click', (event) => {
  const key = event.target.closest('button');
  if (!key) return;
  if (key.claim) link.join(key.claim, view.token);
  if (key.action || key.dataset.action) act(key.action ?? key.dataset.action, key);
  // After a click, Enter must hand in and not press that key again.
  if (event.detail > 0) key.blur();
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

// Without a listener for touches, Safari does not show a key as pressed.
document.addEventListener('touchstart', () => {}, { passive: true });

const codeInAddress = decodeURIComponent(location.pathname).replace(/\//g, '').trim();
if (codeInAddress) keep({ code: codeInAddress });
dropDoubleTaps(() => `${view?.screen} ${view?.paper?.sheet}`);
byId('loading').remove();
setLanguage();
setInterval(tick, 200);
link.connect();
