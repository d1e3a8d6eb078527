const FIRST_RETRY_MS = 5000;
/** A download that takes longer may hang, and the user is told. */
const PATIENCE_MS = 60_000;

/** The service worker, which keeps the app's files. A new release waits until the user takes it. */
class Offline {
  status = $state<'pending' | 'ready' | 'incomplete' | 'impossible'>('pending');
  update = $state<() => void>();

  #retryAfter = FIRST_RETRY_MS;
  #timer: number | undefined;

  install(): void {
    if (!('serviceWorker' in navigator)) {
      this.status = 'impossible';
      return;
    }
    void navigator.serviceWorker.ready.then(() => (this.status = 'ready'));
    // Another tab has taken the update. This one may hold a form that is half filled in.
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (this.update) this.update = () => location.reload();
    });
    addEventListener('online', () => this.status === 'incomplete' && this.retry());
    this.retry();
  }

  /** Fetches the files that are still missing. */
  retry(): void {
    this.status = 'pending';
    this.#schedule(() => this.#fail(), PATIENCE_MS);
    void this.#register();
  }

  async #register(): Promise<void> {
    try {
      const registration = await navigator.serviceWorker.register('./sw.js');
      registration.onupdatefound = () => this.#follow(registration);
      this.#follow(registration);
    } catch (error) {
      // A failed download is a `TypeError`. Anything else is the browser's refusal.
      if (error instanceof TypeError) this.#fail();
      else if (this.status !== 'ready') this.status = 'impossible';
    }
  }

  #follow(registration: ServiceWorkerRegistration): void {
    const { installing, waiting, active } = registration;
    if (waiting && active) this.update = () => take(waiting);
    if (!installing) return;
    installing.onstatechange = () => {
      if (installing.state === 'installed') this.#follow(registration);
      else if (installing.state === 'redundant') this.#fail();
    };
  }

  #schedule(next: () => void, milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(next, milliseconds);
  }

  /** Tries again by itself too, since the user may have left the page that says so. */
  #fail(): void {
    if (this.status === 'ready' || this.status === 'impossible') return;
    this.status = 'incomplete';
    this.#schedule(() => void this.#register(), this.#retryAfter);
    this.#retryAfter *= 2;
  }
}

/** Only the tab that takes a release reloads. */
function take(release: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  release.postMessage({ type: 'SKIP_WAITING' });
}

export const offline = new Offline();
