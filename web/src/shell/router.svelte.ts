// The place in the app is the URL's fragment, so that any static host serves it under any path.

const pathIn = (url: string): string => url.split('#')[1] || '/';
const read = (): string => pathIn(location.href);

export const route = $state({ path: read() });

addEventListener('hashchange', () => (route.path = read()));

/** With `replace`, Back skips the present page, as it should a form that has been sent. */
export function go(path: string, replace = false): void {
  if (replace || isOnSheet()) history.replaceState(null, '', `#${path}`);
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

function isOnSheet(): boolean {
  return history.state === 'sheet';
}

let sheets = 0;

/**
 * Gives an open sheet an entry in the history, so that Back closes it. The result takes the entry
 * away again, unless the sheet has made way for another.
 */
export function closeOnBack(close: () => void): () => void {
  sheets++;
  if (!isOnSheet()) history.pushState('sheet', '');
  const onBack = (): void => {
    if (!isOnSheet()) close();
  };
  addEventListener('popstate', onBack);
  return () => {
    sheets--;
    removeEventListener('popstate', onBack);
    queueMicrotask(() => sheets === 0 && isOnSheet() && history.back());
  };
}

// After a reload, the sheet that the entry stood for is gone.
if (isOnSheet()) history.back();
