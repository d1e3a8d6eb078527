### Opening, sharing, spreadsheets and backups

caption = Otsikko ja päivä
caption-title = Otsikko
caption-date = Päivä
caption-bad-date = Päivä: valitse pelipäivä.
saved-instead = Jakaminen ei onnistunut, joten tiedosto tallennettiin: { $name }

## Opening

open = Avaa …
choose-file = Hae tiedosto
open-help = Jaettu teksti, taulukko (xlsx, xls, ods, CSV), skattallenteita tai varmuuskopio.
or-paste = Tai liitä sen teksti
open-text = Avaa teksti
reading-file = Luetaan tiedostoa
file-failed = Tiedostoa ei saatu auki. Tarkista yhteys ja valitse tiedosto uudelleen. ({ $error })
file-too-large = Tiedosto on liian suuri. Listassa tai ottelussa saa olla 512 kt tekstiä, tiedostossa 200 peliä tai välilehteä ja varmuuskopiossa 64 Mt.
file-unknown = Tämä ei ole ottelu (jossa on ”sides:”), lista (jossa on ”players:”), turnaus, tallenne, taulukko eikä varmuuskopio.
opened-same =
    Tämä { $kind ->
        [list] lista
        [match] ottelu
        [series] sarja
        [skat-tournament] turnaus
        [molkky-tournament] turnaus
       *[game] peli
    } on jo täällä. Kopiota ei tehty.
opened-from-bin =
    Tämä { $kind ->
        [list] lista
        [match] ottelu
        [series] sarja
        [skat-tournament] turnaus
        [molkky-tournament] turnaus
       *[game] peli
    } oli roskakorissa, ja se on nyt palautettu.
opened-later =
    Tämä { $kind ->
        [list] lista
        [match] ottelu
        [series] sarja
        [skat-tournament] turnaus
        [molkky-tournament] turnaus
       *[game] peli
    } oli jo täällä, ja se on nyt ajan tasalla.
opened-replaced = Korvattu. Aiempi versio on roskakorissa.
kin-earlier = Sinulla on uudempi versio
kin-earlier-help = Kaikki tiedoston sisältö on jo täällä, ja enemmänkin.
kin-variant = Sinulla on eri versio
kin-variant-help = Versiot ovat lähes samat, mutta kummassakin on jotain, mikä toisesta puuttuu.
kin-here = Tällä laitteella
kin-in-bin = Roskakorissa
kin-in-file = Tiedostossa
kin-keep-own = Näytä omani
kin-replace = Korvaa omani tiedostolla
kin-keep-both = Pidä molemmat
deed-open-file = Tiedoston avaus
deed-take-from-file = Päivitys tiedostosta
deed-restore = Varmuuskopion palautus
deed-take-settings = Varmuuskopion asetukset

## Reports

file-opened = Tiedosto on avattu
restored = Varmuuskopio on palautettu
count-match =
    { $count ->
        [one] 1 ottelu
       *[other] { $count } ottelua
    }
count-list =
    { $count ->
        [one] 1 lista
       *[other] { $count } listaa
    }
count-game =
    { $count ->
        [one] 1 peli
       *[other] { $count } peliä
    }
count-rules =
    { $count ->
        [one] 1 kotisäännöstö
       *[other] { $count } kotisäännöstöä
    }
count-hero =
    { $count ->
        [one] 1 sankari
       *[other] { $count } sankaria
    }
count-setting =
    { $count ->
        [one] 1 valinta pelin sivulla
       *[other] { $count } valintaa pelien sivuilla
    }
and-more =
    { $count ->
        [one] ja 1 muu
       *[other] ja { $count } muuta
    }
arrived-added = Lisätty: { $entries }.
arrived-beside = Lisätty samankaltaisen rinnalle: { $entries }.
arrived-updated = Päivitetty: { $entries }.
arrived-replaced = Korvattu varmuuskopion uudemmalla versiolla, omasi on roskakorissa: { $entries }.
arrived-brought-back = Palautettu roskakorista: { $entries }.
arrived-binned = Roskakorissa, kuten varmuuskopiossakin: { $entries }.
arrived-no-room = Roskakorissa, koska ryhmä on täynnä: { $entries }. Poista sankari, niin voit palauttaa toisen.
arrived-kept-own = Säilytetty myöhemmin muutettuna, varmuuskopion versio on roskakorissa: { $entries }.
arrived-further = Säilytetty, koska peliä on jatkettu täällä: { $entries }.
arrived-present = Ohitettu, koska on jo täällä: { $entries }.
skipped-undeclared =
    { $count ->
        [one] 1 passattu jako ohitettiin: siinä ei ole analysoitavaa.
       *[other] { $count } passattua jakoa ohitettiin: niissä ei ole analysoitavaa.
    }
skipped-sheets = Ohitettu virheiden vuoksi: { $names }.
restored-damaged = Vioittuneita kohteita, jotka siirrettiin sellaisinaan: { $count }.
settings-taken = Käyttöön otetut asetukset: { $names }.
settings-kept = Pidetty tämän laitteen mukaisina: { $names }.
take-settings = Käytä varmuuskopion asetuksia
nothing-changed = Mitään ei muutettu.

## Saving a spreadsheet

export-sheet = Taulukoksi
export-format = Muoto
export-xlsx = Excel (xlsx)
export-csv = CSV
writing-file = Kirjoitetaan tiedostoa
export-refused = Tästä ei tällaisenaan voi tehdä taulukkoa.
export-failed = Taulukkoa ei saatu tehtyä. Tarkista yhteys ja yritä uudelleen. ({ $error })

## Opening a spreadsheet

import-sheet = Tarkista taulukko
import-game = Tulkinta
import-which-game = Taulukosta ei selviä peli. Kumpi se on?
import-as-list = Skatlista
import-as-match = Mölkkyottelu
import-which-sheet = Välilehti
import-passed-over = Välilehteä ”{ $name }” ei lueta.
import-headings =
    { $count ->
        [one] Otsikot ovat rivillä { $rows }.
       *[other] Otsikot ovat riveillä { $rows }.
    }
import-totals =
    { $count ->
        [one] Yhtä summariviä käytetään vain vertailuun.
       *[other] { $count } summariviä käytetään vain vertailuun.
    }
import-entries-or-totals = Kerro alla yhden pelaajan kohdalla, kummista on kyse.
import-preview = Tulos
import-players = Pelaajat istumajärjestyksessä
import-seat = Paikka { $seat }
import-columns = Mitä sarakkeissa on
import-column = Sarake { $column }
import-reset-roles = Palauta sarakkeet
import-cell = Solu { $cell }:
import-row = Rivi { $row }:
import-add-list =
    { $count ->
        [one] Lisää lista
       *[other] Lisää { $count } listaa
    }
import-add-match =
    { $count ->
        [one] Lisää ottelu
       *[other] Lisää { $count } ottelua
    }
layout-unknown = Taulukon rakenne ei selvinnyt. Kerro alla, mitä sen sarakkeissa on.
layout-row-for-each-game = Joka pelillä on oma rivi.
layout-column-for-each-player = Joka pelaajalla on oma sarake.
layout-row-for-each-player = Joka pelaajalla on oma summarivi.
layout-row-for-each-round = Joka kierroksella on oma rivi.
layout-row-for-each-side = Joka joukkueella on oma rivi.
layout-row-for-each-throw = Joka heitolla on oma rivi.
role-number = Pelin numero
role-declarer = Pelinviejä
role-game = Peli
role-base-value = Perusarvo
role-level = Kerroin
role-tops = Matadorit
role-with = Kanssa
role-without = Ilman
role-result = Voitto tai tappio
role-won = Voitto
role-lost = Tappio
role-bid = Tarjous
role-card-points = Korttipisteet
role-tricks = Tikit
role-pushed = Työnnetty
role-entry = Pelin pisteet
role-plus = Pluspisteet
role-minus = Miinuspisteet
role-passed = Passattu
role-hand = Hand
role-ouvert = Ouvert
role-schneider = Schneider
role-schneider-announced = Ilmoitettu schneider
role-schwarz = Schwarz
role-schwarz-announced = Ilmoitettu schwarz
role-kontra = Kontra
role-re = Re
role-bock = Bock
role-jungfrau = Jungfrau
role-durchmarsch = Durchmarsch
role-ranking = Sija
role-dealer = Jakaja
role-entries = Pelaajan pisteet
role-running = Pelaajan juokseva summa
role-entries-or-running = Pisteet tai summa
role-throws = Joukkueen heitot
role-points = Heiton pisteet
role-side = Joukkue
role-thrower = Heittäjä
role-set = Erä
role-round = Kierros
role-total = Summa, vain vertailuun
role-remark = Huomautus
role-not-read = Ei lueta

## Causes: files

cause-file-too-large = tiedosto ylittää rajan, joka on 32 MiB ja 4 miljoonaa riviä
cause-binary-file = tämä tiedosto ei ole tekstiä eikä taulukko
cause-binary-line = rivillä on binääridataa (nollatavu)
cause-line-too-long = rivi ylittää rajan, joka on 1 MiB
cause-cell-too-far = rivi { $row }, sarake { $column } on 500 000 rivin ja 1 000 sarakkeen rajan ulkopuolella
cause-sheet-too-large = välilehti ylittää rajan, joka on 10 miljoonaa solua (xls-muodossa 2 miljoonaa) ja 64 MiB tekstiä
cause-workbook-too-large = työkirja ylittää purettuna rajan, joka on 128 MiB
cause-unclosed-quote = rivillä { $row } alkavalta lainaukselta puuttuu loppumerkki
cause-bad-workbook =
    { $reason ->
        [locked] työkirja on suojattu salasanalla; tallenna se ilman salasanaa
        [other-format] tiedosto on muuta tyyppiä; tallenna se xlsx-, ods- tai CSV-muodossa
       *[damaged] työkirja on vioittunut tai vajaa
    }
cause-unfit-for-workbook =
    { $reason ->
        [long-text] solu ylittää Excelin 32 767 merkin rajan
        [sheet-name] Excel ei hyväksy välilehden nimeä
       *[too-many-cells] taulukko ylittää 220 000 rivin ja 1,5 miljoonan solun rajan
    }

## Causes: any sheet

cause-error-value = solussa on virhearvo
cause-formula-without-result = solussa on kaava ilman tallennettua tulosta; avaa työkirja ja tallenna se uudelleen
cause-date-for-number = solussa on päivämäärä, vaikka siihen kuuluu luku
cause-unknown-column = taulukossa ei ole tällaista saraketta
cause-unknown-role = sarakkeella ei voi olla tällaista merkitystä
cause-row-passed-over = tämä rivi ei kuulu peliin eikä ole tunnettu summa, joten sitä ei lueta
cause-name-like-another = tämä nimi on kirjoitettu lähes samoin kuin rivillä { $row }, mutta se tulkitaan eri nimeksi
cause-missing-headings = millään rivillä ei ole tarvittavia otsikoita: skatissa pelinviejä ja peli tai 3–5 nimeä, mölkyssä joukkueet heittojensa yläpuolella
cause-column-passed-over = tässä sarakkeessa on tietoja, mutta sitä ei lueta

## Causes: a sheet of Skat

cause-column-twice = toisella sarakkeella on jo tämä merkitys, joten on epäselvää, kumpi pätee
cause-bad-cell =
    sarakkeeseen `{ $heading }` { $takes ->
       *[number] kuuluu kokonaisluku
        [count] kuuluu kokonaisluku, vähintään 0
        [tops] kuuluu kokonaisluku, puuttuvat matadorit miinusmerkillä
        [outcome] kuuluu `won` (voitto) tai `lost` (tappio)
        [game] kuuluu peli sanoin
        [ramsch-outcome] kuuluu Ramschissa voitto vain, jos tuli Durchmarsch
        [lost-entry] kuuluvat hävityn pelin pisteet miinusmerkillä
        [won-entry] kuuluvat voitetun pelin pisteet ilman miinusmerkkiä
        [base-value] kuuluu peli tai sen perusarvo: 9, 10, 11, 12, 24, nullissa 23, 35, 46 tai 59
        [half-of-entry] ei kuulu mitään, jos merkinnän toisessa puoliskossa on luku
        [passed-mark] ei kuulu merkkiä, jos rivillä on peli
    }
cause-missing-declarer = rivillä on peli mutta ei pelinviejää
cause-score-differs = taulukossa tämän pelin pisteet ovat { $noted }, mutta sen arvo on { $score }
cause-players-guessed = taulukko ei nimeä pelaajia, joten he istuvat siinä järjestyksessä, jossa he ensi kerran ovat pelinviejinä
cause-no-outcome-column = mikään sarake, kuten `Status` tai `lost`, ei kerro hävittyjä pelejä, joten kaikki lasketaan voitetuiksi
cause-header-passed-over = tämä rivi ohitetaan otsikkona; otsakerivin alussa olisi `{ $meant }:`
cause-sum-differs = taulukossa summa on tässä { $written }, mutta tarkistuslaskusta tulee { $counted }
cause-entries-or-totals = pelaajien soluissa voi olla pelien pisteitä tai juoksevia summia: molemmat sopivat, ja tästä alkaen ne eroavat
cause-neither-entries-nor-totals = pelaajien solut eivät sovi pelien pisteiksi eivätkä juokseviksi summiksi: rivi muuttaa enintään yhden pelaajan tulosta, ja vain mahdollisen pelin arvon verran
cause-several-changes = rivi muuttaa toisenkin pelaajan tulosta, ja niin käy vain Ramschissa
cause-missing-entry = rivillä on pelinviejä mutta ei peliä eikä pisteitä
cause-missing-count = summataulukkoon tarvitaan sekä voitettujen että hävittyjen pelien määrä
cause-totals-of-no-table = nämä ovat { $count } pelaajan summat, joten ei tiedetä, ketkä istuivat samassa 3–5 hengen pöydässä

## Causes: a sheet of Mölkky

cause-sides-in-rows = taulukossa näyttää olevan rivi joka joukkueelle, mutta otsikot eivät etene 1, 2, 3
cause-total-differs = tämä summa ei vastaa joukkueen tulosta, joka on { $score }
cause-format-guessed = taulukko ei kerro pelimuotoa, joten eriä oletetaan olevan { $sets } ja erävoitot ratkaisevat
cause-rounds-guessed = tämä sarake etenee 1, 2, 3, …, joten se tulkitaan kierroksiksi eikä joukkueeksi
cause-missing-points = riveillä on joukkueet, mutta otsikko `Pisteet` puuttuu
cause-thrower-not-due = heittäjät eivät tässä vuorottele, joten heitto lasketaan sille, joka oli vuorossa
