// House rules between the form and the header lines of a list, in which they are also saved.

/** Each header's values. One without any is left out. */
export type HouseRules = Record<'scoring' | 'bock' | 'ramsch' | 'stake' | 'fee', string[]>;

export function headersOf(rules: HouseRules): string[] {
  return Object.entries(rules).flatMap(([key, values]) => {
    // `on` says only that there is no further setting.
    const said = values.filter((value) => value.trim() && (value !== 'on' || values.length === 1));
    return said.length > 0 ? [`${key}: ${said.join(', ')}`] : [];
  });
}

export function rulesIn(text: string): HouseRules {
  const value = (key: string): string[] =>
    new RegExp(`^${key}: (.+)$`, 'm').exec(text)?.slice(1) ?? [];
  const switched = (key: string): string[] =>
    value(key).flatMap((all) => [...new Set(['on', ...all.split(', ')])]);
  return {
    scoring: value('scoring'),
    bock: switched('bock'),
    ramsch: switched('ramsch'),
    stake: value('stake'),
    fee: value('fee'),
  };
}
