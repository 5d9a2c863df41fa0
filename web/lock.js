// A lock that one tab holds at a time. The browser releases it when that tab closes or crashes.

// Resolves once this tab holds the lock, which it then does for good.
export function acquire(name) {
  // Web Locks exist only on HTTPS and localhost.
  return navigator.locks ? acquireWebLock(name) : acquireDatabase(name);
}

function acquireWebLock(name) {
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve())).catch(reject);
  });
}

// A database cannot be deleted while a tab has it open. So whoever has created it holds the lock.
let connection = null;
async function acquireDatabase(name) {
  for (let hasCreatedIt = false; !hasCreatedIt; ) {
    connection?.close();
    await outcome(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => { hasCreatedIt = true; };
    connection = await outcome(opening);
  }
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
