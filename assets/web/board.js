// @ts-check
// Paints a round and its result, for the live room and for the app alike.

import { announce, asImage, byId, draw, element, isNew, plainRemark, remark, remarks, showOnly, write } from './dom.js';

/** @import { Action, ButtonView, ClockView, Face, KeyView, QuestionView, Remark, ResultView, RoundView, Words } from './types.js' */
/** @typedef {{action: Action, name: string, face: Face, state?: string}} Key */

const TIME_TO_CONFIRM_MILLIS = 4000;

/** @type {number | null} */
let givingUp = null;

/** @param {string} id @param {Key[]} list */
function keys(id, list) {
  const row = byId(id);
  const faces = list.map(({ action, name, face, state }) => ({
    action,
    name,
    face: state === 'hidden' ? { text: '?' } : face,
  }));
  if (isNew(row, faces)) {
    row.replaceChildren(
      ...faces.map(({ action, name, face }) => {
        const key = element('button', (face.text?.length ?? 0) > 1 ? 'word' : '', face.text ?? '');
        if (face.formula) key.innerHTML = face.formula.svg;
        key.setAttribute('aria-label', name);
        return Object.assign(key, { type: 'button', action });
      }),
    );
  }
  list.forEach(({ state }, index) => {
    const key = row.children[index];
    for (const name of ['picked', 'spent']) key.classList.toggle(name, state === name);
    key.setAttribute('aria-disabled', String(state === 'spent'));
    if (state === 'picked') key.setAttribute('aria-pressed', 'true');
    else key.removeAttribute('aria-pressed');
  });
}

/** @param {ButtonView} view @returns {Key} */
const namedKey = ({ action, name }) => ({ action, name, face: { text: name } });

/** @param {KeyView} key @returns {Key} */
const writingKey = (key) => ({ ...key, action: { press: key.symbol } });

/** @param {KeyView} key */
const isTile = ({ symbol }) => typeof symbol === 'object' && 'Tile' in symbol;

/** The two brackets stay together on a narrow screen. @param {KeyView} key */
function signGroup({ symbol }) {
  if (typeof symbol === 'object' && symbol.Binary && symbol.Binary !== 'Power') return 0;
  return symbol === 'Open' || symbol === 'Close' ? 1 : 2;
}

/** @param {string} id @param {ButtonView | null | undefined} view */
export function button(id, view) {
  byId(id).hidden = !view;
  byId(id).action = view?.action;
  byId(id).toggleAttribute('disabled', view?.is_enabled === false);
}

/** @param {QuestionView} view */
export function question({ numbers, target, spoken, shown, is_being_drawn }) {
  const row = byId('question');
  const faces = [...numbers, target].map((number, place) => (shown[place] > 0 ? String(number) : '?'));
  if (!isNew(row, [spoken, faces, is_being_drawn])) return;
  const tiles = faces.slice(0, -1).map((face) => element('b', '', face));
  row.replaceChildren(...tiles, element('span', '', '→'), element('b', 'target', faces[numbers.length]));
  row.classList.toggle('long', numbers.join('').length > 5);
  asImage(row, is_being_drawn ? '' : spoken);
  if (is_being_drawn) delete row.dataset.question;
  else row.dataset.question = `${numbers.join(' ')} -> ${target}`;
}

/** One with no limit counts up. @param {ClockView | null | undefined} dial @param {number} elapsed @param {Words} words */
export function clock(dial, elapsed, words) {
  byId('clock').hidden = !dial;
  if (!dial) return;
  const limit = dial.limit_millis;
  const seconds = limit === null ? Math.floor(elapsed / 1000) : Math.ceil(Math.max(limit - elapsed, 0) / 1000);
  write('seconds', String(seconds));
  byId('clock').className = limit !== null && seconds <= 5 ? 'bad' : 'plain';
  byId('clock').setAttribute('aria-label', words.clock + seconds);
  byId('ring').setAttribute('stroke-dasharray', `${limit === null ? 100 : (100000 * seconds) / limit} 100`);
  if (limit !== null && seconds === 5) announce(words.lastSeconds);
}

/** @param {RoundView} round @returns {Remark | null} */
function note({ note, value, tip, answer, idea, hints }) {
  if (note) return note;
  if (value)
    return { tone: value.is_on_target ? 'good' : null, text: `${value.value}  ${value.remark}`, formula: null };
  // Help needs the room more than the prompt does.
  return plainRemark(answer.formula.text === '' && !idea && hints.length === 0 ? (answer.prompt ?? tip) : tip);
}

/** @param {RoundView} round */
function standings({ race, score }) {
  const row = byId('race');
  if (!isNew(row, [race, score])) return;
  const racers = (race?.rows ?? []).map(({ place, name, won, is_the_pupil }) =>
    element('p', is_the_pupil ? 'own' : '', element('span', '', `${place}. ${name}`), element('b', '', String(won))),
  );
  const title = [score?.spoken, race?.title].filter(Boolean).join(' · ');
  row.replaceChildren(...(title ? [element('h2', '', title)] : []), ...racers);
}

/** @param {RoundView} round */
function keypad(round) {
  const { steps } = round.answer;
  const written = [...round.keys.flat(), ...(steps?.keys ?? [])];
  const signs = written.filter((key) => !isTile(key)).sort((a, b) => signGroup(a) - signGroup(b));
  keys('tiles', written.filter(isTile).map(writingKey));
  keys('signs', round.digits.length > 0 ? round.digits.map(namedKey) : signs.map(writingKey));
  byId('tiles').classList.toggle('steps', Boolean(steps));
  byId('signs').style.setProperty(
    '--columns',
    round.digits.length > 0 ? '5' : [7, 8].includes(signs.length) ? '4' : '6',
  );
  for (const key of byId('edits').children) {
    key.action = key.getAttribute('data-name') ?? '';
    key.toggleAttribute('hidden', !round.edits.some(({ action }) => action === key.action));
  }
  const beside = (/** @type {string[]} */ ...names) =>
    round.beside.find(({ action }) => names.includes(String(action)));
  button('hint', beside('hint'));
  button('no-solution', beside('no_solution'));
  write('no-solution', beside('no_solution')?.name ?? '');
  button('hand-in', round.hand_in && { ...round.hand_in, is_enabled: true });
  const giveUp = beside('give_up', 'skip');
  button('give-up', giveUp);
  byId('give-up').dataset.label = giveUp?.name ?? '';
  if (givingUp === null) write('give-up', giveUp?.name ?? '');
}

/**
 * On a small screen a hint that does not fit lies over the answer, until the pupil writes or taps it.
 * @param {boolean} mayOpen
 */
function fitHints(mayOpen) {
  const hints = byId('hints');
  const newest = /** @type {HTMLElement | null} */ (hints.lastChild);
  hints.className = '';
  if (hints.scrollHeight > hints.clientHeight + 2) hints.className = 'cut';
  if (mayOpen && newest && newest.offsetHeight > hints.clientHeight + 2) hints.className = 'open';
  hints.scrollTop = newest?.offsetTop ?? 0;
}

/** @param {RoundView} round @param {Words} words @param {string} handIn what the main key says */
export function showRound(round, words, handIn) {
  const isAnother = isNew(byId('play'), [round.question.spoken, round.question.is_being_drawn]) || byId('play').hidden;
  if (isAnother && !round.question.is_being_drawn) announce(round.question.spoken);
  showOnly('top', 'play');
  question(round.question);
  const { formula, steps } = round.answer;
  // A small screen has room only for the latest step.
  const latest = steps?.pending ?? steps?.done[steps.done.length - 1] ?? formula;
  const draft = byId('draft').drawnFrom;
  draw(byId('draft'), { ...latest, text: formula.text }, `${words.yours}:`);
  remarks('note', [note(round)]);
  const hasNewHints = remarks('hints', [round.idea, ...round.hints]);
  const aside = round.leave ?? round.buildings.find(({ is_enabled }) => is_enabled);
  keys('aside', aside ? [namedKey(aside)] : []);
  standings(round);
  keypad(round);
  write('hand-in', handIn);
  const isWriting = !isAnother && byId('draft').drawnFrom !== draft;
  if (hasNewHints || isAnother || isWriting) fitHints(!isWriting);
  for (const key of document.querySelectorAll('#play button')) {
    key.classList.toggle('pointed', JSON.stringify(key.action) === JSON.stringify(round.pointed));
  }
}

/** Its title, and what stands under that. @param {ResultView['solver']} solver @returns {[string, (Remark | null)[]]} */
function solverCard(solver) {
  if (solver?.all) return [solver.all.title, solver.all.ways.map((way) => plainRemark('', way))];
  if (solver?.absent) return [solver.absent.title, [plainRemark(solver.absent.message)]];
  if (!solver?.one) return ['', [plainRemark(solver?.thinking)]];
  const { title, story, is_the_pupils, working, tip, ways } = solver.one;
  const answer = is_the_pupils
    ? []
    : [plainRemark('', working.equation), ...working.cautions.map((text) => plainRemark(text))];
  const others = [plainRemark(ways.thinking ?? ways.open?.none), ...(ways.open?.ways ?? [])];
  return [title, [plainRemark(story), ...answer, ...solver.one.remarks, plainRemark(tip), ...others]];
}

/** @param {ResultView} result */
export function showResult(result) {
  showOnly('top', 'outcome');
  question(result.question);
  const { tone, title, detail } = result.verdict;
  const solver = result.solver?.one;
  const own = result.own ?? (solver?.is_the_pupils ? solver.working : null);
  const text = [detail, ...(own?.cautions ?? []), result.unfinished?.text].filter(Boolean).join('\n');
  const said = { tone, text, formula: own?.equation ?? result.unfinished?.formula ?? null };
  if (isNew(byId('verdict'), [title, said])) {
    const verdict = remark(said);
    verdict.prepend(element('h1', '', title));
    byId('verdict').replaceChildren(verdict);
  }
  announce(`${title} ${detail}`);
  remarks('repair', [result.fix]);
  const [heading, lines] = solverCard(result.solver);
  byId('route').hidden = !lines.some(Boolean) && !solver;
  write('route-title', heading);
  remarks('route-body', lines);
}

export function forgetGivingUp() {
  if (givingUp === null) return;
  clearTimeout(givingUp);
  givingUp = null;
  byId('give-up').textContent = byId('give-up').dataset.label ?? '';
  byId('give-up').classList.remove('asking');
}

/** @param {MouseEvent} event @returns {Action | undefined} */
function tapOnTheFormula(event) {
  const picture = byId('draft').querySelector('svg');
  const toPicture = picture?.getScreenCTM()?.inverse();
  if (!toPicture || byId('tiles').classList.contains('steps')) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
  return { point: [Math.round(x), Math.round(y)] };
}

/** @param {(action: Action, key?: Element) => void} act @param {() => Words} words */
export function listenToTheBoard(act, words) {
  document.addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    const key = target.closest('button');
    // After a click, Enter must hand in and not press that key again.
    if (event.detail > 0) key?.blur();
    // It stands beside the hint, and a slip of the finger must not cost the question.
    if (key?.id === 'give-up' && key.action === 'give_up' && givingUp === null) {
      key.textContent = words().reallyGiveUp;
      key.classList.add('asking');
      givingUp = setTimeout(forgetGivingUp, TIME_TO_CONFIRM_MILLIS);
      return;
    }
    if (target.closest('#hints.open')) fitHints(false);
    else if (target.closest('#hints.cut')) byId('hints').className = 'open';
    // Children tap the biggest digits that they see.
    const tile = [...byId('question').querySelectorAll('b:not(.target)')].indexOf(target);
    const action =
      tile >= 0 ? { press: { Tile: tile } } : target.closest('#draft') ? tapOnTheFormula(event) : key?.action;
    if (action) act(action, key ?? undefined);
  });
  // Without a listener for touches, Safari does not show a key as pressed.
  document.addEventListener('touchstart', () => {}, { passive: true });
}
