# Brazilian Portuguese. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "," }
score = Pontos
best = Recorde
assistedBest = Recorde com ajuda
undo = Desfazer
redo = Refazer
newGame = Novo jogo
restart = Reiniciar
dismiss = Fechar
export = Exportar
notSaved = Não salvo
hint = Dica
autoplay = Auto
autoplaySpeed = Velocidade do jogo automático: { $speed }×
mergeName = 2048
mergeBoard = Tabuleiro do 2048
mergeKeys = As setas movem os blocos. Shift com uma seta lê casa por casa, B lê o tabuleiro, U desfaz, I dá uma dica.
mergeTable = Blocos
empty = vazia
moveLeft = Mover para a esquerda
moveUp = Mover para cima
moveRight = Mover para a direita
moveDown = Mover para baixo
mergeHelpKeys = Mova os blocos com as setas, ou arraste.
mergeHelpTouch = Deslize para mover os blocos.
mergeHelpGoal = Blocos iguais se juntam. Chegue a 2048 para vencer.
clickToPlay = Clique para jogar
tapToPlay = Toque para jogar
tooDiagonal = Muito na diagonal: deslize mais reto
won = Você fez 2048!
over = Fim de jogo
result = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
wonResult = Você fez 2048! { $score } pontos
keepGoing = Continuar
playAgain = Jogar de novo
blocksField = Campo do Blocks
next = Próxima
hold = Reserva
lines = Linhas
linesLeft = Faltam
level = Nível
time = Tempo
pieces = Peças
piecesASecond = Peças/s
keysAPiece = Teclas/peça
wastedKeys = Teclas extra
rowsSent = Enviadas
rowsReceived = Recebidas
rival = Bot { $level }
youWon = Você venceu
rivalWon = O bot venceu
takeOver = Auto: mova para assumir
hidden = oculto
singles = Singles
doubles = Doubles
triples = Triples
quads = Quads
spins = T-spins
minis = Minis
perfectClears = Perfect clears
bestCombo = Maior combo
start = Começar
pause = Pausar
paused = Pausado
resume = Continuar
finished = Concluído
timeUp = Tempo esgotado
yourBest = Seu recorde
bestSoFar = Recorde: { $best }
move = Mover
turn = Girar
softDrop = Queda suave
hardDrop = Queda rápida
turnRight = Girar à direita
turnLeft = Girar à esquerda
turnHalf = Meia-volta
halfTurnSign = 180°
describe = Descrever
dragAcross = Arraste para o lado
dragDown = Arraste para baixo
flickDown = Puxe rápido para baixo
tapASide = Toque em um dos lados
swipeUp = Deslize para cima
marathon = Maratona
marathonAim = Complete linhas para limpá-las. Pontue o máximo em 150 linhas.
endless = Sem fim
endlessAim = Complete linhas para limpá-las, com as peças caindo cada vez mais rápido.
sprint = Sprint
sprintAim = Limpe 40 linhas o mais rápido que puder.
sprintOf = Sprint { $lines }
sprintOfAim = Limpe { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
} o mais rápido que puder.
ultra = Ultra
ultraAim = Pontue o máximo em dois minutos.
dig = Cavar { $rows }
digAim = Limpe { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
} de lixo o mais rápido que puder.
zen = Zen
zenAim = Sem gravidade nem relógio. Dá para desfazer qualquer peça.
versus = Versus
versusAim = Limpe duas ou mais linhas de uma vez para enviar lixo e lotar o campo do bot.
classic = Clássico
classicAim = As regras de 1989: uma prévia, sem reserva, sombra nem queda rápida.
custom = Do seu jeito
customAim = Você escolhe campo, velocidade, sorteio e peças.
toBeat = A superar
started = Novo jogo.
putAside = Sua última partida foi guardada.
bringBack = Voltar para ela
caughtUp = Esta partida continuou em outra aba. O tabuleiro foi atualizado.
storageBlocked = O armazenamento está bloqueado: esta partida pode se perder quando você sair.
storageFull = O armazenamento está cheio: suas últimas jogadas podem se perder quando você sair.
unreadableSave = Não foi possível abrir sua partida salva: { $cause }. Ela foi mantida como estava.
unreadableRecords = Não foi possível ler todos os seus recordes: { $cause }. Uma cópia foi guardada.
unreadableLoad = Não foi possível abrir essa partida: { $cause }.
noEngine = Não foi possível iniciar o jogo: { $cause }
putAsideUnstored = Sua última partida só fica guardada até você sair desta página.
forked = Esta partida também continuou em outra aba. As duas versões foram guardadas.
displaced = Outra aba também começou uma partida. Ela está no seu histórico.
makeRoom = Liberar espaço
noAutoplay = Seu sistema pede menos movimento, então o jogo não roda sozinho.
newBest = Novo recorde!
details = Detalhes
moves = Jogadas
splits = Parciais
nextTile = Maior bloco: { $tile }. Próximo: { $next }.
coachIdle = Travou? A Dica mostra uma boa jogada e explica por quê.
you = Você
attackAMinute = { $rows } ataque/min
garbageWaiting = Lixo a caminho
garbageHelp = A barra vermelha mostra o lixo que está chegando. Limpe linhas para cancelá-lo.
keyPeriod = { "." }
keySlash = /
keySpace = Espaço
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = Seta para a esquerda
sayKeyArrowRight = Seta para a direita
sayKeyArrowUp = Seta para cima
sayKeyArrowDown = Seta para baixo
keyPad8 = Select
keyPad9 = Start
gamepadButton = Botão { $name }
sayLeft = Para a esquerda
sayUp = Para cima
sayRight = Para a direita
sayDown = Para baixo
sayMove = { $direction }: { $merges }novo { $tile } na linha { $row }, coluna { $column }; pontos: { $score }.
sayMade = formou { $tiles };{" "}
sayAnd = {" e "}
sayMerges = { $count ->
    [one] { $count } junção
   *[other] { $count } junções
};{" "}
sayUndid = Jogada desfeita: { $direction }; pontos: { $score }.
sayDirectionBlocked = { $direction } não dá para mover.
sayCell = { $tile }, linha { $row }, coluna { $column }.
sayRow = Linha { $row }: { $tiles }.
sayScore = Pontos: { $score }.
sayHint = Dica: { $direction }.
sayWon = Você fez 2048 e venceu!
sayPlayOn = Continue, se quiser.
sayNoMoves = Fim de jogo: não há mais jogadas.
sayNothingToUndo = Nada para desfazer.
sayNothingToRedo = Nada para refazer.
clearSingle = Single
clearDouble = Double
clearTriple = Triple
clearQuad = Quad
clearSpin = T-spin { $lines }
clearMini = Mini T-spin { $lines }
clearBackToBack = Back to back
clearCombo = Combo { $count }
clearPerfect = Perfect clear
levelUp = Nível { $level }
sayCount = { $seconds }.
sayStarted = Já.
sayPaused = Pausado.
sayPlaceHint = Dica: { $piece } { $row }
hintHold = Reserve primeiro
hintByQuick = Jogador rápido
hintPerfectIn = { $count ->
    [1] Perfect clear agora
   *[other] Perfect clear em { $count }
}
finesseFault = { $count ->
    [one] { $count } tecla a mais
   *[other] { $count } teclas a mais
}
tapLeft = Um passo à esquerda
tapRight = Um passo à direita
leftToWall = Até a parede esquerda
rightToWall = Até a parede direita
shortestWay = O caminho mais curto: { $way }.
finesseWay = Para essa peça bastava:
splitAhead = { $lines } linhas: { $seconds } s à frente
splitBehind = { $lines } linhas: { $seconds } s atrás
paceSpeed = { $count }/s
paceKeys = { $count } tecl./pç
sayIncoming = Linhas a caminho: { $rows }.
sayVersusWon = Você venceu em { $time }.
sayBlocked = Bloqueado.
sayUndone = Desfeito.
sayNoPieceToUndo = Nada para desfazer.
sayLocked = Fixada.
sayHeld = Na reserva: { $kind }.
sayGarbage = Linhas de lixo: { $rows }.
sayFinished = Concluído em { $time }; pontos: { $score }.
sayTimeUp = Tempo esgotado; pontos: { $score }.
sayToppedOut = Fim de jogo; pontos: { $score }.
sayPiece = { $kind }, de cima para baixo: { $rows }.
sayColumn = coluna { $from }
sayColumns = colunas { $from } a { $to }
sayAtRow = Na linha { $row }.
sayLands = Cai na linha { $row }.
sayGaps = Buracos embaixo: { $count }.
sayWouldClear = Linhas que limpa: { $count }.
sayHeights = Alturas a partir da esquerda: { $heights }.
sayHoles = Buracos na linha { $row }: { $columns }.
sayNext = Próximas: { $kinds }.
sayTotals = Pontos: { $score }; linhas: { $lines }.

## Coach

coachLeft = para a esquerda
coachUp = para cima
coachRight = para a direita
coachDown = para baixo
coachOnlyMove = { $direction } é a única jogada.
coachSafer = { $direction } é mais seguro: { $risk } de risco de perder em { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}, contra { $rivalRisk } ao mover { $rival }.
coachWins = { $direction }, você junta dois { $half } em um { $tile } e vence.
coachMakes = { $direction }, você junta dois { $half } em um { $tile }; mover { $rival } não faria isso.
coachKeepsCorner = { $direction }, seu { $tile } fica no canto; mover { $rival } o tiraria de lá.
coachReachesCorner = { $direction }, seu { $tile } chega a um canto; mover { $rival } o deixaria fora.
coachAvoidsForced = { $direction }, você mantém uma saída. Depois de mover { $rival }, um bloco novo poderia forçar seu { $tile } a sair do canto.
coachFillsRow = { $direction }, a linha do seu { $tile } fica mais cheia; mover { $rival } deixaria um espaço nela.
coachAvoidsBurying = { $direction }, um { $tile } fica livre para se juntar; mover { $rival } o prenderia entre blocos maiores.
coachKeepsOrder = { $direction }, a ordem fica melhor: mover { $rival } deixaria o { $smaller } entre o { $larger } e o seu canto.
coachPairs = { $direction }, você alinha dois { $tile } para juntar; mover { $rival } os deixaria separados.
coachMoreRoom = { $direction }, sobra mais espaço: { $free ->
    [one] { $free } casa livre
   *[other] { $free } casas livres
}, contra { $rivalFree } ao mover { $rival }.
coachHolds = { $direction }, seu { $tile } fica no lugar; mover { $rival } o deslocaria.
coachChains = { $direction }, o { $tile } fica ao lado do { $double } que ele pode alcançar; { $rival }, não.
coachLeaves = { $direction }, você fica com { $free ->
    [one] { $free } casa livre
   *[other] { $free } casas livres
} e resiste melhor nas próximas jogadas.
coachLeavesOne = { $direction }, sobra só uma casa livre, mas você resiste melhor nas próximas jogadas.
coachByQuick = Jogador rápido: { $sentence }
coachByExact = Jogo perfeito: { $sentence }
coachByTable = Chances exatas do próximo { $tile }, se nenhum bloco grande se mover. { $sentence }
coachBest = Melhor
coachGood = Boa
coachWeak = Fraca
coachBad = Ruim
coachBlocked = Travada
coachSafe = sem risco
coachRisk = risco { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = chance de { $amount }
coachPointsLess = { $amount } pontos a menos
coachMarksLess = { $amount } a menos na nota
coachRating = { $direction }: { $value }, { $risk }.
storyNoMove = Nenhuma jogada foi feita ainda.
storyNoStake = Ainda não houve nada em jogo.
storyNotOver = A partida não terminou.
storyLostAt = A partida foi perdida na jogada { $number }, { $cause }.
storyLostFrom = A partida foi escapando a partir da jogada { $number }, { $cause }.
causeBoard = em um tabuleiro que já tendia a lotar
causeChoices = pelas suas escolhas
causeMostlyChoices = mais por escolhas do que por azar
causeBoth = tanto por escolhas quanto por azar
causeMostlyLuck = mais por azar do que por escolhas
causeLuck = por azar
storyUntidy = Nenhuma jogada foi um erro, mas muitas cederam um pouco.
storyGoodLuck = No geral, os blocos novos ajudaram.
storyAverageLuck = Os blocos novos ficaram na média.
storyPoorLuck = No geral, os blocos novos atrapalharam.
storyRough = Os números do jogador rápido são aproximados.
storyExact = Os números são exatos.
moveForced = Você moveu { $played }, a única jogada.
moveNoStake = Você moveu { $played }, sem nada em jogo.
moveBest = Você moveu { $played }, e não havia jogada melhor.
moveGood = Você moveu { $played }, uma boa jogada, mas { $best } era um pouco melhor.
moveInaccuracy = Você moveu { $played }, uma imprecisão.
moveMistake = Você moveu { $played }, um erro.
moveBlunder = Você moveu { $played }, um erro grave.
moveWithoutCorner = Seu { $tile } está fora do canto, o que dificulta toda jogada.
moveCost = Em média, isso custa { $points } pontos.
moveContrast = { $best }, não { $played }
tileLucky = O bloco seguinte deu sorte.
tileGoodAndLikely = O bloco seguinte ajudou.
tileUnlucky = O bloco seguinte deu azar.
tileBadAndLikely = O bloco seguinte piorou as coisas.
lessonCorner = Mantenha seu maior bloco em um canto: em { $count } das suas jogadas, ele saiu ou ficou fora de lá.
lessonNoCorner = Forme seu maior bloco em um canto e mantenha-o lá: ele ficou fora do canto em { $share } desta partida.
lessonMainRow = Encha primeiro a linha do seu maior bloco, para ele não deslizar: em { $count } das suas jogadas, ficou um espaço ali.
lessonForced = Guarde uma jogada que não mexa no seu canto: em { $count } das suas jogadas, o bloco seguinte podia tirar essa opção.
lessonOrder = Ordene os blocos do maior para o menor a partir do canto: em { $count } das suas jogadas, um pequeno ficou no caminho de um maior.
lessonBuried = Deixe os blocos pequenos onde possam se juntar: em { $count } das suas jogadas, um ficou preso entre blocos maiores.
lessonMerges = Procure blocos iguais antes de mover: em { $count } das suas jogadas, você perdeu uma junção ou a chance de prepará-la.
lessonRecovery = Vá com calma quando seu maior bloco sair do canto: em { $count } das suas jogadas após um deslize, a situação piorou.
verdictBest = A melhor jogada. { $why }
verdictGood = { $direction } é uma boa jogada, mas não a melhor. { $why }
verdictInaccuracy = { $direction } é uma imprecisão. { $why }
verdictMistake = { $direction } é um erro. { $why }
verdictBlunder = { $direction } é um erro grave. { $why }
verdictWarning = Tem certeza? { $why } Mova { $played } de novo para confirmar.
storyNoPiece = Nenhuma peça foi colocada ainda.
storyLostFromPiece = A pilha não se recuperou depois da peça { $number }.
storyWasted = Você apertou { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
} a mais.
judgedVersus = Avaliação por ataque e segurança.
judgedScore = Avaliação por pontos, com spins e back to back.
judgedClean = Avaliação por pilha limpa para quads.
judgedSprint = Avaliação por pilha limpa e baixa.
judgedDig = Avaliação pela rapidez em limpar o lixo.
judgedQuick = Nestas regras, quem avalia é o jogador rápido, então os números são aproximados.
pieceInColumn = { $kind } na coluna { $from }
pieceInColumns = { $kind } nas colunas { $from }–{ $to }
pieceAtColumn = { $kind } em { $from }
pieceAtColumns = { $kind } em { $from }–{ $to }
placedForced = Você pôs a peça { $place }: qualquer posição estouraria o topo.
placedBest = Você pôs a peça { $place }: não havia posição melhor.
placedGood = Você pôs a peça { $place }: uma boa posição.
placedInaccuracy = Você pôs a peça { $place }: uma imprecisão.
placedMistake = Você pôs a peça { $place }: um erro.
placedBlunder = Você pôs a peça { $place }: um erro grave.
placedWasted = Você usou { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
} a mais.
placeBetter = Era melhor { $way }: { $why }.
placeALittleBetter = Era um pouco melhor { $way }: { $why }.
wayHold = usar a reserva e pôr a peça { $place }
wayNoHold = não reservar e pôr a peça { $place }
wayElsewhere = pôr a peça { $place }
waySpin = encaixá-la com um giro
wayRotated = girá-la de outro jeito ali
placedSlowly = Você hesitou: levou { $seconds } s.
paceSummary = Uma peça costumava levar { $usual } s. { $count ->
    [0] Você nunca parou por muito tempo.
    [one] { $count } peça levou bem mais e custou { $lost } s.
   *[other] As { $count } mais lentas custaram { $lost } s.
}
lessonHoles = Confira a sombra antes de soltar: com { $count } das suas peças, você cobriu uma casa vazia.
lessonJagged = Mantenha a pilha plana, para toda peça ter lugar: com { $count } das suas peças, você fez uma torre ou um degrau alto.
lessonWell = Deixe uma coluna livre para a peça I: com { $count } das suas peças, você tampou esse poço.
lessonHold = Reserve a peça que não encaixa: em { $count } das suas peças, a outra tinha um lugar melhor.
lessonWastedT = Guarde a peça T para um spin, que aqui vale muito mais: você colocou { $count } sem spin.
lessonFinesse = Use menos teclas: com { $count } das suas peças, o caminho foi maior que o necessário.
whyPerfectClear = { $count ->
    [1] isso dá um perfect clear
    [one] isso inicia um perfect clear em { $count } peça
   *[other] isso inicia um perfect clear em { $count } peças
}
whyTopsOut = sua jogada estoura o topo
whyNoRoom = sua jogada deixa pouco espaço para as próximas peças
whyCovers = sua jogada cobre { $count ->
    [one] { $count } casa vazia
   *[other] { $count } casas vazias
}
whyClears = isso dá um { $clear }
whyMiniSpin = isso dá um mini T-spin { $clear }
whySpin = isso dá um T-spin { $clear }
whySingle = single
whyDouble = double
whyTriple = triple
whyQuad = quad
whyBurns = isso guarda as linhas para uma jogada melhor
whyLower = isso deixa a pilha { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} mais baixa
whyFlatter = isso deixa a pilha mais plana
whyAhead = isso combina com as próximas peças

## Page

games = Jogos
menu = Menu
daily = Diário
challenge = Desafio
pastGames = Histórico
settings = Ajustes
close = Fechar
reload = Recarregar
updateReady = Há uma nova versão do Tilefall.
blocksName = Blocks
working = Um momento…
myGame = Minha partida
dailyOn = Diário, { $day }
unreadableLink = Não foi possível abrir esse link: { $cause }.
challengeOpen = Supere { $target }
challengeBeaten = Você superou { $target }
challengeHelped = Superou { $target }, com ajuda
challengeTied = Você igualou { $target }
challengeMissed = Não chegou a { $target }
mergeChallenge = Este link inicia a mesma partida, com os mesmos blocos para as mesmas jogadas.
blocksChallenge = Este link inicia a mesma partida, com as mesmas peças.
pointsToBeat = Seus { $target } pontos são a marca a superar.
scoreToBeat = Sua pontuação de { $target } é a marca a superar.
timeToBeat = Seu tempo de { $target } é a marca a superar.
copyByHand = Já está selecionado: é só copiar.
challengeLink = Link do desafio
privateLink = O endereço só funciona neste aparelho. Outra pessoa pode colá-lo no Tilefall dela, em Progresso, Importar.
share = Enviar
copyLink = Copiar link
copied = Copiado.
ghost = Fantasma
aheadByLines = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} à frente
behindByLines = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} atrás
aheadByPoints = { $count ->
    [one] { $count } ponto
   *[other] { $count } pontos
} à frente
behindByPoints = { $count ->
    [one] { $count } ponto
   *[other] { $count } pontos
} atrás
neckAndNeck = Lado a lado
ghostMovesLeft = { $count ->
    [0] A partida do fantasma termina aqui.
    [one] O fantasma ainda tem { $count } jogada.
   *[other] O fantasma ainda tem { $count } jogadas.
}
ghostDamaged = O fantasma deste link está danificado ou incompleto. Você ainda pode tentar superar o resultado.
ghostInLink = Quem receber disputa com o fantasma da sua partida.
ghostTooLong = Esta partida é longa demais para um link. Para alguém disputar com ela, envie também o arquivo.
saveGameFile = Salvar arquivo
reply = Responder
shareReply = Você fez { $target }. Aqui vai minha resposta:
race = Disputar
friends = Amigos
playAFriend = Jogar com amigos
playAFriendLine = Por link, na mesma tela ou ao vivo
liveRoom = Ao vivo, em uma sala
liveRoomLine = Até 8 pessoas, cada uma no seu aparelho. Sem cadastro.
openRoom = Abrir uma sala
howToHost = Uma sala precisa do programa Tilefall. Execute isto em um computador da sua rede e abra o endereço que aparecer:
oneScreen = Dois na mesma tela
oneScreenLine = Lado a lado, com um teclado, dois controles ou um tablet.
raceAGhost = Contra um fantasma
raceAGhostLine = Envie sua partida como link. A outra pessoa joga a mesma sequência ao lado do seu fantasma e responde.
sendMyGame = Enviar minha partida
raceMyBest = Contra meu recorde
raceAFile = Contra um arquivo
noBestToRace = Você ainda não tem recorde neste modo. Termine antes uma partida sem ajuda.
noGhostOfGame = Essa partida não tem fantasma. Ela precisa ter um resultado sem ajuda e não ser Zen, Versus nem de outro programa.
room = Sala
inviteFriends = Convide seus amigos
inviteLine = É só escanear o código ou abrir o link.
roomLink = Link desta sala
roomCode = QR code do link desta sala
yourName = Seu nome
contest = Jogo
contestVersusAim = Limpe duas ou mais linhas de uma vez para enviar lixo. Vence quem sobrar.
contestSprint = Sprint, { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
}
contestSprintAim = Vence quem limpar { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
} primeiro.
contestTile = Corrida até { $tile }
contestTileAim = Vence quem formar um bloco { $tile } primeiro.
contestScore = Mais pontos em { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
contestScoreAim = Vence quem tiver mais pontos quando o tempo acabar.
hostChooses = Quem abriu a sala escolhe o jogo.
players = Jogadores
addBot = Adicionar bot
removeMember = Tirar { $name } do jogo
memberYou = { $name } (você)
memberReady = A postos
memberAway = Ausente
memberWatches = Assistindo
memberReviews = Analisando
memberOut = Fora
memberLeft = Saiu
winCount = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
imReady = Vamos lá!
notReady = Ainda não
takeSeat = Participar
watchOnly = Só assistir
rematch = Revanche
changeGame = Trocar de jogo
touchHelp = Cada pessoa desliza no próprio tabuleiro.
gamepadsHelp = O primeiro controle joga à esquerda, e o segundo, à direita. Esc pausa.
roomNeedsPlayers = Uma rodada precisa de dois jogadores.
roomOthersReady = A rodada começa quando você confirmar.
roomWaitsForAll = A rodada começa quando todos confirmarem.
roomWaitsForYou = Só falta você.
roomWaitsForReview = { $name } está analisando a última rodada.
roomWatching = Você está assistindo a esta rodada.
nextContest = A seguir: { $name }.
leaveRound = Sair da rodada?
leaveRoundLine = Você perde a rodada, o seu lugar e as suas vitórias.
leaveRoom = Sair
roomWaitsFor = Esperando { $name }.
roomWaitsForSome = Esperando { $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}.
roundWonBy = { $name } venceu
roundDrawn = Empate
rowsSentCount = { $count ->
    [0] { $count } linhas enviadas
    [one] { $count } linha enviada
   *[other] { $count } linhas enviadas
}
saveReplayOf = Salvar o replay de { $name }
reviewOf = Analisar { $name }
badgeMatch = Disputa
badgePlace = { $place }º lugar de { $players }
gameKept = Sua partida até aqui está no histórico.
connectAgain = Tentar de novo
roomConnecting = Conectando…
roomReconnecting = Reconectando…
roomLost = Sem conexão com a sala. O servidor pode ter parado.
roomGone = Esta sala foi fechada, ou o link está errado.
roomTooMany = O servidor atingiu o limite de salas. Tente mais tarde.
roomFull = Esta sala está cheia: o limite é de { $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}.
roomIdle = A sala fechou após { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
} sem atividade.
roomReplaced = Você abriu esta sala em outra aba.
roomOtherVersion = O servidor usa outra versão do Tilefall. Recarregue a página.
roomTooFast = O servidor encerrou a conexão: os comandos chegaram mais rápido que o permitido.
roomIllegal = O servidor encerrou a conexão: não pôde aceitar o que esta página enviou.
modes = Modos
mode = Modo
digName = Cavar
marathonLine = Cada vez mais rápido, por pontos
sprintLine = Linhas contra o relógio
ultraLine = Dois minutos, por pontos
digLine = Limpe o lixo
versusLine = Dure mais que o bot
zenLine = Sem gravidade, com desfazer
classicLine = As regras de 1989
customLine = Seu campo e suas peças
modeAtLevel = { $name }, nível { $level }
modeLength = Duração
marathonLength = 150 linhas
startLevel = Nível inicial
rowsOfGarbage = Linhas de lixo
botLevel = Nível do bot
botBeginner = Iniciante
botGentle = Tranquilo
botCasual = Casual
botSteady = Firme
botKeen = Esperto
botSharp = Afiado
botExpert = Craque
botMaster = Mestre
botChampion = Campeão
botUnbeatable = Imbatível
fieldSize = Tamanho do campo
gravity = Gravidade
gravityByLevel = Por nível
gravityNone = Nenhuma
gravityOneRow = 1 linha por segundo
gravityRows = { $rows } linhas por segundo
dealer = Sorteio
dealerBag = Bags embaralhadas
dealerUniform = Uniforme
piecesSeven = As sete
piecesSix = Seis exóticas
takeOverButton = Assumir
whichGames = Quais partidas
bothGames = Ambos
noPastGames = Suas partidas ficam aqui, para rever ou continuar.
showMore = Ver mais
exportThisGame = Exportar esta partida
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
moveCount = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
lineCount = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
largestTile = bloco { $tile }
oddsOfFours = { $percent }% de quatros
toppedOut = estourou o topo
badgeOnBoard = Em jogo
badgeDaily = Diário { $day }
badgeWon = Vitória
badgeUnfinished = Inacabada
badgeAssisted = Com ajuda
badgeFrom = De { $program }
matchRound = Disputa, rodada { $number }
unreadableGame = Partida ilegível
damagedRecords = Recordes danificados
damagedSettings = Ajustes danificados
damagedProgress = Progresso danificado
damagedCopy = uma cópia, do jeito que estava
makeRoomNote = Desta lista, ficam suas melhores partidas, { $count ->
    [one] { $count } mais recente
   *[other] as { $count } mais recentes
} e sua partida em andamento de cada modo ou tamanho.
deleteOlder = Excluir as antigas
deleted = { $count ->
    [0] Esta lista não tem partidas antigas para excluir.
    [one] { $count } partida excluída.
   *[other] { $count } partidas excluídas.
}
stillFull = O armazenamento continua cheio. Outras páginas deste site podem estar ocupando o espaço.
restore = Restaurar
storageFailed = Falha no armazenamento: { $cause }.
figureTile = Maior bloco
figureMoves = Jogadas
figureNumber = { $number }
bestGravity = Gravidade: { $gravity }
mergeCaption = Jogada { $moves } de { $length } · { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
blocksCaption = { $time } de { $length } · { $lines ->
    [0] { $lines } linhas
    [one] { $lines } linha
   *[other] { $lines } linhas
} · { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
stepFirst = { $unit ->
   *[move] Primeira jogada
    [second] Primeiro segundo
}
stepPrevious = { $unit ->
   *[move] Jogada anterior
    [piece] Peça anterior
    [second] Segundo anterior
}
stepNext = { $unit ->
   *[move] Próxima jogada
    [piece] Próxima peça
    [second] Próximo segundo
}
stepLast = { $unit ->
   *[move] Última jogada
    [second] Último segundo
}
position = Posição
playbackSpeed = Velocidade de reprodução
play = Jogar
playReplay = Reproduzir
delete = Excluir
reopen = Reabrir
playOn = Continuar
watch = Assistir
watchPaused = Esta partida está pausada, por isso o campo está oculto. Se você assistir agora, ela conta como partida com ajuda.
review = Análise
reviewProgress = Progresso da análise
nextError = Próximo erro
playFromHere = Jogar daqui
outlookLegend = Suas chances
reviewWorking = O treinador está olhando cada { $unit ->
   *[move] jogada
    [piece] peça
}…
reviewPlace = { $unit ->
   *[move] Jogada
    [piece] Peça
} { $number } de { $count }
reviewMoment = { $unit ->
   *[move] Jogada
    [piece] Peça
} { $number }
reviewMoments = { $unit ->
   *[move] As jogadas decisivas
    [piece] As peças decisivas
}
outlookBy = Chances por { $unit ->
   *[move] jogada
    [piece] peça
}
reviewSpoken = { $place }, chances de { $outlook }%. { $text }
reviewLostHere = perdida a partir daqui
reviewTry = Tente { $better }
reviewFailed = Não foi possível analisar a partida: { $cause }.
reviewPaused = Esta partida está pausada, por isso o campo está oculto. Se você analisar agora, ela conta como partida com ajuda.
reviewNow = Analisar agora
accuracy = precisão
accuracyLabel = Precisão
lessons = O que fazer diferente
lessonNumber = Lição { $number }
lessonExample = Exemplo { $number }/{ $count }
practise = Treinar
drillThis = Treinar este tabuleiro
commentsOn = A partir de agora, o treinador avalia cada jogada sua.
guardSetting = Avisar antes de um erro grave
guardNote = Isso é uma ajuda, e a partida fica marcada assim.
accuracySpoken = Precisão: { $accuracy }. { $story }
gradeBest = Melhor
gradeGood = Boa
gradeInaccuracy = Imprecisão
gradeMistake = Erro
gradeBlunder = Erro grave
gradeForced = Forçada
blocksLegend = Clara: a sua. Pontilhada: melhor.
mergeMethod = Primeiro, o treinador mede seu nível de jogo. Depois, o gráfico estima as chances de alguém como você durar mais algumas centenas de jogadas. Cada jogada é avaliada pela parte dessas chances que ela cedeu, antes da sorte do bloco novo. A precisão é a parte que você manteve do que estava em jogo, jogada a jogada.
blocksMethod = A cada peça, o bot estuda as próximas a partir da sua posição e da dele, buscando o objetivo do modo. As chances no gráfico vão de estourar o topo até a melhor pilha possível, e cada posição é avaliada pelo que tirou delas. A precisão conta 100 para a melhor posição e 0 para um erro grave.
import = Importar
importTitle = Importar partidas
importAbout = Cole ou escolha uma partida do Tilefall, 2048verse, Jstris ou TETR.IO, um link de desafio, um fumen ou um print do 2048.
chooseSide = Escolha uma rodada e um lado
roundNumber = Rodada { $number }
playerNumber = Jogador { $number }
exportVerse = Para o 2048verse
chooseFiles = Escolher arquivos…
open = Abrir
fileTooLarge = passa do limite de { $limit } MiB
fileRefused = { $file }: { $cause }.
notImportable = não é uma partida salva, um replay, um backup, um link nem um fumen
openAlone = links, posições, imagens e disputas precisam ser abertos um por vez
imported = { $count ->
    [one] { $count } partida lida
   *[other] { $count } partidas lidas
}; novas no seu histórico: { $added }.
restored = Backup restaurado: { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}; novas aqui: { $added }.
backup = Backup
backupAbout = O backup é um arquivo com todas as suas partidas, recordes, progresso e ajustes. Restaure-o em outro aparelho para continuar lá.
restoreNote = Restaurar só acrescenta ao que já existe. Nunca apaga uma partida nem baixa um recorde.
installNote = O navegador pode apagar as partidas de um site que você não abre há algum tempo. Para evitar isso, instale o Tilefall: escolha Instalar ou Adicionar à Tela de Início no menu do navegador.
saveBackup = Salvar backup
restoreBackup = Restaurar backup…
backupSaved = O backup está nos seus downloads.
backupFailed = Não foi possível criar o backup: { $cause }.
restoreFailed = Não foi possível restaurar esse arquivo: { $cause }.
backupReminder = Este navegador pode apagar suas partidas um dia.
fumen = Fumen
fumenPosition = Fumen desta posição
fumenPositionAbout = O campo como aparece, com as peças, para colar em qualquer editor de fumen.
copyPosition = Copiar esta posição
fumenGame = Fumen da partida
fumenGameAbout = A partida inteira, com uma página por peça.
copyGame = Copiar a partida
choosePage = Escolha uma página
fumenPage = Página
fumenPageOf = Página { $page } de { $pages }
previousPage = Página anterior
nextPage = Próxima página
playThisPage = Jogar esta página
enterBoard = Inserir um tabuleiro
pasteBoard = Ou cole um tabuleiro, em quase qualquer formato. Sua partida fica como está.
boardAsRead = O tabuleiro lido
cellAt = Linha { $row }, coluna { $column }
chooseScreenshot = Print…
yourScreenshot = O tabuleiro do seu print
readingPicture = Lendo a imagem…
notAPicture = não dá para abrir a imagem; ela precisa ser PNG, JPEG ou WebP
compareWithPicture = { $count ->
    [0] Se uma casa estiver errada, toque nela e depois no bloco certo.
    [one] Confira { $count } casa marcada e toque no bloco dela.
   *[other] Confira as { $count } casas marcadas e toque no bloco de cada uma.
}
unsureCell = { $cell }, incerta
noTileYet = O tabuleiro ainda não tem blocos.
clear = Limpar
playIt = Jogar
getHint = Pedir dica
readAsExponents = Os números foram lidos como expoentes: 1 é um 2, 2 é um 4, e assim por diante.
readWithoutMargins = Rótulos ou linhas em branco foram ignorados, pois sem eles o tabuleiro é quadrado.
readAsOblong = O tabuleiro foi lido como { $size } (linhas x colunas).
readAsOriginal = Esta é uma partida salva do 2048 original.
readWithoutLine = A linha { $line } foi ignorada.
unreadableProgress = Não foi possível ler todo o seu progresso: { $cause }. Uma cópia foi guardada.
unreadableSettings = Não foi possível ler todos os seus ajustes: { $cause }. Uma cópia foi guardada.
language = Idioma
languageAuto = O do navegador
languageNeedsStorage = Só dá para mudar o idioma com o armazenamento funcionando.
themeAuto = Sistema
themeLight = Claro
themeDark = Escuro
themeContrast = Contraste
themeClassic = Clássico
effectsFull = Todos
effectsCalm = Suaves
effectsOff = Nenhum
galleryInvitation = Veja como ele se move e coloque-o no seu site:
columns = Colunas
rows = Linhas
boardSize = Tamanho do tabuleiro
oddsOfFour = Chance de um 4
sizeNote = Cada tamanho e chance tem sua partida e seu recorde. Você não perde nada ao trocar.
swipeDistance = Distância do gesto
tuneSwipes = Ajustar os gestos
flickDistance = Distância do gesto rápido
flickSpeed = Velocidade do gesto rápido
diagonalMargin = Margem diagonal
flickNote = Um gesto curto vale se for rápido. Um quase na diagonal é recusado.
keys = Teclas
touchControls = Controles de toque
gestures = Gestos
gesturesAndButtons = Gestos e botões
tuneHandling = Ajustar a resposta
das = Atraso da repetição (DAS)
arr = Intervalo da repetição (ARR)
dcd = Pausa na peça nova (DCD)
softDropSpeed = Velocidade da queda suave
instant = Na hora
handlingNote = Um intervalo de 0 é instantâneo. Um frame dura cerca de 17 ms. O Clássico tem resposta própria.
keysAndGamepad = Teclas e controle
pressKey = Aperte uma tecla…
remove = Remover
keysReset = As teclas voltaram ao padrão.
resetKeys = Redefinir teclas
theme = Tema
effects = Efeitos
reducedMotionNote = Seu sistema pede menos movimento, então os efeitos ficam desligados.
effectSpeed = Velocidade dos efeitos
galleryLink = a galeria
keysMove = Setas, WASD ou HJKL
keysUndo = Backspace, U ou Ctrl+Z
keysRedo = Y, Ctrl+Y ou Ctrl+Shift+Z
keysHint = I ou ?
keysReview = V
keysAutoplay = O ou P
keysNewGame = N ou R
keysReadCells = Shift + setas
keysReadBoard = B
goOn = Continuar, jogar de novo
readCells = Ler casa por casa
readBoard = Ler o tabuleiro
mergeGamepad = No controle, o direcional ou o analógico esquerdo move, X desfaz e Y dá uma dica.
keyBound = { $key } agora é { $action }.
keyMoved = { $key } agora é { $action }, em vez de { $old }.
keyRemoved = Tecla removida: { $key }.
pressKeyFor = Aperte uma tecla ou um botão do controle para { $action }. Tab cancela.
addKey = Adicionar uma tecla para { $action }
removeKey = Remover { $key } de { $action }
places = Seções
learn = Aprender
progress = Progresso
back = Voltar
sound = Som
reviewAGame = Analisar uma partida
reviewAGameLine = O treinador mostra as jogadas que mais custaram e deixa você refazê-las.
noGameToReview = Jogue uma partida, e o treinador vai revê-la com você.
tryThings = Experimente
enterBoardLine = Travou em outro 2048? Use um print ou copie o tabuleiro e receba uma dica.
practiseBlocks = Treinar Blocks
practiseBlocksLine = Sem gravidade nem relógio, com desfazer e dicas.
bringGame = Trazer uma partida de fora
bringGameLine = Do 2048verse, Jstris ou TETR.IO, de um arquivo, link ou fumen.
yourBests = Seus recordes
noBests = Seu melhor resultado em cada modo fica aqui.
today = Hoje
course = O curso
drills = Treinos
yourNextLesson = Sua próxima lição. Leva um minuto.
lessonFinished = Concluída
noSuchLesson = essa lição não existe
stepOf = { $number }/{ $count }
stepLabel = tabuleiros
nextBoard = Próximo
nextLesson = Próxima lição
tryInDrill = Testar em um treino
answerByKey = Responda com uma seta.
answerBySwipe = Responda deslizando no tabuleiro.
answerRight = Certo!
answerRightNow = Isso mesmo.
answerWrong = Essa não. Tente a jogada melhor.
cannotShow = O treinador não está disponível
becauseOf = O motivo: { $cause }.
progressNotSaved = Seu progresso não está sendo salvo: { $cause }.
dailyPuzzle = Problema do dia
dailyPuzzleLine = Um tabuleiro por dia, igual para todo mundo.
dailyPuzzleDone = Feito. Amanhã tem outro.
ownPuzzles = Seus erros
ownPuzzlesLine = As jogadas que você errou voltam como problemas.
ownPuzzlesLater = Nenhum hoje. { $count ->
    [one] { $count } volta
   *[other] { $count } voltam
} depois.
ownPuzzlesHow = { $count ->
    [0] Termine uma partida de 2048, e o treinador transforma as piores jogadas em problemas.
   *[other] Cada erro volta depois de um dia, três dias e uma semana, até você acertar sempre.
}
ownPuzzleTask = Você errou neste tabuleiro em uma das suas partidas.
ratedPuzzles = Problemas
ratedPuzzlesLine = Quantos quiser, no seu rating de { $rating }.
badgeNew = Novo
badgeDue = { $count } a resolver
findTheMove = Ache a melhor jogada
puzzleTask = Uma jogada é claramente melhor que as outras.
noneDue = Nada para resolver hoje
puzzlesLeft = para hoje
rating = rating
ratingChanged = rating { $change }
nextPuzzle = Próximo problema
morePuzzles = Mais problemas
drillHow = Jogue de um tabuleiro até uma meta. Os blocos novos mudam a cada tentativa.
drillFirst = Seu primeiro 256
drillSecond = Rumo ao 512
drillThird = Rumo ao 1024
drillLast = A reta final
drillRecover = De volta ao canto
drillCrowded = Um tabuleiro lotado
drillOwn = Seu próprio tabuleiro
goalTile = Forme um { $tile }.
goalCorner = Leve o { $tile } a um canto em até { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}.
goalLast = Sobreviva por { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}.
drillTally = Sua taxa de sucesso é de { $rate }%: { $won } de { $tried }.
drillWon = Você conseguiu!
drillLost = Não foi desta vez.
movesMade = jogadas
movesLeft = restantes
giveUp = Desistir da tentativa
tryAgain = Tentar de novo
followGame = Acompanhar outro app
followGameLine = Receba uma dica a cada jogada de uma partida em outro app.
startFollowing = Começar
followHow = Faça a jogada no seu app e toque aqui onde o bloco novo surgiu.
tapNewTile = O tabuleiro após a jogada. Escolha a casa do bloco novo.
youMoved = Você moveu
newTileIs = Bloco novo
followOver = Não há mais jogadas
followOverHow = Se esse não é o seu tabuleiro, desfaça o último bloco.
samePieces = Mesmas peças
newPieces = Novas peças
piecesLeft = restantes
blocksDrillHow = Nada cai sozinho, então vá com calma. Reiniciar recomeça na hora.
drillStack = Três bags limpas
drillQuad = Monte um quad
drillDig = Cave até o fundo
drillSpin = Monte um T-spin
drillPco = Termine o Perfect Clear Opener
drillGrace = Termine o Grace System
drillOwnPosition = Sua própria posição
drillWonWithHint = Você conseguiu, com uma dica.
goalPerfectClear = Limpe o campo inteiro.
goalLines = Limpe { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}.
goalQuad = Limpe quatro linhas de uma vez.
goalSpin = { $count ->
    [1] Limpe uma linha com um T-spin.
    [2] Faça um T-spin double.
   *[3] Faça um T-spin triple.
}
goalDig = Limpe todas as linhas cinza.
goalClean = Coloque todas as peças sem deixar buracos.
goalUncover = Não deixe nenhuma casa coberta.
goalBest = Ache um bom lugar para esta peça.
failedCovers = Essa peça cobre uma casa vazia.
failedNoPieces = As peças acabaram.
failedTooHigh = As peças que restam não preenchem uma pilha tão alta.
failedNoI = Um quad precisa de uma peça I, e a última já foi.
failedNoT = A última peça T já foi. Desça-a e deixe o giro por último.
failedTopsOut = A pilha chegou ao topo.
hintPlace = Ponha a peça { $kind } no pontilhado.
hintHoldAndPlace = Reserve e ponha a peça { $kind } no pontilhado.
hintNoWay = O treinador não vê como chegar à meta daqui.
hintShowsTheWay = Se travar, a Dica mostra o caminho.
lessonDone = A lição termina aqui.
ownMisdrops = Seus misdrops
ownMisdropsLine = As peças que você colocou mal voltam como problemas.
ownMisdropsHow = { $count ->
    [0] Termine uma partida de Blocks, e o treinador transforma as piores jogadas em problemas.
    [one] { $count } volta outro dia.
   *[other] { $count } voltam outro dia.
}
ownMisdropTask = Você errou aqui em uma das suas partidas. Pode usar a reserva.
blocksDailyPuzzleLine = Um perfect clear por dia, igual para todo mundo.
perfectPuzzlesLine = Quantos quiser. Você está no nível { $level }.
perfectPuzzleTask = Você precisa de { $count ->
    [one] { $count } peça
   *[other] { $count } peças
}. Sobra uma, então use a reserva.
puzzleLevel = nível
finesse = Finesse
finesseLine = Chegue a cada lugar com o mínimo de teclas. Você ganha velocidade e erra menos.
finesseHow = Solte a peça no pontilhado.
finesseTask = { $kind } nas colunas { $from }–{ $to }. { $count ->
    [one] Basta { $count } tecla: a da queda.
   *[other] São { $count } teclas, contando a queda. Ir até a parede conta como uma.
}
finesseClean = Perfeito!
finesseMissed = Não é esse o lugar.
finesseFigure = peça { $number } de { $count }
keyCount = { $count ->
    [0] { $count } teclas
    [one] { $count } tecla
   *[other] { $count } teclas
}
finesseRound = { $clean } de { $count } sem falhas.
finesseOwed = { $count ->
    [0] Nenhuma posição precisa ser repetida.
    [one] { $count } posição vai voltar até você dominá-la.
   *[other] { $count } posições vão voltar até você dominá-las.
}
anotherRound = Outra rodada
openers = Aberturas
openersLine = Jeitos conhecidos de começar. O guia some conforme você aprende.
openerDouble = Monte um T-spin double.
openerTriple = Monte um T-spin triple.
openerTwoDoubles = Dois T-spin doubles em duas bags.
openerSingleDouble = Um T-spin single, depois um double.
openerSingleTriple = Um T-spin single, depois um triple.
openerDoubleTriple = Um T-spin double, depois um triple.
openerTripleDouble = Um T-spin triple, depois um double.
openerPerfect = Prepare um perfect clear para a segunda bag.
openerMirrored = Esta bag pede a versão espelhada.
openerSpin = Agora a peça T: desça e gire até o pontilhado.
openerFaded = Escolha você a ordem. A Dica traz o guia de volta.
openerByHeart = Desta vez, de cor. A Dica traz o guia de volta.
openerLearned = aprendida
openerBuilt = A abertura está montada.
openerOffShape = Essa peça não fica aí nesta abertura.
openerStuck = Nesta ordem, nem todas as outras peças chegam ao lugar.
openerTki = TKI 3
openerPco = Perfect Clear Opener
openerMko = MKO Stacking
openerDtCannon = DT Cannon
openerGrace = Grace System
openerAlbatross = Albatross Special
openerHachispin = Hachispin
openerPelican = Pelican
openerSdpc = Single Double PC
openerMrTSpin = Mr. T-Spin’s STD
openerBtCannon = BT Cannon
openerGamushiro = Gamushiro
openerHoneyCup = Honey Cup
openerMountainous = Mountainous Stacking 2
courseHoles = Não deixe buracos
courseHolesIdea = Uma casa coberta impede a linha de ser limpa. Gire e mova cada peça até a sombra assentar na pilha sem vão embaixo.
courseFlat = Empilhe plano
courseFlatIdea = Preencha primeiro os pontos mais baixos e deite as peças. Uma pilha plana limpa linhas e tem lugar para o que vier.
courseWell = Mantenha um poço
courseWellIdea = Deixe a última coluna vazia e preencha as outras nove. Uma peça I em pé limpa então quatro linhas, valendo o dobro de quatro singles.
courseHold = Use a reserva
courseHoldIdea = A reserva guarda a peça e traz a outra. Use-a para deixar uma peça I para depois ou se livrar de uma que não encaixa.
courseMend = Conserte um buraco
courseMendIdea = Desça uma peça e deslize-a sob a saliência, ou limpe as linhas acima do buraco. Nunca empilhe mais em cima dele.
courseDownstack = Cave
courseDownstackIdea = Limpe a linha de cima, mas veja antes onde está o próximo buraco. Deixe as sobras de cada peça fora dessa coluna.
courseSpin = T-spins
courseSpinIdea = Um encaixe em T precisa de teto em um dos lados. Ponha a peça T em pé, desça e gire por último. Assim, duas linhas valem mais que um quad.
coursePerfect = Perfect clears
coursePerfectIdea = Conte as casas vazias e divida por quatro: esse número de peças deve preenchê-las sem sobra. Cada espaço que você fechar deve ter quatro ou oito casas.
editor = Editor
editorLine = Desenhe uma posição, resolva, treine ou compartilhe.
editorField = Campo
editorKeys = As setas movem o cursor, e Espaço pinta. Uma letra escolhe a peça; G, o cinza; E, a borracha. Shift com uma seta pinta pelo caminho.
editorBrush = Pintar com
garbage = Cinza
eraser = Borracha
mirror = Espelhar
queue = Fila
noPiece = Nenhuma
pageComment = Comentário
addPage = Adicionar página
removePage = Remover esta página
thenPattern = Depois da fila, um padrão
patternHelp = Opcional. *p7 é uma bag inteira; *p3, três peças diferentes; e [SZ], uma dessas duas.
playPosition = Jogar
drillGoal = Meta
makeDrill = Criar treino
editorShare = Fumen e link
editorFumen = Fumen com todas as páginas
copyFumen = Copiar fumen
pasteFumen = Cole um fumen ou o link dele
openInEditor = Abrir no editor
solve = Resolver
solveLines = Linhas a limpar
solveAuto = Automático
solveMovement = As peças podem
solveHard = Só cair
solveSoft = Deslizar e girar
solveHalfTurns = Também 180°
solveHolds = Usar a reserva
solveCancel = Cancelar
solveCancelled = Cancelado.
solveChance = { $percent }%: { $successes } de { $total } filas { $successes ->
    [one] limpa
   *[other] limpam
} { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
} com { $pieces ->
    [one] { $pieces } peça
   *[other] { $pieces } peças
}.
solveFailures = Algumas que falham: { $queues }.
solveNone = Esta fila não consegue limpar { $lines ->
    [one] { $lines } linha
   *[other] { $lines } linhas
}.
solveFound = { $count ->
    [one] { $count } solução
   *[other] { $count } soluções
} para { $queue }.
solveMore = Pode haver mais.
solveChoose = Escolha uma para adicionar os passos como páginas.
solution = Solução { $number }, na ordem { $order }
finesseSetting = Uma falha de finesse
finesseIgnored = É ignorada
finesseSignalled = É mostrada
finesseRestarts = Reinicia a peça
finesseNote = Falha é usar mais teclas que o necessário. Reiniciar uma peça conta como desfazer, então essa partida só vale para o recorde com ajuda.
showPace = Mostrar peças por segundo e teclas por peça
pace = Ritmo
paceChart = O tempo de cada peça
tookSeconds = { $seconds } s
learnOf = O que aprender
courseCorner = Escolha um canto
courseCornerIdea = Um bloco grande no meio atrapalha todas as junções. Escolha um canto para ele e prefira as duas jogadas nessa direção.
courseCornerTask = Leve o maior bloco ao canto inferior esquerdo e mantenha-o lá.
courseMerges = Olhe antes de mover
courseMergesIdea = Cada jogada traz um bloco, e só uma junção tira outro. Procure primeiro blocos iguais nas linhas e colunas.
courseMergesTask = Ache a junção que importa.
courseMainRow = Encha a linha principal
courseMainRowIdea = Enquanto a linha do seu maior bloco tiver um espaço, ela pode deslizar. Com ela cheia, você também pode mover para a direita.
courseMainRowTask = Mantenha a linha de baixo o mais cheia possível.
courseOrder = Mantenha a ordem
courseOrderIdea = Os blocos devem diminuir conforme se afastam do canto. Assim, cada um fica ao lado daquele com que vai se juntar.
courseOrderTask = Tire os blocos pequenos do caminho dos maiores.
courseBuried = Não prenda blocos pequenos
courseBuriedIdea = Um 2 cercado de blocos grandes não consegue se juntar e desperdiça a casa por muito tempo.
courseBuriedTask = Dê a cada bloco pequeno um jeito de se juntar.
courseForced = Tenha uma jogada na manga
courseForcedIdea = Quando seus blocos formam um retângulo fechado, pode sobrar só a jogada para cima, para longe do canto. Pense um bloco à frente.
courseForcedTask = Ache a jogada que nenhum bloco novo estraga.
courseChain = Monte uma cadeia
courseChainIdea = Forme o próximo bloco acima da ponta menor da linha principal. Uma junção ali segue em cadeia até o canto.
courseChainTask = Prepare a junção que inicia a cadeia.
courseRecovery = Recupere-se de um deslize
courseRecoveryIdea = Todo mundo perde o canto às vezes. Pare e espere o momento em que ele fica vazio de novo.
courseRecoveryTask = Traga o maior bloco de volta.
courseCrowded = Sobreviva ao tabuleiro cheio
courseCrowdedIdea = Com poucas casas livres, espaço importa mais que ordem. Imagine o tabuleiro após cada jogada, com um bloco novo no pior lugar.
courseCrowdedTask = Ache a jogada que salva a partida.
courseEndgame = Chegue a 2048
courseEndgameIdea = A linha principal já está cheia de blocos grandes, então você joga em três linhas. Alimente a ponta menor e faça uma junção de cada vez.
courseEndgameTask = Dê o próximo passo rumo ao 2048.
streakDays = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias seguidos
}
streakLabel = { $count ->
    [0] dias seguidos
    [one] dia seguido
   *[other] dias seguidos
}
streakKept = Hoje já contou. Volte amanhã para aumentar a sequência.
streakAtRisk = Jogue uma partida ou resolva um problema hoje para mantê-la.
streakNone = Uma partida ou um problema inicia uma sequência.
streakTotals = Maior sequência: { $longest }. Partidas jogadas: { $games }.
calendarCaption = Você jogou { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
} em { $weeks ->
    [one] { $weeks } semana
   *[other] { $weeks } semanas
}.
dayPlayed = { $day }: { $count ->
    [0] treino
    [one] { $count } partida
   *[other] { $count } partidas
}
practiseNext = Próximo treino
yourHabits = Seus hábitos no 2048
yourBlocksHabits = Seus hábitos no Blocks
yourPractice = Seu treino no Blocks
habitHoles = Deixar buracos
habitJagged = Pilha irregular
habitWell = Tampar o poço
habitHold = Não usar a reserva
habitWastedT = Desperdiçar peças T
habitFinesse = Teclas demais
pieceHabitRate = { $now } a cada 100 peças.
pieceHabitRates = { $now } a cada 100 peças ultimamente; antes, { $before }.
habitCorner = Sair do canto
habitMainRow = Espaços na linha principal
habitForced = Saídas forçadas
habitOrder = Blocos fora de ordem
habitBuried = Prender blocos pequenos
habitMerges = Perder junções
habitRecovery = Pressa após um deslize
habitRate = Erros a cada 1.000 jogadas: { $now }.
habitRates = Erros a cada 1.000 jogadas: { $now } ultimamente; antes, { $before }.
trendFading = Em queda
trendSteady = Estável
trendGrowing = Em alta
charts = Suas últimas partidas
noCharts = Termine duas partidas do mesmo tipo, e os gráficos aparecem aqui.
chartMatches = Disputas
chartAssisted = { $name }, com ajuda
chartValues = Cada partida, desde a mais antiga: { $values }.
chartBetter = { $count ->
    [1] Sua última partida superou a marca anterior de { $before }.
   *[other] O típico das suas últimas { $count } partidas, e melhor que a marca anterior de { $before }.
}
chartWorse = { $count ->
    [1] Essa foi sua última partida. Na anterior: { $before }.
   *[other] O típico das suas últimas { $count } partidas. Antes era { $before }.
}
chartSame = { $count ->
    [1] Igual nas suas duas últimas partidas.
   *[other] O típico das suas últimas { $count } partidas, como antes.
}
milestones = Conquistas
notYet = Ainda não
featTile = Forme um { $tile }
featCourse = Termine o curso
featPuzzles = Resolva { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
featStreak = Jogue { $count ->
    [one] { $count } dia
   *[other] { $count } dias seguidos
}
featSprint = 40 linhas em menos de { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
featMarathon = Termine uma Maratona
featVersus = Vença o bot
skip = Pular
gotIt = Entendi
guideKeys = Aperte uma seta
guideSwipe = Deslize para qualquer lado
guideSlide = Todos os blocos se movem.
guideMerge = Junte dois blocos iguais
guideGoal = Eles dobram. Você chega a 2048?
guideMove = Mova a peça
guideTurn = Gire
guideDrop = Solte
guideCoach = Você tem um treinador
guideCoachDoes = Aperte Dica quando travar.
usually = normalmente { $value }
lessonComing = O treinador está olhando sua partida…
mergeLesson = Na jogada { $number }, você moveu { $played ->
   *[left] para a esquerda
    [up] para cima
    [right] para a direita
    [down] para baixo
}. { $reason }
blocksLesson = Peça { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = Consegue superar?
shareSameGame = Jogue a mesma partida:
savePicture = Salvar imagem
copyText = Copiar texto
send = Enviar…
latestMoves = Últimas jogadas
noMovesYet = Suas jogadas vão aparecer aqui.
roomOnBoard = Espaço no tabuleiro
modesOf = Modos do { $name }
playMode = Jogar { $name }
mergeDailyLine = Os mesmos blocos para todos hoje
blocksDailyLine = As mesmas peças para todos hoje
boardOfSize = { $rows }×{ $columns }
boardUsual = O tabuleiro de sempre
boardTight = Rápido e implacável
boardRoomy = Com espaço para errar
boardRelaxed = Uma partida longa e calma
boardEndless = Blocos sem fim
otherErrors = Outros erros
reviewGone = Essa partida não está mais aqui.
accuracyInFull = Sua precisão foi de { $accuracy }%.
keypad = O bloco da casa marcada
keypadHelp = Toque em um bloco para cada casa, uma por vez.
emptyCell = Vazia
lookAndSound = Visual e som
vibration = Vibração
arrowButtons = Setas na tela
showMoveCounter = Contador de jogadas
showTimer = Cronômetro, com parcial a cada bloco inédito
buttonsFor = Botões de giro e queda
leftHand = À esquerda
rightHand = À direita
halfTurnButton = Botão de meia-volta
previews = Prévias
countdownLength = Contagem regressiva
showGhost = Sombra da peça
showGrid = Grade
showMarks = Marcas nas peças
pieceColours = Cores das peças
palette = Paleta
paletteOwn = Do Tilefall
paletteFamiliar = Tradicional
colourOf = Cor da peça { $kind }
resetColours = Redefinir cores
entryTurn = Segurar a tecla de giro gira a próxima peça
entryHold = Segurar a tecla de reserva troca a próxima peça
softDropCarry = A queda suave continua na próxima peça
tooManyKeys = { $action } não aceita mais teclas. Remova uma antes.

## Gallery

galleryTitle = Dois jogos.
pauseScene = Pausar { $title }
resumeScene = Retomar { $title }
sceneStill = Seu sistema pede menos movimento, então esta cena fica parada.
tagOf = a tag de “{ $title }”
settingsOf = Ajustes de “{ $title }”
galleryGames = Jogos
playMerge = Jogar 2048
playBlocks = Jogar Blocks
gallerySubtitle = Uma tag para cada.
galleryAbout = Cada painel aqui é o motor de verdade, rodando. Mude os ajustes e copie a tag para a sua página.
galleryStart = Na sua página
stepScript = Ponha o script junto da sua página
downloadScript = Baixar
stepLoad = Carregue com uma linha
stepTag = Adicione um jogo
scriptTag = a tag do script
gameTag = a tag do jogo
galleryHeroes = Destaques para uma página inicial
galleryMotion = Como o 2048 se move
snippetCopy = Copiar
snippetCopied = Copiado
snippetSelected = Selecionado
quickPlayerTitle = O jogador rápido
heroTitle = O destaque do 2048
blocksHeroTitle = O destaque do Blocks
quickPlayerText = Ele olha duas jogadas à frente e dá um valor a cada direção, mostrado em quatro barras. Um tabuleiro esmaecido antecipa a escolha antes da jogada.
heroText = Do meio de uma partida, o jogador rápido joga com gestos desenhados que passam pelo juiz de verdade. O primeiro toque ou tecla entrega o tabuleiro ao visitante.
blocksHeroText = O jogador rápido cava o lixo que sobe, em qualquer campo e com qualquer conjunto de peças. Um clique ou uma tecla assume o jogo em plena queda.
foldTitle = Dobrar e travar
stretchTitle = Esticar e achatar
rewindTitle = Rebobinar ao desfazer
burstsTitle = Explosões e tremor
collapseTitle = Desabamento
foldText = Um bloco formado em uma jogada fica travado até o fim dela, então 2 2 4 vira 4 4, e não 8. Gire o tabuleiro, e toda direção é essa mesma dobra.
stretchText = Os blocos aceleram, esticam no caminho e achatam ao chegar. Os dois tabuleiros recebem os mesmos comandos rápidos, mas só o nosso joga os que chegam no meio do movimento.
rewindText = Desfazer roda a jogada ao contrário: cada junção se separa, os blocos voltam ao lugar e o mais novo encolhe até sumir. A mesma jogada traz depois o mesmo bloco.
burstsText = Blocos pequenos só pulsam. A partir de 16, uma junção solta três estilhaços a cada duplicação e aumenta o tremor, e um novo maior bloco triplica os dois.
collapseText = No tabuleiro cheio, linhas ligam os pares que mantêm a partida viva. Quando o último some, os blocos caem e quicam, e um tabuleiro desce do alto.
coloursTitle = Cores e dígitos que cabem
coloursText = Cada bloco tem sua cor: nos temas claro e escuro, elas vão do creme ao verde-azulado, passando por vermelho e violeta; o 2048 é dourado, e os seguintes são joias com borda de ouro. Dobre o bloco e veja o número encolher para caber.
swipesTitle = Juiz de gestos
swipesText = Só contam as duas pontas do gesto e o tempo: um curto vale se for rápido, e um quase na diagonal é recusado. Desenhe no painel para ele julgar o seu.
controlPace = Ritmo
controlDepth = Profundidade
controlMoves = Jogadas
controlField = Campo
controlPieces = Peças
controlDistance = Distância
controlDiagonal = Diagonal
controlFlick = Gesto rápido
controlFlickAt = Rápido a
controlSpeed = Velocidade
controlEffects = Efeitos
controlTheme = Tema
foldOnce = Juntar uma vez
foldWithout = Sem a regra
stretchWaits = Espera cada movimento
rewindStart = Backspace desfaz
halveTile = Metade
doubleTile = Dobro
foldAs = A dobra, { $direction ->
   *[left] para a esquerda
    [up] para cima
    [right] para a direita
    [down] para baixo
}
stretchOurs = Tilefall: jogou { $sent } de { $sent }
stretchOther = Com espera: jogou { $played } de { $sent }
rewindStep = { $direction ->
   *[undo] Desfazer
    [left] Para a esquerda
    [up] Para cima
    [right] Para a direita
    [down] Para baixo
} · pontos: { $score }
burstOne = Uma junção
burstLarge = Uma junção grande
burstSeven = Sete junções
pairsLeft = { $count ->
    [0] Não resta nenhum par
    [one] Resta { $count } par
   *[other] Restam { $count } pares
}
swipeVerdict = { $kind ->
   *[swipe] gesto { swipeDirection }
    [flick] gesto rápido { swipeDirection }
    [short] curto demais
    [diagonal] recusado
}
swipeDirection = { $direction ->
   *[left] para a esquerda
    [up] para cima
    [right] para a direita
    [down] para baixo
}

## Terminal

groupMark = { "." }
dayOfMonth = { $day } { $month ->
   *[1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
    [12] dez
}
quit = Sair
menuKeys = ↑ ↓ escolher   ← → mudar   Enter jogar   Q sair
menuMergeDaily = 2048 diário
menuSameTiles = os mesmos blocos para todos
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks diário
menuSamePieces = as mesmas peças para todos
presetLevel = a partir do nível { $value }
presetLength = { $value }
presetRows = { $value } linhas
presetBot = o bot no nível { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = Sem bags
pastGamesKeys = ↑ ↓ escolher   Enter continuar   W assistir   F filtrar   Q voltar
menuOnly = Só partidas de { $name }
menuNoGames = suas partidas ficam aqui
dailyOf = { $name }, diário
unreadable = Ilegível
gameIsGone = Essa partida não existe mais.
watchPausedAgain = Partida pausada: assistir conta como ajuda. Aperte W de novo para assistir.
windowTooSmall = A janela é pequena demais: tem { $size } e precisa de { $needed }.
qQuits = Q sai
rowsIncoming = A caminho
splitAt = Bloco { $tile }
pieceLabel = Peça
moveLabel = Jogada
outlookLabel = Chances
doSoftDrop = descer
doHardDrop = soltar
doTurnRight = girar dir.
doTurnLeft = girar esq.
doTurnHalf = meia-volta
doHold = reservar
doUndo = desfazer
doHint = dica
doAutoplay = automático
doPause = pausar
doRestart = reiniciar
doMove = mover
doReview = analisar
doExport = exportar
doQuit = sair
doUndoRedo = desfaz, refaz
doHintReview = dica, análise
doNewGame = novo jogo
doPlayPause = ver, pausar
doStep = passo
doJump = pular
doEnd = fim
doSpeed = velocidade
doErrors = erros
doKeyMoves = jogadas-chave
doPlayFromHere = jogar daqui
doBack = voltar
enterStarts = Enter começa
enterResumes = Enter continua
enterPlaysAgain = Enter joga de novo
vReviews = V analisa
resultYourBest = { $result }, seu recorde
reviewAfterGame = A análise abre quando a partida terminar.
noReleases = Este terminal não detecta teclas soltas: ele as repete no próprio ritmo.
anyKeyTakesOver = Jogo automático. Qualquer tecla do jogo assume o controle.
autoplayAt = Jogo automático a { $speed }×. O pausa.
overKeys = Fim de jogo. V analisa, N começa outro, U desfaz.
wonAndOverKeys = Você fez 2048! { overKeys }
lastIsKept = O anterior está no Histórico.
playingFrom = Jogando a partir da jogada { $number }.
wholeIsKept = A partida inteira está no Histórico.
tableUnused = Uma tabela não foi usada: { $cause }.
replay = Replay
playing = Rodando
replayMove = jogada { $number } de { $count }
partOf = { $part } de { $whole }
reviewingMove = Analisando a jogada { $done } de { $all }
reviewingPiece = Analisando a peça { $done } de { $all }
qGoesBack = Q volta
arrowContrast = { $best } e não { $played }
lostFromHere = perdida aqui
notSavedBar = NÃO SALVO (E exporta a partida): { $cause }
leaveUnsaved = Partida não salva. Exporte antes, ou repita para sair mesmo assim.
unreadableLastGame = Não foi possível abrir sua última partida: { $cause }. Ela foi guardada como { $file }.
unreadableFile = Não foi possível ler { $file } por inteiro: { $cause }.
forkedInTerminal = Esta partida também seguiu em outra janela. As duas versões foram guardadas.
wroteFile = Arquivo salvo: { $file }
cannotWriteFile = Não foi possível gravar { $file }: { $cause }.
savingAgain = Já dá para salvar de novo.
plainHelp = Digite left, up, right ou down (ou l, u, r, d), undo, redo, hint, board, review, new, export, help ou quit.
plainUnknown = { $word } não é um comando. { plainHelp }
plainPlayFrom = Para jogar daqui, digite @{ $number }
plainNotSaved = Não salvo: { $cause }. Tente export.
menuLessons = Lições de 2048
menuPuzzles = Problemas de 2048
menuPuzzlesLine = o de hoje, seus erros e mais
lessonOf = Lição { $number } de { $count } (L para mais): { $text }
boardLabel = Tabuleiro
dueLabel = Para hoje
ratingLabel = Rating
doAnswer = responder
doNextBoard = próximo
