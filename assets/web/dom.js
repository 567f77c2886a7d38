// @ts-check
// The small steps of painting. Names and other words only ever become text. The pictures are the program's own SVG.

/** @import { Maths, Remark, StarsView, Words } from './types.js' */

const SECTIONS = ['entry', 'wait', 'top', 'play', 'outcome', 'end', 'page'];
const STAR =
  '<svg viewBox="-12 -12 24 24"><path d="M0-10 3-3.6 10-2.8 4.8 2 6.2 9 0 5.6-6.2 9-4.8 2-10-2.8-3-3.6Z"/></svg>';

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** @param {string} className @param {string} svg */
export const picture = (className, svg) => Object.assign(element('span', className), { innerHTML: svg });

/**
 * Touching the document only where it differs keeps a finger's key in place, and screen readers quiet.
 * @param {Element} node @param {unknown} content
 */
export function isNew(node, content) {
  const before = node.drawnFrom;
  node.drawnFrom = JSON.stringify(content);
  return node.drawnFrom !== before;
}

/** @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string[]} ids */
export function showOnly(...ids) {
  for (const id of SECTIONS) document.getElementById(id)?.toggleAttribute('hidden', !ids.includes(id));
  document.body.classList.toggle('playing', ids.includes('play'));
}

/** @template {Element} Part @param {Part} node @param {string} spoken */
export function asImage(node, spoken) {
  node.setAttribute('role', 'img');
  node.setAttribute('aria-label', spoken);
  return node;
}

/** @param {HTMLElement} node @param {Maths | null | undefined} maths */
export function draw(node, maths, caption = '') {
  if (!isNew(node, [maths, caption])) return node;
  node.hidden = !maths;
  node.innerHTML = maths?.svg ?? '';
  node.dataset.formula = maths?.text ?? '';
  return asImage(node, `${caption} ${maths?.spoken ?? ''}`.trim());
}

/** @param {Remark} view */
export const remark = ({ tone, text, formula }) =>
  element('div', `remark ${tone ?? 'plain'}`, element('p', '', text), draw(element('div', 'formula'), formula));

/** @param {string | null | undefined} text @param {Maths | null} [formula] @returns {Remark | null} */
export const plainRemark = (text, formula = null) =>
  text || formula ? { tone: null, text: text ?? '', formula } : null;

/** Returns whether they are new. @param {string} id @param {(Remark | null)[]} list */
export function remarks(id, list) {
  const isChanged = isNew(byId(id), list);
  if (isChanged) byId(id).replaceChildren(...list.flatMap((view) => (view ? [remark(view)] : [])));
  return isChanged;
}

/** Of three. @param {number} won */
export function stars(won) {
  const row = picture('stars', STAR.repeat(3));
  [...row.children].forEach((star, index) => star.classList.toggle('won', index < won));
  return row;
}

/** @param {StarsView | null} view */
export const wonStars = (view) =>
  view ? asImage(stars(['One', 'Two', 'Three'].indexOf(view.stars) + 1), view.spoken) : stars(0);

/** @param {string} text */
export function announce(text) {
  write('announcement', text);
}

/** @param {Words} words */
export function translate(words) {
  for (const node of document.querySelectorAll('[data-text]'))
    node.textContent = words[node.getAttribute('data-text') ?? ''];
  for (const node of document.querySelectorAll('[data-name]')) {
    node.setAttribute('aria-label', words[node.getAttribute('data-name') ?? '']);
  }
}
