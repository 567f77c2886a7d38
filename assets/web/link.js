// The connection to the teacher's computer. It keeps the seats' tokens and the actions on the present sheet, so that
// neither a reload nor a crash on either side loses a draft.

// Together, these three tell the pupil of a lost connection within three seconds.
const PING_MILLIS = 1000;
const LATE_MILLIS = 1400;
const CHECK_MILLIS = 100;
// After this long with no answer, the page tries a new connection.
const LOST_MILLIS = 5000;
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
    /** @type {AbortController | null} A request that finds out whether the computer is there. */
    this.probe = null;
    /** @type {string | null} */
    this.screen = null;
    // When the last message went out, and the first that has no answer yet.
    this.spoke = 0;
    this.asked = Infinity;
    // Half of the quickest round trip, by which every view is late.
    this.lag = Infinity;
    // How many actions the computer has taken, and how many are on their way. `null` while no sheet takes any.
    this.applied = null;
    this.sent = 0;
    setInterval(() => this.check(), CHECK_MILLIS);
    document.addEventListener('visibilitychange', () => this.wake());
    addEventListener('pageshow', ({ persisted }) => persisted && this.wake());
    addEventListener('online', () => this.wake());
  }

  // A seat goes to its newest connection, so a tab that is hidden makes none.
  connect() {
    this.drop();
    this.isWanted = true;
    if (document.hidden) return;
    Object.assign(kept, load());
    this.socket = new WebSocket(`ws://${location.host}/socket`);
    this.applied = null;
    this.asked = performance.now();
    this.socket.onopen = () => {
      this.asked = Infinity;
      if (document.hidden) this.drop();
      else this.hello();
    };
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
  }

  // The tab that the pupil looks at takes the seat, which another may have got meanwhile.
  wake() {
    if (document.hidden) return;
    const isWaiting = this.isWanted && !this.socket;
    if (isWaiting || this.screen === 'moved' || this.screen === 'names') this.retry(0);
  }

  lose() {
    this.listener.online(false);
    // At random, so that a whole class does not come back in the same instant.
    this.retry(300 + 1200 * Math.random());
  }

  drop() {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.probe = this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // Safari 15.1 to 15.3 opens no more sockets once one was closed while it was connecting.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  retry(millis) {
    this.drop();
    this.isWanted = true;
    this.timer = setTimeout(() => this.connectIfThere(), millis);
  }

  // A request can be given up and a socket cannot, so a request goes first.
  async connectIfThere() {
    if (document.hidden) return;
    const probe = new AbortController();
    this.probe = probe;
    setTimeout(() => probe.abort(), LOST_MILLIS);
    const request = fetch('/icon.svg', { method: 'HEAD', cache: 'no-store', signal: probe.signal });
    const isThere = await request.then(({ ok }) => ok).catch(() => false);
    if (this.probe !== probe) return;
    if (isThere) this.connect();
    else this.lose();
  }

  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (!isOpen) return false;
    this.socket.send(JSON.stringify(message));
    this.spoke = performance.now();
    this.asked = Math.min(this.asked, this.spoke);
    return true;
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

  // A phone that sleeps, or leaves the Wi-Fi, loses its socket without a word.
  check() {
    if (!this.socket) return;
    const now = performance.now();
    if (now - this.asked > LOST_MILLIS) return this.lose();
    if (now - this.asked > LATE_MILLIS) this.listener.online(false);
    if (now - this.spoke >= PING_MILLIS && this.send({ type: 'ping' }) && this.applied !== null) {
      this.sent = this.applied;
      this.flush();
    }
  }

  hear(view) {
    this.asked = Infinity;
    if (this.greeted) this.lag = Math.min(this.lag, (performance.now() - this.greeted) / 2);
    this.greeted = null;
    if (view.screen === 'refused') return;
    this.screen = view.screen;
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

  // `kept.first` is the number of the first action that this browser has, and `kept.seen` the most that were ever taken.
  follow(paper) {
    const wasOpen = this.applied !== null;
    this.applied = paper ? paper.applied : null;
    if (!paper) return;
    const isKnown = kept.sheet === paper.sheet && paper.applied >= kept.first && paper.applied <= this.count();
    if (!isKnown) keep({ sheet: paper.sheet, first: paper.applied, actions: [], seen: paper.applied });
    if (paper.applied > (kept.seen ?? 0)) keep({ seen: paper.applied });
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
      if (!this.send({ type: 'act', sheet: kept.sheet, from: this.sent, seen: kept.seen, actions })) return;
      this.sent += actions.length;
    }
  }
}
