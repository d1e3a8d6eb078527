### Skat: coaching

hand = Blatt
hint = Tipp
review = Analyse
advice = Beratung
card-picker = Karten
card-points =
    { $count ->
        [one] 1 Auge
       *[other] { $count } Augen
    }
cards =
    { $count ->
        [one] in 1 Karte
       *[other] in { $count } Karten
    }
your-seat = Dein Platz
advise-ten = Wie hoch kann ich reizen?
advise-twelve = Was spiele und drücke ich?
advice-help = Wähle zehn Karten für das Reizen oder zwölf für Spiel und Drücken.
advice-caveat = Die Chancen stammen aus zufälligen Verteilungen, mit offenen Karten gespielt. Echte Gegenspieler sehen die Karten nicht, daher sind niedrige Chancen meist zu niedrig. Der Wert ist der erwartete nach Seeger-Fabian.
bid-up-to = Reizen bis { $bid }
pass = Passen
no-game-pays = Kein Spiel lohnt; das erste verliert am wenigsten
expected-score = Wert
up-to = Bis
lay-away = drücken
samples = { $count } Proben
pile-own = Meine
pile-played = Gespielt
pile-shown = Bekannt
pile-own-help = Wähle deine eigenen Karten
pile-played-help = Wähle alle bisher gespielten Karten in ihrer Reihenfolge
pile-shown-help = Wähle deine gedrückten Karten oder die offenen eines Ouvert
which-card = Welche Karte?
card-heading = Karte
your-side-wins = Deine Partei gewinnt
its-points = Ihre Augen
hint-faults-help = Die gespielten Karten müssen enden, bevor du an der Reihe bist. Gedrücktes gehört unter „Bekannt“.
hint-help = Gib das Spiel ein, bis du an der Reihe bist. Der Tipp nutzt nur, was du gesehen hast.
hint-caveat = Aus { $samples } von { $layouts } möglichen Verteilungen, mit offenen Karten gespielt. Das Reizen bleibt unberücksichtigt, daher sind die Chancen der Gegenspieler zu niedrig.
review-help = Hättest du gewinnen können, und wie? Gib eine Verteilung ein oder öffne ein Protokoll des Internationalen Skat-Servers.
saved-games = Spiele
enter-deal = Verteilung eingeben
open-record = Protokoll öffnen …
deal-help = Jede Hand nach dem Drücken; die zwei übrigen Karten sind der Skat
to-the-table = Zum Tisch
card-table = Der Tisch
to-play = am Zug
the-skat = Skat
laid-away = Gedrückt
dealt-skat = Gefunden
points-so-far = Augen
to-start = Zum Anfang
to-end = Zum Ende
card-back = Eine Karte zurück
card-on = Nächste Karte
winnable = Mit offenen Karten und bestem Spiel gewinnt der Alleinspieler.
not-winnable = Mit offenen Karten und bestem Spiel gewinnen die Gegenspieler.
best-play-points = Der Alleinspieler bekommt { $count } Augen.
needs-more = Die Ansage oder der Reizwert verlangt mehr als einen einfachen Sieg.
forecast-win = gewonnen
forecast-loss = verloren
turns-game = Kippt das Spiel
costs-nothing = ist so gut wie jede andere.
costs-points =
    { $count ->
        [one] kostet 1 Auge.
       *[other] kostet { $count } Augen.
    }
value-after = Für den Alleinspieler bei bestem Spiel: { $value }.
better = Besser:
try-card = Eine Karte ausprobieren
next-card = Welche Karte kam als Nächstes?
try-card-help = Unter jeder Karte steht das Ergebnis des Alleinspielers bei bestem Spiel danach.
trying = Du probierst andere Karten aus.
back-to-game = Zurück zum Spiel
keep-line = So wurde gespielt
the-play = Der Spielverlauf
never-turned = Keine Karte hat am Ausgang etwas geändert.
to-turning-card = Zur Karte, die das Spiel gekippt hat
judge = Hätte man es wissen können?
blame-mistake = Fehler
blame-close-call = Knapp
blame-bad-luck = Pech
hindsight = Nach dem, was man dort sehen konnte, ändert { $card } die Siegchance um { $chance } von 100 ({ $samples } Proben, offene Karten).
hindsight-points = In Augen: { $points }.

## Causes: cards, deals and play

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

## Causes: records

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
