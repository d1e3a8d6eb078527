### Skat: the list

skat-rules = Games are scored by the International Skat Order. House rules are off until you turn them on.
lists = Lists
skat-list = Skat list
new-list = New list
games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
players-in-order = Players in seat order; the first deals
player = Player { $number }
optional = { $label }, if any
house-rules = House rules
rules-name = Name for these rules
scoring = Scoring
scoring-seeger-fabian = Seeger-Fabian
scoring-plain = Plain sum
scoring-bierlachs = Bierlachs { $target }
bock-rule = Bock rounds
bock-help = A round follows these
ramsch-rule = Ramsch
ramsch-help = How it is played
rule-sixty-sixty = 60:60
rule-grand-hand = Grand hand won
rule-kontra = Kontra
rule-re = Re
rule-schneider = Schneider
rule-value = A game of { $least }
rule-triple = A total like 333
rule-hundreds = A round hundred
rule-schieben = Schieberamsch
rule-skat-to-loser = Skat to the loser
rule-after-bock = A round after Bock
rule-all-three-lose = 40:40:40 costs all three
rule-cap = At most { $cap }
stake = Stake a point
cents =
    { $count ->
        [one] 1 cent
       *[other] { $count } cents
    }
fee = Fee for a lost game
fee-example = e.g. 0.50
money-cap = The most that a player pays in stakes
money-cap-example = e.g. 5.00
money-capped = Nobody pays more than { $cap } in stakes. Without the cap: { $uncapped }.
not-an-amount = { $label }: “{ $typed }” is not an amount ({ $example }).
deals = { $name } deals
no-table = A table has three to five players
bock-left = Bock: { $count } left
ramsch-left = Ramsch: { $count } left
who-plays = Who has played?
plays = { $name } has played
passed = Passed in
ramsch = Ramsch
plain = Plain entry
hand-game = Hand
ouvert-game = Ouvert
schneider-made = Schneider
schwarz-made = Schwarz
more-of-game = Bid, announcement, Kontra …
announced = Announced
tricks-field = Tricks
lost-as = The null is below the bid, and is lost as
card-points-field = Card points
won = Won
lost = Lost
note = Note
ramsch-points = Card points: the loser’s are enough
jungfrau = Jungfrau
durchmarsch = Durchmarsch
pushed = Pushed
table-changes = Table …
next-dealer = Deals next
leaves = Leaves the table
newcomer = New player
joins = Joins
bock-round = Add a Bock round
ramsch-round = Add a Ramsch round
as-text = The line as text
line-example = Name: -96
show-all = Show all { $count } games
tap-to-explain = Tap a score to see why, or to change it.
explanation = The sum
change-game = Change the game
delete-line = Delete the line
edit-line = Change the line
other-lines = Rules and changes on this list; tap one to change it
fix-line = Fix the line
no-totals = No totals are shown until this is fixed.
column-won-lost = Won/lost
buys-round = The round is on { $name }.
who-pays = Who pays whom
pays = { $from } pays { $to }
pays-kitty = { $name } pays the kitty
running-points = Points over the evening
