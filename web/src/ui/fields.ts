/** Whether no field within `form` shows a fault. Otherwise the first such gets the focus. */
export function isFilledRightly(form: Element | undefined): boolean {
  const faulty = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  faulty?.closest('details')?.setAttribute('open', '');
  faulty?.focus();
  return !faulty;
}
