// The place in the app is the URL's fragment, so that any static host serves it under any path.

const pathIn = (url: string): string => url.split('#')[1] || '/';
const read = (): string => pathIn(location.href);

export const route = $state({ path: read() });

addEventListener('hashchange', () => (route.path = read()));

/** With `replace`, Back skips the present page, as it should a form that has been sent. */
export function go(path: string, replace = false): void {
  if (replace || isOnDialog()) history.replaceState(null, '', `#${path}`);
  else history.pushState(null, '', `#${path}`);
  route.path = path;
}

/** Goes to a page above or beside this one without piling up history for Back to wade through. */
export function leaveFor(event: MouseEvent, path: string): void {
  event.preventDefault();
  const { navigation } = window as { navigation?: Navigation };
  const before = navigation?.entries()[(navigation.currentEntry?.index ?? 0) - 1]?.url;
  if (before && pathIn(before) === path) history.back();
  else go(path, true);
}

function isOnDialog(): boolean {
  return history.state === 'dialog';
}

let dialogs = 0;

/**
 * Gives an open dialog an entry in the history, so that Back closes it. The result takes the entry
 * away again, unless the dialog has made way for another.
 */
export function closeOnBack(close: () => void): () => void {
  dialogs++;
  if (!isOnDialog()) history.pushState('dialog', '');
  const onBack = (): void => {
    if (!isOnDialog()) close();
  };
  addEventListener('popstate', onBack);
  return () => {
    dialogs--;
    removeEventListener('popstate', onBack);
    queueMicrotask(() => dialogs === 0 && isOnDialog() && history.back());
  };
}

// After a reload, the dialog that the entry stood for is gone.
if (isOnDialog()) history.back();
