// Served over HTTP, the page can be installed and works offline. From a file it asks for nothing.

import { h } from '../base/dom.js';
import { say } from '../base/words.js';
import type { Notice } from '../elements/shared/notices.js';

export function makeInstallable(notify: (notice: Notice) => void): void {
  if (!location.protocol.startsWith('http')) return;
  document.head.append(
    h('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
    h('link', { rel: 'apple-touch-icon', href: 'icon-192.png' }),
  );
  keepUpToDate(notify).catch(() => {
    // Without a service worker the page still plays; it just needs the network to open.
  });
}

async function keepUpToDate(notify: (notice: Notice) => void): Promise<void> {
  const version = document.querySelector('meta[name=tilefall-version]')?.getAttribute('content');
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (!data?.tilefallVersion || data.tilefallVersion === version) return;
    const action = { label: say('reload'), run: () => location.reload() };
    notify({ topic: 'update', text: say('updateReady'), actions: [action] });
  };
  // Once the page has all come, the service worker can take it from the browser's cache.
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  const registration = await navigator.serviceWorker.register('sw.js');
  // An installed game can stay open for weeks. Offline, the check fails, and is tried again next time.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
