### Opening, sharing, spreadsheets and backups

caption = Titel und Datum
caption-title = Titel
caption-date = Datum
caption-bad-date = Datum: Wähle den Tag, an dem gespielt wurde.
saved-instead = Das Teilen hat nicht geklappt. Die Datei wurde stattdessen gespeichert: { $name }

## Opening

open = Öffnen …
choose-file = Datei wählen
open-help = Ein geteilter Text, eine Tabelle (xlsx, xls, ods, CSV), Skatprotokolle oder eine Sicherung.
or-paste = Oder ihren Text einfügen
open-text = Text öffnen
reading-file = Die Datei wird gelesen
file-failed = Die Datei konnte nicht geöffnet werden. Prüfe die Verbindung und wähle sie noch einmal. ({ $error })
file-too-large = Die Datei ist zu groß. Eine Liste oder Partie darf 512 KB Text haben, eine Datei 200 Spiele oder Blätter, eine Sicherung 64 MB.
file-unknown = Das ist keine Partie (mit „sides:“), keine Liste (mit „Spieler:“), kein Spielprotokoll, keine Tabelle und keine Sicherung.
opened-same =
    { $kind ->
        [list] Diese Liste
        [match] Diese Partie
        [series] Diese Serie
        [skat-tournament] Dieses Turnier
        [molkky-tournament] Dieses Turnier
       *[game] Dieses Spiel
    } ist schon da. Es wurde keine Kopie angelegt.
opened-from-bin =
    { $kind ->
        [list] Diese Liste
        [match] Diese Partie
        [series] Diese Serie
        [skat-tournament] Dieses Turnier
        [molkky-tournament] Dieses Turnier
       *[game] Dieses Spiel
    } lag im Papierkorb und ist wieder da.
opened-later =
    { $kind ->
        [list] Diese Liste
        [match] Diese Partie
        [series] Diese Serie
        [skat-tournament] Dieses Turnier
        [molkky-tournament] Dieses Turnier
       *[game] Dieses Spiel
    } war schon da und ist jetzt auf dem neuen Stand.
opened-replaced = Ersetzt. Die bisherige Fassung liegt im Papierkorb.
kin-earlier = Du hast einen neueren Stand
kin-earlier-help = Alles aus der Datei ist schon hier, und noch mehr.
kin-variant = Du hast eine andere Fassung
kin-variant-help = Die beiden gleichen sich weitgehend, aber jede enthält etwas, das der anderen fehlt.
kin-here = Auf diesem Gerät
kin-in-bin = Im Papierkorb
kin-in-file = In der Datei
kin-keep-own = Meine Fassung zeigen
kin-replace = Durch die Datei ersetzen
kin-keep-both = Beide behalten
deed-open-file = Datei öffnen
deed-take-from-file = Stand aus Datei
deed-restore = Sicherung
deed-take-settings = Einstellungen

## Reports

file-opened = Die Datei ist geöffnet
restored = Die Sicherung ist eingelesen
count-match =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
count-list =
    { $count ->
        [one] 1 Liste
       *[other] { $count } Listen
    }
count-game =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
count-rules =
    { $count ->
        [one] 1 Satz Hausregeln
       *[other] { $count } Sätze Hausregeln
    }
count-hero =
    { $count ->
        [one] 1 Held
       *[other] { $count } Helden
    }
count-setting =
    { $count ->
        [one] 1 Eingabe auf einer Spielseite
       *[other] { $count } Eingaben auf den Spielseiten
    }
and-more = und { $count } weitere
arrived-added = Hinzugefügt: { $entries }.
arrived-beside = Neben einer ähnlichen Fassung hinzugefügt: { $entries }.
arrived-updated = Auf den neuen Stand gebracht: { $entries }.
arrived-replaced = Durch die neuere Fassung der Sicherung ersetzt, deine liegt im Papierkorb: { $entries }.
arrived-brought-back = Aus dem Papierkorb zurückgeholt: { $entries }.
arrived-binned = Im Papierkorb, wie in der Sicherung: { $entries }.
arrived-no-room = Im Papierkorb, weil die Gruppe voll ist: { $entries }. Entferne einen Helden, um einen zurückzuholen.
arrived-kept-own = Seither geändert und so behalten, die Fassung der Sicherung liegt im Papierkorb: { $entries }.
arrived-further = Behalten, weil hier weitergespielt wurde: { $entries }.
arrived-present = Übersprungen, weil schon vorhanden: { $entries }.
skipped-undeclared =
    { $count ->
        [one] 1 eingepasstes Spiel wurde übersprungen: Es gibt nichts nachzuspielen.
       *[other] { $count } eingepasste Spiele wurden übersprungen: Es gibt nichts nachzuspielen.
    }
skipped-sheets = Wegen Fehlern übersprungen: { $names }.
restored-damaged = Beschädigte Einträge, unverändert übernommen: { $count }.
settings-taken = Übernommene Einstellungen: { $names }.
settings-kept = So belassen, wie auf diesem Gerät eingestellt: { $names }.
take-settings = Einstellungen der Sicherung übernehmen
nothing-changed = Nichts wurde geändert.

## Saving a spreadsheet

export-sheet = Als Tabelle
export-format = Format
export-xlsx = Excel (xlsx)
export-csv = CSV
writing-file = Die Datei wird geschrieben
export-refused = Daraus lässt sich so keine Tabelle machen.
export-failed = Die Tabelle konnte nicht erstellt werden. Prüfe die Verbindung und versuche es noch einmal. ({ $error })

## Opening a spreadsheet

import-sheet = Tabelle prüfen
import-game = Gelesen als
import-which-game = Die Tabelle verrät ihr Spiel nicht. Welches ist es?
import-as-list = Skatliste
import-as-match = Mölkky-Partie
import-which-sheet = Blatt
import-passed-over = Das Blatt „{ $name }“ wird nicht gelesen.
import-headings =
    { $count ->
        [one] Überschriften in Zeile { $rows }.
       *[other] Überschriften in den Zeilen { $rows }.
    }
import-totals =
    { $count ->
        [one] Eine Summenzeile wird nur verglichen.
       *[other] { $count } Summenzeilen werden nur verglichen.
    }
import-entries-or-totals = Gib unten für einen der Spieler an, was davon zutrifft.
import-preview = Ergebnis
import-players = Spieler in Sitzreihenfolge
import-seat = Platz { $seat }
import-columns = Was in den Spalten steht
import-column = Spalte { $column }
import-reset-roles = Spalten zurücksetzen
import-cell = Zelle { $cell }:
import-row = Zeile { $row }:
import-add-list =
    { $count ->
        [one] Liste hinzufügen
       *[other] { $count } Listen hinzufügen
    }
import-add-match =
    { $count ->
        [one] Partie hinzufügen
       *[other] { $count } Partien hinzufügen
    }
layout-unknown = Die Tabelle wird nicht verstanden. Gib unten an, was in ihren Spalten steht.
layout-row-for-each-game = Eine Zeile je Spiel.
layout-column-for-each-player = Eine Spalte je Spieler.
layout-row-for-each-player = Eine Summenzeile je Spieler.
layout-row-for-each-round = Eine Zeile je Runde.
layout-row-for-each-side = Eine Zeile je Seite.
layout-row-for-each-throw = Eine Zeile je Wurf.
role-number = Laufende Nummer
role-declarer = Alleinspieler
role-game = Spiel
role-base-value = Grundwert
role-level = Gewinnstufe
role-tops = Spitzen
role-with = Mit (Spitzen)
role-without = Ohne (Spitzen)
role-result = Gewonnen oder verloren
role-won = Gewonnen
role-lost = Verloren
role-bid = Reizwert
role-card-points = Augen
role-tricks = Stiche
role-pushed = Geschoben
role-entry = Spielwert
role-plus = Pluspunkte
role-minus = Minuspunkte
role-passed = Eingepasst
role-hand = Hand
role-ouvert = Ouvert
role-schneider = Schneider
role-schneider-announced = Schneider angesagt
role-schwarz = Schwarz
role-schwarz-announced = Schwarz angesagt
role-kontra = Kontra
role-re = Re
role-bock = Bock
role-jungfrau = Jungfrau
role-durchmarsch = Durchmarsch
role-ranking = Platzierung
role-dealer = Geber
role-entries = Punkte eines Spielers
role-running = Stand eines Spielers
role-entries-or-running = Punkte oder Stand
role-throws = Würfe einer Seite
role-points = Punkte eines Wurfs
role-side = Seite
role-thrower = Werfer
role-set = Satz
role-round = Runde
role-total = Summe, nur verglichen
role-remark = Bemerkung
role-not-read = Nicht lesen

## Causes: files

cause-file-too-large = die Datei überschreitet die Grenze von 32 MiB und 4 Millionen Zeilen
cause-binary-file = diese Datei ist weder ein Text noch eine Tabelle
cause-binary-line = die Zeile enthält Binärdaten (ein Nullbyte)
cause-line-too-long = die Zeile ist länger als die Grenze von 1 MiB
cause-cell-too-far = Zeile { $row }, Spalte { $column } liegt hinter der Grenze von 500.000 Zeilen und 1.000 Spalten
cause-sheet-too-large = das Blatt überschreitet die Grenze von 10 Millionen Zellen (in xls 2 Millionen) und 64 MiB Text
cause-workbook-too-large = die Arbeitsmappe ist entpackt größer als die Grenze von 128 MiB
cause-unclosed-quote = ein Anführungszeichen in Zeile { $row } wird nie geschlossen
cause-bad-workbook =
    { $reason ->
        [locked] die Arbeitsmappe ist mit einem Kennwort geschützt; speichere sie ohne
        [other-format] das ist eine Datei anderer Art; speichere sie als xlsx, ods oder CSV
       *[damaged] die Arbeitsmappe ist beschädigt oder unvollständig
    }
cause-unfit-for-workbook =
    { $reason ->
        [long-text] eine Zelle überschreitet Excels Grenze von 32.767 Zeichen
        [sheet-name] Excel nimmt den Namen eines Blatts nicht an
       *[too-many-cells] die Tabelle überschreitet die Grenze von 220.000 Zeilen und 1,5 Millionen Zellen
    }

## Causes: any sheet

cause-error-value = die Zelle enthält einen Fehlerwert
cause-formula-without-result = die Zelle enthält eine Formel ohne gespeichertes Ergebnis; öffne die Arbeitsmappe und speichere sie neu
cause-date-for-number = die Zelle enthält ein Datum, wo eine Zahl hingehört
cause-unknown-column = diese Spalte gibt es in der Tabelle nicht
cause-unknown-role = diese Bedeutung kann eine Spalte nicht haben
cause-row-passed-over = diese Zeile gehört nicht zum Spiel und ist keine bekannte Summe, darum wird sie nicht gelesen
cause-name-like-another = dieser Name ist fast wie in Zeile { $row } geschrieben, gilt aber als ein anderer
cause-missing-headings = keine Zeile hat die nötigen Überschriften: beim Skat Spieler und Spiel oder drei bis fünf Namen, beim Mölkky die Seiten über ihren Würfen
cause-column-passed-over = diese Spalte enthält Daten, wird aber nicht gelesen

## Causes: a sheet of Skat

cause-column-twice = eine andere Spalte hat schon diese Bedeutung; es ist unklar, welche zählt
cause-bad-cell =
    in die Spalte `{ $heading }` gehört { $takes ->
       *[number] eine ganze Zahl
        [count] eine ganze Zahl ab 0
        [tops] eine ganze Zahl, negativ für ohne
        [outcome] G oder V, gewonnen oder verloren
        [game] ein Spiel in Worten
        [ramsch-outcome] im Ramsch nur beim Durchmarsch ein Gewinn
        [lost-entry] der Wert eines verlorenen Spiels mit seinem Minus
        [won-entry] der Wert eines gewonnenen Spiels ohne Minus
        [base-value] ein Spiel oder sein Grundwert: 9, 10, 11, 12, 24, beim Null 23, 35, 46 oder 59
        [half-of-entry] nichts, wenn die andere Hälfte des Eintrags eine Zahl hat
        [passed-mark] kein Zeichen, wenn die Zeile ein Spiel hat
    }
cause-missing-declarer = die Zeile hat ein Spiel, aber keinen Alleinspieler
cause-score-differs = die Tabelle hat { $noted } für dieses Spiel, das { $score } wert ist
cause-players-guessed = die Tabelle nennt die Spieler nicht, darum sitzen sie in der Reihenfolge ihrer ersten Spiele
cause-no-outcome-column = keine Spalte wie `Status` oder `verloren` sagt, welche Spiele verloren gingen, darum zählen alle als gewonnen
cause-header-passed-over = diese Zeile wird als Titel übergangen; als Kopfzeile müsste sie mit `{ $meant }:` beginnen
cause-sum-differs = die Tabelle hat hier die Summe { $written }, nachgerechnet sind es { $counted }
cause-entries-or-totals = unter den Spielern können Punkte oder laufende Stände stehen: Beides passt, und ab hier macht es einen Unterschied
cause-neither-entries-nor-totals = unter den Spielern stehen weder Punkte noch laufende Stände: Eine Zeile ändert höchstens einen Spieler, und zwar um einen möglichen Spielwert
cause-several-changes = die Zeile ändert einen zweiten Spieler, und das tut nur ein Ramsch
cause-missing-entry = die Zeile nennt einen Alleinspieler, aber weder ein Spiel noch einen Wert
cause-missing-count = eine Tabelle mit Summen braucht die Zahl der gewonnenen und der verlorenen Spiele
cause-totals-of-no-table = das sind die Summen von { $count } Spielern; wer zu dritt, viert oder fünft am Tisch saß, ist unbekannt

## Causes: a sheet of Mölkky

cause-sides-in-rows = die Tabelle scheint eine Zeile je Seite zu haben, aber ihre Überschriften zählen nicht 1, 2, 3
cause-total-differs = diese Summe weicht vom Stand der Seite ab, der { $score } beträgt
cause-format-guessed = die Tabelle nennt keinen Modus, darum gelten { $sets } Sätze, nach Siegen gewertet
cause-rounds-guessed = diese Spalte zählt 1, 2, 3 …, darum gilt sie als Runde und nicht als Seite
cause-missing-points = die Zeilen nennen ihre Seiten, aber keine Überschrift lautet `Punkte`
cause-thrower-not-due = die Werfer wechseln sich hier nicht ab, darum zählt dieser Wurf für den, der an der Reihe war
