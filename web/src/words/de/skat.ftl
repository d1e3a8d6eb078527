### Skat: cards and games

game-clubs =
    { $pack ->
        [german] Eichel
       *[french] Kreuz
    }
game-spades =
    { $pack ->
        [german] Grün
       *[french] Pik
    }
game-hearts =
    { $pack ->
        [german] Rot
       *[french] Herz
    }
game-diamonds =
    { $pack ->
        [german] Schellen
       *[french] Karo
    }
game-grand = Grand
game-null = Null
short-grand = G
short-null = N
short-ramsch = R
short-plain = ·
short-passed = –
card = { $suit } { $rank }
rank-french =
    { $rank ->
        [A] Ass
        [K] König
        [Q] Dame
        [J] Bube
        [T] 10
       *[other] { $rank }
    }
rank-german =
    { $rank ->
        [A] Daus
        [K] König
        [Q] Ober
        [J] Unter
        [T] 10
       *[other] { $rank }
    }
rank-sign-french =
    { $rank ->
        [Q] D
        [J] B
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
trumps = Trumpf
fore = Vorhand
middle = Mittelhand
rear = Hinterhand
declarer = Alleinspieler
game = Spiel
bid = Gereizt
tops = Spitzen
with = mit { $count }
without = ohne { $count }
level-game = Spiel
level-hand = Hand
level-schneider = Schneider
level-schneider-announced = Schneider angesagt
level-schwarz = Schwarz
level-schwarz-announced = Schwarz angesagt
level-ouvert = Ouvert
step-times = mal { $game } { $base } ist { $value }
step-null = { $contract } zählt { $value }
step-null-below-bid = das liegt unter dem Reizwert { $bid }, also wird { $game } als verloren angeschrieben
step-overbid = gereizt war { $bid }, also überreizt: { $value }
step-announcement-failed = die Ansage wurde nicht erfüllt
step-won = gewonnen: { $score }
step-lost = verloren, doppelt: { $score }
step-kontra = Kontra: { $score }
step-re = Re: { $score }
step-bock = Bock: { $score }
step-noted = wie notiert: { $score }
step-ramsch = Ramsch: { $score }
step-ramsch-all-lose = Ramsch, alle drei gleich, und jeder verliert: { $score }
step-ramsch-all-level = Ramsch, alle drei gleich: 0
step-durchmarsch = Durchmarsch: { $score }
step-jungfrau = Jungfrau: { $score }
step-pushed = { $times }× geschoben: { $score }
step-capped = gedeckelt: { $score }

## Causes: the note of a game

cause-unknown-word = kein Wort für ein Spiel, seine Ansage oder seinen Ausgang
cause-missing-number = hier muss eine Zahl folgen
cause-stray-number = was zählt diese Zahl? Setze `mit`, `gereizt`, `Augen` oder `Stiche` davor
cause-nothing-announced = davor muss `Schneider` oder `Schwarz` stehen
cause-said-twice = die Zeile sagt das schon, oder etwas anderes an seiner Stelle
cause-missing-game = das Spiel fehlt: Kreuz, Pik, Herz, Karo, Grand oder Null
cause-missing-tops = die Spitzen fehlen: ergänze `mit N` oder `ohne N`
cause-impossible-tops = { $game } spielt man mit oder ohne 1 bis { $most }
cause-not-twelve-cards = Spitzen zählt man über zwölf Karten samt Skat, und das sind { $count }
cause-not-in-null = Null kennt weder Spitzen noch Schneider oder Schwarz
cause-impossible-bid = kein Spiel hat diesen Wert, also kann er nicht gereizt werden
cause-impossible-points = es gibt 120 Augen
cause-impossible-tricks = ein Spiel hat 10 Stiche
cause-points-do-not-fit-tricks = { $tricks } Stiche und der Skat enthalten { $least } bis { $most } Augen
cause-schwarz-unclear = ein Stich kann leer sein, daher ist offen, ob es Schwarz war: ergänze `Stiche N`, `Schneider` oder `Schwarz`
cause-announcement-unclear = das ist weniger als angesagt: ergänze `gewonnen` oder `verloren`
cause-tricks-do-not-fit = so viele Stiche passen nicht zum Ausgang
cause-contradicts-count = das widerspricht der Zählung: 61 Augen gewinnen, 90 sind Schneider, alle Stiche Schwarz, und Null macht keinen
cause-re-without-kontra = Re antwortet auf ein Kontra, und es gibt keines
cause-null-below-bid = { $contract } liegt unter dem Reizwert { $bid } und wird als verlorenes Farb- oder Grandspiel angeschrieben, etwa `als Kreuz mit 1`
cause-misplaced-as = nur ein überreizter Null wird als anderes Spiel angeschrieben, und zwar als Farbspiel oder Grand
