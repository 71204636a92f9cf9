card = { $suit }-{ $rank }
card-rank =
    { $rank ->
        [T] 10
        [J] Bube
        [Q] Dame
        [K] König
        [A] Ass
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
square = Reihe { $row }, Spalte { $column }
square-label = { $square }: { $content }
square-empty = leer
square-just-placed = gerade gelegt
square-best-said = das beste Feld
square-best = Ideal
square-wait = Warte
square-taken = Dieses Feld ist belegt.
square-too-early = Nicht gelegt. Warte auf die nächste Karte.
grid-label = Karten
grid-by-rows = Reihe für Reihe: { $cards }
hand =
    { $hand ->
        [royal_flush] Royal Flush
        [straight_flush] Straight Flush
        [four_of_a_kind] Vierling
        [full_house] Full House
        [flush] Flush
        [straight] Straße
        [three_of_a_kind] Drilling
        [two_pair] Zwei Paare
        [pair] Paar
       *[high_card] Nichts
    }
hand-short =
    { $hand ->
        [royal_flush] Royal Flush
        [straight_flush] Straight Flush
        [four_of_a_kind] Vierling
        [full_house] Full House
        [flush] Flush
        [straight] Straße
        [three_of_a_kind] Drilling
        [two_pair] Zwei Paare
        [pair] Paar
       *[high_card] Nichts
    }
line =
    { $kind ->
        [row] Reihe
       *[column] Spalte
    } { $number }: { $hand }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
table = Zählweise
table-name =
    { $tableId ->
        [american] Amerikanisch
        [english] Englisch
       *[other] { $table }
    }
table-scoring = Zählweise: { $table }
table-next = danach { $table }
table-choose = Zählweise
table-applies-now =
    Ab sofort gilt die { $tableId ->
        [american] amerikanische Zählweise
        [english] englische Zählweise
       *[other] Zählweise „{ $table }“
    }.
table-applies-next =
    Ab deinem nächsten Spiel gilt die { $tableId ->
        [american] amerikanische Zählweise
        [english] englische Zählweise
       *[other] Zählweise „{ $table }“
    }.
table-stays =
    Es bleibt bei der { $tableId ->
        [american] amerikanischen Zählweise
        [english] englischen Zählweise
       *[other] Zählweise „{ $table }“
    }.
table-kept-by-challenge = Eine Challenge behält ihre Zählweise.
grade =
    { $grade ->
        [good] Gut
        [excellent] Sehr gut
        [casual_win] Kleiner Sieg
       *[other] { $name }
    }
verdict-won = Gewonnen
mode =
    { $mode ->
        [ranked] Gewertet
        [practice] Übung
        [daily] Tagesspiel
        [live] Live
       *[challenge] Challenge
    }
game-title =
    { $mode ->
        [ranked] Gewertetes Spiel
        [practice] Übungsspiel
        [daily] Tagesspiel
        [live] Live-Spiel
       *[challenge] Challenge
    }
unnamed-player =
    { $kind ->
        [guest] Gast { $number }
       *[player] Spieler { $number }
    }
unnamed-challenge = Challenge unter Freunden
player-verified = verifiziert
day = { $weekday }, { $date }
day-count =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
sentence = { $text }.
rank = { $rank }.
out-of = von { $total }
score = Punkte
play = Spielen
practise = Üben
carry-on = Fortsetzen
see-game = Zum Spiel
close = Schließen
cancel = Abbrechen
back = Zurück
back-to-game = Zurück zum Spiel
show-more = Mehr zeigen
try-again = Noch mal versuchen
qr-code = QR-Code des Links
loading = Wird gemischt …
tabs = Hauptmenü
tab-play = Spielen
tab-daily = Tagesspiel
tab-boards = Ranglisten
tab-you = Profil
about = Über diese Website
language = Sprache
connection-lost = Verbindung verloren. Neuer Versuch …
not-saving = Dieser Browser speichert keine Daten. Wenn du die Seite schließt, können deine Spiele verloren gehen.
no-page = Seite nicht gefunden
no-page-about = Vielleicht ist der Link falsch oder unvollständig, oder sein Ziel gibt es nicht mehr.
failed = Das hat nicht geklappt
error =
    { $code ->
        [banned] Dieses Profil ist hier gesperrt und kann nicht mehr spielen.
        [unauthenticated] Du wurdest auf diesem Gerät abgemeldet.
        [verified_only] Für diese Challenge musst du angemeldet sein.
        [guests_disabled] Hier kann man nicht als Gast spielen.
        [forbidden] Das ist mit diesem Profil nicht erlaubt.
        [name_locked] Die Moderation hat deinen Namen festgelegt. Nur sie kann ihn ändern.
        [challenge_full] Alle Plätze sind besetzt. Du kannst aber zuschauen.
        [no_seats] Noch hat niemand Platz genommen.
        [challenge_started] Dieses Spiel hat schon begonnen.
        [table_retired] Diese Zählweise wird nicht mehr verwendet.
        [computer_not_ready] Der Computer lernt diese Zählweise noch. Versuch es in ein, zwei Minuten noch mal.
        [challenge_not_open] Diese Challenge ist gerade nicht offen.
        [not_found] Das gibt es auf dem Server nicht mehr.
        [game_over] Dieses Spiel ist vorbei.
        [square_taken] Dieses Feld ist belegt.
        [card_not_called] Warte auf die nächste Karte.
        [invalid_request] Das wurde nicht angenommen. Prüfe deine Eingabe.
        [too_large] Das ist zu lang.
        [unreachable] Der Server hat nicht geantwortet. Versuch es noch mal.
        [unavailable] Der Server ist ausgelastet. Versuch es gleich noch mal.
       *[unknown] Etwas ist schiefgegangen. Lade die Seite neu und versuch es noch mal.
    }
error-rate-limited = Das war viel auf einmal. Versuch es { $when } noch mal.
too-long =
    { $kind ->
        [name] Ein Name
       *[seed] Ein Seed
    } darf höchstens { $most } Zeichen haben. Dieser hat { $length }.
how-to-play = So geht’s
how-place = Lege 25 Karten, eine nach der anderen
how-place-detail = Tippe auf ein leeres Feld. Was liegt, das liegt, und du siehst nicht, welche Karte danach kommt.
how-hands = Bilde zehn Pokerhände
how-hands-detail = Jede Reihe und jede Spalte zählt, sobald sie voll ist. Die Reihenfolge ist egal. Das Ass zählt hoch oder niedrig.
how-plan = Nutze jede Karte doppelt
how-plan-detail = Ein guter Anfang: Sammle in jeder Spalte eine Farbe und in den Reihen gleiche Werte.
how-tables = Bei amerikanischer Zählweise bringt ein Flush mehr als eine Straße, bei englischer ist es umgekehrt.
how-keys = Auf der Tastatur wählst du mit den Pfeiltasten und legst mit Enter.
how-done = Alles klar
scores-hand = Hand
scores-to-win = Sieg ab
scores-grade = { $grade } ab { $at }
scores-grades = Stufen ({ $table }): { $grades }.
cards-left =
    { $count ->
        [one] Noch { $count } Karte
       *[other] Noch { $count } Karten
    }
next-card = Nächste Karte: { $card }
next-card-none = Keine Karte zu legen
tap-to-place = Zum Legen auf ein Feld tippen
all-down = Alle 25 Karten liegen
finished = Beendet
abandoned = Aufgegeben
abandoned-after =
    { $count ->
        [one] Nach { $count } Karte
       *[other] Nach { $count } Karten
    }
scores = Punkte
hints = Tipps
new-game-short = Neu
new-game = Neues Spiel
play-again = Noch ein Spiel
hint-legend = Gold ist ideal und zeigt den erwarteten Endstand. Der Rest: was du verschenkst.
hint-best = ideal, voraussichtlich { $amount } Punkte
hint-loss = verschenkt { $amount } Punkte
hint-late = Die Tipps brauchen etwas länger. Sie kommen so bald wie möglich.
counts-until = Zählt, wenn du bis { $time } fertig bist.
counts-no-longer = Die Frist ist um, dieses Spiel zählt nicht mehr.
unsent = Noch nicht gesendet
unsent-placed = Deine letzte Karte wurde jetzt gesendet: { $card }.
unsent-finished =
    Deine letzte Karte wurde jetzt gesendet. Du hast { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erzielt.
unsent-refused = Eine noch nicht gesendete Karte ließ sich nicht legen: { $card }.
overtaken = Deine Karte wurde nicht dort gelegt: Ein anderer Tab oder ein anderes Gerät war schneller.
moves-lost =
    Der Server hat die letzten Züge verloren. Das Spiel steht wieder bei { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
game-gone = Dieses Spiel gibt es auf dem Server nicht mehr.
back-to-ranked =
    Zurück zum gewerteten Spiel ({ $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } gelegt)
said-placed = { $card } auf { $square }.
said-total = Insgesamt { $score }.
said-next = Nächste Karte: { $card }. Noch { $count } übrig.
said-over = Das Spiel ist vorbei.
new-ranked-about = Frisch gemischt, zählt für die Ranglisten
todays-daily = Heutiges Tagesspiel
new-daily-about = Dieselben Karten für alle, ein Versuch
challenge-a-friend = Challenge mit Freunden
live-game = Live-Spiel
practice-with-hints = Üben mit Tipps
attempt-waits = Dein Versuch wartet unter „Tagesspiel“ auf dich.
give-up = Aufgeben
give-up-question = Dieses Spiel aufgeben?
give-up-warning =
    Du hast { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } gelegt. Ein aufgegebenes Spiel kannst du nicht mehr zu Ende spielen.
give-up-kept = Dein letztes Spiel ging woanders weiter und bleibt deshalb erhalten. Du kannst es unter „Profil“ fortsetzen.
keep-playing = Weiterspielen
seed = Seed
seed-optional = Seed (optional)
seed-about = Ein Seed ist ein Wort oder eine Zahl und ergibt immer dieselbe Kartenfolge. Ohne Seed entscheidet der Zufall.
seed-refused = Das geht nicht als Seed. Versuch es mit einem Wort oder einer Zahl.
seed-of-game = Seed dieses Spiels
seed-share-note = Wer damit übt, bekommt dieselben Karten.
result = Ergebnis
result-new-best = Neuer Rekord
result-best = Rekord (gewertet)
result-rank-today = Rang heute
result-rank-ever = Rang gesamt
result-streak = Serie
result-compare = Mit Freunden vergleichen
result-review-about = Glück oder Können? Vergleiche dich mit dem Computer.
result-uncounted =
    { $why ->
        [practice] Übungsspiele zählen für keine Rangliste.
        [void] Die Moderation hat dieses Ergebnis annulliert.
       *[late] Dieses Spiel wurde zu spät für seine Rangliste beendet.
    }
result-keep =
    Ein Gastprofil geht verloren, wenn die Browserdaten gelöscht werden. { $way ->
        [button] Melde dich an, um deine Spiele zu behalten.
       *[device] Füge unter „Profil“ ein zweites Gerät hinzu, um deine Spiele zu behalten.
    }
uncounted =
    { $why ->
        [void] Von der Moderation annulliert
        [live] Nicht gewertet
       *[late] Zu spät beendet, zählt nicht
    }
goal-reached =
    { $mark ->
        [traditional] Du hast die klassische Siegmarke erreicht.
       *[own] Du hast die Siegmarke erreicht.
    }
goal-grade =
    { $count ->
        [one] { $count } Punkt fehlte
       *[other] { $count } Punkte fehlten
    } zur Stufe „{ $grade }“.
goal-win =
    { $count ->
        [one] { $count } Punkt fehlte
       *[other] { $count } Punkte fehlten
    } { $mark ->
        [traditional] zur klassischen Siegmarke
       *[own] zur Siegmarke
    }.
deal-commitment = Prüfsumme
deal-cards = Ausgeteilte Karten
deal-shell = In einer Shell gibt das erst die Prüfsumme und dann die Kartenfolge aus:
deal-sealed = Kartenfolge bis Spielende versiegelt
deal-sealed-until = Kartenfolge versiegelt bis { $time }
deal-sealed-meaning = Der Seed bleibt geheim, solange die Kartenfolge noch gespielt werden kann. Seine Prüfsumme (SHA-256) steht schon fest.
deal-verified =
    Kartenfolge bestätigt: Sie stand vor { $move ->
        [1] dem ersten Zug
       *[other] Zug { $move }
    } fest
deal-verified-meaning =
    Dieser Browser hat die Prüfsumme des Servers gesehen, als { $count ->
        [0] noch keine Karte lag
        [one] { $count } Karte lag
       *[other] { $count } Karten lagen
    }. Der Seed passt zu ihr und ergibt alle gezeigten Karten. Seitdem hat also kein Zug beeinflusst, was als Nächstes kam.
deal-consistent = Die Karten passen zum Seed
deal-consistent-meaning = Dieser Browser hat die Prüfsumme während des Spiels nicht gesehen. Er kann daher nicht sagen, seit wann die Karten feststanden.
deal-failed = Diese Kartenfolge passt nicht zu ihrer Prüfsumme
deal-failed-meaning =
    { $fault ->
        [commitment] Der Server nennt jetzt eine andere Prüfsumme als die, die dieser Browser zuerst gesehen hat.
        [seed] Der Seed ist nicht der, auf den sich der Server festgelegt hat.
       *[cards] Eine der gezeigten Karten ist nicht die, die der Seed ergibt.
    }
deal-unchecked = Kartenfolge nicht geprüft
deal-unchecked-meaning = Diese Seite kennt das Mischverfahren { $algorithm } nicht.
share = Teilen
share-link = Link teilen
share-result = Ergebnis teilen
share-text = Text zum Kopieren
share-copy = Kopieren
share-send = Senden …
share-copied = Kopiert.
share-selected = Der Text ist markiert, du kannst ihn jetzt kopieren.
share-title =
    { $site } – { $mode ->
        [ranked] Gewertetes Spiel
        [practice] Übungsspiel
        [daily] Tagesspiel { $name }
        [live] Live: { $name }
       *[challenge] Challenge: { $name }
    }
share-score =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } ({ $table })
share-rank = Rang { $rank } von { $total }
share-rows = { $tiles } Reihen
share-columns = { $tiles } Spalten
daily-play = Tagesspiel starten
daily-next = Neue Karten in { $clock }
daily-new-every-day = Jeden Tag gibt es neue Karten.
daily-to-finish = Noch nicht beendet
daily-challenges = Challenges
daily-upcoming = Demnächst
daily-friends = Mit Freunden
daily-past = Frühere Tagesspiele
daily-past-none = Sobald ein Tagesspiel vorbei ist, kannst du es hier üben.
streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
streak-none = Noch keine Serie
streak-ended =
    Serie gerissen. Rekord: { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
league-name =
    { $tableId ->
        [american] Amerikanische Liga
        [english] Englische Liga
       *[other] Liga „{ $table }“
    }, { $period }
league-about =
    { $period ->
        [week] Jedes Tagesspiel der Woche bringt dir Punkte für die Liga.
       *[month] Jedes Tagesspiel des Monats bringt dir Punkte für die Liga.
    }
challenge-kind =
    { $kind ->
        [daily] Tagesspiel
        [live] Live-Spiel
       *[challenge] Challenge
    } ({ $table })
challenge-status =
    { $status ->
        [upcoming] Demnächst
        [open] Offen
        [finishing] Endphase
       *[closed] Vorbei
    }
challenge-offer = Dieselben 25 Karten für alle. Ein Versuch.
challenge-missed = Du hast diese Kartenfolge nicht gespielt.
challenge-over = Die Frist für diese Kartenfolge ist um.
challenge-verified-only = Nur für verifizierte Profile
challenge-who-can-enter =
    Nur angemeldete Mitglieder dieser Website können teilnehmen. { $way ->
        [button] Melde dich an, um mitzuspielen.
        [publisher] Wenn du dazugehörst, melde dich an und lade diese Seite neu.
       *[link] Wenn du dazugehörst, bitte den Veranstalter um einen Anmeldelink.
    }
challenge-invite = Schick das deinen Freunden
challenge-link = Link
challenge-link-heading = Link zu dieser Challenge
challenge-from = { $name } fordert dich heraus.
challenge-yours = Du hast eingeladen
challenge-close = Challenge schließen
challenge-close-question = Jetzt schließen?
challenge-close-warning = Niemand kann mehr anfangen. Wer schon spielt, hat noch eine Stunde Zeit.
hosted-by = Eine Einladung von { $name }.
download-results = Ergebnisse herunterladen
download-format =
    { $format ->
        [xlsx] Für Excel (.xlsx)
       *[csv] Für andere Programme (.csv)
    }
side-by-side = Im Vergleich
deadline-opens = Beginnt am { $time }
deadline-starts = Beginnt spätestens am { $time }
deadline-playing = Läuft gerade
deadline-open = Offen bis { $time }
deadline-finishing = Laufende Versuche zählen bis { $time }
deadline-sealed = Vorbei, versiegelt bis { $time }
deadline-closed = Vorbei seit { $time }
deadline-played = Gespielt am { $time }
attempt-left =
    { $count ->
        [one] Noch { $count } Karte zu legen
       *[other] Noch { $count } Karten zu legen
    }
attempt-too-late =
    { $count ->
        [one] Noch { $count } Karte zu legen
       *[other] Noch { $count } Karten zu legen
    }, zählt aber nicht mehr
attempt-given-up = Du hast diesen Versuch aufgegeben
attempt-scored =
    Du hast { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erzielt
attempt-ranked =
    Du hast { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erzielt: Rang { $rank } von { $total }
attempt-uncounted =
    Du hast { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erzielt, { $why ->
        [void] aber die Moderation hat das Ergebnis annulliert
        [live] aber ohne Wertung
       *[late] aber zu spät für die Rangliste
    }
board = Rangliste
board-yours = Wo du stehst
board-period = Zeitraum
board-kind =
    { $kind ->
        [daily] Tagesspiel
        [leagues] Ligen
        [day] Tag
        [week] Woche
        [month] Monat
        [skill] Spielstärke
       *[all] Gesamt
    }
board-all-time = Die besten Spiele aller Zeiten
board-counts-challenge = Ein Versuch pro Person, mit denselben 25 Karten.
board-counts-skill = Was jede Person im Schnitt erreichen würde, ohne Glück und Pech.
board-counts-series = Pro Person zählt die Summe aller Ergebnisse in diesem Turnier.
board-counts-best =
    { $count ->
        [one] Pro Person zählt das beste Ergebnis in diesem Turnier.
       *[other] Pro Person zählt die Summe der { $count } besten Ergebnisse in diesem Turnier.
    }
board-counts-ranked =
    { $period ->
        [day] Pro Person zählt das beste gewertete Spiel des Tages.
        [week] Pro Person zählt das beste gewertete Spiel der Woche.
        [month] Pro Person zählt das beste gewertete Spiel des Monats.
       *[all] Pro Person zählt das beste gewertete Spiel überhaupt.
    }
board-empty =
    { $status ->
        [upcoming] Diese Rangliste ist noch nicht eröffnet.
        [open] Noch steht niemand auf dieser Rangliste.
        [finishing] Auf dieser Rangliste steht niemand. Nur laufende Spiele können noch zählen.
       *[closed] Diese Rangliste ist leer geblieben.
    }
board-be-first = Mach den Anfang!
board-sealed = Replays gibt es ab { $time }, wenn die Kartenfolge aufgedeckt wird.
board-rank = Rang
board-you = Du
board-points =
    { $count ->
        [one] Punkt
       *[other] Punkte
    }
board-deals =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
board-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
board-rows = { $first } bis { $last } von { $count } Personen
board-pages = Seiten
board-top = Spitze
board-higher = Höher
board-lower = Tiefer
board-around-me = Mein Rang
board-earlier = Früher
board-later = Später
spread = Verteilung der Punkte
spread-you = Du: { $score }
spread-yours = Dein Ergebnis: { $score }.
spread-bar =
    { $min } bis { $max }: { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
spread-summary =
    Ergebnisse von { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }, am häufigsten { $min } bis { $max }.
series-running = Laufende Turniere
series-of-challenge = Zählt für
series-deals = Spiele
series-all-deals =
    { $count ->
        [one] { $count } Spiel zeigen
       *[other] Alle { $count } Spiele zeigen
    }
series-open-now = Jetzt offen: { $name }
series-next = Das nächste Spiel beginnt am { $time }.
series-final-at = Der Endstand steht am { $time } fest.
series-final = Das ist der Endstand.
series-results = Ergebnisse
series-total = Summe { $score }, Platz { $rank } von { $total }
series-no-total = Keine Wertung in diesem Turnier.
series-counts = Zählt
series-dropped = Streichergebnis
series-no-result = Kein Ergebnis
series-unlisted = Nicht gelistetes Spiel
series-to-come =
    { $count ->
        [one] { $count } Spiel steht noch aus.
       *[other] { $count } Spiele stehen noch aus.
    }
replay = Replay
replay-start = Vor der ersten Karte
replay-card = Karte { $number }: { $card }
replay-run = Replay abspielen
replay-pause = Pause
replay-previous = Vorherige Karte
replay-next = Nächste Karte
replay-slider = Gelegte Karten
replay-dealt = Kartenfolge
replay-state =
    { $status ->
        [active] läuft noch
       *[abandoned] aufgegeben
    }
replay-link-heading =
    { $kind ->
        [review] Link zu dieser Analyse
       *[replay] Link zu diesem Replay
    }
replay-link-sealed = Andere können ihn öffnen, sobald die Kartenfolge aufgedeckt ist.
replay-missing = Spiel nicht gefunden
replay-missing-about = Vielleicht wurde es gelöscht, oder der Link ist unvollständig.
replay-hidden = Noch nicht
replay-hidden-about = Die Spiele einer Challenge bleiben verborgen, bis die Kartenfolge aufgedeckt wird. So erfährt niemand vorab die Karten.
practise-deal = Kartenfolge üben
review = Analyse
review-beat =
    { $who ->
        [you] Du hast
       *[other] Diese Person hat
    } den Computer um { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } geschlagen
review-lost =
    Der Computer war um { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } besser
review-matched =
    { $who ->
        [you] Du warst so gut wie der Computer
       *[other] Diese Person war so gut wie der Computer
    }
review-scores =
    { $who ->
        [you] Du hast
       *[other] Diese Person hat
    } { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } erzielt. Der Computer kannte die Karten auch nicht und kam damit auf { $computer }.
review-against-average = Verglichen mit seinem Schnitt über alle Kartenfolgen
review-luck-and-cost = { $luck }, und { $cost }.
review-luck-even = Glück und Pech hielten sich die Waage
review-luck-good =
    Das Kartenglück brachte { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
review-luck-bad =
    Durch Pech { $count ->
        [one] ging { $count } Punkt
       *[other] gingen { $count } Punkte
    } verloren
review-cost-nothing =
    { $who ->
        [you] deine Züge kosteten nichts
       *[other] die Züge kosteten nichts
    }
review-cost =
    { $who ->
        [you] deine Züge
       *[other] die Züge
    } kosteten etwa { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
review-average = Sein Schnitt
review-luck = Glück
review-placements = Züge
review-expects = Bei unbekannter Kartenfolge erwartet der Computer { $score } Punkte.
review-no-better = Kein Feld war besser.
review-better = { $square } war um { $loss } besser.
review-better-on = Besser auf { $square }
review-forecast = Erwartete Punkte, Karte für Karte
review-costliest = Die teuersten Züge
review-costliest-none = Keine: Der Computer hat für keine Karte ein besseres Feld gefunden.
forecast-summary = Die erwartete Punktzahl lag anfangs bei { $first }, am Ende bei { $score } und höchstens bei { $peak }.
your-name = Dein Name
host-challenge-about = Du bekommst einen Link zum Verschicken. Alle spielen dieselben Karten, irgendwann in den nächsten 24 Stunden.
host-live-about = Alle bekommen jede Karte gleichzeitig. Bis zu 200 können mit einem Code mitspielen.
host-title = Titel (optional)
host-time-a-card = Zeit pro Karte
host-pace =
    { $pace ->
        [quick] Schnell
        [steady] Normal
       *[relaxed] Gemütlich
    }: { $seconds } Sekunden
host-make-challenge = Challenge erstellen
host-open-lobby = Lobby öffnen
join = Mit Code beitreten
join-heading = Live-Spiel beitreten
join-code = Code des Spiels
join-verb = Beitreten
join-wrong = Kein offenes Spiel hat diesen Code. Prüfe die sechs Zeichen. Läuft das Spiel schon, kannst du über seinen QR-Code oder Link zuschauen.
live-about =
    { $tableId ->
        [american] Amerikanische Zählweise
        [english] Englische Zählweise
       *[other] Zählweise „{ $table }“
    }, { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    } pro Karte.
live-open = Öffnen
live-to-seat = Zum Platz
live-gone = Dieses Live-Spiel gibt es nicht
live-gone-about = Es wurde abgesagt, oder der Link ist falsch.
live-join = So macht man mit
live-go-to = Öffne
live-type-code = und gib diesen Code ein
live-host-plays = Du leitest das Spiel. Nimm Platz, wenn du auch mitspielen willst.
live-take-seat = Platz nehmen
live-seated = Du hast einen Platz. Die erste Karte erscheint hier.
live-seat-given-up = Du hast deinen Platz aufgegeben.
live-namesake = Jemand heißt wie du, deshalb erscheinst du als { $name }. Du kannst einen Anfangsbuchstaben ergänzen.
live-leave = Meinen Platz freigeben
live-removed = Die Spielleitung hat dich aus diesem Spiel entfernt.
live-and-more = und { $count } weitere
live-seats-taken =
    { $count ->
        [one] { $count } Platz besetzt
       *[other] { $count } Plätze besetzt
    }
live-projector = Beamer-Ansicht
live-leave-projector = Beamer-Ansicht verlassen
live-you-start = Du leitest das Spiel. Dabei: { $count }.
live-start = Spiel starten
live-start-question = Jetzt starten?
live-start-verb = Starten
live-start-alone = Außer dir hat noch niemand Platz genommen, und später kann niemand mehr einsteigen.
live-start-unseated =
    { $count ->
        [one] { $count } Person hat
       *[other] { $count } Personen haben
    } Platz genommen, und später kann niemand mehr einsteigen. Du schaust nur zu.
live-cancel = Spiel absagen
live-cancel-question = Dieses Spiel absagen?
live-cancel-warning = Alle verlieren ihren Platz, und Code und Link funktionieren nicht mehr.
live-cancel-not = Behalten
live-remove = Jemanden entfernen
live-remove-question = { $name } entfernen?
live-remove-warning = Platz und Ergebnis verfallen, und die Person kann nicht in dieses Spiel zurück.
live-remove-verb = Entfernen
live-remove-done = { $name } wurde entfernt.
live-pause = Pause
live-resume = Fortsetzen
live-paused = Pausiert
live-paused-to-place = Die Uhr steht. Du kannst diese Karte trotzdem legen.
live-paused-by-host = Die Spielleitung hat pausiert.
live-watching = Du schaust zu
live-late = Dieses Spiel hat ohne dich begonnen. Bleib hier, dann kannst du bei der Revanche mitspielen.
live-scan-to-watch = Zu spät? Scannen, zuschauen, Revanche spielen.
live-called = Karte { $number } von 25: { $card }
live-placed =
    { $count ->
        [one] { $count } von { $total } hat gelegt
       *[other] { $count } von { $total } haben gelegt
    }
live-scores = Punkte
live-leaders = An der Spitze
live-still-to-place = Müssen noch legen
live-missed = { $count } verpasst
live-placed-none = nichts gelegt
live-has-placed = Hat gelegt
live-to-place = Muss noch legen
live-waiting = Warten auf die anderen
live-placed-for-you = für dich gelegt
live-missed-one = Die Zeit war um: { $card } wurde auf { $square } gelegt.
live-missed-many =
    Die Zeit war um: { $count ->
        [one] { $count } Karte wurde
       *[other] { $count } Karten wurden
    } für dich gelegt.
live-seconds-unit =
    { $count ->
        [one] Sekunde übrig
       *[other] Sekunden übrig
    }
live-said-seconds =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
live-said-card = { $card }. Noch { $count } übrig.
live-winner = { $name } gewinnt
live-tie = Gleichstand an der Spitze
live-nobody = Niemand hat zu Ende gespielt
live-results = Ergebnisse
live-you-came = Du bist auf Platz { $rank }
live-you-scored = Deine Punkte: { $score }. Teilnehmende: { $total }.
live-you-missed =
    { $count ->
        [one] { $count } Karte wurde für dich gelegt. Sie ist
       *[other] { $count } Karten wurden für dich gelegt. Sie sind
    } in deinem Raster markiert.
live-you-placed-none = Du hast keine Karte selbst gelegt, deshalb zählt dein Raster nicht.
live-you-did-not-count = Dein Spiel zählt nicht.
rematch = Revanche
rematch-join = Bei der Revanche mitspielen
rematch-see = Revanche ansehen
rematch-will-take-you = Startet die Spielleitung eine Revanche, kommst du automatisch dorthin.
rematch-will-show = Gibt es eine Revanche, kannst du hier einsteigen.
reminder-waiting = Dein Live-Spiel hat noch nicht begonnen
reminder-started = Dein Live-Spiel läuft
you-guest = Du spielst als Gast
you-guest-about = Melde dich an, dann hast du deine Spiele auf jedem Gerät.
you-banned = Dieses Profil ist gesperrt
you-banned-about = Die Moderation hat dich aus allen Ranglisten entfernt. Du kannst deine Spiele ansehen, aber erst wieder spielen, wenn die Sperre aufgehoben ist.
you-name-heading = Dein Name in den Ranglisten
skill = Spielstärke
skill-on-table = Deine Spielstärke: { $table }
skill-about = Was du im Schnitt erreichen würdest, ohne Glück und Pech bei den Karten. Dafür zählen deine Züge in den letzten 20 gewerteten Spielen, Tagesspielen und Challenges. Der Wert stimmt wahrscheinlich bis auf das angegebene ±.
skill-games-to-go =
    { $count ->
        [one] Beende noch { $count } Spiel, dann siehst du deine Spielstärke.
       *[other] Beende noch { $count } Spiele, dann siehst du deine Spielstärke.
    }
skill-games = Gezählte Spiele
skill-change = Seit den 20 davor
skill-board = Rangliste nach Spielstärke
skill-board-to-go =
    { $count ->
        [one] Beende noch { $count } Spiel, um dabei zu sein.
       *[other] Beende noch { $count } Spiele, um dabei zu sein.
    }
skill-board-how = Der Wert kann steigen und fallen. Dabei bist du, wenn du 10 deiner letzten 20 gewerteten Spiele, Tagesspiele und Challenges beendet hast. Ein aufgegebenes Spiel zählt, so weit es kam.
skill-costliest = Dein teuerster Zug in letzter Zeit
skill-costliest-about = Karte { $number } kostete { $loss } Punkte. { $time }
progress-summary = In deinen letzten { $count } Spielen hattest du { $least } bis { $most } Punkte, und deine Spielstärke ging von { $first } auf { $last }.
progress-oldest = Ältestes
progress-latest = Neuestes
download-own-data = Meine Daten herunterladen
you-record = Deine Bilanz
you-streak = Aktuelle Serie
you-longest-streak = Längste Serie
you-ranked-games = Gewertete Spiele
you-figure =
    { $figure ->
        [best] Rekord
        [average] Schnitt
        [finished] Beendet
       *[won] Gewonnen
    }
you-in-progress = Laufende Spiele
you-finished = Beendete Spiele
you-hosted = Von dir veranstaltet
you-started = Begonnen am { $time }
name = Name
name-save = Speichern
name-saved = Name gespeichert.
name-refused = Ein Name braucht ein sichtbares Zeichen und darf keine Steuerzeichen enthalten.
devices = Andere Geräte
devices-add = Gerät hinzufügen
devices-add-about = Scanne den Code oder öffne den Link auf deinem anderen Gerät. Er gilt zehn Minuten und nur einmal. Wer ihn nutzt, kann mit deinem Profil spielen.
devices-others = Andere abmelden
devices-others-question = Deine anderen Geräte abmelden?
devices-others-warning = Auf diesem Gerät bleibst du angemeldet. Auf allen anderen musst du dich neu anmelden, und noch nicht genutzte Links werden ungültig.
devices-others-done = Alle anderen Geräte sind abgemeldet.
sign-out = Abmelden
sign-out-question = Abmelden?
sign-out-guest-warning = Als Gast kannst du dich nicht wieder anmelden. Wenn du kein weiteres Gerät hinzugefügt hast, verlierst du dieses Profil und seine Spiele für immer. Dein Name und deine Ergebnisse bleiben in den Ranglisten.
delete-player = Mein Profil löschen
delete-question = Dein Profil löschen?
delete-warning = Dein Name, deine Spiele und deine Einträge in den Ranglisten werden für immer gelöscht.
delete-verb = Löschen
delete-done = Dein Profil wurde gelöscht.
sign-in = Anmelden
signed-in = Du bist angemeldet.
signed-in-as = Angemeldet als { $name }.
signed-in-guest-kept = Dein Gastprofil findest du weiterhin unter „Profil“.
signed-in-games-came = Deine Spiele wurden übernommen.
signed-out = Du wurdest abgemeldet
not-signed-in = Du bist nicht angemeldet
sign-in-to-play = Zum Spielen anmelden
sign-in-no-guests =
    Hier kann man nicht als Gast spielen. { $way ->
        [button] Melde dich an.
       *[link] Öffne einen Anmeldelink von dieser Website oder deinem anderen Gerät.
    }
sign-in-or-guest =
    { $way ->
        [button] Melde dich an
       *[link] Öffne einen Anmeldelink von dieser Website oder deinem anderen Gerät
    }. Oder spiel als Gast, ganz ohne Registrierung.
play-as-guest = Als neuer Gast spielen
token-about = Hier kannst du ein Token oder einen Anmeldelink einfügen.
token-label = Token oder Link
token-placeholder = Token oder Link
token-use = Token nutzen
token-refused = Dieses Token funktioniert hier nicht. Prüfe, ob du es vollständig kopiert hast.
switch = Wechseln
switch-heading = Auch auf diesem Gerät
switch-question = Profil wechseln?
switch-warning = Dein Gastprofil und seine Spiele bleiben auf diesem Gerät. Unter „Profil“ kannst du zurückwechseln.
switch-out-question = Abmelden und wechseln?
switch-out-warning = Beim Wechseln wirst du auf diesem Gerät abgemeldet. Deine Spiele bleiben in deinem Konto.
switch-done = Du hast das Profil gewechselt.
switch-gone = Dieses Profil ist von diesem Gerät aus nicht mehr erreichbar.
link-question = Als { $name } anmelden?
link-question-new = Mit neuem Profil anmelden?
link-only-if-yours = Mach nur weiter, wenn dieser Link für dich bestimmt ist.
link-playing-as = Du spielst als { $name }.
link-consequence =
    { $consequence ->
        [member] Wenn du weitermachst, wird dieses Profil abgemeldet, aber nur auf diesem Gerät.
        [empty] Dieses Gastprofil hat noch keine Spiele. Kommen welche dazu, bevor du weitermachst, werden sie bei der ersten Anmeldung eines Kontos endgültig übernommen, und die anderen Geräte des Gastprofils werden abgemeldet.
       *[games] Bei der ersten Anmeldung eines Kontos werden deine Spiele endgültig übernommen und die anderen Geräte dieses Gastprofils abgemeldet. Andernfalls, oder mit „Nicht meine Spiele“, bleibt das Gastprofil auf diesem Gerät, unter „Profil“.
    }
link-continue = Weiter
link-not-my-games = Nicht meine Spiele
link-not-now = Jetzt nicht
link-dead = Dieser Link gilt nicht mehr
link-dead-about =
    { $way ->
        [button] Ein Anmeldelink gilt zehn Minuten und nur einmal. Er muss vollständig kopiert sein.
       *[link] Ein Anmeldelink gilt zehn Minuten und nur einmal. Er muss vollständig kopiert sein. Lass dir einen neuen geben.
    }
provider-failure =
    { $reason ->
        [down] Der Anmeldedienst ist ausgefallen
        [slow] Der Anmeldedienst ist zu langsam
        [refused] Der Anmeldedienst hat abgelehnt
        [untrusted] Diese Anmeldung ist nicht sicher
        [misconfigured] Die Anmeldung ist nicht richtig eingerichtet
        [stale] Diese Anmeldung ist abgelaufen
        [elsewhere] Dieser Link führt woandershin
        [off] Hier gibt es keine Anmeldung
       *[busy] Der Server ist ausgelastet
    }
provider-failure-about =
    { $reason ->
        [down] Er war nicht erreichbar oder hat nicht richtig geantwortet.
        [slow] Er hat nicht rechtzeitig geantwortet.
        [refused] Die Anmeldung wurde abgebrochen, oder der Dienst hat dich nicht zugelassen.
        [untrusted] Die Antwort des Anmeldedienstes hat unsere Prüfung nicht bestanden.
        [misconfigured] Im Protokoll des Servers sieht der Betreiber, was zu ändern ist.
        [stale] Sie ist älter als zehn Minuten oder wurde in einem anderen Browser begonnen.
        [elsewhere] Er würde deine Anmeldung an eine fremde Seite schicken.
        [off] Dieser Server ist mit keinem Anmeldedienst verbunden.
       *[busy] Er konnte deine Anmeldung nicht abschließen.
    }
provider-games-safe = An deinen Spielen hat sich nichts geändert.
provider-again = Erneut anmelden
