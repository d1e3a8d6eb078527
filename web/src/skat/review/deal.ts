// A deal that is being entered or corrected.

import { engine, type Card, type Checked, type Contract, type Seat } from '../../engine';

export interface Pile {
  value: Card[];
  toggle(card: Card): unknown;
}

interface Input<T> {
  value: T;
}

export interface DealForm {
  contract: Input<Contract>;
  declarer: Input<Seat>;
  hands: Record<Seat, Pile>;
  /** An ending begins after some tricks, so it names who leads and what the declarer has taken. */
  isEnding: Input<boolean>;
  leader: Input<Seat>;
  taken: Pile;
}

export function dealText(form: DealForm): Checked<string> {
  const { contract, declarer, hands, taken, leader } = form;
  const cards: [Card[], Card[], Card[]] = [hands.fore.value, hands.middle.value, hands.rear.value];
  return form.isEnding.value
    ? engine.new_ending(contract.value, declarer.value, cards, taken.value, leader.value)
    : engine.new_deal(contract.value, declarer.value, cards);
}
