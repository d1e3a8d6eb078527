// How far a game has been stepped through, which a restart keeps.

import { engine, type Card } from '../../engine';
import { settingOf } from '../../storage/schema';
import { store } from '../../storage/store.svelte';

export interface Bookmark {
  /** How many of the game's cards lie on the table. */
  count: number;
  /** Other cards that are tried after them. */
  tried: Card[];
}

function read(text = ''): Bookmark {
  const [count, ...tried] = text.split(' ');
  return { count: Number(count) || 0, tried };
}

export function bookmark(id: string): Bookmark {
  return read(store.setting(settingOf(id, 'skat-table')));
}

/** `move` gets the bookmark after all earlier moves. */
export function moveBookmark(id: string, move: (at: Bookmark) => Bookmark): Promise<boolean> {
  const name = settingOf(id, 'skat-table');
  return store.write((draft) => {
    const { count, tried } = move(read(draft.setting(name)));
    draft.set(name, [count, ...tried].join(' '));
  });
}

/** What still holds of it for this text, whose cards are `game`. A card that is the game's is no try. */
export function within(text: string, game: Card[], { count, tried }: Bookmark): Bookmark {
  const shown = Math.max(0, Math.min(count, game.length));
  const cards = [...game.slice(0, shown), ...tried];
  if (tried.length > 0 && 'Err' in engine.card_table(text, cards))
    return { count: shown, tried: [] };
  const other = cards.findIndex((card, at) => card !== game[at]);
  return other < 0
    ? { count: cards.length, tried: [] }
    : { count: other, tried: cards.slice(other) };
}
