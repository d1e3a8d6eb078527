// A list's lines, rules and faults in the user's words, and never in the notation.

import type { EntryReport, GameType, HouseRules, ListLine } from '../../engine';
import type { Problem, Round, Step } from '../../engine';
import { locale, signed, t, translated } from '../../words';
import { reason } from '../../words/problems';
import { contractName, gameName, topsName } from '../../words/skat';
import { money, stakeText } from './money';

export const RAMSCH_SWITCHES = [
  ['schieben', 'rule-schieben'],
  ['skat_to_loser', 'rule-skat-to-loser'],
  ['after_bock', 'rule-after-bock'],
  ['all_three_lose', 'rule-all-three-lose'],
] as const;

export function listed(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** With a true minus sign. */
export function figure(value: number): string {
  return String(value).replace('-', '−');
}

/** Some causes tell how to mend the text. Here they speak of the buttons. */
export function plainReason(problem: Problem): string {
  const { cause } = problem;
  const header = cause.code === 'bad-setting' ? cause.example.replace(/[: ].*/, '') : '';
  const usual = reason(problem);
  return translated(`plainly-${cause.code}`, { usual, header }) ?? usual;
}

/** For a line that is quoted: with the word that is to blame. */
export function faultText(problem: Problem): string {
  const { word, suggestion } = problem;
  const about = word ? `${t('quoted', { text: word })}: ` : '';
  return about + plainReason(problem) + (suggestion ? ` ${t('did-you-mean', { suggestion })}` : '');
}

export function dueText(games: [Round, number][]): string {
  const each = games.map(([round, count]) => t(`due-${round}`, { count }));
  return each.length > 0
    ? each.reduce((first, next) => t('due-then', { first, next }))
    : t('due-none');
}

/** A line that is no deal. */
export function lineText(line: ListLine): string {
  switch (line.kind) {
    case 'join':
      if (line.after === null) return t('says-join', { name: line.player });
      return t('says-join-after', { name: line.player, other: line.after });
    case 'leave':
    case 'dealer':
      return t(`says-${line.kind}`, { name: line.player });
    case 'round':
      return t('says-round', { round: t(`round-${line.round}`) });
    case 'still-due':
      return t('still-due', { games: dueText(line.games) });
    case 'sum':
      return t('says-sum', { ...line, points: signed(line.points) });
    case 'comment':
      return t('quoted', { text: line.text });
    default:
      return t(`entry-${line.kind}`);
  }
}

export function kindName(kind: string): string {
  const isGame = !['plain', 'ramsch', 'passed'].includes(kind);
  return isGame ? gameName(kind as GameType) : t(`entry-${kind}`);
}

export function roundOf(entry: EntryReport): Round | undefined {
  if (entry.bock_round) return 'bock';
  return entry.ramsch_round ? 'ramsch' : undefined;
}

/** `Hearts, with 2, hand, Kontra`. It takes an explained entry. */
export function gameText(entry: EntryReport): string {
  const steps = entry.steps ?? [];
  const name = steps[0]?.step === 'null' ? contractName(steps[0].contract) : kindName(entry.game);
  const round = roundOf(entry);
  const isRoundSaid = round === 'bock' && steps.some(({ step }) => step === 'bock');
  const inRound = round && !isRoundSaid ? t(`round-${round}`) : [];
  return [name, steps.flatMap(markOf), inRound].flat().join(', ');
}

function markOf(step: Step): string[] {
  switch (step.step) {
    case 'tops':
      return [topsName(step.tops)];
    case 'level':
      return step.level === 'game' ? [] : [t(`level-${step.level}`)];
    case 'null-below-bid':
      return [t('mark-lost-as', { game: gameName(step.game) })];
    case 'overbid':
      return [t('mark-overbid', { bid: step.bid })];
    case 'pushed':
      return [t('mark-pushed', { times: step.times })];
    case 'kontra':
    case 're':
    case 'bock':
    case 'jungfrau':
    case 'durchmarsch':
    case 'capped':
      return [t(`mark-${step.step}`)];
    default:
      return [];
  }
}

/** One sentence for each rule that is in force. */
export function rulesText(rules: HouseRules): string[] {
  const { scoring, bock, ramsch, stake, fee, money_cap_cents: cap, currency } = rules;
  const texts = [t('rules-scoring', { scoring: t(`scoring-${scoring.name}`, scoring) })];
  if (bock.length > 0) {
    const triggers = bock.map((it) => t(`rule-${it.trigger}`, it));
    texts.push(t('rules-bock', { triggers: triggers.join(', ') }));
  }
  if (ramsch) {
    const ways = RAMSCH_SWITCHES.flatMap(([name, message]) => (ramsch[name] ? t(message) : []));
    if (ramsch.cap !== null) ways.push(t('rule-cap', { cap: ramsch.cap }));
    texts.push(t('rules-ramsch', { count: ways.length, ways: ways.join(', ') }));
  }
  if (stake) texts.push(t('rules-stake', { stake: stakeText(stake, currency) }));
  if (fee) {
    const first = money(fee.first_cents, currency);
    const later = money(fee.later_cents, currency);
    texts.push(t('rules-fee', { count: fee.first_games, first, later }));
  }
  if (cap !== null) texts.push(t('rules-money-cap', { cap: money(cap, currency) }));
  return texts;
}
