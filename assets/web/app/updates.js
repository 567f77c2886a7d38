// @ts-check
// Installs the service worker. A new release waits until the app is opened again, so it never interrupts a round.

/** @param {() => boolean} isUntouched whether the pupil has done nothing since the page opened */
export async function install(isUntouched) {
  // Without one, as in a private tab, the app still works while it has the network.
  const registration = await navigator.serviceWorker?.register('service-worker.js').catch(() => null);
  if (!registration?.waiting || !navigator.serviceWorker.controller || !isUntouched()) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take over');
}
