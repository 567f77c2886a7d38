// @ts-check
// The ways into and out of the app: the share sheet, the clipboard and files.

const DOWNLOAD_MILLIS = 60_000;

/** Returns whether the pupil had the sheet, even if they then closed it. @param {string} text */
export const share = (text) =>
  navigator.share({ text }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );

/** A web view may have no clipboard, and still obey the old command. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      className: 'unseen',
      readOnly: true,
    });
    document.body.append(field);
    field.select();
    const isCopied = document.execCommand('copy');
    field.remove();
    return isCopied;
  }
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  // As text, Android would add .txt to its name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

/** Safari forgets an input that nothing holds. @type {HTMLInputElement | null} */
let chooser = null;

/** @param {number} mostBytes @param {(file: {name: string, bytes: number, text: string}) => void} onChosen */
export function chooseFile(mostBytes, onChosen) {
  chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.onchange = async () => {
    const file = chooser?.files?.[0];
    if (!file) return;
    const text = file.size > mostBytes ? '' : await file.text().catch(() => '');
    onChosen({ name: file.name, bytes: file.size, text });
  };
  chooser.click();
}
