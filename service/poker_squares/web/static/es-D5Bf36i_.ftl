card = { $rank } de { $suit }
card-rank =
    { $rank ->
        [T] 10
        [J] jota
        [Q] reina
        [K] rey
        [A] as
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
square = fila { $row }, columna { $column }
square-label = { $square }: { $content }
square-empty = vacía
square-just-placed = recién colocada
square-best-said = la mejor casilla
square-best = Mejor
square-wait = Espera
square-taken = Esa casilla está ocupada.
square-too-early = No se colocó. Espera la siguiente carta.
grid-label = Cartas
hand =
    { $hand ->
        [royal_flush] Escalera real
        [straight_flush] Escalera de color
        [four_of_a_kind] Póker
        [full_house] Full
        [flush] Color
        [straight] Escalera
        [three_of_a_kind] Trío
        [two_pair] Doble pareja
        [pair] Pareja
       *[high_card] Nada
    }
hand-short =
    { $hand ->
        [royal_flush] Escalera real
        [straight_flush] Escalera de color
        [four_of_a_kind] Póker
        [full_house] Full
        [flush] Color
        [straight] Escalera
        [three_of_a_kind] Trío
        [two_pair] Doble pareja
        [pair] Pareja
       *[high_card] Nada
    }
line =
    { $kind ->
        [row] Fila
       *[column] Columna
    } { $number }: { $hand }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
table = Tabla
table-name =
    { $tableId ->
        [american] Americana
        [english] Inglesa
       *[other] { $table }
    }
table-scoring = Tabla { $table }
table-next = Luego: { $table }
table-choose = Tabla de puntos
table-applies-now =
    Ya juegas con la tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }.
table-applies-next =
    Usarás la tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    } desde tu próxima partida.
table-stays =
    Sigues con la tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }.
table-kept-by-challenge = Un reto no cambia de tabla.
grade =
    { $grade ->
        [good] Bien
        [excellent] Excelente
        [casual_win] Victoria informal
       *[other] { $name }
    }
verdict-won = Victoria
mode =
    { $mode ->
        [ranked] Competitiva
        [practice] Práctica
        [daily] Reto diario
        [live] En vivo
       *[challenge] Reto
    }
game-title =
    { $mode ->
        [ranked] Partida competitiva
        [practice] Partida de práctica
        [daily] Reto diario
        [live] Partida en vivo
       *[challenge] Reto
    }
unnamed-player =
    { $kind ->
        [guest] Invitado { $number }
       *[player] Jugador { $number }
    }
unnamed-challenge = Reto amistoso
player-verified = cuenta verificada
day = { $weekday }, { $date }
day-count =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
sentence = { $text }.
rank = { $rank }.º
out-of = de { $total }
score = Puntos
play = Jugar
practise = Practicar
carry-on = Continuar
see-game = Ver partida
close = Cerrar
cancel = Cancelar
back = Volver
tagline = Coloca 25 cartas y forma diez manos de póker.
loading = Barajando…
connection-lost = Se perdió la conexión. Reconectando…
not-saving = Este navegador no está guardando datos, así que podrías perder tus partidas al cerrar la página.
failed = Algo falló
error =
    { $code ->
        [banned] Este jugador está bloqueado aquí y ya no puede jugar.
        [unauthenticated] Se cerró tu sesión en este dispositivo.
        [verified_only] Este reto es para quienes han iniciado sesión.
        [guests_disabled] En este sitio no se puede jugar como invitado.
        [forbidden] Este jugador no tiene permiso para hacer eso.
        [name_locked] Tu nombre lo puso un moderador, y solo un moderador puede cambiarlo.
        [challenge_full] No quedan asientos, pero puedes mirar.
        [no_seats] Nadie tiene asiento todavía.
        [challenge_started] Esa partida ya empezó.
        [table_retired] Esa tabla de puntos ya no se usa.
        [computer_not_ready] La máquina aún está aprendiendo esta tabla. Reinténtalo en un par de minutos.
        [challenge_not_open] Este reto no está abierto ahora.
        [not_found] Eso ya no está en el servidor.
        [game_over] Esa partida ya terminó.
        [square_taken] Esa casilla está ocupada.
        [card_not_called] Espera la siguiente carta.
        [invalid_request] No se aceptó. Revisa lo que escribiste.
        [too_large] Es demasiado largo.
        [unreachable] El servidor no respondió. Inténtalo de nuevo.
        [unavailable] El servidor está ocupado. Inténtalo de nuevo en un momento.
       *[unknown] Algo salió mal. Recarga la página para intentarlo de nuevo.
    }
error-rate-limited = Demasiadas cosas a la vez. Inténtalo de nuevo { $when }.
too-long =
    { $kind ->
        [name] Un nombre
       *[seed] Una semilla
    } puede tener hasta { $most } caracteres. Escribiste { $length }.
how-to-play = Cómo jugar
how-place = Coloca 25 cartas, una a una
how-place-detail = Toca cualquier casilla vacía. Una carta colocada ya no se mueve, y no puedes ver cuál viene después.
how-hands = Forma diez manos de póker
how-hands-detail = Cada fila y cada columna puntúa al completarse, sin importar el orden. El as puede ser alto o bajo.
how-plan = Aprovecha cada carta dos veces
how-plan-detail = Para empezar bien: junta un palo en cada columna y cartas del mismo valor en las filas.
how-tables = La tabla americana da más puntos al color que a la escalera; la inglesa, al revés.
how-keys = Con el teclado, muévete con las flechas y coloca con Enter.
how-done = Entendido
scores-hand = Mano
scores-to-win = Para ganar
scores-grade = { $grade } desde { $at }
scores-grades =
    Niveles de la tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }: { $grades }.
cards-left =
    { $count ->
        [one] Queda { $count } carta
       *[other] Quedan { $count } cartas
    }
next-card = Siguiente carta: { $card }
next-card-none = No hay carta que colocar
tap-to-place = Toca una casilla para colocarla
all-down = Las 25 cartas están colocadas
finished = Terminada
abandoned = Abandonada
abandoned-after =
    { $count ->
        [one] Tras { $count } carta
       *[other] Tras { $count } cartas
    }
scores = Puntos
hints = Pistas
new-game-short = Nueva
new-game = Nueva partida
play-again = Jugar otra vez
hint-legend = En dorado, la mejor casilla y sus puntos finales esperados. En las demás, cuánto pierdes.
hint-best = la mejor, se esperan { $amount } puntos
hint-loss = pierde { $amount } puntos
hint-late = Las pistas van con retraso. Llegarán lo antes posible.
counts-until = Termina antes del { $time } para que cuente.
counts-no-longer = El reto ya cerró, así que esta partida no contará.
unsent = Aún sin enviar
unsent-placed = Ya se envió tu última carta: { $card }.
unsent-finished = Ya se envió tu última carta. Tu puntuación: { $score }.
unsent-refused = No se pudo colocar una carta que estaba sin enviar: { $card }.
overtaken = Tu carta no se colocó ahí: se jugó antes en otra pestaña u otro dispositivo.
moves-lost =
    El servidor perdió las últimas jugadas. La partida vuelve a tener { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
game-gone = Esa partida ya no está en el servidor.
back-to-ranked =
    Volver a tu partida competitiva ({ $count ->
        [one] { $count } carta colocada
       *[other] { $count } cartas colocadas
    })
said-placed = { $card } en { $square }.
said-total = Total: { $score }.
said-next =
    Siguiente carta: { $card }. { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }.
said-over = Fin de la partida.
new-ranked-about = Un reparto nuevo que cuenta para los rankings
todays-daily = Reto diario de hoy
new-daily-about = Las mismas cartas para todos, un solo intento
challenge-a-friend = Retar a un amigo
live-game = Partida en vivo
practice-with-hints = Práctica con pistas
attempt-waits = Tu intento te espera en la pestaña Diario.
give-up = Abandonar
give-up-question = ¿Abandonar esta partida?
give-up-warning =
    Llevas { $count ->
        [one] { $count } carta colocada
       *[other] { $count } cartas colocadas
    }. Si abandonas la partida, ya no podrás terminarla.
give-up-kept = Tu última partida avanzó en otro lugar, así que se conservó. Puedes continuarla en Perfil.
keep-playing = Seguir jugando
seed = Semilla
seed-optional = Semilla (opcional)
seed-about = Cualquier palabra o número sirve de semilla y reparte siempre las mismas cartas. Déjala vacía para un reparto al azar.
seed-refused = Eso no sirve de semilla. Prueba con una palabra o un número.
seed-of-game = Semilla de esta partida
seed-share-note = Practica con ella y tendrás las mismas cartas.
result = Resultado
result-new-best = Nuevo récord
result-best = Récord competitivo
result-rank-today = Puesto de hoy
result-rank-ever = Puesto histórico
result-streak = Racha
result-compare = Compárate con tus amigos
result-review-about = ¿Suerte o habilidad? Compárate con la máquina.
result-uncounted =
    { $why ->
        [practice] La práctica no cuenta para ningún ranking.
        [void] Un moderador anuló este resultado.
       *[late] Esta partida terminó demasiado tarde para entrar en su ranking.
    }
result-keep =
    Si se borran los datos de este navegador, tu perfil de invitado se pierde. { $way ->
        [button] Inicia sesión para conservar tus partidas.
       *[device] Añade otro dispositivo en Perfil para conservar tus partidas.
    }
uncounted =
    { $why ->
        [void] Anulada por un moderador
        [live] No contó
       *[late] No cuenta: terminó fuera de plazo
    }
goal-reached =
    { $mark ->
        [traditional] Alcanzaste la meta tradicional para ganar.
       *[own] Alcanzaste la meta para ganar.
    }
goal-grade =
    { $count ->
        [one] Te faltó { $count } punto
       *[other] Te faltaron { $count } puntos
    } para «{ $grade }».
goal-win =
    { $count ->
        [one] Te faltó { $count } punto
       *[other] Te faltaron { $count } puntos
    } para { $mark ->
        [traditional] ganar según la meta tradicional
       *[own] ganar
    }.
deal-commitment = Compromiso
deal-cards = Cartas repartidas
deal-shell = En una terminal, esto muestra el compromiso y luego el reparto:
deal-sealed = Reparto sellado hasta el final de la partida
deal-sealed-until = Reparto sellado hasta el { $time }
deal-sealed-meaning = La semilla es secreta mientras el reparto se pueda jugar. Su SHA-256, el compromiso, ya está fijado.
deal-verified =
    Reparto verificado: las cartas se fijaron antes de { $move ->
        [1] la primera jugada
       *[other] la jugada { $move }
    }
deal-verified-meaning =
    Este navegador vio el compromiso del servidor { $count ->
        [0] antes de que se colocara la primera carta
        [one] con { $count } carta colocada
       *[other] con { $count } cartas colocadas
    }. La semilla coincide con él y reparte todas las cartas mostradas, así que ninguna jugada posterior cambió lo que venía después.
deal-consistent = Las cartas coinciden con la semilla
deal-consistent-meaning = Este navegador no vio el compromiso durante la partida, así que no puede saber cuándo se fijaron las cartas.
deal-failed = Este reparto no coincide con su compromiso
deal-failed-meaning =
    { $fault ->
        [commitment] El servidor da ahora un compromiso distinto del que este navegador vio al principio.
        [seed] La semilla no es la que el servidor se comprometió a usar.
       *[cards] Una de las cartas mostradas no es la que reparte la semilla.
    }
deal-unchecked = Reparto sin verificar
deal-unchecked-meaning = Esta página no conoce el método de barajar { $algorithm }.
share = Compartir
share-link = Compartir enlace
share-result = Comparte tu resultado
share-text = Texto para copiar
share-copy = Copiar
share-send = Enviar…
share-copied = Copiado.
share-selected = El texto está seleccionado y listo para copiar.
share-title =
    { $site }, { $mode ->
        [ranked] partida competitiva
        [practice] práctica
        [daily] reto diario { $name }
        [live] en vivo: { $name }
       *[challenge] reto: { $name }
    }
share-score =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    } (tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    })
share-rank = { $rank }.º de { $total }
share-rows = { $tiles } filas
share-columns = { $tiles } columnas
daily-play = Jugar el reto de hoy
daily-new-every-day = Hay uno nuevo cada día.
streak =
    Racha de { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
league-name =
    Liga { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }, { $period }
challenge-kind =
    { $kind ->
        [daily] Reto diario
        [live] Partida en vivo
       *[challenge] Reto
    }, tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }
challenge-status =
    { $status ->
        [upcoming] Próximo
        [open] Abierto
        [finishing] Terminando
       *[closed] Cerrado
    }
challenge-offer = Las mismas 25 cartas para todos. Un solo intento.
challenge-missed = No jugaste este reparto.
challenge-over = Este reparto ya cerró.
challenge-who-can-enter =
    Solo pueden participar los miembros de este sitio que hayan iniciado sesión. { $way ->
        [button] Inicia sesión para jugar.
        [publisher] Si eres miembro, inicia sesión y recarga esta página.
       *[link] Si eres miembro, pide un enlace de acceso a quien lo organiza.
    }
deadline-opens = Abre el { $time }
deadline-starts = Empieza a más tardar el { $time }
deadline-playing = Se está jugando ahora
deadline-open = Abierto hasta el { $time }
deadline-finishing = Los intentos en curso cuentan hasta el { $time }
deadline-sealed = Cerrado, y sellado hasta el { $time }
deadline-closed = Cerró el { $time }
deadline-played = Se jugó el { $time }
attempt-left =
    { $count ->
        [one] Queda { $count } carta por colocar
       *[other] Quedan { $count } cartas por colocar
    }
attempt-too-late =
    { $count ->
        [one] Queda { $count } carta por colocar
       *[other] Quedan { $count } cartas por colocar
    }, pero ya fuera de plazo
attempt-given-up = Abandonaste este intento
attempt-scored =
    Hiciste { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
attempt-ranked =
    Hiciste { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }: puesto { $rank } de { $total }
attempt-uncounted =
    Hiciste { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }, { $why ->
        [void] pero un moderador anuló el resultado
        [live] pero no contó
       *[late] pero fuera de plazo
    }
board = Ranking
board-all-time = Las mejores partidas de la historia
board-counts-challenge = Un intento por persona, con las mismas 25 cartas.
board-counts-skill = La media que haría cada persona, sin contar la suerte.
board-counts-series = La suma de los puntos de cada jugador en esta serie.
board-counts-best =
    { $count ->
        [one] La mejor puntuación de cada jugador en esta serie.
       *[other] La suma de las { $count } mejores puntuaciones de cada jugador en esta serie.
    }
board-counts-ranked =
    { $period ->
        [day] La mejor partida competitiva de cada jugador en el día.
        [week] La mejor partida competitiva de cada jugador en la semana.
        [month] La mejor partida competitiva de cada jugador en el mes.
       *[all] La mejor partida competitiva de cada jugador hasta hoy.
    }
board-empty =
    { $status ->
        [upcoming] Este ranking aún no está abierto.
        [open] Aún no hay nadie en este ranking.
        [finishing] No hay nadie en este ranking. Ya solo pueden contar las partidas en curso.
       *[closed] Este ranking cerró sin participantes.
    }
board-rank = Puesto
board-you = Tú
board-points =
    { $count ->
        [one] punto
       *[other] puntos
    }
board-deals =
    { $count ->
        [one] { $count } reparto
       *[other] { $count } repartos
    }
board-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
series-results = Resultados
replay = Repetición
replay-start = Antes de la primera carta
replay-card = Carta { $number }: { $card }
replay-run = Ver la repetición
replay-pause = Pausar
replay-previous = Carta anterior
replay-next = Siguiente carta
replay-slider = Cartas colocadas
replay-dealt = Cartas en orden de reparto
replay-state =
    { $status ->
        [active] en curso
       *[abandoned] abandonada
    }
replay-link-heading =
    { $kind ->
        [review] Enlace a este análisis
       *[replay] Enlace a esta repetición
    }
replay-link-sealed = Los demás podrán abrirlo cuando se revele el reparto.
replay-missing = Esta partida no existe
replay-missing-about = Puede que se haya eliminado o que el enlace esté incompleto.
replay-hidden = Todavía no
replay-hidden-about = Las partidas de un reto quedan ocultas hasta que se revela el reparto, para que nadie conozca las cartas.
practise-deal = Practicar reparto
review = Análisis
review-beat =
    { $who ->
        [you] Le ganaste
       *[other] Este jugador le ganó
    } a la máquina por { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
review-lost =
    La máquina hizo { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    } más
review-matched =
    { $who ->
        [you] Empataste con la máquina
       *[other] Este jugador empató con la máquina
    }
review-scores =
    { $who ->
        [you] Hiciste
       *[other] Este jugador hizo
    } { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }. Con las mismas cartas, y también sin verlas antes, la máquina hizo { $computer }.
review-against-average = Frente a su promedio en todos los repartos
review-luck-and-cost = { $luck } y { $cost }.
review-luck-even = La suerte no influyó
review-luck-good =
    La suerte sumó { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
review-luck-bad =
    La suerte restó { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
review-cost-nothing =
    { $who ->
        [you] tus jugadas no costaron nada
       *[other] las jugadas de esta persona no costaron nada
    }
review-cost =
    { $who ->
        [you] tus jugadas
       *[other] las jugadas de esta persona
    } costaron { $count ->
        [one] cerca de { $count } punto
       *[other] unos { $count } puntos
    }
review-average = Su promedio
review-luck = Suerte
review-placements = Jugadas
review-expects =
    La máquina espera hacer { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    } con un reparto desconocido.
review-no-better = No había una casilla mejor.
review-better = Era mejor la { $square }, por { $loss }.
review-better-on = Mejor en { $square }
review-forecast = Puntuación esperada, carta a carta
review-costliest = Jugadas más costosas
review-costliest-none = Ninguna: la máquina no encontró una casilla mejor para ninguna carta.
forecast-summary = La puntuación esperada pasó de { $first } a { $score }, con un máximo de { $peak }.
join = Unirse con un código
live-open = Abrir
live-to-seat = A tu asiento
skill = Nivel
name = Nombre
sign-in = Iniciar sesión
signed-out = Se cerró tu sesión
embed-open-site = Abrir en { $site }
embed-bad-setup = Esto está mal configurado
embed-bad-attribute =
    { $problem ->
        [missing] Falta el atributo «{ $attribute }».
        [unknown] No existe ningún atributo llamado «{ $attribute }».
        [conflict] Solo puede tener uno de estos atributos: { $attribute }.
        [not-found] El servidor no reconoce «{ $value }», que está en el atributo «{ $attribute }».
       *[value] El atributo «{ $attribute }» no puede ser «{ $value }».
    }
embed-cannot-start =
    { $reason ->
        [origin] Este sitio no tiene permiso para mostrar el juego
        [sign-in] No se pudo iniciar tu sesión
       *[down] No se puede conectar con el servidor del juego
    }
embed-cannot-start-about =
    { $reason ->
        [origin] El administrador del servidor puede permitirlo si añade { $origin } a POKER_SQUARES_CORS_ORIGINS.
        [sign-in] Recarga la página para intentarlo de nuevo.
       *[down] Se reintentará automáticamente.
    }
