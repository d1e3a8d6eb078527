### Mölkky

molkky-rules = Ein Holz zählt seine Zahl, mehrere zählen ihre Anzahl. Genau 50 gewinnt, mehr fällt auf 25 zurück, und nach drei Fehlwürfen in Folge scheidet man aus.
matches = Partien
new-match = Neue Partie
in-play = Läuft
drawn = Unentschieden
wins = { $name } gewinnt
sides-in-order = Wer spielt, in Wurfreihenfolge
side = Seite { $number }
add-side = Weitere Seite
teams = Teams
team = Team
throwers-of = Werfer von { $name }, mit Kommas
lineup = Aufstellung
more-rules = Weitere Regeln
header-format = Modus
header-starts = Wer die weiteren Sätze beginnt
header-rounds = Rundenlimit
header-target = Ziel
header-fall-back = Nach dem Überwerfen
header-misses = Fehlwürfe in Folge
header-last-miss = Nach dem letzten Fehlwurf
header-places = Plätze ausspielen
header-equalling = Gleichziehen wirft die andere Seite auf 0
value-1-set = Ein Satz
value-first-to-2 = Zwei Gewinnsätze
value-first-to-3 = Drei Gewinnsätze
value-2-sets-by-total = 2 Sätze, nach Punkten
value-3-sets-by-total = 3 Sätze, nach Punkten
value-2-sets-by-wins = 2 Sätze, nach Siegen
value-rotate = Reihum
value-reverse = In umgekehrter Reihenfolge
value-same = Immer dieselbe Seite
value-lowest-first = Wer die wenigsten Punkte hat
value-decider-by-total = Reihum; im Entscheidungssatz die höchste Summe
value-none = Ohne
value-half = Zurück auf die Hälfte des Ziels
value-0 = Zurück auf 0
value-stay = Der Stand bleibt
value-bounce = Der Überschuss wird abgezogen
value-halve = Der Stand wird halbiert
value-out = Ausgeschieden
value-off = Nein
value-on = Ja
score = Spielstand
set = Satz { $number }
set-won = Satz { $number } an { $name }
sets-and-total = { $sets } gew. · { $total }
needs = braucht
misses =
    { $count ->
        [0] Kein Fehlwurf
        [one] 1 Fehlwurf
       *[other] { $count } Fehlwürfe
    }
must-hit = Muss treffen!
out = raus
molkkout = Mölkkout
molkkout-pins = Hölzer 6, 4, 12, 10, 8
start-molkkout = Im Mölkkout entscheiden
rematch = Revanche
points-pad = Punkte
tap-pins = Hölzer
fallen-pins = Die gefallenen Hölzer
note-points =
    { $points ->
        [0] Fehlwurf notieren
        [one] 1 Punkt notieren
       *[other] { $points } Punkte notieren
    }
undo-throw = Letzten Wurf zurücknehmen
fault = Foul
mark-x = Fehlwurf
mark-F = Übertreten
mark-F-help = Ein Fehlwurf, und ab 37 zurück auf 25
mark-W = Falscher Werfer
mark-W-help = Ein Fehlwurf, und ab 37 zurück auf 25
mark-D = Wurfholz fallen gelassen
mark-D-help = Ein einfacher Fehlwurf
mark-A = Abwesend
mark-A-help = Ein einfacher Fehlwurf
mark-S = Zu langsam
mark-S-help = Erst eine Verwarnung, dann ein Fehlwurf
mark-T = Die Zeit ist um
mark-T-help = Der Satz endet mit dieser Runde
mark-O = Außer der Reihe
mark-O-help = Ungültig, und der nächste Wurf gilt als Fehlwurf
round = Runde
equalled = { $name } zurück auf 0
throw-label = { $name }, Runde { $round }: { $mark }
tap-to-edit = Tippe auf einen Wurf, um ihn zu ändern.
edit-throw = Wurf ändern
insert-throw = Fehlenden Wurf ergänzen
insert-before = Einen vergessenen Wurf davor einfügen
remove-throw = Wurf entfernen
stray-help = Der Stand gilt bis zu diesem Wurf. Er und die späteren bleiben erhalten, bis du sie entfernst oder einen früheren änderst.
remove-stray = Diesen Wurf entfernen
reassign = Die späteren Würfe der Reihe nach verteilen
fix-in-text = Ändere einen früheren Wurf, nimm die späteren zurück oder wähle im Menü „Als Text bearbeiten“.
coach = Trainer
aim = Ziel
aim-pin = Holz { $number }
aim-group = Eine Gruppe von { $number }
reason-wins = { $points } gewinnt
reason-leaves = Nach { $points } fehlen { $needed }
reason-stays-in = Selten verfehlt, und nach { $points } fehlen { $needed }
reason-goes-over = { $points } ist zu viel
covered-pins = Verdeckte Hölzer
win-chart = Die Siegchance nach jedem Wurf
chance-of = Chance von { $name }:
the-others = Die anderen
preset-novice = Anfänger
preset-club = Vereinsspieler
preset-expert = Könner
coach-caveat = Die drei Spielstärken sind Annahmen, keine Messungen.
assumption-one-rival = Nur der führende Gegner zählt, daher sind die Chancen zu hoch.
assumption-no-rival = Wer allein spielt, wird an einem Gegner mit 0 gemessen.
assumption-official-rules = Es werden die offiziellen Regeln angenommen.
assumption-no-limit = Das Runden- oder Zeitlimit bleibt unberücksichtigt.
assumption-no-forfeit = Ein verwirkter Wurf, der noch aussteht, bleibt unberücksichtigt.
statistics = Statistik
by-side = Nach Seite
by-thrower = Nach Werfer
column-won = Siege
column-drawn = Remis
column-lost = Nied.
column-sets = Sätze
column-mean = Je Wurf
column-misses = Fehl
column-in-danger = Rettung
column-finishes = Finish
column-overshoots = Über
statistics-help = Rettung sind Treffer nach zwei Fehlwürfen. Finish sind Siege aus höchstens 12 Punkten Abstand. Über zählt die Würfe über das Ziel.
no-matches = Spiele eine Partie, dann stehen hier ihre Zahlen.
left-out = Ausgelassene Partien mit einem Fehler: { $count }.

## Causes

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
