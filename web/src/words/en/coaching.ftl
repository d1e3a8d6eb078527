### Skat: coaching

hand = Hand
hint = Hint
review = Review
advice = Advice
card-picker = Cards
card-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
cards =
    { $count ->
        [one] in 1 card
       *[other] in { $count } cards
    }
your-seat = Your seat
advise-ten = What can I bid?
advise-twelve = What do I play and lay away?
advice-help = Pick ten cards for the bid, or twelve for the game and the discard.
advice-caveat = Chances come from random deals played with open cards. Real defenders do not see the cards, so low chances are mostly too low. The score is the expected one by Seeger-Fabian.
bid-up-to = Bid up to { $bid }
pass = Pass
no-game-pays = No game pays; the first loses least
expected-score = Score
up-to = Up to
lay-away = lay away
samples = { $count } deals
pile-own = Mine
pile-played = Played
pile-shown = Seen
pile-own-help = Pick your own cards
pile-played-help = Pick all cards played so far, in their order
pile-shown-help = Pick your discard, or the open cards of an ouvert
which-card = Which card?
card-heading = Card
your-side-wins = Your side wins
its-points = Its card points
hint-faults-help = The cards played have to end just before your turn. Your discard goes under “Seen”.
hint-help = Enter the game up to your turn. The hint uses only what your seat has seen.
hint-caveat = From { $samples } of { $layouts } possible layouts, played with open cards. The bidding is ignored, so a defender’s chances are too low.
review-help = Could you have won, and how? Enter a deal, or open a record of the International Skat Server.
saved-games = Games
enter-deal = Enter a deal
open-record = Open a record …
deal-help = Each hand after the discard; the two cards left are the skat
to-the-table = To the table
card-table = The table
to-play = to play
the-skat = Skat
laid-away = Laid away
dealt-skat = Dealt
points-so-far = Points
to-start = To the start
to-end = To the end
card-back = One card back
card-on = Next card
winnable = With open cards and best play, the declarer wins.
not-winnable = With open cards and best play, the defenders win.
best-play-points = The declarer takes { $count } card points.
needs-more = The announcement or the bid takes more than a plain win.
forecast-win = won
forecast-loss = lost
turns-game = Turns the game
costs-nothing = is as good as any.
costs-points =
    { $count ->
        [one] costs 1 card point.
       *[other] costs { $count } card points.
    }
value-after = For the declarer, with best play: { $value }.
better = Better:
try-card = Try a card
next-card = Which card was played next?
try-card-help = Below each card is the declarer’s result with best play after it.
trying = You are trying other cards.
back-to-game = Back to the game
keep-line = So it was played
the-play = The play
never-turned = No card changed who wins.
to-turning-card = To the card that turned the game
judge = Could they have known?
blame-mistake = Mistake
blame-close-call = Close call
blame-bad-luck = Bad luck
hindsight = By what this seat had seen, { $card } changes the chance to win by { $chance } in 100 ({ $samples } deals, open cards).
hindsight-points = In card points: { $points }.
