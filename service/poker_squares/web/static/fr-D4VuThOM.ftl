card = { $rank } de { $suit }
card-rank =
    { $rank ->
        [T] 10
        [J] valet
        [Q] dame
        [K] roi
        [A] as
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
square = ligne { $row }, colonne { $column }
square-label = { $square } : { $content }
square-empty = vide
square-just-placed = dernière carte posée
square-best-said = la meilleure case
square-best = Idéal
square-wait = Attente
square-taken = Cette case est prise.
square-too-early = Carte non posée. Attendez la suivante.
grid-label = Cartes
grid-by-rows = Ligne par ligne : { $cards }
hand =
    { $hand ->
        [royal_flush] Quinte flush royale
        [straight_flush] Quinte flush
        [four_of_a_kind] Carré
        [full_house] Full
        [flush] Couleur
        [straight] Suite
        [three_of_a_kind] Brelan
        [two_pair] Double paire
        [pair] Paire
       *[high_card] Rien
    }
hand-short =
    { $hand ->
        [royal_flush] Quinte royale
        [straight_flush] Quinte flush
        [four_of_a_kind] Carré
        [full_house] Full
        [flush] Couleur
        [straight] Suite
        [three_of_a_kind] Brelan
        [two_pair] Double paire
        [pair] Paire
       *[high_card] Rien
    }
line =
    { $kind ->
        [row] Ligne
       *[column] Colonne
    } { $number } : { $hand }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table = Barème
table-name =
    { $tableId ->
        [american] Américain
        [english] Anglais
       *[other] { $table }
    }
table-scoring = Barème : { $table }
table-next = puis { $table }
table-choose = Barème
table-applies-now =
    Le barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    } s’applique dès maintenant.
table-applies-next =
    Le barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    } s’appliquera dès votre prochaine partie.
table-stays =
    Vous gardez le barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    }.
table-kept-by-challenge = Un défi garde son barème.
grade =
    { $grade ->
        [good] Bien
        [excellent] Excellent
        [casual_win] Petite victoire
       *[other] { $name }
    }
verdict-won = Victoire
mode =
    { $mode ->
        [ranked] Classée
        [practice] Entraînement
        [daily] Donne du jour
        [live] En direct
       *[challenge] Défi
    }
game-title =
    { $mode ->
        [ranked] Partie classée
        [practice] Entraînement
        [daily] Donne du jour
        [live] Partie en direct
       *[challenge] Défi
    }
unnamed-player =
    { $kind ->
        [guest] Invité { $number }
       *[player] Joueur { $number }
    }
unnamed-challenge = Défi entre amis
player-verified = profil vérifié
day = { $weekday } { $date }
day-count =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
sentence = { $text }.
rank = n° { $rank }
out-of = sur { $total }
score = Score
play = Jouer
practise = S’entraîner
carry-on = Reprendre
see-game = Voir la partie
close = Fermer
cancel = Annuler
back = Retour
back-to-game = Retour à la partie
show-more = Voir plus
try-again = Réessayer
qr-code = Code QR du lien
loading = On bat les cartes…
tabs = Menu principal
tab-play = Jouer
tab-daily = Du jour
tab-boards = Classement
tab-you = Profil
about = À propos du site
language = Langue
connection-lost = Connexion perdue. Reconnexion…
not-saving = Ce navigateur n’enregistre pas de données : vous risquez de perdre vos parties en fermant la page.
no-page = Page introuvable
no-page-about = Le lien est peut-être erroné ou incomplet, ou bien son contenu n’existe plus.
failed = Cela n’a pas fonctionné
error =
    { $code ->
        [banned] Ce profil a été banni de ce site et ne peut plus jouer.
        [unauthenticated] Votre session a été fermée sur cet appareil.
        [verified_only] Il faut se connecter pour participer à ce défi.
        [guests_disabled] Ce site ne permet pas de jouer en invité.
        [forbidden] Ce profil n’a pas le droit de faire cela.
        [name_locked] Votre nom a été choisi par la modération, qui seule peut le changer.
        [challenge_full] Toutes les places sont prises. Vous pouvez quand même regarder.
        [no_seats] Personne n’a encore pris place.
        [challenge_started] Cette partie a déjà commencé.
        [table_retired] Ce barème n’est plus utilisé.
        [computer_not_ready] L’ordinateur apprend encore ce barème. Réessayez dans une minute ou deux.
        [challenge_not_open] Ce défi n’est pas ouvert en ce moment.
        [not_found] Cet élément n’est plus sur le serveur.
        [game_over] Cette partie est terminée.
        [square_taken] Cette case est prise.
        [card_not_called] Attendez la carte suivante.
        [invalid_request] Cela n’a pas été accepté. Vérifiez votre saisie.
        [too_large] C’est trop long.
        [unreachable] Le serveur n’a pas répondu. Réessayez.
        [unavailable] Le serveur est occupé. Réessayez dans un instant.
       *[unknown] Un problème est survenu. Rechargez la page pour réessayer.
    }
error-rate-limited = Cela fait beaucoup d’un coup. Réessayez { $when }.
too-long =
    { $kind ->
        [name] Un nom peut compter jusqu’à { $most } caractères. Celui-ci en a { $length }.
       *[seed] Une graine peut compter jusqu’à { $most } caractères. Celle-ci en a { $length }.
    }
how-to-play = Règles
how-place = Posez 25 cartes, une à une
how-place-detail = Touchez une case vide. Une carte posée ne bouge plus, et vous ne voyez pas la suivante.
how-hands = Formez dix mains de poker
how-hands-detail = Chaque ligne et chaque colonne compte dès qu’elle est pleine, quel que soit l’ordre des cartes. L’as se place avant le 2 ou après le roi.
how-plan = Faites coup double avec chaque carte
how-plan-detail = Pour bien commencer : visez une couleur par colonne, et des cartes de même valeur sur les lignes.
how-tables = Au barème américain, la couleur rapporte plus que la suite ; au barème anglais, c’est l’inverse.
how-keys = Au clavier, déplacez-vous avec les flèches et posez avec Entrée.
how-done = Compris
scores-hand = Main
scores-to-win = Pour gagner
scores-grade = { $grade } dès { $at }
scores-grades =
    Mentions du barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    } : { $grades }.
cards-left =
    { $count ->
        [one] Encore { $count } carte
       *[other] Encore { $count } cartes
    }
next-card = Carte suivante : { $card }
next-card-none = Aucune carte à poser
tap-to-place = Touchez une case pour la poser
all-down = Les 25 cartes sont posées
finished = Terminée
abandoned = Abandonnée
abandoned-after =
    { $count ->
        [one] Après { $count } carte
       *[other] Après { $count } cartes
    }
scores = Points
hints = Indices
new-game-short = Nouvelle
new-game = Nouvelle partie
play-again = Rejouer
hint-legend = En doré, l’idéal et son score final attendu. Ailleurs, les points perdus.
hint-best = idéal, score attendu : { $amount }
hint-loss = points perdus : { $amount }
hint-late = Les indices ont du retard. Ils arrivent dès que possible.
counts-until = Compte si vous finissez avant le { $time }.
counts-no-longer = Le délai est passé : cette partie ne compte plus.
unsent = Envoi en attente
unsent-placed = Votre dernière carte vient d’être envoyée : { $card }.
unsent-finished = Votre dernière carte vient d’être envoyée. Votre score : { $score }.
unsent-refused = Une carte en attente d’envoi n’a pas pu être posée : { $card }.
overtaken = Votre carte n’a pas été posée là : un autre onglet ou appareil a joué avant.
moves-lost =
    Le serveur a perdu les derniers coups. La partie revient à { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
game-gone = Cette partie n’est plus sur le serveur.
back-to-ranked =
    Retour à la partie classée ({ $count ->
        [one] { $count } carte posée
       *[other] { $count } cartes posées
    })
said-placed = { $card } en { $square }.
said-total = Total : { $score }.
said-next = Carte suivante : { $card }. Il en reste { $count }.
said-over = La partie est terminée.
new-ranked-about = Une nouvelle donne, qui compte aux classements
todays-daily = Donne du jour
new-daily-about = Les mêmes cartes pour tous, un seul essai
challenge-a-friend = Défier un ami
live-game = Partie en direct
practice-with-hints = Entraînement avec indices
attempt-waits = Votre essai vous attendra dans l’onglet « Du jour ».
give-up = Abandonner
give-up-question = Abandonner cette partie ?
give-up-warning =
    Vous avez posé { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }. Une partie abandonnée ne peut plus être terminée.
give-up-kept = Votre dernière partie a avancé ailleurs et a donc été conservée. Vous pouvez la reprendre dans l’onglet « Profil ».
keep-playing = Continuer
seed = Graine
seed-optional = Graine (facultative)
seed-about = Une graine est un mot ou un nombre qui produit toujours la même donne. Laissez vide pour une donne au hasard.
seed-refused = Cette graine n’est pas valable. Essayez un mot ou un nombre.
seed-of-game = Graine de cette partie
seed-share-note = Utilisez-la à l’entraînement pour avoir les mêmes cartes.
result = Résultat
result-new-best = Nouveau record
result-best = Record en partie classée
result-rank-today = Rang du jour
result-rank-ever = Rang général
result-streak = Série
result-compare = Comparer entre amis
result-review-about = Chance ou talent ? Comparez-vous à l’ordinateur.
result-uncounted =
    { $why ->
        [practice] L’entraînement ne compte pour aucun classement.
        [void] La modération a annulé ce résultat.
       *[late] Cette partie s’est terminée trop tard pour son classement.
    }
result-keep =
    Un profil invité est perdu si les données du navigateur sont effacées. { $way ->
        [button] Connectez-vous pour garder vos parties.
       *[device] Pour garder vos parties, ajoutez un deuxième appareil dans l’onglet « Profil ».
    }
uncounted =
    { $why ->
        [void] Annulée par la modération
        [live] Non comptée
       *[late] Terminée trop tard pour compter
    }
goal-reached =
    { $mark ->
        [traditional] Vous avez atteint le seuil de victoire traditionnel.
       *[own] Vous avez atteint le seuil de victoire.
    }
goal-grade =
    À { $count ->
        [one] { $count } point
       *[other] { $count } points
    } de la mention « { $grade } ».
goal-win =
    À { $count ->
        [one] { $count } point
       *[other] { $count } points
    } { $mark ->
        [traditional] du seuil de victoire traditionnel
       *[own] du seuil de victoire
    }.
deal-commitment = Empreinte
deal-cards = Cartes distribuées
deal-shell = Dans un terminal, ceci affiche l’empreinte, puis la donne :
deal-sealed = Donne scellée jusqu’à la fin de la partie
deal-sealed-until = Donne scellée jusqu’au { $time }
deal-sealed-meaning = La graine reste secrète tant que la donne peut être jouée. Son empreinte SHA-256 est déjà fixée.
deal-verified =
    Donne vérifiée : les cartes étaient fixées avant { $move ->
        [1] le premier coup
       *[other] le coup { $move }
    }
deal-verified-meaning =
    Ce navigateur a vu l’empreinte fournie par le serveur { $count ->
        [0] avant la pose de la première carte
        [one] après la pose de { $count } carte
       *[other] après la pose de { $count } cartes
    }. La graine y correspond et produit toutes les cartes montrées : depuis, aucun coup n’a donc changé les cartes à venir.
deal-consistent = Les cartes correspondent à la graine
deal-consistent-meaning = Ce navigateur n’a pas vu l’empreinte pendant la partie : il ne peut donc pas dire quand les cartes ont été fixées.
deal-failed = Cette donne ne correspond pas à son empreinte
deal-failed-meaning =
    { $fault ->
        [commitment] Le serveur fournit maintenant une autre empreinte que celle vue au départ par ce navigateur.
        [seed] La graine n’est pas celle dont le serveur avait fourni l’empreinte.
       *[cards] Une des cartes montrées n’est pas celle que produit la graine.
    }
deal-unchecked = Donne non vérifiée
deal-unchecked-meaning = Cette page ne connaît pas la méthode de mélange { $algorithm }.
share = Partager
share-link = Partager le lien
share-result = Partager votre résultat
share-text = Texte à copier
share-copy = Copier
share-send = Envoyer…
share-copied = Copié.
share-selected = Le texte est sélectionné, prêt à être copié.
share-title =
    { $site } – { $mode ->
        [ranked] partie classée
        [practice] entraînement
        [daily] donne du jour { $name }
        [live] en direct : { $name }
       *[challenge] défi : { $name }
    }
share-score =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    } (barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    })
share-rank = n° { $rank } sur { $total }
share-rows = { $tiles } lignes
share-columns = { $tiles } colonnes
daily-play = Jouer la donne du jour
daily-next = Prochaine donne dans { $clock }
daily-new-every-day = Il y en a une nouvelle chaque jour.
daily-to-finish = À terminer
daily-challenges = Défis
daily-upcoming = À venir
daily-friends = Entre amis
daily-past = Donnes passées
daily-past-none = Une fois close, chaque donne du jour se rejoue ici, à l’entraînement.
streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
streak-none = Pas encore de série
streak-ended =
    Série interrompue. Record : { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
league-name =
    Ligue { $tableId ->
        [american] américaine
        [english] anglaise
       *[other] « { $table } »
    }, { $period }
league-about =
    { $period ->
        [week] Tout au long de la semaine, chaque donne du jour s’ajoute à votre total.
       *[month] Tout au long du mois, chaque donne du jour s’ajoute à votre total.
    }
challenge-kind =
    { $kind ->
        [daily] Donne du jour
        [live] Partie en direct
       *[challenge] Défi
    } (barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    })
challenge-status =
    { $status ->
        [upcoming] À venir
        [open] Ouvert
        [finishing] Se termine
       *[closed] Clos
    }
challenge-offer = Les mêmes 25 cartes pour tous. Un seul essai.
challenge-missed = Vous n’avez pas joué cette donne.
challenge-over = Cette donne est close.
challenge-verified-only = Réservé aux profils vérifiés
challenge-who-can-enter =
    Seuls les membres connectés de ce site peuvent participer. { $way ->
        [button] Connectez-vous pour jouer.
        [publisher] Si vous êtes membre, connectez-vous et rechargez cette page.
       *[link] Si vous êtes membre, demandez un lien de connexion à l’organisateur.
    }
challenge-invite = Envoyez ce lien à vos amis
challenge-link = Lien
challenge-link-heading = Lien vers ce défi
challenge-from = { $name } vous lance un défi.
challenge-yours = Vous êtes l’hôte
challenge-close = Clore le défi
challenge-close-question = Le clore maintenant ?
challenge-close-warning = Plus personne ne pourra commencer. Ceux qui ont commencé ont une heure pour finir.
hosted-by = Organisé par { $name }.
download-results = Télécharger les résultats
download-format =
    { $format ->
        [xlsx] Pour Excel (.xlsx)
       *[csv] Pour d’autres logiciels (.csv)
    }
side-by-side = Côte à côte
deadline-opens = Ouvre le { $time }
deadline-starts = Commence au plus tard le { $time }
deadline-playing = Partie en cours
deadline-open = Ouvert jusqu’au { $time }
deadline-finishing = Les essais en cours comptent jusqu’au { $time }
deadline-sealed = Clos, donne scellée jusqu’au { $time }
deadline-closed = Clos le { $time }
deadline-played = Partie jouée le { $time }
attempt-left =
    { $count ->
        [one] Encore { $count } carte à poser
       *[other] Encore { $count } cartes à poser
    }
attempt-too-late =
    { $count ->
        [one] Encore { $count } carte à poser
       *[other] Encore { $count } cartes à poser
    }, mais trop tard pour compter
attempt-given-up = Vous avez abandonné cet essai
attempt-scored = Votre score : { $score }
attempt-ranked = Votre score : { $score }, n° { $rank } sur { $total }
attempt-uncounted =
    Votre score : { $score }, { $why ->
        [void] annulé par la modération
        [live] non compté
       *[late] trop tard pour compter
    }
board = Classement
board-yours = Votre position
board-period = Période
board-kind =
    { $kind ->
        [daily] Donne du jour
        [leagues] Ligues
        [day] Jour
        [week] Semaine
        [month] Mois
        [skill] Niveau
       *[all] Général
    }
board-all-time = Meilleures parties de tous les temps
board-counts-challenge = Un essai par personne, avec les mêmes 25 cartes.
board-counts-skill = Le score moyen que ferait chaque joueur, sans la part de chance.
board-counts-series = Le total des scores de chacun dans ce tournoi.
board-counts-best =
    { $count ->
        [one] Le meilleur score de chacun dans ce tournoi.
       *[other] Le total des { $count } meilleurs scores de chacun dans ce tournoi.
    }
board-counts-ranked =
    { $period ->
        [day] La meilleure partie classée de chacun sur la journée.
        [week] La meilleure partie classée de chacun sur la semaine.
        [month] La meilleure partie classée de chacun sur le mois.
       *[all] La meilleure partie classée de chacun depuis le début.
    }
board-empty =
    { $status ->
        [upcoming] Ce classement n’est pas encore ouvert.
        [open] Personne ne figure encore à ce classement.
        [finishing] Personne ne figure à ce classement. Seule une partie en cours peut encore compter.
       *[closed] Ce classement est clos et personne n’y figure.
    }
board-be-first = Ouvrez le bal !
board-sealed = Les replays seront visibles le { $time }, quand la donne sera dévoilée.
board-rank = Rang
board-you = Vous
board-points =
    { $count ->
        [one] point
       *[other] points
    }
board-deals =
    { $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    }
board-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-rows = { $first } à { $last } sur { $count } joueurs
board-pages = Pages
board-top = En tête
board-higher = Plus haut
board-lower = Plus bas
board-around-me = Mon rang
board-earlier = Avant
board-later = Après
spread = Répartition des scores
spread-you = Vous : { $score }
spread-yours = Votre score : { $score }.
spread-bar =
    De { $min } à { $max } : { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
spread-summary =
    Scores de { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }, le plus souvent de { $min } à { $max }.
series-running = Tournois en cours
series-of-challenge = Compte pour
series-deals = Donnes
series-all-deals =
    { $count ->
        [one] Voir { $count } donne
       *[other] Voir les { $count } donnes
    }
series-open-now = En cours : { $name }
series-next = La prochaine donne ouvre le { $time }.
series-final-at = Les totaux seront définitifs le { $time }.
series-final = Les totaux sont définitifs.
series-results = Résultats
series-total = Total de { $score }, n° { $rank } sur { $total }
series-no-total = Aucun total dans ce tournoi.
series-counts = Compte
series-dropped = Hors des meilleurs scores
series-no-result = Aucun résultat
series-unlisted = Donne non répertoriée
series-to-come =
    { $count ->
        [one] Il reste { $count } donne à venir.
       *[other] Il reste { $count } donnes à venir.
    }
replay = Replay
replay-start = Avant la première carte
replay-card = Carte { $number } : { $card }
replay-run = Lancer le replay
replay-pause = Pause
replay-previous = Carte précédente
replay-next = Carte suivante
replay-slider = Cartes posées
replay-dealt = Ordre des cartes
replay-state =
    { $status ->
        [active] en cours
       *[abandoned] abandonnée
    }
replay-link-heading =
    { $kind ->
        [review] Lien vers cette analyse
       *[replay] Lien vers ce replay
    }
replay-link-sealed = Les autres pourront l’ouvrir une fois la donne dévoilée.
replay-missing = Partie introuvable
replay-missing-about = Elle a peut-être été supprimée, ou bien le lien est incomplet.
replay-hidden = Pas encore
replay-hidden-about = Les parties d’un défi restent cachées tant que sa donne n’est pas dévoilée, pour que personne ne découvre les cartes.
practise-deal = Rejouer la donne
review = Analyse
review-beat =
    { $who ->
        [you] Vous avez battu
       *[other] Cette personne a battu
    } l’ordinateur de { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-lost =
    L’ordinateur a marqué { $count ->
        [one] { $count } point
       *[other] { $count } points
    } de plus
review-matched =
    { $who ->
        [you] Vous avez égalé l’ordinateur
       *[other] Cette personne a égalé l’ordinateur
    }
review-scores =
    { $who ->
        [you] Vous avez marqué
       *[other] Cette personne a marqué
    } { $score ->
        [one] { $score } point
       *[other] { $score } points
    }. Avec les mêmes cartes, sans les connaître non plus, l’ordinateur en a marqué { $computer }.
review-against-average = Par rapport à sa moyenne sur toutes les donnes
review-luck-and-cost = { $luck }, et { $cost }.
review-luck-even = Le hasard a été neutre
review-luck-good =
    La chance a rapporté { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-luck-bad =
    La malchance a fait perdre { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-cost-nothing =
    { $who ->
        [you] vos coups n’ont rien coûté
       *[other] les coups joués n’ont rien coûté
    }
review-cost =
    { $who ->
        [you] vos coups
       *[other] les coups joués
    } ont coûté environ { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-average = Sa moyenne
review-luck = Chance
review-placements = Coups
review-expects = Sur une donne inconnue, l’ordinateur s’attend à un score de { $score }.
review-no-better = Aucune case n’était meilleure.
review-better = { $square } : c’était mieux de { $loss }.
review-better-on = Mieux en { $square }
review-forecast = Score attendu, carte après carte
review-costliest = Coups les plus coûteux
review-costliest-none = Aucun : l’ordinateur n’a trouvé de meilleure case pour aucune carte.
forecast-summary = Le score attendu est passé de { $first } à { $score }, avec un maximum de { $peak }.
your-name = Votre nom
host-challenge-about = Vous recevez un lien à envoyer. Tout le monde joue les mêmes cartes, quand il veut dans les 24 heures.
host-live-about = Tout le monde reçoit chaque carte en même temps. Jusqu’à 200 personnes peuvent entrer avec un code.
host-title = Titre (facultatif)
host-time-a-card = Temps par carte
host-pace =
    { $pace ->
        [quick] Rapide
        [steady] Normal
       *[relaxed] Tranquille
    } : { $seconds } secondes
host-make-challenge = Créer le défi
host-open-lobby = Ouvrir le salon
join = Entrer avec un code
join-heading = Rejoindre une partie en direct
join-code = Code de la partie
join-verb = Rejoindre
join-wrong = Aucune partie ouverte n’a ce code. Vérifiez ses six caractères. Si la partie a commencé, scannez son code QR ou ouvrez son lien pour regarder.
live-about =
    Barème { $tableId ->
        [american] américain
        [english] anglais
       *[other] « { $table } »
    }, { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    } par carte.
live-open = Ouvrir
live-to-seat = À ma place
live-gone = Cette partie n’existe pas
live-gone-about = Son hôte l’a annulée, ou le lien est erroné.
live-join = Pour participer
live-go-to = Allez sur
live-type-code = et saisissez le code
live-host-plays = Vous êtes l’hôte. Prenez place si vous voulez jouer aussi.
live-take-seat = Prendre place
live-seated = Vous avez une place. La première carte s’affichera ici.
live-seat-given-up = Vous avez quitté votre place.
live-namesake = Quelqu’un porte le même nom : vous apparaissez comme { $name }. Vous pouvez ajouter une initiale.
live-leave = Quitter ma place
live-removed = L’hôte vous a retiré de cette partie.
live-and-more = et { $count } autres
live-seats-taken =
    { $count ->
        [one] { $count } place prise
       *[other] { $count } places prises
    }
live-projector = Vue pour projecteur
live-leave-projector = Quitter la vue pour projecteur
live-you-start = Vous êtes l’hôte. Inscrits : { $count }.
live-start = Lancer la partie
live-start-question = Lancer maintenant ?
live-start-verb = Lancer
live-start-alone = Personne d’autre n’a encore pris place, et ce ne sera plus possible ensuite.
live-start-unseated =
    { $count ->
        [one] { $count } personne a
       *[other] { $count } personnes ont
    } pris place, et ce ne sera plus possible ensuite. Vous pourrez seulement regarder.
live-cancel = Annuler la partie
live-cancel-question = Annuler cette partie ?
live-cancel-warning = Tout le monde perd sa place, et le code et le lien cessent de fonctionner.
live-cancel-not = La garder
live-remove = Retirer un joueur
live-remove-question = Retirer { $name } ?
live-remove-warning = Cette personne perd sa place et son résultat, et ne pourra pas revenir dans cette partie.
live-remove-verb = Retirer
live-remove-done = { $name } n’est plus dans la partie.
live-pause = Pause
live-resume = Reprendre
live-paused = En pause
live-paused-to-place = Le chrono est arrêté. Vous pouvez poser cette carte.
live-paused-by-host = L’hôte a mis la partie en pause.
live-watching = Vous regardez la partie
live-late = Cette partie a commencé sans vous. Restez ici pour participer à la revanche.
live-scan-to-watch = En retard ? Scannez pour regarder et jouer la revanche.
live-called = Carte { $number } sur 25 : { $card }
live-placed =
    { $count ->
        [one] { $count } sur { $total } a joué
       *[other] { $count } sur { $total } ont joué
    }
live-scores = Scores
live-leaders = En tête
live-still-to-place = Doivent encore jouer
live-missed =
    { $count ->
        [one] { $count } ratée
       *[other] { $count } ratées
    }
live-placed-none = rien posé
live-has-placed = A joué
live-to-place = Doit encore jouer
live-waiting = En attente des autres
live-placed-for-you = carte posée pour vous
live-missed-one = Temps écoulé : votre carte ({ $card }) a été posée en { $square }.
live-missed-many =
    Temps écoulé : { $count ->
        [one] { $count } carte a été posée
       *[other] { $count } cartes ont été posées
    } pour vous.
live-seconds-unit =
    { $count ->
        [one] seconde restante
       *[other] secondes restantes
    }
live-said-seconds =
    { $count ->
        [one] Plus que { $count } seconde.
       *[other] Plus que { $count } secondes.
    }
live-said-card = { $card }. Il en reste { $count }.
live-winner = { $name } gagne
live-tie = Égalité en tête
live-nobody = Personne n’a terminé
live-results = Résultats
live-you-came =
    Vous terminez à la { $ordinal ->
        [one] { $rank }re
       *[other] { $rank }e
    } place
live-you-scored = Votre score : { $score }. Joueurs classés : { $total }.
live-you-missed =
    { $count ->
        [one] { $count } carte a été posée pour vous. Elle est marquée
       *[other] { $count } cartes ont été posées pour vous. Elles sont marquées
    } sur votre grille.
live-you-placed-none = Vous n’avez posé aucune carte vous-même : votre grille ne compte pas.
live-you-did-not-count = Votre partie ne compte pas.
rematch = Revanche
rematch-join = Rejoindre la revanche
rematch-see = Voir la revanche
rematch-will-take-you = Si l’hôte lance une revanche, vous y serez emmené.
rematch-will-show = S’il y a une revanche, vous pourrez la rejoindre ici.
reminder-waiting = Votre partie n’a pas encore commencé
reminder-started = Votre partie en direct a commencé
you-guest = Vous jouez en invité
you-guest-about = Connectez-vous pour retrouver vos parties sur tous vos appareils.
you-banned = Ce profil est banni
you-banned-about = La modération a retiré votre profil de tous les classements. Vous pouvez consulter vos parties, mais pas jouer tant que la sanction n’est pas levée.
you-name-heading = Votre nom dans les classements
skill = Niveau
skill-on-table = Votre niveau : { $table }
skill-about = Le score moyen que vous feriez sans la chance des cartes, d’après vos coups dans vos 20 dernières parties classées, donnes du jour et défis. Il est probablement juste au ± indiqué près.
skill-games-to-go =
    { $count ->
        [one] Terminez encore { $count } partie pour voir votre niveau.
       *[other] Terminez encore { $count } parties pour voir votre niveau.
    }
skill-games = Parties comptées
skill-change = Depuis les 20 d’avant
skill-board = Classement par niveau
skill-board-to-go =
    { $count ->
        [one] Terminez encore { $count } partie pour y figurer.
       *[other] Terminez encore { $count } parties pour y figurer.
    }
skill-board-how = Il peut monter comme baisser. Pour y figurer, terminez 10 de vos 20 dernières parties classées, donnes du jour et défis. Une partie abandonnée compte jusqu’où elle est allée.
skill-costliest = Votre coup récent le plus coûteux
skill-costliest-about = La carte { $number } a coûté { $loss } points. { $time }
progress-summary = Sur vos { $count } dernières parties, vos scores vont de { $least } à { $most }, et votre niveau est passé de { $first } à { $last }.
progress-oldest = Début
progress-latest = Fin
download-own-data = Télécharger mes données
you-record = Votre bilan
you-streak = Série en cours
you-longest-streak = Plus longue série
you-ranked-games = Parties classées
you-figure =
    { $figure ->
        [best] Record
        [average] Moyenne
        [finished] Terminées
       *[won] Gagnées
    }
you-in-progress = En cours
you-finished = Parties terminées
you-hosted = Parties organisées
you-started = Commencée le { $time }
name = Nom
name-save = Enregistrer
name-saved = Nom enregistré.
name-refused = Un nom doit contenir un caractère visible, et aucun caractère de contrôle.
devices = Autres appareils
devices-add = Ajouter un appareil
devices-add-about = Scannez ou ouvrez ce lien sur votre autre appareil. Il est valable dix minutes, une seule fois. Quiconque l’utilise peut jouer avec votre profil.
devices-others = Déconnecter les autres
devices-others-question = Déconnecter vos autres appareils ?
devices-others-warning = Cet appareil reste connecté. Il faudra vous reconnecter sur chacun des autres, et les liens encore inutilisés ne fonctionneront plus.
devices-others-done = Tous les autres appareils sont déconnectés.
sign-out = Se déconnecter
sign-out-question = Vous déconnecter ?
sign-out-guest-warning = Un invité ne peut pas se reconnecter. À moins d’avoir ajouté un autre appareil, vous perdrez ce profil et ses parties pour de bon. Votre nom et vos scores resteront dans les classements.
delete-player = Supprimer mon profil
delete-question = Supprimer votre profil ?
delete-warning = Votre nom, vos parties et vos rangs dans les classements disparaîtront pour de bon.
delete-verb = Supprimer
delete-done = Votre profil a été supprimé.
sign-in = Se connecter
signed-in = Connexion réussie.
signed-in-as = Connexion réussie sous le nom { $name }.
signed-in-guest-kept = Votre profil invité est toujours là, dans l’onglet « Profil ».
signed-in-games-came = Vos parties ont été transférées.
signed-out = Votre session a été fermée
not-signed-in = Aucune session ouverte
sign-in-to-play = Connectez-vous pour jouer
sign-in-no-guests =
    Ce site ne permet pas de jouer en invité. { $way ->
        [button] Connectez-vous.
       *[link] Ouvrez un lien de connexion fourni par ce site ou par votre autre appareil.
    }
sign-in-or-guest =
    { $way ->
        [button] Connectez-vous
       *[link] Ouvrez un lien de connexion fourni par ce site ou par votre autre appareil
    }, ou jouez en invité, sans inscription.
play-as-guest = Jouer en nouvel invité
token-about = Si vous avez reçu un jeton d’accès ou un lien de connexion, vous pouvez le coller ici.
token-label = Jeton ou lien
token-placeholder = Jeton ou lien
token-use = Utiliser le jeton
token-refused = Ce jeton ne fonctionne pas ici. Vérifiez qu’il a été copié en entier.
switch = Changer
switch-heading = Aussi sur cet appareil
switch-question = Changer de profil ?
switch-warning = Votre profil invité et ses parties restent sur cet appareil. Vous pourrez y revenir dans l’onglet « Profil ».
switch-out-question = Vous déconnecter et changer de profil ?
switch-out-warning = Changer de profil vous déconnecte sur cet appareil. Vos parties restent liées à votre compte.
switch-done = Vous avez changé de profil.
switch-gone = Ce profil n’est plus accessible depuis cet appareil.
link-question = Vous connecter sous le nom { $name } ?
link-question-new = Vous connecter avec un nouveau profil ?
link-only-if-yours = Ne continuez que si ce lien vous est destiné.
link-playing-as = Vous jouez sous le nom { $name }.
link-consequence =
    { $consequence ->
        [member] Si vous continuez, ce profil sera déconnecté, sur cet appareil seulement.
        [empty] Ce profil invité n’a pas encore de parties. À la première connexion d’un compte, celles qu’il aura jouées avant que vous continuiez sont transférées pour de bon, et ses autres appareils sont déconnectés.
       *[games] À la première connexion d’un compte, vos parties sont transférées pour de bon, et les autres appareils de ce profil invité sont déconnectés. Sinon, ou avec « Pas mes parties », le profil invité reste sur cet appareil, dans l’onglet « Profil ».
    }
link-continue = Continuer
link-not-my-games = Pas mes parties
link-not-now = Pas maintenant
link-dead = Ce lien ne fonctionne plus
link-dead-about =
    { $way ->
        [button] Un lien de connexion est valable dix minutes, une seule fois, et doit être copié en entier.
       *[link] Un lien de connexion est valable dix minutes, une seule fois, et doit être copié en entier. Demandez-en un nouveau.
    }
provider-failure =
    { $reason ->
        [down] Le service de connexion est en panne
        [slow] Le service de connexion est trop lent
        [refused] Le service de connexion a refusé l’accès
        [untrusted] Cette connexion n’est pas fiable
        [misconfigured] La connexion est mal configurée
        [stale] Cette tentative de connexion a expiré
        [elsewhere] Ce lien mène ailleurs
        [off] Ce site ne propose pas de connexion
       *[busy] Le serveur est occupé
    }
provider-failure-about =
    { $reason ->
        [down] Il est injoignable, ou n’a pas répondu comme prévu.
        [slow] Il n’a pas répondu à temps.
        [refused] La connexion a été annulée, ou le service ne l’a pas autorisée.
        [untrusted] La réponse du service de connexion n’a pas passé nos contrôles.
        [misconfigured] Le journal du serveur indique à son administrateur ce qu’il faut changer.
        [stale] Elle date de plus de dix minutes, ou a été lancée dans un autre navigateur.
        [elsewhere] Il enverrait votre connexion vers une page qui n’est pas la nôtre.
        [off] Ce serveur n’est relié à aucun service de connexion.
       *[busy] Il n’a pas pu terminer votre connexion.
    }
provider-games-safe = Vos parties sont intactes.
provider-again = Se reconnecter
