import { engine, type Card, type Contract, type Seat } from '../engine';
import { choice, picks, type Picks, type Setting } from '../storage/settings';

export const TABS = {
  '/skat': 'lists',
  '/skat/hand': 'hand',
  '/skat/hint': 'hint',
  '/skat/reviews': 'review',
};
export const SEATS: Seat[] = ['fore', 'middle', 'rear'];

type Choices = {
  [Name in 'games' | 'contracts' | 'bids' | 'pack']: ReturnType<(typeof engine)[Name]>;
};

let known: Choices | undefined;

export function choices(): Choices {
  return (known ??= {
    games: engine.games(),
    contracts: engine.contracts(),
    bids: engine.bids(),
    pack: engine.pack(),
  });
}

export function allCards(): Card[] {
  return choices().pack.flatMap(([, cards]) => cards);
}

/** Picked cards are stored like any other tap. */
export function pile(name: string): Picks {
  return picks(name, allCards());
}

/** One of the engine's contracts, stored under the name that the engine gives it. */
export function storedContract(name: string): Setting<Contract> {
  const contracts = new Map(choices().contracts);
  const names = new Map(choices().contracts.map(([text, contract]) => [contract, text]));
  const stored = choice(name, [...contracts.keys()]);
  return {
    get value() {
      return contracts.get(stored.value) as Contract;
    },
    set value(contract) {
      stored.value = names.get(contract) ?? stored.value;
    },
  };
}
