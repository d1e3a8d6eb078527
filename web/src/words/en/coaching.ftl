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
advice-caveat = Chances come from games that the coach has played against itself, and are proved against programs, not people. The score is the expected one by Seeger-Fabian. Below a game’s highest bid is the chance there. Your own limit can be higher, as you choose the game once you have seen the skat.
bid-up-to = Bid up to { $bid }
pass = Pass
no-game-pays = At { $bid }, defending promises more.
wins-at-limit = At { $bid }, you win { $chance } of the deals, most often with { $contract }.
loses-least = No game promises a plus at this bid, and this one loses least.
play-and-lay-away = Play { $contract }, and lay away
wins-at-bid = At { $bid }, { $contract } wins { $chance } of the deals.
chance-at = Chance at { $bid }
expected-score = Score
up-to = Up to
lay-away = lay away
pile-own = Mine
pile-played = Played
pile-shown = Other
pile-discard = Laid away
pile-open-cards = Open
pile-own-help = Your own cards
pile-played-help = The cards played, in their order
pile-shown-help = Hidden from you; put them back
pile-discard-help = The two cards that you laid away
pile-open-cards-help = The declarer’s open cards
which-card = Which card?
card-heading = Card
your-side-wins = Your side wins
its-points = Its card points
hint-help = Enter the game up to your turn. The hint uses only what your seat has seen.
choose-your-seat = Choose your seat.
play-is-over = The play is over.
fill-the-gap = A card is missing in trick { $trick }. Pick it next.
your-turn = Trick { $trick }: your turn, as { $seat }.
not-your-turn = Trick { $trick }: { $seat } plays before you. Add the cards up to your turn.
seat-plays = As { $seat }, play
side-wins = Your side then wins { $chance } of the deals.
gap = Gap
trick-number = Trick { $trick }
which-card-was-it = Which card was it? All others keep their places.
take-card-out = Take it out
close-gap = Close the gap
card-missing-before = A card is missing before it
cards-move-up =
    { $count ->
        [one] The next card moves into its place, and may become another seat’s.
       *[other] The { $count } later cards each move up a place, and become other seats’.
    }
cards-move-on =
    { $count ->
        [one] This card moves on a place, and may become another seat’s.
       *[other] These { $count } cards each move on a place, and become other seats’.
    }
card-exchanged = Trick { $trick }: { $now } in place of { $was }.
trick-changes-hands = Trick { $trick } goes to { $now }, not to { $was }.
later-cards-change-seats = So the later cards become other seats’.
deed-close-gap = Gap closed in trick { $trick }
deed-make-room = Gap in trick { $trick }
deed-correct-card = { $card } in trick { $trick }
hint-caveat = From { $samples } of { $layouts } possible layouts, weighed by what the others have declared and played. The chances are proved against programs, not people.
hint-without-auction = With the auction, the other hands are easier to guess.
auction = Auction
auction-known = I know the auction
seat-went-to = { $seat } went to
passed-at-once = passed at once
review-help = Could you have won, and how? Enter a deal, or open a record of the International Skat Server.
saved-games = Games
enter-deal = Enter a deal
open-record = Open a record …
deal-help = Each hand after the discard; the two cards left are the skat
ending = Only the last tricks
leader = Who leads?
taken = Taken
ending-help = Each hand, and all that the declarer has taken, with the skat
correct-deal = Correct the deal
card-replaced = Trick { $trick }: { $seat } plays { $now } in place of { $was }.
cards-dropped =
    { $count ->
        [one] One card no longer fits, and is taken out of the play.
       *[other] { $count } cards no longer fit, and are taken out of the play.
    }
cut-play =
    { $count ->
        [one] Take back the last card
       *[other] Take back the last { $count } cards
    }
deed-cut-play = Cards taken back
deed-played-so = { $card } played
not-played-out = Not played to its end
result-won = Won
result-lost = Lost
result-overbid = Overbid and lost
result-points = { $outcome } with { $count } card points
bid-was = The bid was { $bid }.
conceded-by-declarer = The declarer gave up.
conceded-by-defenders = The defenders gave up.
cut-short-left = { $seat } left the table.
cut-short-timed-out = { $seat } ran out of time.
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
winnable = With open cards and best play, the declarer would win.
not-winnable = With open cards and best play, the defenders would win.
best-play-points = The declarer would take { $count } card points.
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
never-turned = No card that was played changed who wins.
turned-in-trick = The game turned in trick { $trick }, with
judge = Could they have known?
blame-mistake = Mistake
blame-close-call = Close call
blame-bad-luck = Bad luck
hindsight = By what this seat had seen, { $rival } wins { $rivalChance } of the time, and { $card } { $chance }.
hindsight-level = By what this seat had seen, { $rival } wins no more often than { $card }.
hindsight-more =
    { $count ->
        [one] { $rival } brings about one card point more.
       *[other] { $rival } brings about { $count } card points more.
    }
hindsight-fewer =
    { $count ->
        [one] { $rival } brings about one card point less.
       *[other] { $rival } brings about { $count } card points less.
    }
hindsight-method = From { $samples } deals that fit what it had seen.
