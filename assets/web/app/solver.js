// @ts-check
// Hands the core's tasks to a worker, one at a time, so that only one of them takes memory.

/** A task that nobody wants is left this long to end, since a new worker has to make its tables again. */
const PATIENCE_MILLIS = 300;
/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES = 48 << 20;

export class Solver {
  /** @param {(id: number, result: string | null) => void} onDone */
  constructor(onDone) {
    this.onDone = onDone;
    /** @type {[number, string][]} */
    this.queue = [];
    /** @type {number | null} */
    this.running = null;
    /** @type {Worker | null} */
    this.worker = null;
  }

  /** @param {[number, string][]} tasks @param {number[]} cancelled */
  update(tasks, cancelled) {
    this.queue = [...this.queue, ...tasks].filter(([id]) => !cancelled.includes(id));
    const running = this.running;
    if (running !== null && cancelled.includes(running)) {
      setTimeout(() => this.running === running && this.finish({ hasFailed: true }), PATIENCE_MILLIS);
    }
    this.startNext();
  }

  startNext() {
    if (!this.worker) {
      this.worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
      this.worker.onmessage = ({ data }) => this.finish(data);
      this.worker.onerror = () => this.finish({ hasFailed: true });
    }
    const next = this.running === null && this.queue.shift();
    if (!next) return;
    this.running = next[0];
    this.worker.postMessage({ task: next[1] });
  }

  /** @param {{text?: string, bytes?: number, hasFailed?: boolean}} answer */
  finish({ text, bytes = 0, hasFailed }) {
    if (hasFailed || bytes > MOST_BYTES) {
      this.worker?.terminate();
      this.worker = null;
    }
    const id = this.running;
    this.running = null;
    if (id !== null) this.onDone(id, text ?? null);
    if (this.queue.length > 0) this.startNext();
  }
}
