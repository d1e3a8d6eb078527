// The cards that were played before a hint, and their corrections.

import { engine, type Card, type Checked, type PlaceReport, type SeenDraft } from '../../engine';
import { correct, type Correction } from '../../storage/correction.svelte';
import { act, type Deed } from '../../storage/history';
import { settingId } from '../../storage/schema';
import { setting } from '../../storage/settings';
import { t } from '../../words';
import { cardName } from '../../words/skat';
import { allCards } from '../choices';

/** `null` keeps the place of a card that is missing. */
type Play = (Card | null)[];

const NAME = 'skat-hint-played';
const GAP = '-';

function read(text = ''): Play {
  const words = text.split(' ').filter((it) => it === GAP || allCards().includes(it));
  return words.map((it) => (it === GAP ? null : it));
}

function print(play: Play): string {
  const length = play.findLastIndex((card) => card !== null) + 1;
  const words = play.slice(0, length).map((card) => card ?? GAP);
  return words.join(' ');
}

export const played = setting(NAME, { read, print });

/** Into the first gap, or else after the last card. */
export function add(card: Card): Promise<boolean> {
  return act({ deed: 'pick-card', card }, (draft) => {
    const play = read(draft.setting(NAME));
    if (play.includes(card)) return;
    const gap = play.indexOf(null);
    played.write(draft, gap < 0 ? [...play, card] : play.with(gap, card));
  });
}

function correctPlay(deed: Deed, plan: (play: Play) => Correction): Promise<boolean> {
  return correct(settingId(NAME), deed, (text): Checked<Correction> => ({ Ok: plan(read(text)) }));
}

export function takeOut({ at, trick, card }: PlaceReport): Promise<boolean> {
  const deed = card ? { deed: 'put-back-card', card } : { deed: 'close-gap', trick };
  return correctPlay(deed, (play) => {
    const count = play.length - at - 1;
    return {
      text: print(play.toSpliced(at, 1)),
      effects: card && count > 0 ? [t('cards-move-up', { count })] : [],
      keeping: print(play.with(at, null)),
    };
  });
}

export function makeRoom({ at, trick }: PlaceReport): Promise<boolean> {
  return correctPlay({ deed: 'make-room', trick }, (play) => ({
    text: print(play.toSpliced(at, 0, null)),
    effects: [t('cards-move-on', { count: play.length - at })],
  }));
}

export function replace(seen: SeenDraft, place: PlaceReport, card: Card): Promise<boolean> {
  return correctPlay({ deed: 'correct-card', card, trick: place.trick }, (play) => {
    const report = engine.replace_seen({ ...seen, played: play }, place.at, card);
    if (!report) return { text: print(play), effects: [] };
    const { exchanged_in: trick, trick: taken, keeping_seats: keeping } = report;
    const effects = [];
    if (trick !== null) {
      const now = place.card ? cardName(place.card) : t('gap');
      effects.push(t('card-exchanged', { trick, was: cardName(card), now }));
    }
    if (taken) {
      const winners = { trick: taken.trick, was: t(taken.was), now: t(taken.now) };
      effects.push(t('trick-changes-hands', winners), t('later-cards-change-seats'));
    }
    return { text: print(report.played), effects, keeping: keeping && print(keeping) };
  });
}
