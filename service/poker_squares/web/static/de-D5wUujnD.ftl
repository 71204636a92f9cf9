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
tagline = Lege 25 Karten und bilde zehn Pokerhände.
loading = Wird gemischt …
connection-lost = Verbindung verloren. Neuer Versuch …
not-saving = Dieser Browser speichert keine Daten. Wenn du die Seite schließt, können deine Spiele verloren gehen.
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
daily-new-every-day = Jeden Tag gibt es neue Karten.
streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
league-name =
    { $tableId ->
        [american] Amerikanische Liga
        [english] Englische Liga
       *[other] Liga „{ $table }“
    }, { $period }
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
challenge-who-can-enter =
    Nur angemeldete Mitglieder dieser Website können teilnehmen. { $way ->
        [button] Melde dich an, um mitzuspielen.
        [publisher] Wenn du dazugehörst, melde dich an und lade diese Seite neu.
       *[link] Wenn du dazugehörst, bitte den Veranstalter um einen Anmeldelink.
    }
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
series-results = Ergebnisse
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
join = Mit Code beitreten
live-open = Öffnen
live-to-seat = Zum Platz
skill = Spielstärke
name = Name
sign-in = Anmelden
signed-out = Du wurdest abgemeldet
embed-open-site = In { $site } öffnen
embed-bad-setup = Das ist nicht richtig eingerichtet
embed-bad-attribute =
    { $problem ->
        [missing] Das Attribut „{ $attribute }“ fehlt.
        [unknown] Es gibt kein Attribut namens „{ $attribute }“.
        [conflict] Nur eines dieser Attribute ist erlaubt: { $attribute }.
        [not-found] Der Server kennt den Wert „{ $value }“ im Attribut „{ $attribute }“ nicht.
       *[value] Das Attribut „{ $attribute }“ darf nicht „{ $value }“ sein.
    }
embed-cannot-start =
    { $reason ->
        [origin] Diese Website darf das Spiel nicht anzeigen
        [sign-in] Du konntest nicht angemeldet werden
       *[down] Der Server des Spiels ist nicht erreichbar
    }
embed-cannot-start-about =
    { $reason ->
        [origin] Der Betreiber des Servers kann es erlauben, indem er { $origin } zu POKER_SQUARES_CORS_ORIGINS hinzufügt.
        [sign-in] Lade die Seite neu und versuch es noch mal.
       *[down] Der nächste Versuch startet von selbst.
    }
