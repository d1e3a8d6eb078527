### Skat: cards and games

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
