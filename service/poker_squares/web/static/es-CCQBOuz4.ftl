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
grid-by-rows = Por filas: { $cards }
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
back-to-game = Volver a la partida
show-more = Ver más
try-again = Reintentar
qr-code = Código QR del enlace
loading = Barajando…
tabs = Principal
tab-play = Jugar
tab-daily = Diario
tab-boards = Rankings
tab-you = Perfil
about = Acerca de este sitio
language = Idioma
connection-lost = Se perdió la conexión. Reconectando…
not-saving = Este navegador no está guardando datos, así que podrías perder tus partidas al cerrar la página.
no-page = Esta página no existe
no-page-about = Puede que el enlace esté mal escrito o incompleto, o que su contenido ya no exista.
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
daily-next = Próximo reparto en { $clock }
daily-new-every-day = Hay uno nuevo cada día.
daily-to-finish = Por terminar
daily-challenges = Retos
daily-upcoming = Próximamente
daily-friends = Con amigos
daily-past = Repartos anteriores
daily-past-none = Cuando cierre un reto diario, podrás practicarlo aquí.
streak =
    Racha de { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
streak-none = Aún no tienes racha
streak-ended =
    Racha terminada. Récord: { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
league-name =
    Liga { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }, { $period }
league-about =
    { $period ->
        [week] Cada reto diario de la semana suma a tu total.
       *[month] Cada reto diario del mes suma a tu total.
    }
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
challenge-verified-only = Solo jugadores verificados
challenge-who-can-enter =
    Solo pueden participar los miembros de este sitio que hayan iniciado sesión. { $way ->
        [button] Inicia sesión para jugar.
        [publisher] Si eres miembro, inicia sesión y recarga esta página.
       *[link] Si eres miembro, pide un enlace de acceso a quien lo organiza.
    }
challenge-invite = Envía esto a tus amigos
challenge-link = Enlace
challenge-link-heading = Enlace a este reto
challenge-from = { $name } te reta.
challenge-yours = Tú organizas este reto
challenge-close = Cerrar el reto
challenge-close-question = ¿Cerrarlo ya?
challenge-close-warning = Nadie más podrá empezar. Quien ya empezó tiene una hora para terminar.
hosted-by = Organiza { $name }.
download-results = Descargar resultados
download-format =
    { $format ->
        [xlsx] Para Excel (.xlsx)
       *[csv] Para otros programas (.csv)
    }
side-by-side = Lado a lado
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
board-yours = Tus puestos
board-period = Periodo
board-kind =
    { $kind ->
        [daily] Reto diario
        [leagues] Ligas
        [day] Día
        [week] Semana
        [month] Mes
        [skill] Nivel
       *[all] Histórico
    }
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
board-be-first = ¡Estrénalo tú!
board-sealed = Las repeticiones se podrán ver el { $time }, cuando se revele el reparto.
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
board-rows =
    Del { $first } al { $last } de { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
board-pages = Páginas
board-top = Primeros
board-higher = Subir
board-lower = Bajar
board-around-me = Mi puesto
board-earlier = Anterior
board-later = Siguiente
spread = Distribución de las puntuaciones
spread-you = Tú: { $score }
spread-yours = La tuya es { $score }.
spread-bar =
    De { $min } a { $max }: { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
spread-summary =
    Puntuaciones de { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }; las más frecuentes van de { $min } a { $max }.
series-running = Series en curso
series-of-challenge = Cuenta para
series-deals = Repartos
series-all-deals =
    { $count ->
        [one] Ver { $count } reparto
       *[other] Ver los { $count } repartos
    }
series-open-now = Abierto ahora: { $name }
series-next = El próximo reparto abre el { $time }.
series-final-at = Los totales serán definitivos el { $time }.
series-final = Los totales son definitivos.
series-results = Resultados
series-total = Total de { $score }, puesto { $rank } de { $total }
series-no-total = Sin total en esta serie.
series-counts = Cuenta
series-dropped = No está entre los mejores
series-no-result = Sin resultado
series-unlisted = Reparto no listado
series-to-come =
    { $count ->
        [one] Queda { $count } reparto por abrir.
       *[other] Quedan { $count } repartos por abrir.
    }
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
your-name = Tu nombre
host-challenge-about = Recibirás un enlace para enviar. Todos juegan las mismas cartas, cuando quieran en las próximas 24 horas.
host-live-about = Cada carta sale para todos a la vez. Hasta 200 personas pueden unirse con un código.
host-title = Título (opcional)
host-time-a-card = Tiempo por carta
host-pace =
    { $pace ->
        [quick] Rápido
        [steady] Normal
       *[relaxed] Tranquilo
    }: { $seconds } segundos
host-make-challenge = Crear el reto
host-open-lobby = Abrir la sala
join = Unirse con un código
join-heading = Únete a una partida en vivo
join-code = Código de la partida
join-verb = Unirse
join-wrong = Ninguna partida abierta tiene este código. Revisa sus seis caracteres. Si ya empezó, escanea su código QR o abre su enlace para mirar.
live-about =
    Tabla { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }, con { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } por carta.
live-open = Abrir
live-to-seat = A tu asiento
live-gone = Esta partida no existe
live-gone-about = Quien la organizaba la canceló, o el enlace está mal escrito.
live-join = Cómo unirse
live-go-to = Entra en
live-type-code = y escribe el código
live-host-plays = Tú organizas la partida. Toma asiento si también quieres jugar.
live-take-seat = Tomar asiento
live-seated = Ya tienes asiento. La primera carta aparecerá aquí.
live-seat-given-up = Dejaste tu asiento.
live-namesake = Alguien se llama como tú, así que apareces como { $name }. Puedes añadir una inicial.
live-leave = Dejar mi asiento
live-removed = Quien organiza te ha sacado de esta partida.
live-and-more = y { $count } más
live-seats-taken =
    { $count ->
        [one] { $count } asiento ocupado
       *[other] { $count } asientos ocupados
    }
live-projector = Vista para proyector
live-leave-projector = Salir de la vista para proyector
live-you-start = Tú organizas. Con asiento: { $count }.
live-start = Empezar partida
live-start-question = ¿Empezar ya?
live-start-verb = Empezar
live-start-alone = Nadie más tiene asiento todavía, y después nadie podrá unirse.
live-start-unseated =
    { $count ->
        [one] { $count } persona tiene
       *[other] { $count } personas tienen
    } asiento, y después nadie podrá unirse. Tú solo mirarás.
live-cancel = Cancelar la partida
live-cancel-question = ¿Cancelar esta partida?
live-cancel-warning = Todos pierden su asiento, y el código y el enlace dejan de funcionar.
live-cancel-not = Mantenerla
live-remove = Sacar a alguien
live-remove-question = ¿Sacar a { $name }?
live-remove-warning = Perderá su asiento y su resultado, y no podrá volver a esta partida.
live-remove-verb = Sacar
live-remove-done = { $name } ya no está en la partida.
live-pause = Pausar
live-resume = Reanudar
live-paused = En pausa
live-paused-to-place = El reloj está parado. Aún puedes colocar esta carta.
live-paused-by-host = Quien organiza pausó la partida.
live-watching = Estás mirando
live-late = Esta partida empezó sin ti. Quédate aquí y podrás unirte a la revancha.
live-scan-to-watch = ¿Llegas tarde? Escanea para mirar y jugar la revancha.
live-called = Carta { $number } de 25: { $card }
live-placed =
    { $count } de { $total } ya { $count ->
        [one] jugó
       *[other] jugaron
    }
live-scores = Puntos
live-leaders = En cabeza
live-still-to-place = Faltan por jugar
live-missed = { $count } sin jugar
live-placed-none = no jugó
live-has-placed = Ya jugó
live-to-place = Aún no ha jugado
live-waiting = Esperando a los demás
live-placed-for-you = colocada automáticamente
live-missed-one = Se acabó el tiempo y tu carta ({ $card }) se colocó en la { $square }.
live-missed-many =
    Se acabó el tiempo y { $count ->
        [one] se colocó { $count } carta
       *[other] se colocaron { $count } cartas
    } automáticamente.
live-seconds-unit =
    { $count ->
        [one] segundo restante
       *[other] segundos restantes
    }
live-said-seconds =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
live-said-card =
    { $card }. { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }.
live-winner = Gana { $name }
live-tie = Empate en el primer puesto
live-nobody = Nadie terminó
live-results = Resultados
live-you-came = Quedaste en el puesto { $rank }
live-you-scored = Tus puntos: { $score }. Participantes: { $total }.
live-you-missed =
    { $count ->
        [one] { $count } carta se colocó automáticamente. Está marcada
       *[other] { $count } cartas se colocaron automáticamente. Están marcadas
    } en tu cuadrícula.
live-you-placed-none = No colocaste ninguna carta, así que tu cuadrícula no cuenta.
live-you-did-not-count = Tu partida no cuenta.
rematch = Revancha
rematch-join = Unirse a la revancha
rematch-see = Ver la revancha
rematch-will-take-you = Si quien organiza abre una revancha, pasarás a ella automáticamente.
rematch-will-show = Si hay revancha, podrás unirte aquí.
reminder-waiting = Tu partida en vivo aún no empieza
reminder-started = Tu partida en vivo ha empezado
you-guest = Juegas como invitado
you-guest-about = Inicia sesión para tener tus partidas en cualquier dispositivo.
you-banned = Este jugador está bloqueado
you-banned-about = Un moderador te quitó de todos los rankings. Puedes ver tus partidas, pero no jugar hasta que se levante el bloqueo.
you-name-heading = Tu nombre en los rankings
skill = Nivel
skill-on-table = Tu nivel: { $table }
skill-about = La media que harías sin la suerte de las cartas, según tus jugadas en tus últimas 20 partidas competitivas, diarias y retos. Lo probable es que acierte dentro del ± indicado.
skill-games-to-go =
    { $count ->
        [one] Termina { $count } partida más para ver tu nivel.
       *[other] Termina { $count } partidas más para ver tu nivel.
    }
skill-games = Partidas contadas
skill-change = Desde las 20 anteriores
skill-board = Ranking por nivel
skill-board-to-go =
    { $count ->
        [one] Termina { $count } partida más para entrar.
       *[other] Termina { $count } partidas más para entrar.
    }
skill-board-how = Puede subir y bajar. Para entrar, termina 10 de tus últimas 20 partidas competitivas, diarias y retos. Si abandonas una, cuenta hasta donde llegó.
skill-costliest = Tu jugada reciente más costosa
skill-costliest-about = La carta { $number } costó { $loss } puntos. { $time }
progress-summary = En tus últimas { $count } partidas hiciste de { $least } a { $most } puntos, y tu nivel pasó de { $first } a { $last }.
progress-oldest = Primera
progress-latest = Última
download-own-data = Descargar mis datos
you-record = Tus estadísticas
you-streak = Racha diaria
you-longest-streak = Mejor racha
you-ranked-games = Partidas competitivas
you-figure =
    { $figure ->
        [best] Récord
        [average] Promedio
        [finished] Terminadas
       *[won] Ganadas
    }
you-in-progress = En curso
you-finished = Partidas terminadas
you-hosted = Partidas que organizaste
you-started = Empezada el { $time }
name = Nombre
name-save = Guardar
name-saved = Nombre guardado.
name-refused = El nombre debe tener algún carácter visible y ninguno de control.
devices = Otros dispositivos
devices-add = Añadir dispositivo
devices-add-about = Escanea o abre esto en tu otro dispositivo. Sirve una sola vez y dura diez minutos. Quien lo use podrá jugar en tu nombre.
devices-others = Cerrar otras sesiones
devices-others-question = ¿Cerrar sesión en tus otros dispositivos?
devices-others-warning = Tu sesión sigue abierta en este. En los demás tendrás que iniciarla de nuevo, y los enlaces que aún no hayas usado dejarán de funcionar.
devices-others-done = Se cerró la sesión en los demás dispositivos.
sign-out = Cerrar sesión
sign-out-question = ¿Cerrar sesión?
sign-out-guest-warning = Un invitado no puede volver a iniciar sesión. Si no has añadido otro dispositivo, perderás este jugador y sus partidas para siempre. Tu nombre y tus puntuaciones seguirán en los rankings.
delete-player = Eliminar mi jugador
delete-question = ¿Eliminar tu jugador?
delete-warning = Tu nombre, tus partidas y tus puestos en los rankings se borrarán para siempre.
delete-verb = Eliminar
delete-done = Se eliminó tu jugador.
sign-in = Iniciar sesión
signed-in = Sesión iniciada.
signed-in-as = Sesión iniciada como { $name }.
signed-in-guest-kept = Tu invitado sigue aquí, en Perfil.
signed-in-games-came = Tus partidas pasaron a tu cuenta.
signed-out = Se cerró tu sesión
not-signed-in = No has iniciado sesión
sign-in-to-play = Inicia sesión para jugar
sign-in-no-guests =
    En este sitio no se puede jugar como invitado. { $way ->
        [button] Inicia sesión.
       *[link] Abre un enlace de acceso de este sitio o de tu otro dispositivo.
    }
sign-in-or-guest =
    { $way ->
        [button] Inicia sesión
       *[link] Abre un enlace de acceso de este sitio o de tu otro dispositivo,
    } o juega como invitado, sin registrarte.
play-as-guest = Jugar como nuevo invitado
token-about = Si te dieron un token o un enlace de acceso, puedes pegarlo aquí.
token-label = Token o enlace
token-placeholder = Token o enlace
token-use = Usar token
token-refused = Ese token no funciona aquí. Comprueba que lo copiaste entero.
switch = Cambiar
switch-heading = También en este dispositivo
switch-question = ¿Cambiar de jugador?
switch-warning = Tu invitado y sus partidas se quedan en este dispositivo. Puedes volver a él desde Perfil.
switch-out-question = ¿Cerrar sesión y cambiar?
switch-out-warning = Al cambiar, se cierra tu sesión en este dispositivo. Tus partidas se quedan en tu cuenta.
switch-done = Cambiaste de jugador.
switch-gone = Ya no se puede acceder a ese jugador desde este dispositivo.
link-question = ¿Iniciar sesión como { $name }?
link-question-new = ¿Iniciar sesión como nuevo jugador?
link-only-if-yours = Continúa solo si este enlace es para ti.
link-playing-as = Estás jugando como { $name }.
link-consequence =
    { $consequence ->
        [member] Si continúas, se cerrará la sesión de ese jugador solo en este dispositivo.
        [empty] Este invitado aún no tiene partidas. Si es el primer inicio de sesión de la cuenta, las que juegue antes de que continúes pasarán a ella para siempre, y se cerrará la sesión del invitado en sus otros dispositivos.
       *[games] Si es el primer inicio de sesión de la cuenta, tus partidas pasarán a ella para siempre, y se cerrará la sesión de este invitado en sus otros dispositivos. Si no, o si eliges «No son mis partidas», el invitado seguirá en este dispositivo, en Perfil.
    }
link-continue = Continuar
link-not-my-games = No son mis partidas
link-not-now = Ahora no
link-dead = Este enlace ya no funciona
link-dead-about =
    { $way ->
        [button] Un enlace de acceso sirve una sola vez, dura diez minutos y hay que copiarlo entero.
       *[link] Un enlace de acceso sirve una sola vez, dura diez minutos y hay que copiarlo entero. Pide uno nuevo.
    }
provider-failure =
    { $reason ->
        [down] El proveedor de acceso no funciona
        [slow] El proveedor de acceso va lento
        [refused] El proveedor rechazó el acceso
        [untrusted] Ese inicio de sesión no es de confianza
        [misconfigured] El inicio de sesión está mal configurado
        [stale] Ese inicio de sesión ya no es válido
        [elsewhere] Ese enlace lleva a otro sitio
        [off] Aquí no se puede iniciar sesión
       *[busy] El servidor está ocupado
    }
provider-failure-about =
    { $reason ->
        [down] No se pudo conectar con él, o no respondió como debía.
        [slow] No respondió a tiempo.
        [refused] Se canceló el inicio de sesión, o el proveedor no te dejó entrar.
        [untrusted] La respuesta del proveedor no pasó nuestras comprobaciones.
        [misconfigured] El registro de este servidor le indica a su administrador qué cambiar.
        [stale] Empezó hace más de diez minutos, o en otro navegador.
        [elsewhere] Enviaría tu inicio de sesión a una página que no es nuestra.
        [off] Este servidor no está conectado a ningún proveedor de acceso.
       *[busy] No pudo completar tu inicio de sesión.
    }
provider-games-safe = Tus partidas siguen como estaban.
provider-again = Volver a iniciar sesión
