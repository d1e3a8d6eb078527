// The place in the app is the URL's fragment, so that any static host serves it under any path.

/** A link may bring a `query` to its page. */
function placeIn(url: string): { path: string; query: string } {
  const [path, query = ''] = (url.split('#')[1] ?? '').split('?');
  return { path: path || '/', query };
}

export const route = $state(placeIn(location.href));

addEventListener('hashchange', () => Object.assign(route, placeIn(location.href)));

/** With `replace`, Back skips the present page, as it should a form that has been sent. */
export function go(path: string, replace = false): void {
  if (replace || isOnDialog()) history.replaceState(null, '', `#${path}`);
  else history.pushState(null, '', `#${path}`);
  Object.assign(route, placeIn(location.href));
}

/** For after a wait, in which the user may have left the page `from`. They are not called back. */
export function goFrom(from: string, path: string, replace = false): void {
  if (route.path === from) go(path, replace);
}

/** Goes from the present page to what is still being stored. */
export async function goOnceStored(storing: Promise<string>, replace = false): Promise<void> {
  const from = route.path;
  goFrom(from, await storing, replace);
}

/** Goes to a page above or beside this one without piling up history for Back to wade through. */
export function leaveFor(event: MouseEvent, path: string): void {
  event.preventDefault();
  const { navigation } = window as { navigation?: Navigation };
  const before = navigation?.entries()[(navigation.currentEntry?.index ?? 0) - 1]?.url;
  if (before && placeIn(before).path === path) history.back();
  else go(path, true);
}

function isOnDialog(): boolean {
  return history.state === 'dialog';
}

let dialogs = 0;
let isLeavingDialog = false;

function leaveDialog(): void {
  if (dialogs > 0 || !isOnDialog() || isLeavingDialog) return;
  isLeavingDialog = true;
  history.back();
}

// Going back takes a moment. A dialog that has opened meanwhile gets the entry again.
addEventListener('popstate', () => {
  if (isLeavingDialog && dialogs > 0) history.pushState('dialog', '');
  isLeavingDialog = false;
});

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
    queueMicrotask(leaveDialog);
  };
}

// After a reload, the dialog that the entry stood for is gone.
leaveDialog();
