// Draws views. Names and other words only ever become text. The pictures are the program's own SVG.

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
  for (const id of ['entry', 'wait', 'top', 'play', 'outcome']) byId(id).hidden = !ids.includes(id);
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

function remark({ mood, text, formula }) {
  const node = element('div', `remark ${mood}`);
  node.append(element('p', '', text), draw(element('div', 'formula'), formula));
  return node;
}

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
        if (face.svg) key.innerHTML = face.svg;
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

  play({ paper, board }, words) {
    if (byId('play').hidden || byId('question').drawnFrom !== JSON.stringify(paper.spoken)) announce(paper.spoken);
    showOnly('top', 'play');
    question(paper);
    draw(byId('draft'), board.draft, `${words.yours}:`);
    remarks('note', [board.note]);
    if (remarks('hints', board.hints ?? [])) byId('hints').scrollTop = byId('hints').lastChild?.offsetTop ?? 0;
    keys('tiles', board.tiles);
    keys('signs', board.signs);
    keys('aside', board.aside ? [board.aside] : []);
    byId('tiles').classList.toggle('steps', !board.has_caret);
    byId('signs').style.setProperty('--columns', [7, 8].includes(board.signs.length) ? 4 : 6);
    for (const key of document.querySelectorAll('#edits .caret')) key.hidden = !board.has_caret;
    for (const key of document.querySelectorAll('#play button')) {
      const action = JSON.stringify(key.action ?? key.dataset.action);
      key.classList.toggle('pointed', action === JSON.stringify(board.pointed));
    }
    byId('hint').hidden = byId('give-up').hidden = !board.hints;
    byId('hint').disabled = !board.can_hint;
    byId('hand-in').classList.toggle('handed_in', board.delivery === 'handed_in');
    write('hand-in', { open: words.handIn, sending: words.sending, handed_in: words.handedIn }[board.delivery]);
  },

  outcome({ paper, outcome }) {
    showOnly('top', 'outcome');
    question(paper);
    if (isNew(byId('verdict'), [outcome.title, outcome.verdict])) {
      const verdict = remark(outcome.verdict);
      verdict.prepend(element('h1', '', outcome.title));
      byId('verdict').replaceChildren(verdict);
    }
    announce(`${outcome.title} ${outcome.verdict.text}`);
    remarks('repair', [outcome.repair]);
    remarks('route-body', [outcome.route]);
    byId('route').hidden = !outcome.route;
    byId('next').hidden = !outcome.next;
    write('next', outcome.next ?? '');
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
  write('give-up', words.giveUp);
}
