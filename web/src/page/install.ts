// Served over HTTP, the page can be installed and works offline. From a file it asks for nothing.
import { h } from '../shell/dom.js';
import type { Notice } from '../shell/notices.js';

export function makeInstallable(notify: (notice: Notice) => void): void {
  if (!location.protocol.startsWith('http')) return;
  document.head.append(
    h('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
    h('link', { rel: 'apple-touch-icon', href: 'icon-192.png' }),
  );
  // An installed game's saves should not be the first to go when the device runs short of room.
  if (matchMedia('(display-mode: standalone)').matches) navigator.storage?.persist?.();
  keepUpToDate(notify).catch(() => {
    // Without a service worker the page still plays; it just needs the network to open.
  });
}

async function keepUpToDate(notify: (notice: Notice) => void): Promise<void> {
  const version = document.querySelector('meta[name=tilefall-version]')?.getAttribute('content');
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (!data?.tilefallVersion || data.tilefallVersion === version) return;
    const action = { label: 'Reload', run: () => location.reload() };
    notify({ topic: 'update', text: 'A new version of Tilefall is ready.', action });
  };
  const registration = await navigator.serviceWorker.register('sw.js');
  // An installed game can stay open for weeks. Offline, the check fails, and is tried again next time.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
