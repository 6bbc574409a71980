// Puts the service worker between the page and the network.

// The page starts without it, rather than wait longer.
const PATIENCE_MS = 3000;

/** Resolve once what the page downloads is kept for use offline, or once that has proved impossible. */
export async function storeForOffline() {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // A private window, or a site without HTTPS, has no service workers. The page then works online only.
  await Promise.race([register().catch(() => undefined), patience]);
}

async function register() {
  const script = new URL("service-worker.js", import.meta.url).href;
  const workers = navigator.serviceWorker;
  if (workers.controller?.scriptURL === script) {
    return;
  }
  const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await workers.register(script);
  // A forced reload goes past a service worker that is there already.
  registration.active?.postMessage("claim");
  await claimed;
}
