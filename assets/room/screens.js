// Paints the views that the window paints too. Names and other words only ever become text. The pictures are the program's own SVG.

export const byId = (id) => document.getElementById(id);

function element(tag, className, text = '') {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Touching the document only where it differs keeps a finger's key in place, and screen readers quiet.
function isNew(node, content) {
  const key = JSON.stringify(content);
  return node.drawnFrom !== key && ((node.drawnFrom = key), true);
}

function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showOnly(...ids) {
  for (const id of ['entry', 'wait', 'top', 'play', 'outcome', 'end']) byId(id).hidden = !ids.includes(id);
  document.body.classList.toggle('playing', ids.includes('play'));
}

function draw(node, drawing, caption = '') {
  if (!isNew(node, [drawing, caption])) return node;
  node.hidden = !drawing;
  node.innerHTML = drawing?.svg ?? '';
  node.dataset.formula = drawing?.text ?? '';
  node.setAttribute('role', 'img');
  node.setAttribute('aria-label', `${caption} ${drawing?.spoken ?? ''}`.trim());
  return node;
}

function remark({ tone, text, formula }) {
  const node = element('div', `remark ${tone ?? 'plain'}`);
  node.append(element('p', '', text), draw(element('div', 'formula'), formula));
  return node;
}

/** @param {string | null} text @param {object | null} [formula] */
const plainRemark = (text, formula = null) => (text || formula ? { tone: null, text: text ?? '', formula } : null);

function remarks(id, list) {
  const isChanged = isNew(byId(id), list);
  if (isChanged) byId(id).replaceChildren(...list.filter(Boolean).map(remark));
  return isChanged;
}

function keys(id, list) {
  const row = byId(id);
  if (
    isNew(
      row,
      list.map(({ action, name, face }) => [action, name, face]),
    )
  ) {
    row.replaceChildren(
      ...list.map(({ action, name, face }) => {
        const key = element('button', face.text?.length > 1 ? 'word' : '', face.text);
        if (face.formula) key.innerHTML = face.formula.svg;
        key.setAttribute('aria-label', name);
        return Object.assign(key, { type: 'button', action });
      }),
    );
  }
  list.forEach(({ state }, index) => {
    const key = row.children[index];
    for (const name of ['picked', 'spent']) key.classList.toggle(name, state === name);
    key.setAttribute('aria-disabled', state === 'spent');
    state === 'picked' ? key.setAttribute('aria-pressed', true) : key.removeAttribute('aria-pressed');
  });
}

/** @typedef {{symbol: object | string, name: string, face: object, state: string}} KeyView */
/** @typedef {{action: object | string, name: string, is_enabled: boolean}} ButtonView */

/** @param {KeyView} key */
const writingKey = (key) => ({ ...key, action: { press: key.symbol } });

/** @param {KeyView} key @returns {boolean} */
const isTile = ({ symbol }) => symbol.Tile !== undefined;

/** The two brackets stay together on a narrow screen. @param {KeyView} key @returns {number} */
function signGroup({ symbol }) {
  if (symbol.Binary && symbol.Binary !== 'Power') return 0;
  return symbol === 'Open' || symbol === 'Close' ? 1 : 2;
}

/** @param {string} id @param {ButtonView | null | undefined} view */
function button(id, view) {
  byId(id).hidden = !view;
  byId(id).disabled = view?.is_enabled === false;
}

/** The cards of a result that show an answer. @param {string} id @param {string} title @param {object[]} list */
function answerCard(id, title, list) {
  byId(id).hidden = !list.some(Boolean);
  write(`${id}-title`, title);
  remarks(`${id}-body`, list);
}

/** @param {{equation: object, cautions: string[]} | null | undefined} working @returns {object[]} */
const workingRemarks = (working) =>
  working ? [plainRemark('', working.equation), ...working.cautions.map((text) => plainRemark(text))] : [];

function question({ numbers, target, spoken }) {
  const row = byId('question');
  if (!isNew(row, spoken)) return;
  row.replaceChildren(
    ...numbers.map((number) => element('b', '', number)),
    element('span', '', '→'),
    element('b', 'target', target),
  );
  row.classList.toggle('long', numbers.join('').length > 5);
  row.setAttribute('aria-label', spoken);
}

export function announce(text) {
  write('announcement', text);
}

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

export function clock(dial, millisLeft, words) {
  byId('clock').hidden = !dial;
  if (!dial) return;
  const seconds = Math.ceil(millisLeft / 1000);
  write('seconds', String(seconds));
  byId('clock').className = seconds <= 5 ? 'bad' : 'plain';
  byId('clock').setAttribute('aria-label', words.clock + seconds);
  byId('ring').setAttribute('stroke-dasharray', `${(100000 * seconds) / dial.limit_millis} 100`);
  if (seconds === 5) announce(words.lastSeconds);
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
    const { spoken } = round.question;
    if (byId('play').hidden || byId('question').drawnFrom !== JSON.stringify(spoken)) announce(spoken);
    showOnly('top', 'play');
    question(round.question);
    const { formula, steps, prompt } = round.answer;
    // A small screen has room only for the latest step.
    const latest = steps?.pending ?? steps?.done[steps.done.length - 1] ?? formula;
    draw(byId('draft'), { ...latest, text: formula.text }, `${words.yours}:`);
    remarks('note', [round.note ?? plainRemark(round.tip ?? (formula.text === '' ? prompt : null))]);
    if (remarks('hints', [round.idea, ...round.hints])) byId('hints').scrollTop = byId('hints').lastChild?.offsetTop ?? 0;
    const written = [...round.keys.flat(), ...(steps?.keys ?? [])].map(writingKey);
    const signs = written.filter((key) => !isTile(key)).sort((a, b) => signGroup(a) - signGroup(b));
    keys('tiles', written.filter(isTile));
    const digits = round.digits.map((digit) => ({ ...digit, face: { text: digit.name } }));
    keys('signs', digits.length > 0 ? digits : signs);
    const aside = round.leave ?? round.buildings.find(({ is_enabled }) => is_enabled);
    keys('aside', aside ? [{ ...aside, face: { text: aside.name } }] : []);
    byId('tiles').classList.toggle('steps', Boolean(steps));
    byId('signs').style.setProperty('--columns', digits.length > 0 ? 5 : [7, 8].includes(signs.length) ? 4 : 6);
    for (const key of byId('edits').children) key.hidden = !round.edits.some(({ action }) => action === key.dataset.action);
    for (const key of document.querySelectorAll('#play button')) {
      const action = JSON.stringify(key.action ?? key.dataset.action);
      key.classList.toggle('pointed', action === JSON.stringify(round.pointed));
    }
    button('hint', round.beside.find(({ action }) => action === 'hint'));
    const giveUp = round.beside.find(({ action }) => action === 'give_up');
    button('give-up', giveUp);
    byId('give-up').dataset.label = giveUp?.name ?? '';
    if (!byId('give-up').classList.contains('asking')) write('give-up', giveUp?.name ?? '');
    byId('hand-in').hidden = !round.hand_in;
    byId('hand-in').classList.toggle('handed_in', delivery === 'handed_in');
    write('hand-in', { open: round.hand_in?.name ?? '', sending: words.sending, handed_in: words.handedIn }[delivery]);
  },

  outcome({ result, next }) {
    showOnly('top', 'outcome');
    question(result.question);
    const { tone, title, detail } = result.verdict;
    const solver = result.solver?.one;
    const own = result.own ?? (solver?.is_the_pupils ? solver.working : null);
    const text = [detail, ...(own?.cautions ?? []), result.unfinished?.text].filter(Boolean).join('\n');
    const said = { tone, text, formula: own?.equation ?? result.unfinished?.formula };
    if (isNew(byId('verdict'), [title, said])) {
      const verdict = remark(said);
      verdict.prepend(element('h1', '', title));
      byId('verdict').replaceChildren(verdict);
    }
    announce(`${title} ${detail}`);
    remarks('repair', [result.fix]);
    const working = solver && !solver.is_the_pupils ? workingRemarks(solver.working) : [];
    answerCard('route', solver?.title ?? '', solver ? [plainRemark(solver.story), ...working, ...solver.remarks] : []);
    button('next', next);
    write('next', next?.name ?? '');
  },

  end({ end }) {
    showOnly('end');
    write('end-title', end.title);
    write('end-detail', end.detail ?? '');
    write('end-remark', end.remark ?? '');
    byId('stars').hidden = !end.stars;
    byId('stars').setAttribute('aria-label', end.stars?.spoken ?? '');
    const won = ['One', 'Two', 'Three'].indexOf(end.stars?.stars) + 1;
    [...byId('stars').children].forEach((star, index) => star.classList.toggle('won', index < won));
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

export function translate(words) {
  for (const node of document.querySelectorAll('[data-text]')) node.textContent = words[node.dataset.text];
  for (const node of document.querySelectorAll('[data-name]'))
    node.setAttribute('aria-label', words[node.dataset.name]);
}
