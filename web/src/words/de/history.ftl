### Undo, redo and corrections

undo = Rückgängig
redo = Wiederholen
undo-deed = Rückgängig: { $deed }
redo-deed = Wiederholen: { $deed }
deed-choose = { $label }
deed-clear = Leeren
deed-add = { $name } hinzufügen
deed-delete = { $name } löschen
deed-bring-back = { $name } zurückholen
deed-pick-card = { $card }
deed-put-back-card = { $card } zurück
party-full = Die Gruppe ist voll. Entferne zuerst einen Helden.
changes-more = Das würde mehr ändern
keep-the-rest = Den Rest lassen, wie er war
change-the-rest = Das alles ändern
cannot-keep-the-rest = Der Rest kann nicht bleiben, wie er war. Mit „Rückgängig“ kommt alles zurück.
