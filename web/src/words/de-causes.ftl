### The engine's causes in German, by their codes. Each gets a capital and a full stop when shown.

## Lines, names and brackets

cause-unknown-version = diese Version des Formats braucht ein neueres Kiebitz
cause-unknown-header = keine bekannte Kopfzeile
cause-header-twice = diese Kopfzeile gibt es schon
cause-late-header = Kopfzeilen stehen vor dem ersten Spiel
cause-bad-setting = keine gültige Einstellung; schreibe zum Beispiel { $examples }
cause-missing-name = ein Name fehlt
cause-bad-name = ein Name hat höchstens 100 Zeichen und keine Steuerzeichen
cause-stray-quote = Anführungszeichen umschließen einen ganzen Namen; eines im Namen wird verdoppelt
cause-name-twice = dieser Name kommt zweimal vor
cause-no-such-entry = diesen Eintrag gibt es nicht
cause-unknown-line = diese Zeile ist weder eine Kopfzeile noch ein Spiel (`Name: Spiel`) oder ein Satz (`set:`)
cause-unclosed-bracket = diese Klammer wird nie geschlossen
cause-unopened-bracket = diese Klammer wurde nie geöffnet
cause-nested-too-deep = die Klammern sind tiefer als { $limit } geschachtelt
cause-outside-brackets = das steht außerhalb der Klammern

## Mölkky

cause-missing-sides = die Partie muss zuerst ihre Seiten nennen, etwa `sides: Rot, Blau`
cause-too-many-names = eine Partie hat höchstens { $limit } Seiten, und eine Seite ebenso viele Werfer
cause-match-too-long = die Partie überschreitet die Grenze von einer Million Feldern auf dem Spielbogen
cause-fall-back-too-high = der Rückfall muss unter dem Ziel liegen
cause-bad-team = Werfer stehen in Klammern hinter ihrer Seite, etwa `Rot (P, Q)`
cause-unknown-side = keine Seite dieser Partie
cause-unknown-mark = kein Wurf: schreibe Punkte (0 bis 12), `x`, Hölzer wie `7+9` oder F, W, D, A, S, O oder T
cause-impossible-throw = ein Wurf zählt höchstens 12 Punkte
cause-not-due = { $due } ist an der Reihe
cause-not-out-of-turn = außer der Reihe wirft nur eine Seite, die noch dabei und nicht dran ist
cause-throw-after-end = der Satz ist schon zu Ende
cause-set-after-end = die Partie ist schon zu Ende
cause-unfinished = der Satz oder das Spiel davor ist nicht zu Ende gespielt
cause-incomplete-order = die Reihenfolge muss jede Seite einmal nennen
cause-needless-molkkout = es steht nicht gleich, also hat ein Mölkkout nichts zu entscheiden
cause-impossible-in-molkkout = im Mölkkout stehen nur die Hölzer 6, 4, 12, 10 und 8, also ist das nicht zu werfen
cause-unknown-pin = die Hölzer tragen die Zahlen 1 bis 12
cause-pin-twice = Holz { $pin } kann in einem Wurf nur einmal fallen

## Skat: lists

cause-missing-players = die Liste muss zuerst ihre Spieler nennen, etwa `Spieler: Nord, Ost, Süd`
cause-table-size = am Tisch sitzen drei, vier oder fünf Spieler, und hier sind es { $count }
cause-too-many-players = eine Liste hat höchstens { $limit } Spieler
cause-list-too-long = die Liste überschreitet die Grenze von 200.000 Spielen
cause-unknown-player = weder ein Spieler noch eine Kopfzeile dieser Liste
cause-not-at-table = dieser Spieler sitzt nicht am Tisch
cause-already-at-table = dieser Spieler sitzt schon am Tisch
cause-several-declarers = ein Spiel hat einen Alleinspieler; nur ein Ramsch nennt mehrere
cause-bad-plain-entry = ein einfacher Eintrag ist eine Zahl außer 0, höchstens 100.000, allenfalls mit `Kontra`, `Re` oder `Bock`
cause-ramsch-is-off = Ramsch ist eine Hausregel und ausgeschaltet; ergänze die Kopfzeile `ramsch: on`
cause-pushing-is-off = geschoben wird nur im Schieberamsch; ergänze `schieben` in der Kopfzeile `ramsch:`
cause-unknown-ramsch-word = zu einem Ramsch gehören Augen, `Jungfrau`, `Durchmarsch` oder `geschoben 1` bis `geschoben 3`
cause-ramsch-points-missing = ein Ramsch braucht die Augen des Verlierers oder die aller drei Spieler
cause-impossible-ramsch = so endet kein Ramsch: es gibt 120 Augen, und der Verlierer hat die meisten
cause-bad-sum = eine Summe schreibt man `Summe 512 gewonnen 10 verloren 2`, und eine Liste hat höchstens 10.000 solche Spiele
cause-sum-in-bierlachs = Bierlachs braucht die einzelnen Spiele, denn ein Sieg wird den beiden Gegenspielern angeschrieben
cause-sitting-out = dieser Spieler müsste aussetzen, denn { $dealer } gibt
cause-won-but-overbid = das Spiel ist als gewonnen notiert, liegt aber unter dem Reizwert { $bid } und zählt als verloren
cause-game-in-ramsch-round = in einer Ramschrunde wird nur Ramsch oder Grand Hand gespielt

## Skat: the note of a game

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

## Skat: cards, deals and play

cause-unknown-card = keine Karte des Skatblatts
cause-half-a-card = eine halbe Karte; sie braucht Farbe und Wert, etwa `Herz 10`
cause-card-twice = { $card } kommt zweimal vor
cause-ambiguous-rank = Herz Dame oder Herz Daus? Die anderen Karten sagen es nicht; bitte ausschreiben
cause-ambiguous-card = Eichel Daus oder Karo Ass? Die anderen Karten mischen beide Schreibweisen
cause-no-cards = es gibt keine Karte
cause-not-one-card = gefragt ist genau eine Karte
cause-wrong-fields = eine Verteilung hat sechs Felder: Spiel, Alleinspieler, die drei Hände und den Skat. Hier sind es { $count }
cause-unknown-game = kein Spiel: Kreuz, Pik, Herz, Karo, Grand oder Null
cause-unknown-seat = kein Platz: Vorhand, Mittelhand oder Hinterhand
cause-uneven-hands = { $seat } hat { $count } Karten statt { $due }
cause-wrong-skat = der Skat passt nicht zur Verteilung; er hat zwei Karten
cause-revoked = { $seat } kann { $card } nicht haben, denn die Farbe wurde vorher nicht bedient
cause-discard-missing = der Alleinspieler kennt seine zwei gedrückten Karten, und sie fehlen
cause-open-cards-missing = im Ouvert liegen die Karten des Alleinspielers offen, und sie fehlen
cause-cannot-be-seen = { $seat } kann diese Karten nicht gesehen haben
cause-no-layout = die unbekannten Karten können nicht so liegen; jemand hat falsch bedient
cause-game-over = das Spiel ist schon zu Ende
cause-out-of-turn = { $seat } ist nicht an der Reihe, sondern { $due }
cause-auction-not-over = es wird noch gereizt
cause-auction-over = das Reizen ist zu Ende
cause-nothing-to-hold = { $seat } muss reizen oder passen; es gibt nichts zu halten
cause-must-answer = { $seat } muss { $bid } halten oder passen
cause-bid-too-low = es muss höher als { $highest } gereizt werden
cause-skat-already-taken = der Skat ist schon aufgenommen
cause-not-declared = es ist kein Spiel angesagt
cause-already-declared = das Spiel ist schon angesagt
cause-hand-after-pickup = { $contract } geht nur ohne Skataufnahme
cause-skat-not-taken = ohne Skataufnahme geht nur ein Handspiel
cause-wrong-discard = es sind { $due } Karten zu drücken, nicht { $count }
cause-card-not-held = { $seat } hat { $card } nicht
cause-must-follow = { $seat } spielt { $card }, muss aber { $suit } bedienen
cause-concession-needs-consent = mit weniger als neun Karten kann der Alleinspieler nur aufgeben, wenn ein Gegenspieler zustimmt

## Skat: records

cause-not-a-record = kein ISS-Protokoll; es beginnt mit `(;`
cause-cut-off = das Protokoll ist abgeschnitten; es endet mit `;)`
cause-bad-property = keine Angabe der Form NAME[Wert]
cause-property-twice = das Protokoll hat diese Angabe schon
cause-text-after-record = die Zeile geht nach dem Protokoll weiter; schreibe eines je Zeile
cause-not-skat = das Protokoll gehört zu keinem Skatspiel
cause-no-deal = dem Protokoll fehlen die Züge oder die Verteilung
cause-short-deal = eine Verteilung hat 32 Karten, und diese hat { $count }
cause-hidden-cards = das Protokoll zeigt nur die Sicht eines Spielers
cause-unknown-mover = Zug { $number } stammt weder von Platz 0, 1 oder 2 noch vom Server
cause-unknown-move = Zug { $number } ist an dieser Stelle nicht möglich
cause-illegal-move = Zug { $number } ist regelwidrig: { $rule }
cause-result-differs = das notierte Ergebnis weicht von den Zügen ab, die `{ $computed }` ergeben

## Dungeon Master

cause-level-out-of-range = eine Stufe liegt zwischen 1 und { $most }
cause-wisdom-out-of-range = die Weisheit liegt zwischen 0 und { $most }
cause-mana-out-of-range = das Mana liegt zwischen 0 und { $most }
cause-level-reached = { $skill } steht schon auf Stufe { $level }
cause-nothing-to-practise = kein hier erlaubter Zauber übt { $skill }
cause-pool-too-small = der billigste Zauber, der hilft, braucht einen Vorrat von { $needed } Mana
