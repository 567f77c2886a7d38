// The connection to the teacher's computer. It keeps the seats' tokens and the actions on the present sheet, so that
// neither a reload nor a crash on either side loses a draft.

const PING_MILLIS = 3000;
const SILENCE_MILLIS = 7000;
const ACTIONS_IN_A_MESSAGE = 50;
const TOKENS_KEPT = 8;

// A browser may refuse storage. The page then works until it is reloaded.
function load() {
  try {
    return JSON.parse(localStorage.getItem('lekreo')) || {};
  } catch {
    return {};
  }
}

export const kept = load();

// Only the changes are stored, since another tab may have stored something meanwhile.
export function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem('lekreo', JSON.stringify({ ...load(), ...changes }));
  } catch {}
}

export class Link {
  // `listener` has `view(view)`, `online(isOnline)` and `language()`.
  constructor(listener) {
    this.listener = listener;
    this.socket = null;
    this.isWanted = false;
    // Half of the quickest round trip, by which every view is late.
    this.lag = Infinity;
    // How many actions the computer has taken, and how many are on their way. `null` while no sheet takes any.
    this.applied = null;
    this.sent = 0;
    setInterval(() => this.check(), PING_MILLIS);
    const wake = () => document.hidden || this.check();
    document.addEventListener('visibilitychange', wake);
    addEventListener('pageshow', wake);
    addEventListener('online', wake);
  }

  connect() {
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    Object.assign(this, { socket, isWanted: true, applied: null, heard: Date.now() });
    socket.onopen = () => this.hello();
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => {
      this.listener.online(false);
      // At random, so that a whole class does not come back in the same instant.
      this.retry(300 + 1200 * Math.random());
    };
  }

  drop() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
  }

  retry(millis) {
    this.drop();
    this.isWanted = true;
    this.timer = setTimeout(() => this.connect(), millis);
  }

  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  hello() {
    this.greeted = performance.now();
    this.send({ type: 'hello', language: this.listener.language(), code: kept.code, tokens: kept.tokens ?? [] });
  }

  // The token is kept first, in case the answer is lost.
  join(claim, token) {
    const others = (load().tokens ?? kept.tokens ?? []).filter((other) => other !== token);
    keep({ tokens: [token, ...others].slice(0, TOKENS_KEPT), sheet: null });
    this.send({ type: 'join', claim });
  }

  // A sleeping phone loses its socket without a word.
  check() {
    if (!this.isWanted || !this.socket) return;
    if (Date.now() - this.heard > SILENCE_MILLIS) {
      this.listener.online(false);
      this.connect();
    } else if (this.send({ type: 'ping' }) && this.applied !== null) {
      this.sent = this.applied;
      this.flush();
    }
  }

  hear(view) {
    this.heard = Date.now();
    if (this.greeted) this.lag = Math.min(this.lag, (performance.now() - this.greeted) / 2);
    this.greeted = null;
    if (view.screen === 'refused') return;
    this.listener.online(true);
    if (['code', 'moved', 'closed'].includes(view.screen)) {
      this.drop();
      this.isWanted = false;
      const millis = view.screen === 'closed' ? 2000 : view.retry_millis;
      if (typeof millis === 'number') this.retry(millis);
    }
    this.follow(view.paper);
    this.listener.view(view);
  }

  // `kept.first` is the number of the first action that this browser has.
  follow(paper) {
    const wasOpen = this.applied !== null;
    this.applied = paper ? paper.applied : null;
    if (!paper) return;
    const isKnown = kept.sheet === paper.sheet && paper.applied >= kept.first && paper.applied <= this.count();
    if (!isKnown) keep({ sheet: paper.sheet, first: paper.applied, actions: [] });
    if (!isKnown || !wasOpen) this.sent = paper.applied;
    this.flush();
  }

  count() {
    return kept.first + kept.actions.length;
  }

  // Returns the count that `applied` has once the computer has taken it.
  act(action) {
    keep({ actions: [...kept.actions, action] });
    this.flush();
    return this.count();
  }

  flush() {
    while (this.applied !== null && this.sent < this.count()) {
      const actions = kept.actions.slice(this.sent - kept.first).slice(0, ACTIONS_IN_A_MESSAGE);
      if (!this.send({ type: 'act', sheet: kept.sheet, from: this.sent, actions })) return;
      this.sent += actions.length;
    }
  }
}
