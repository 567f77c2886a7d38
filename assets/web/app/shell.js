// @ts-check
// Paints one view of the app: its top row, its body, its main buttons and its tabs.

import { button, question, showResult, showRound } from '../board.js';
import { announce, byId, element, isNew, remark, remarks, showOnly, write } from '../dom.js';
import { control, movesFreely, showBlocks } from './blocks.js';

/** @import { Control, PhoneView, Words } from '../types.js' */

const CONFETTI = 28;
const CONFETTI_MILLIS = 900;

const main = /** @type {HTMLElement} */ (document.querySelector('main'));

/** @param {keyof HTMLElementTagNameMap} tag @param {string} id */
const part = (tag, id) => Object.assign(element(tag, ''), { id });

/** The page is the live room's, which has other parts. */
export function prepare() {
  document.body.classList.add('app');
  for (const node of document.querySelectorAll('#entry, #wait, #end, #offline, #next, #not-me, #language, header img'))
    node.remove();
  byId('heading').before(part('div', 'bar-left'));
  byId('heading').after(part('div', 'dots'), part('div', 'bar-right'));
  main.append(part('section', 'page'));
  main.after(part('div', 'said'), part('div', 'notices'), part('div', 'buttons'), part('nav', 'tabs'));
  for (const id of ['said', 'notices']) byId(id).setAttribute('role', 'status');
}

/** @param {string} id @param {Control[]} all */
function controls(id, all) {
  const row = byId(id);
  if (!isNew(row, all)) return;
  const focused = [...row.children].findIndex((key) => key === document.activeElement);
  row.replaceChildren(...all.map(control));
  row.querySelectorAll('button')[focused]?.focus();
}

/** @param {PhoneView['bar']} bar */
function showBar({ left, title, detail, dots, right }) {
  controls('bar-left', left ? [left] : []);
  controls('bar-right', right);
  write('pupil', title);
  write('position', detail);
  if (!isNew(byId('dots'), dots)) return;
  byId('dots').replaceChildren(
    ...dots.map((isFound) => element('i', isFound === null ? '' : isFound ? 'found' : 'done')),
  );
}

/** @param {PhoneView} view */
function beginPage({ bar, body }) {
  main.scrollTop = 0;
  main.querySelector('.trail .is-main')?.scrollIntoView({ block: 'center' });
  /** @type {HTMLElement | null} */ (main.querySelector('input[name=number], input[name=link]'))?.focus();
  if (body.blocks) announce(byId('page').querySelector('h1, h2, .remark')?.textContent ?? bar.title);
}

/** @param {PhoneView} view @param {Words} words */
export function show(view, words) {
  document.getElementById('loading')?.remove();
  const { round, result, on_paper: onPaper, blocks } = view.body;
  const isAnother = isNew(main, view.page);
  if (isAnother) for (const id of ['page', 'said']) byId(id).replaceChildren();
  showBar(view.bar);
  if (round) {
    showRound(round, words, round.hand_in?.name ?? '');
  } else if (result) {
    showResult(result);
    button('other-ways', result.solver?.one?.other_ways);
    write('other-ways', result.solver?.one?.other_ways.name ?? '');
  } else if (onPaper) {
    showOnly('top', 'page');
    question(onPaper[0]);
  } else {
    showOnly('page');
    byId('question').drawnFrom = undefined;
    delete byId('question').dataset.question;
  }
  showBlocks(byId('page'), blocks ?? onPaper?.[2] ?? []);
  remarks('notices', view.notices);
  controls('buttons', view.buttons);
  controls('tabs', view.tabs);
  if (isAnother) beginPage(view);
}

/** What only the page knows, such as that a text was copied. @param {string} tone @param {string} text */
export function say(tone, text) {
  byId('said').replaceChildren(remark({ tone, text, formula: null }));
}

/** Before the core has given any words, the page's own note on loading stays. @param {Words} words */
export function showCrash(words) {
  if (!words.crashed) return;
  const again = Object.assign(element('button', 'primary', words.reload), { onclick: () => location.reload() });
  document.body.replaceChildren(element('main', 'crashed', element('p', '', words.crashed), again));
}

export function confetti() {
  if (!movesFreely()) return;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const node = document.body.appendChild(element('i', `confetti colour-${piece % 4}`));
    const [x, y] = [340 * (Math.random() - 0.5), 420 * (Math.random() - 0.55)];
    const end = { transform: `translate(${x}px, ${y}px) rotate(${720 * Math.random()}deg)`, opacity: 0 };
    node.animate([{ opacity: 1 }, { opacity: 1, offset: 0.7 }, end], {
      duration: CONFETTI_MILLIS,
      easing: 'ease-out',
    }).onfinish = () => node.remove();
  }
}
