import { engine, type Card, type Seat, type SkatChoices } from '../engine';
import { choice, picks, type Picks, type Setting } from '../storage/settings';

export const TABS = {
  '/skat': 'lists',
  '/skat/hand': 'hand',
  '/skat/hint': 'hint',
  '/skat/reviews': 'review',
};
export const SEATS: Seat[] = ['fore', 'middle', 'rear'];

let known: SkatChoices | undefined;

export function choices(): SkatChoices {
  return (known ??= engine.skat_choices());
}

export function allCards(): Card[] {
  return choices().pack.flatMap(([, cards]) => cards);
}

/** Picked cards are stored like any other tap. */
export function pile(name: string): Picks {
  return picks(name, allCards());
}

export function storedContract(name: string): Setting<string> {
  return choice(
    name,
    choices().contracts.map(([text]) => text),
  );
}
