## The app

tagline = Zählt, prüft und berät. Ohne Konto und ohne Netz.
the-games = Spiele
molkky = Mölkky
skat = Skat
dm = Dungeon Master
molkky-blurb = Punkte zählen und das beste Ziel sehen
skat-blurb = Liste, Tipps und Nachbetrachtung
dm-blurb = Runen, Zauberbuch und Training
recent = Zuletzt
offline-pending = Wird für den Betrieb ohne Netz vorbereitet …
offline-ready = Bereit für den Betrieb ohne Netz.
offline-impossible = Kiebitz funktioniert hier nicht ohne Netz. Dafür braucht es eine HTTPS-Adresse und einen Browser, der Service Worker erlaubt. Deine Spiele werden trotzdem gespeichert.
update-ready = Eine neue Version ist bereit.
update = Aktualisieren
loading = Lädt
not-loaded = Nicht geladen
not-loaded-help = Ein Teil von Kiebitz konnte nicht geladen werden. Es braucht einen aktuellen Browser mit WebAssembly und beim ersten Mal eine Verbindung. ({ $error })
not-found = Nicht gefunden
not-found-help = Hier ist nichts. Gelöschtes liegt im Papierkorb, unter Einstellungen.
page-failed = Diese Seite ist gescheitert
page-failed-help = Nichts Gespeichertes ist verloren. ({ $error })
about = Kiebitz behält alles auf diesem Gerät und sendet nichts. Die Namen der Spiele gehören ihren Inhabern.
back = Zurück
close = Schließen
cancel = Abbrechen
clear = Leeren
save = Speichern
start = Los
edit = Ändern
delete = Löschen
remove = { $name } entfernen
undo = Rückgängig
menu = Menü
print = Drucken
share = Teilen
show-more = Mehr zeigen
working = Rechnet
job-failed = Die Berechnung ist gescheitert: { $error }
line = Zeile { $line }:
quoted = „{ $text }“
did-you-mean = Meinst du „{ $suggestion }“?

## Settings and storage

settings = Einstellungen
language = Sprache
language-auto = Automatisch
language-en = English
language-de = Deutsch
theme = Farben
theme-auto = Automatisch
theme-light = Hell
theme-dark = Dunkel
pack = Kartenblatt
pack-french = Französisch
pack-german = Deutsch
backup = Sicherung
backup-help = Eine Datei enthält alles. Das Wiederherstellen ergänzt und überschreibt nichts.
persisted = Der Browser hat zugesagt, deine Daten zu behalten.
not-persisted = Der Browser hat nicht zugesagt, deine Daten zu behalten. Sichere sie also ab und zu. Es hilft, die App zu installieren.
export-backup = Alles exportieren
restore-backup = Sicherung wiederherstellen
backup-newer = Diese Sicherung stammt aus einer neueren Version. Aktualisiere Kiebitz, um sie zu öffnen.
backup-damaged = Das ist keine vollständige Sicherung von Kiebitz. Nichts wurde geändert.
backup-partly-damaged = Beschädigte Einträge, die ausgelassen wurden: { $count }.
storage-full = Der Speicher ist voll. Deine letzten Änderungen sind nicht gespeichert und gehen verloren, wenn du diese Seite schließt.
storage-blocked = Der Browser lässt Kiebitz nichts speichern. Deine Eingaben gehen verloren, wenn du diese Seite schließt.
try-again = Erneut versuchen
damaged = Beschädigte gespeicherte Einträge: { $count }. Sie bleiben erhalten und kommen in jede Sicherung.
changed-elsewhere = Ein anderer Tab hat das geändert. Sieh es dir an und tippe dann noch einmal.
changed-since = Das lässt sich nicht zurücknehmen, weil sich inzwischen mehr geändert hat.
text-outdated = Ein anderer Tab hat das geändert. Kopiere, was du brauchst, und öffne den Text neu.
bin = Papierkorb
bin-empty = Der Papierkorb ist leer.
bring-back = Zurückholen
empty-bin = Papierkorb leeren
empty-bin-help = Das lässt sich nicht rückgängig machen. Einträge im Papierkorb: { $count }.
delete-for-good = Endgültig löschen
deleted = Gelöscht.
changed = Geändert.
noted = Notiert.
saved = Gespeichert.
open = Öffnen …
choose-file = Datei wählen
or-paste = Oder ihren Text einfügen
open-text = Text öffnen
opened = Hinzugefügte Einträge: { $count }.
save-file = Als Datei speichern
edit-text = Als Text bearbeiten
file-failed = Die Datei konnte nicht geöffnet werden. Prüfe die Verbindung und wähle sie noch einmal. ({ $error })
file-too-large = Die Datei ist zu groß. Die Grenze liegt bei 512 KB oder 200 Spielprotokollen, für eine Sicherung bei 64 MB.
file-unknown = Das ist keine Partie (mit „sides:“), keine Liste (mit „Spieler:“), kein Spielprotokoll und keine Sicherung. Tabellen wandelt die Kommandozeile in Text um.
has-fault = Enthält einen Fehler
standings = Tabelle
win-chance = Siegchance
column-name = Name
column-points = Punkte

## Mölkky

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

## Skat: cards and games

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

## Skat: the list

skat-rules = Gewertet wird nach der Internationalen Skatordnung. Hausregeln gelten nur, wenn du sie einschaltest.
lists = Listen
skat-list = Skatliste
new-list = Neue Liste
games =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
players-in-order = Spieler in Sitzreihenfolge; der erste gibt
player = Spieler { $number }
optional = { $label }, falls dabei
house-rules = Hausregeln
rules-name = Name für diese Regeln
scoring = Wertung
scoring-seeger-fabian = Seeger-Fabian
scoring-plain = Einfache Summe
scoring-bierlachs = Bierlachs { $target }
bock-rule = Bockrunden
bock-help = Eine Runde folgt hierauf
ramsch-rule = Ramsch
ramsch-help = Wie er gespielt wird
rule-sixty-sixty = 60:60
rule-grand-hand = Grand Hand gewonnen
rule-kontra = Kontra
rule-re = Re
rule-schneider = Schneider
rule-value = Ein Spiel ab { $least }
rule-triple = Schnapszahl
rule-hundreds = Glatte Hundert
rule-schieben = Schieberamsch
rule-skat-to-loser = Skat an den Verlierer
rule-after-bock = Eine Runde nach Bock
rule-all-three-lose = 40:40:40 verlieren alle drei
rule-cap = Höchstens { $cap }
stake = Einsatz je Punkt
cents = { $count } Cent
fee = Je verlorenes Spiel
fee-example = z. B. 0,50
money-cap = Höchstbetrag je Spieler, ohne Strafgeld
money-cap-example = z. B. 5,00
money-capped = Niemand zahlt mehr als { $cap } an Einsätzen. Ohne Höchstbetrag: { $uncapped }.
not-an-amount = { $label }: „{ $typed }“ ist kein Betrag ({ $example }).
deals = { $name } gibt
no-table = Am Tisch sitzen drei bis fünf Spieler
bock-left = Bock: noch { $count }
ramsch-left = Ramsch: noch { $count }
who-plays = Wer hat gespielt?
plays = { $name } hat gespielt
passed = Eingepasst
ramsch = Ramsch
plain = Einfacher Eintrag
hand-game = Hand
ouvert-game = Ouvert
schneider-made = Schneider
schwarz-made = Schwarz
more-of-game = Reizwert, Ansage, Kontra …
announced = Angesagt
tricks-field = Stiche
lost-as = Der Null liegt unter dem Reizwert und ist verloren als
card-points-field = Augen
won = Gewonnen
lost = Verloren
note = Notieren
ramsch-points = Augen: die des Verlierers genügen
jungfrau = Jungfrau
durchmarsch = Durchmarsch
pushed = Geschoben
table-changes = Tisch …
next-dealer = Gibt als Nächstes
leaves = Verlässt den Tisch
newcomer = Neuer Spieler
joins = Kommt dazu
bock-round = Bockrunde ansetzen
ramsch-round = Ramschrunde ansetzen
as-text = Die Zeile als Text
line-example = Name: -96
show-all = Alle { $count } Spiele zeigen
tap-to-explain = Tippe auf einen Wert, um ihn erklärt zu bekommen oder zu ändern.
explanation = Die Rechnung
change-game = Spiel ändern
delete-line = Zeile löschen
edit-line = Zeile ändern
other-lines = Regeln und Änderungen dieser Liste; zum Ändern antippen
fix-line = Zeile berichtigen
no-totals = Bis das behoben ist, werden keine Summen gezeigt.
column-won-lost = Gew./verl.
buys-round = Die Runde geht auf { $name }.
who-pays = Wer wem was zahlt
pays = { $from } an { $to }
pays-kitty = { $name } in die Kasse
running-points = Punkte im Verlauf

## Skat: coaching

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

## Dungeon Master

game-dm = Dungeon Master
game-csb = Chaos Strikes Back
game-dm2 = Dungeon Master II
runes = Runen
spellbook = Zauber
training = Training
party = Gruppe
caster = Wer zaubert
choose-party = Gruppe wählen, um die Chancen zu sehen
spoiler-guard = Spoilerschutz
depth =
    { $level ->
        [all] Aus: alle Zauber
        [hall] Halle der Helden
       *[other] Bis Ebene { $level }
    }
guard-help = Der Spoilerschutz verbirgt die Zauber, deren Schriftrollen tiefer liegen.
rune-pad = Runenfeld
no-runes = Noch keine Runen
erase-rune = Letzte Rune löschen
row-power = Stärke
row-element = Element
row-form = Form
row-class = Klasse
press-runes = Wähle eine Stärke, dann die Runen eines Zaubers
does-nothing = Diese Runen bewirken nichts
no-scroll = Keine Schriftrolle bis zu deiner Ebene nennt diese Runen. Der Spoilerschutz steht unten.
nearest = Am nächsten: { $name }
mana = Mana
chance = Chance
beyond = Der Manavorrat reicht nicht für { $runes }.
rest-before = Vor { $runes } rasten. Die bisherigen Runen bleiben.
level-needed = braucht Stufe { $level }
level-had = , hat { $level }
per-success = Je Erfolg
experience = Erfahrung
on-failure = ; { $amount } bei Misserfolg
effect = Wirkung
effect-ticks = { $amount } Takte
effect-light = Licht { $amount }
effect-darkness = Dunkelheit { $amount }
effect-defence = Schutz { $amount }
effect-energy = Energie { $amount }
effect-energy-per-step = verliert { $amount } je Schritt
effect-strength = Stärke { $amount }
effect-divisor = gibt das Maximum geteilt durch { $amount } zurück
effect-gain = bringt { $amount }
needs-flask = Dafür braucht es eine leere Flasche in der Hand.
caveat-unverified = Unbestätigt: nur aus den Notizen zweier Portierungen bekannt.
caveat-torch-ticks = Wie in PC 3.4. In CSBWin brennt die Fackel 2000 Takte länger.
caveat-invisibility-ticks = Wie in PC 3.4. In CSBWin und ScummVM hält sie ein Achtel so lang.
caveat-atari-skill = Wie in PC 3.4. Auf dem Atari ST zählt das Verteidigen des Priesters.
caveat-dm2 = Die Erfahrung für einen Misserfolg ist in diesem Spiel unbestätigt.
kind-potion = Trank
kind-projectile = Geschoss
kind-summon = Beschwörung
kind-map = Karte
kind-other = Sonstiges
skill = Fertigkeit
skill-priest = Priester
skill-identify = Erkennen
skill-heal = Heilen
skill-influence = Beeinflussen
skill-defend = Verteidigen
skill-wizard = Zauberer
skill-fire = Feuer
skill-air = Luft
skill-earth = Erde
skill-water = Wasser
search-spells = Nach Name, Runen oder Art suchen
no-spell = Kein Zauber passt.
spellbook-help = Jede Stärke zeigt ihr Mana und ihre Chance. Antippen legt sie auf das Runenfeld.
target-level = Bis Stufe
plan-total = Etwa { $casts } Versuche und { $mana } Mana
level = Stufe
practise = Üben
column-mana = Mana
casts = Versuche
has-flask = Mit leerer Flasche
training-help = Jede Etappe nimmt, was für ihr Mana am meisten bringt; eine andere Fertigkeit der Klasse zählt halb. Nicht eingerechnet, und alles zu deinen Gunsten: tiefere Ebenen, Kämpfe, vorübergehende Erfahrung und ein wachsender Vorrat.
add-champion = Helden hinzufügen
edit-hero = { $name } ändern
hero-values =
    Mana { $mana } · Weisheit { $wisdom }
    Priester { $priest } · Zauberer { $wizard }
party-help = Helden beginnen mit ihren Werten aus der Halle des ersten Spiels. Ändere sie, wenn sie wachsen, oder mache eigene Helden daraus.
mana-pool = Volles Mana
wisdom = Weisheit
hidden-skills-help = Das Spiel zeigt nur die Titel von Priester und Zauberer. Eine verborgene Fertigkeit steht auf der Stufe ihrer Klasse oder eine darunter, von Gegenständen abgesehen.

## Spells. Their English names come from the engine.

spell-stamina-potion = Ausdauertrank
spell-magical-marker = Magische Markierung
spell-party-shield = Gruppenschild
spell-spell-shield = Zauberschild
spell-shield-potion = Schildtrank
spell-magic-footprints = Magische Fußspuren
spell-wisdom-potion = Weisheitstrank
spell-vitality-potion = Vitalitätstrank
spell-health-potion = Heiltrank
spell-cure-poison-potion = Gegengift
spell-poison-cloud = Giftwolke
spell-aura-of-strength = Aura der Stärke
spell-aura-of-dexterity = Aura der Geschicklichkeit
spell-aura-of-wisdom = Aura der Weisheit
spell-aura-of-vitality = Aura der Vitalität
spell-aura-of-speed = Aura der Schnelligkeit
spell-see-through-walls = Durch Wände sehen
spell-invisibility = Unsichtbarkeit
spell-push = Schieben
spell-pull = Ziehen
spell-lightning-bolt = Blitz
spell-light = Licht
spell-dexterity-potion = Geschicklichkeitstrank
spell-map-show-creatures = Karte: Kreaturen zeigen
spell-map-show-illusions = Karte: Illusionen zeigen
spell-map-show-magic = Karte: Magie zeigen
spell-map-hold-position = Karte: Ort festhalten
spell-torch = Fackel
spell-fireball = Feuerball
spell-strength-potion = Stärketrank
spell-fire-shield = Feuerschild
spell-poison-bolt = Giftpfeil
spell-weaken-nonmaterial-beings = Körperlose schwächen
spell-darkness = Dunkelheit
spell-open-door = Tür öffnen
spell-poison-potion = Gifttrank
spell-attack-minion = Angriffsdiener
spell-u-haul-minion = Lastendiener
spell-guard-minion = Wachdiener
spell-spell-reflector = Zauberspiegel
spell-mana-potion = Manatrank
