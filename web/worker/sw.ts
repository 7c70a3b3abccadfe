// The service worker: the newest page when the network answers promptly, the kept one when it does not.
declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

const PATIENCE_MS = 1000;
// Several copies can share an origin, so each has a cache of its own.
const CACHE = `tilefall:${self.registration.scope}`;
const urls = FILES.map((name) => new URL(name, self.registration.scope).href);

self.addEventListener('install', (event) => {
  const requests = urls.map((url) => new Request(url, { cache: 'no-cache' }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(announce()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, '/index.html');
  if (event.request.method !== 'GET' || !urls.includes(url)) return;
  const fresh = refresh(url);
  event.waitUntil(fresh.catch(() => undefined));
  event.respondWith(freshOrKept(url, fresh));
});

async function announce(): Promise<void> {
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ tilefallVersion: VERSION });
}

async function refresh(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Reading the whole body counts a stalled download as no answer.
  const whole = plain(await response.blob());
  const cache = await caches.open(CACHE);
  await cache.put(url, whole.clone()).catch(() => undefined);
  return whole;
}

/** Many hosts redirect index.html to its folder, and a browser refuses a redirected answer for a page. */
function plain(body: Blob): Response {
  return new Response(body, { headers: { 'content-type': body.type } });
}

async function freshOrKept(url: string, fresh: Promise<Response>): Promise<Response> {
  const stored = await caches.match(url, { cacheName: CACHE });
  if (!stored) return fresh;
  const kept = plain(await stored.blob());
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

export {};
