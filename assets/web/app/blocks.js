// @ts-check
// Paints the blocks that the app's pages are made of.

import { asImage, draw, element, isNew, picture, remark, stars, wonStars } from '../dom.js';
import { icon } from './icons.js';

/** @import { Block, BlockKinds, Control } from '../types.js' */

const GLIDE_MILLIS = 350;
const SVG = 'http://www.w3.org/2000/svg';

export const movesFreely = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @param {Control} view */
export function control(view) {
  const node = element(view.effect ? 'button' : 'div', `control is-${view.stress} ${view.tone ?? ''}`);
  if (view.icon) node.append(picture('icon', icon(view.icon)));
  if (view.picture) node.append(picture('picture', view.picture));
  const said = element('span', 'said');
  if (view.name) said.append(element('b', '', view.name));
  if (view.formula) said.append(draw(element('span', 'formula'), view.formula));
  if (view.detail) said.append(element('small', '', view.detail));
  if (said.firstChild) node.append(said);
  if (view.aside) node.append(element('span', 'aside', view.aside));
  if (view.spoken) node.setAttribute('aria-label', view.spoken);
  if (view.effect && view.stress === 'chosen') node.setAttribute('aria-current', 'true');
  node.toggleAttribute('disabled', view.stress === 'disabled');
  node.effect = view.effect;
  return node;
}

/** @param {string} className @param {{name: string, controls: Control[]}} view */
function group(className, { name, controls }) {
  const node = element(
    'div',
    'group',
    ...(name ? [element('h2', '', name)] : []),
    element('div', className, ...controls.map(control)),
  );
  node.setAttribute('role', 'group');
  node.setAttribute('aria-label', name);
  node.hidden = controls.length === 0;
  return node;
}

/** @param {BlockKinds['diagram']} view */
function diagram({ svg, number, handle, control: tap }) {
  const node = element(tap ? 'button' : 'div', 'diagram');
  node.innerHTML = svg;
  node.dataset.number = String(number);
  node.effect = tap?.effect;
  if (tap?.spoken) node.setAttribute('aria-label', tap.spoken);
  if (handle) {
    const [[x, y], [width, height]] = handle;
    const frame = document.createElementNS(SVG, 'rect');
    const sides = { class: 'handle', x: x - width / 2, y: y - height / 2, width, height, rx: 4 };
    for (const [name, value] of Object.entries(sides)) frame.setAttribute(name, String(value));
    node.firstChild?.appendChild(frame);
  }
  return node;
}

/** Each counter comes from where it stood in the frame before. @param {Element} before @param {Element} after */
function glide(before, after) {
  if (before.getAttribute('data-number') !== after.getAttribute('data-number') || !movesFreely()) return;
  for (const counter of after.querySelectorAll('[data-counter]')) {
    const earlier = before.querySelector(`[data-counter="${counter.getAttribute('data-counter')}"]`) ?? counter;
    const [x, y] = ['cx', 'cy'].map((axis) => Number(earlier.getAttribute(axis)) - Number(counter.getAttribute(axis)));
    counter.animate([{ transform: `translate(${x}px, ${y}px)` }, { transform: 'none' }], {
      duration: GLIDE_MILLIS,
      easing: 'ease-out',
    });
  }
}

/** @param {BlockKinds['field']} view */
function field({ field: name, label, example, value }) {
  const input = Object.assign(element('input', ''), {
    name,
    value,
    placeholder: example,
    spellcheck: false,
    autocomplete: 'off',
  });
  input.type = name === 'contest_day' ? 'date' : 'text';
  if (name === 'number') input.inputMode = 'numeric';
  if (name !== 'name') input.setAttribute('autocapitalize', 'none');
  return element('label', 'field', element('span', '', label), input);
}

/** @param {BlockKinds['trail']} view */
function trail({ landscape, animal, stones }) {
  const scenery = picture('landscape', landscape);
  scenery.firstElementChild?.setAttribute('preserveAspectRatio', 'xMidYMid slice');
  const stone = (/** @type {typeof stones[0]} */ view) => {
    const key = control(view.control);
    if (view.control.stress === 'main') key.append(picture('walker', animal));
    if (view.crown) key.append(picture('crown', view.crown));
    const plate = element('div', 'plate', stars(view.stars), element('span', '', view.title));
    plate.setAttribute('aria-hidden', 'true');
    return element('li', '', key, plate);
  };
  return element('div', 'trail', scenery, element('ol', '', ...stones.map(stone)));
}

/** @param {[string, number, string]} view */
function bar([name, percent, said]) {
  const meter = Object.assign(element('progress', ''), { max: 100, value: percent });
  meter.setAttribute('aria-hidden', 'true');
  return element('p', '', element('span', '', name), element('small', '', said), meter);
}

/** @type {{[Kind in keyof BlockKinds]: (view: BlockKinds[Kind]) => HTMLElement}} */
const PAINTERS = {
  title: (text) => element('h1', '', text),
  heading: (text) => element('h2', '', text),
  text: (text) => element('p', 'text', text),
  remark,
  formula: (maths) => draw(element('div', 'formula large'), maths),
  mascot: (svg) => picture('mascot', svg),
  thinking: (text) => element('p', 'thinking', text),
  diagram,
  stars: wonStars,
  figures: (all) =>
    element(
      'div',
      'figures',
      ...all.map(([name, value]) => element('p', 'card', element('small', '', name), element('b', '', value))),
    ),
  rows: (all) => element('div', 'rows', ...all.map(control)),
  choices: (view) => group('choices', view),
  pictures: (view) => group('pictures', view),
  digits: (all) => element('div', 'digits', ...all.map(control)),
  field,
  trail,
  calendar: ({ spoken, days }) =>
    asImage(
      element(
        'div',
        'calendar',
        ...days.map(([day, hasPlayed]) => element('span', hasPlayed ? 'played' : '', String(day))),
      ),
      spoken,
    ),
  bars: (all) => element('div', 'bars card', ...all.map(bar)),
  to_send({ line, message }) {
    const node = element('p', 'to-send', message);
    node.dataset.result = line;
    return node;
  },
};

/** Only the blocks that differ are made again. @param {HTMLElement} page @param {Block[]} blocks */
export function showBlocks(page, blocks) {
  blocks.forEach((block, place) => {
    const before = page.children[place];
    // What is being typed is newer than the core's copy of it.
    const content = block.kind === 'field' ? { ...block.of, value: '' } : block;
    if (before && !isNew(before, content)) return;
    const node = /** @type {(view: unknown) => HTMLElement} */ (PAINTERS[block.kind])(block.of);
    isNew(node, content);
    if (!before) return page.append(node);
    const focused = [...before.querySelectorAll('button')].findIndex((key) => key === document.activeElement);
    before.replaceWith(node);
    node.querySelectorAll('button')[focused]?.focus();
    if (block.kind === 'diagram') glide(before, node);
  });
  while (page.children.length > blocks.length) page.lastChild?.remove();
}
