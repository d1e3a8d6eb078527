// Changes to a deal that was entered. Its later cards stay wherever the rules allow.

import { engine, type Card, type Checked, type CorrectionReport } from '../../engine';
import { correct, type Correction } from '../../storage/correction.svelte';
import { apply } from '../../storage/documents';
import { t } from '../../words';
import { cardName } from '../../words/skat';

function effects({ cards, tricks }: CorrectionReport): string[] {
  const replaced = cards.flatMap(({ trick, seat, was, now }) =>
    now ? t('card-replaced', { trick, seat: t(seat), was: cardName(was), now: cardName(now) }) : [],
  );
  const taken = tricks.map(({ trick, was, now }) =>
    t('trick-changes-hands', { trick, was: t(was), now: t(now) }),
  );
  const count = cards.length - replaced.length;
  return [...replaced, ...taken, ...(count > 0 ? [t('cards-dropped', { count })] : [])];
}

function worded(checked: Checked<CorrectionReport>): Checked<Correction> {
  return 'Ok' in checked
    ? { Ok: { text: checked.Ok.text, effects: effects(checked.Ok) } }
    : checked;
}

function textOf(checked: Checked<CorrectionReport>): Checked<string> {
  return 'Ok' in checked ? { Ok: checked.Ok.text } : checked;
}

export function correctDeal(id: string, deal: string): Promise<boolean> {
  const deed = { deed: 'choose', label: 'correct-deal' };
  return correct(id, deed, (text) => worded(engine.correct_deal(text, deal)));
}

/** The play began with these cards. */
export function correctPlay(id: string, cards: Card[]): Promise<boolean> {
  const deed = { deed: 'played-so', card: cards.at(-1) };
  return correct(id, deed, (text) => worded(engine.correct_play(text, cards)));
}

export function keepFirstCards(id: string, count: number): Promise<boolean> {
  return apply(id, { deed: 'cut-play' }, (text) => textOf(engine.cut_play(text, count)));
}
