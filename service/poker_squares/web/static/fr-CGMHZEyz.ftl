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
tagline = Posez 25 cartes et formez dix mains de poker.
loading = On bat les cartes…
connection-lost = Connexion perdue. Reconnexion…
not-saving = Ce navigateur n’enregistre pas de données : vous risquez de perdre vos parties en fermant la page.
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
daily-new-every-day = Il y en a une nouvelle chaque jour.
streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
league-name =
    Ligue { $tableId ->
        [american] américaine
        [english] anglaise
       *[other] « { $table } »
    }, { $period }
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
challenge-who-can-enter =
    Seuls les membres connectés de ce site peuvent participer. { $way ->
        [button] Connectez-vous pour jouer.
        [publisher] Si vous êtes membre, connectez-vous et rechargez cette page.
       *[link] Si vous êtes membre, demandez un lien de connexion à l’organisateur.
    }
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
series-results = Résultats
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
join = Entrer avec un code
live-open = Ouvrir
live-to-seat = À ma place
skill = Niveau
name = Nom
sign-in = Se connecter
signed-out = Votre session a été fermée
embed-open-site = Ouvrir dans { $site }
embed-bad-setup = Cet élément est mal configuré
embed-bad-attribute =
    { $problem ->
        [missing] Il lui manque l’attribut « { $attribute } ».
        [unknown] Il n’a pas d’attribut nommé « { $attribute } ».
        [conflict] Il ne peut avoir qu’un seul de ces attributs : { $attribute }.
        [not-found] Le serveur ne connaît pas la valeur « { $value } » de l’attribut « { $attribute } ».
       *[value] L’attribut « { $attribute } » ne peut pas valoir « { $value } ».
    }
embed-cannot-start =
    { $reason ->
        [origin] Ce site n’est pas autorisé à afficher le jeu
        [sign-in] Impossible de vous connecter
       *[down] Le serveur du jeu est injoignable
    }
embed-cannot-start-about =
    { $reason ->
        [origin] L’administrateur du serveur peut l’autoriser en ajoutant { $origin } à POKER_SQUARES_CORS_ORIGINS.
        [sign-in] Rechargez la page pour réessayer.
       *[down] Une nouvelle tentative aura lieu automatiquement.
    }
