// @ts-check
// Line icons, each on a square from −12 to 12.

/** @type {Record<string, string>} */
const PATHS = {
  book: 'M0-6Q-4-9-10-8V7Q-4 6 0 9 4 6 10 7V-8Q4-9 0-6V9',
  bulb: 'M-3 5C-3 1-7 0-7-3.5A7 6.5 0 0 1 7-3.5C7 0 3 1 3 5ZM-2.5 9H2.5',
  chart: 'M-9 9H9M-6 5V0M0 5V-8M6 5V-3',
  clock: 'M0-9A9 9 0 1 0 .01-9M0-5V0L4 3',
  cross: 'M-6-6 6 6M6-6-6 6',
  dice: 'M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9M-4-4h.1M0 0h.1M4 4h.1',
  flag: 'M-7 10V-9H8L4-4 8 1H-7',
  left: 'M9 0H-8M-2-7-9 0-2 7',
  near: 'M-8-3Q-4-7 0-3T8-3M-8 4Q-4 0 0 4T8 4',
  pause: 'M-4-7V7M4-7V7',
  pencil: 'M-9 9-8 3 4-9 9-4-3 8ZM1-6 6-1',
  phone: 'M-4-10H4Q6-10 6-8V8Q6 10 4 10H-4Q-6 10-6 8V-8Q-6-10-4-10M-1 6H1',
  podium: 'M-10 8V-1H-3.5M10 8V2H3.5M-3.5 8V-7H3.5V8M-10 8H10',
  redo: 'M4-8 8-4 4 0M8-4H-3A6 6 0 0 0-3 8H3',
  right: 'M-9 0H8M2-7 9 0 2 7',
  rubber: 'M-11 0-5-7H10V7H-5ZM-1-3 5 3M-1 3 5-3',
  save: 'M0-9V3M-5-2 0 3 5-2M-9 4V9H9V4',
  sliders: 'M-9-6H9M-9 0H9M-9 6H9M-4-8.5V-3.5M4-2.5V2.5M-2 3.5V8.5',
  sun: 'M0-4A4 4 0 1 0 .01-4M0-10V-8M0 8V10M-10 0H-8M8 0H10M-7-7-5.7-5.7M7 7 5.7 5.7M7-7 5.7-5.7M-7 7-5.7 5.7',
  tick: 'M-8 0-3 6 8-6',
};

/** @param {string} name */
export const icon = (name) => `<svg viewBox="-12 -12 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;
