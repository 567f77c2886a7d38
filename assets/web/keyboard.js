// A physical keyboard. The core's editor knows what each character means.

const NAMED = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Home: 'home',
  End: 'end',
  Backspace: 'backspace',
  Delete: 'delete',
};
const WITH_CONTROL = { KeyZ: 'undo', KeyY: 'redo', Backspace: 'clear', Delete: 'clear' };

// What a key has printed on it in Latin, without and with Shift.
const PRINTED = {
  Digit1: '1!',
  Digit2: '2@',
  Digit3: '3#',
  Digit4: '4$',
  Digit5: '5%',
  Digit6: '6^',
  Digit7: '7&',
  Digit8: '8*',
  Digit9: '9(',
  Digit0: '0)',
  Minus: '-_',
  Equal: '=+',
  Slash: '/?',
  Comma: ',<',
  BracketLeft: '[{',
  BracketRight: ']}',
};
// The Latin signs that the Thai layout has on other keys than the Latin one.
const MOVED = { Digit1: '+', Digit2: '/', Digit3: '-' };

// A pupil who has not left the Thai layout can still type digits and signs.
function character(event) {
  const isThai =
    /[\u0e01-\u0e4f]/.test(event.key) || (MOVED[event.code] === event.key && event.shiftKey === (event.key === '+'));
  const isShiftedDigit = /[\u0e50-\u0e59]/.test(event.key) && event.shiftKey;
  if (!isThai && !isShiftedDigit) return event.key;
  if (event.code.startsWith('Key')) return event.code[3].toLowerCase();
  return PRINTED[event.code]?.[Number(event.shiftKey)] ?? event.key;
}

// `undefined` for a key that is the browser's.
export function actionOf(event) {
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    return event.code === 'KeyZ' && event.shiftKey ? 'redo' : WITH_CONTROL[event.code];
  }
  if (NAMED[event.key]) return NAMED[event.key];
  if ([...event.key].length !== 1) return undefined;
  return character(event) === 'h' ? 'hint' : { type: character(event) };
}
