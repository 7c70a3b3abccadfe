# German. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "," }

score = Punkte
best = Rekord
assistedBest = Hilfe-Rekord
undo = Zurück
redo = Vor
newGame = Neues Spiel
restart = Neustart
dismiss = Schließen
export = Export
notSaved = Nicht gespeichert
hint = Tipp
autoplay = Autoplay
autoplaySpeed = Autoplay-Tempo: { $speed }×
mergeName = 2048
mergeBoard = 2048-Brett
mergeKeys = Die Pfeiltasten schieben die Kacheln. Umschalt mit Pfeil liest Zelle für Zelle vor, B das Brett, U nimmt zurück, I gibt einen Tipp.
mergeTable = Kacheln
empty = leer
moveLeft = Nach links
moveUp = Nach oben
moveRight = Nach rechts
moveDown = Nach unten
mergeHelpKeys = Schiebe die Kacheln mit Pfeiltasten oder Maus.
mergeHelpTouch = Wische, um die Kacheln zu schieben.
mergeHelpGoal = Gleiche Kacheln verschmelzen. Mit 2048 gewinnst du.
clickToPlay = Zum Spielen klicken
tapToPlay = Zum Spielen tippen
tooDiagonal = Zu schräg: Wische gerader
won = 2048 geschafft!
over = Spiel vorbei
result = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
wonResult = 2048 geschafft! { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
keepGoing = Weiter
playAgain = Noch mal

blocksField = Blocks-Feld
next = Nächste
hold = Hold
lines = Reihen
linesLeft = Reihen übrig
level = Level
time = Zeit
pieces = Steine
piecesASecond = Steine/s
keysAPiece = Tasten/Stein
wastedKeys = Extra-Tasten
rowsSent = Gesendet
rowsReceived = Erhalten
rival = Bot { $level }
youWon = Gewonnen
rivalWon = Der Bot gewinnt
takeOver = Autoplay: Übernimm mit einem Zug
hidden = verdeckt
singles = Singles
doubles = Doubles
triples = Triples
quads = Quads
spins = T-Spins
minis = Minis
perfectClears = Perfect Clears
bestCombo = Beste Combo
start = Start
pause = Pause
paused = Pausiert
resume = Weiter
finished = Geschafft
timeUp = Die Zeit ist um
yourBest = Dein Rekord
bestSoFar = Rekord: { $best }
move = Bewegen
turn = Drehen
softDrop = Soft Drop
hardDrop = Hard Drop
turnRight = Rechts drehen
turnLeft = Links drehen
turnHalf = 180° drehen
halfTurnSign = 180°
describe = Beschreiben
dragAcross = Seitlich ziehen
dragDown = Runterziehen
flickDown = Schnell nach unten
tapASide = Links/rechts tippen
swipeUp = Hochwischen
marathon = Marathon
marathonAim = Volle Reihen verschwinden. Hol in 150 Reihen so viele Punkte wie möglich.
endless = Endlos
endlessAim = Volle Reihen verschwinden, und die Steine fallen immer schneller.
sprint = Sprint
sprintAim = Räume 40 Reihen ab, so schnell du kannst.
sprintOf = Sprint { $lines }
sprintOfAim = Räume { $lines ->
    [one] { $lines } Reihe
   *[other] { $lines } Reihen
} ab, so schnell du kannst.
ultra = Ultra
ultraAim = Hol in zwei Minuten so viele Punkte wie möglich.
dig = Graben { $rows }
digAim = Räume { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
} Müll ab, so schnell du kannst.
zen = Zen
zenAim = Keine Schwerkraft, keine Uhr. Du kannst jeden Stein zurücknehmen.
versus = Duell
versusAim = Räume zwei oder mehr Reihen auf einmal ab und sende Müll, bis das Feld des Bots überläuft.
classic = Klassisch
classicAim = Die Regeln von 1989: eine Vorschau, kein Hold, Schatten oder Hard Drop.
custom = Nach Maß
customAim = Du bestimmst Feld, Tempo, Zufall und Steine.
toBeat = Zu schlagen

started = Neues Spiel.
putAside = Dein letztes Spiel bleibt erhalten.
bringBack = Dorthin zurück
caughtUp = Dieses Spiel lief in einem anderen Tab weiter. Das Brett ist jetzt aktuell.
storageBlocked = Der Speicher ist gesperrt. Wenn du gehst, kann dieses Spiel verloren gehen.
storageFull = Der Speicher ist voll. Wenn du gehst, können deine letzten Züge verloren gehen.
unreadableSave = Dein Spielstand ließ sich nicht öffnen: { $cause }. Er bleibt, wie er war.
unreadableRecords = Nicht alle Rekorde ließen sich lesen: { $cause }. Eine Kopie bleibt erhalten.
unreadableLoad = Das Spiel ließ sich nicht öffnen: { $cause }.
noEngine = Das Spiel konnte nicht starten: { $cause }
putAsideUnstored = Dein letztes Spiel bleibt nur erhalten, bis du die Seite verlässt.
forked = Dieses Spiel lief auch in einem anderen Tab weiter. Beide Versionen bleiben erhalten.
displaced = In einem anderen Tab begann auch ein Spiel. Du findest es im Verlauf.
makeRoom = Platz schaffen
noAutoplay = Dein System wünscht weniger Bewegung, daher spielt das Spiel nicht von selbst.
newBest = Neuer Rekord!
details = Details
moves = Züge
splits = Splits
nextTile = Größte Kachel: { $tile }. Nächste: { $next }.
coachIdle = Steckst du fest? „Tipp“ zeigt einen guten Zug und erklärt ihn.
you = Du
attackAMinute = { $rows } Angriff/min
garbageWaiting = Müll im Anflug
garbageHelp = Der rote Balken zeigt den Müll, der auf dich zukommt. Räume Reihen ab, um ihn abzuwehren.

keyPeriod = { "." }
keySlash = /
keySpace = Leertaste
keyEnter = Enter
keyBackspace = Rücktaste
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = Pfeil links
sayKeyArrowRight = Pfeil rechts
sayKeyArrowUp = Pfeil hoch
sayKeyArrowDown = Pfeil runter
keyPad8 = Select
keyPad9 = Start
gamepadButton = Pad { $name }

sayLeft = Links
sayUp = Hoch
sayRight = Rechts
sayDown = Runter
sayMove = { $direction }: { $merges }neue { $tile } in Reihe { $row }, Spalte { $column }; Punkte: { $score }.
sayMade = { $tiles } gebildet;{" "}
sayAnd = {" und "}
sayMerges = { $count }-mal verschmolzen;{" "}
sayUndid = { $direction } zurückgenommen; Punkte: { $score }.
sayDirectionBlocked = { $direction } ist blockiert.
sayCell = { $tile }, Reihe { $row }, Spalte { $column }.
sayRow = Reihe { $row }: { $tiles }.
sayScore = Punkte: { $score }.
sayHint = Tipp: { $direction }.
sayWon = Du hast 2048 geschafft und gewonnen!
sayPlayOn = Spiel weiter, wenn du magst.
sayNoMoves = Spiel vorbei: Kein Zug ist mehr möglich.
sayNothingToUndo = Nichts zurückzunehmen.
sayNothingToRedo = Nichts zu wiederholen.

clearSingle = Single
clearDouble = Double
clearTriple = Triple
clearQuad = Quad
clearSpin = T-Spin { $lines }
clearMini = Mini-T-Spin { $lines }
clearBackToBack = Back-to-Back
clearCombo = Combo { $count }
clearPerfect = Perfect Clear
levelUp = Level { $level }
sayCount = { $seconds }
sayStarted = Los.
sayPaused = Pausiert.
sayPlaceHint = Tipp: { $piece } { $row }
hintHold = Erst Hold
hintByQuick = Schneller Bot
hintPerfectIn = { $count ->
    [one] Perfect Clear jetzt
   *[other] Perfect Clear in { $count }
}
finesseFault = { $count ->
    [one] { $count } Taste zu viel
   *[other] { $count } Tasten zu viel
}
tapLeft = Ein Schritt links
tapRight = Ein Schritt rechts
leftToWall = Links bis zur Wand
rightToWall = Rechts bis zur Wand
shortestWay = Der kürzeste Weg: { $way }.
finesseWay = Der Stein brauchte nur:
splitAhead = { $lines } Reihen: { $seconds } s vorn
splitBehind = { $lines } Reihen: { $seconds } s zurück
paceSpeed = { $count }/s
paceKeys = { $count } Tasten/St.
sayIncoming = Reihen im Anflug: { $rows }.
sayVersusWon = Gewonnen, in { $time }.
sayBlocked = Blockiert.
sayUndone = Zurückgenommen.
sayNoPieceToUndo = Nichts zurückzunehmen.
sayLocked = Abgelegt.
sayHeld = { $kind } im Hold.
sayGarbage = Reihen mit Müll: { $rows }.
sayFinished = Geschafft in { $time }; Punkte: { $score }.
sayTimeUp = Die Zeit ist um; Punkte: { $score }.
sayToppedOut = Spiel vorbei; Punkte: { $score }.
sayPiece = { $kind }, von oben: { $rows }.
sayColumn = Spalte { $from }
sayColumns = Spalten { $from } bis { $to }
sayAtRow = In Reihe { $row }.
sayLands = Landet in Reihe { $row }.
sayGaps = Lücken darunter: { $count }.
sayWouldClear = Volle Reihen damit: { $count }.
sayHeights = Höhen von links: { $heights }.
sayHoles = Löcher in Reihe { $row }: { $columns }.
sayNext = Als Nächstes: { $kinds }.
sayTotals = Punkte: { $score }; Reihen: { $lines }.

## Coach

coachLeft = links
coachUp = hoch
coachRight = rechts
coachDown = runter
coachOnlyMove = { $direction } ist der einzige Zug.
coachSafer = { $direction } ist sicherer: { $risk } Risiko, binnen { $moves ->
    [one] eines Zuges
   *[other] { $moves } Zügen
} zu verlieren, statt { $rivalRisk } bei „{ $rival }“.
coachWins = { $direction } verschmilzt zwei { $half }er zur { $tile } und gewinnt.
coachMakes = { $direction } verschmilzt zwei { $half }er zur { $tile }; „{ $rival }“ würde das verpassen.
coachKeepsCorner = { $direction } hält deine { $tile } in der Ecke; „{ $rival }“ würde sie herausziehen.
coachReachesCorner = { $direction } bringt deine { $tile } in eine Ecke; „{ $rival }“ ließe sie draußen.
coachAvoidsForced = { $direction } hält einen Ausweg offen. Nach „{ $rival }“ könnte eine neue Kachel deine { $tile } aus der Ecke zwingen.
coachFillsRow = { $direction } hält die Reihe deiner { $tile } voller; „{ $rival }“ ließe dort eine Lücke.
coachAvoidsBurying = { $direction } hält eine { $tile } frei zum Verschmelzen; „{ $rival }“ würde sie zwischen größeren Kacheln einsperren.
coachKeepsOrder = { $direction } hält besser Ordnung: „{ $rival }“ ließe die { $smaller } zwischen der { $larger } und deiner Ecke.
coachPairs = { $direction } bringt zwei { $tile }er zusammen; „{ $rival }“ ließe sie getrennt.
coachMoreRoom = { $direction } schafft mehr Platz: { $free ->
    [one] { $free } freie Zelle
   *[other] { $free } freie Zellen
} statt { $rivalFree } bei „{ $rival }“.
coachHolds = { $direction } lässt deine { $tile } an ihrem Platz; „{ $rival }“ würde sie verschieben.
coachChains = { $direction } lässt die { $tile } neben der { $double }, zu der sie wachsen kann, „{ $rival }“ dagegen nicht.
coachLeaves = { $direction } lässt { $free ->
    [one] { $free } Zelle
   *[other] { $free } Zellen
} frei und bewährt sich in den nächsten Zügen am besten.
coachLeavesOne = { $direction } lässt nur eine Zelle frei, bewährt sich aber in den nächsten Zügen am besten.
coachByQuick = Schneller Bot: { $sentence }
coachByExact = Perfektes Spiel: { $sentence }
coachByTable = Exakte Chancen auf die nächste { $tile }, wenn sich keine große Kachel bewegt. { $sentence }
coachBest = Top
coachGood = Gut
coachWeak = Schwach
coachBad = Schlecht
coachBlocked = Gesperrt
coachSafe = sicher
coachRisk = { $risk } Risiko
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = Chance { $amount }
coachPointsLess = { $amount } Punkte weniger
coachMarksLess = Wertung um { $amount } niedriger
coachRating = { $direction }: { $value }, { $risk }.

storyNoMove = Noch wurde kein Zug gespielt.
storyNoStake = Noch stand nichts auf dem Spiel.
storyNotOver = Das Spiel ist nicht vorbei.
storyLostAt = Das Spiel ging in Zug { $number } verloren, { $cause }.
storyLostFrom = Das Spiel entglitt dir ab Zug { $number }, { $cause }.
causeBoard = auf einem Brett, das schon vollzulaufen drohte
causeChoices = durch deine Entscheidungen
causeMostlyChoices = eher durch Entscheidungen als durch Pech
causeBoth = durch Entscheidungen und Pech zugleich
causeMostlyLuck = eher durch Pech als durch Entscheidungen
causeLuck = durch Pech
storyUntidy = Kein Zug war ein Fehler, aber viele haben etwas verschenkt.
storyGoodLuck = Die neuen Kacheln fielen insgesamt günstig.
storyAverageLuck = Die neuen Kacheln fielen durchschnittlich.
storyPoorLuck = Die neuen Kacheln fielen insgesamt ungünstig.
storyRough = Die Werte des schnellen Bots sind grob.
storyExact = Die Werte sind exakt.
moveForced = Du hast „{ $played }“ gespielt, den einzigen Zug.
moveNoStake = Du hast „{ $played }“ gespielt, und es ging um nichts.
moveBest = Du hast „{ $played }“ gespielt, und kein Zug war besser.
moveGood = Du hast „{ $played }“ gespielt: ein guter Zug, doch „{ $best }“ war etwas besser.
moveInaccuracy = Du hast „{ $played }“ gespielt: ungenau.
moveMistake = Du hast „{ $played }“ gespielt: ein Fehler.
moveBlunder = Du hast „{ $played }“ gespielt: ein Patzer.
moveWithoutCorner = Deine { $tile } liegt nicht in der Ecke. Das macht jeden Zug schwerer.
moveCost = Das kostet im Schnitt { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
moveContrast = { $best } statt { $played }
tileLucky = Mit der nächsten Kachel hattest du Glück.
tileGoodAndLikely = Die nächste Kachel half.
tileUnlucky = Mit der nächsten Kachel hattest du Pech.
tileBadAndLikely = Die nächste Kachel machte es schlimmer.

lessonCorner = Halte deine größte Kachel in einer Ecke: { $count } deiner Züge zogen sie heraus oder ließen sie draußen.
lessonNoCorner = Baue deine größte Kachel in einer Ecke und lass sie dort: In { $share } dieses Spiels lag sie woanders.
lessonMainRow = Fülle zuerst die Reihe deiner größten Kachel, damit sie nicht verrutscht: { $count } deiner Züge ließen dort eine Lücke.
lessonForced = Halte einen Zug offen, der deine Ecke in Ruhe lässt: Nach { $count } deiner Züge konnte die nächste Kachel ihn dir nehmen.
lessonOrder = Ordne die Kacheln von der Ecke aus absteigend: { $count } deiner Züge legten eine kleine einer größeren in den Weg.
lessonBuried = Halte kleine Kacheln dort, wo sie verschmelzen können: { $count } deiner Züge sperrten eine zwischen größeren ein.
lessonMerges = Suche vor dem Zug nach gleichen Kacheln: { $count } deiner Züge verpassten ein Paar oder die Chance, eines zu bilden.
lessonRecovery = Lass dir Zeit, wenn deine größte Kachel aus der Ecke rutscht: { $count } deiner Züge danach machten es schlimmer.

verdictBest = Der beste Zug. { $why }
verdictGood = { $direction } ist gut, aber nicht der beste Zug. { $why }
verdictInaccuracy = { $direction } ist ungenau. { $why }
verdictMistake = { $direction } ist ein Fehler. { $why }
verdictBlunder = { $direction } ist ein Patzer. { $why }
verdictWarning = Sicher? { $why } Spiele zum Bestätigen noch einmal „{ $played }“.

storyNoPiece = Noch wurde kein Stein gelegt.
storyLostFromPiece = Nach Stein { $number } hat sich der Stapel nicht mehr erholt.
storyWasted = { $count ->
    [one] Du hast { $count } Taste zu viel gedrückt.
   *[other] Du hast { $count } Tasten zu viel gedrückt.
}
judgedVersus = Bewertet nach Angriff und Sicherheit.
judgedScore = Bewertet nach Punkten, mit Spins und Back-to-Back.
judgedClean = Bewertet nach sauberem Stapeln für Quads.
judgedSprint = Bewertet nach sauberem, niedrigem Stapeln.
judgedDig = Bewertet danach, wie schnell der Müll verschwindet.
judgedQuick = Bei diesen Regeln urteilt der schnelle Bot, daher sind die Werte grob.
pieceInColumn = { $kind } in Spalte { $from }
pieceInColumns = { $kind } in Spalte { $from }–{ $to }
pieceAtColumn = { $kind } auf { $from }
pieceAtColumns = { $kind } auf { $from }–{ $to }
placedForced = Du hast das { $place } gelegt: Das Feld wäre in jedem Fall übergelaufen.
placedBest = Du hast das { $place } gelegt: Kein Platz war besser.
placedGood = Du hast das { $place } gelegt: ein guter Platz.
placedInaccuracy = Du hast das { $place } gelegt: ungenau.
placedMistake = Du hast das { $place } gelegt: ein Fehler.
placedBlunder = Du hast das { $place } gelegt: ein Patzer.
placedWasted = { $count ->
    [one] Das war { $count } Taste zu viel.
   *[other] Das waren { $count } Tasten zu viel.
}
placeBetter = Besser war es, { $way }, denn { $why }.
placeALittleBetter = Etwas besser war es, { $way }, denn { $why }.
wayHold = per Hold zu tauschen und das { $place } zu legen
wayNoHold = ohne Hold das { $place } zu legen
wayElsewhere = das { $place } zu legen
waySpin = es hineinzudrehen
wayRotated = es dort anders zu drehen
placedSlowly = Du hast gezögert: Es dauerte { $seconds } s.
paceSummary = Ein Stein dauerte bei dir meist { $usual } s. { $count ->
    [0] Du hast nie lange gestockt.
    [one] Einer dauerte viel länger und kostete dich { $lost } s.
   *[other] Die { $count } langsamsten kosteten dich { $lost } s.
}
lessonHoles = Achte vor dem Drop auf den Schatten: { $count } deiner Steine verdeckten eine leere Zelle.
lessonJagged = Halte den Stapel oben flach, damit jeder Stein Platz findet: { $count } deiner Steine bauten einen Turm oder eine steile Stufe.
lessonWell = Halte eine Spalte für das I frei: { $count } deiner Steine blockierten diesen Schacht.
lessonHold = Nutze Hold, wenn ein Stein nirgends passt: Bei { $count } deiner Steine hatte der andere einen besseren Platz.
lessonWastedT = Spare dein T für einen Spin, der hier viel mehr bringt: { $count }-mal landete es ohne.
lessonFinesse = Drücke weniger Tasten: { $count } deiner Steine nahmen einen Umweg.
whyPerfectClear = { $count ->
    [one] das ist ein Perfect Clear
   *[other] das führt in { $count } Steinen zum Perfect Clear
}
whyTopsOut = dein Zug lässt das Feld überlaufen
whyNoRoom = dein Zug lässt zu wenig Platz für die nächsten Steine
whyCovers = { $count ->
    [one] dein Zug verdeckt { $count } leere Zelle
   *[other] dein Zug verdeckt { $count } leere Zellen
}
whyClears = das ist ein { $clear }
whyMiniSpin = das ist ein Mini-T-Spin { $clear }
whySpin = das ist ein T-Spin { $clear }
whySingle = Single
whyDouble = Double
whyTriple = Triple
whyQuad = Quad
whyBurns = das spart die Reihen für einen besseren Clear auf
whyLower = { $count ->
    [one] so bleibt der Stapel { $count } Reihe niedriger
   *[other] so bleibt der Stapel { $count } Reihen niedriger
}
whyFlatter = so bleibt der Stapel flacher
whyAhead = das passt zu den nächsten Steinen

## Page

games = Spiele
menu = Menü
daily = Täglich
challenge = Challenge
pastGames = Verlauf
settings = Optionen
close = Schließen
reload = Neu laden
updateReady = Eine neue Version von Tilefall ist bereit.
blocksName = Blocks
working = Einen Moment …

myGame = Mein Spiel
dailyOn = Täglich, { $day }
unreadableLink = Der Link ließ sich nicht öffnen: { $cause }.
challengeOpen = Schlage { $target }
challengeBeaten = { $target } geschlagen
challengeHelped = { $target } mit Hilfe geschlagen
challengeTied = Gleichauf mit { $target }
challengeMissed = { $target } verfehlt
mergeChallenge = Dieser Link startet dasselbe Spiel: gleiche Züge, gleiche Kacheln.
blocksChallenge = Dieser Link startet dasselbe Spiel mit denselben Steinen.
pointsToBeat = Deine { $target } Punkte gilt es zu schlagen.
scoreToBeat = Dein Ergebnis von { $target } gilt es zu schlagen.
timeToBeat = Deine Zeit von { $target } gilt es zu schlagen.
copyByHand = Der Text ist markiert: Kopiere ihn von dort.
challengeLink = Link zur Challenge
privateLink = Die Adresse geht nur auf diesem Gerät. Andere können sie in ihrem Tilefall unter Fortschritt, Import einfügen.
share = Teilen
copyLink = Link kopieren
copied = Kopiert.

ghost = Geist
aheadByLines = { $count ->
    [one] { $count } Reihe vorn
   *[other] { $count } Reihen vorn
}
behindByLines = { $count ->
    [one] { $count } Reihe zurück
   *[other] { $count } Reihen zurück
}
aheadByPoints = { $count ->
    [one] { $count } Punkt vorn
   *[other] { $count } Punkte vorn
}
behindByPoints = { $count ->
    [one] { $count } Punkt zurück
   *[other] { $count } Punkte zurück
}
neckAndNeck = Kopf an Kopf
ghostMovesLeft = { $count ->
    [0] Hier endet das Spiel des Geists.
    [one] Der Geist hat noch { $count } Zug.
   *[other] Der Geist hat noch { $count } Züge.
}
ghostDamaged = Der Geist in diesem Link ist beschädigt oder unvollständig. Das Ergebnis kannst du trotzdem schlagen.
ghostInLink = Wer den Link öffnet, tritt gegen den Geist deines Spiels an.
ghostTooLong = Dieses Spiel ist zu lang für einen Link. Sende für ein Rennen auch die Datei.
saveGameFile = Datei sichern
reply = Antwort
shareReply = Du hast { $target } vorgelegt. Hier ist meine Antwort:
race = Rennen

friends = Freunde
playAFriend = Mit Freunden spielen
playAFriendLine = Per Link, an einem Gerät oder live
liveRoom = Live im Raum
liveRoomLine = Bis zu 8 Leute, alle am eigenen Gerät. Ohne Konto.
openRoom = Raum öffnen
howToHost = Ein Raum braucht das Programm Tilefall. Führe dies auf einem Computer in deinem Netz aus und öffne die Adresse, die es anzeigt:
oneScreen = Zu zweit am Gerät
oneScreenLine = Seite an Seite, mit einer Tastatur, zwei Gamepads oder einem Tablet.
raceAGhost = Gegen einen Geist
raceAGhostLine = Sende dein Spiel als Link. Dein Gegenüber spielt dieselbe Partie neben deinem Geist und antwortet.
sendMyGame = Spiel senden
raceMyBest = Gegen Rekord
raceAFile = Gegen Datei
noBestToRace = In diesem Modus hast du noch keinen Rekord. Beende erst ein Spiel ohne Hilfe.
noGhostOfGame = Dieses Spiel hat keinen Geist. Es braucht ein Ergebnis ohne Hilfe und darf nicht aus Zen, Duell oder einem anderen Programm stammen.

room = Raum
inviteFriends = Lade Freunde ein
inviteLine = Sie scannen den Code oder öffnen den Link.
roomLink = Link zu diesem Raum
roomCode = QR-Code des Links zu diesem Raum
yourName = Dein Name
contest = Spiel
contestVersusAim = Räume zwei oder mehr Reihen auf einmal ab, um Müll zu senden. Wer übrig bleibt, gewinnt.
contestSprint = Sprint, { $lines } Reihen
contestSprintAim = Wer zuerst { $lines } Reihen abräumt, gewinnt.
contestTile = Rennen zur { $tile }
contestTileAim = Wer zuerst eine { $tile } bildet, gewinnt.
contestScore = { $minutes ->
    [one] Meiste Punkte in { $minutes } Minute
   *[other] Meiste Punkte in { $minutes } Minuten
}
contestScoreAim = Wer nach Ablauf der Zeit die meisten Punkte hat, gewinnt.
hostChooses = Der Host wählt das Spiel.
players = Mit dabei
addBot = Bot dazu
removeMember = { $name } aus dem Spiel nehmen
memberYou = { $name } (du)
memberReady = Bereit
memberAway = Abwesend
memberWatches = Schaut zu
memberReviews = Analysiert
memberOut = Raus
memberLeft = Gegangen
winCount = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
imReady = Bin bereit
notReady = Nicht bereit
takeSeat = Mitspielen
watchOnly = Zuschauen
rematch = Revanche
changeGame = Anderes Spiel
touchHelp = Alle wischen auf ihrem eigenen Brett.
gamepadsHelp = Das erste Gamepad spielt links, das zweite rechts. Esc pausiert.
roomNeedsPlayers = Für eine Runde müsst ihr zu zweit sein.
roomOthersReady = Die Runde beginnt, sobald du bereit bist.
roomWaitsForAll = Die Runde beginnt, sobald alle bereit sind.
roomWaitsForYou = Alle anderen sind bereit.
roomWaitsForReview = { $name } analysiert die letzte Runde.
roomWatching = In dieser Runde schaust du zu.
nextContest = Als Nächstes: { $name }.
leaveRound = Runde verlassen?
leaveRoundLine = Du verlierst sie und gibst deinen Platz und deine Siege auf.
leaveRoom = Verlassen
roomWaitsFor = Warten auf { $name }.
roomWaitsForSome = { $count ->
    [one] Warten auf { $count } Person.
   *[other] Warten auf { $count } Personen.
}
roundWonBy = { $name } gewinnt
roundDrawn = Unentschieden
rowsSentCount = { $count ->
    [one] { $count } Reihe gesendet
   *[other] { $count } Reihen gesendet
}
saveReplayOf = Replay von { $name } sichern
reviewOf = Analyse für { $name }
badgeMatch = Match
badgePlace = Platz { $place } von { $players }
gameKept = Dein bisheriges Spiel liegt im Verlauf.
connectAgain = Neuer Versuch
roomConnecting = Verbinde …
roomReconnecting = Verbinde neu …
roomLost = Der Raum ist nicht erreichbar. Vielleicht läuft sein Server nicht mehr.
roomGone = Dieser Raum ist geschlossen, oder der Link ist falsch.
roomTooMany = Der Server erlaubt keine weiteren Räume. Versuch es später noch mal.
roomFull = Dieser Raum ist voll: Er hat Platz für { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}.
roomIdle = Der Raum wurde geschlossen, weil { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} lang nichts geschah.
roomReplaced = Du hast diesen Raum in einem anderen Tab geöffnet.
roomOtherVersion = Auf dem Server läuft eine andere Version von Tilefall. Lade die Seite neu.
roomTooFast = Der Server hat die Verbindung beendet: Die Eingaben kamen schneller als erlaubt.
roomIllegal = Der Server hat die Verbindung beendet: Er konnte die Daten dieser Seite nicht annehmen.

modes = Modi
mode = Modus
digName = Graben
marathonLine = Immer schneller, auf Punkte
sprintLine = Reihen gegen die Uhr
ultraLine = Zwei Minuten, auf Punkte
digLine = Räume den Müll weg
versusLine = Überlebe den Bot
zenLine = Ohne Schwerkraft, mit Zurück
classicLine = Die Regeln von 1989
customLine = Dein Feld, deine Steine
modeAtLevel = { $name }, Level { $level }
modeLength = Länge
marathonLength = 150 Reihen
startLevel = Startlevel
rowsOfGarbage = Reihen Müll
botLevel = Level des Bots
botBeginner = Neuling
botGentle = Sanft
botCasual = Locker
botSteady = Solide
botKeen = Eifrig
botSharp = Stark
botExpert = Profi
botMaster = Meister
botChampion = Champion
botUnbeatable = Unschlagbar
fieldSize = Feldgröße
gravity = Schwerkraft
gravityByLevel = Nach Level
gravityNone = Keine
gravityOneRow = 1 Reihe pro Sekunde
gravityRows = { $rows ->
    [one] { $rows } Reihe pro Sekunde
   *[other] { $rows } Reihen pro Sekunde
}
dealer = Zufall
dealerBag = Gemischte Bags
dealerUniform = Rein zufällig
piecesSeven = Die sieben
piecesSix = Sechs Exoten
takeOverButton = Übernehmen

whichGames = Welche Spiele
bothGames = Beide
noPastGames = Hier landen deine Spiele, zum Ansehen oder Weiterspielen.
showMore = Mehr zeigen
exportThisGame = Spiel exportieren
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
moveCount = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
lineCount = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
largestTile = Kachel { $tile }
oddsOfFours = { $percent }{ "\u00A0" }% Vierer
toppedOut = übergelaufen
badgeOnBoard = Auf dem Brett
badgeDaily = Täglich { $day }
badgeWon = Gewonnen
badgeUnfinished = Offen
badgeAssisted = Mit Hilfe
badgeFrom = Aus { $program }
matchRound = Match, Runde { $number }
unreadableGame = Unlesbares Spiel
damagedRecords = Defekte Rekorde
damagedSettings = Defekte Optionen
damagedProgress = Defekter Fortschritt
damagedCopy = eine Kopie, wie vorgefunden
makeRoomNote = Von den Spielen dieser Liste bleiben deine besten, { $count ->
    [one] das neueste
   *[other] die { $count } neuesten
} und dein laufendes Spiel in jedem Modus und jeder Größe.
deleteOlder = Ältere Spiele löschen
deleted = { $count ->
    [0] In dieser Liste gibt es kein älteres Spiel zu löschen.
    [one] Gelöscht.
   *[other] { $count } Spiele gelöscht.
}
stillFull = Der Speicher ist noch voll. Vielleicht belegen andere Seiten dieser Website den Platz.
restore = Zurückholen
storageFailed = Fehler im Speicher: { $cause }.

figureTile = Größte Kachel
figureMoves = Züge
figureNumber = { $number }
bestGravity = Schwerkraft: { $gravity }

mergeCaption = Zug { $moves } von { $length } · { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
blocksCaption = { $time } von { $length } · { $lines ->
    [one] { $lines } Reihe
   *[other] { $lines } Reihen
} · { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
stepFirst = { $unit ->
   *[move] Erster Zug
    [second] Erste Sekunde
}
stepPrevious = { $unit ->
   *[move] Voriger Zug
    [piece] Voriger Stein
    [second] Vorige Sekunde
}
stepNext = { $unit ->
   *[move] Nächster Zug
    [piece] Nächster Stein
    [second] Nächste Sekunde
}
stepLast = { $unit ->
   *[move] Letzter Zug
    [second] Letzte Sekunde
}
position = Position
playbackSpeed = Tempo der Wiedergabe
play = Spielen
playReplay = Abspielen
delete = Löschen
reopen = Öffnen
playOn = Fortsetzen
watch = Ansehen
watchPaused = Dieses Spiel ist pausiert, daher ist sein Feld verdeckt. Siehst du es jetzt an, zählt das als Hilfe.

review = Analyse
reviewProgress = Stand der Analyse
nextError = Nächster Fehler
playFromHere = Ab hier spielen
outlookLegend = Deine Chancen
reviewWorking = { $unit ->
   *[move] Der Coach prüft jeden Zug …
    [piece] Der Coach prüft jeden Stein …
}
reviewPlace = { $unit ->
   *[move] Zug { $number } von { $count }
    [piece] Stein { $number } von { $count }
}
reviewMoment = { $unit ->
   *[move] Zug { $number }
    [piece] Stein { $number }
}
reviewMoments = { $unit ->
   *[move] Die wichtigsten Züge
    [piece] Die wichtigsten Steine
}
outlookBy = { $unit ->
   *[move] Aussicht je Zug
    [piece] Aussicht je Stein
}
reviewSpoken = { $place }, Chancen { $outlook }{ "\u00A0" }%. { $text }
reviewLostHere = ab hier verloren
reviewTry = Besser: { $better }
reviewFailed = Das Spiel ließ sich nicht analysieren: { $cause }.
reviewPaused = Dieses Spiel ist pausiert, daher ist sein Feld verdeckt. Analysierst du es jetzt, zählt das als Hilfe.
reviewNow = Jetzt analysieren
accuracy = Präzision
accuracyLabel = Präzision
lessons = Was besser geht
lessonNumber = Lektion { $number }
lessonExample = Beispiel { $number }/{ $count }
practise = Üben
drillThis = Dieses Brett üben
commentsOn = Ab hier bewertet der Coach jeden deiner Züge.
guardSetting = Vor Patzern nachfragen
guardNote = So ein Spiel wird als „Mit Hilfe“ markiert.
accuracySpoken = Präzision { $accuracy }. { $story }
gradeBest = Top
gradeGood = Gut
gradeInaccuracy = Ungenau
gradeMistake = Fehler
gradeBlunder = Patzer
gradeForced = Erzwungen
blocksLegend = Blass: dein Zug. Gepunktet: besser.
mergeMethod = Der Coach prüft zuerst, wie gut du gespielt hast. Die Kurve schätzt dann grob die Chancen, mit deiner Stärke noch einige hundert Züge durchzuhalten. Ein Zug wird danach bewertet, welchen Anteil dieser Chancen er verschenkt hat, bevor die neue Kachel Glück oder Pech brachte. Die Präzision ist der Anteil, den du Zug für Zug von dem bewahrt hast, was auf dem Spiel stand.
blocksMethod = Für jeden Stein rechnet der Bot die Vorschau durch, von deinem Zug und von seinem aus, und spielt auf das Ziel des Modus. Die Kurve reicht vom Überlaufen bis zum idealen Stapel, und ein Zug wird danach bewertet, wie weit er sie senkt. Für die Präzision zählt der beste Zug 100 und ein Patzer 0.

import = Import
importTitle = Spiele importieren
importAbout = Füge ein oder wähle: ein Spiel aus Tilefall, 2048verse, Jstris oder TETR.IO, einen Challenge-Link, ein Fumen oder einen Screenshot von 2048.
chooseSide = Wähle Runde und Seite
roundNumber = Runde { $number }
playerNumber = Spieler { $number }
exportVerse = Für 2048verse
chooseFiles = Dateien wählen …
open = Öffnen
fileTooLarge = die Datei ist größer als das Limit von { $limit } MiB
fileRefused = { $file }: { $cause }.
notImportable = das ist kein Spielstand, Replay, Backup, Link oder Fumen
openAlone = Links, Stellungen, Bilder und Matches lassen sich nur einzeln öffnen
imported = { $count ->
    [one] { $count } Spiel gelesen
   *[other] { $count } Spiele gelesen
}; { $added } neu im Verlauf.
restored = Das Backup ist geladen: { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}, davon { $added } neu.
backup = Backup
backupAbout = Ein Backup ist eine Datei mit all deinen Spielen, Rekorden, Fortschritten und Optionen. Lade es auf einem anderen Gerät, um dorthin umzuziehen.
restoreNote = Das Laden ergänzt nur, was hier ist. Es löscht kein Spiel und senkt keinen Rekord.
installNote = Browser können die Spiele einer Website löschen, die du länger nicht geöffnet hast. Installiere Tilefall, um das zu verhindern: Wähle im Menü des Browsers „Installieren“ oder „Zum Home-Bildschirm“.
saveBackup = Backup sichern
restoreBackup = Backup laden …
backupSaved = Das Backup liegt in deinen Downloads.
backupFailed = Das Backup ist fehlgeschlagen: { $cause }.
restoreFailed = Die Datei ließ sich nicht laden: { $cause }.
backupReminder = Dieser Browser könnte deine Spiele irgendwann löschen.

fumen = Fumen
fumenPosition = Fumen dieser Stellung
fumenPositionAbout = Das Feld wie angezeigt, samt Steinen, zum Einfügen in jeden Fumen-Editor.
copyPosition = Stellung kopieren
fumenGame = Fumen des Spiels
fumenGameAbout = Das ganze Spiel, mit einer Seite pro Stein.
copyGame = Spiel kopieren
choosePage = Wähle eine Seite
fumenPage = Seite
fumenPageOf = Seite { $page } von { $pages }
previousPage = Vorige Seite
nextPage = Nächste Seite
playThisPage = Seite spielen

enterBoard = Brett eingeben
pasteBoard = Oder füge ein Brett ein, in fast jeder Form. Dein eigenes Spiel bleibt, wie es ist.
boardAsRead = Das erkannte Brett
cellAt = Reihe { $row }, Spalte { $column }
chooseScreenshot = Screenshot …
yourScreenshot = Das Brett in deinem Screenshot
readingPicture = Bild wird gelesen …
notAPicture = das Bild lässt sich nicht öffnen; es muss ein PNG, JPEG oder WebP sein
compareWithPicture = { $count ->
    [0] Ist eine Zelle falsch, tippe auf sie und dann auf die richtige Kachel.
    [one] Prüfe die markierte Zelle und tippe auf ihre Kachel.
   *[other] Prüfe die { $count } markierten Zellen und tippe jeweils auf ihre Kachel.
}
unsureCell = { $cell }, unsicher
noTileYet = Das Brett hat noch keine Kachel.
clear = Leeren
playIt = Spielen
getHint = Tipp holen
readAsExponents = Die Zahlen wurden als Exponenten gelesen: 1 ist eine 2, 2 eine 4 und so weiter.
readWithoutMargins = Beschriftungen oder leere Reihen wurden weggelassen, da das Brett ohne sie quadratisch ist.
readAsOblong = Das Brett wurde als { $size } gelesen (Reihen x Spalten).
readAsOriginal = Das ist ein Spielstand des originalen 2048.
readWithoutLine = Die Zeile { $line } wurde weggelassen.

unreadableProgress = Dein Fortschritt ließ sich nicht ganz lesen: { $cause }. Eine Kopie bleibt erhalten.
unreadableSettings = Nicht alle Optionen ließen sich lesen: { $cause }. Eine Kopie bleibt erhalten.
language = Sprache
languageAuto = Wie im Browser
languageNeedsStorage = Die Sprache lässt sich nur ändern, wenn der Speicher funktioniert.
themeAuto = System
themeLight = Hell
themeDark = Dunkel
themeContrast = Kontrast
themeClassic = Klassik
effectsFull = Voll
effectsCalm = Ruhig
effectsOff = Aus
galleryInvitation = Sieh, wie es sich bewegt, und hol es auf deine Website:
columns = Spalten
rows = Reihen
boardSize = Brettgröße
oddsOfFour = Chance auf eine 4
sizeNote = Jede Größe und Chance hat ihr eigenes Spiel und ihren Rekord. Beim Wechsel geht nichts verloren.
swipeDistance = Wischweg
tuneSwipes = Wischen anpassen
flickDistance = Flick-Weg
flickSpeed = Flick-Tempo
diagonalMargin = Abstand zur Diagonale
flickNote = Kurzes Wischen zählt, wenn es schnell ist (ein Flick). Nahe der Diagonale zählt es nicht.
keys = Tasten
touchControls = Touch-Steuerung
gestures = Gesten
gesturesAndButtons = Gesten und Tasten
tuneHandling = Handling anpassen
das = Verzögerung (DAS)
arr = Intervall (ARR)
dcd = Pause bei neuem Stein (DCD)
softDropSpeed = Soft-Drop-Tempo
instant = Sofort
handlingNote = Ein Intervall von 0 heißt sofort. Ein Frame dauert etwa 17 ms. „Klassisch“ hat sein eigenes Handling.
keysAndGamepad = Tasten und Gamepad
pressKey = Taste drücken …
remove = Entfernen
keysReset = Die Tasten sind wieder auf Standard.
resetKeys = Tasten zurücksetzen
theme = Design
effects = Effekte
reducedMotionNote = Dein System wünscht weniger Bewegung, daher bleiben Effekte aus.
effectSpeed = Tempo der Effekte
galleryLink = zur Galerie
keysMove = Pfeile, WASD oder HJKL
keysUndo = Rücktaste, U oder Strg+Z
keysRedo = Y, Strg+Y oder Strg+Umschalt+Z
keysHint = I oder ?
keysReview = V
keysAutoplay = O oder P
keysNewGame = N oder R
keysReadCells = Umschalt + Pfeile
keysReadBoard = B
goOn = Weiter, noch mal
readCells = Zellen vorlesen
readBoard = Brett vorlesen
mergeGamepad = Am Gamepad ziehst du mit Steuerkreuz oder linkem Stick, X nimmt zurück und Y gibt einen Tipp.
keyBound = { $key } ist jetzt „{ $action }“.
keyMoved = { $key } ist jetzt „{ $action }“ statt „{ $old }“.
keyRemoved = { $key } wurde entfernt.
pressKeyFor = Drücke auf Tastatur oder Gamepad eine Taste für „{ $action }“. Tab bricht ab.
addKey = Taste für „{ $action }“ hinzufügen
removeKey = { $key } von „{ $action }“ entfernen

places = Bereiche
learn = Lernen
progress = Fortschritt
back = Zurück
sound = Ton
reviewAGame = Spiel analysieren
reviewAGameLine = Der Coach zeigt deine teuersten Züge und lässt sie dich neu spielen.
noGameToReview = Spiele eine Partie, dann geht der Coach sie mit dir durch.
tryThings = Ausprobieren
enterBoardLine = Steckst du in einem anderen 2048 fest? Mit Screenshot oder kopiertem Brett bekommst du einen Tipp.
practiseBlocks = Blocks üben
practiseBlocksLine = Ohne Schwerkraft und Uhr, mit Zurück und Tipps.
bringGame = Spiel von woanders holen
bringGameLine = Aus 2048verse, Jstris oder TETR.IO, als Datei, Link oder Fumen.
yourBests = Deine Rekorde
noBests = Hier steht dein bestes Ergebnis in jedem Modus.

today = Heute
course = Der Kurs
drills = Übungen
yourNextLesson = Deine nächste Lektion. Sie dauert eine Minute.
lessonFinished = Geschafft
noSuchLesson = diese Lektion gibt es nicht
stepOf = { $number }/{ $count }
stepLabel = Aufgaben
nextBoard = Weiter
nextLesson = Nächste Lektion
tryInDrill = Jetzt üben
answerByKey = Antworte mit einer Pfeiltaste.
answerBySwipe = Wische zum Antworten über das Brett.
answerRight = Richtig!
answerRightNow = Genau so.
answerWrong = Der nicht. Versuch den besseren Zug.
cannotShow = Der Coach ist nicht verfügbar
becauseOf = Der Grund: { $cause }.
progressNotSaved = Dein Fortschritt wird nicht gespeichert: { $cause }.
dailyPuzzle = Rätsel des Tages
dailyPuzzleLine = Ein Brett pro Tag, für alle gleich.
dailyPuzzleDone = Erledigt. Morgen gibt es ein neues.
ownPuzzles = Deine Fehler
ownPuzzlesLine = Deine falschen Züge kommen als Rätsel zurück.
ownPuzzlesLater = Heute keins. { $count ->
    [one] Eins kommt später wieder.
   *[other] { $count } kommen später wieder.
}
ownPuzzlesHow = { $count ->
    [0] Beende eine Partie 2048, dann macht der Coach Rätsel aus den schlechtesten Zügen.
   *[other] Jeder Fehler kommt nach einem Tag, drei Tagen und einer Woche wieder, bis du jedes Mal richtig liegst.
}
ownPuzzleTask = Auf diesem Brett lagst du in einem deiner Spiele daneben.
ratedPuzzles = Rätsel
ratedPuzzlesLine = So viele du magst, passend zu deiner Wertung von { $rating }.
badgeNew = Neu
badgeDue = { $count } offen
findTheMove = Finde den besten Zug
puzzleTask = Ein Zug ist klar besser als die anderen.
noneDue = Heute nichts zu lösen
puzzlesLeft = heute offen
rating = Wertung
ratingChanged = Wertung { $change }
nextPuzzle = Nächstes Rätsel
morePuzzles = Mehr Rätsel
drillHow = Spiele von einem Brett aus bis zum Ziel. Die neuen Kacheln sind jedes Mal anders.
drillFirst = Deine erste 256
drillSecond = Weiter zur 512
drillThird = Weiter zur 1024
drillLast = Der Endspurt
drillRecover = Zurück in die Ecke
drillCrowded = Ein volles Brett
drillOwn = Dein eigenes Brett
goalTile = Bilde eine { $tile }.
goalCorner = Bring die { $tile } in { $count ->
    [one] einem Zug
   *[other] höchstens { $count } Zügen
} in eine Ecke.
goalLast = Halte { $count ->
    [one] einen Zug
   *[other] { $count } Züge
} durch.
drillTally = Deine Quote liegt bei { $rate }{ "\u00A0" }%: { $won } von { $tried }.
drillWon = Geschafft!
drillLost = Diesmal nicht.
movesMade = Züge
movesLeft = Züge übrig
giveUp = Versuch aufgeben
tryAgain = Noch mal
followGame = Andere App begleiten
followGameLine = Hol dir Tipps für jeden Zug eines Spiels anderswo.
startFollowing = Start
followHow = Zieh so in deiner App und tippe hier dorthin, wo die neue Kachel erschien.
tapNewTile = Das Brett nach dem Zug. Wähle die Zelle der neuen Kachel.
youMoved = Dein Zug
newTileIs = Neue Kachel
followOver = Kein Zug mehr möglich
followOverHow = Ist das nicht dein Brett, nimm die letzte Kachel zurück.

samePieces = Gleiche Steine
newPieces = Neue Steine
piecesLeft = Steine übrig
blocksDrillHow = Nichts fällt von selbst, also lass dir Zeit. „Neustart“ beginnt sofort von vorn.
drillStack = Drei saubere Bags
drillQuad = Baue ein Quad
drillDig = Grabe bis zum Boden
drillSpin = Baue einen T-Spin
drillPco = Vollende den Perfect Clear Opener
drillGrace = Vollende das Grace System
drillOwnPosition = Deine eigene Stellung
drillWonWithHint = Geschafft, mit Tipp.
goalPerfectClear = Räume das ganze Feld leer.
goalLines = { $count ->
    [one] Räume eine Reihe ab.
   *[other] Räume { $count } Reihen ab.
}
goalQuad = Räume vier Reihen auf einmal ab.
goalSpin = { $count ->
    [1] Räume eine Reihe mit einem T-Spin ab.
    [2] Schaffe ein T-Spin Double.
   *[3] Schaffe ein T-Spin Triple.
}
goalDig = Räume alle grauen Reihen ab.
goalClean = Lege alle Steine, ohne Löcher zu lassen.
goalUncover = Lass keine Zelle verdeckt.
goalBest = Finde einen guten Platz für diesen Stein.
failedCovers = Dieser Stein verdeckt eine leere Zelle.
failedNoPieces = Die Steine sind ausgegangen.
failedTooHigh = Die übrigen Steine reichen nicht für einen so hohen Stapel.
failedNoI = Ein Quad braucht ein I, und das letzte ist weg.
failedNoT = Das letzte T ist weg. Senke es ab und drehe es ganz zuletzt.
failedTopsOut = Der Stapel ist oben angekommen.
hintPlace = Lege das { $kind } auf die Punkte.
hintHoldAndPlace = Nutze Hold und lege das { $kind } auf die Punkte.
hintNoWay = Der Coach sieht von hier keinen Weg zum Ziel.
hintShowsTheWay = Steckst du fest, zeigt „Tipp“ den Weg.
lessonDone = Das war die ganze Lektion.
ownMisdrops = Deine Misdrops
ownMisdropsLine = Falsch gelegte Steine kommen als Rätsel zurück.
ownMisdropsHow = { $count ->
    [0] Beende eine Partie Blocks, dann macht der Coach Rätsel aus den schlechtesten Zügen.
    [one] Eins kommt an einem anderen Tag wieder.
   *[other] { $count } kommen an einem anderen Tag wieder.
}
ownMisdropTask = Hier lagst du in einem deiner Spiele daneben. Hold ist erlaubt.
blocksDailyPuzzleLine = Ein Perfect Clear pro Tag, für alle gleich.
perfectPuzzlesLine = So viele du magst. Du bist auf Level { $level }.
perfectPuzzleTask = Du brauchst { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}. Einer bleibt übrig, also nutze Hold.
puzzleLevel = Level
finesse = Finesse
finesseLine = Erreiche jeden Platz mit möglichst wenigen Tasten. So wirst du schneller und sicherer.
finesseHow = Lass den Stein auf die Punkte fallen.
finesseTask = { $kind } in Spalte { $from }–{ $to }. { $count ->
    [one] Der Drop allein genügt.
   *[other] Es braucht { $count } Tasten, samt Drop. Bis zur Wand gleiten zählt als eine.
}
finesseClean = Sauber!
finesseMissed = Das ist der falsche Platz.
finesseFigure = Stein { $number } von { $count }
keyCount = { $count ->
    [one] { $count } Taste
   *[other] { $count } Tasten
}
finesseRound = { $clean } von { $count } sauber gelegt.
finesseOwed = { $count ->
    [0] Du musst nichts wiederholen.
    [one] Ein Zug kommt wieder, bis er sitzt.
   *[other] { $count } Züge kommen wieder, bis sie sitzen.
}
anotherRound = Noch eine Runde
openers = Opener
openersLine = Bewährte Wege ins Spiel. Die Vorlage verblasst, während du lernst.
openerDouble = Baue auf ein T-Spin Double hin.
openerTriple = Baue auf ein T-Spin Triple hin.
openerTwoDoubles = Zwei T-Spin Doubles in zwei Bags.
openerSingleDouble = Ein T-Spin Single, dann ein Double.
openerSingleTriple = Ein T-Spin Single, dann ein Triple.
openerDoubleTriple = Ein T-Spin Double, dann ein Triple.
openerTripleDouble = Ein T-Spin Triple, dann ein Double.
openerPerfect = Bereite einen Perfect Clear im zweiten Bag vor.
openerMirrored = Dieser Bag verlangt das Spiegelbild.
openerSpin = Jetzt das T: Senke es ab und drehe es auf die Punkte.
openerFaded = Wähle die Reihenfolge selbst. „Tipp“ holt die Vorlage zurück.
openerByHeart = Diesmal auswendig. „Tipp“ holt die Vorlage zurück.
openerLearned = gelernt
openerBuilt = Der Opener steht.
openerOffShape = Dieser Stein gehört im Opener woandershin.
openerStuck = In dieser Reihenfolge kommen nicht alle übrigen Steine an ihren Platz.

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

courseHoles = Lass keine Löcher
courseHolesIdea = Eine verdeckte Zelle blockiert ihre Reihe. Drehe und schiebe jeden Stein, bis sein Schatten lückenlos auf dem Stapel liegt.
courseFlat = Staple flach
courseFlatIdea = Fülle zuerst die tiefsten Stellen und lege Steine auf die lange Seite. Ein flacher Stapel füllt Reihen und hat Platz für alles, was kommt.
courseWell = Lass einen Schacht
courseWellIdea = Lass die letzte Spalte leer und fülle die anderen neun. Ein senkrechtes I räumt dann vier Reihen ab, für doppelt so viele Punkte wie vier Singles.
courseHold = Nutze Hold
courseHoldIdea = Hold legt den Stein beiseite und bringt den anderen. So hebst du ein I für später auf oder wirst einen Stein los, der nirgends passt.
courseMend = Flicke ein Loch
courseMendIdea = Senke einen Stein ab und schiebe ihn unter den Überhang, oder räume die Reihen über dem Loch ab. Staple nie noch mehr darauf.
courseDownstack = Grabe nach unten
courseDownstackIdea = Räume die oberste Reihe ab, aber sieh vorher nach, wo die nächste Lücke liegt. Halte die Reste deiner Steine aus dieser Spalte heraus.
courseSpin = T-Spins
courseSpinIdea = Eine Lücke in T-Form braucht auf einer Seite ein Dach. Stell das T aufrecht, senke es hinein und drehe es zuletzt. Zwei Reihen bringen dann mehr als ein Quad.
coursePerfect = Perfect Clears
coursePerfectIdea = Zähle die leeren Zellen und teile durch vier: So viele Steine müssen sie genau füllen. Jede Lücke, die du abtrennst, braucht vier oder acht Zellen.

editor = Editor
editorLine = Zeichne eine Stellung und löse, übe oder teile sie.
editorField = Feld
editorKeys = Die Pfeiltasten bewegen den Cursor, die Leertaste malt. Ein Buchstabe wählt einen Stein, G Grau und E den Radierer. Umschalt mit Pfeil malt beim Bewegen.
editorBrush = Malen mit
garbage = Grau
eraser = Radierer
mirror = Spiegeln
queue = Folge
noPiece = Keiner
pageComment = Kommentar
addPage = Neue Seite
removePage = Seite entfernen
thenPattern = Muster nach der Folge
patternHelp = Optional. *p7 ist ein ganzer Bag, *p3 sind drei verschiedene Steine, [SZ] ist einer dieser beiden.
playPosition = Spielen
drillGoal = Ziel
makeDrill = Als Übung
editorShare = Fumen und Link
editorFumen = Fumen mit allen Seiten
copyFumen = Fumen kopieren
pasteFumen = Fumen oder Link einfügen
openInEditor = Im Editor öffnen
solve = Lösen
solveLines = Zahl der Reihen
solveAuto = Automatisch
solveMovement = Erlaubt
solveHard = Nur Drop
solveSoft = Tuck und Spin
solveHalfTurns = Auch 180°
solveHolds = Hold nutzen
solveCancel = Abbrechen
solveCancelled = Abgebrochen.
solveChance = { $percent }{ "\u00A0" }%: Bei { $successes } von { $total } Folgen { $lines ->
    [one] lässt sich { $lines } Reihe
   *[other] lassen sich { $lines } Reihen
} mit { $pieces ->
    [one] { $pieces } Stein
   *[other] { $pieces } Steinen
} abräumen.
solveFailures = Einige, die scheitern: { $queues }.
solveNone = Diese Folge kann { $lines ->
    [one] { $lines } Reihe
   *[other] { $lines } Reihen
} nicht abräumen.
solveFound = { $count ->
    [one] Eine Lösung für { $queue }.
   *[other] { $count } Lösungen für { $queue }.
}
solveMore = Es kann noch mehr geben.
solveChoose = Wähle eine, um ihre Schritte als Seiten anzufügen.
solution = Lösung { $number }, in der Reihenfolge { $order }
finesseSetting = Bei Finesse-Fehlern
finesseIgnored = Ignorieren
finesseSignalled = Anzeigen
finesseRestarts = Stein neu starten
finesseNote = Ein Fehler heißt: mehr Tasten als nötig. Der Neustart eines Steins zählt als Zurücknehmen, das Spiel bringt dann nur einen Rekord mit Hilfe.
showPace = Steine pro Sekunde und Tasten pro Stein zeigen
pace = Tempo
paceChart = Die Zeit pro Stein
tookSeconds = { $seconds } s
learnOf = Was du lernen willst

courseCorner = Wähle eine Ecke
courseCornerIdea = Eine große Kachel in der Mitte ist immer im Weg. Wähle eine Ecke für sie und bevorzuge die beiden Züge dorthin.
courseCornerTask = Bring die größte Kachel in die Ecke unten links und halte sie dort.
courseMerges = Erst schauen, dann ziehen
courseMergesIdea = Jeder Zug bringt eine Kachel, und nur Verschmelzen nimmt eine weg. Suche zuerst in Reihen und Spalten nach gleichen Kacheln.
courseMergesTask = Finde das Paar, auf das es ankommt.
courseMainRow = Fülle die Hauptreihe
courseMainRowIdea = Solange die Reihe deiner größten Kachel eine Lücke hat, kann sie verrutschen. Ist sie voll, kannst du auch nach rechts ziehen.
courseMainRowTask = Halte die unterste Reihe so voll wie möglich.
courseOrder = Halte Ordnung
courseOrderIdea = Von der Ecke aus sollten die Kacheln kleiner werden. Dann liegt jede neben der, mit der sie später verschmilzt.
courseOrderTask = Lass kleine Kacheln den größeren nicht im Weg liegen.
courseBuried = Sperre Kleine nicht ein
courseBuriedIdea = Eine 2 zwischen lauter großen Kacheln kann nicht verschmelzen und blockiert ihre Zelle lange.
courseBuriedTask = Lass jeder kleinen Kachel einen Weg zum Verschmelzen.
courseForced = Behalte einen Zug in Reserve
courseForcedIdea = Bilden deine Kacheln einen festen Block, geht es vielleicht nur noch nach oben, weg von deiner Ecke. Denk eine Kachel voraus.
courseForcedTask = Finde den Zug, den keine neue Kachel verderben kann.
courseChain = Baue eine Kette
courseChainIdea = Baue die nächste Kachel über dem kleinen Ende der Hauptreihe. Verschmilzt sie dort, läuft die Kette bis in die Ecke.
courseChainTask = Bilde das Paar, das die Kette auslöst.
courseRecovery = Rette die Ecke
courseRecoveryIdea = Alle verlieren mal die Ecke. Halte inne und achte auf den Moment, in dem sie wieder frei ist.
courseRecoveryTask = Bring die größte Kachel zurück.
courseCrowded = Überlebe ein volles Brett
courseCrowdedIdea = Sind nur wenige Zellen frei, zählt Platz mehr als Ordnung. Stell dir das Brett nach jedem Zug vor, mit einer neuen Kachel an der schlimmsten Stelle.
courseCrowdedTask = Finde den Zug, der dich im Spiel hält.
courseEndgame = Erreiche 2048
courseEndgameIdea = Die Hauptreihe ist jetzt voller großer Kacheln, also spielst du in drei Reihen. Füttere ihr kleines Ende und verschmilz Paar für Paar.
courseEndgameTask = Mach den nächsten Schritt zur 2048.

streakDays = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage in Folge
}
streakLabel = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
streakKept = Heute zählt. Komm morgen wieder, dann wächst die Serie.
streakAtRisk = Spiele heute eine Partie oder ein Rätsel, damit die Serie hält.
streakNone = Ein Spiel oder ein Rätsel startet eine Serie.
streakTotals = Längste Serie: { $longest }. Spiele: { $games }.
calendarCaption = Du hast in { $weeks ->
    [one] { $weeks } Woche
   *[other] { $weeks } Wochen
} an { $count ->
    [one] { $count } Tag
   *[other] { $count } Tagen
} gespielt.
dayPlayed = { $count ->
    [0] { $day }: geübt
    [one] { $day }: { $count } Spiel
   *[other] { $day }: { $count } Spiele
}
practiseNext = Als Nächstes üben
yourHabits = Deine Muster in 2048
yourBlocksHabits = Deine Muster in Blocks
yourPractice = Dein Training in Blocks
habitHoles = Löcher gebaut
habitJagged = Zackiger Stapel
habitWell = Schacht verdeckt
habitHold = Hold nicht genutzt
habitWastedT = T verschenkt
habitFinesse = Zu viele Tasten
pieceHabitRate = { $now } pro 100 Steine.
pieceHabitRates = Zuletzt { $now } pro 100 Steine, davor { $before }.
habitCorner = Ecke verlassen
habitMainRow = Lücken in der Hauptreihe
habitForced = Aus der Ecke gedrängt
habitOrder = Kacheln ungeordnet
habitBuried = Kleine eingesperrt
habitMerges = Paare verpasst
habitRecovery = Hektik nach Ausrutschern
habitRate = Fehler pro 1.000 Züge: { $now }.
habitRates = Fehler pro 1.000 Züge: zuletzt { $now }, davor { $before }.
trendFading = Nimmt ab
trendSteady = Gleich
trendGrowing = Nimmt zu
charts = Deine letzten Spiele
noCharts = Beende zwei Spiele einer Art, dann erscheinen hier ihre Kurven.
chartMatches = Matches
chartAssisted = { $name }, mit Hilfe
chartValues = Alle Spiele, vom ältesten an: { $values }.
chartBetter = { $count ->
    [one] Dein letztes Spiel war besser als das davor ({ $before }).
   *[other] Typisch für deine letzten { $count } Spiele und besser als davor ({ $before }).
}
chartWorse = { $count ->
    [one] Das war dein letztes Spiel. Das davor lag bei { $before }.
   *[other] Typisch für deine letzten { $count } Spiele. Davor lag der Wert bei { $before }.
}
chartSame = { $count ->
    [one] In deinen letzten beiden Spielen gleich.
   *[other] Typisch für deine letzten { $count } Spiele, wie für die davor.
}
milestones = Erfolge
notYet = Noch nicht
featTile = Bilde eine { $tile }
featCourse = Beende den Kurs
featPuzzles = Löse { $count } Rätsel
featStreak = Spiele { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
} in Folge
featSprint = { $count ->
    [one] 40 Reihen in unter einer Minute
   *[other] 40 Reihen in unter { $count } Minuten
}
featMarathon = Schaffe einen Marathon
featVersus = Besiege den Bot

skip = Auslassen
gotIt = Alles klar
guideKeys = Drücke eine Pfeiltaste
guideSwipe = Wische irgendwohin
guideSlide = Alle Kacheln rutschen.
guideMerge = Vereine zwei gleiche Kacheln
guideGoal = Die Zahl verdoppelt sich. Schaffst du 2048?
guideMove = Bewege den Stein
guideTurn = Drehe ihn
guideDrop = Lass ihn fallen
guideCoach = Du hast einen Coach
guideCoachDoes = Drücke „Tipp“, wenn du feststeckst.

usually = meist { $value }
lessonComing = Der Coach sieht sich dein Spiel an …
mergeLesson = In Zug { $number } hast du nach { $played ->
   *[left] links
    [up] oben
    [right] rechts
    [down] unten
} gezogen. { $reason }
blocksLesson = Stein { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = Schaffst du es besser?
shareSameGame = Spiele dieselbe Partie:
savePicture = Bild sichern
copyText = Text kopieren
send = Senden …
latestMoves = Letzte Züge
noMovesYet = Hier erscheinen deine Züge.
roomOnBoard = Platz auf dem Brett

modesOf = Modi von { $name }
playMode = { $name } spielen
mergeDailyLine = Heute für alle dieselben Kacheln
blocksDailyLine = Heute für alle dieselben Steine
boardOfSize = { $rows }×{ $columns }
boardUsual = Das übliche Brett
boardTight = Kurz und gnadenlos
boardRoomy = Platz für Fehler
boardRelaxed = Ein langes, ruhiges Spiel
boardEndless = Kacheln ohne Ende

otherErrors = Weitere Fehler
reviewGone = Dieses Spiel gibt es nicht mehr.
accuracyInFull = Deine Präzision lag bei { $accuracy }{ "\u00A0" }%.
keypad = Die Kachel für die markierte Zelle
keypadHelp = Tippe nacheinander für jede Zelle auf eine Kachel.
emptyCell = Leer
lookAndSound = Bild und Ton
vibration = Vibration
arrowButtons = Pfeile anzeigen
showMoveCounter = Züge zählen
showTimer = Uhr, mit Split bei jeder neuen Kachel
buttonsFor = Tasten für Drehen und Drop
leftHand = Links
rightHand = Rechts
halfTurnButton = Taste für 180°
previews = Vorschau
countdownLength = Countdown
showGhost = Schatten
showGrid = Raster
showMarks = Zeichen auf den Steinen
pieceColours = Farben der Steine
palette = Palette
paletteOwn = Tilefall
paletteFamiliar = Vertraut
colourOf = Farbe von { $kind }
resetColours = Farben zurücksetzen
entryTurn = Gehaltene Drehtaste dreht den nächsten Stein
entryHold = Gehaltene Hold-Taste tauscht den nächsten Stein
softDropCarry = Soft Drop gilt für den nächsten Stein weiter
tooManyKeys = Mehr Tasten gehen für „{ $action }“ nicht. Entferne erst eine.

## Gallery

galleryTitle = Zwei Spiele.
pauseScene = „{ $title }“ anhalten
resumeScene = „{ $title }“ fortsetzen
sceneStill = Dein System wünscht weniger Bewegung, daher steht diese Szene still.
tagOf = das Tag von „{ $title }“
settingsOf = Optionen für „{ $title }“
galleryGames = Spiele
playMerge = 2048 spielen
playBlocks = Blocks spielen
gallerySubtitle = Je ein HTML-Tag.
galleryAbout = In jeder Szene hier läuft die echte Engine. Ändere ihre Optionen und kopiere das Tag auf deine Seite.
galleryStart = Auf deiner Seite
stepScript = Lege das Skript neben deine Seite
downloadScript = Download
stepLoad = Lade es mit einer Zeile
stepTag = Füge ein Spiel ein
scriptTag = das Skript-Tag
gameTag = das Tag des Spiels
galleryHeroes = Blickfänge für die Startseite
galleryMotion = So bewegt sich 2048
snippetCopy = Kopieren
snippetCopied = Kopiert
snippetSelected = Markiert
quickPlayerTitle = Der schnelle Bot
heroTitle = 2048 als Blickfang
blocksHeroTitle = Blocks als Blickfang
quickPlayerText = Er denkt zwei Züge voraus und gibt jeder Richtung einen Wert, zu sehen als vier Balken. Ein blasses Brett zeigt seine Wahl, bevor er zieht.
heroText = Der schnelle Bot spielt mitten aus einer Partie heraus, mit gezeichneten Gesten, die die echte Prüfung bestehen. Die erste Berührung oder Taste übergibt das Brett an den Gast.
blocksHeroText = Der schnelle Bot gräbt sich durch steigenden Müll, auf jedem Feld und mit jedem Satz Steine. Ein Klick oder eine Taste übernimmt, mitten im Fall.
foldTitle = Falten und sperren
stretchTitle = Dehnen und stauchen
rewindTitle = Zurückspulen
burstsTitle = Splitter und Beben
collapseTitle = Einsturz
foldText = Eine frisch gebildete Kachel ist für den Rest des Zuges gesperrt, also wird aus 2 2 4 nicht 8, sondern 4 4. Dreht man das Brett, ist jede Richtung dieselbe Faltung.
stretchText = Kacheln beschleunigen, dehnen sich unterwegs und stauchen sich bei der Landung. Beide Bretter bekommen dieselben schnellen Eingaben, aber nur unseres spielt auch die mitten im Gleiten.
rewindText = „Zurück“ spielt einen Zug rückwärts: Verschmolzene Kacheln trennen sich und gleiten heim, die neueste schrumpft weg. Derselbe Zug bringt dann wieder dieselbe Kachel.
burstsText = Kleine Kacheln ploppen nur. Ab 16 fliegen beim Verschmelzen drei Splitter pro Verdopplung, und das Beben wächst. Eine neue größte Kachel bringt von beidem das Dreifache.
collapseText = Auf einem vollen Brett verbinden Linien die Paare, die das Spiel am Leben halten. Ist das letzte weg, fallen und hüpfen die Kacheln, und von oben kommt ein neues Brett.
coloursTitle = Farben und passende Ziffern
coloursText = Jede Kachel hat ihre Farbe: Im hellen und dunklen Design reichen sie von Creme über Rot und Violett bis Petrol, 2048 ist golden, und danach kommen Juwelen mit Goldrand. Verdopple die Kachel und sieh zu, wie ihre Zahl passend schrumpft.
swipesTitle = Gesten prüfen
swipesText = Beim Wischen zählen nur Anfang, Ende und Dauer: Kurzes gilt, wenn es ein schneller Flick ist, fast diagonales wird abgelehnt. Zeichne auf die Fläche, um deine Geste prüfen zu lassen.
controlPace = Takt
controlDepth = Tiefe
controlMoves = Züge
controlField = Feld
controlPieces = Steine
controlDistance = Weg
controlDiagonal = Diagonale
controlFlick = Flick
controlFlickAt = Flick ab
controlSpeed = Tempo
controlEffects = Effekte
controlTheme = Design
foldOnce = Nur einmal
foldWithout = Ohne die Regel
stretchWaits = Wartet jeden Zug ab
rewindStart = Rücktaste nimmt zurück
halveTile = Halbieren
doubleTile = Verdoppeln
foldAs = { $direction ->
   *[left] Die Faltung nach links
    [up] Die Faltung nach oben
    [right] Die Faltung nach rechts
    [down] Die Faltung nach unten
}
stretchOurs = Tilefall: { $sent } von { $sent } gespielt
stretchOther = Mit Warten: { $played } von { $sent } gespielt
rewindStep = { $direction ->
   *[undo] Zurück
    [left] Nach links
    [up] Nach oben
    [right] Nach rechts
    [down] Nach unten
} · Punkte: { $score }
burstOne = Ein Paar
burstLarge = Ein großes Paar
burstSeven = Sieben Paare
pairsLeft = { $count ->
    [0] Kein Paar mehr
    [one] Noch { $count } Paar
   *[other] Noch { $count } Paare
}
swipeVerdict = { $kind ->
   *[swipe] Wisch { swipeDirection }
    [flick] Flick { swipeDirection }
    [short] zu kurz
    [diagonal] abgelehnt
}
swipeDirection = { $direction ->
   *[left] nach links
    [up] nach oben
    [right] nach rechts
    [down] nach unten
}

## Terminal

groupMark = { "." }
dayOfMonth = { $day }. { $month ->
   *[1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
    [12] Dez.
}

quit = Beenden
menuKeys = ↑ ↓ wählen   ← → ändern   Enter spielen   Q beenden
menuMergeDaily = 2048 täglich
menuSameTiles = gleiche Kacheln für alle
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks täglich
menuSamePieces = gleiche Steine für alle
presetLevel = ab Level { $value }
presetLength = { $value }
presetRows = { $value } Reihen
presetBot = der Bot auf Level { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = Ohne Bags
pastGamesKeys = ↑ ↓ wählen   Enter fortsetzen   W ansehen   F filtern   Q zurück
menuOnly = Nur Spiele von { $name }
menuNoGames = hier landen deine Spiele
dailyOf = { $name }, täglich
unreadable = Unlesbar
gameIsGone = Dieses Spiel gibt es nicht mehr.
watchPausedAgain = Das Spiel ist pausiert, Ansehen zählt als Hilfe. Noch mal W zeigt es.
windowTooSmall = Das Fenster ist zu klein: { $size } statt { $needed }.
qQuits = Q beendet

rowsIncoming = Im Anflug
splitAt = Kachel { $tile }
pieceLabel = Stein
moveLabel = Zug
outlookLabel = Aussicht
doSoftDrop = Soft Drop
doHardDrop = Hard Drop
doTurnRight = Dreh rechts
doTurnLeft = Dreh links
doTurnHalf = 180° drehen
doHold = Hold
doUndo = zurück
doHint = Tipp
doAutoplay = Autoplay
doPause = Pause
doRestart = Neustart
doMove = bewegen
doReview = Analyse
doExport = Export
doQuit = beenden
doUndoRedo = zurück, vor
doHintReview = Tipp, Analyse
doNewGame = neues Spiel
doPlayPause = Start, Pause
doStep = Schritt
doJump = springen
doEnd = ans Ende
doSpeed = Tempo
doErrors = Fehler
doKeyMoves = wichtige Züge
doPlayFromHere = hier spielen
doBack = zurück
enterStarts = Enter startet
enterResumes = Enter: weiter
enterPlaysAgain = Enter: noch mal
vReviews = V: Analyse
resultYourBest = { $result }, dein Rekord
reviewAfterGame = Die Analyse gibt es, sobald das Spiel vorbei ist.
noReleases = Dieses Terminal meldet kein Loslassen: Tasten wiederholen in seinem Takt.
anyKeyTakesOver = Autoplay. Mit jeder Spieltaste übernimmst du.
autoplayAt = Autoplay mit { $speed }×. O pausiert.
overKeys = Spiel vorbei. V: Analyse, N: neues Spiel, U: Zug zurück.
wonAndOverKeys = 2048 geschafft! { overKeys }
lastIsKept = Dein letztes liegt im Verlauf.
playingFrom = Du spielst ab Zug { $number }.
wholeIsKept = Das ganze Spiel liegt im Verlauf.
tableUnused = Eine Tabelle blieb ungenutzt: { $cause }.

replay = Replay
playing = Läuft
replayMove = Zug { $number } von { $count }
partOf = { $part } von { $whole }
reviewingMove = Analysiere Zug { $done } von { $all }
reviewingPiece = Analysiere Stein { $done } von { $all }
qGoesBack = Q führt zurück
arrowContrast = { $best } statt { $played }
lostFromHere = hier verloren

notSavedBar = NICHT GESPEICHERT (E exportiert): { $cause }
leaveUnsaved = Nicht gespeichert. Erst exportieren, oder wiederholen, um trotzdem zu gehen.
unreadableLastGame = Dein letztes Spiel ließ sich nicht öffnen: { $cause }. Es bleibt als { $file } erhalten.
unreadableFile = { $file } ließ sich nicht ganz lesen: { $cause }.
forkedInTerminal = Das Spiel lief auch in einem anderen Fenster. Beide Versionen bleiben.
wroteFile = { $file } gespeichert
cannotWriteFile = { $file } lässt sich nicht schreiben: { $cause }.
savingAgain = Das Speichern geht wieder.

plainHelp = Gib left, up, right oder down ein (oder l, u, r, d), undo, redo, hint, board, review, new, export, help oder quit.
plainUnknown = { $word } ist kein Befehl. { plainHelp }
plainPlayFrom = Um ab hier zu spielen, tippe @{ $number }
plainNotSaved = Nicht gespeichert: { $cause }. Versuch es mit export.

menuLessons = 2048-Lektionen
menuPuzzles = 2048-Rätsel
menuPuzzlesLine = das von heute, deine Fehler und mehr
lessonOf = Lektion { $number } von { $count } (L für mehr): { $text }
boardLabel = Brett
dueLabel = Heute offen
ratingLabel = Wertung
doAnswer = antworten
doNextBoard = nächstes Brett
