### Opening, sharing, spreadsheets and backups

caption = Titre et date
caption-title = Titre
caption-date = Date
caption-bad-date = Date : choisissez le jour où l’on a joué.
saved-instead = Le partage n’a pas fonctionné, le fichier a donc été enregistré : { $name }

## Opening

open = Ouvrir…
choose-file = Choisir un fichier
open-help = Un texte partagé, un tableur (xlsx, xls, ods, CSV), des relevés de skat ou une sauvegarde.
or-paste = Ou collez son texte
open-text = Ouvrir le texte
reading-file = Lecture du fichier
file-failed = Le fichier n’a pas pu être ouvert. Vérifiez la connexion, puis choisissez-le de nouveau. ({ $error })
file-too-large = Le fichier est trop gros. Les limites sont de 512 Ko de texte pour une liste ou un match, 200 parties ou feuilles pour un fichier et 64 Mo pour une sauvegarde.
file-unknown = Ce n’est ni un match (avec « sides: »), ni une liste (avec « players: »), ni un tournoi, ni un relevé, ni un tableur, ni une sauvegarde.
opened-same =
    { $kind ->
        [list] Cette liste
        [match] Ce match
        [series] Cette série
        [skat-tournament] Ce tournoi
        [molkky-tournament] Ce tournoi
       *[game] Cette partie
    } est déjà là. Aucune copie n’a été créée.
opened-from-bin =
    { $kind ->
        [list] Cette liste
        [match] Ce match
        [series] Cette série
        [skat-tournament] Ce tournoi
        [molkky-tournament] Ce tournoi
       *[game] Cette partie
    } était dans la corbeille et est de retour.
opened-later =
    { $kind ->
        [list] Cette liste
        [match] Ce match
        [series] Cette série
        [skat-tournament] Ce tournoi
        [molkky-tournament] Ce tournoi
       *[game] Cette partie
    } était déjà là et est maintenant à jour.
opened-replaced = Version remplacée. L’ancienne est dans la corbeille.
kin-earlier = Votre version est plus récente
kin-earlier-help = Tout le contenu du fichier est déjà là, et même plus.
kin-variant = Vous avez une autre version
kin-variant-help = Les deux se ressemblent beaucoup, mais chacune contient quelque chose qui manque à l’autre.
kin-here = Sur cet appareil
kin-in-bin = Dans la corbeille
kin-in-file = Dans le fichier
kin-keep-own = Voir la mienne
kin-replace = Remplacer par le fichier
kin-keep-both = Garder les deux
deed-open-file = Ouvrir un fichier
deed-take-from-file = Mise à jour par fichier
deed-restore = Restauration
deed-take-settings = Réglages de la sauvegarde

## Reports

file-opened = Le fichier est ouvert
restored = La sauvegarde est restaurée
count-match =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
count-list =
    { $count ->
        [one] { $count } liste
       *[other] { $count } listes
    }
count-game =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
count-rules =
    { $count ->
        [one] { $count } ensemble de règles maison
       *[other] { $count } ensembles de règles maison
    }
count-hero =
    { $count ->
        [one] { $count } champion
       *[other] { $count } champions
    }
count-setting =
    { $count ->
        [one] { $count } choix sur la page d’un jeu
       *[other] { $count } choix sur les pages des jeux
    }
and-more = et { $count } de plus
arrived-added = Ajout : { $entries }.
arrived-beside = Ajout à côté d’une version semblable : { $entries }.
arrived-updated = Mise à jour : { $entries }.
arrived-replaced = Remplacement par la version plus récente de la sauvegarde, la vôtre étant dans la corbeille : { $entries }.
arrived-brought-back = De retour de la corbeille : { $entries }.
arrived-binned = Dans la corbeille, comme dans la sauvegarde : { $entries }.
arrived-no-room = Dans la corbeille, car le groupe est complet : { $entries }. Retirez un champion pour en récupérer un.
arrived-kept-own = Vos modifications ultérieures sont gardées, et la version de la sauvegarde est dans la corbeille : { $entries }.
arrived-further = Votre version est gardée, car le jeu a continué ici : { $entries }.
arrived-present = Déjà là, donc sans changement : { $entries }.
skipped-undeclared =
    { $count ->
        [one] { $count } donne passée a été ignorée : il n’y a rien à analyser.
       *[other] { $count } donnes passées ont été ignorées : il n’y a rien à analyser.
    }
skipped-sheets = Feuilles ignorées en raison d’erreurs : { $names }.
restored-damaged = Entrées endommagées, reprises telles quelles : { $count }.
settings-taken = Réglages repris : { $names }.
settings-kept = Réglages de cet appareil conservés : { $names }.
take-settings = Reprendre les réglages sauvegardés
nothing-changed = Rien n’a été modifié.

## Saving a spreadsheet

export-sheet = Tableur
export-format = Format
export-xlsx = Excel (xlsx)
export-csv = CSV
writing-file = Écriture du fichier
export-refused = Impossible d’en faire un tableur en l’état.
export-failed = Le tableur n’a pas pu être créé. Vérifiez la connexion, puis réessayez. ({ $error })

## Opening a spreadsheet

import-sheet = Vérifier le tableur
import-game = Lire comme
import-which-game = La feuille n’indique pas son jeu. Duquel s’agit-il ?
import-as-list = Liste de skat
import-as-match = Match de Mölkky
import-which-sheet = Feuille
import-passed-over = La feuille « { $name } » n’est pas lue.
import-headings =
    { $count ->
        [one] Intitulés à la ligne { $rows }.
       *[other] Intitulés aux lignes { $rows }.
    }
import-totals =
    { $count ->
        [one] Une ligne de totaux est seulement comparée.
       *[other] { $count } lignes de totaux sont seulement comparées.
    }
import-entries-or-totals = Indiquez ci-dessous, pour l’un des joueurs, ce qu’il en est.
import-preview = Résultat
import-players = Joueurs dans l’ordre des places
import-seat = Place { $seat }
import-columns = Contenu des colonnes
import-column = Colonne { $column }
import-reset-roles = Rétablir les colonnes
import-cell = Cellule { $cell } :
import-row = Ligne { $row } :
import-add-list =
    { $count ->
        [one] Ajouter la liste
       *[other] Ajouter { $count } listes
    }
import-add-match =
    { $count ->
        [one] Ajouter le match
       *[other] Ajouter { $count } matchs
    }
layout-unknown = La feuille n’est pas reconnue. Indiquez ci-dessous ce que contiennent ses colonnes.
layout-row-for-each-game = Une ligne par partie.
layout-column-for-each-player = Une colonne par joueur.
layout-row-for-each-player = Une ligne de totaux par joueur.
layout-row-for-each-round = Une ligne par tour.
layout-row-for-each-side = Une ligne par équipe.
layout-row-for-each-throw = Une ligne par lancer.
role-number = Numéro de la partie
role-declarer = Déclarant
role-game = Jeu
role-base-value = Valeur de base
role-level = Multiplicateur
role-tops = Matadors
role-with = Avec (matadors)
role-without = Sans (matadors)
role-result = Gagné ou perdu
role-won = Gagné
role-lost = Perdu
role-bid = Enchère
role-card-points = Points faits
role-tricks = Plis
role-pushed = Poussé
role-entry = Score de la partie
role-plus = Score si gagné
role-minus = Score si perdu
role-passed = Donne passée
role-hand = Hand
role-ouvert = Ouvert
role-schneider = Schneider
role-schneider-announced = Schneider annoncé
role-schwarz = Schwarz
role-schwarz-announced = Schwarz annoncé
role-kontra = Kontra
role-re = Re
role-bock = Bock
role-jungfrau = Jungfrau
role-durchmarsch = Durchmarsch
role-ranking = Rang
role-dealer = Donneur
role-entries = Scores d’un joueur
role-running = Cumul d’un joueur
role-entries-or-running = Scores ou cumul d’un joueur
role-throws = Lancers d’une équipe
role-points = Points d’un lancer
role-side = Équipe
role-thrower = Lanceur
role-set = Manche
role-round = Tour
role-total = Total, juste comparé
role-remark = Remarque
role-not-read = Ne pas lire

## Causes: files

cause-file-too-large = le fichier dépasse la limite de 32 Mio et de 4 millions de lignes
cause-binary-file = ce fichier n’est ni un texte ni un tableur
cause-binary-line = la ligne contient des données binaires (un octet nul)
cause-line-too-long = la ligne dépasse la limite de 1 Mio
cause-cell-too-far = la ligne { $row }, colonne { $column }, dépasse la limite de 500 000 lignes et de 1 000 colonnes
cause-sheet-too-large = la feuille dépasse la limite de 10 millions de cellules (2 millions en xls) et de 64 Mio de texte
cause-workbook-too-large = une fois décompressé, le classeur dépasse la limite de 128 Mio
cause-unclosed-quote = un guillemet ouvert à la ligne { $row } n’est jamais fermé
cause-bad-workbook =
    { $reason ->
        [locked] le classeur est protégé ; enregistrez-le sans mot de passe
        [other-format] ce fichier est d’un autre type ; enregistrez-le en xlsx, ods ou CSV
       *[damaged] le classeur est endommagé ou incomplet
    }
cause-unfit-for-workbook =
    { $reason ->
        [long-text] une cellule dépasse la limite d’Excel, soit 32 767 caractères
        [sheet-name] Excel refuse le nom d’une feuille
       *[too-many-cells] la feuille dépasse la limite de 220 000 lignes et de 1,5 million de cellules
    }

## Causes: any sheet

cause-error-value = la cellule contient une valeur d’erreur
cause-formula-without-result = la cellule contient une formule sans résultat enregistré ; ouvrez le classeur et enregistrez-le de nouveau
cause-date-for-number = la cellule contient une date à la place d’un nombre
cause-unknown-column = la feuille n’a pas cette colonne
cause-unknown-role = une colonne ne peut pas avoir ce rôle
cause-row-passed-over = cette ligne ne fait pas partie du jeu et n’est pas un total connu, elle n’est donc pas lue
cause-name-like-another = ce nom s’écrit presque comme à la ligne { $row }, mais il compte comme un autre nom
cause-missing-headings = aucune ligne n’a les intitulés nécessaires : au skat, le déclarant et le contrat (`Declarer`, `Game`) ou trois à cinq noms ; au Mölkky, les équipes au-dessus de leurs lancers
cause-column-passed-over = cette colonne contient des données, mais n’est pas lue

## Causes: a sheet of Skat

cause-column-twice = une autre colonne a déjà ce rôle, on ne sait donc pas laquelle compte
cause-bad-cell =
    la colonne `{ $heading }` attend { $takes ->
       *[number] un nombre entier
        [count] un nombre entier à partir de 0
        [tops] un nombre entier, négatif pour « sans »
        [outcome] `won` (gagné) ou `lost` (perdu), ou bien W ou L
        [game] un contrat en toutes lettres
        [ramsch-outcome] un Ramsch perdu, car seul un Durchmarsch se gagne
        [lost-entry] le score d’une partie perdue, avec son signe moins
        [won-entry] le score d’une partie gagnée, sans signe moins
        [base-value] un contrat ou sa valeur de base : 9, 10, 11, 12, 24, ou à Null 23, 35, 46 ou 59
        [half-of-entry] une cellule vide quand l’autre moitié du score a un nombre
        [passed-mark] une cellule vide quand la ligne a une partie
    }
cause-missing-declarer = la ligne a un contrat, mais pas de déclarant
cause-score-differs = la feuille indique { $noted } pour cette partie, qui vaut { $score }
cause-players-guessed = la feuille ne nomme pas les joueurs, ils sont donc placés dans l’ordre de leur premier contrat
cause-no-outcome-column = aucune colonne comme `Status` ou `Lost` n’indique les parties perdues, toutes comptent donc comme gagnées
cause-header-passed-over = cette ligne est prise pour un titre et ignorée ; un en-tête commencerait par `{ $meant }:`
cause-sum-differs = la feuille indique ici un total de { $written }, et le calcul donne { $counted }
cause-entries-or-totals = les cellules des joueurs peuvent être des scores ou des cumuls : les deux conviennent, et ils divergent à partir d’ici
cause-neither-entries-nor-totals = les cellules des joueurs ne sont ni des scores ni des cumuls : une ligne modifie un joueur au plus, et d’un score qu’une partie peut valoir
cause-several-changes = la ligne modifie un deuxième joueur, ce que seul un Ramsch peut faire
cause-missing-entry = la ligne nomme un déclarant, mais n’a ni contrat ni score
cause-missing-count = une feuille de totaux demande le nombre de parties gagnées et celui des parties perdues
cause-totals-of-no-table =
    ces totaux concernent { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }, la table de trois à cinq est donc inconnue

## Causes: a sheet of Mölkky

cause-sides-in-rows = la feuille semble avoir une ligne par équipe, mais ses intitulés ne sont pas numérotés 1, 2, 3
cause-total-differs = ce total diffère du score de l’équipe, qui est de { $score }
cause-format-guessed = la feuille n’a pas de `format:`, elle est donc lue comme `{ $sets } sets by wins`
cause-rounds-guessed = cette colonne compte 1, 2, 3…, elle est donc prise pour les tours et non pour une équipe
cause-missing-points = les lignes nomment leurs équipes, mais aucune colonne ne s’intitule `Points`
cause-thrower-not-due = les lanceurs n’alternent pas ici, ce lancer compte donc pour celui dont c’était le tour
