// @ts-check
// Keeps one whole release for use with no network. `.ci/build-web` fills in the next two lines.

const RELEASE = '';
/** @type {string[]} */ const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may have other folders of this host.
const FAMILY = `lekreo ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

worker.addEventListener('install', (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));

// Another tab may be in a round, and would get a solver that does not fit its core.
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const kept = await caches.match(origin + pathname.replace(/\/index\.html$/, '/'), {
    cacheName: CACHE,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener('fetch', (event) => event.request.method === 'GET' && event.respondWith(answer(event.request)));
