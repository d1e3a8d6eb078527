const MILLISECONDS = 300;
const PIXELS = 24;

/**
 * Drops a second tap on the same spot, which would note a throw twice or press whatever has just
 * appeared there. Keys, text fields and anything within `data-repeat` are left alone.
 */
export function guardDoubleTaps(): void {
  let last: MouseEvent | undefined;
  const guard = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (event.detail === 0 || target.closest('input, textarea, select, [data-repeat]')) return;
    const isRepeat =
      last &&
      event.timeStamp - last.timeStamp < MILLISECONDS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PIXELS;
    if (isRepeat) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  addEventListener('click', guard, { capture: true });
}
