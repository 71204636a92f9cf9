card = { $rank } de { $suit }
card-rank =
    { $rank ->
        [T] 10
        [J] valete
        [Q] dama
        [K] rei
        [A] ás
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
card-count =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
square = linha { $row }, coluna { $column }
square-label = { $square }: { $content }
square-empty = vazia
square-just-placed = recém-colocada
square-best-said = a melhor casa
square-best = Melhor
square-wait = Espere
square-taken = Essa casa está ocupada.
square-too-early = Carta não colocada. Espere a próxima.
grid-label = Cartas
grid-by-rows = Por linhas: { $cards }
hand =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Quadra
        [full_house] Full house
        [flush] Flush
        [straight] Sequência
        [three_of_a_kind] Trinca
        [two_pair] Dois pares
        [pair] Par
       *[high_card] Nada
    }
hand-short =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Quadra
        [full_house] Full house
        [flush] Flush
        [straight] Seq.
        [three_of_a_kind] Trinca
        [two_pair] Dois pares
        [pair] Par
       *[high_card] Nada
    }
line =
    { $kind ->
        [row] Linha
       *[column] Coluna
    } { $number }: { $hand }, { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
table = Tabela
table-name =
    { $tableId ->
        [american] Americana
        [english] Inglesa
       *[other] { $table }
    }
table-scoring = Tabela { $table }
table-next = Depois: { $table }
table-choose = Tabela de pontos
table-applies-now =
    A tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    } já está valendo.
table-applies-next =
    A tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    } vale a partir da sua próxima partida.
table-stays =
    Você continua com a tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }.
table-kept-by-challenge = Um desafio não muda de tabela.
grade =
    { $grade ->
        [good] Bom
        [excellent] Excelente
        [casual_win] Vitória informal
       *[other] { $name }
    }
verdict-won = Vitória
mode =
    { $mode ->
        [ranked] Competitiva
        [practice] Treino
        [daily] Desafio diário
        [live] Ao vivo
       *[challenge] Desafio
    }
game-title =
    { $mode ->
        [ranked] Partida competitiva
        [practice] Partida de treino
        [daily] Desafio diário
        [live] Partida ao vivo
       *[challenge] Desafio
    }
unnamed-player =
    { $kind ->
        [guest] Convidado { $number }
       *[player] Jogador { $number }
    }
unnamed-challenge = Desafio entre amigos
player-verified = conta verificada
day = { $weekday }, { $date }
day-count =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
sentence = { $text }.
rank = { $rank }º
out-of = de { $total }
score = Pontos
play = Jogar
practise = Treinar
carry-on = Continuar
see-game = Ver partida
close = Fechar
cancel = Cancelar
back = Voltar
back-to-game = Voltar à partida
show-more = Ver mais
try-again = Tentar de novo
qr-code = Código QR do link
loading = Embaralhando…
tabs = Principal
tab-play = Jogar
tab-daily = Diário
tab-boards = Rankings
tab-you = Perfil
about = Sobre este site
language = Idioma
connection-lost = A conexão caiu. Reconectando…
not-saving = Este navegador não está guardando dados, então você pode perder suas partidas ao fechar a página.
no-page = Esta página não existe
no-page-about = O link pode estar errado ou incompleto, ou o conteúdo pode não existir mais.
failed = Não deu certo
error =
    { $code ->
        [banned] Este jogador foi banido daqui e não pode mais jogar.
        [unauthenticated] Sua sessão foi encerrada neste dispositivo.
        [verified_only] Este desafio é para quem entrou com uma conta.
        [guests_disabled] Neste site não é possível jogar como convidado.
        [forbidden] Este jogador não tem permissão para fazer isso.
        [name_locked] Seu nome foi definido pela moderação, e só ela pode mudá-lo.
        [challenge_full] Todos os lugares estão ocupados, mas você pode assistir.
        [no_seats] Ninguém se sentou ainda.
        [challenge_started] Essa partida já começou.
        [table_retired] Essa tabela de pontos não é mais usada.
        [computer_not_ready] O computador ainda está aprendendo esta tabela. Tente de novo em um ou dois minutos.
        [challenge_not_open] Este desafio não está aberto agora.
        [not_found] Isso não está mais no servidor.
        [game_over] Essa partida já terminou.
        [square_taken] Essa casa está ocupada.
        [card_not_called] Espere a próxima carta.
        [invalid_request] Isso não foi aceito. Confira o que você digitou.
        [too_large] Ficou longo demais.
        [unreachable] O servidor não respondeu. Tente de novo.
        [unavailable] O servidor está ocupado. Tente de novo daqui a pouco.
       *[unknown] Algo deu errado. Recarregue a página para tentar de novo.
    }
error-rate-limited = Foi muita coisa de uma vez. Tente de novo { $when }.
too-long =
    { $kind ->
        [name] Um nome
       *[seed] Uma semente
    } pode ter até { $most } caracteres. Você digitou { $length }.
how-to-play = Como jogar
how-place = Coloque 25 cartas, uma de cada vez
how-place-detail = Toque em qualquer casa vazia. A carta não sai mais do lugar, e você não vê qual vem depois.
how-hands = Forme dez mãos de pôquer
how-hands-detail = Cada linha e cada coluna pontua quando fica completa, em qualquer ordem. O ás pode ser alto ou baixo.
how-plan = Aproveite cada carta duas vezes
how-plan-detail = Para começar bem: junte um naipe em cada coluna e cartas do mesmo valor nas linhas.
how-tables = Na tabela americana, o flush vale mais que a sequência; na inglesa, é o contrário.
how-keys = No teclado, use as setas para se mover e Enter para colocar a carta.
how-done = Entendi
scores-hand = Mão
scores-to-win = Para vencer
scores-grade = { $grade } a partir de { $at }
scores-grades =
    Níveis da tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }: { $grades }.
cards-left =
    { $count ->
        [0] Faltam { $count } cartas
        [one] Falta { $count } carta
       *[other] Faltam { $count } cartas
    }
next-card = Próxima carta: { $card }
next-card-none = Nenhuma carta para colocar
tap-to-place = Toque numa casa para colocá-la
all-down = As 25 cartas estão na mesa
finished = Terminada
abandoned = Abandonada
abandoned-after =
    { $count ->
        [0] Antes da primeira carta
        [one] Após { $count } carta
       *[other] Após { $count } cartas
    }
scores = Pontos
hints = Dicas
new-game-short = Nova
new-game = Nova partida
play-again = Jogar de novo
hint-legend = Em dourado, a melhor casa e a pontuação final esperada. Nas outras, quanto você perde.
hint-best = a melhor, previsão de { $amount } pontos
hint-loss = perde { $amount } pontos
hint-late = As dicas estão demorando. Elas chegam assim que possível.
counts-until = Termine até { $time } para a partida contar.
counts-no-longer = O desafio já fechou, então esta partida não conta mais.
unsent = Ainda não enviada
unsent-placed = Sua última carta já foi enviada: { $card }.
unsent-finished = Sua última carta já foi enviada. Sua pontuação: { $score }.
unsent-refused = Não foi possível colocar uma carta que estava por enviar: { $card }.
overtaken = Sua carta não foi colocada aí: outra aba ou outro dispositivo jogou antes.
moves-lost =
    O servidor perdeu as últimas jogadas. A partida voltou { $count ->
        [0] ao início
        [one] a ter { $count } carta
       *[other] a ter { $count } cartas
    }.
game-gone = Essa partida não está mais no servidor.
back-to-ranked =
    Voltar à sua partida competitiva ({ $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    } na mesa)
said-placed = { $card } na { $square }.
said-total = Total: { $score }.
said-next =
    Próxima carta: { $card }. { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }.
said-over = Fim da partida.
new-ranked-about = Um baralho novo que conta para os rankings
todays-daily = Desafio diário de hoje
new-daily-about = As mesmas cartas para todos, uma só tentativa
challenge-a-friend = Desafiar um amigo
live-game = Partida ao vivo
practice-with-hints = Treino com dicas
attempt-waits = Sua tentativa fica à sua espera na aba Diário.
give-up = Abandonar
give-up-question = Abandonar esta partida?
give-up-warning =
    Você { $count ->
        [0] ainda não colocou nenhuma carta
        [one] colocou { $count } carta
       *[other] colocou { $count } cartas
    }. Se abandonar a partida, não poderá mais terminá-la.
give-up-kept = Sua última partida avançou em outro lugar, por isso foi mantida. Você pode continuá-la no Perfil.
keep-playing = Continuar jogando
seed = Semente
seed-optional = Semente (opcional)
seed-about = Qualquer palavra ou número serve de semente e dá sempre as mesmas cartas. Deixe em branco para um baralho aleatório.
seed-refused = Isso não serve de semente. Tente uma palavra ou um número.
seed-of-game = Semente desta partida
seed-share-note = Treine com ela para receber as mesmas cartas.
result = Resultado
result-new-best = Novo recorde
result-best = Recorde competitivo
result-rank-today = Posição hoje
result-rank-ever = Posição geral
result-streak = Série
result-compare = Compare com seus amigos
result-review-about = Sorte ou habilidade? Compare com o computador.
result-uncounted =
    { $why ->
        [practice] Treino não conta para nenhum ranking.
        [void] A moderação anulou este resultado.
       *[late] Esta partida terminou tarde demais para entrar no ranking.
    }
result-keep =
    Se os dados deste navegador forem apagados, seu perfil de convidado se perde. { $way ->
        [button] Entre para guardar suas partidas.
       *[device] Adicione outro dispositivo no Perfil para guardar suas partidas.
    }
uncounted =
    { $why ->
        [void] Anulada pela moderação
        [live] Não contou
       *[late] Não conta: terminou fora do prazo
    }
goal-reached =
    { $mark ->
        [traditional] Você atingiu a meta tradicional de vitória.
       *[own] Você atingiu a meta de vitória.
    }
goal-grade =
    { $count ->
        [one] Faltou { $count } ponto
       *[other] Faltaram { $count } pontos
    } para “{ $grade }”.
goal-win =
    { $count ->
        [one] Faltou { $count } ponto
       *[other] Faltaram { $count } pontos
    } para { $mark ->
        [traditional] a meta tradicional de vitória
       *[own] a meta de vitória
    }.
deal-commitment = Compromisso
deal-cards = Cartas dadas
deal-shell = Em um terminal, isto mostra o compromisso e depois o baralho:
deal-sealed = Baralho lacrado até o fim da partida
deal-sealed-until = Baralho lacrado até { $time }
deal-sealed-meaning = A semente fica em segredo enquanto for possível jogar com este baralho. O SHA-256 dela, o compromisso, já está definido.
deal-verified =
    Baralho verificado: as cartas foram definidas antes da { $move ->
        [1] primeira jogada
       *[other] jogada { $move }
    }
deal-verified-meaning =
    Este navegador viu o compromisso do servidor { $count ->
        [0] sem nenhuma carta
        [one] com { $count } carta
       *[other] com { $count } cartas
    } na mesa. A semente corresponde a ele e dá todas as cartas mostradas, então nenhuma jogada desde aquele momento mudou o que vinha depois.
deal-consistent = As cartas correspondem à semente
deal-consistent-meaning = Este navegador não viu o compromisso durante a partida, então não sabe dizer quando as cartas foram definidas.
deal-failed = Este baralho não corresponde ao compromisso
deal-failed-meaning =
    { $fault ->
        [commitment] O servidor agora informa um compromisso diferente do que este navegador viu primeiro.
        [seed] A semente não é a que o servidor se comprometeu a usar.
       *[cards] Uma das cartas mostradas não é a que a semente dá.
    }
deal-unchecked = Baralho não verificado
deal-unchecked-meaning = Esta página não conhece o método de embaralhar { $algorithm }.
share = Compartilhar
share-link = Compartilhar link
share-result = Compartilhe seu resultado
share-text = Texto para copiar
share-copy = Copiar
share-send = Enviar…
share-copied = Copiado.
share-selected = O texto está selecionado, pronto para copiar.
share-title =
    { $site }, { $mode ->
        [ranked] partida competitiva
        [practice] treino
        [daily] desafio diário { $name }
        [live] ao vivo: { $name }
       *[challenge] desafio: { $name }
    }
share-score =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    } (tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    })
share-rank = { $rank }º de { $total }
share-rows = { $tiles } linhas
share-columns = { $tiles } colunas
daily-play = Jogar o desafio de hoje
daily-next = Próximo baralho em { $clock }
daily-new-every-day = Há um novo todos os dias.
daily-to-finish = Falta terminar
daily-challenges = Desafios
daily-upcoming = Em breve
daily-friends = Com amigos
daily-past = Baralhos anteriores
daily-past-none = Quando um desafio diário fechar, você poderá treinar com ele aqui.
streak =
    Série de { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
streak-none = Nenhuma série ainda
streak-ended =
    Fim da série. Recorde: { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
league-name =
    Liga { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }, { $period }
league-about =
    { $period ->
        [week] Cada desafio diário da semana soma pontos ao seu total.
       *[month] Cada desafio diário do mês soma pontos ao seu total.
    }
challenge-kind =
    { $kind ->
        [daily] Desafio diário
        [live] Partida ao vivo
       *[challenge] Desafio
    }, tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }
challenge-status =
    { $status ->
        [upcoming] Em breve
        [open] Aberto
        [finishing] Terminando
       *[closed] Fechado
    }
challenge-offer = As mesmas 25 cartas para todos. Uma só tentativa.
challenge-missed = Você não jogou este desafio.
challenge-over = Este desafio já fechou.
challenge-verified-only = Só jogadores verificados
challenge-who-can-enter =
    Só podem participar membros deste site que entraram na conta. { $way ->
        [button] Entre para jogar.
        [publisher] Se você é membro, entre e recarregue esta página.
       *[link] Se você é membro, peça um link de acesso à organização.
    }
challenge-invite = Envie para seus amigos
challenge-link = Link
challenge-link-heading = Link deste desafio
challenge-from = { $name } desafiou você.
challenge-yours = Você organiza este desafio
challenge-close = Encerrar o desafio
challenge-close-question = Encerrar agora?
challenge-close-warning = Ninguém mais poderá começar. Quem já começou tem uma hora para terminar.
hosted-by = Organização de { $name }.
download-results = Baixar resultados
download-format =
    { $format ->
        [xlsx] Para Excel (.xlsx)
       *[csv] Para outros programas (.csv)
    }
side-by-side = Lado a lado
deadline-opens = Abre em { $time }
deadline-starts = Começa até { $time }
deadline-playing = Em jogo agora
deadline-open = Aberto até { $time }
deadline-finishing = Tentativas em andamento contam até { $time }
deadline-sealed = Fechado, e lacrado até { $time }
deadline-closed = Fechou em { $time }
deadline-played = Jogada em { $time }
attempt-left =
    { $count ->
        [one] Falta colocar { $count } carta
       *[other] Falta colocar { $count } cartas
    }
attempt-too-late =
    { $count ->
        [one] Falta colocar { $count } carta
       *[other] Falta colocar { $count } cartas
    }, mas o prazo já acabou
attempt-given-up = Você abandonou esta tentativa
attempt-scored =
    Você fez { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
attempt-ranked =
    Você fez { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }: { $rank }º de { $total }
attempt-uncounted =
    Você fez { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }, { $why ->
        [void] mas a moderação anulou o resultado
        [live] mas não contou
       *[late] mas fora do prazo
    }
board = Ranking
board-yours = Suas posições
board-period = Período
board-kind =
    { $kind ->
        [daily] Desafio diário
        [leagues] Ligas
        [day] Dia
        [week] Semana
        [month] Mês
        [skill] Nível
       *[all] Geral
    }
board-all-time = Melhores partidas de todos os tempos
board-counts-challenge = Uma tentativa por pessoa, com as mesmas 25 cartas.
board-counts-skill = A média que cada pessoa faria, sem contar a sorte.
board-counts-series = A soma dos pontos de cada jogador neste torneio.
board-counts-best =
    { $count ->
        [one] A melhor pontuação de cada jogador neste torneio.
       *[other] A soma das { $count } melhores pontuações de cada jogador neste torneio.
    }
board-counts-ranked =
    { $period ->
        [day] A melhor partida competitiva de cada jogador no dia.
        [week] A melhor partida competitiva de cada jogador na semana.
        [month] A melhor partida competitiva de cada jogador no mês.
       *[all] A melhor partida competitiva de cada jogador até hoje.
    }
board-empty =
    { $status ->
        [upcoming] Este ranking ainda não abriu.
        [open] Ainda não há ninguém neste ranking.
        [finishing] Não há ninguém neste ranking. Só as partidas em andamento ainda podem contar.
       *[closed] Este ranking fechou sem participantes.
    }
board-be-first = Saia na frente!
board-sealed = Os replays ficam disponíveis em { $time }, quando o baralho for revelado.
board-rank = Posição
board-you = Você
board-points =
    { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
board-deals =
    { $count ->
        [0] { $count } baralhos
        [one] { $count } baralho
       *[other] { $count } baralhos
    }
board-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
board-rows =
    { $first } a { $last } de { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
board-pages = Páginas
board-top = Topo
board-higher = Subir
board-lower = Descer
board-around-me = Minha posição
board-earlier = Anterior
board-later = Seguinte
spread = Distribuição das pontuações
spread-you = Você: { $score }
spread-yours = A sua é { $score }.
spread-bar =
    De { $min } a { $max }: { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
spread-summary =
    Pontuações de { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }; as mais comuns vão de { $min } a { $max }.
series-running = Torneios em andamento
series-of-challenge = Conta para
series-deals = Baralhos
series-all-deals =
    { $count ->
        [one] Ver { $count } baralho
       *[other] Ver os { $count } baralhos
    }
series-open-now = Aberto agora: { $name }
series-next = O próximo baralho abre em { $time }.
series-final-at = Os totais serão definitivos em { $time }.
series-final = Os totais são definitivos.
series-results = Resultados
series-total = Total de { $score }, { $rank }º de { $total }
series-no-total = Sem total neste torneio.
series-counts = Conta
series-dropped = Fora dos melhores
series-no-result = Sem resultado
series-unlisted = Baralho não listado
series-to-come =
    { $count ->
        [one] Ainda falta { $count } baralho.
       *[other] Ainda faltam { $count } baralhos.
    }
replay = Replay
replay-start = Antes da primeira carta
replay-card = Carta { $number }: { $card }
replay-run = Ver o replay
replay-pause = Pausar
replay-previous = Carta anterior
replay-next = Próxima carta
replay-slider = Cartas colocadas
replay-dealt = Cartas na ordem em que saíram
replay-state =
    { $status ->
        [active] em andamento
       *[abandoned] abandonada
    }
replay-link-heading =
    { $kind ->
        [review] Link desta análise
       *[replay] Link deste replay
    }
replay-link-sealed = Outras pessoas poderão abri-lo quando o baralho for revelado.
replay-missing = Esta partida não existe
replay-missing-about = Ela pode ter sido apagada, ou o link pode estar incompleto.
replay-hidden = Ainda não
replay-hidden-about = As partidas de um desafio ficam ocultas até o baralho ser revelado, para ninguém descobrir as cartas.
practise-deal = Treinar este baralho
review = Análise
review-beat =
    { $who ->
        [you] Você venceu
       *[other] Este jogador venceu
    } o computador por { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
review-lost =
    O computador fez { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    } a mais
review-matched =
    { $who ->
        [you] Você empatou com o computador
       *[other] Este jogador empatou com o computador
    }
review-scores =
    { $who ->
        [you] Você fez
       *[other] Este jogador fez
    } { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }. Com as mesmas cartas, também sem vê-las antes, o computador fez { $computer }.
review-against-average = Em relação à média dele em todos os baralhos
review-luck-and-cost = { $luck }, e { $cost }.
review-luck-even = A sorte não pesou
review-luck-good =
    A sorte rendeu { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
review-luck-bad =
    O azar tirou { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
review-cost-nothing =
    { $who ->
        [you] suas jogadas não custaram nada
       *[other] as jogadas desta pessoa não custaram nada
    }
review-cost =
    { $who ->
        [you] suas jogadas
       *[other] as jogadas desta pessoa
    } custaram cerca de { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
review-average = Média dele
review-luck = Sorte
review-placements = Jogadas
review-expects =
    O computador espera fazer { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    } com um baralho desconhecido.
review-no-better = Não havia casa melhor.
review-better = Era melhor na { $square }, por { $loss }.
review-better-on = Melhor na { $square }
review-forecast = Pontuação esperada, carta a carta
review-costliest = Jogadas que mais custaram
review-costliest-none = Nenhuma: o computador não encontrou casa melhor para nenhuma carta.
forecast-summary = A pontuação esperada foi de { $first } para { $score }, com um máximo de { $peak }.
your-name = Seu nome
host-challenge-about = Você recebe um link para enviar. Todos jogam as mesmas cartas, quando quiserem nas próximas 24 horas.
host-live-about = Cada carta sai para todos ao mesmo tempo. Até 200 pessoas podem entrar com um código.
host-title = Título (opcional)
host-time-a-card = Tempo por carta
host-pace =
    { $pace ->
        [quick] Rápido
        [steady] Normal
       *[relaxed] Tranquilo
    }: { $seconds } segundos
host-make-challenge = Criar o desafio
host-open-lobby = Abrir a sala
join = Entrar com um código
join-heading = Entre em uma partida ao vivo
join-code = Código da partida
join-verb = Entrar
join-wrong = Nenhuma partida aberta tem este código. Confira os seis caracteres. Se ela já começou, escaneie o código QR ou abra o link para assistir.
live-about =
    Tabela { $tableId ->
        [american] americana
        [english] inglesa
       *[other] { $table }
    }, com { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } por carta.
live-open = Abrir
live-to-seat = Ir ao seu lugar
live-gone = Esta partida não existe
live-gone-about = Quem a organizava cancelou, ou o link está errado.
live-join = Como participar
live-go-to = Acesse
live-type-code = e digite o código
live-host-plays = Você organiza a partida. Sente-se se quiser jogar também.
live-take-seat = Sentar-se
live-seated = Você já tem lugar. A primeira carta vai aparecer aqui.
live-seat-given-up = Você deixou seu lugar.
live-namesake = Alguém tem o mesmo nome, então você aparece como { $name }. Você pode acrescentar uma inicial.
live-leave = Deixar meu lugar
live-removed = Quem organiza removeu você desta partida.
live-and-more = e mais { $count }
live-seats-taken =
    { $count ->
        [0] Nenhum lugar ocupado
        [one] { $count } lugar ocupado
       *[other] { $count } lugares ocupados
    }
live-projector = Modo projetor
live-leave-projector = Sair do modo projetor
live-you-start = Você organiza. Com lugar: { $count }.
live-start = Começar partida
live-start-question = Começar agora?
live-start-verb = Começar
live-start-alone = Ninguém mais se sentou ainda, e ninguém poderá entrar depois.
live-start-unseated =
    { $count ->
        [one] { $count } pessoa tem
       *[other] { $count } pessoas têm
    } lugar, e ninguém poderá entrar depois. Você vai só assistir.
live-cancel = Cancelar a partida
live-cancel-question = Cancelar esta partida?
live-cancel-warning = Todos perdem o lugar, e o código e o link deixam de funcionar.
live-cancel-not = Manter
live-remove = Remover alguém
live-remove-question = Remover { $name }?
live-remove-warning = A pessoa perde o lugar e o resultado, e não poderá voltar a esta partida.
live-remove-verb = Remover
live-remove-done = { $name } não está mais na partida.
live-pause = Pausar
live-resume = Retomar
live-paused = Em pausa
live-paused-to-place = O relógio parou. Você ainda pode colocar esta carta.
live-paused-by-host = Quem organiza pausou a partida.
live-watching = Você está assistindo
live-late = Esta partida começou sem você. Fique aqui e poderá entrar na revanche.
live-scan-to-watch = Chegou tarde? Escaneie para assistir e jogar a revanche.
live-called = Carta { $number } de 25: { $card }
live-placed =
    { $count } de { $total } já { $count ->
        [0] jogaram
        [one] jogou
       *[other] jogaram
    }
live-scores = Pontos
live-leaders = Na liderança
live-still-to-place = Ainda vão jogar
live-missed =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
live-placed-none = não jogou
live-has-placed = Já jogou
live-to-place = Ainda não jogou
live-waiting = Esperando os outros
live-placed-for-you = colocada automaticamente
live-missed-one = O tempo acabou, e sua carta ({ $card }) foi para a { $square }.
live-missed-many =
    O tempo acabou, e { $count ->
        [one] { $count } carta foi colocada
       *[other] { $count } cartas foram colocadas
    } automaticamente.
live-seconds-unit =
    { $count ->
        [0] segundos restantes
        [one] segundo restante
       *[other] segundos restantes
    }
live-said-seconds =
    { $count ->
        [0] Faltam { $count } segundos.
        [one] Falta { $count } segundo.
       *[other] Faltam { $count } segundos.
    }
live-said-card =
    { $card }. { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }.
live-winner = { $name } venceu
live-tie = Empate em primeiro lugar
live-nobody = Ninguém terminou
live-results = Resultados
live-you-came = Você ficou em { $rank }º lugar
live-you-scored = Seus pontos: { $score }. Participantes: { $total }.
live-you-missed =
    { $count ->
        [one] { $count } carta foi colocada automaticamente. Ela está marcada
       *[other] { $count } cartas foram colocadas automaticamente. Elas estão marcadas
    } na sua grade.
live-you-placed-none = Você não colocou nenhuma carta, então sua grade não conta.
live-you-did-not-count = Sua partida não conta.
rematch = Revanche
rematch-join = Entrar na revanche
rematch-see = Ver a revanche
rematch-will-take-you = Se quem organiza abrir uma revanche, você irá para ela automaticamente.
rematch-will-show = Se houver revanche, você poderá entrar por aqui.
reminder-waiting = Sua partida ao vivo ainda não começou
reminder-started = Sua partida ao vivo começou
you-guest = Você está jogando como convidado
you-guest-about = Entre para ter suas partidas em qualquer dispositivo.
you-banned = Este jogador foi banido
you-banned-about = A moderação tirou você de todos os rankings. Você pode ver suas partidas, mas não pode jogar enquanto durar o banimento.
you-name-heading = Seu nome nos rankings
skill = Nível
skill-on-table = Seu nível: { $table }
skill-about = A média que você faria sem a sorte das cartas, pelas suas jogadas nas últimas 20 partidas competitivas, diárias e desafios. O valor provavelmente está certo dentro do ± indicado.
skill-games-to-go =
    { $count ->
        [one] Termine mais { $count } partida para ver seu nível.
       *[other] Termine mais { $count } partidas para ver seu nível.
    }
skill-games = Partidas contadas
skill-change = Desde as 20 anteriores
skill-board = Ranking por nível
skill-board-to-go =
    { $count ->
        [one] Termine mais { $count } partida para entrar.
       *[other] Termine mais { $count } partidas para entrar.
    }
skill-board-how = Ele pode subir e descer. Para entrar, termine 10 das suas últimas 20 partidas competitivas, diárias e desafios. Uma partida abandonada conta até onde chegou.
skill-costliest = Sua jogada recente que mais custou
skill-costliest-about = A carta { $number } custou { $loss } pontos. { $time }
progress-summary = Nas suas últimas { $count } partidas, você fez de { $least } a { $most } pontos, e seu nível foi de { $first } para { $last }.
progress-oldest = Primeira
progress-latest = Última
download-own-data = Baixar meus dados
you-record = Suas estatísticas
you-streak = Série diária
you-longest-streak = Maior série
you-ranked-games = Partidas competitivas
you-figure =
    { $figure ->
        [best] Recorde
        [average] Média
        [finished] Terminadas
       *[won] Vitórias
    }
you-in-progress = Em andamento
you-finished = Partidas terminadas
you-hosted = Partidas que você organizou
you-started = Iniciada em { $time }
name = Nome
name-save = Guardar
name-saved = Nome guardado.
name-refused = O nome precisa ter algum caractere visível e nenhum de controle.
devices = Outros dispositivos
devices-add = Adicionar dispositivo
devices-add-about = Leia o código ou abra o link no seu outro dispositivo. Ele vale uma só vez, por dez minutos. Quem o usar poderá jogar em seu nome.
devices-others = Sair dos outros
devices-others-question = Sair dos seus outros dispositivos?
devices-others-warning = Sua sessão continua aberta neste. Nos outros, será preciso entrar de novo, e os links que você ainda não usou deixarão de funcionar.
devices-others-done = Você saiu de todos os outros dispositivos.
sign-out = Sair
sign-out-question = Quer sair?
sign-out-guest-warning = Um convidado não pode entrar de novo. Se você não adicionou outro dispositivo, vai perder este jogador e as partidas dele para sempre. Seu nome e suas pontuações continuam nos rankings.
delete-player = Apagar meu jogador
delete-question = Apagar seu jogador?
delete-warning = Seu nome, suas partidas e suas posições nos rankings serão apagados para sempre.
delete-verb = Apagar
delete-done = Seu jogador foi apagado.
sign-in = Entrar
signed-in = Você entrou.
signed-in-as = Você entrou como { $name }.
signed-in-guest-kept = Seu convidado continua aqui, no Perfil.
signed-in-games-came = Suas partidas vieram com você.
signed-out = Sua sessão foi encerrada
not-signed-in = Você ainda não entrou
sign-in-to-play = Entre para jogar
sign-in-no-guests =
    Neste site não é possível jogar como convidado. { $way ->
        [button] Entre na sua conta.
       *[link] Abra um link de acesso deste site ou do seu outro dispositivo.
    }
sign-in-or-guest =
    { $way ->
        [button] Entre na sua conta
       *[link] Abra um link de acesso deste site ou do seu outro dispositivo,
    } ou jogue como convidado, sem criar conta.
play-as-guest = Jogar como novo convidado
token-about = Se você recebeu um token ou um link de acesso, pode colá-lo aqui.
token-label = Token ou link
token-placeholder = Token ou link
token-use = Usar token
token-refused = Esse token não funciona aqui. Confira se ele foi copiado por inteiro.
switch = Trocar
switch-heading = Também neste dispositivo
switch-question = Trocar de jogador?
switch-warning = Seu convidado e as partidas dele ficam neste dispositivo. Você pode voltar a ele no Perfil.
switch-out-question = Sair e trocar?
switch-out-warning = Ao trocar, sua sessão é encerrada neste dispositivo. Suas partidas ficam na sua conta.
switch-done = Você trocou de jogador.
switch-gone = Esse jogador não está mais disponível neste dispositivo.
link-question = Entrar como { $name }?
link-question-new = Entrar como novo jogador?
link-only-if-yours = Só continue se este link for para você.
link-playing-as = Você está jogando como { $name }.
link-consequence =
    { $consequence ->
        [member] Se você continuar, a sessão desse jogador será encerrada só neste dispositivo.
        [empty] Este convidado ainda não tem partidas. Se for o primeiro acesso à conta, as que ele jogar antes de você continuar passam para ela de vez, e a sessão dele é encerrada nos outros dispositivos.
       *[games] Se for o primeiro acesso à conta, suas partidas passam para ela de vez, e a sessão deste convidado é encerrada nos outros dispositivos. Se não for, ou se você escolher “Não são minhas partidas”, o convidado fica neste dispositivo, no Perfil.
    }
link-continue = Continuar
link-not-my-games = Não são minhas partidas
link-not-now = Agora não
link-dead = Este link não funciona mais
link-dead-about =
    { $way ->
        [button] Um link de acesso vale uma só vez, por dez minutos, e precisa ser copiado por inteiro.
       *[link] Um link de acesso vale uma só vez, por dez minutos, e precisa ser copiado por inteiro. Peça um novo.
    }
provider-failure =
    { $reason ->
        [down] O provedor de acesso está fora do ar
        [slow] O provedor de acesso está lento
        [refused] O provedor recusou o acesso
        [untrusted] Esse acesso não é confiável
        [misconfigured] O acesso está mal configurado
        [stale] Essa tentativa de acesso expirou
        [elsewhere] Esse link leva a outro lugar
        [off] Aqui não é possível entrar com uma conta
       *[busy] O servidor está ocupado
    }
provider-failure-about =
    { $reason ->
        [down] Não foi possível falar com ele, ou ele não respondeu como deveria.
        [slow] Ele não respondeu a tempo.
        [refused] O acesso foi cancelado, ou o provedor não deixou você entrar.
        [untrusted] A resposta do provedor não passou nas nossas verificações.
        [misconfigured] O log deste servidor mostra ao administrador o que mudar.
        [stale] Ela começou há mais de dez minutos, ou em outro navegador.
        [elsewhere] Ele enviaria seu acesso a uma página que não é nossa.
        [off] Este servidor não está ligado a um provedor de acesso.
       *[busy] Ele não conseguiu concluir seu acesso.
    }
provider-games-safe = Suas partidas continuam como estavam.
provider-again = Entrar de novo
