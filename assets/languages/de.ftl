# German. Model-made, and not yet checked by a native speaker.
# The player is “du”. Terms: Mulde (hollow), Samen (seed), säen (sow), Runde (lap), erbeuten (capture).

language-name = Deutsch
game-name = Lamlameta
tagline = Das Spiel der Paare aus dem Konso-Hochland in Äthiopien
impression = Die Szene ist eine künstlerische Darstellung.
impression-and-translation = Die Szene ist eine künstlerische Darstellung. Diese Übersetzung stammt von einem Sprachmodell und ist noch nicht muttersprachlich geprüft.
translation-note = Die deutschen und amharischen Texte stammen von einem Sprachmodell und sind noch nicht muttersprachlich geprüft.

## Menus

continue = Fortsetzen
new-game = Neue Partie
learn = Lernen
watch = Zusehen
discover = Entdecken
saved-games = Spielstände
rules = Regeln
settings = Optionen
quit = Beenden
menu = Menü
home = Start
resume = Weiter
keys = Tasten
save-as = Speichern als…
to-title = Hauptmenü
close = Schließen
cancel = Abbrechen
ok = OK
open = Öffnen
save = Speichern
previous = Zurück
next = Weiter
on = An
off = Aus
less = Weniger
more = Mehr
place-in-series = { $number } von { $count }
list-and = { $first } und { $last }

## A new game

players = Wer spielt?
play-south = Ich beginne
play-north = Computer beginnt
play-friend = Zu zweit
level = Stufe des Computers
level-1 = Neuling
level-2 = Lehrling
level-3 = Geübt
level-4 = Stark
level-5 = Meister
format = Länge
format-full = Volle Partie
format-short = Kurzpartie
format-full-time = etwa 15 Minuten
format-short-time = etwa 4 Minuten
format-full-help = Gespielt wird, bis jemand nicht mehr ziehen kann.
format-short-help = Unser eigenes Format: Es gewinnt, wer zuerst 6 Paare erbeutet oder nach je 20 Zügen führt.
rules-standard = Standard
rules-strict = Streng
rules-standard-help = Du darfst jede deiner awa spielen, in der Samen liegen.
rules-strict-help = Eröffne mit K oder L und spiele ein Paar nur, wenn du keinen anderen Zug hast.
help-on = Mit Tipps
help-off = Ohne Tipps
start = Partie starten

## Playing

south = Süd
north = Nord
player-you = Du
player-computer = Computer
player-level = Stufe { $number } · { $name }
player-level-short = Stufe { $number }
player-sparring = Sparringspartner { $level }
sparring-help = folgt deinen Ergebnissen
status-to-move = am Zug
status-thinking = überlegt
status-sowing = sät
status-elsewhere = wartet auf deinen Link
moves-to-go = { $moves ->
    [one] letzter Zug
   *[other] noch { $moves } Züge
}
undo = Zurück
redo = Vor
hint = Tipp
moves = Züge
moves-help = Wähle einen Zug, um die Stellung danach zu sehen.
first-position = Anfang
invitation = Wähle eine Mulde in deiner Reihe, um ihre Samen zu säen.
invitation-short = Wähle eine Mulde in deiner Reihe. Wer zuerst 6 Paare erbeutet, gewinnt.
tap-again = Zum Säen erneut tippen
let-go = Zum Säen loslassen
moves-left = { $moves ->
    [one] Das ist dein letzter Zug.
   *[other] Du hast noch { $moves } Züge.
}
concede = Aufgeben
concede-question = { $side } gibt auf und verliert die Partie.
concede-confirm = Partie aufgeben
keep-playing = Weiterspielen
offer-end = { $side } hat { $pairs } Paare und ist nicht mehr einzuholen.
end-here = Hier beenden
offer-finish = Bei bestem Spiel { $moves ->
    [one] fehlt noch ein Zug.
   *[other] fehlen noch { $moves } Züge.
}
finish-for-me = Für mich beenden
browsing = Die Stellung nach Zug { $number } von { $count }.
play-on-from-here = Hier weiterspielen
latest-position = Zum Ende

refused-game-over = Die Partie ist zu Ende.
refused-opposing-row = Das ist die gegnerische Reihe.
refused-empty = Hier liegen keine Samen.
refused-endless = Diese Aussaat würde nie enden und ist deshalb nicht erlaubt.
refused-strict-opening = Nach den strengen Regeln wird mit K oder L eröffnet.
refused-strict-pair = Nach den strengen Regeln spielst du ein Paar nur, wenn nichts anderes geht.

## Captions. A lap is one handful. $skips and $captures count pairs.

caption-start = { $side } beginnt. Gesät wird gegen den Uhrzeigersinn, und wer mehr Paare erbeutet, gewinnt.
caption-step = { $side } legt einen Samen von { $from } nach { $to }.
caption-relay = Der letzte Samen fiel zu anderen, also nimmt { $side } alle auf und sät weiter: Runde { $lap }.
caption-move = { $side } sät von { $from } aus{ $laps ->
    [one] {""}
   *[other] {" "}in { $laps } Runden
}{ $skips ->
    [0] {""}
    [one] , überspringt ein Paar
   *[other] , überspringt { $skips } Paare
}{ $captures ->
    [0] {" "}und endet in { $to }.
    [one] , endet in { $to } und erbeutet das Paar gegenüber.
   *[other] , endet in { $to } gegenüber einem Paar und erbeutet { $captures } Paare.
}
caption-preview = Die Aussaat von { $from }{ $skips ->
    [0] {""}
    [one] {" "}überspringt ein Paar und
   *[other] {" "}überspringt { $skips } Paare und
} endet{ $laps ->
    [one] {""}
   *[other] {" "}nach { $laps } Runden
} in { $to }.{ $captures ->
    [0] {""}
    [one] {" "}Sie erbeutet ein Paar.
   *[other] {" "}Sie erbeutet { $captures } Paare.
}
board-step = { $side } legt einen Samen weiter.
board-lift = { $side } nimmt { $seeds ->
    [one] einen Samen
   *[other] { $seeds } Samen
} auf.
board-move = { $side } sät{ $laps ->
    [one] {" "}eine Handvoll
   *[other] {" "}{ $laps } Runden
}{ $skips ->
    [0] {""}
    [one] {" "}über ein Paar hinweg
   *[other] {" "}über { $skips } Paare hinweg
}{ $captures ->
    [0] .
    [one] {" "}und erbeutet das Paar gegenüber.
   *[other] , endet gegenüber einem Paar und erbeutet { $captures } Paare.
}
board-preview = Diese Aussaat{ $skips ->
    [0] {""}
    [one] {" "}überspringt ein Paar und
   *[other] {" "}überspringt { $skips } Paare und
} endet{ $laps ->
    [one] {""}
   *[other] {" "}nach { $laps } Runden
} im Doppelring.{ $captures ->
    [0] {""}
    [one] {" "}Sie erbeutet ein Paar.
   *[other] {" "}Sie erbeutet { $captures } Paare.
}

## The race. $most and $fewest are the winner's pairs and the loser's.

race-begins = Jetzt ist es ein Wettlauf: Wem die Züge ausgehen, der verliert alle Samen auf dem Brett. Ein Reservezug bleibt in der eigenen Reihe.
race-spare = { $moves ->
    [one] 1 Reservezug
   *[other] { $moves } Reservezüge
}
race-row = { $pairs ->
    [one] 1 Paar in dieser Reihe
   *[other] { $pairs } Paare in dieser Reihe
}
race-in-brief = Reservezüge { $moves } · Paare { $pairs }
race-close = Der Wettlauf ist knapp. Wer länger ziehen kann, bekommt { $pairs ->
    [one] das letzte Paar.
   *[other] die letzten { $pairs } Paare.
}
race-ahead = Nach der Zählung gehen { $side } zuerst die Züge aus, und du bekommst { $pairs ->
    [one] das letzte Paar.
   *[other] die letzten { $pairs } Paare.
}
race-behind = Nach der Zählung gehen dir zuerst die Züge aus, und { $side } bekommt { $pairs ->
    [one] das letzte Paar.
   *[other] die letzten { $pairs } Paare.
}
race-led = Nach der Zählung gehen { $other } zuerst die Züge aus, und { $side } bekommt { $pairs ->
    [one] das letzte Paar.
   *[other] die letzten { $pairs } Paare.
}
race-spare-change = Die Reservezüge gehen von { $before } auf { $after }.
race-hands-over = { $side } erhält { $seeds ->
    [one] einen Samen
   *[other] { $seeds } Samen
} und kommt von { $before } auf { $after }.
would-win = Du würdest { $most } zu { $fewest } gewinnen.
would-lose = Du würdest { $fewest } zu { $most } verlieren.
would-be-won = { $side } würde { $most } zu { $fewest } gewinnen.
would-draw = Das wäre ein Unentschieden.
said-spare = Reservezüge: Süd { $south }, Nord { $north }.

## Hints

hint-wait = Ein guter Zug wird gesucht…
hint-only-move = { $awa } ist dein einziger Zug.
hint-opening = Versuch es mit { $awa }: Üblicherweise eröffnet man mit K oder L.
hint-captures = { $awa } erbeutet { $pairs ->
    [one] ein Paar.
   *[other] { $pairs } Paare.
}
hint-rescues = { $pairs ->
    [one] Dein Paar in { $places } ist in Gefahr.
   *[other] Deine Paare in { $places } sind in Gefahr.
} Versuch es mit { $awa }.
hint-as-good = Versuch es mit { $awa }. Kein anderer Zug ist klar besser oder schlechter.
hint-unexplained = Versuch es mit { $awa }. Der Computer hält den Zug für den besten, aber in wenigen Zügen lässt sich nicht zeigen, warum.
that-move = Dieser Zug
another-move = Ein anderer Zug
same-move = Er
arrows-move = Der Zug vom Pfeil aus
line-threat = { $awa } stellt eine Drohung auf und gewinnt mit dem nächsten Zug { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
}.
line-wins = { $awa } gewinnt in { $moves } Zügen { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
}.
line-gives = { $awa } lässt { $side } { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} erbeuten.
line-loses = { $awa } verliert in { $moves } Zügen { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
}.
line-trades = { $awa } gewinnt { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} und lässt { $side } { $lost } erbeuten.
line-safe = { $awa } gibt nichts her.
line-idle = { $awa } gewinnt nichts.
line-race-won = { $awa } gewinnt den Wettlauf: Die Reservezüge stehen dann { $own } zu { $opposing }.
line-race-lost = { $awa } verliert den Wettlauf: Die Reservezüge stehen dann { $own } zu { $opposing }.
line-race-open = { $awa } lässt den Wettlauf offen: Die Reservezüge stehen dann { $own } zu { $opposing }.
line-game-won = { $awa } gewinnt die Partie mit { $own } zu { $opposing }.
line-game-lost = { $awa } verliert die Partie mit { $own } zu { $opposing }.
line-game-drawn = { $awa } endet unentschieden, { $own } zu { $opposing }.
no-reason = In wenigen Zügen lässt sich nicht zeigen, warum.
show-why = Warum?
what-if = Was folgt auf { $awa }? Diese Züge werden zurückgenommen.
what-follows = Das würde folgen. Diese Züge werden zurückgenommen.
coach = Schau: { $awa } erbeutet { $pairs ->
    [one] ein Paar!
   *[other] { $pairs } Paare!
}
coach-arrow = Schau: Der Pfeil zeigt, wie du { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} erbeutest!

## The result and the review

result = Ergebnis
result-you-win = Du gewinnst!
result-wins = { $side } gewinnt
result-draw = Unentschieden
result-won-by = Du gewinnst { $most } zu { $fewest }
result-lost-by = Du verlierst { $fewest } zu { $most }
result-wins-by = { $name } gewinnt { $most } zu { $fewest }
result-drawn-at = Unentschieden, { $most } zu { $fewest }
result-your-turn = Die Wende war dein { $round }. Zug. Er kostete etwa { $pairs ->
    [one] ein Paar.
   *[other] { $pairs } Paare.
}
result-turn = Die Wende war der { $round }. Zug von { $side }. Er kostete etwa { $pairs ->
    [one] ein Paar.
   *[other] { $pairs } Paare.
}
result-punished = { $side } konnte dann { $pairs } erbeuten.
result-no-turn = Kein einzelner Zug hat diese Partie gewendet.
retry-turn = Die Wende neu versuchen
next-level = Weiter: { $level }
result-captured = Erbeutete Paare
result-leftover = Paare in eigener Reihe
result-total = Gesamt
ending-no-move = { $side } kann nicht mehr ziehen.
ending-repetition = Dieselbe Stellung ist dreimal aufgetreten.
ending-target = { $side } hat das Ziel von 6 Paaren erreicht.
ending-move-limit = Beide Seiten haben ihre 20 Züge gemacht.
ending-conceded = { $side } hat aufgegeben.
play-again = Noch einmal
review = Partie auswerten
review-wait = Die Partie wird ausgewertet…
stands-better = { $side } steht besser
stands-level = Es steht ausgeglichen

## The study board. $line is a row of letters, and $round and $played are as in a record.

study = Analysieren
study-help = Ziehe für beide Seiten. Ein Zug, der nicht in der Partie steht, beginnt eine Variante.
study-empty = Hier stehen die Züge, die du spielst.
study-to-move = { $round } { $side } am Zug
study-out-of-turn = Wäre { $side } am Zug: { $preview }
study-without-help = Diese Partie wird ohne Tipps gespielt. Der Computer äußert sich erst, wenn sie vorbei ist.
study-tab-engine = Computer
study-tab-review = Auswertung
study-tab-comment = Kommentar
show-again = Letzten Zug noch einmal zeigen
delete-variation = Variante ab diesem Zug löschen
comment-on = Dein Kommentar zu { $played }
comment-on-start = Dein Kommentar zur Anfangsstellung
decimal = { $whole },{ $tenth }
values-show = Werte zeigen
values-hide = Werte verbergen
best-line = Folge abspielen
stop-line = Anhalten
study-leads = { $side } steht um etwa { $pairs } Paare besser
study-wins = Bewiesen: { $side } gewinnt mit { $pairs ->
    [one] einem Paar
   *[other] { $pairs } Paaren
} Vorsprung
study-draws = Bewiesen: unentschieden
study-threat = { $side } droht, von { $awa } aus { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} zu erbeuten.
study-line = Beste Folge, { $depth } Züge tief: { $line }
study-line-so-far = Bisher beste Folge, { $depth } Züge tief: { $line }
review-help = Die schlechtesten Züge stehen vorn, mit den Paaren, die sie gekostet haben. Wähle einen, um es besser zu machen.
review-no-points = Diese Seite hat keinen schweren Fehler gemacht.
review-overview = Übersicht
grade-given = Üblich oder erzwungen
grade-best = Bester Zug
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
retry-cost = { $side } spielte { $played }, und das kostete etwa { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
}.
retry-punished = Danach konnte { $side } von { $awa } aus { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} erbeuten.
retry-task = Finde einen besseren Zug.
retry-judging = { $awa } wird geprüft…
retry-missed = Es gibt einen besseren Zug als { $awa }.
retry-better = { $awa } ist etwa { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} besser als der gespielte Zug, aber es geht noch mehr.
retry-found = Ja, { $awa } ist der Zug.
retry-as-good = Ja, { $awa } ist etwa so gut wie der beste Zug.
retry-answer = Der Computer wählt { $awa }.
set-up = Stellung aufbauen
seed-add = Samen legen
seed-take = Samen nehmen
set-up-empty = Leeres Brett
set-up-start = Grundstellung
set-up-pairs = Die Samen neben dem Brett sind erbeutete Paare. Drücke auf eine Seite, um ihr eines der anderen zu geben.
set-up-mover = Am Zug
set-up-text = Die Stellung als Text, zum Kopieren oder Ersetzen
set-up-odd = Samen verlassen das Brett nur paarweise. Lege einen dazu oder nimm einen weg.
set-up-unread = Das ist keine Stellung ({ $cause }).
set-up-done = Diese Stellung analysieren
keys-study = Analysieren
keys-study-text =
    Links, Rechts, Pos1 und Ende: durch die Züge gehen.   O: andere Variante.   Entf: Variante löschen.
    Auf und Ab: auf eine awa zeigen.   T: Werte.   P: beste Folge abspielen.   N: nächster Fehler.
    W: letzten Zug noch einmal zeigen, auch in einer Partie.   Strg+S: speichern.

## The player’s record

your-name = Dein Name
friends-name = Name von Nord
tab-games = Partien
tab-results = Bilanz
tab-deleted = Gelöscht
with-notes = mit Anmerkungen
delete = Löschen
bring-back = Zurückholen
delete-for-good = Endgültig löschen
empty-deleted = Alle endgültig löschen
download-all = Alle Partien herunterladen
no-deleted-games = Gelöschte Partien liegen hier und lassen sich zurückholen.
results-won = Gewonnen
results-drawn = Unentschieden
results-lost = Verloren
results-help = Die Partien, die du hier gegen den Computer beendet hast, solange sie gespeichert sind.

## Watching

examples = Sehenswerte Computerpartien
example-comeback = Eine Aufholjagd
example-long-relay = Eine lange Aussaat
example-last-move = Im letzten Zug entschieden
examples-note = Diese Partien hat der Computer gespielt. Titel und Kommentare sind modellgeneriert.
example-opening = { $title }. Wer zuerst sechs Paare erbeutet, gewinnt. Die Kommentare sind modellgeneriert.
example-comeback-5 = Nach 13 Runden erbeutet Süd 5 Paare und braucht nur noch eines.
example-comeback-13 = Süd führt noch immer mit 5 Paaren zu keinem. Achte auf die Reihe von Süd.
example-comeback-14 = Wer erbeutet, nimmt jedes Paar der Reihe: hier 8 auf einmal.
example-long-relay-18 = Noch hat niemand etwas erbeutet. Achte auf die nächste Aussaat.
example-long-relay-19 = 24 Runden und 10 Paare: Die einzige Beute der Partie entscheidet sie.
example-last-move-19 = Süd erbeutet 2 Paare und führt zum ersten Mal.
example-last-move-24 = Nord antwortet mit 3 Paaren und führt wieder.
example-last-move-29 = Eine kurze Aussaat genügt. Süd erbeutet 3 Paare und braucht nur noch eines.
example-last-move-40 = Mit dem letzten Zug, den eine kurze Partie erlaubt, erbeutet Nord 3 Paare.
two-levels = Zwei Stufen gegeneinander
watch-levels = Partie ansehen
pause = Pause
back-a-move = Einen Zug zurück
step-lap = Eine Runde vor
step-move = Einen Zug vor
next-capture = Nächste Beute
highlights = Nur die Höhepunkte
highlights-wait = Die wichtigen Züge werden ausgewählt…
highlights-later = { $moves ->
    [one] Einen Zug später…
   *[other] { $moves } Züge später…
}
remark-decides = Dieser Zug entscheidet: { $side } kann nicht mehr verlieren.
remark-out-of-reach = Dieser Zug entscheidet: { $side } hat jetzt mehr als die Hälfte aller Paare.
remark-proves = Dieser Zug entscheidet: Bei bestem Spiel gewinnt jetzt { $side }.
remark-winning = Bei bestem Spiel würde von hier an { $side } gewinnen.
remark-lay-here = { $seeds ->
    [one] Hier lag ein Samen.
   *[other] Hier lagen { $seeds } Samen.
}
remark-missed = { $side } verpasst eine Chance: Der Zug vom Pfeil aus hätte { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} erbeutet.
remark-rescues = { $side } wehrt eine Drohung ab: An den Ringen waren { $pairs } Paare in Gefahr.
remark-threatens = { $side } bedroht jetzt die { $pairs } markierten Paare.
remark-race = { $side } führt jetzt im Wettlauf, mit { $own } Reservezügen gegen { $opposing }.
spoilers = Zeigen, was noch kommt
slower = Langsamer
faster = Schneller
standing = Zeigen, wer besser steht
play-from-here = Ab hier spielen
next-game-soon = Gleich beginnt die nächste Partie.
camera = Kamera
camera-back = Kamera zurückgeben
camera-director = Regie
camera-south = Platz von Süd
camera-north = Platz von Nord
camera-overhead = Von oben
camera-hand = Der Hand folgen
camera-free = Frei
camera-help = Ziehen dreht die Ansicht, Ziehen mit der rechten Taste verschiebt sie, das Mausrad holt sie heran.

## Saved games and files

versus = { $south } gegen { $north }
unfinished = Nicht beendet
move-count = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
no-saved-games = Hier landet jede Partie, die du spielst.
open-file = Datei öffnen…
drop-a-file = Du kannst auch eine .lam-Datei ins Fenster ziehen.
files-places = Orte
files-home = Mein Ordner
files-desktop = Desktop
files-documents = Dokumente
files-downloads = Downloads
files-audio = Musik
files-pictures = Bilder
files-videos = Videos
files-name = Datei:
files-all = Alle Dateien
files-name-missing = Gib zuerst einen Namen ein.
files-name-taken = Dieser Name ist schon vergeben.
files-overwrite = Ersetzen
files-overwrite-question = gibt es schon. Ersetzen?
not-saved = Nicht gespeichert
close-anyway = Trotzdem schließen
quit-anyway = Ohne Speichern beenden
question-unsaved = Ein Teil deiner Arbeit konnte nicht gespeichert werden. Lamlameta versucht es weiter, solange es geöffnet ist.
question-close-study = Diese Analyse konnte nicht gespeichert werden. Wenn du sie schließt, geht sie beim Beenden von Lamlameta verloren, falls sie sich bis dahin nicht speichern lässt.
question-quit = Ein Teil deiner Arbeit konnte nicht gespeichert werden und geht verloren, wenn du jetzt beendest.
file-changed = Die Datei wurde geändert
question-file-changed = { $file } wurde seit dem Öffnen anderswo geändert. „Beide behalten“ lässt die Datei, wie sie ist, und legt deine Analyse unter „Spielstände“ ab. „Ersetzen“ schreibt deine Analyse in die Datei und legt die andere Fassung unter „Gelöscht“ ab.
keep-both = Beide behalten
question-delete-for-good = { $count ->
    [one] Diese Partie endgültig löschen? Sie lässt sich nicht zurückholen.
   *[other] Diese { $count } Partien endgültig löschen? Sie lassen sich nicht zurückholen.
}
question-no-room = Unter „Gelöscht“ ist kein Platz für diese Partie. Endgültig löschen? Sie lässt sich nicht zurückholen.
question-import = { $count ->
    [one] Diese Datei enthält eine Partie für deine Spielstände. Hast du sie gespielt? Nur eigene Partien zählen in deiner Bilanz.
   *[other] Diese Datei enthält { $count } Partien für deine Spielstände. Hast du sie gespielt? Nur eigene Partien zählen in deiner Bilanz.
}
import-own = Als eigene hinzufügen
import-others = Als fremde hinzufügen
notice-saved = Die Partie ist als { $file } gespeichert.
notice-saved-among-games = Die Analyse ist gespeichert. Du findest sie unter „Spielstände“.
notice-download = Suche { $file } in deinen Downloads.
notice-all-saved = Jetzt ist alles gespeichert.
notice-not-saved = Das konnte nicht gespeichert werden ({ $cause }).
notice-imported = { $count ->
    [one] Die Partie liegt jetzt unter „Spielstände“.
   *[other] Alle { $count } Partien liegen jetzt unter „Spielstände“.
}
notice-cannot-write = { $file } konnte nicht geschrieben werden ({ $cause }). Du kannst weiterspielen und die Partie mit „Speichern als“ woanders ablegen.
notice-cannot-read = { $file } konnte nicht gelesen werden ({ $cause }). Die Datei bleibt unverändert.
notice-set-aside = { $file } konnte nicht gelesen werden ({ $cause }). Die Datei wurde als { $kept } aufbewahrt.
notice-not-opened = Diese Datei ließ sich nicht als Partie öffnen ({ $cause }). Sie bleibt unverändert.
notice-doubtful = Die Partie ist geöffnet, aber mit ihrer Datei stimmt vielleicht etwas nicht ({ $cause }).
notice-tables = Mit den gespeicherten Endspieltabellen gab es ein Problem. Du kannst weiterspielen. { $cause }
notice-second-copy = Lamlameta läuft bereits. Dieses Fenster legt seine Partien unter „Spielstände“ ab und speichert keine Optionen.
notice-no-folder = Es gibt keinen Ordner für Partien und Optionen. Gib mit --data-dir einen an.
notice-storage-full = Der Speicher dieses Browsers ist voll. Um Platz zu schaffen, lösche Partien unter „Spielstände“ endgültig. „Speichern als“ lädt eine Partie herunter.
notice-storage-forbidden = Dieser Browser erlaubt der Seite keinen Speicher. Du kannst weiterspielen, aber Partien und Einstellungen gehen beim Schließen der Seite verloren. „Speichern als“ lädt eine Partie herunter.
notice-address = Ein Teil dieses Links war nicht zu gebrauchen ({ $cause }). Deine eigenen Partien sind unverändert.
notice-no-link = Es ließ sich kein Link erstellen ({ $cause }).
notice-no-sheet = Das Blatt ließ sich nicht erstellen ({ $cause }).
notice-quality-lowered = Ein früherer Start wurde mit der gewählten Bildqualität nicht fertig, deshalb gilt diesmal eine niedrigere. Deine Einstellung bleibt unverändert.
notice-no-font = Die Schrift für Amharisch ließ sich nicht herunterladen. Prüfe die Verbindung und lade die Seite neu.
cause-not-allowed = dort darfst du nicht schreiben
cause-disk-full = der Datenträger ist voll
cause-read-only = der Datenträger ist schreibgeschützt
cause-not-found = diesen Ordner gibt es nicht
cause-file-for-folder = eine Datei steht, wo ein Ordner sein müsste
cause-is-folder = so heißt schon ein Ordner
cause-too-large = die Datei würde zu groß

## Settings

tab-place = Szene
tab-play = Spiel
tab-sound = Ton
tab-text = Text und Sprache
setting = Ort
setting-mora = Die mora am Spätnachmittag
setting-veranda = Die Veranda im Regen
quality = Bildqualität
quality-auto = Automatisch
quality-low = Niedrig
quality-medium = Mittel
quality-high = Hoch
seat = Blick vom Sitzplatz
seat-low = Über das Tal
seat-steep = Von oben aufs Brett
fullscreen = Vollbild
reduced-motion = Weniger Bewegung: ruhige Kamera, ruhige Szene
speed = Tempo beim Säen
speed-slow = Ruhig
speed-normal = Normal
speed-fast = Schnell
speed-fastest = Rasant
hand = Eine Hand, die sät
preview = Vor dem Zug zeigen, was er bewirken würde
turn-view = Zu zweit die Ansicht nach jedem Zug drehen
muted = Stumm
volume = Samen
ambience = Wind und Regen
text-size = Textgröße
language = Sprache

## Pages of text. In a message that ends in -text, each line is a paragraph.

rules-board = Das Brett
rules-board-text =
    Jeder Seite gehört eine Reihe aus 12 Mulden, awa genannt: die Reihe auf der Seite ihres Namens. Zu Beginn liegen in jeder awa zwei Samen. Eine awa mit genau zwei Samen ist ein Paar; ihre Zahl steht auf einem hellen Quadrat.
rules-tradition = Die Regeln, wie sie aufgezeichnet wurden
rules-tradition-text =
    1. Säen. Nimm alle Samen aus einer deiner awa und lege sie gegen den Uhrzeigersinn einzeln in die folgenden awa.
    2. Überspringen. Lass jedes Paar in der gegnerischen Reihe aus. Nur im ersten Zug der Partie wird nichts übersprungen.
    3. Weitersäen. Fällt dein letzter Samen zu anderen Samen, nimm alle auf und säe weiter. Dein Zug endet, wenn er in eine leere awa fällt.
    4. Erbeuten. Gehört diese leere awa dir und liegt ihr ein Paar gegenüber, erbeutest du dieses und jedes weitere Paar in der gegnerischen Reihe.
    5. Das Ende. Kann die Seite am Zug nicht ziehen, nehmen beide die Samen aus ihrer eigenen Reihe. Wer mehr Paare hat, gewinnt.
    Üblicherweise eröffnet man mit K oder L.
rules-reading = Wie wir die Quellen lesen
rules-reading-text =
    Ob eine awa ein Paar ist, entscheidet sich, wenn die Hand sie erreicht. Die awa, die du geleert hast, wird nicht übersprungen. Der Samen, mit dem du Paare erbeutest, bleibt liegen. Festsitzen kann nur, wer am Zug ist. Bei je zwölf Paaren endet die Partie unentschieden.
rules-house = Unsere Hausregeln, wo die Quellen schweigen
rules-house-text =
    Eine Aussaat, die nach 1.000 Runden nicht zu Ende ist, darf nicht gespielt werden.
    Die Partie endet auch, wenn dieselbe Stellung zum dritten Mal auftritt und dieselbe Seite am Zug ist. Ein überzähliger Samen in einer Reihe zählt dann für niemanden.
    Aufgeben ist erlaubt. Mit 13 erbeuteten Paaren ist der Sieg sicher, und du kannst die Partie dort beenden.
rules-options = Varianten
rules-options-text =
    Die Kurzpartie stammt von uns. Sie endet auch, wenn jemand 6 Paare erbeutet hat, oder nach je 20 Zügen. Dann zählen nur erbeutete Paare.
    Nach den strengen Regeln, die das Programm MancalaGames unter Berufung auf Russ nennt, muss mit K oder L eröffnet werden, und ein Paar darf nur gespielt werden, wenn kein anderer Zug erlaubt ist.

keys-play = Beim Spielen
keys-play-text =
    A bis L: aus dieser awa säen. Oder wähle eine mit den Pfeiltasten und drücke Enter.
    Enter oder ein Klick während der Aussaat: sie sofort abschließen.
    U: Zug zurück.   R: Zug vor.   T: Tipp.
keys-watch = Beim Zusehen
keys-watch-text =
    Leertaste: Pause.   Rechts: einen Zug vor.   Unten: eine Runde vor.   Links: zurück.
    Enter: Aussaat beenden.   H: Höhepunkte.   N: nächste Beute.   + und -: Tempo.   Pos1 und Ende: zum Anfang und zum Ende.
keys-anywhere = In jeder Partie
keys-anywhere-text =
    1 bis 6: Kameras.   0: Kamera zurückgeben.   X: alle Anzeigen aus- oder einblenden.
    M: stumm.   F11: Vollbild.   Esc: Menü.   Tab: zur nächsten Schaltfläche.

## Lessons and puzzles

lessons = Die Regeln
lessons-note = Fünf Lektionen mit je einem Zug
strategy = Gut spielen
strategy-note = Unsere eigenen Ratschläge aus Partien des Computers, keine Überlieferung der Konso.
said-done = Geschafft
turn-in-exercise = Zug { $number } von { $count }
lesson-in-course = Lektion { $number } von { $count }
spare-in-exercise = Reservezüge: du { $own }, die Gegenseite { $opposing }
missed-unexplained = Es gibt einen besseren Zug, auch wenn sich in wenigen Zügen nicht zeigen lässt, warum.
levels-beaten = Besiegte Stufen
levels-beaten-note = Ohne Tipp, ohne Zurücknehmen und ohne Blick aufs Analysebrett
reset-progress = Fortschritt zurücksetzen
question-reset-progress = Lektionen, Rätsel, besiegte Stufen und die Stärke des Sparringspartners vergessen? Deine Spielstände bleiben.
suggestion = Als Nächstes: { $next }
suggest-lesson = die Lektion „{ $title }“
suggest-level = Stufe { $number } besiegen, { $name }
suggest-blunder = einen eigenen Patzer ausbügeln
puzzles = Beuterätsel
try-again = Noch einmal
show-me = Zeig es mir
play-a-game = Partie spielen
lesson-wrong = Auch das war ein Zug, aber nicht der für diese Lektion. Versuch es noch einmal.
lesson-sow = Säen
lesson-sow-task = Die Reihe mit dem Pfeil gehört dir. Wähle die Mulde, auf die er zeigt, und sieh zu, wie ihre Samen wandern.
lesson-sow-done = In jede Mulde fällt ein Samen, gegen den Uhrzeigersinn. Der letzte fiel in eine leere, also endet dein Zug.
lesson-relay = Weitersäen
lesson-relay-task = Säe vom Pfeil aus. Diesmal fällt dein letzter Samen zu anderen.
lesson-relay-done = Fällt der letzte Samen zu anderen, nimmst du alle auf und säst weiter, bis der letzte in eine leere Mulde fällt.
lesson-skip = Überspringen
lesson-skip-task = Eine Mulde mit genau zwei Samen ist ein Paar. Säe vom Pfeil aus und achte auf das Paar in der anderen Reihe.
lesson-skip-done = Deine Hand überspringt die gegnerischen Paare. Nur im allerersten Zug einer Partie wird nichts übersprungen.
lesson-capture = Erbeuten
lesson-capture-task = Säe vom Pfeil aus. Dein letzter Samen fällt in eine leere Mulde deiner Reihe, der ein Paar gegenüberliegt.
lesson-capture-done = Deine erste Beute! Du bekommst das Paar gegenüber und dazu jedes weitere Paar in dieser Reihe.
lesson-ending = Das Ende
lesson-ending-task = Ihr habt je 11 Paare, und die andere Reihe ist leer. Säe so, dass deine Samen in deiner Reihe bleiben.
lesson-ending-done = Die Gegenseite kann nicht ziehen, die Partie ist aus. Die Samen in deiner Reihe gehören dir: Du gewinnst mit 13 zu 11 Paaren.
lesson-see-threat = Die Drohung sehen
lesson-see-threat-task = Du spielst Süd. Sieh vor jedem Zug auf die leeren Mulden gegenüber deinen Paaren: Kann Nord dort enden? Hier kann Nord es. Säe dieses Paar fort.
lesson-see-threat-on = Gerettet. Doch Nords Antwort droht von Neuem. Finde die Drohung und wehre sie ab.
lesson-see-threat-done = Ein einziges erreichbares Paar gefährdet alle Paare deiner Reihe. Such vor jedem Zug danach.
lesson-break-pair = Das eigene Paar auflösen
lesson-break-pair-task = Nord kann gegenüber einem deiner vier Paare enden und alle erbeuten. Drei Samen sind kein Paar: Lass noch einen hineinfallen.
lesson-break-pair-on = Zwei Paare weniger, mit einem Zug. Nord droht wieder: Löse die anderen auf.
lesson-break-pair-done = Säe ein Paar fort oder gib einen Samen dazu. Je weniger Paare in deiner Reihe liegen, desto weniger ist zu erbeuten.
lesson-trap = Richtig drohen
lesson-trap-task = Eine Drohung, die Nord abwehren kann, bringt nichts. Leere eine deiner Mulden, sodass du mehr drohst, als ein Zug verhindern kann.
lesson-trap-on = Nord konnte nicht alles verhindern. Jetzt erbeute.
lesson-trap-done = Bevor du drohst, geh Nords Antworten durch. Bleibt dir nach jeder ein Fang, gehören die Paare so gut wie dir.
lesson-follow = Im Kopf weitersäen
lesson-follow-task = Diesmal ohne Vorschau. Fällt der letzte Samen zu anderen, zähle sie mit ihm zusammen und zähle weiter. Eine Aussaat erbeutet hier.
lesson-follow-on = Gut gezählt. Folge nun ebenso Nords Aussaaten: Eine davon würde erbeuten. Verhindere das.
lesson-follow-done = Am Ende langer Aussaaten verstecken sich Fänge, deine wie Nords. Die unteren Stufen verlieren dabei den Faden.
lesson-decline = Wann man nicht erbeutet
lesson-decline-task = Du kannst sofort zwei Paare erbeuten. Zähle erst, was Nord darauf nähme, und finde dann etwas Besseres.
lesson-decline-on = Deine Paare blieben sicher, und es gibt noch immer etwas zu holen. Erbeute jetzt.
lesson-decline-done = Ein Fang ist so viel wert, wie er bringt, abzüglich dessen, was Nord danach nimmt.
lesson-count = Reservezüge zählen
lesson-count-task = Wem die Züge ausgehen, der verliert alle Samen. Ein einzelner Samen hat so viele Reservezüge, wie in seiner Reihe Mulden vor ihm liegen. Verbrauche immer nur einen.
lesson-count-on = Das hat einen gekostet. Überlege, was jeder Zug kostet, und wähle wieder den billigsten.
lesson-count-done = Nord gehen die Züge zuerst aus, und Nord muss dir Samen überlassen. In einem knappen Wettlauf verliert ein einziger verschenkter Zug.
lesson-walk = Samen einzeln führen
lesson-walk-task = Fällt ein Samen auf einen anderen, wird weitergesät, und das verbraucht mehrere Züge auf einmal. Halte deine zwei Samen getrennt.
lesson-walk-on = Weiter so, Schritt für Schritt, und nie auf deinen anderen Samen.
lesson-walk-done = Zieh zuerst den vorderen Samen, dann behält jeder alle seine Züge. Nord gehen sie zuerst aus.
lesson-keep = In der Reihe behalten
lesson-keep-task = Eine Handvoll am Ende deiner Reihe würde in Nords Reihe überlaufen. Lass sie liegen und zieh etwas anderes.
lesson-keep-on = Gut. Behalte jeden Samen so lange wie möglich auf deiner Seite.
lesson-keep-done = Nord muss zuerst hinüber, und dieser Samen bringt dir elf weitere Züge. Am Ende gehören dir die Samen deiner Reihe.
lesson-starve = Die Gegenseite aushungern
lesson-starve-task = Der Samen in deiner letzten Mulde kostet dich keinen Reservezug, brächte Nord aber elf. Gib Nord nichts, und spiel bis zum Ende.
lesson-starve-on = Spiel weiter, bis Nords Reihe leer ist.
lesson-starve-done = Nord kann nicht ziehen, und alle Samen gehören dir. Keine Regel zwingt dich, die andere Reihe zu füttern.
lesson-whole-race = Aus dem Rückstand gewinnen
lesson-whole-race-task = Du liegst 10 zu 11 zurück, und drei Paare sind noch auf dem Brett. Nutze alles, was du weißt, und gewinne die Partie.
lesson-whole-race-on = Einzeln führen, nichts abgeben, und zählen.
lesson-whole-race-done = Du gewinnst 13 zu 11. Ein Programm, das nur diese zehn Lektionen kennt, schlägt Stufe 2 in den meisten Partien. Das kannst du auch.
puzzle-task = Finde den einzigen Zug, der { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
} erbeutet. Er endet in einer leeren Mulde deiner Reihe, gegenüber einem Paar.
puzzle-solved = Genau! { $pairs ->
    [one] Das Paar gehört dir.
   *[other] Die { $pairs } Paare gehören dir.
}
puzzles-heading = Rätsel
puzzles-solved = { $number } von { $count } gelöst
puzzle-of-the-day = Rätsel des Tages
puzzle-kind = { $theme }, { $grade }
theme-all = Alle Themen
theme-capture = Erbeuten
theme-defend = Verteidigen
theme-trap = Falle stellen
theme-race = Wettlauf
grade-1 = leicht
grade-2 = mittel
grade-3 = schwer
grade-4 = sehr schwer
puzzle-defend-task = Nord droht, { $pairs } Paare zu erbeuten. Finde den einzigen Zug, nach dem es nichts zu erbeuten gibt.
puzzle-defend-solved = Genau! Nord kann nichts mehr erbeuten, { $pairs } Paare sind gerettet.
puzzle-trap-task = Noch kannst du nichts erbeuten. Finde den stillen Zug, nach dem es gelingt, was Nord auch antwortet.
puzzle-trap-on = Die Falle steht. Erbeute jetzt, so viel du kannst.
puzzle-trap-solved = Genau! Nord hatte keinen Ausweg, und { $pairs } Paare gehören dir.
puzzle-race-task = Wer länger ziehen kann, bekommt die letzten { $pairs } Paare. Finde den einzigen Zug, der die Partie gewinnt.
puzzle-race-on = Richtig. Wieder gewinnt nur ein Zug.
puzzle-race-solved = Genau! Von hier aus gewinnst du, wie Nord auch spielt.
comes-back = Weil es dir gezeigt wurde, kommt es später noch einmal.
blunders = Deine eigenen Patzer: { $count }
blunder = Aus einer deiner Partien
blunder-task = Hier hast du fehlgegriffen. Finde den Zug, den du hättest spielen sollen.
blunder-solved = Genau! Das ist viel besser als dein Zug in der Partie.
sheet-set-up = Zwei Personen brauchen 48 Bohnen. Legt zwei in jede Mulde und setzt euch an die Längsseiten: Diese Reihe ist deine. Eine Mulde mit genau zwei Bohnen ist ein Paar.
sheet-puzzles = Lege jede Stellung auf dem großen Brett aus. Die Reihe mit den Buchstaben ist deine, und du bist am Zug.
sheet-puzzle = { $number }. Welcher Zug erbeutet { $pairs ->
    [one] ein Paar?
   *[other] { $pairs } Paare?
}
sheet-answers = Lösungen. { $answers }

## Access. The messages that begin with said- are heard and not seen.

access = Barrierefrei
speech = Vorlesen
high-contrast = Hoher Kontrast
four-keys = Vier Tasten
low-controls = Knöpfe unten
access-help = Das Vorlesen braucht keinen Screenreader. Mit vier Tasten führen Links und Rechts durch alles, Enter wählt und Esc geht zurück.
access-help-exhibit = Diese Auswahl gilt, bis du gehst. Auf einem Tastenfeld schaltet Zurück auf der Startseite das Vorlesen ein.
no-voice = Dieser Computer kann nicht vorlesen, weil das Programm espeak-ng nicht installiert ist.
no-voice-in-browser = Dieser Browser kann nicht sprechen, weil auf diesem Gerät keine Stimme installiert ist.
no-voice-for-language = Dieser Computer hat keine Stimme für diese Sprache, deshalb liest die englische Stimme.
voice-failed = Dieser Computer kann nicht vorlesen, weil das Programm espeak-ng fehlgeschlagen ist: { $cause }
keys-narration = Nach Gehör
keys-narration-text =
    Y: deine Reihe vorlesen.   Z: die andere Reihe.   S: den Stand, und wer am Zug ist.
    Q: noch einmal sagen.   V: Vorlesen an oder aus.
said-speech-on = Das Vorlesen ist an.
said-four-keys = Die Pfeiltasten führen von einem zum nächsten. Wählen nimmt es, und Zurück verlässt die Seite.
said-keys = Links und Rechts führen durch deine Reihe, und Enter sät. Y liest deine Reihe vor, Z die andere und S den Stand. Q wiederholt.
said-enter = Enter: { $button }
said-choose = Wählen: { $button }
said-chosen = gewählt
said-seat = Du spielst { $side }. Deine Mulden heißen A bis L, und deinem A liegt das L der Gegenseite gegenüber.
said-your-turn = Du bist am Zug.
said-turn = { $side } ist am Zug.
said-jump = { $number ->
    [0] Das Brett steht wie am Anfang.
   *[other] Das Brett steht wie nach Zug { $number }.
}
said-arrow = Der Pfeil zeigt auf { $awa }.
said-awa-of = { $awa } bei { $side }
said-awa = { $awa }: { $seeds ->
    [0] leer.
    [1] ein Samen.
    [2] ein Paar.
   *[other] { $seeds } Samen.
}
said-faces-a-pair = Gegenüber liegt ein Paar.
said-count = { $seeds } in { $awa }
said-row = { $empty ->
    [0] Die Reihe von { $side }: { $counts }.
    [12] Die Reihe von { $side } ist leer.
   *[other] Die Reihe von { $side }: { $counts }. Der Rest ist leer.
}
said-score = Paare: Süd { $south }, Nord { $north }.

## Taking a game away

copy = Partie kopieren
copied = Die Partie ist kopiert.
not-copied = Das Spiel durfte die Zwischenablage nicht verwenden.
copy-link = Link kopieren
link-copied = Der Link ist kopiert. Wer ihn öffnet, kann die Partie ansehen oder den nächsten Zug machen.
send-the-link = Schicke jetzt den Link an { $name }.
paste-answer = Antwort einfügen
qr-code = QR-Code deiner Partie
take-home = Richte deine Handykamera hierher und nimm deine Partie mit.
class-sheet = Ein Blatt für die Klasse, zum Ausdrucken
sheet-a4 = PDF für A4-Papier
sheet-letter = PDF für Letter-Papier
paste = Partie einfügen
save-picture = Bild speichern
keys-away = Eine Partie mitnehmen
keys-away-text =
    Strg+C: Partie kopieren.   Strg+V: kopierte Partie oder Stellung öffnen.   F12: Bild speichern.
notice-nothing-pasted = Die Zwischenablage enthält weder Züge noch eine Stellung. Kopiere zuerst eine Partie.
notice-not-pasted = Das Eingefügte ließ sich nicht als Partie öffnen ({ $cause }). Deine eigene Partie bleibt, wie sie war.
notice-picture-saved = Das Bild ist als { $file } gespeichert.
notice-picture-not-saved = Das Bild ließ sich nicht als { $file } speichern ({ $cause }).

## The exhibit

touch-to-play = Zum Spielen tippen
attract-place = Lamlameta, ein Spiel aus dem Konso-Hochland in Äthiopien
attract-relay = Säe Samen um Samen. Triffst du auf andere, säst du weiter.
attract-capture = Ende gegenüber einem Paar, und alle Paare dort gehören dir.
attract-terraces = Terrassen aus Trockenmauern halten Boden und Wasser.
attract-mora = Zum Platz einer Stadt gehört gewöhnlich ein Spielbrett.
attract-heritage = Die Landschaft der Konso gehört seit 2011 zum Welterbe.
attract-walls = Die Städte auf den Hügeln sind von Basaltmauern umringt.
visit-learn = In einer Minute lernen
visit-play = Gegen den Computer
visit-friend = Zu zweit spielen
visit-puzzles = Ein Rätsel lösen
visit-discover = Die Konso kennenlernen
still-there = Bist du noch da?
countdown = Die Station startet in { $seconds } s neu.
carry-on = Ich bin noch da
staff = Für das Personal
staff-all-well = Es gibt keine Warnungen.
download-counts = Zählung herunterladen

## Discover. A card has at most 75 words.

card-game = Ein Spiel „in Paaren“
card-game-text =
    Lamlameta ist ein Mancala-Spiel der Konso in Äthiopien. Sein Name bedeutet „in Paaren“ und ist mit lama verwandt, dem Oromo-Wort für „zwei“.
    Die Mulden heißen awa, die Samen tagéga. Zwei Personen säen die Samen rund um das Brett und versuchen, die Paare der Gegenseite zu erbeuten.
card-board = Das Brett
card-board-text =
    Das toma tagéga ist aus Holz geschnitzt. Es hat zwei Reihen mit je zwölf awa, und zu Beginn einer Partie liegen in jeder awa zwei Samen.
    Unsere Quellen nennen weder seine Größe noch die Holzart oder die Art der Samen. Das Brett, das du hier siehst, ist frei gestaltet.
card-map = Wo die Konso leben
card-map-text =
    Das Hochland der Konso liegt im Südwesten Äthiopiens. Sein Hauptort ist Karat.
    Auf der Karte ist Äthiopien das helle Land, und der Ring markiert Karat.
map-africa = Afrika
map-ethiopia = Äthiopien
map-karat = Karat
map-credit = Erstellt mit Natural Earth
boards-lamlameta = Lamlameta, in Äthiopien: 2 × 12
boards-mbothe = Mbothe, in Kenia: 2 × 10
contents = Inhalt
card-konso = Die Konso
card-konso-text =
    Die Konso, auch Xonsita genannt, leben im Hochland Südwestäthiopiens. Die Volkszählung von 2007 ergab rund 250.000 Menschen. Ihre Sprache, Afaa Xonso, gehört zum Tieflandostkuschitischen.
    Ihre Städte auf den Hügelkuppen, die paleta, sind von einem bis sechs Mauerringen aus Basalt umgeben, die zwei bis vier Meter hoch sind.
card-mora = Die mora
card-mora-text =
    Die mora ist der öffentliche Platz einer Stadt. Dort gibt es Sitze aus Steinplatten, Bäume und ein Gemeinschaftshaus, pafta genannt.
    Gewöhnlich gehört auch ein hölzernes Spielbrett dazu.
card-terraces = Die Terrassen
card-terraces-text =
    Die Konso bestellen ihre Felder in 1.400 bis 2.000 Metern Höhe. Terrassen aus Trockenmauern, bis zu fünf Meter hoch, folgen den Konturen der Hügel. Sie halten den Boden und sammeln Wasser.
    Die Kulturlandschaft der Konso gehört seit 2011 zum Welterbe: eine lebendige Tradition seit 21 Generationen, mehr als 400 Jahren.
card-rain = Die Regenzeit
card-rain-text =
    Regen fällt hier vor allem im März und April sowie im Oktober und November.
    Den Aufzeichnungen zufolge wurde Lamlameta im Freien gespielt. In der Regenzeit spielte man im Haus oder unter dem Dach vor der Haustür.
card-recorded = Wie es aufgezeichnet wurde
card-recorded-text =
    Der Historiker Richard Pankhurst beschrieb Lamlameta 1971 als Erster; er hatte es nahe der Stadt Olanta gesehen. Aufgezeichnet wurde es als Zeitvertreib von Männern, seltener von Jungen.
    Er sah, dass man Partien mit der awa ganz rechts eröffnete oder, lieber noch, mit der davor.
    Seit 2004 wird es auch beim Afrika-Festival in Sinzig in Deutschland gelehrt.
card-relatives = Seine Verwandten
card-relatives-text =
    Lamlameta hat einen Verwandten in Kenia: Mbothe, ein Spiel der Pokomo mit zwei Reihen zu je zehn Mulden.
    Auf Amharisch heißen solche Spiele gebeta. In Matara in Eritrea und in Yeha in Äthiopien wurden Bretter aus dem 6. bis 7. Jahrhundert n. Chr. gefunden. Wie alt Lamlameta selbst ist, ist nicht bekannt.
label-board = toma tagéga: das Brett
label-awa = awa: eine Mulde
label-seeds = tagéga: Samen
label-seats = Steinsitze
label-pafta = pafta: das Gemeinschaftshaus
label-wall = Basaltmauer
label-houses = Häuser
label-terraces = Trockenmauerterrassen
label-eave = das Dach vor der Tür
label-rain = Regen

sources = Quellen und Dank
sources-tradition = Was überliefert ist
sources-tradition-text =
    Das Brett, das Säen, das Überspringen der Paare, das Erbeuten und das Ende entsprechen dem Spiel, wie es bei den Konso aufgezeichnet wurde.
sources-house = Was von uns stammt
sources-house-text =
    Die Grenzen für endloses Säen und für Wiederholungen, das Aufgeben und die Kurzpartie sind Hausregeln. Die Beispielpartien und die Rätsel hat der Computer erzeugt.

sources-art = Was künstlerische Darstellung ist
sources-art-text =
    Der Platz, die Veranda, das Aussehen von Brett und Samen und alle Geräusche. Die Konso sind ein Volk der Gegenwart. Weder sie noch die UNESCO haben dieses Programm befürwortet.
sources-list = Quellen
sources-list-text =
    Das Spiel: deutschsprachige Wikipedia, „Lamlameta“; Mancala World, „Lamlameta“ und „Mbothe“; The Ethiopian Herald; gebeta.net. Die strengen Regeln: das Programm MancalaGames.
    Der Ort: ein Kapitel über die Landwirtschaft der Konso bei Cambridge Core; Wikipedia, „Konso people“, „Konso language“ und „Karati“; die Beschreibung der Stätte durch die UNESCO, im Nachdruck, und die PanAfrican Archaeological Association; das Tourismusbüro von Konso; die regionale Tourismusbehörde.
sources-reading = Zum Weiterlesen
sources-reading-text =
    R. Pankhurst, „Gabata and Related Board Games of Ethiopia and the Horn of Africa“, Ethiopia Observer 14(3), 1971.
    L. Russ, The Complete Mancala Games Book, Marlowe & Company, 2000.
sources-credits = Dank
sources-credits-text =
    Erstellt mit Bevy, Rapier und egui, gesetzt in Noto Sans und Libertinus Serif. Die Karte beruht auf den gemeinfreien Daten von Natural Earth. Die deutschen und amharischen Texte stammen von einem Sprachmodell und sind noch nicht muttersprachlich geprüft.

## Live play

play-live = Gegen jemanden spielen
live-server = Adresse des Servers
live-side = Der erste Zug
live-friend-begins = Mein Gegenüber beginnt
live-time = Zeit für jeden Zug
live-no-clock = Ohne Uhr
live-seconds = { $seconds } Sekunden
live-seconds-a-move = { $seconds } Sekunden je Zug
live-invite = Link erstellen
live-paste = Erhaltenen Link einfügen
live-needs-name = Gib zuerst deinen Namen ein.
live-needs-server = Gib zuerst einen Server an, etwa 192.168.1.5:8000.
live-link = Der Link zur Partie
live-show-link = Link zeigen
live-send-link = Verschicke ihn oder lass ihn scannen. Wer zuerst beitritt, spielt gegen dich; alle anderen können zusehen.
live-watch-link = Wer ihn öffnet, kann zusehen.
live-link-copied = Der Link ist kopiert.
live-only-here = Dieser Link geht nur auf diesem Computer. Für andere Geräte starte den Server mit --listen 0.0.0.0:8000.
live-withdraw = Einladung zurückziehen
live-connecting = Verbinde…
live-unreachable = Der Server ist nicht erreichbar. Es wird weiter versucht…
live-invites = { $name } lädt dich zu einer Partie ein.
live-join = Mitspielen
live-waiting = Die zweite Person fehlt noch.
live-your-move = Du bist am Zug
live-lost = Keine Verbindung. Es wird weiter versucht; deine Partie bleibt erhalten.
live-status-away = abwesend
live-status-free = freier Platz
live-away = { $name } ist gerade nicht da.
live-away-untimed = { $name } ist nicht da. Du kannst auch gehen: Der Startbildschirm zeigt, wann du am Zug bist. Nach drei Tagen kannst du den Sieg beanspruchen.
live-left = { $name } ist gegangen. Du kannst warten oder den Sieg beanspruchen.
live-claim = Sieg beanspruchen
live-takeback = Um Rücknahme bitten
live-takeback-asked = Du hast { $name } gebeten, deinen Zug zurücknehmen zu dürfen.
live-takeback-offered = { $name } möchte den letzten eigenen Zug zurücknehmen.
live-takeback-declined = { $name } möchte, dass der Zug gilt.
live-allow = Erlauben
live-decline = Ablehnen
live-rematch = Revanche
live-rematch-asked = Warte auf { $name }…
live-rematch-offered = { $name } möchte eine Revanche.
live-rematch-declined = { $name } hat abgelehnt.
live-gone = { $name } ist gegangen.
live-game-yours = Dein Zug gegen { $name }
live-game-theirs = { $name } ist am Zug
live-game-ended = Die Partie mit { $name } ist zu Ende
live-game-invitation = Deine Einladung ist noch offen
live-game-unknown = Eine Partie, deren Server nicht antwortet
live-refused = Der Server hat das abgelehnt: { $cause }
live-refused-no-game = Diese Partie gibt es nicht mehr. Sie wurde zurückgezogen oder war zu alt.
live-refused-name = Ein Name hat 1 bis 40 Zeichen in einer Zeile.
live-refused-full = Der Server ist voll. Versuche es später noch einmal.
live-refused-storage = Der Server konnte das nicht speichern; nichts hat sich geändert. Versuche es noch einmal.
live-refused-not-now = Das geht gerade nicht.
ending-time = { $side } hat die Zeit überschritten.
ending-abandoned = { $side } hat die Partie verlassen.

## Events

event-host = Turnier ausrichten
event-return = Zurück zum Turnier
event-give-name = Gib einen Namen für die Leinwand an. Ein Vorname genügt.
event-join = Mitmachen
event-welcome = Willkommen, { $name }!
event-place = { $name }: Platz { $place } von { $count }
event-results = Punkte { $points } · Paare { $pairs } · Partien { $games }
event-ready = Gegenüber finden
event-next = Nächste Partie
event-rest = Pause machen
event-waiting = Du wirst gerufen, sobald jemand für dich frei ist. Spiele oder sieh solange zu.
event-go-to-game = Zur Partie mit { $name }
event-call = Deine Partie beginnt
event-call-text = { $name } wartet auf dich. Komm gleich, sonst fällt die Partie aus.
event-come = Zur Partie
event-called-off = Die Partie fällt aus, weil jemand nicht gekommen ist. Sie zählt für niemanden.
event-leave = Turnier verlassen
event-lost = Keine Verbindung. Ist dieses Gerät im WLAN des Turniers? Es wird weiter versucht…
event-refused-name-taken = Diesen Namen hat hier schon jemand. Bist du es mit einem anderen Handy, frag die Turnierleitung.
event-refused-no-event = Dieses Turnier gibt es nicht. Prüfe die Adresse oder scanne den Code noch einmal.
event-refused-removed = Die Turnierleitung hat dich aus dem Turnier genommen.
event-standings = Tabelle
event-tie-break = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Bei gleichen Punkten zählen die Paare.
event-gathering = Gleich geht es los.
event-running = Wer wartet, bekommt eine Partie.
event-paused = Pause: keine neuen Partien.
event-last-games = Die letzten Partien laufen.
event-over = Das Turnier ist zu Ende.
event-status-playing = spielt
event-status-waiting = wartet
event-status-resting = macht Pause
event-scan = Zum Mitspielen scannen oder eintippen
event-winners = Die Besten
event-only-here = Diese Adresse geht nur auf diesem Computer
event-no-network = Es gibt kein Netz, also kann niemand beitreten. Verbinde den Computer des Turniers mit dem Router.
event-players = Dabei: { $count }
event-points = Punkte
event-pairs = Paare
event-near-row = Vordere Reihe
event-far-row = Hintere Reihe
event-just-joined = Neu dabei: { $names }
event-wins = { $name } gewinnt
event-draw = Unentschieden
event-moment-capture = Höhepunkte: { $name } fängt { $pairs ->
    [one] ein Paar
   *[other] { $pairs } Paare
  }.
event-moment-relay = Höhepunkte: { $name } sät in einem Zug { $laps ->
    [one] eine Runde
   *[other] { $laps } Runden
  }.
event-organiser = Turnierleitung
event-tab-event = Turnier
event-tab-players = Teilnehmende
event-tab-games = Partien
event-tab-finish = Abschluss
event-start = Partien starten
event-pause = Unterbrechen
event-resume = Fortsetzen
event-title = Name des Turniers
event-network = Das Netz, in dem die Handys sind
event-full-screen = Vollbild
event-choose-player = Wähle jemanden zum Umbenennen oder Entfernen. Die Neuesten stehen vorn.
event-new-name = Neuer Name
event-rename = Umbenennen
event-new-phone = Neues Handy
event-new-phone-question = Das nächste Handy, das als { $name } beitritt, übernimmt Platz und Punkte.
event-remove = Entfernen
event-remove-question = { $name } entfernen? Der Name verschwindet von der Leinwand und aus allen Partien. Die anderen behalten ihre Punkte.
event-pin = Die Partie auf der Leinwand
event-pin-none = Die spannendste
event-end = Turnier beenden
event-end-help = Laufende Partien werden zu Ende gespielt, dann folgt die Ehrung.
event-export = Partien und Tabelle speichern
event-export-help = Ein Ordner mit jeder Partie und einer CSV-Tabelle.
event-delete = Turnier löschen
event-delete-help = Alle Namen und Partien verschwinden, und ein leeres Turnier mit neuem Code beginnt.
event-delete-question = Dieses Turnier mit allen Namen und Partien endgültig löschen? Nur gespeicherte Ordner bleiben.
event-stop = Server anhalten
event-stop-help = Das Turnier bleibt erhalten und geht beim nächsten Start weiter.
notice-not-hosted = Das Turnier kann nicht starten: { $cause }
notice-exported = Die Partien und die Tabelle liegen in { $file }
