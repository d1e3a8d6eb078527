/** The day where the device is, as in ISO 8601. */
export function isoDay(time: number): string {
  const minutesBehind = new Date(time).getTimezoneOffset();
  return new Date(time - minutesBehind * 60_000).toISOString().slice(0, 10);
}
