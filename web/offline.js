// The page's half of worker.js. Service workers exist only on HTTPS and localhost.

const PATIENCE_MS = 2000;

// Has the browser keep this version, and fetch any later one in the background.
export function keep() {
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

// A version that has arrived takes over only here, before the game starts. The page then loads anew.
export async function takeWaitingVersion() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  if (!registration?.waiting) return;
  const hasTakenOver = await new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    navigator.serviceWorker.onmessage = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
    registration.waiting.postMessage("take over");
  });
  if (!hasTakenOver) return;
  location.reload();
  await new Promise(() => {});
}
