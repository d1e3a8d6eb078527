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
advice-caveat = Die Chancen stammen aus Spielen des Trainers gegen sich selbst und sind gegen Programme erprobt, nicht gegen Menschen. Der Wert ist der erwartete nach Seeger-Fabian. Unter dem höchsten Reizwert eines Spiels steht die Chance dort. Du kannst oft höher reizen, denn du wählst das Spiel erst mit dem Skat.
bid-up-to = Reizen bis { $bid }
pass = Passen
no-game-pays = Bei { $bid } verspricht das Gegenspiel mehr.
wins-at-limit = Bei { $bid } gewinnst du { $chance } der Verteilungen, meist mit { $contract }.
loses-least = Bei diesem Reizwert verspricht kein Spiel ein Plus, und dieses verliert am wenigsten.
play-and-lay-away = Spiele { $contract } und drücke
wins-at-bid = Bei { $bid } gewinnt { $contract } { $chance } der Verteilungen.
chance-at = Chance bei { $bid }
expected-score = Wert
up-to = Bis
lay-away = drücken
pile-own = Meine
pile-played = Gespielt
pile-shown = Andere
pile-discard = Gedrückt
pile-open-cards = Offen
pile-own-help = Deine eigenen Karten
pile-played-help = Die gespielten Karten, der Reihe nach
pile-shown-help = Für dich verdeckt; lege sie zurück
pile-discard-help = Deine zwei gedrückten Karten
pile-open-cards-help = Die offenen Karten des Ouvert
which-card = Welche Karte?
card-heading = Karte
your-side-wins = Deine Partei gewinnt
its-points = Ihre Augen
hint-help = Gib das Spiel ein, bis du an der Reihe bist. Der Tipp nutzt nur, was du gesehen hast.
choose-your-seat = Wähle deinen Platz.
play-is-over = Das Spiel ist zu Ende.
fill-the-gap = Im { $trick }. Stich fehlt eine Karte. Wähle sie als Nächstes.
your-turn = { $trick }. Stich: Du bist als { $seat } am Zug.
not-your-turn = { $trick }. Stich: { $seat } ist vor dir am Zug. Ergänze die Karten, bis du an der Reihe bist.
seat-plays = Spiele als { $seat }
side-wins = Deine Partei gewinnt dann { $chance } der Verteilungen.
gap = Lücke
trick-number = { $trick }. Stich
which-card-was-it = Welche Karte war es? Alle anderen behalten ihren Platz.
take-card-out = Herausnehmen
close-gap = Lücke schließen
card-missing-before = Davor fehlt eine Karte
cards-move-up =
    { $count ->
        [one] Die nächste Karte rückt auf und gehört dann vielleicht einem anderen Platz.
       *[other] Die { $count } späteren Karten rücken auf und gehören dann anderen Plätzen.
    }
cards-move-on =
    { $count ->
        [one] Diese Karte rückt weiter und gehört dann vielleicht einem anderen Platz.
       *[other] Diese { $count } Karten rücken weiter und gehören dann anderen Plätzen.
    }
card-exchanged = { $trick }. Stich: { $now } statt { $was }.
trick-changes-hands = Der { $trick }. Stich geht an { $now } statt an { $was }.
later-cards-change-seats = Die späteren Karten gehören dann anderen Plätzen.
deed-close-gap = Lücke im { $trick }. Stich geschlossen
deed-make-room = Lücke im { $trick }. Stich
deed-correct-card = { $card } im { $trick }. Stich
hint-caveat = Aus { $samples } von { $layouts } möglichen Verteilungen, gewichtet nach Ansage und Spiel der anderen. Die Chancen sind gegen Programme erprobt, nicht gegen Menschen.
hint-without-auction = Mit dem Reizen lassen sich die anderen Blätter besser erraten.
auction = Reizen
auction-known = Ich kenne das Reizen
seat-went-to = { $seat } ging bis
passed-at-once = gleich gepasst
review-help = Hättest du gewinnen können, und wie? Gib eine Verteilung ein oder öffne ein Protokoll des Internationalen Skat-Servers.
saved-games = Spiele
enter-deal = Verteilung eingeben
open-record = Protokoll öffnen …
deal-help = Jede Hand nach dem Drücken; die zwei übrigen Karten sind der Skat
ending = Nur die letzten Stiche
leader = Wer spielt aus?
taken = Erhalten
ending-help = Jede Hand und alles, was der Alleinspieler erhalten hat, mit dem Skat
correct-deal = Verteilung berichtigen
card-replaced = { $trick }. Stich: { $seat } spielt { $now } statt { $was }.
cards-dropped =
    { $count ->
        [one] Eine Karte passt nicht mehr und fällt aus dem Spielverlauf.
       *[other] { $count } Karten passen nicht mehr und fallen aus dem Spielverlauf.
    }
cut-play =
    { $count ->
        [one] Die letzte Karte zurücknehmen
       *[other] Die letzten { $count } Karten zurücknehmen
    }
deed-cut-play = Karten zurückgenommen
deed-played-so = { $card } gespielt
not-played-out = Nicht zu Ende gespielt
result-won = Gewonnen
result-lost = Verloren
result-overbid = Überreizt und verloren
result-points = { $outcome } mit { $count } Augen
bid-was = Gereizt wurde bis { $bid }.
conceded-by-declarer = Der Alleinspieler hat aufgegeben.
conceded-by-defenders = Die Gegenspieler haben aufgegeben.
cut-short-left = { $seat } hat den Tisch verlassen.
cut-short-timed-out = { $seat } hat die Zeit überschritten.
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
winnable = Mit offenen Karten und bestem Spiel würde der Alleinspieler gewinnen.
not-winnable = Mit offenen Karten und bestem Spiel würden die Gegenspieler gewinnen.
best-play-points = Der Alleinspieler bekäme { $count } Augen.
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
never-turned = Keine gespielte Karte hat am Ausgang etwas geändert.
turned-in-trick = Das Spiel kippte im { $trick }. Stich, mit
judge = Hätte man es wissen können?
blame-mistake = Fehler
blame-close-call = Knapp
blame-bad-luck = Pech
hindsight = Nach dem, was man dort sehen konnte, gewinnt { $rival } zu { $rivalChance } und { $card } zu { $chance }.
hindsight-level = Nach dem, was man dort sehen konnte, gewinnt { $rival } nicht öfter als { $card }.
hindsight-more =
    { $count ->
        [one] { $rival } bringt etwa ein Auge mehr.
       *[other] { $rival } bringt etwa { $count } Augen mehr.
    }
hindsight-fewer =
    { $count ->
        [one] { $rival } bringt etwa ein Auge weniger.
       *[other] { $rival } bringt etwa { $count } Augen weniger.
    }
hindsight-method = Aus { $samples } Verteilungen, die dazu passen.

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
cause-outbid = { $seat } spielt allein, hat also am höchsten gereizt oder gehalten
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
