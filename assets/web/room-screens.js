// Paints the live room's screens.

import { button, showResult, showRound } from './board.js';
import { announce, byId, element, showOnly, wonStars, write } from './dom.js';

export function wait(title, detail = '') {
  showOnly('wait');
  write('wait-title', title);
  write('wait-detail', detail);

  announce(title);
}

function entry(kind, title, label, problem) {
  const [form, field] = [byId('entry'), byId('entry-field')];
  const isFresh = form.hidden || form.dataset.kind !== kind;
  showOnly('entry');
  form.dataset.kind = kind;
  write('entry-title', title);
  write('entry-label', label);
  write('problem', problem ?? '');
  byId('problem').hidden = !problem;
  byId('entry-row').hidden = byId('join').hidden = false;
  field.inputMode = kind === 'code' ? 'numeric' : 'text';
  if (isFresh) field.value = '';
  return isFresh;
}

// A name that is taken keeps its place, or the next one would slide under a pupil's finger.
function listNames(free, isFresh) {
  const list = byId('names');
  // A name that the list has not had may come with new numbers for the others.
  const known = new Set([...list.children].map((key) => `${key.dataset.number} ${key.textContent}`));
  if (isFresh || free.some(([number, name]) => !known.has(`${number} ${name}`))) list.replaceChildren();
  const keys = new Map([...list.children].map((key) => [key.claim.listed, key]));
  for (const [number, name] of free) {
    const key = keys.get(number) ?? list.appendChild(Object.assign(element('button', ''), { type: 'button' }));
    if (key.textContent !== name) key.textContent = name;
    Object.assign(key, { claim: { listed: number }, disabled: false }).dataset.number = number;
    keys.delete(number);
  }
  for (const taken of keys.values()) taken.disabled = true;
}

/** Without spaces, in small letters and with ordinary digits. @param {string} text */
const plain = (text) =>
  text
    .replace(/[\s\u200b]/g, '')
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - '๐'.charCodeAt(0)))
    .toLowerCase();

/** The free names that the text box finds, by their number or else by their letters. @returns {HTMLButtonElement[]} */
export function foundNames() {
  const typed = plain(byId('entry-field').value);
  const keys = [...byId('names').children];
  const numbered = keys.filter((key) => typed !== '' && Number(key.dataset.number) === Number(typed));
  const found = numbered.length > 0 ? numbered : keys.filter((key) => plain(key.textContent).includes(typed));
  return found.filter((key) => !key.disabled);
}

// A text that finds nobody hides nobody.
export function filterNames() {
  const found = plain(byId('entry-field').value) === '' ? [] : foundNames();
  for (const key of byId('names').children) key.hidden = found.length > 0 && !found.includes(key);
}

const SCREENS = {
  code(view, words) {
    // The page sends its code again by itself.
    if (view.retry_millis === 0) return wait(words.connecting);
    byId('names').replaceChildren();

    if (entry('code', words.code, words.codeDetail, view.problem)) byId('entry-field').focus();
  },

  names({ free, takes_guests, problem }, words, lastName) {
    const isFresh = entry('name', words.pick, takes_guests ? words.name : words.find, problem);

    byId('join').hidden = !takes_guests;
    const hadNames = byId('names').children.length > 0;
    listNames(free, isFresh);
    byId('entry-row').hidden = !takes_guests && byId('names').children.length <= 8;
    // What was typed before the list came is no search of it.
    if (byId('entry-row').hidden || (!hadNames && free.length > 0)) byId('entry-field').value = '';
    if (isFresh && takes_guests && free.length === 0) {
      byId('entry-field').value = lastName ?? '';
      byId('entry-field').focus();
      byId('entry-field').select();
    }
    filterNames();
  },

  wait: ({ title, detail }) => wait(title, detail),
  moved: (_, words) => wait(words.moved),
  closed: (_, words) => wait(words.closed, words.closedDetail),

  play({ round, delivery }, words) {
    showRound(
      round,
      words,
      { open: round.hand_in?.name ?? '', sending: words.sending, handed_in: words.handedIn }[delivery],
    );
    byId('hand-in').classList.toggle('handed_in', delivery === 'handed_in');
  },

  outcome({ result, next }) {
    showResult(result);
    button('next', next);
    write('next', next?.name ?? '');
  },

  end({ end }) {
    showOnly('end');
    write('end-title', end.title);
    write('end-detail', end.detail ?? '');
    write('end-remark', end.remark ?? '');
    byId('stars').replaceChildren(...(end.stars ? [wonStars(end.stars)] : []));
    announce([end.title, end.stars?.spoken, end.detail].filter(Boolean).join(' '));
  },
};

export function show(view, words, lastName) {
  write('pupil', view.heading?.name ?? 'Lekreo');
  write('position', view.heading?.detail ?? '');
  byId('not-me').hidden = !view.heading?.may_leave;
  byId('use-here').hidden = view.screen !== 'moved';
  SCREENS[view.screen](view, words, lastName);
}
