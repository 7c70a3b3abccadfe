// What the page knows of the server that it came from.

const isLoopback = (): boolean => ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);

/** Where other devices find the page, if its server hosts rooms. */
export async function findRooms(): Promise<URL | undefined> {
  if (!location.protocol.startsWith('http')) return undefined;
  try {
    const response = await fetch('rooms');
    const address = new URL((await response.json()).address);
    return isLoopback() ? address : new URL(location.href);
  } catch {
    // A static host has no such file, and offline there is no answer.
    return undefined;
  }
}

/** The page's address for a friend, and whether that works on this device only. */
export async function addressToShare(): Promise<{ address: URL; isPrivate: boolean }> {
  const address = (isLoopback() && (await findRooms())) || new URL(location.href);
  address.hash = '';
  const isPrivate = address.protocol === 'file:' || (isLoopback() && address.hostname === location.hostname);
  return { address, isPrivate };
}
