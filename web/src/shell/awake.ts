/** The browser drops the lock of a hidden tab, and WebKit grants one only after a gesture. */
const OCCASIONS = ['visibilitychange', 'click', 'keydown'];

/** Keeps the screen on until the result is called. */
export function keepAwake(): () => void {
  let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
  const renew = (): void => {
    lock = lock.then((held) => (held && !held.released ? held : request()));
  };
  renew();
  OCCASIONS.forEach((occasion) => document.addEventListener(occasion, renew));
  return () => {
    OCCASIONS.forEach((occasion) => document.removeEventListener(occasion, renew));
    void lock.then((held) => held?.release());
  };
}

async function request(): Promise<WakeLockSentinel | undefined> {
  if (document.hidden) return undefined;
  return navigator.wakeLock?.request('screen').catch(() => undefined);
}
