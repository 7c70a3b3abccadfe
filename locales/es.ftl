# Spanish. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "," }
score = Puntos
best = Récord
assistedBest = Récord con ayuda
undo = Deshacer
redo = Rehacer
newGame = Nueva partida
restart = Reiniciar
dismiss = Cerrar
export = Exportar
notSaved = Sin guardar
hint = Pista
autoplay = Auto
autoplaySpeed = Velocidad del juego automático: { $speed }×
mergeName = 2048
mergeBoard = Tablero de 2048
mergeKeys = Las flechas mueven las fichas. Mayús con una flecha lee casilla por casilla, B lee el tablero, U deshace, I da una pista.
mergeTable = Fichas
empty = vacía
moveLeft = Mover a la izquierda
moveUp = Mover hacia arriba
moveRight = Mover a la derecha
moveDown = Mover hacia abajo
mergeHelpKeys = Mueve las fichas con las flechas, o arrastra.
mergeHelpTouch = Desliza para mover las fichas.
mergeHelpGoal = Las fichas iguales se unen. Llega a 2048 para ganar.
clickToPlay = Haz clic para jugar
tapToPlay = Toca para jugar
tooDiagonal = Muy en diagonal: desliza más recto
won = ¡Llegaste a 2048!
over = Fin de la partida
result = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
wonResult = ¡Llegaste a 2048! { $score } puntos
keepGoing = Seguir
playAgain = Jugar de nuevo
blocksField = Tablero de Blocks
next = Próxima
hold = Reserva
lines = Líneas
linesLeft = Faltan
level = Nivel
time = Tiempo
pieces = Piezas
piecesASecond = Piezas/s
keysAPiece = Teclas/pieza
wastedKeys = Teclas extra
rowsSent = Enviadas
rowsReceived = Recibidas
rival = Bot { $level }
youWon = Ganaste
rivalWon = Ganó el bot
takeOver = Auto: mueve para tomar el control
hidden = oculto
singles = Simples
doubles = Dobles
triples = Triples
quads = Quads
spins = T-spins
minis = Minis
perfectClears = Perfect clears
bestCombo = Mejor combo
start = Empezar
pause = Pausa
paused = En pausa
resume = Continuar
finished = Completado
timeUp = Se acabó el tiempo
yourBest = Tu récord
bestSoFar = Récord: { $best }
move = Mover
turn = Girar
softDrop = Caída suave
hardDrop = Caída rápida
turnRight = Giro derecha
turnLeft = Giro izquierda
turnHalf = Media vuelta
halfTurnSign = 180°
describe = Describir
dragAcross = Arrastra a un lado
dragDown = Arrastra abajo
flickDown = Desliza rápido abajo
tapASide = Toca a un lado u otro
swipeUp = Desliza arriba
marathon = Maratón
marathonAim = Completa filas para eliminarlas. Suma todo lo que puedas en 150 líneas.
endless = Sin fin
endlessAim = Completa filas para eliminarlas mientras las piezas caen cada vez más rápido.
sprint = Sprint
sprintAim = Haz 40 líneas lo más rápido que puedas.
sprintOf = Sprint { $lines }
sprintOfAim = Haz { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
} lo más rápido que puedas.
ultra = Ultra
ultraAim = Suma todo lo que puedas en dos minutos.
dig = Excavar { $rows }
digAim = Elimina { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} de basura lo más rápido que puedas.
zen = Zen
zenAim = Sin gravedad ni reloj. Puedes deshacer cualquier pieza.
versus = Versus
versusAim = Haz dos o más líneas a la vez para enviar basura y llenarle el tablero al bot.
classic = Clásico
classicAim = Las reglas de 1989: una pieza a la vista, sin reserva, sombra ni caída rápida.
custom = A medida
customAim = Tú eliges tablero, velocidad, reparto y piezas.
toBeat = Por superar
started = Nueva partida.
putAside = Tu última partida queda guardada.
bringBack = Volver a ella
caughtUp = Esta partida siguió en otra pestaña. El tablero ya está al día.
storageBlocked = El almacenamiento está bloqueado: esta partida podría perderse al salir.
storageFull = El almacenamiento está lleno: tus últimas jugadas podrían perderse al salir.
unreadableSave = No se pudo abrir tu partida guardada: { $cause }. Se conserva como estaba.
unreadableRecords = No se pudieron leer todos tus récords: { $cause }. Se conserva una copia.
unreadableLoad = No se pudo abrir esa partida: { $cause }.
noEngine = No se pudo iniciar el juego: { $cause }
putAsideUnstored = Tu última partida solo se conserva hasta que salgas de esta página.
forked = Esta partida también siguió en otra pestaña. Se conservan ambas versiones.
displaced = Otra pestaña también empezó una partida. Queda en tu historial.
makeRoom = Liberar espacio
noAutoplay = Tu sistema pide reducir el movimiento, así que el juego no avanza solo.
newBest = ¡Nuevo récord!
details = Detalles
moves = Jugadas
splits = Parciales
nextTile = Ficha mayor: { $tile }. Siguiente: { $next }.
coachIdle = ¿Dudas? Pista te muestra una buena jugada y te dice por qué.
you = Tú
attackAMinute = { $rows } ataque/min
garbageWaiting = Basura en camino
garbageHelp = La barra roja indica la basura que te va a llegar. Haz líneas para cancelarla.
keyPeriod = { "." }
keySlash = /
keySpace = Espacio
keyEnter = Enter
keyBackspace = Retroceso
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = Flecha izquierda
sayKeyArrowRight = Flecha derecha
sayKeyArrowUp = Flecha arriba
sayKeyArrowDown = Flecha abajo
keyPad8 = Select
keyPad9 = Start
gamepadButton = Botón { $name }
sayLeft = Izquierda
sayUp = Arriba
sayRight = Derecha
sayDown = Abajo
sayMove = { $direction }: { $merges }nuevo { $tile } en fila { $row }, columna { $column }; puntos: { $score }.
sayMade = formaste { $tiles };{" "}
sayAnd = {" y "}
sayMerges = { $count ->
    [one] { $count } unión
   *[other] { $count } uniones
};{" "}
sayUndid = Jugada deshecha: { $direction }; puntos: { $score }.
sayDirectionBlocked = { $direction }: no se puede mover.
sayCell = { $tile }, fila { $row }, columna { $column }.
sayRow = Fila { $row }: { $tiles }.
sayScore = Puntos: { $score }.
sayHint = Pista: { $direction }.
sayWon = ¡Llegaste a 2048 y ganaste!
sayPlayOn = Puedes seguir si quieres.
sayNoMoves = Fin de la partida: no quedan jugadas.
sayNothingToUndo = Nada que deshacer.
sayNothingToRedo = Nada que rehacer.
clearSingle = Simple
clearDouble = Doble
clearTriple = Triple
clearQuad = Quad
clearSpin = T-spin { $lines }
clearMini = Mini T-spin { $lines }
clearBackToBack = Back to back
clearCombo = Combo { $count }
clearPerfect = Perfect clear
levelUp = Nivel { $level }
sayCount = { $seconds }.
sayStarted = Ya.
sayPaused = En pausa.
sayPlaceHint = Pista: { $piece } { $row }
hintHold = Reserva primero
hintByQuick = Jugador rápido
hintPerfectIn = { $count ->
    [one] Perfect clear ahora
   *[other] Perfect clear en { $count }
}
finesseFault = { $count ->
    [one] { $count } tecla de más
   *[other] { $count } teclas de más
}
tapLeft = Un paso a la izquierda
tapRight = Un paso a la derecha
leftToWall = Hasta la pared izquierda
rightToWall = Hasta la pared derecha
shortestWay = El camino más corto: { $way }.
finesseWay = Para esa pieza bastaba:
splitAhead = { $lines } líneas: { $seconds } s de ventaja
splitBehind = { $lines } líneas: { $seconds } s de retraso
paceSpeed = { $count }/s
paceKeys = { $count } tecl./pza.
sayIncoming = Filas en camino: { $rows }.
sayVersusWon = Ganaste en { $time }.
sayBlocked = No se puede.
sayUndone = Deshecho.
sayNoPieceToUndo = Nada que deshacer.
sayLocked = Fijada.
sayHeld = En reserva: { $kind }.
sayGarbage = Filas de basura: { $rows }.
sayFinished = Completado en { $time }; puntos: { $score }.
sayTimeUp = Se acabó el tiempo; puntos: { $score }.
sayToppedOut = Fin de la partida; puntos: { $score }.
sayPiece = { $kind }, desde arriba: { $rows }.
sayColumn = columna { $from }
sayColumns = columnas { $from } a { $to }
sayAtRow = En la fila { $row }.
sayLands = Cae en la fila { $row }.
sayGaps = Huecos debajo: { $count }.
sayWouldClear = Líneas que hace: { $count }.
sayHeights = Alturas desde la izquierda: { $heights }.
sayHoles = Huecos en la fila { $row }: { $columns }.
sayNext = Siguientes: { $kinds }.
sayTotals = Puntos: { $score }; líneas: { $lines }.

## Coach

coachLeft = a la izquierda
coachUp = hacia arriba
coachRight = a la derecha
coachDown = hacia abajo
coachOnlyMove = { $direction } es la única jugada.
coachSafer = { $direction } es una jugada más segura: { $risk } de riesgo de perder en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}, frente a { $rivalRisk } al mover { $rival }.
coachWins = { $direction } une dos { $half } en un { $tile } y gana.
coachMakes = { $direction } une dos { $half } en un { $tile }; mover { $rival } no lo haría.
coachKeepsCorner = { $direction } mantiene tu { $tile } en una esquina; mover { $rival } lo sacaría.
coachReachesCorner = { $direction } lleva tu { $tile } a una esquina; mover { $rival } lo dejaría fuera.
coachAvoidsForced = { $direction } te deja una salida. Tras mover { $rival }, una ficha nueva podría obligarte a sacar tu { $tile } de su esquina.
coachFillsRow = { $direction } mantiene más llena la línea de tu { $tile }; mover { $rival } le dejaría un hueco.
coachAvoidsBurying = { $direction } deja un { $tile } libre para unirse; mover { $rival } lo encerraría entre fichas mayores.
coachKeepsOrder = { $direction } cuida más el orden: mover { $rival } dejaría el { $smaller } entre el { $larger } y tu esquina.
coachPairs = { $direction } alinea dos { $tile } para unirlos; mover { $rival } los dejaría separados.
coachMoreRoom = { $direction } deja más espacio: { $free ->
    [one] { $free } casilla libre
   *[other] { $free } casillas libres
}, frente a { $rivalFree } al mover { $rival }.
coachHolds = { $direction } deja tu { $tile } en su lugar; mover { $rival } lo desplazaría.
coachChains = { $direction } deja el { $tile } junto al { $double } que puede llegar a igualar; mover { $rival }, no.
coachLeaves = { $direction } deja { $free ->
    [one] { $free } casilla libre
   *[other] { $free } casillas libres
} y es lo que mejor resiste las próximas jugadas.
coachLeavesOne = { $direction } deja una sola casilla libre, pero es lo que mejor resiste las próximas jugadas.
coachByQuick = Jugador rápido: { $sentence }
coachByExact = Juego perfecto: { $sentence }
coachByTable = Probabilidad exacta del próximo { $tile }, si no se mueve ninguna ficha grande. { $sentence }
coachBest = Mejor
coachGood = Buena
coachWeak = Floja
coachBad = Mala
coachBlocked = Cerrada
coachSafe = sin riesgo
coachRisk = riesgo { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = probabilidad { $amount }
coachPointsLess = { $amount } puntos menos
coachMarksLess = { $amount } menos de nota
coachRating = { $direction }: { $value }, { $risk }.
storyNoMove = Aún no hay ninguna jugada.
storyNoStake = Aún no ha habido nada en juego.
storyNotOver = La partida no ha terminado.
storyLostAt = La partida se perdió en la jugada { $number }, { $cause }.
storyLostFrom = La partida se fue escapando desde la jugada { $number }, { $cause }.
causeBoard = en un tablero que ya iba camino de llenarse
causeChoices = por tus decisiones
causeMostlyChoices = más por decisiones que por mala suerte
causeBoth = tanto por decisiones como por mala suerte
causeMostlyLuck = más por mala suerte que por decisiones
causeLuck = por mala suerte
storyUntidy = Ninguna jugada fue un error, pero muchas cedieron un poco.
storyGoodLuck = En general, las fichas nuevas ayudaron.
storyAverageLuck = Las fichas nuevas fueron más o menos normales.
storyPoorLuck = En general, las fichas nuevas no ayudaron.
storyRough = Las cifras del jugador rápido son aproximadas.
storyExact = Las cifras son exactas.
moveForced = Moviste { $played }, la única jugada.
moveNoStake = Moviste { $played }, sin nada en juego.
moveBest = Moviste { $played }, y no había nada mejor.
moveGood = Moviste { $played }, una buena jugada, aunque { $best } era algo mejor.
moveInaccuracy = Moviste { $played }, una imprecisión.
moveMistake = Moviste { $played }, un error.
moveBlunder = Moviste { $played }, un error grave.
moveWithoutCorner = Tu { $tile } está fuera de la esquina, y eso complica cada jugada.
moveCost = En promedio, eso cuesta { $points } puntos.
moveContrast = { $best }, no { $played }
tileLucky = Hubo suerte con la ficha siguiente.
tileGoodAndLikely = La ficha siguiente ayudó.
tileUnlucky = Hubo mala suerte con la ficha siguiente.
tileBadAndLikely = La ficha siguiente lo empeoró.
lessonCorner = Mantén tu ficha mayor en una esquina: en { $count } de tus jugadas la sacaste o la dejaste fuera.
lessonNoCorner = Forma tu ficha mayor en una esquina y mantenla ahí: estuvo fuera durante el { $share } de esta partida.
lessonMainRow = Llena primero la línea de tu ficha mayor para que no se deslice: en { $count } de tus jugadas dejaste un hueco ahí.
lessonForced = Guárdate una jugada que no toque tu esquina: en { $count } de tus jugadas dejaste que la ficha siguiente te la quitara.
lessonOrder = Ordena las fichas de mayor a menor desde tu esquina: en { $count } de tus jugadas una pequeña quedó estorbando a una mayor.
lessonBuried = Deja las fichas pequeñas donde puedan unirse: en { $count } de tus jugadas encerraste una entre fichas mayores.
lessonMerges = Busca fichas iguales antes de mover: en { $count } de tus jugadas dejaste pasar una unión o la ocasión de prepararla.
lessonRecovery = Ve con calma cuando tu ficha mayor salga de su esquina: en { $count } de tus jugadas tras un desliz lo empeoraste.
verdictBest = La mejor jugada. { $why }
verdictGood = { $direction } está bien, aunque no es lo mejor. { $why }
verdictInaccuracy = { $direction } es una imprecisión. { $why }
verdictMistake = { $direction } es un error. { $why }
verdictBlunder = { $direction } es un error grave. { $why }
verdictWarning = ¿Seguro? { $why } Mueve { $played } otra vez para confirmar.
storyNoPiece = Aún no se ha colocado ninguna pieza.
storyLostFromPiece = La pila no se recuperó tras la pieza { $number }.
storyWasted = Pulsaste { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
} de más.
judgedVersus = Se valoran el ataque y la seguridad.
judgedScore = Se valoran los puntos, con spins y back to back.
judgedClean = Se valora apilar limpio para hacer quads.
judgedSprint = Se valora apilar limpio y bajo.
judgedDig = Se valora la rapidez al quitar la basura.
judgedQuick = Con estas reglas evalúa el jugador rápido, así que las cifras son aproximadas.
pieceInColumn = { $kind } en la columna { $from }
pieceInColumns = { $kind } en las columnas { $from }–{ $to }
pieceAtColumn = { $kind } en { $from }
pieceAtColumns = { $kind } en { $from }–{ $to }
placedForced = Pusiste la { $place }: en cualquier lugar habrías llegado al tope.
placedBest = Pusiste la { $place }: no había lugar mejor.
placedGood = Pusiste la { $place }: un buen lugar.
placedInaccuracy = Pusiste la { $place }: una imprecisión.
placedMistake = Pusiste la { $place }: un error.
placedBlunder = Pusiste la { $place }: un error grave.
placedWasted = Usaste { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
} de más.
placeBetter = Era mejor { $way }: { $why }.
placeALittleBetter = Era algo mejor { $way }: { $why }.
wayHold = usar la reserva y poner la { $place }
wayNoHold = no reservar y poner la { $place }
wayElsewhere = poner la { $place }
waySpin = encajarla con un giro
wayRotated = girarla de otra forma ahí
placedSlowly = Dudaste: te llevó { $seconds } s.
paceSummary = Una pieza solía llevarte { $usual } s. { $count ->
    [0] Nunca te detuviste mucho.
    [one] Una te llevó mucho más y te costó { $lost } s.
   *[other] Las { $count } más lentas te costaron { $lost } s.
}
lessonHoles = Mira la sombra antes de soltar: con { $count } de tus piezas tapaste una casilla vacía.
lessonJagged = Mantén la pila plana para que toda pieza tenga lugar: con { $count } de tus piezas hiciste una torre o un escalón alto.
lessonWell = Deja una columna libre para la I: con { $count } de tus piezas tapaste ese pozo.
lessonHold = Reserva la pieza que no encaje: en { $count } de tus piezas, la otra tenía un lugar mejor.
lessonWastedT = Guarda la T para un spin, que aquí vale mucho más: colocaste { $count } sin hacerlo.
lessonFinesse = Usa menos teclas: con { $count } de tus piezas diste un rodeo innecesario.
whyPerfectClear = { $count ->
    [one] así haces un perfect clear
   *[other] así inicias un perfect clear en { $count } piezas
}
whyTopsOut = tu jugada llega al tope
whyNoRoom = tu jugada deja poco espacio para las próximas piezas
whyCovers = tu jugada tapa { $count ->
    [one] { $count } casilla vacía
   *[other] { $count } casillas vacías
}
whyClears = así haces un { $clear }
whyMiniSpin = así haces un mini T-spin { $clear }
whySpin = así haces un T-spin { $clear }
whySingle = simple
whyDouble = doble
whyTriple = triple
whyQuad = quad
whyBurns = así guardas las filas para una jugada mejor
whyLower = así la pila queda { $count ->
    [one] { $count } fila
   *[other] { $count } filas
} más baja
whyFlatter = así la pila queda más plana
whyAhead = así encajan mejor las próximas piezas

## Page

games = Juegos
menu = Menú
daily = Diario
challenge = Reto
pastGames = Historial
settings = Ajustes
close = Cerrar
reload = Recargar
updateReady = Hay una nueva versión de Tilefall.
blocksName = Blocks
working = Un momento…
myGame = Mi partida
dailyOn = Diario, { $day }
unreadableLink = No se pudo abrir ese enlace: { $cause }.
challengeOpen = Supera { $target }
challengeBeaten = Superaste { $target }
challengeHelped = Superaste { $target }, con ayuda
challengeTied = Igualaste { $target }
challengeMissed = No llegaste a { $target }
mergeChallenge = Este enlace inicia la misma partida, con las mismas fichas para las mismas jugadas.
blocksChallenge = Este enlace inicia la misma partida, con las mismas piezas.
pointsToBeat = Tus { $target } puntos son la marca por superar.
scoreToBeat = Tu marca de { $target } es la que hay que superar.
timeToBeat = Tu tiempo de { $target } es el que hay que superar.
copyByHand = Ya está seleccionado: cópialo desde ahí.
challengeLink = Enlace del reto
privateLink = La dirección solo funciona en este dispositivo. Otra persona puede pegarla en su Tilefall, en Progreso, Importar.
share = Compartir
copyLink = Copiar enlace
copied = Copiado.
ghost = Fantasma
aheadByLines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
} de ventaja
behindByLines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
} por detrás
aheadByPoints = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
} de ventaja
behindByPoints = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
} por detrás
neckAndNeck = A la par
ghostMovesLeft = { $count ->
    [0] La partida del fantasma termina aquí.
    [one] Al fantasma le queda { $count } jugada.
   *[other] Al fantasma le quedan { $count } jugadas.
}
ghostDamaged = El fantasma de este enlace está dañado o incompleto. Aun así, puedes intentar superar el resultado.
ghostInLink = Tu rival compite contra el fantasma de tu partida.
ghostTooLong = Esta partida es muy larga para un enlace. Para que compitan contra ella, envía también el archivo.
saveGameFile = Guardar archivo
reply = Responder
shareReply = Hiciste { $target }. Aquí va mi respuesta:
race = Competir
friends = Amigos
playAFriend = Jugar con amigos
playAFriendLine = Por enlace, en una pantalla o en vivo
liveRoom = En vivo, en una sala
liveRoomLine = Hasta 8 personas, cada una en su dispositivo. Sin cuentas.
openRoom = Abrir una sala
howToHost = Una sala necesita el programa Tilefall. Ejecuta esto en un equipo de tu red y abre la dirección que muestre:
oneScreen = Dos en una pantalla
oneScreenLine = Lado a lado, con un teclado, dos gamepads o una tableta.
raceAGhost = Contra un fantasma
raceAGhostLine = Envía tu partida como enlace. Tu rival juega el mismo reparto junto a tu fantasma y te responde.
sendMyGame = Enviar mi partida
raceMyBest = Contra mi récord
raceAFile = Contra un archivo
noBestToRace = Aún no tienes récord en este modo. Termina antes una partida sin ayuda.
noGhostOfGame = Esa partida no tiene fantasma. Debe tener un resultado sin ayuda y no ser Zen, Versus ni de otro programa.
room = Sala
inviteFriends = Invita a tus amigos
inviteLine = Solo tienen que escanear el código o abrir el enlace.
roomLink = Enlace a esta sala
roomCode = Código QR del enlace a esta sala
yourName = Tu nombre
contest = Juego
contestVersusAim = Haz dos o más líneas a la vez para enviar basura. Gana quien quede en pie.
contestSprint = Sprint, { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
}
contestSprintAim = Gana quien haga primero { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
}.
contestTile = Carrera a { $tile }
contestTileAim = Gana quien forme primero una ficha de { $tile }.
contestScore = Más puntos en { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
contestScoreAim = Gana quien tenga más puntos al acabar el tiempo.
hostChooses = Quien abrió la sala elige el juego.
players = Jugadores
addBot = Añadir un bot
removeMember = Sacar a { $name } de la partida
memberYou = { $name } (tú)
memberReady = A punto
memberAway = Ausente
memberWatches = Mirando
memberReviews = Analizando
memberOut = Fuera
memberLeft = Se fue
winCount = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
imReady = ¡Vamos!
notReady = Aún no
takeSeat = Participar
watchOnly = Solo mirar
rematch = Revancha
changeGame = Cambiar de juego
touchHelp = Cada persona desliza en su propio tablero.
gamepadsHelp = El primer gamepad juega a la izquierda y el segundo, a la derecha. Esc pausa.
roomNeedsPlayers = Una ronda necesita dos jugadores.
roomOthersReady = La ronda empieza cuando tú digas.
roomWaitsForAll = La ronda empieza cuando todos estén listos.
roomWaitsForYou = Solo faltas tú.
roomWaitsForReview = { $name } está analizando la última ronda.
roomWatching = En esta ronda solo miras.
nextContest = Siguiente: { $name }.
leaveRound = ¿Salir de la ronda?
leaveRoundLine = La pierdes, y dejas tu plaza y tus victorias.
leaveRoom = Salir
roomWaitsFor = Esperando a { $name }.
roomWaitsForSome = Esperando a { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}.
roundWonBy = Ganó { $name }
roundDrawn = Empate
rowsSentCount = { $count ->
    [one] { $count } fila enviada
   *[other] { $count } filas enviadas
}
saveReplayOf = Guardar la repetición de { $name }
reviewOf = Analizar a { $name }
badgeMatch = Duelo
badgePlace = Puesto { $place } de { $players }
gameKept = Lo que llevas de partida está en tu historial.
connectAgain = Reintentar
roomConnecting = Conectando…
roomReconnecting = Reconectando…
roomLost = No hay conexión con la sala. Puede que su servidor se haya detenido.
roomGone = Esta sala se cerró o el enlace es incorrecto.
roomTooMany = El servidor no admite más salas. Inténtalo más tarde.
roomFull = Esta sala está llena: su límite es de { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}.
roomIdle = La sala se cerró tras { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
} sin actividad.
roomReplaced = Abriste esta sala en otra pestaña.
roomOtherVersion = El servidor usa otra versión de Tilefall. Recarga la página.
roomTooFast = El servidor cortó la conexión: las acciones llegaban más rápido de lo permitido.
roomIllegal = El servidor cortó la conexión: no pudo aceptar lo que envió esta página.
modes = Modos
mode = Modo
digName = Excavar
marathonLine = Cada vez más rápido, por puntos
sprintLine = Líneas contra el reloj
ultraLine = Dos minutos, por puntos
digLine = Elimina la basura
versusLine = Resiste más que el bot
zenLine = Sin gravedad, con deshacer
classicLine = Las reglas de 1989
customLine = Tu tablero y tus piezas
modeAtLevel = { $name }, nivel { $level }
modeLength = Duración
marathonLength = 150 líneas
startLevel = Nivel inicial
rowsOfGarbage = Filas de basura
botLevel = Nivel del bot
botBeginner = Novato
botGentle = Suave
botCasual = Casual
botSteady = Constante
botKeen = Hábil
botSharp = Astuto
botExpert = Experto
botMaster = Maestro
botChampion = Campeón
botUnbeatable = Invencible
fieldSize = Tamaño del tablero
gravity = Gravedad
gravityByLevel = Según el nivel
gravityNone = Ninguna
gravityOneRow = 1 fila por segundo
gravityRows = { $rows } filas por segundo
dealer = Reparto
dealerBag = Bolsas mezcladas
dealerUniform = Uniforme
piecesSeven = Las siete
piecesSix = Seis raras
takeOverButton = Tomar el control
whichGames = Qué partidas
bothGames = Ambos
noPastGames = Aquí se guardan tus partidas, para repasarlas o continuarlas.
showMore = Ver más
exportThisGame = Exportar esta partida
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
moveCount = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
lineCount = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
largestTile = ficha { $tile }
oddsOfFours = { $percent }% de cuatros
toppedOut = llegó al tope
badgeOnBoard = En juego
badgeDaily = Diario { $day }
badgeWon = Ganada
badgeUnfinished = Sin terminar
badgeAssisted = Con ayuda
badgeFrom = De { $program }
matchRound = Duelo, ronda { $number }
unreadableGame = Partida ilegible
damagedRecords = Récords dañados
damagedSettings = Ajustes dañados
damagedProgress = Progreso dañado
damagedCopy = una copia, tal como se encontró
makeRoomNote = De esta lista se conservan tus mejores partidas, { $count ->
    [one] la última
   *[other] las { $count } últimas
} y tu partida en curso de cada modo o tamaño.
deleteOlder = Borrar las antiguas
deleted = { $count ->
    [0] Esta lista no tiene partidas antiguas que borrar.
    [one] Borrada.
   *[other] Se borraron { $count } partidas.
}
stillFull = El almacenamiento sigue lleno. Puede que otras páginas de este sitio ocupen el espacio.
restore = Restaurar
storageFailed = Falló el almacenamiento: { $cause }.
figureTile = Ficha mayor
figureMoves = Jugadas
figureNumber = { $number }
bestGravity = Gravedad: { $gravity }
mergeCaption = Jugada { $moves } de { $length } · { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
blocksCaption = { $time } de { $length } · { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
} · { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
stepFirst = { $unit ->
   *[move] Primera jugada
    [second] Primer segundo
}
stepPrevious = { $unit ->
   *[move] Jugada anterior
    [piece] Pieza anterior
    [second] Segundo anterior
}
stepNext = { $unit ->
   *[move] Jugada siguiente
    [piece] Pieza siguiente
    [second] Segundo siguiente
}
stepLast = { $unit ->
   *[move] Última jugada
    [second] Último segundo
}
position = Posición
playbackSpeed = Velocidad de reproducción
play = Jugar
playReplay = Reproducir
delete = Borrar
reopen = Reabrir
playOn = Continuar
watch = Ver
watchPaused = Esta partida está en pausa, así que su tablero está oculto. Si la ves ahora, contará como partida con ayuda.
review = Análisis
reviewProgress = Progreso del análisis
nextError = Siguiente error
playFromHere = Jugar desde aquí
outlookLegend = Tus opciones
reviewWorking = El entrenador está revisando cada { $unit ->
   *[move] jugada
    [piece] pieza
}…
reviewPlace = { $unit ->
   *[move] Jugada
    [piece] Pieza
} { $number } de { $count }
reviewMoment = { $unit ->
   *[move] Jugada
    [piece] Pieza
} { $number }
reviewMoments = { $unit ->
   *[move] Las jugadas decisivas
    [piece] Las piezas decisivas
}
outlookBy = Pronóstico por { $unit ->
   *[move] jugada
    [piece] pieza
}
reviewSpoken = { $place }, opciones: { $outlook }%. { $text }
reviewLostHere = perdida desde aquí
reviewTry = Mejor { $better }
reviewFailed = No se pudo analizar la partida: { $cause }.
reviewPaused = Esta partida está en pausa, así que su tablero está oculto. Si la analizas ahora, contará como partida con ayuda.
reviewNow = Analizar ahora
accuracy = precisión
accuracyLabel = Precisión
lessons = Qué puedes mejorar
lessonNumber = Lección { $number }
lessonExample = Ejemplo { $number }/{ $count }
practise = Practicar
drillThis = Usar como ejercicio
commentsOn = Desde ahora, el entrenador valora cada una de tus jugadas.
guardSetting = Avisar antes de un error grave
guardNote = Esto es una ayuda, y la partida se marcará como tal.
accuracySpoken = Precisión: { $accuracy }. { $story }
gradeBest = La mejor
gradeGood = Buena
gradeInaccuracy = Imprecisión
gradeMistake = Error
gradeBlunder = Error grave
gradeForced = Forzada
blocksLegend = Clara: la tuya. Punteada: mejor.
mergeMethod = Primero, el entrenador mide tu nivel de juego. Luego, el gráfico estima las opciones que tiene alguien de tu nivel de durar unos cientos de jugadas más. Cada jugada se califica por la parte de esas opciones que cedió, antes de la suerte de la ficha nueva. La precisión es la parte que conservaste de lo que estaba en juego, jugada a jugada.
blocksMethod = Con cada pieza, el bot estudia las siguientes desde tu colocación y desde la suya, según el objetivo del modo. El pronóstico del gráfico va desde llegar al tope hasta la mejor pila posible, y cada colocación se califica por lo que le restó. La precisión cuenta 100 por la mejor colocación y 0 por un error grave.
import = Importar
importTitle = Importar partidas
importAbout = Pega o elige una partida de Tilefall, 2048verse, Jstris o TETR.IO, el enlace de un reto, un fumen o una captura de 2048.
chooseSide = Elige una ronda y un lado
roundNumber = Ronda { $number }
playerNumber = Jugador { $number }
exportVerse = Para 2048verse
chooseFiles = Elegir archivos…
open = Abrir
fileTooLarge = supera el límite de { $limit } MiB
fileRefused = { $file }: { $cause }.
notImportable = no es una partida guardada, una repetición, una copia de seguridad, un enlace ni un fumen
openAlone = los enlaces, posiciones, imágenes y duelos se abren de uno en uno
imported = { $count ->
    [one] { $count } partida leída
   *[other] { $count } partidas leídas
}; nuevas en tu historial: { $added }.
restored = Copia restaurada: { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}; nuevas aquí: { $added }.
backup = Copia de seguridad
backupAbout = La copia es un archivo con todas tus partidas, récords, progreso y ajustes. Restáurala en otro dispositivo para seguir allí.
restoreNote = Restaurar solo añade a lo que ya hay. Nunca borra una partida ni baja un récord.
installNote = El navegador puede borrar las partidas de un sitio que llevas tiempo sin abrir. Para evitarlo, instala Tilefall: elige Instalar o Añadir a pantalla de inicio en el menú del navegador.
saveBackup = Guardar una copia
restoreBackup = Restaurar una copia…
backupSaved = La copia está en tus descargas.
backupFailed = No se pudo crear la copia: { $cause }.
restoreFailed = No se pudo restaurar ese archivo: { $cause }.
backupReminder = Este navegador podría borrar tus partidas algún día.
fumen = Fumen
fumenPosition = Fumen de esta posición
fumenPositionAbout = El tablero tal como se ve, con sus piezas, para pegar en cualquier editor de fumen.
copyPosition = Copiar esta posición
fumenGame = Fumen de la partida
fumenGameAbout = Toda la partida, con una página por pieza.
copyGame = Copiar la partida
choosePage = Elige una página
fumenPage = Página
fumenPageOf = Página { $page } de { $pages }
previousPage = Página anterior
nextPage = Página siguiente
playThisPage = Jugar esta página
enterBoard = Introducir un tablero
pasteBoard = O pega un tablero, en casi cualquier formato. Tu partida queda como está.
boardAsRead = El tablero leído
cellAt = Fila { $row }, columna { $column }
chooseScreenshot = Captura…
yourScreenshot = El tablero de tu captura
readingPicture = Leyendo la imagen…
notAPicture = no se puede abrir la imagen; debe ser PNG, JPEG o WebP
compareWithPicture = { $count ->
    [0] Si una casilla está mal, tócala y luego toca la ficha correcta.
    [one] Revisa la casilla marcada y toca su ficha.
   *[other] Revisa las { $count } casillas marcadas y toca la ficha de cada una.
}
unsureCell = { $cell }, dudosa
noTileYet = El tablero aún no tiene fichas.
clear = Vaciar
playIt = Jugarlo
getHint = Pedir pista
readAsExponents = Los números se leyeron como exponentes: 1 es un 2, 2 es un 4, etc.
readWithoutMargins = Se omitieron etiquetas o filas en blanco, porque sin ellas el tablero es cuadrado.
readAsOblong = El tablero se leyó como { $size } (filas x columnas).
readAsOriginal = Es una partida guardada del 2048 original.
readWithoutLine = Se omitió la línea { $line }.
unreadableProgress = No se pudo leer todo tu progreso: { $cause }. Se conserva una copia.
unreadableSettings = No se pudieron leer todos tus ajustes: { $cause }. Se conserva una copia.
language = Idioma
languageAuto = El del navegador
languageNeedsStorage = El idioma solo se puede cambiar si funciona el almacenamiento.
themeAuto = Sistema
themeLight = Claro
themeDark = Oscuro
themeContrast = Contraste
themeClassic = Clásico
effectsFull = Todos
effectsCalm = Suaves
effectsOff = Ninguno
galleryInvitation = Mira cómo se mueve y ponlo en tu propio sitio:
columns = Columnas
rows = Filas
boardSize = Tamaño del tablero
oddsOfFour = Probabilidad de un 4
sizeNote = Cada tamaño y probabilidad tiene su partida y su récord. Al cambiar no pierdes nada.
swipeDistance = Distancia al deslizar
tuneSwipes = Ajustar los gestos
flickDistance = Distancia del gesto rápido
flickSpeed = Velocidad del gesto rápido
diagonalMargin = Margen diagonal
flickNote = Un gesto corto cuenta si es rápido. Uno casi diagonal se rechaza.
keys = Teclas
touchControls = Controles táctiles
gestures = Gestos
gesturesAndButtons = Gestos y botones
tuneHandling = Ajustar el manejo
das = Retardo de repetición (DAS)
arr = Intervalo de repetición (ARR)
dcd = Pausa con pieza nueva (DCD)
softDropSpeed = Velocidad de caída suave
instant = Al instante
handlingNote = Un intervalo de 0 es instantáneo. Un fotograma dura unos 17 ms. El modo Clásico tiene su propio manejo.
keysAndGamepad = Teclas y gamepad
pressKey = Pulsa una tecla…
remove = Quitar
keysReset = Se restablecieron las teclas.
resetKeys = Restablecer teclas
theme = Tema
effects = Efectos
reducedMotionNote = Tu sistema pide reducir el movimiento, así que no hay efectos.
effectSpeed = Velocidad de los efectos
galleryLink = la galería
keysMove = Flechas, WASD o HJKL
keysUndo = Retroceso, U o Ctrl+Z
keysRedo = Y, Ctrl+Y o Ctrl+Mayús+Z
keysHint = I o ?
keysReview = V
keysAutoplay = O o P
keysNewGame = N o R
keysReadCells = Mayús + flechas
keysReadBoard = B
goOn = Seguir, jugar de nuevo
readCells = Leer casilla por casilla
readBoard = Leer el tablero
mergeGamepad = Con un gamepad, la cruceta o el stick izquierdo mueven, X deshace e Y da una pista.
keyBound = { $key } ahora es { $action }.
keyMoved = { $key } ahora es { $action }, en lugar de { $old }.
keyRemoved = Se quitó { $key }.
pressKeyFor = Pulsa una tecla o un botón del gamepad para { $action }. Tab cancela.
addKey = Añadir una tecla para { $action }
removeKey = Quitar { $key } de { $action }
places = Secciones
learn = Aprender
progress = Progreso
back = Volver
sound = Sonido
reviewAGame = Analizar una partida
reviewAGameLine = El entrenador te muestra las jugadas que más te costaron y te deja repetirlas.
noGameToReview = Juega una partida y el entrenador la repasará contigo.
tryThings = Experimenta
enterBoardLine = ¿Dudas en otro 2048? Usa una captura o copia el tablero y recibe una pista.
practiseBlocks = Practicar Blocks
practiseBlocksLine = Sin gravedad ni reloj, con deshacer y pistas.
bringGame = Traer una partida de fuera
bringGameLine = De 2048verse, Jstris o TETR.IO, un archivo, un enlace o un fumen.
yourBests = Tus récords
noBests = Aquí se guarda tu mejor resultado de cada modo.
today = Hoy
course = El curso
drills = Ejercicios
yourNextLesson = Tu próxima lección. Dura un minuto.
lessonFinished = Terminada
noSuchLesson = esa lección no existe
stepOf = { $number }/{ $count }
stepLabel = tableros
nextBoard = Siguiente
nextLesson = Siguiente lección
tryInDrill = Ponlo en práctica
answerByKey = Responde con una flecha.
answerBySwipe = Responde deslizando en el tablero.
answerRight = ¡Correcto!
answerRightNow = Eso es.
answerWrong = Esa no. Prueba la jugada mejor.
cannotShow = El entrenador no está disponible
becauseOf = La causa: { $cause }.
progressNotSaved = Tu progreso no se está guardando: { $cause }.
dailyPuzzle = Problema del día
dailyPuzzleLine = Un tablero al día, igual para todo el mundo.
dailyPuzzleDone = Hecho. Mañana habrá otro.
ownPuzzles = Tus errores
ownPuzzlesLine = Las jugadas que fallaste vuelven como problemas.
ownPuzzlesLater = Hoy ninguno. { $count ->
    [one] { $count } volverá
   *[other] { $count } volverán
} más adelante.
ownPuzzlesHow = { $count ->
    [0] Termina una partida de 2048 y el entrenador convertirá sus peores jugadas en problemas.
   *[other] Cada error vuelve al cabo de un día, tres días y una semana, hasta que lo aciertes siempre.
}
ownPuzzleTask = Fallaste en este tablero en una de tus partidas.
ratedPuzzles = Problemas
ratedPuzzlesLine = Todos los que quieras, para tu nivel de { $rating }.
badgeNew = Nuevo
badgeDue = { $count } por resolver
findTheMove = Encuentra la mejor jugada
puzzleTask = Una jugada es claramente mejor que las demás.
noneDue = Nada que resolver hoy
puzzlesLeft = para hoy
rating = nivel
ratingChanged = nivel { $change }
nextPuzzle = Otro problema
morePuzzles = Más problemas
drillHow = Juega desde un tablero hasta una meta. Las fichas nuevas cambian en cada intento.
drillFirst = Tu primer 256
drillSecond = Rumbo al 512
drillThird = Rumbo al 1024
drillLast = La recta final
drillRecover = De vuelta a la esquina
drillCrowded = Un tablero apretado
drillOwn = Tu propio tablero
goalTile = Forma un { $tile }.
goalCorner = Lleva el { $tile } a una esquina en { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
} como máximo.
goalLast = Sobrevive { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}.
drillTally = Tu tasa de éxito es del { $rate }%: { $won } de { $tried }.
drillWon = ¡Lo lograste!
drillLost = Esta vez no.
movesMade = jugadas
movesLeft = restantes
giveUp = Dejar este intento
tryAgain = Reintentar
followGame = Seguir otra app
followGameLine = Recibe una pista para cada jugada de una partida en otra app.
startFollowing = Empezar
followHow = Haz la jugada en tu app y toca aquí donde salió la ficha nueva.
tapNewTile = El tablero tras la jugada. Elige la casilla de la ficha nueva.
youMoved = Moviste
newTileIs = Ficha nueva
followOver = No quedan jugadas
followOverHow = Si ese no es tu tablero, deshaz la última ficha.
samePieces = Mismas piezas
newPieces = Otras piezas
piecesLeft = restantes
blocksDrillHow = Nada cae solo, así que tómate tu tiempo. Reiniciar vuelve a empezar al instante.
drillStack = Tres bolsas limpias
drillQuad = Prepara un quad
drillDig = Excava hasta el fondo
drillSpin = Prepara un T-spin
drillPco = Termina el Perfect Clear Opener
drillGrace = Termina el Grace System
drillOwnPosition = Tu propia posición
drillWonWithHint = Lo lograste, con una pista.
goalPerfectClear = Vacía todo el tablero.
goalLines = { $count ->
    [one] Haz una línea.
   *[other] Haz { $count } líneas.
}
goalQuad = Haz cuatro líneas a la vez.
goalSpin = { $count ->
    [1] Haz una línea con un T-spin.
    [2] Haz un T-spin doble.
   *[3] Haz un T-spin triple.
}
goalDig = Elimina todas las filas grises.
goalClean = Coloca todas las piezas sin dejar huecos.
goalUncover = No dejes ninguna casilla tapada.
goalBest = Busca un buen lugar para esta pieza.
failedCovers = Esa pieza tapa una casilla vacía.
failedNoPieces = Se acabaron las piezas.
failedTooHigh = Las piezas que quedan no pueden llenar una pila tan alta.
failedNoI = Un quad necesita una I, y ya no quedan.
failedNoT = Ya no queda ninguna T. Bájala y haz que su último movimiento sea un giro.
failedTopsOut = La pila llegó al tope.
hintPlace = Pon la { $kind } sobre los puntos.
hintHoldAndPlace = Reserva y pon la { $kind } sobre los puntos.
hintNoWay = El entrenador no ve cómo llegar a la meta desde aquí.
hintShowsTheWay = Si te atascas, Pista te muestra el camino.
lessonDone = Esa fue toda la lección.
ownMisdrops = Tus misdrops
ownMisdropsLine = Las piezas que colocaste mal vuelven como problemas.
ownMisdropsHow = { $count ->
    [0] Termina una partida de Blocks y el entrenador convertirá sus peores jugadas en problemas.
    [one] { $count } volverá otro día.
   *[other] { $count } volverán otro día.
}
ownMisdropTask = Fallaste aquí en una de tus partidas. Puedes usar la reserva.
blocksDailyPuzzleLine = Un perfect clear al día, igual para todo el mundo.
perfectPuzzlesLine = Todos los que quieras. Estás en el nivel { $level }.
perfectPuzzleTask = { $count ->
    [one] Hace falta { $count } pieza
   *[other] Hacen falta { $count } piezas
}. Sobra una, así que usa la reserva.
puzzleLevel = nivel
finesse = Finesse
finesseLine = Llega a cada lugar con el mínimo de teclas. Irás más rápido y fallarás menos.
finesseHow = Suelta la pieza sobre los puntos.
finesseTask = { $kind } a las columnas { $from }–{ $to }. { $count ->
    [one] Basta con soltarla.
   *[other] Son { $count } teclas, contando la caída. Ir hasta la pared cuenta como una.
}
finesseClean = ¡Perfecto!
finesseMissed = Ese no es el lugar.
finesseFigure = pieza { $number } de { $count }
keyCount = { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
}
finesseRound = { $clean } de { $count } sin fallos.
finesseOwed = { $count ->
    [0] No hay que repetir ninguna colocación.
    [one] Una colocación volverá hasta que la domines.
   *[other] { $count } colocaciones volverán hasta que las domines.
}
anotherRound = Otra ronda
openers = Aperturas
openersLine = Formas conocidas de empezar. La guía se desvanece a medida que aprendes.
openerDouble = Prepara un T-spin doble.
openerTriple = Prepara un T-spin triple.
openerTwoDoubles = Dos T-spins dobles en dos bolsas.
openerSingleDouble = Un T-spin simple y luego uno doble.
openerSingleTriple = Un T-spin simple y luego uno triple.
openerDoubleTriple = Un T-spin doble y luego uno triple.
openerTripleDouble = Un T-spin triple y luego uno doble.
openerPerfect = Prepara un perfect clear para la segunda bolsa.
openerMirrored = Esta bolsa pide la versión en espejo.
openerSpin = Ahora la T: bájala y gírala hasta los puntos.
openerFaded = Elige tú el orden. Pista vuelve a mostrar la guía.
openerByHeart = Esta vez, de memoria. Pista vuelve a mostrar la guía.
openerLearned = aprendida
openerBuilt = La apertura está lista.
openerOffShape = Esa pieza no va ahí en esta apertura.
openerStuck = En este orden, no todas las demás piezas pueden llegar a su lugar.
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
courseHoles = No dejes huecos
courseHolesIdea = Una casilla tapada impide completar su fila. Gira y mueve cada pieza hasta que su sombra se apoye en la pila sin huecos debajo.
courseFlat = Apila plano
courseFlatIdea = Llena primero lo más bajo y pon las piezas sobre su lado largo. Una pila plana hace líneas y tiene lugar para lo que venga.
courseWell = Deja un pozo
courseWellIdea = Deja vacía la última columna y llena las otras nueve. Así, una I vertical hace cuatro líneas, con el doble de puntos que cuatro simples.
courseHold = Usa la reserva
courseHoldIdea = La reserva aparta la pieza y te da la otra. Úsala para guardar una I o librarte de una pieza que no encaja.
courseMend = Arregla un hueco
courseMendIdea = Baja una pieza y deslízala bajo el saliente, o elimina las filas sobre el hueco. Nunca apiles más encima.
courseDownstack = Excava
courseDownstackIdea = Elimina la fila de arriba, pero mira antes dónde está el próximo hueco. Que los restos de cada pieza no queden en esa columna.
courseSpin = T-spins
courseSpinIdea = Un hueco en forma de T necesita techo en un lado. Pon la T de pie, bájala y gírala al final. Así, dos líneas valen más que un quad.
coursePerfect = Perfect clears
coursePerfectIdea = Cuenta las casillas vacías y divide entre cuatro: esa cantidad de piezas debe llenarlas justo. Cada espacio que cierres debe tener cuatro u ocho casillas.
editor = Editor
editorLine = Dibuja una posición, resuélvela, practícala o compártela.
editorField = Tablero
editorKeys = Las flechas mueven el cursor y Espacio pinta. Una letra elige una pieza; G, el gris; E, el borrador. Mayús con una flecha pinta al pasar.
editorBrush = Pintar con
garbage = Gris
eraser = Borrador
mirror = Espejo
queue = Cola
noPiece = Ninguna
pageComment = Comentario
addPage = Añadir página
removePage = Quitar esta página
thenPattern = Tras la cola, un patrón
patternHelp = Opcional. *p7 es una bolsa entera; *p3, tres piezas distintas, y [SZ], una de esas dos.
playPosition = Jugarla
drillGoal = Meta
makeDrill = Crear ejercicio
editorShare = Fumen y enlace
editorFumen = Fumen con todas las páginas
copyFumen = Copiar fumen
pasteFumen = Pega un fumen o su enlace
openInEditor = Abrir en el editor
solve = Resolver
solveLines = Líneas por hacer
solveAuto = Automático
solveMovement = Las piezas pueden
solveHard = Solo caer
solveSoft = Deslizar y girar
solveHalfTurns = También 180°
solveHolds = Usar la reserva
solveCancel = Cancelar
solveCancelled = Cancelado.
solveChance = { $percent }%: { $successes } de { $total } colas { $successes ->
    [one] hace
   *[other] hacen
} { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
} con { $pieces ->
    [one] { $pieces } pieza
   *[other] { $pieces } piezas
}.
solveFailures = Algunas que fallan: { $queues }.
solveNone = Esta cola no puede hacer { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
}.
solveFound = { $count ->
    [one] Una solución
   *[other] { $count } soluciones
} para { $queue }.
solveMore = Puede haber más.
solveChoose = Elige una para añadir sus pasos como páginas.
solution = Solución { $number }, en el orden { $order }
finesseSetting = Un fallo de finesse
finesseIgnored = Se ignora
finesseSignalled = Se muestra
finesseRestarts = Reinicia la pieza
finesseNote = Un fallo es usar más teclas de las necesarias. Reiniciar una pieza cuenta como deshacer, así que esa partida solo vale para el récord con ayuda.
showPace = Mostrar piezas por segundo y teclas por pieza
pace = Ritmo
paceChart = El tiempo de cada pieza
tookSeconds = { $seconds } s
learnOf = Qué aprender
courseCorner = Elige una esquina
courseCornerIdea = Una ficha grande en el centro estorba todas las uniones. Elige una esquina para ella y prefiere las dos jugadas que van hacia allí.
courseCornerTask = Lleva la ficha mayor a la esquina inferior izquierda y mantenla ahí.
courseMerges = Mira antes de mover
courseMergesIdea = Cada jugada añade una ficha, y solo una unión quita otra. Busca primero fichas iguales en filas y columnas.
courseMergesTask = Encuentra la unión que importa.
courseMainRow = Llena la fila principal
courseMainRowIdea = Mientras la fila de tu ficha mayor tenga un hueco, puede deslizarse. Cuando esté llena, también podrás mover a la derecha.
courseMainRowTask = Mantén la fila de abajo lo más llena posible.
courseOrder = Ordena las fichas
courseOrderIdea = Las fichas deben ser menores cuanto más lejos de la esquina. Así, cada una queda junto a aquella con la que se unirá.
courseOrderTask = Que las fichas pequeñas no estorben a las grandes.
courseBuried = No encierres fichas pequeñas
courseBuriedIdea = Un 2 rodeado de fichas grandes no puede unirse y desperdicia su casilla por mucho tiempo.
courseBuriedTask = Deja a cada ficha pequeña una forma de unirse.
courseForced = Guárdate una jugada
courseForcedIdea = Si tus fichas forman un bloque compacto, quizá solo puedas mover hacia arriba, lejos de tu esquina. Anticipa la próxima ficha.
courseForcedTask = Encuentra la jugada que ninguna ficha nueva pueda arruinar.
courseChain = Forma una cadena
courseChainIdea = Forma la próxima ficha sobre el extremo menor de la fila principal. Una unión ahí se encadena hasta la esquina.
courseChainTask = Prepara la unión que inicia la cadena.
courseRecovery = Recupérate de un desliz
courseRecoveryIdea = Todo el mundo pierde la esquina a veces. Detente y espera el momento en que vuelva a quedar vacía.
courseRecoveryTask = Devuelve la ficha mayor a su lugar.
courseCrowded = Sobrevive a un tablero lleno
courseCrowdedIdea = Con pocas casillas libres, el espacio importa más que el orden. Imagina el tablero tras cada jugada, con una ficha nueva en el peor lugar.
courseCrowdedTask = Encuentra la jugada que te salva.
courseEndgame = Llega a 2048
courseEndgameIdea = La fila principal ya está llena de fichas grandes, así que juegas en tres filas. Alimenta su extremo menor y haz las uniones una a una.
courseEndgameTask = Da el siguiente paso hacia 2048.
streakDays = { $count ->
    [one] { $count } día
   *[other] { $count } días seguidos
}
streakLabel = { $count ->
    [one] día de racha
   *[other] días de racha
}
streakKept = Hoy ya cuenta. Vuelve mañana para alargar la racha.
streakAtRisk = Juega hoy una partida o un problema para mantenerla.
streakNone = Una partida o un problema inicia una racha.
streakTotals = Mejor racha: { $longest }. Partidas jugadas: { $games }.
calendarCaption = Jugaste { $count ->
    [one] { $count } día
   *[other] { $count } días
} en { $weeks ->
    [one] { $weeks } semana
   *[other] { $weeks } semanas
}.
dayPlayed = { $day }: { $count ->
    [0] práctica
    [one] { $count } partida
   *[other] { $count } partidas
}
practiseNext = Tu próxima práctica
yourHabits = Tus hábitos en 2048
yourBlocksHabits = Tus hábitos en Blocks
yourPractice = Tu práctica en Blocks
habitHoles = Dejar huecos
habitJagged = Pila irregular
habitWell = Tapar el pozo
habitHold = No usar la reserva
habitWastedT = Desperdiciar las T
habitFinesse = Demasiadas teclas
pieceHabitRate = { $now } por cada 100 piezas.
pieceHabitRates = { $now } por cada 100 piezas últimamente; antes, { $before }.
habitCorner = Dejar la esquina
habitMainRow = Huecos en la fila principal
habitForced = Salidas forzadas
habitOrder = Fichas desordenadas
habitBuried = Encerrar fichas pequeñas
habitMerges = Dejar pasar uniones
habitRecovery = Prisa tras un desliz
habitRate = Errores por cada 1000 jugadas: { $now }.
habitRates = Errores por cada 1000 jugadas: { $now } últimamente; antes, { $before }.
trendFading = A la baja
trendSteady = Estable
trendGrowing = Al alza
charts = Tus últimas partidas
noCharts = Termina dos partidas del mismo tipo y verás aquí sus gráficos.
chartMatches = Duelos
chartAssisted = { $name }, con ayuda
chartValues = Cada partida, desde la más antigua: { $values }.
chartBetter = { $count ->
    [one] Tu última partida mejoró la marca anterior de { $before }.
   *[other] Lo habitual en tus últimas { $count } partidas, y mejor que la marca anterior de { $before }.
}
chartWorse = { $count ->
    [one] Esa fue tu última partida. En la anterior: { $before }.
   *[other] Lo habitual en tus últimas { $count } partidas. Antes era { $before }.
}
chartSame = { $count ->
    [one] Igual en tus dos últimas partidas.
   *[other] Lo habitual en tus últimas { $count } partidas, igual que antes.
}
milestones = Logros
notYet = Aún no
featTile = Forma un { $tile }
featCourse = Termina el curso
featPuzzles = Resuelve { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
featStreak = Juega { $count ->
    [one] { $count } día
   *[other] { $count } días seguidos
}
featSprint = 40 líneas en menos de { $count ->
    [one] un minuto
   *[other] { $count } minutos
}
featMarathon = Termina un Maratón
featVersus = Vence al bot
skip = Omitir
gotIt = Entendido
guideKeys = Pulsa una flecha
guideSwipe = Desliza hacia donde quieras
guideSlide = Todas las fichas se mueven.
guideMerge = Une dos fichas iguales
guideGoal = Se duplican. ¿Llegarás a 2048?
guideMove = Mueve la pieza
guideTurn = Gírala
guideDrop = Suéltala
guideCoach = Tienes entrenador
guideCoachDoes = Pulsa Pista cuando te atasques.
usually = lo habitual: { $value }
lessonComing = El entrenador está revisando tu partida…
mergeLesson = En la jugada { $number } moviste { $played ->
   *[left] a la izquierda
    [up] hacia arriba
    [right] a la derecha
    [down] hacia abajo
}. { $reason }
blocksLesson = Pieza { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = ¿Puedes superarlo?
shareSameGame = Juega la misma partida:
savePicture = Guardar imagen
copyText = Copiar texto
send = Enviar…
latestMoves = Últimas jugadas
noMovesYet = Aquí aparecerán tus jugadas.
roomOnBoard = Espacio en el tablero
modesOf = Modos de { $name }
playMode = Jugar { $name }
mergeDailyLine = Hoy, las mismas fichas para todos
blocksDailyLine = Hoy, las mismas piezas para todos
boardOfSize = { $rows }×{ $columns }
boardUsual = El tablero de siempre
boardTight = Rápido e implacable
boardRoomy = Con margen de error
boardRelaxed = Una partida larga y tranquila
boardEndless = Fichas sin fin
otherErrors = Otros errores
reviewGone = Esa partida ya no está aquí.
accuracyInFull = Tu precisión fue del { $accuracy }%.
keypad = La ficha de la casilla marcada
keypadHelp = Toca una ficha para cada casilla, una a una.
emptyCell = Vacía
lookAndSound = Aspecto y sonido
vibration = Vibración
arrowButtons = Flechas en pantalla
showMoveCounter = Contador de jugadas
showTimer = Cronómetro, con un parcial por cada ficha nueva
buttonsFor = Botones de giro y caída
leftHand = A la izquierda
rightHand = A la derecha
halfTurnButton = Botón de media vuelta
previews = Piezas a la vista
countdownLength = Cuenta regresiva
showGhost = Sombra de la pieza
showGrid = Cuadrícula
showMarks = Marcas en las piezas
pieceColours = Colores de las piezas
palette = Paleta
paletteOwn = De Tilefall
paletteFamiliar = Habitual
colourOf = Color de la { $kind }
resetColours = Restablecer colores
entryTurn = Mantener la tecla de giro gira la próxima pieza
entryHold = Mantener la tecla de reserva cambia la próxima pieza
softDropCarry = La caída suave sigue en la próxima pieza
tooManyKeys = { $action } no admite más teclas. Quita una primero.

## Gallery

galleryTitle = Dos juegos.
pauseScene = Pausar { $title }
resumeScene = Reanudar { $title }
sceneStill = Tu sistema pide reducir el movimiento, así que esta escena está quieta.
tagOf = la etiqueta de “{ $title }”
settingsOf = Ajustes de “{ $title }”
galleryGames = Juegos
playMerge = Jugar 2048
playBlocks = Jugar Blocks
gallerySubtitle = Una etiqueta cada uno.
galleryAbout = Cada panel es el motor real en marcha. Cambia sus ajustes y copia la etiqueta en tu página.
galleryStart = En tu propia página
stepScript = Pon el script junto a tu página
downloadScript = Descargar
stepLoad = Cárgalo con una línea
stepTag = Añade un juego
scriptTag = la etiqueta del script
gameTag = la etiqueta del juego
galleryHeroes = Portadas para una página de inicio
galleryMotion = Cómo se mueve 2048
snippetCopy = Copiar
snippetCopied = Copiado
snippetSelected = Seleccionado
quickPlayerTitle = El jugador rápido
heroTitle = La portada de 2048
blocksHeroTitle = La portada de Blocks
quickPlayerText = Anticipa dos jugadas y da un valor a cada dirección, mostrado en cuatro barras. Un tablero tenue adelanta su elección antes de jugar.
heroText = Desde media partida, el jugador rápido juega con gestos dibujados que pasan por el juez real. El primer toque o tecla cede el tablero al visitante.
blocksHeroText = El jugador rápido excava en la basura que sube, en cualquier tablero y con cualquier juego de piezas. Un clic o una tecla toma el control en plena caída.
foldTitle = Plegar y fijar
stretchTitle = Estirar y aplastar
rewindTitle = Rebobinar al deshacer
burstsTitle = Estallidos y temblor
collapseTitle = Derrumbe
foldText = Una ficha formada en una jugada queda fija hasta que esta termina, así que 2 2 4 da 4 4 y no 8. Gira el tablero y cada dirección es ese mismo pliegue.
stretchText = Las fichas aceleran, se estiran por el camino y se aplastan al llegar. Ambos tableros reciben las mismas órdenes rápidas, pero solo el nuestro juega las que llegan en pleno movimiento.
rewindText = Deshacer reproduce la jugada al revés: cada unión se separa, sus fichas vuelven a su lugar y la más nueva se encoge hasta desaparecer. La misma jugada trae luego la misma ficha.
burstsText = Las fichas pequeñas solo saltan. Desde 16, una unión lanza tres fragmentos por cada duplicación y aumenta el temblor, y una nueva ficha mayor triplica ambas cosas.
collapseText = En un tablero lleno, unas líneas conectan los pares que mantienen viva la partida. Sin el último, las fichas caen y rebotan, y baja un tablero nuevo.
coloursTitle = Colores y cifras que caben
coloursText = Cada ficha tiene su color: en los temas claro y oscuro van del crema al verde azulado, pasando por rojo y violeta; 2048 es dorada, y las siguientes son joyas con borde de oro. Duplica la ficha y mira cómo su número se encoge para caber.
swipesTitle = Juez de gestos
swipesText = Solo cuentan los dos extremos del gesto y su duración: uno corto vale si es rápido, y uno casi diagonal se rechaza. Dibuja en el panel para que juzgue el tuyo.
controlPace = Ritmo
controlDepth = Profundidad
controlMoves = Jugadas
controlField = Tablero
controlPieces = Piezas
controlDistance = Distancia
controlDiagonal = Diagonal
controlFlick = Gesto rápido
controlFlickAt = Rápido desde
controlSpeed = Velocidad
controlEffects = Efectos
controlTheme = Tema
foldOnce = Unir una vez
foldWithout = Sin la regla
stretchWaits = Espera cada movimiento
rewindStart = Retroceso deshace
halveTile = Mitad
doubleTile = Doble
foldAs = El pliegue, { $direction ->
   *[left] a la izquierda
    [up] hacia arriba
    [right] a la derecha
    [down] hacia abajo
}
stretchOurs = Tilefall: jugó { $sent } de { $sent }
stretchOther = Con espera: jugó { $played } de { $sent }
rewindStep = { $direction ->
   *[undo] Deshacer
    [left] Izquierda
    [up] Arriba
    [right] Derecha
    [down] Abajo
} · puntos: { $score }
burstOne = Una unión
burstLarge = Una unión grande
burstSeven = Siete uniones
pairsLeft = { $count ->
    [0] No quedan pares
    [one] Queda { $count } par
   *[other] Quedan { $count } pares
}
swipeVerdict = { $kind ->
   *[swipe] gesto { swipeDirection }
    [flick] gesto rápido { swipeDirection }
    [short] muy corto
    [diagonal] rechazado
}
swipeDirection = { $direction ->
   *[left] a la izquierda
    [up] hacia arriba
    [right] a la derecha
    [down] hacia abajo
}

## Terminal

groupMark = { "\u00A0" }
dayOfMonth = { $day } { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
}
quit = Salir
menuKeys = ↑ ↓ elegir   ← → cambiar   Enter jugar   Q salir
menuMergeDaily = 2048 diario
menuSameTiles = las mismas fichas para todos
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks diario
menuSamePieces = las mismas piezas para todos
presetLevel = desde el nivel { $value }
presetLength = { $value }
presetRows = { $value } filas
presetBot = el bot en nivel { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = Sin bolsas
pastGamesKeys = ↑ ↓ elegir   Enter continuar   W ver   F filtrar   Q volver
menuOnly = Solo partidas de { $name }
menuNoGames = aquí se guardan tus partidas
dailyOf = { $name }, diario
unreadable = Ilegible
gameIsGone = Esa partida ya no está.
watchPausedAgain = Partida en pausa: verla cuenta como ayuda. Pulsa W otra vez para verla.
windowTooSmall = La ventana es muy pequeña: mide { $size } y se necesita { $needed }.
qQuits = Q sale
rowsIncoming = En camino
splitAt = Ficha { $tile }
pieceLabel = Pieza
moveLabel = Jugada
outlookLabel = Pronóstico
doSoftDrop = bajar
doHardDrop = soltar
doTurnRight = girar der.
doTurnLeft = girar izq.
doTurnHalf = girar 180°
doHold = reservar
doUndo = deshacer
doHint = pista
doAutoplay = automático
doPause = pausa
doRestart = reiniciar
doMove = mover
doReview = analizar
doExport = exportar
doQuit = salir
doUndoRedo = des/rehacer
doHintReview = pista, anál.
doNewGame = nueva partida
doPlayPause = ver, pausar
doStep = paso
doJump = saltar
doEnd = al final
doSpeed = velocidad
doErrors = errores
doKeyMoves = jugadas clave
doPlayFromHere = jugar aquí
doBack = volver
enterStarts = Enter empieza
enterResumes = Enter continúa
enterPlaysAgain = Enter: otra vez
vReviews = V la analiza
resultYourBest = { $result }, tu récord
reviewAfterGame = El análisis se abre al terminar la partida.
noReleases = Esta terminal no detecta teclas soltadas: las repite a su propio ritmo.
anyKeyTakesOver = Juego automático. Cualquier tecla del juego toma el control.
autoplayAt = Juego automático a { $speed }×. O pausa.
overKeys = Fin. V analiza, N empieza otra partida, U deshace.
wonAndOverKeys = ¡Llegaste a 2048! { overKeys }
lastIsKept = La anterior está en Historial.
playingFrom = Juegas desde la jugada { $number }.
wholeIsKept = La partida completa está en Historial.
tableUnused = No se usó una tabla: { $cause }.
replay = Repetición
playing = En marcha
replayMove = jugada { $number } de { $count }
partOf = { $part } de { $whole }
reviewingMove = Analizando la jugada { $done } de { $all }
reviewingPiece = Analizando la pieza { $done } de { $all }
qGoesBack = Q vuelve
arrowContrast = { $best } y no { $played }
lostFromHere = perdida aquí
notSavedBar = SIN GUARDAR (E exporta la partida): { $cause }
leaveUnsaved = Partida sin guardar. Expórtala antes, o repite para salir de todos modos.
unreadableLastGame = No se pudo abrir tu última partida: { $cause }. Se conserva como { $file }.
unreadableFile = No se pudo leer { $file } por completo: { $cause }.
forkedInTerminal = Esta partida también siguió en otra ventana. Se conservan ambas versiones.
wroteFile = Se guardó { $file }
cannotWriteFile = No se puede escribir { $file }: { $cause }.
savingAgain = Ya se puede guardar de nuevo.
plainHelp = Escribe left, up, right o down (o l, u, r, d), undo, redo, hint, board, review, new, export, help o quit.
plainUnknown = { $word } no es un comando. { plainHelp }
plainPlayFrom = Para jugar desde aquí, escribe @{ $number }
plainNotSaved = Sin guardar: { $cause }. Prueba export.
menuLessons = Lecciones de 2048
menuPuzzles = Problemas de 2048
menuPuzzlesLine = el de hoy, tus errores y más
lessonOf = Lección { $number } de { $count } (L para más): { $text }
boardLabel = Tablero
dueLabel = Para hoy
ratingLabel = Nivel
doAnswer = responder
doNextBoard = otro tablero
