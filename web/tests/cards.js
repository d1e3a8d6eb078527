const RANKS = { A: 'Ace', K: 'King', Q: 'Queen', J: 'Jack', T: '10' };
const SUITS = { C: 'Clubs', S: 'Spades', H: 'Hearts', D: 'Diamonds' };

/** The English names of cards such as `CJ HT`. */
export const cards = (text) =>
  text.split(' ').map(([suit, rank]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`);

export const pick = (app, text) => {
  const picker = app.top.getByRole('group', { name: 'Cards', exact: true });
  return app.tap(...cards(text).map((name) => picker.getByRole('button', { name })));
};

/** The cards under “The play”. */
export const thePlay = (app) =>
  app.page.getByRole('group', { name: 'The play' }).getByRole('button');
