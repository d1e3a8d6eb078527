### Undo, redo and corrections

undo = Undo
redo = Redo
undo-deed = Undo: { $deed }
redo-deed = Redo: { $deed }
deed-choose = { $label }
deed-clear = Clear
deed-add = Add { $name }
deed-delete = Delete { $name }
deed-bring-back = Bring back { $name }
deed-pick-card = { $card }
deed-put-back-card = { $card } put back
party-full = The party is full. Remove a champion first.
changes-more = This would change more
keep-the-rest = Keep the rest as it was
change-the-rest = Change all of this
cannot-keep-the-rest = The rest cannot stay as it was. Undo brings it all back.
