## The app

tagline = Counts, referees and coaches. No account, and no signal needed.
the-games = Games
molkky = Mölkky
skat = Skat
dm = Dungeon Master
molkky-blurb = Scores, odds and the best aim
skat-blurb = The list, advice and reviews
dm-blurb = Runes, spellbook and training
recent = Recent
offline-pending = Getting ready to work offline …
offline-ready = Ready to work offline.
offline-impossible = Kiebitz cannot work offline here. That takes an HTTPS address and a browser that allows service workers. Your games are stored all the same.
update-ready = A new version is ready.
update = Update
loading = Loading
not-loaded = Not loaded
not-loaded-help = A part of Kiebitz could not be loaded. It needs a current browser with WebAssembly, and a connection the first time. ({ $error })
not-found = Not found
not-found-help = There is nothing here. What has been deleted is in the bin, under Settings.
page-failed = This page has failed
page-failed-help = Nothing that was stored is lost. ({ $error })
about = Kiebitz keeps everything on this device and talks to nobody. The names of the games belong to their owners.
back = Back
close = Close
cancel = Cancel
clear = Clear
save = Save
start = Start
edit = Edit
delete = Delete
remove = Remove { $name }
undo = Undo
menu = Menu
print = Print
share = Share
show-more = Show more
working = Working
job-failed = The calculation has failed: { $error }
line = Line { $line }:
quoted = “{ $text }”
did-you-mean = Did you mean “{ $suggestion }”?

## Settings and storage

settings = Settings
language = Language
language-auto = Automatic
language-en = English
language-de = Deutsch
theme = Colours
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
pack = Pack of cards
pack-french = French pack
pack-german = German pack
backup = Backup
backup-help = One file holds everything. Restoring adds to what is here and overwrites nothing.
persisted = The browser has promised to keep your data.
not-persisted = The browser has not promised to keep your data, so export it now and then. Installing the app helps.
export-backup = Export everything
restore-backup = Restore a backup
backup-newer = This backup is from a newer version. Update Kiebitz to open it.
backup-damaged = This is not a whole backup of Kiebitz. Nothing was changed.
backup-partly-damaged = Damaged entries that were left out: { $count }.
storage-full = The storage is full. Your latest changes are not saved, and are lost if you close this page.
storage-blocked = The browser does not let Kiebitz store anything. What you enter is lost if you close this page.
try-again = Try again
damaged = Stored entries that are damaged: { $count }. They are kept, and go into each backup.
changed-elsewhere = Another tab has changed this. Look at it, then tap again.
changed-since = That cannot be undone, since more has changed.
text-outdated = Another tab has changed this. Copy what you need, and open the text again.
bin = Bin
bin-empty = The bin is empty.
bring-back = Bring back
empty-bin = Empty the bin
empty-bin-help = This cannot be undone. Entries in the bin: { $count }.
delete-for-good = Delete for good
deleted = Deleted.
changed = Changed.
noted = Noted.
saved = Saved.
open = Open …
choose-file = Choose a file
or-paste = Or paste its text
open-text = Open the text
opened = Entries added: { $count }.
save-file = Save as a file
edit-text = Edit as text
file-failed = The file could not be opened. Check the connection, and choose it again. ({ $error })
file-too-large = The file is too large. The limit is 512 KB or 200 records, and 64 MB for a backup.
file-unknown = This is not a match (with “sides:”), a list (with “players:”), a record or a backup. The command line turns spreadsheets into text.
has-fault = Has a fault
standings = Standings
win-chance = Chance to win
column-name = Name
column-points = Points

## Mölkky

molkky-rules = One pin scores its number, several their count. Exactly 50 wins, more falls back to 25, and three misses in a row put a side out.
matches = Matches
new-match = New match
in-play = In play
drawn = Drawn
wins = { $name } wins
sides-in-order = Who plays, in throwing order
side = Side { $number }
add-side = Add a side
teams = Teams
team = Team
throwers-of = Throwers of { $name }, with commas
lineup = Line-up
more-rules = More rules
header-format = Format
header-starts = Who starts later sets
header-rounds = Limit of rounds
header-target = Target
header-fall-back = After going over
header-misses = Misses in a row
header-last-miss = After the last miss
header-places = Play on for places
header-equalling = Equalling a score sends that side to 0
value-1-set = One set
value-first-to-2 = First to 2 sets
value-first-to-3 = First to 3 sets
value-2-sets-by-total = 2 sets, by total points
value-3-sets-by-total = 3 sets, by total points
value-2-sets-by-wins = 2 sets, by sets won
value-rotate = In turn
value-reverse = In reverse order
value-same = Always the same side
value-lowest-first = The lowest score
value-decider-by-total = In turn; in a decider the highest total
value-none = None
value-half = Back to half the target
value-0 = Back to 0
value-stay = The score stays
value-bounce = The excess is taken off
value-halve = The score is halved
value-out = Out
value-off = No
value-on = Yes
score = Score
set = Set { $number }
set-won = Set { $number } to { $name }
sets-and-total = { $sets } won · { $total }
needs = needs
misses =
    { $count ->
        [0] No miss
        [one] 1 miss
       *[other] { $count } misses
    }
must-hit = Has to hit!
out = out
molkkout = Mölkkout
molkkout-pins = Pins 6, 4, 12, 10, 8
start-molkkout = Settle it by Mölkkout
rematch = Rematch
points-pad = Points
tap-pins = Tap pins
fallen-pins = The pins that fell
note-points =
    { $points ->
        [0] Note a miss
        [one] Note 1 point
       *[other] Note { $points } points
    }
undo-throw = Undo the last throw
fault = Fault
mark-x = Miss
mark-F = Foot fault
mark-F-help = A miss, and from 37 up back to 25
mark-W = Wrong thrower
mark-W-help = A miss, and from 37 up back to 25
mark-D = Dropped stick
mark-D-help = A plain miss
mark-A = Absent
mark-A-help = A plain miss
mark-S = Too slow
mark-S-help = First a warning, then a miss
mark-T = Time is up
mark-T-help = The set ends with this round
mark-O = Out of turn
mark-O-help = Void, and their next turn is a miss
round = Round
equalled = { $name } back to 0
throw-label = { $name }, round { $round }: { $mark }
tap-to-edit = Tap a throw to change it.
edit-throw = Change the throw
insert-throw = Add a missing throw
insert-before = Put a forgotten throw before this one
remove-throw = Remove the throw
stray-help = The score is shown up to this throw. It and the later ones are kept until you remove them or change an earlier one.
remove-stray = Remove that throw
reassign = Give the later throws out in turn
fix-in-text = Change an earlier throw, undo the later ones, or choose “Edit as text” in the menu.
coach = Coach
aim = Aim at
aim-pin = Pin { $number }
aim-group = A group of { $number }
reason-wins = { $points } wins
reason-leaves = { $points } leaves { $needed }
reason-stays-in = Seldom missed, and { $points } leaves { $needed }
reason-goes-over = { $points } goes over
covered-pins = Covered pins
win-chart = The chance to win after each throw
chance-of = Chance of { $name }:
the-others = The others
preset-novice = Novice
preset-club = Club player
preset-expert = Expert
coach-caveat = The three skills are assumptions, not measurements.
assumption-one-rival = Only the leading rival is counted, so the chances are too high.
assumption-no-rival = A lone side is measured against a rival on 0.
assumption-official-rules = The official rules are assumed.
assumption-no-limit = The limit on rounds or time is ignored.
assumption-no-forfeit = A forfeited turn that is still to come is ignored.
statistics = Statistics
by-side = By side
by-thrower = By thrower
column-won = Won
column-drawn = Drawn
column-lost = Lost
column-sets = Sets
column-mean = A throw
column-misses = Misses
column-in-danger = Saves
column-finishes = Finishes
column-overshoots = Over
statistics-help = Saves are hits on two misses. Finishes are wins from within 12 points. Over counts the throws past the target.
no-matches = Play a match, and its figures appear here.
left-out = Matches with a fault, which are left out: { $count }.

## Skat: cards and games

game-clubs =
    { $pack ->
        [german] Acorns
       *[french] Clubs
    }
game-spades =
    { $pack ->
        [german] Leaves
       *[french] Spades
    }
game-hearts = Hearts
game-diamonds =
    { $pack ->
        [german] Bells
       *[french] Diamonds
    }
game-grand = Grand
game-null = Null
short-grand = G
short-null = N
short-ramsch = R
short-plain = ·
short-passed = –
card = { $rank } of { $suit }
rank-french =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
        [T] 10
       *[other] { $rank }
    }
rank-german =
    { $rank ->
        [A] Daus
        [K] King
        [Q] Ober
        [J] Unter
        [T] 10
       *[other] { $rank }
    }
rank-sign-french =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
rank-sign-german =
    { $rank ->
        [A] D
        [Q] O
        [J] U
        [T] 10
       *[other] { $rank }
    }
trumps = trumps
fore = Forehand
middle = Middlehand
rear = Rearhand
declarer = Declarer
game = Game
bid = Bid
tops = Tops
with = with { $count }
without = without { $count }
level-game = game
level-hand = hand
level-schneider = schneider
level-schneider-announced = schneider announced
level-schwarz = schwarz
level-schwarz-announced = schwarz announced
level-ouvert = ouvert
step-times = times { $game } { $base } is { $value }
step-null = { $contract } is { $value }
step-null-below-bid = that is below the bid of { $bid }, so it is written as a lost game of { $game }
step-overbid = the bid was { $bid }, so overbid: { $value }
step-announcement-failed = the announcement failed
step-won = won: { $score }
step-lost = lost double: { $score }
step-kontra = Kontra: { $score }
step-re = Re: { $score }
step-bock = Bock: { $score }
step-noted = as noted: { $score }
step-ramsch = Ramsch: { $score }
step-ramsch-all-lose = Ramsch with all three level, and each loses: { $score }
step-ramsch-all-level = Ramsch with all three level: 0
step-durchmarsch = Durchmarsch: { $score }
step-jungfrau = Jungfrau: { $score }
step-pushed = pushed { $times }×: { $score }
step-capped = capped: { $score }

## Skat: the list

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

## Skat: coaching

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

## Dungeon Master

game-dm = Dungeon Master
game-csb = Chaos Strikes Back
game-dm2 = Dungeon Master II
runes = Runes
spellbook = Spells
training = Training
party = Party
caster = Caster
choose-party = Choose your party, to see the chances
spoiler-guard = Spoiler guard
depth =
    { $level ->
        [all] Off: all spells
        [hall] Hall of Champions
       *[other] Down to map { $level }
    }
guard-help = The spoiler guard hides the spells whose scrolls lie deeper.
rune-pad = Rune pad
no-runes = No runes yet
erase-rune = Erase the last rune
row-power = Power
row-element = Element
row-form = Form
row-class = Class
press-runes = Press a power, then the runes of a spell
does-nothing = These runes do nothing
no-scroll = No scroll down to your map names these runes. The spoiler guard is below.
nearest = Nearest: { $name }
mana = mana
chance = chance
beyond = The pool is too small for { $runes }.
rest-before = Rest before { $runes }. The runes so far stay.
level-needed = needs level { $level }
level-had = , has { $level }
per-success = A success
experience = Experience
on-failure = ; { $amount } for a failure
effect = Effect
effect-ticks = { $amount } ticks
effect-light = light { $amount }
effect-darkness = darkness { $amount }
effect-defence = defence { $amount }
effect-energy = energy { $amount }
effect-energy-per-step = loses { $amount } a step
effect-strength = strength { $amount }
effect-divisor = restores the maximum divided by { $amount }
effect-gain = adds { $amount }
needs-flask = It needs an empty flask in a hand.
caveat-unverified = Unverified: known only from the notes of two ports.
caveat-torch-ticks = As in PC 3.4. In CSBWin the torch burns 2000 ticks longer.
caveat-invisibility-ticks = As in PC 3.4. In CSBWin and ScummVM it lasts an eighth as long.
caveat-atari-skill = As in PC 3.4. On the Atari ST it uses the priest’s defend skill.
caveat-dm2 = This game’s experience for a failure is unverified.
kind-potion = Potion
kind-projectile = Projectile
kind-summon = Summons
kind-map = Map
kind-other = Other
skill = Skill
skill-priest = Priest
skill-identify = Identify
skill-heal = Heal
skill-influence = Influence
skill-defend = Defend
skill-wizard = Wizard
skill-fire = Fire
skill-air = Air
skill-earth = Earth
skill-water = Water
search-spells = Search by name, runes or kind
no-spell = No spell fits.
spellbook-help = Each power shows its mana and its chance. Tap one to put it on the pad.
target-level = Up to level
plan-total = About { $casts } casts and { $mana } mana
level = Level
practise = Practise
column-mana = Mana
casts = Casts
has-flask = With an empty flask
training-help = Each stage takes what earns the most for its mana; another skill of the class counts half. Left out, and all in your favour: deeper maps, fights, temporary experience and a growing pool.
add-champion = Add a champion
edit-hero = Edit { $name }
hero-values =
    Mana { $mana } · Wisdom { $wisdom }
    Priest { $priest } · Wizard { $wizard }
party-help = Champions start with their values from the first game’s Hall. Edit them as they grow, or to make a hero of your own.
mana-pool = Full mana
wisdom = Wisdom
hidden-skills-help = The game shows only the titles of priest and wizard. A hidden skill is at its class’s level or one below, items aside.
