// @ts-check
// Tells the second half of a double tap from a tap that is meant.

const DOUBLE_TAP_MILLIS = 700;
const DOUBLE_TAP_PIXELS = 40;
// A pupil taps these twice on purpose.
const TYPING_KEYS = '#tiles, #signs, #edits, #draft, #hints, #question, #entry-field, #page, #buttons, #tabs';

/**
 * Keeps double taps from every other listener. A finger that goes on tapping one place gets only its first tap.
 * @param {() => string} screen names what the page shows, so that no tap lands on a key that has just appeared
 */
export function dropDoubleTaps(screen) {
  let last = { time: -Infinity, x: 0, y: 0, screen: '' };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    // A keyboard or a screen reader clicks with no count, and at no place.
    if (event.detail === 0) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, screen: screen() };
    const isSecond =
      tap.time - last.time < DOUBLE_TAP_MILLIS && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PIXELS;
    const isTyping = /** @type {Element} */ (event.target).closest(TYPING_KEYS) && tap.screen === last.screen;
    if (isSecond && !isTyping) {
      event.preventDefault();
      event.stopPropagation();
      tap.screen = last.screen;
    }
    last = tap;
  };
  document.addEventListener('click', filter, { capture: true });
}
