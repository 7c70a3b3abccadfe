# French. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = ,
score = Score
best = Record
assistedBest = Record assisté
undo = Annuler
redo = Rétablir
newGame = Nouvelle partie
restart = Relancer
dismiss = Fermer
export = Exporter
notSaved = Non enregistré
hint = Indice
autoplay = Auto
autoplaySpeed = Vitesse du jeu auto : { $speed }×
mergeName = 2048
mergeBoard = Grille de 2048
mergeKeys = Les flèches déplacent les tuiles. Maj avec une flèche lit case par case, B lit la grille, U annule, I donne un indice.
mergeTable = Tuiles
empty = vide
moveLeft = Vers la gauche
moveUp = Vers le haut
moveRight = Vers la droite
moveDown = Vers le bas
mergeHelpKeys = Faites glisser les tuiles avec les flèches ou la souris.
mergeHelpTouch = Balayez pour faire glisser les tuiles.
mergeHelpGoal = Les tuiles égales fusionnent. Visez 2048 !
clickToPlay = Cliquez pour jouer
tapToPlay = Touchez pour jouer
tooDiagonal = Trop en biais : balayez plus droit
won = 2048 atteint !
over = Partie terminée
result = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
wonResult = 2048 atteint ! { $score } points
keepGoing = Continuer
playAgain = Rejouer
blocksField = Terrain de Blocks
next = À venir
hold = Réserve
lines = Lignes
linesLeft = Restantes
level = Niveau
time = Temps
pieces = Pièces
piecesASecond = Pièces/s
keysAPiece = Appuis/pièce
wastedKeys = Superflus
rowsSent = Envoyées
rowsReceived = Reçues
rival = Bot { $level }
youWon = Vous avez gagné
rivalWon = Le bot a gagné
takeOver = Jeu auto : jouez pour prendre la main
hidden = masqué
singles = Simples
doubles = Doubles
triples = Triples
quads = Quads
spins = T-spins
minis = Minis
perfectClears = Perfect clears
bestCombo = Combo max
start = Démarrer
pause = Pause
paused = En pause
resume = Reprendre
finished = Terminé
timeUp = Temps écoulé
yourBest = Votre record
bestSoFar = Record : { $best }
move = Déplacer
turn = Tourner
softDrop = Chute lente
hardDrop = Chute directe
turnRight = Tourner à droite
turnLeft = Tourner à gauche
turnHalf = Demi-tour
halfTurnSign = 180°
describe = Décrire
dragAcross = Glisser de côté
dragDown = Glisser en bas
flickDown = Geste vif en bas
tapASide = Toucher un côté
swipeUp = Balayer en haut
marathon = Marathon
marathonAim = Remplissez les lignes pour les effacer. Marquez un maximum en 150 lignes.
endless = Sans fin
endlessAim = Remplissez les lignes pour les effacer : les pièces tombent toujours plus vite.
sprint = Sprint
sprintAim = Effacez 40 lignes le plus vite possible.
sprintOf = Sprint { $lines }
sprintOfAim = Effacez { $lines } lignes le plus vite possible.
ultra = Ultra
ultraAim = Marquez un maximum en deux minutes.
dig = Forage { $rows }
digAim = Effacez { $rows } lignes de garbage le plus vite possible.
zen = Zen
zenAim = Ni gravité ni chrono. Chaque pièce peut être reprise.
versus = Versus
versusAim = Effacez au moins deux lignes d’un coup pour envoyer du garbage et faire déborder le bot.
classic = Classique
classicAim = Les règles de 1989 : un seul aperçu, sans réserve, ombre ni chute directe.
custom = Sur mesure
customAim = Terrain, vitesse, tirage et pièces à votre goût.
toBeat = À battre
started = Nouvelle partie.
putAside = Votre dernière partie est conservée.
bringBack = Y revenir
caughtUp = Cette partie a continué dans un autre onglet. Le jeu est à jour.
storageBlocked = Le stockage est bloqué : cette partie risque d’être perdue à votre départ.
storageFull = Le stockage est plein : vos derniers coups risquent d’être perdus à votre départ.
unreadableSave = Impossible d’ouvrir votre partie enregistrée : { $cause }. Elle est conservée telle quelle.
unreadableRecords = Impossible de lire tous vos records : { $cause }. Une copie est conservée.
unreadableLoad = Impossible d’ouvrir cette partie : { $cause }.
noEngine = Le jeu n’a pas pu démarrer : { $cause }
putAsideUnstored = Votre dernière partie n’est conservée que tant que vous restez sur cette page.
forked = Cette partie a aussi continué dans un autre onglet. Les deux versions sont conservées.
displaced = Un autre onglet a aussi lancé une partie. Elle est dans votre historique.
makeRoom = Faire de la place
noAutoplay = Votre système demande moins d’animations : le jeu ne joue donc pas tout seul.
newBest = Nouveau record !
details = Détails
moves = Coups
splits = Temps de passage
nextTile = Plus grande tuile : { $tile }. Prochaine : { $next }.
coachIdle = Un doute ? Indice montre un bon coup et l’explique.
you = Vous
attackAMinute = { $rows } attaque/min
garbageWaiting = Garbage en attente
garbageHelp = La barre rouge compte le garbage qui arrive. Effacez des lignes pour l’annuler.
keyPeriod = { "." }
keySlash = /
keySpace = Espace
keyEnter = Entrée
keyBackspace = Retour arrière
keyEscape = Échap
sayKeyEscape = Échappement
sayKeyArrowLeft = Flèche gauche
sayKeyArrowRight = Flèche droite
sayKeyArrowUp = Flèche haut
sayKeyArrowDown = Flèche bas
keyPad8 = Select
keyPad9 = Start
gamepadButton = Manette { $name }
sayLeft = Gauche
sayUp = Haut
sayRight = Droite
sayDown = Bas
sayMove = { $direction } : { $merges }nouveau { $tile } ligne { $row }, colonne { $column } ; score { $score }.
sayMade = vous formez { $tiles } ;{" "}
sayAnd = {" et "}
sayMerges = { $count } fusions ;{" "}
sayUndid = Coup annulé : { $direction } ; score { $score }.
sayDirectionBlocked = { $direction } : coup impossible.
sayCell = { $tile }, ligne { $row }, colonne { $column }.
sayRow = Ligne { $row } : { $tiles }.
sayScore = Score { $score }.
sayHint = Indice : { $direction }.
sayWon = 2048 atteint, vous avez gagné !
sayPlayOn = Continuez si vous voulez.
sayNoMoves = Partie terminée : plus aucun coup possible.
sayNothingToUndo = Rien à annuler.
sayNothingToRedo = Rien à rétablir.
clearSingle = Simple
clearDouble = Double
clearTriple = Triple
clearQuad = Quad
clearSpin = T-spin { $lines }
clearMini = Mini T-spin { $lines }
clearBackToBack = Back-to-back
clearCombo = Combo { $count }
clearPerfect = Perfect clear
levelUp = Niveau { $level }
sayCount = { $seconds }.
sayStarted = Partez.
sayPaused = En pause.
sayPlaceHint = Indice : { $piece } { $row }
hintHold = Réserve d’abord
hintByQuick = Joueur rapide
hintPerfectIn = { $count ->
    [1] Perfect clear immédiat
   *[other] Perfect clear en { $count }
}
finesseFault = { $count ->
    [one] { $count } appui de trop
   *[other] { $count } appuis de trop
}
tapLeft = Un pas à gauche
tapRight = Un pas à droite
leftToWall = À gauche jusqu’au mur
rightToWall = À droite jusqu’au mur
shortestWay = Le plus court : { $way }.
finesseWay = Pour cette pièce, il suffisait de :
splitAhead = { $lines } lignes : { $seconds } s d’avance
splitBehind = { $lines } lignes : { $seconds } s de retard
paceSpeed = { $count }/s
paceKeys = { $count } app./p.
sayIncoming = Lignes en approche : { $rows }.
sayVersusWon = Vous avez gagné, en { $time }.
sayBlocked = Bloqué.
sayUndone = Annulé.
sayNoPieceToUndo = Rien à annuler.
sayLocked = Posée.
sayHeld = { $kind } en réserve.
sayGarbage = Lignes de garbage : { $rows }.
sayFinished = Terminé en { $time } ; score { $score }.
sayTimeUp = Temps écoulé ; score { $score }.
sayToppedOut = Partie terminée ; score { $score }.
sayPiece = { $kind }, depuis le haut : { $rows }.
sayColumn = colonne { $from }
sayColumns = colonnes { $from } à { $to }
sayAtRow = À la ligne { $row }.
sayLands = Se pose à la ligne { $row }.
sayGaps = Vides en dessous : { $count }.
sayWouldClear = Lignes qu’elle efface : { $count }.
sayHeights = Hauteurs depuis la gauche : { $heights }.
sayHoles = Trous à la ligne { $row } : { $columns }.
sayNext = À suivre : { $kinds }.
sayTotals = Score { $score } ; lignes { $lines }.

## Coach

coachLeft = à gauche
coachUp = en haut
coachRight = à droite
coachDown = en bas
coachOnlyMove = { $direction } : c’est le seul coup possible.
coachSafer = { $direction } : c’est plus sûr, avec { $risk } de risque de perdre d’ici { $moves } coups, contre { $rivalRisk } en jouant { $rival }.
coachWins = { $direction } : deux { $half } fusionnent en { $tile }, et c’est gagné.
coachMakes = { $direction } : deux { $half } fusionnent en { $tile }, ce que vous manqueriez en jouant { $rival }.
coachKeepsCorner = { $direction } : votre { $tile } reste dans un coin, alors que jouer { $rival } l’en sortirait.
coachReachesCorner = { $direction } : votre { $tile } rejoint un coin, alors que jouer { $rival } le laisserait dehors.
coachAvoidsForced = { $direction } : vous gardez une issue. Après un coup { $rival }, une nouvelle tuile pourrait chasser votre { $tile } de son coin.
coachFillsRow = { $direction } : la ligne de votre { $tile } reste mieux remplie, alors que jouer { $rival } y laisserait un vide.
coachAvoidsBurying = { $direction } : un { $tile } reste libre de fusionner, alors que jouer { $rival } l’enfermerait entre de plus grandes tuiles.
coachKeepsOrder = { $direction } : l’ordre est meilleur. Jouer { $rival } laisserait le { $smaller } entre le { $larger } et votre coin.
coachPairs = { $direction } : deux { $tile } s’alignent pour fusionner, alors que jouer { $rival } les laisserait séparés.
coachMoreRoom = { $direction } : vous gagnez de la place, avec { $free ->
    [one] { $free } case libre
   *[other] { $free } cases libres
} contre { $rivalFree } en jouant { $rival }.
coachHolds = { $direction } : votre { $tile } reste en place, alors que jouer { $rival } le déplacerait.
coachChains = { $direction } : le { $tile } reste à côté du { $double } qu’il pourra rejoindre, ce qui ne serait pas le cas en jouant { $rival }.
coachLeaves = { $direction } : ce coup laisse { $free ->
    [one] { $free } case libre
   *[other] { $free } cases libres
} et tient le mieux pour la suite.
coachLeavesOne = { $direction } : ce coup ne laisse qu’une case libre, mais tient le mieux pour la suite.
coachByQuick = Joueur rapide. { $sentence }
coachByExact = Jeu parfait. { $sentence }
coachByTable = Chances exactes du prochain { $tile }, si aucune grande tuile ne bouge. { $sentence }
coachBest = Idéal
coachGood = Bon
coachWeak = Faible
coachBad = Mauvais
coachBlocked = Bloqué
coachSafe = sûr
coachRisk = risque { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = chances { $amount }
coachPointsLess = écart en points : moins { $amount }
coachMarksLess = écart de note : moins { $amount }
coachRating = { $direction } : { $value }, { $risk }.
storyNoMove = Aucun coup n’a encore été joué.
storyNoStake = Il n’y a pas encore eu d’enjeu.
storyNotOver = La partie n’est pas finie.
storyLostAt = La partie a été perdue au coup { $number }, { $cause }.
storyLostFrom = La partie vous a échappé à partir du coup { $number }, { $cause }.
causeBoard = sur une grille qui risquait déjà de se remplir
causeChoices = à cause de vos choix
causeMostlyChoices = plus par vos choix que par malchance
causeBoth = autant par vos choix que par malchance
causeMostlyLuck = plus par malchance que par vos choix
causeLuck = par malchance
storyUntidy = Aucun coup n’était une erreur, mais beaucoup ont coûté un peu.
storyGoodLuck = Les nouvelles tuiles ont été plutôt favorables.
storyAverageLuck = Les nouvelles tuiles ont été dans la moyenne.
storyPoorLuck = Les nouvelles tuiles ont été plutôt défavorables.
storyRough = Les chiffres du joueur rapide sont approximatifs.
storyExact = Les chiffres sont exacts.
moveForced = Vous avez joué { $played }, le seul coup possible.
moveNoStake = Vous avez joué { $played }, sans enjeu.
moveBest = Vous avez joué { $played }, et il n’y avait pas mieux.
moveGood = Vous avez joué { $played } : un bon coup, même si jouer { $best } valait un peu mieux.
moveInaccuracy = Vous avez joué { $played } : une imprécision.
moveMistake = Vous avez joué { $played } : une erreur.
moveBlunder = Vous avez joué { $played } : une gaffe.
moveWithoutCorner = Votre { $tile } est hors du coin, ce qui complique chaque coup.
moveCost = Coût moyen en points : { $points }.
moveContrast = { $best }, pas { $played }
tileLucky = Une tuile chanceuse a suivi.
tileGoodAndLikely = La tuile suivante a aidé.
tileUnlucky = Une tuile malchanceuse a suivi.
tileBadAndLikely = La tuile suivante a aggravé les choses.
lessonCorner = Gardez votre plus grande tuile dans un coin : { $count } de vos coups l’en ont sortie ou l’ont laissée dehors.
lessonNoCorner = Construisez votre plus grande tuile dans un coin et gardez-la à cet endroit : elle a passé { $share } de la partie hors du coin.
lessonMainRow = Remplissez d’abord la ligne de votre plus grande tuile, pour qu’elle ne glisse pas : { $count } de vos coups y ont laissé un vide.
lessonForced = Gardez un coup qui ne touche pas à votre coin : { $count } de vos coups ont permis à la tuile suivante de vous en priver.
lessonOrder = Rangez les tuiles en ordre décroissant depuis votre coin : { $count } de vos coups ont mis une petite tuile sur le chemin d’une grande.
lessonBuried = Gardez les petites tuiles là où elles peuvent fusionner : { $count } de vos coups en ont enfermé une entre de plus grandes.
lessonMerges = Cherchez les tuiles égales avant de jouer : { $count } de vos coups ont manqué une fusion, ou l’occasion d’en préparer une.
lessonRecovery = Ralentissez quand votre plus grande tuile quitte son coin : { $count } de vos coups ont alors aggravé les choses.
verdictBest = Le meilleur coup. { $why }
verdictGood = { $direction } : c’est bien, mais il y a mieux. { $why }
verdictInaccuracy = { $direction } : c’est une imprécision. { $why }
verdictMistake = { $direction } : c’est une erreur. { $why }
verdictBlunder = { $direction } : c’est une gaffe. { $why }
verdictWarning = Vraiment ? { $why } Rejouez { $played } pour confirmer.
storyNoPiece = Aucune pièce n’a encore été posée.
storyLostFromPiece = La pile ne s’est jamais remise de la pièce { $number }.
storyWasted = Vous avez fait { $count ->
    [one] { $count } appui superflu
   *[other] { $count } appuis superflus
}.
judgedVersus = Critères : l’attaque et la sécurité.
judgedScore = Critère : les points, avec spins et back-to-back.
judgedClean = Critère : une pile propre pour les quads.
judgedSprint = Critère : une pile propre et basse.
judgedDig = Critère : la vitesse à laquelle le garbage disparaît.
judgedQuick = Avec ces règles, c’est le joueur rapide qui juge : les chiffres sont approximatifs.
pieceInColumn = { $kind } dans la colonne { $from }
pieceInColumns = { $kind } dans les colonnes { $from }–{ $to }
pieceAtColumn = { $kind } en { $from }
pieceAtColumns = { $kind } en { $from }–{ $to }
placedForced = Vous avez posé le { $place } : tout placement aurait débordé.
placedBest = Vous avez posé le { $place } : il n’y avait pas mieux.
placedGood = Vous avez posé le { $place } : un bon placement.
placedInaccuracy = Vous avez posé le { $place } : une imprécision.
placedMistake = Vous avez posé le { $place } : une erreur.
placedBlunder = Vous avez posé le { $place } : une gaffe.
placedWasted = Vous avez fait { $count ->
    [one] { $count } appui
   *[other] { $count } appuis
} de trop.
placeBetter = Il valait mieux { $way } : { $why }.
placeALittleBetter = Il valait un peu mieux { $way } : { $why }.
wayHold = utiliser la réserve pour poser le { $place }
wayNoHold = se passer de la réserve et poser le { $place }
wayElsewhere = poser le { $place }
waySpin = y entrer par un spin
wayRotated = y tourner la pièce autrement
placedSlowly = Vous avez hésité : il vous a fallu { $seconds } s.
paceSummary = Une pièce vous prenait en général { $usual } s. { $count ->
    [0] Vous n’avez jamais hésité longtemps.
    [one] { $count } pièce a pris bien plus longtemps et vous a coûté { $lost } s.
   *[other] Les { $count } plus lentes vous ont coûté { $lost } s.
}
lessonHoles = Regardez l’ombre avant de lâcher : { $count } de vos pièces ont recouvert une case vide.
lessonJagged = Gardez le haut de la pile plat, pour que chaque pièce ait sa place : { $count } de vos pièces ont formé une tour ou une haute marche.
lessonWell = Gardez une colonne libre pour le I : { $count } de vos pièces ont bouché ce puits.
lessonHold = Mettez en réserve une pièce qui ne va nulle part : pour { $count } de vos pièces, l’autre avait une meilleure place.
lessonWastedT = Gardez vos T pour un spin, bien plus payant ici : { $count } ont été posés sans spin.
lessonFinesse = Faites moins d’appuis : { $count } de vos pièces ont pris un chemin plus long que nécessaire.
whyPerfectClear = { $count ->
    [1] cela fait un perfect clear
   *[other] cela lance un perfect clear en { $count } pièces
}
whyTopsOut = votre placement fait déborder la pile
whyNoRoom = votre placement laisse trop peu d’espace aux pièces suivantes
whyCovers = votre placement recouvre { $count ->
    [one] { $count } case vide
   *[other] { $count } cases vides
}
whyClears = cela fait un { $clear }
whyMiniSpin = cela fait un mini T-spin { $clear }
whySpin = cela fait un T-spin { $clear }
whySingle = simple
whyDouble = double
whyTriple = triple
whyQuad = quad
whyBurns = cela garde les lignes pour un meilleur coup
whyLower = la pile reste plus basse de { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
whyFlatter = la pile reste plus plate
whyAhead = cela convient aux pièces suivantes

## Page

games = Jeux
menu = Menu
daily = Du jour
challenge = Défi
pastGames = Historique
settings = Réglages
close = Fermer
reload = Recharger
updateReady = Une nouvelle version de Tilefall est prête.
blocksName = Blocks
working = Un instant…
myGame = Ma partie
dailyOn = Défi du { $day }
unreadableLink = Impossible d’ouvrir ce lien : { $cause }.
challengeOpen = Battez { $target }
challengeBeaten = Vous avez battu { $target }
challengeHelped = Mieux que { $target }, avec de l’aide
challengeTied = Vous avez égalé { $target }
challengeMissed = Moins bien que { $target }
mergeChallenge = Ce lien lance la même partie, avec les mêmes tuiles pour les mêmes coups.
blocksChallenge = Ce lien lance la même partie, avec les mêmes pièces.
pointsToBeat = Le score à battre est le vôtre : { $target }.
scoreToBeat = Le score à battre est le vôtre : { $target }.
timeToBeat = Le temps à battre est le vôtre : { $target }.
copyByHand = Le texte est sélectionné : copiez-le.
challengeLink = Lien du défi
privateLink = Cette adresse ne marche que sur cet appareil. Vos amis peuvent la coller dans leur propre Tilefall, sous Progrès, Importer.
share = Partager
copyLink = Copier le lien
copied = Copié.
ghost = Fantôme
aheadByLines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
} d’avance
behindByLines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
} de retard
aheadByPoints = { $count ->
    [one] { $count } point
   *[other] { $count } points
} d’avance
behindByPoints = { $count ->
    [one] { $count } point
   *[other] { $count } points
} de retard
neckAndNeck = Au coude à coude
ghostMovesLeft = { $count ->
    [0] La partie du fantôme s’arrête ici.
    [one] Il reste { $count } coup au fantôme.
   *[other] Il reste { $count } coups au fantôme.
}
ghostDamaged = Le fantôme de ce lien est abîmé ou tronqué. Vous pouvez tout de même viser le résultat à battre.
ghostInLink = Vos amis affrontent le fantôme de votre partie.
ghostTooLong = Cette partie est trop longue pour un lien. Envoyez aussi le fichier pour que vos amis affrontent son fantôme.
saveGameFile = Enregistrer
reply = Répondre
shareReply = Tu as fait { $target }. Voici ma réponse :
race = Affronter
friends = Amis
playAFriend = Jouer entre amis
playAFriendLine = Par lien, sur un écran ou en direct
liveRoom = En direct, dans un salon
liveRoomLine = Jusqu’à 8 joueurs, chacun sur son appareil. Sans compte.
openRoom = Ouvrir un salon
howToHost = Un salon nécessite le programme Tilefall. Lancez ceci sur un ordinateur de votre réseau, puis ouvrez l’adresse affichée :
oneScreen = À deux sur un écran
oneScreenLine = Côte à côte, avec un clavier, deux manettes ou une tablette.
raceAGhost = Affronter un fantôme
raceAGhostLine = Envoyez votre partie par lien. L’autre joue le même tirage à côté de votre fantôme, puis vous répond.
sendMyGame = Envoyer ma partie
raceMyBest = Défier mon record
raceAFile = Défier un fichier
noBestToRace = Vous n’avez pas encore de record à défier dans ce mode. Finissez d’abord une partie sans aide.
noGhostOfGame = Cette partie n’a pas de fantôme. Il faut un résultat obtenu sans aide, ni en Zen, ni en Versus, ni dans un autre programme.
room = Salon
inviteFriends = Invitez vos amis
inviteLine = Il suffit de scanner le code ou d’ouvrir le lien.
roomLink = Lien vers ce salon
roomCode = Code QR du lien vers ce salon
yourName = Votre nom
contest = Jeu
contestVersusAim = Effacez au moins deux lignes d’un coup pour envoyer du garbage. Le dernier en jeu gagne.
contestSprint = Sprint, { $lines } lignes
contestSprintAim = Le premier à effacer { $lines } lignes gagne.
contestTile = Course au { $tile }
contestTileAim = Le premier à former une tuile { $tile } gagne.
contestScore = Meilleur score en { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
contestScoreAim = Le meilleur score à la fin du temps l’emporte.
hostChooses = L’hôte choisit le jeu.
players = Joueurs
addBot = Ajouter un bot
removeMember = Retirer { $name } de la partie
memberYou = { $name } (vous)
memberReady = OK
memberAway = Ailleurs
memberWatches = Regarde
memberReviews = Analyse
memberOut = K.-O.
memberLeft = A quitté
winCount = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
imReady = On y va
notReady = Pas encore
takeSeat = Participer
watchOnly = Regarder
rematch = Revanche
changeGame = Changer de jeu
touchHelp = Chacun balaie sur sa propre grille.
gamepadsHelp = La première manette joue à gauche, la seconde à droite. Échap met en pause.
roomNeedsPlayers = Il faut deux joueurs pour une manche.
roomOthersReady = La manche commence à votre signal.
roomWaitsForAll = La manche commence quand tout le monde est prêt.
roomWaitsForYou = On n’attend plus que vous.
roomWaitsForReview = { $name } analyse la dernière manche.
roomWatching = Vous regardez cette manche.
nextContest = Ensuite : { $name }.
leaveRound = Quitter la manche ?
leaveRoundLine = Vous la perdez, ainsi que votre place et vos victoires.
leaveRoom = Quitter
roomWaitsFor = On attend { $name }.
roomWaitsForSome = On attend { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}.
roundWonBy = { $name } a gagné
roundDrawn = Égalité
rowsSentCount = { $count ->
    [one] { $count } ligne envoyée
   *[other] { $count } lignes envoyées
}
saveReplayOf = Enregistrer le replay : { $name }
reviewOf = Analyser : { $name }
badgeMatch = Match
badgePlace = Place { $place } sur { $players }
gameKept = Votre partie en cours est dans votre historique.
connectAgain = Réessayer
roomConnecting = Connexion…
roomReconnecting = Reconnexion…
roomLost = Le salon est injoignable. Son serveur s’est peut-être arrêté.
roomGone = Ce salon a fermé, ou son lien est incorrect.
roomTooMany = Le serveur a atteint sa limite de salons. Réessayez plus tard.
roomFull = Ce salon est plein : il est limité à { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}.
roomIdle = Le salon a fermé après { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} d’inactivité.
roomReplaced = Vous avez ouvert ce salon dans un autre onglet.
roomOtherVersion = Le serveur utilise une autre version de Tilefall. Rechargez la page.
roomTooFast = Le serveur a coupé la connexion : les commandes arrivaient trop vite.
roomIllegal = Le serveur a coupé la connexion : il n’a pas pu accepter ce que cette page a envoyé.
modes = Modes
mode = Mode
digName = Forage
marathonLine = Toujours plus vite, aux points
sprintLine = Des lignes contre la montre
ultraLine = Deux minutes, aux points
digLine = Effacez le garbage
versusLine = Survivez au bot
zenLine = Sans gravité, avec annulation
classicLine = Les règles de 1989
customLine = Votre terrain, vos pièces
modeAtLevel = { $name }, niveau { $level }
modeLength = Longueur
marathonLength = 150 lignes
startLevel = Niveau de départ
rowsOfGarbage = Lignes de garbage
botLevel = Niveau du bot
botBeginner = Débutant
botGentle = Gentil
botCasual = Amateur
botSteady = Régulier
botKeen = Motivé
botSharp = Affûté
botExpert = Expert
botMaster = Maître
botChampion = Champion
botUnbeatable = Imbattable
fieldSize = Taille du terrain
gravity = Gravité
gravityByLevel = Selon le niveau
gravityNone = Aucune
gravityOneRow = 1 ligne par seconde
gravityRows = { $rows } lignes par seconde
dealer = Tirage
dealerBag = Sacs mélangés
dealerUniform = Uniforme
piecesSeven = Les sept
piecesSix = Six insolites
takeOverButton = Prendre la main
whichGames = Quels jeux
bothGames = Les deux
noPastGames = Vos parties sont conservées ici, pour les revoir ou les reprendre.
showMore = Voir plus
exportThisGame = Exporter cette partie
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
moveCount = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
lineCount = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
largestTile = tuile { $tile }
oddsOfFours = { $percent } % de 4
toppedOut = débordement
badgeOnBoard = En cours
badgeDaily = Défi du { $day }
badgeWon = Gagnée
badgeUnfinished = Inachevée
badgeAssisted = Assistée
badgeFrom = Via { $program }
matchRound = Match, manche { $number }
unreadableGame = Partie illisible
damagedRecords = Records endommagés
damagedSettings = Réglages endommagés
damagedProgress = Progrès endommagés
damagedCopy = une copie, en l’état
makeRoomNote = Dans cette liste, vos meilleures parties restent, ainsi que les { $count } dernières et votre partie en cours pour chaque mode ou taille.
deleteOlder = Supprimer les anciennes
deleted = { $count ->
    [0] Aucune ancienne partie à supprimer dans cette liste.
    [one] { $count } partie supprimée.
   *[other] { $count } parties supprimées.
}
stillFull = Le stockage est toujours plein. D’autres pages de ce site occupent peut-être la place.
restore = Restaurer
storageFailed = Échec du stockage : { $cause }.
figureTile = Tuile max
figureMoves = Coups
figureNumber = { $number }
bestGravity = Gravité : { $gravity }
mergeCaption = Coup { $moves } sur { $length } · { $score ->
    [one] { $score } point
   *[other] { $score } points
}
blocksCaption = { $time } sur { $length } · { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
} · { $score ->
    [one] { $score } point
   *[other] { $score } points
}
stepFirst = { $unit ->
   *[move] Premier coup
    [second] Première seconde
}
stepPrevious = { $unit ->
   *[move] Coup précédent
    [piece] Pièce précédente
    [second] Seconde précédente
}
stepNext = { $unit ->
   *[move] Coup suivant
    [piece] Pièce suivante
    [second] Seconde suivante
}
stepLast = { $unit ->
   *[move] Dernier coup
    [second] Dernière seconde
}
position = Position
playbackSpeed = Vitesse de lecture
play = Jouer
playReplay = Lecture
delete = Supprimer
reopen = Rouvrir
playOn = Continuer
watch = Revoir
watchPaused = Cette partie est en pause, son terrain est donc masqué. Si vous la regardez maintenant, elle comptera comme assistée.
review = Analyse
reviewProgress = Avancement de l’analyse
nextError = Erreur suivante
playFromHere = Jouer d’ici
outlookLegend = Vos chances
reviewWorking = { $unit ->
   *[move] Le coach examine chaque coup…
    [piece] Le coach examine chaque pièce…
}
reviewPlace = { $unit ->
   *[move] Coup { $number } sur { $count }
    [piece] Pièce { $number } sur { $count }
}
reviewMoment = { $unit ->
   *[move] Coup { $number }
    [piece] Pièce { $number }
}
reviewMoments = { $unit ->
   *[move] Les coups décisifs
    [piece] Les pièces décisives
}
outlookBy = { $unit ->
   *[move] Chances coup par coup
    [piece] Chances pièce par pièce
}
reviewSpoken = { $place }, chances { $outlook } %. { $text }
reviewLostHere = perdu dès ici
reviewTry = Essayez { $better }
reviewFailed = Impossible d’analyser la partie : { $cause }.
reviewPaused = Cette partie est en pause, son terrain est donc masqué. Si vous l’analysez maintenant, elle comptera comme assistée.
reviewNow = Analyser maintenant
accuracy = précision
accuracyLabel = Précision
lessons = Ce qu’il faut changer
lessonNumber = Leçon { $number }
lessonExample = Exemple { $number }/{ $count }
practise = S’entraîner
drillThis = En faire un exercice
commentsOn = À partir d’ici, le coach commente chacun de vos coups.
guardSetting = Prévenir avant une gaffe
guardNote = C’est une aide : la partie est donc marquée comme assistée.
accuracySpoken = Précision { $accuracy }. { $story }
gradeBest = Idéal
gradeGood = Bon
gradeInaccuracy = Imprécision
gradeMistake = Erreur
gradeBlunder = Gaffe
gradeForced = Forcé
blocksLegend = Pâle : votre choix. Pointillés : mieux.
mergeMethod = Le coach évalue d’abord votre niveau. Le graphique estime ensuite les chances, à ce niveau, de tenir quelques centaines de coups de plus. Un coup est noté selon la part de ces chances qu’il a fait perdre, avant le hasard de la nouvelle tuile. La précision est la part de l’enjeu que vous avez conservée, coup après coup.
blocksMethod = Pour chaque pièce, le bot explore les pièces suivantes à partir de votre placement et du sien, en visant le but du mode. Le graphique va du débordement à la meilleure des piles, et un placement est noté selon ce qu’il y a fait perdre. La précision compte 100 pour le meilleur placement et 0 pour une gaffe.
import = Importer
importTitle = Importer des parties
importAbout = Collez ou choisissez une partie de Tilefall, 2048verse, Jstris ou TETR.IO, un lien de défi, un fumen ou une capture d’écran de 2048.
chooseSide = Choisissez une manche et un camp
roundNumber = Manche { $number }
playerNumber = Joueur { $number }
exportVerse = Pour 2048verse
chooseFiles = Choisir des fichiers…
open = Ouvrir
fileTooLarge = le fichier dépasse la limite de { $limit } Mio
fileRefused = { $file } : { $cause }.
notImportable = ce n’est ni une partie enregistrée, ni un replay, ni une sauvegarde, ni un lien, ni un fumen
openAlone = un lien, une position, une image ou un match doit être ouvert séparément
imported = { $count ->
    [one] { $count } partie lue
   *[other] { $count } parties lues
} ; { $added } de plus dans votre historique.
restored = Sauvegarde restaurée : { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}, dont { $added ->
    [one] { $added } nouvelle
   *[other] { $added } nouvelles
} ici.
backup = Sauvegarde
backupAbout = Une sauvegarde réunit en un fichier vos parties, records, progrès et réglages. Restaurez-la sur un autre appareil pour tout y retrouver.
restoreNote = Restaurer ne fait qu’ajouter à ce qui est ici. Aucune partie n’est perdue, aucun record abaissé.
installNote = Un navigateur peut effacer les parties d’un site que vous n’avez pas ouvert depuis un moment. Pour l’éviter, installez Tilefall : choisissez Installer ou Ajouter à l’écran d’accueil dans le menu du navigateur.
saveBackup = Sauvegarder
restoreBackup = Restaurer…
backupSaved = La sauvegarde est dans vos téléchargements.
backupFailed = Sauvegarde impossible : { $cause }.
restoreFailed = Impossible de restaurer ce fichier : { $cause }.
backupReminder = Ce navigateur pourrait un jour effacer vos parties.
fumen = Fumen
fumenPosition = Fumen de cette position
fumenPositionAbout = Le terrain tel qu’il est affiché, avec ses pièces, à coller dans tout éditeur de fumen.
copyPosition = Copier la position
fumenGame = Fumen de la partie
fumenGameAbout = Toute la partie, avec une page par pièce.
copyGame = Copier la partie
choosePage = Choisissez une page
fumenPage = Page
fumenPageOf = Page { $page } sur { $pages }
previousPage = Page précédente
nextPage = Page suivante
playThisPage = Jouer cette page
enterBoard = Saisir une grille
pasteBoard = Ou collez une grille, sous presque n’importe quelle forme. Votre partie reste intacte.
boardAsRead = La grille lue
cellAt = Ligne { $row }, colonne { $column }
chooseScreenshot = Capture…
yourScreenshot = La grille de votre capture d’écran
readingPicture = Lecture de l’image…
notAPicture = l’image ne s’ouvre pas ; il faut un PNG, un JPEG ou un WebP
compareWithPicture = { $count ->
    [0] Si une case est fausse, touchez-la, puis touchez la bonne tuile.
    [one] Vérifiez { $count } case marquée et touchez sa tuile.
   *[other] Vérifiez les { $count } cases marquées et touchez la tuile de chacune.
}
unsureCell = { $cell }, à vérifier
noTileYet = La grille n’a pas encore de tuile.
clear = Effacer
playIt = Jouer
getHint = Voir un indice
readAsExponents = Les nombres ont été lus comme des exposants : 1 donne 2, 2 donne 4, etc.
readWithoutMargins = Des libellés ou des lignes vides ont été ignorés, car la grille est carrée sans eux.
readAsOblong = La grille a été lue en { $size } (lignes x colonnes).
readAsOriginal = C’est une sauvegarde du 2048 original.
readWithoutLine = La ligne { $line } a été ignorée.
unreadableProgress = Impossible de lire tous vos progrès : { $cause }. Une copie est conservée.
unreadableSettings = Impossible de lire tous vos réglages : { $cause }. Une copie est conservée.
language = Langue
languageAuto = Celle du navigateur
languageNeedsStorage = La langue ne peut être changée que si le stockage fonctionne.
themeAuto = Système
themeLight = Clair
themeDark = Sombre
themeContrast = Contraste
themeClassic = Classique
effectsFull = Complets
effectsCalm = Calmes
effectsOff = Aucun
galleryInvitation = Voyez-le en mouvement et ajoutez-le à votre site :
columns = Colonnes
rows = Lignes
boardSize = Taille de la grille
oddsOfFour = Probabilité d’un 4
sizeNote = Chaque taille et probabilité a sa partie et son record. Vous ne perdez rien en changeant.
swipeDistance = Distance de balayage
tuneSwipes = Affiner les balayages
flickDistance = Distance du geste vif
flickSpeed = Vitesse du geste vif
diagonalMargin = Marge des diagonales
flickNote = Un balayage court compte s’il est vif. Trop près d’une diagonale, il est refusé.
keys = Touches
touchControls = Commandes tactiles
gestures = Gestes
gesturesAndButtons = Gestes et boutons
tuneHandling = Affiner la maniabilité
das = Délai de répétition (DAS)
arr = Intervalle de répétition (ARR)
dcd = Pause à chaque pièce (DCD)
softDropSpeed = Vitesse de chute lente
instant = Instantanée
handlingNote = Un intervalle de 0 est instantané. Une frame dure environ 17 ms. Le mode Classique a ses propres réglages.
keysAndGamepad = Clavier et manette
pressKey = Pressez une touche…
remove = Retirer
keysReset = Les touches par défaut sont rétablies.
resetKeys = Touches par défaut
theme = Thème
effects = Effets
reducedMotionNote = Votre système demande moins d’animations : les effets restent désactivés.
effectSpeed = Vitesse des effets
galleryLink = la galerie
keysMove = Flèches, WASD ou HJKL
keysUndo = Retour arrière, U ou Ctrl+Z
keysRedo = Y, Ctrl+Y ou Ctrl+Maj+Z
keysHint = I ou ?
keysReview = V
keysAutoplay = O ou P
keysNewGame = N ou R
keysReadCells = Maj + flèches
keysReadBoard = B
goOn = Continuer, rejouer
readCells = Lire case par case
readBoard = Lire la grille
mergeGamepad = À la manette, la croix ou le stick gauche déplace, X annule et Y donne un indice.
keyBound = { $key } correspond désormais à « { $action } ».
keyMoved = { $key } correspond désormais à « { $action } », au lieu de « { $old } ».
keyRemoved = Touche retirée : { $key }.
pressKeyFor = Appuyez sur une touche ou un bouton de manette pour « { $action } ». Tab annule.
addKey = Ajouter une touche pour « { $action } »
removeKey = Retirer { $key } de « { $action } »
places = Rubriques
learn = Apprendre
progress = Progrès
back = Retour
sound = Son
reviewAGame = Analyser une partie
reviewAGameLine = Le coach montre les coups qui vous ont coûté le plus et vous laisse les rejouer.
noGameToReview = Jouez une partie, et le coach la reverra avec vous.
tryThings = Expérimenter
enterBoardLine = Un autre 2048 vous résiste ? Donnez une capture ou recopiez la grille pour obtenir un indice.
practiseBlocks = S’entraîner à Blocks
practiseBlocksLine = Ni gravité ni chrono, avec annulation et indices.
bringGame = Importer une partie d’ailleurs
bringGameLine = Depuis 2048verse, Jstris ou TETR.IO, un fichier, un lien ou un fumen.
yourBests = Vos records
noBests = Votre meilleur résultat dans chaque mode est conservé ici.
today = Aujourd’hui
course = Le cours
drills = Exercices
yourNextLesson = Votre prochaine leçon. Elle prend une minute.
lessonFinished = Terminée
noSuchLesson = cette leçon n’existe pas
stepOf = { $number }/{ $count }
stepLabel = positions
nextBoard = Suivant
nextLesson = Leçon suivante
tryInDrill = Passer à l’exercice
answerByKey = Répondez avec une flèche.
answerBySwipe = Répondez en balayant la grille.
answerRight = Exact !
answerRightNow = C’est ça.
answerWrong = Pas celui-là. Essayez le meilleur coup.
cannotShow = Le coach est indisponible
becauseOf = La cause : { $cause }.
progressNotSaved = Vos progrès ne sont pas enregistrés : { $cause }.
dailyPuzzle = Problème du jour
dailyPuzzleLine = Une grille par jour, la même pour tous.
dailyPuzzleDone = Terminé. Un nouveau vous attend demain.
ownPuzzles = Vos erreurs
ownPuzzlesLine = Vos coups ratés reviennent sous forme de problèmes.
ownPuzzlesLater = Rien aujourd’hui. { $count ->
    [one] { $count } reviendra
   *[other] { $count } reviendront
} plus tard.
ownPuzzlesHow = { $count ->
    [0] Finissez une partie de 2048, et le coach fera des problèmes de ses pires coups.
   *[other] Chaque erreur revient après un jour, trois jours et une semaine, jusqu’à ce que vous trouviez à chaque fois.
}
ownPuzzleTask = Vous avez fait une erreur sur cette grille dans l’une de vos parties.
ratedPuzzles = Problèmes
ratedPuzzlesLine = À volonté, selon votre classement de { $rating }.
badgeNew = Nouveau
badgeDue = { $count } à résoudre
findTheMove = Trouvez le meilleur coup
puzzleTask = Un coup est nettement meilleur que les autres.
noneDue = Rien à résoudre aujourd’hui
puzzlesLeft = à faire ce jour
rating = classement
ratingChanged = classement { $change }
nextPuzzle = Problème suivant
morePuzzles = Autres problèmes
drillHow = Partez d’une grille et atteignez un objectif. Les nouvelles tuiles changent à chaque essai.
drillFirst = Votre premier 256
drillSecond = Cap sur 512
drillThird = Cap sur 1024
drillLast = La dernière ligne droite
drillRecover = Retour au coin
drillCrowded = Une grille encombrée
drillOwn = Votre grille
goalTile = Formez un { $tile }.
goalCorner = Amenez le { $tile } dans un coin en { $count ->
    [one] { $count } coup
   *[other] { $count } coups
} au plus.
goalLast = Tenez { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}.
drillTally = Votre taux de réussite est de { $rate } % : { $won } sur { $tried }.
drillWon = Réussi !
drillLost = Pas cette fois.
movesMade = coups
movesLeft = coups restants
giveUp = Abandonner l’essai
tryAgain = Réessayer
followGame = Suivre une autre appli
followGameLine = Un indice à chaque coup d’une partie jouée ailleurs.
startFollowing = Démarrer
followHow = Jouez-le dans votre appli, puis touchez ici la case de la nouvelle tuile.
tapNewTile = La grille après le coup. Choisissez la case de la nouvelle tuile.
youMoved = Votre coup
newTileIs = Nouvelle tuile
followOver = Plus aucun coup possible
followOverHow = Si ce n’est pas votre grille, annulez la dernière tuile.
samePieces = Mêmes pièces
newPieces = Autres pièces
piecesLeft = pièces restantes
blocksDrillHow = Rien ne tombe tout seul, prenez votre temps. Relancer recommence aussitôt.
drillStack = Trois sacs propres
drillQuad = Construire un quad
drillDig = Creuser jusqu’au fond
drillSpin = Construire un T-spin
drillPco = Finir le Perfect Clear Opener
drillGrace = Finir le Grace System
drillOwnPosition = Votre position
drillWonWithHint = Réussi, avec un indice.
goalPerfectClear = Videz tout le terrain.
goalLines = Effacez { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}.
goalQuad = Effacez quatre lignes d’un coup.
goalSpin = { $count ->
    [1] Effacez une ligne avec un T-spin.
    [2] Faites un T-spin double.
   *[3] Faites un T-spin triple.
}
goalDig = Effacez toutes les lignes grises.
goalClean = Posez toutes les pièces sans laisser de trou.
goalUncover = Ne laissez aucune case recouverte.
goalBest = Trouvez une bonne place pour cette pièce.
failedCovers = Cette pièce recouvre une case vide.
failedNoPieces = Il n’y a plus de pièces.
failedTooHigh = Les pièces restantes ne peuvent pas remplir une pile aussi haute.
failedNoI = Un quad demande un I, et il n’y en a plus.
failedNoT = Il n’y a plus de T. Descendez-le, et finissez par une rotation.
failedTopsOut = La pile a atteint le haut.
hintPlace = Posez le { $kind } sur les pointillés.
hintHoldAndPlace = Utilisez la réserve, puis posez le { $kind } sur les pointillés.
hintNoWay = Le coach ne voit aucun moyen d’atteindre l’objectif d’ici.
hintShowsTheWay = Si vous bloquez, Indice montre la voie.
lessonDone = La leçon est terminée.
ownMisdrops = Vos misdrops
ownMisdropsLine = Vos pièces mal placées reviennent sous forme de problèmes.
ownMisdropsHow = { $count ->
    [0] Finissez une partie de Blocks, et le coach fera des problèmes de ses pires placements.
    [one] { $count } reviendra un autre jour.
   *[other] { $count } reviendront un autre jour.
}
ownMisdropTask = Vous avez fait une erreur ici dans l’une de vos parties. La réserve est permise.
blocksDailyPuzzleLine = Un perfect clear par jour, le même pour tous.
perfectPuzzlesLine = À volonté. Vous êtes au niveau { $level }.
perfectPuzzleTask = Il faut { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}. Il y en a une en plus : utilisez la réserve.
puzzleLevel = niveau
finesse = Finesse
finesseLine = Atteignez chaque place avec le moins d’appuis possible. Vous irez plus vite, avec moins de ratés.
finesseHow = Lâchez la pièce sur les pointillés.
finesseTask = { $kind } en colonnes { $from }–{ $to }. { $count ->
    [1] Il suffit de lâcher la pièce.
   *[other] Il faut { $count } appuis, chute comprise. Glisser jusqu’au mur compte pour un.
}
finesseClean = Parfait !
finesseMissed = Ce n’est pas la bonne place.
finesseFigure = pièce { $number } sur { $count }
keyCount = { $count ->
    [one] { $count } appui
   *[other] { $count } appuis
}
finesseRound = { $clean } sur { $count } sans faute.
finesseOwed = { $count ->
    [0] Aucun placement à retravailler.
    [one] { $count } placement reviendra jusqu’à ce qu’il soit acquis.
   *[other] { $count } placements reviendront jusqu’à ce qu’ils soient acquis.
}
anotherRound = Autre série
openers = Openers
openersLine = Des façons connues de commencer une partie. Le guide s’efface à mesure que vous apprenez.
openerDouble = Préparez un T-spin double.
openerTriple = Préparez un T-spin triple.
openerTwoDoubles = Deux T-spins doubles en deux sacs.
openerSingleDouble = Un T-spin simple, puis un double.
openerSingleTriple = Un T-spin simple, puis un triple.
openerDoubleTriple = Un T-spin double, puis un triple.
openerTripleDouble = Un T-spin triple, puis un double.
openerPerfect = Préparez un perfect clear pour le deuxième sac.
openerMirrored = Ce sac demande la version en miroir.
openerSpin = Au tour du T : descendez-le, puis tournez-le sur les pointillés.
openerFaded = Choisissez l’ordre vous-même. Indice réaffiche le guide.
openerByHeart = Cette fois, par cœur. Indice réaffiche le guide.
openerLearned = acquis
openerBuilt = L’opener est en place.
openerOffShape = Cette pièce n’est pas à sa place dans l’opener.
openerStuck = Dans cet ordre, les autres pièces ne peuvent pas toutes rejoindre leur place.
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
courseHoles = Éviter les trous
courseHolesIdea = Une case recouverte empêche sa ligne de s’effacer. Tournez et déplacez chaque pièce jusqu’à ce que son ombre repose sur la pile sans vide dessous.
courseFlat = Empiler à plat
courseFlatIdea = Comblez d’abord les creux, et couchez les pièces sur leur long côté. Une pile plate efface des lignes et accueille toutes les pièces.
courseWell = Garder un puits
courseWellIdea = Laissez la dernière colonne vide et remplissez les neuf autres. Un I debout efface alors quatre lignes, pour deux fois plus de points que quatre simples.
courseHold = Utiliser la réserve
courseHoldIdea = La réserve met la pièce de côté et vous donne l’autre. Elle sert à garder un I pour plus tard, ou à écarter une pièce qui ne va nulle part.
courseMend = Réparer un trou
courseMendIdea = Descendez une pièce et glissez-la sous un surplomb, ou effacez les lignes au-dessus du trou. N’empilez jamais davantage par-dessus.
courseDownstack = Creuser
courseDownstackIdea = Repérez le prochain trou avant d’effacer la ligne du haut. Évitez que les restes de chaque pièce occupent cette colonne.
courseSpin = T-spins
courseSpinIdea = Un creux en T a besoin d’un toit sur un côté. Mettez le T debout, descendez-le et tournez-le en dernier. Deux lignes rapportent alors plus qu’un quad.
coursePerfect = Perfect clears
coursePerfectIdea = Comptez les cases vides et divisez par quatre : c’est le nombre de pièces qui doivent les remplir exactement. Chaque espace que vous fermez doit avoir quatre cases, ou huit.
editor = Éditeur
editorLine = Dessinez une position, résolvez-la, travaillez-la ou partagez-la.
editorField = Terrain
editorKeys = Les flèches déplacent le curseur, Espace peint. Une lettre choisit une pièce, G le gris et E la gomme. Maj avec une flèche peint au passage.
editorBrush = Peindre avec
garbage = Gris
eraser = Gomme
mirror = Miroir
queue = File
noPiece = Aucune
pageComment = Commentaire
addPage = Ajouter une page
removePage = Retirer cette page
thenPattern = Après la file, un motif
patternHelp = Facultatif. *p7 désigne un sac entier, *p3 trois pièces différentes et [SZ] l’une de ces deux-là.
playPosition = Jouer
drillGoal = Objectif
makeDrill = En faire un exercice
editorShare = Fumen et lien
editorFumen = Fumen de toutes les pages
copyFumen = Copier le fumen
pasteFumen = Collez un fumen ou son lien
openInEditor = Ouvrir dans l’éditeur
solve = Résoudre
solveLines = Lignes à effacer
solveAuto = Automatique
solveMovement = Mouvements permis
solveHard = Chute seule
solveSoft = Tucks et spins
solveHalfTurns = Demi-tours aussi
solveHolds = Utiliser la réserve
solveCancel = Annuler
solveCancelled = Annulé.
solveChance = { $percent } % : { $successes ->
    [one] { $successes } file sur { $total } efface
   *[other] { $successes } files sur { $total } effacent
} { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
} avec { $pieces ->
    [one] { $pieces } pièce
   *[other] { $pieces } pièces
}.
solveFailures = Exemples d’échec : { $queues }.
solveNone = Cette file ne peut pas effacer { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
}.
solveFound = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
} pour { $queue }.
solveMore = Il en existe peut-être d’autres.
solveChoose = Choisissez-en une pour ajouter ses étapes sous forme de pages.
solution = Solution { $number }, dans l’ordre { $order }
finesseSetting = Une faute de finesse
finesseIgnored = Est ignorée
finesseSignalled = Est signalée
finesseRestarts = Relance la pièce
finesseNote = Une faute, c’est faire plus d’appuis qu’un placement n’en demande. Relancer une pièce compte comme une annulation : la partie ne donne alors qu’un record assisté.
showPace = Afficher les pièces par seconde et les appuis par pièce
pace = Rythme
paceChart = Le temps de chaque pièce
tookSeconds = { $seconds } s
learnOf = Quoi apprendre
courseCorner = Choisir un coin
courseCornerIdea = Une grande tuile au milieu gêne toutes les fusions. Choisissez-lui un coin, et privilégiez les deux coups qui y mènent.
courseCornerTask = Amenez la plus grande tuile dans le coin en bas à gauche, et ne l’en sortez plus.
courseMerges = Regarder avant de jouer
courseMergesIdea = Chaque coup ajoute une tuile, et seule une fusion en retire une. Cherchez d’abord les tuiles égales dans les lignes et les colonnes.
courseMergesTask = Trouvez la fusion qui compte.
courseMainRow = Remplir la ligne principale
courseMainRowIdea = Tant que la ligne de votre plus grande tuile a un vide, elle peut glisser. Une fois qu’elle est pleine, vous pouvez aussi jouer à droite.
courseMainRowTask = Gardez la ligne du bas aussi pleine que possible.
courseOrder = Garder les tuiles en ordre
courseOrderIdea = Les tuiles doivent décroître en s’éloignant du coin. Chacune touche ainsi celle qu’elle rejoindra.
courseOrderTask = Écartez les petites tuiles du chemin des grandes.
courseBuried = Ne pas enfermer les petites
courseBuriedIdea = Un 2 entouré de grandes tuiles ne peut pas fusionner, et gaspille sa case pour longtemps.
courseBuriedTask = Laissez à chaque petite tuile un moyen de fusionner.
courseForced = Garder un coup de secours
courseForcedIdea = Quand vos tuiles forment un bloc compact, il ne reste parfois qu’à jouer en haut, loin de votre coin. Anticipez la prochaine tuile.
courseForcedTask = Trouvez le coup qu’aucune nouvelle tuile ne peut gâcher.
courseChain = Construire une chaîne
courseChainIdea = Construisez la prochaine tuile au-dessus du petit bout de la ligne principale. Une fusion s’y propage alors jusqu’au coin.
courseChainTask = Préparez la fusion qui lance la chaîne.
courseRecovery = Rattraper un faux pas
courseRecoveryIdea = Tout le monde perd parfois son coin. Arrêtez-vous, et guettez le moment où il se libère.
courseRecoveryTask = Ramenez la plus grande tuile.
courseCrowded = Survivre à une grille pleine
courseCrowdedIdea = Avec peu de cases libres, la place compte plus que l’ordre. Imaginez la grille après chaque coup, avec une nouvelle tuile au pire endroit.
courseCrowdedTask = Trouvez le coup qui vous garde en vie.
courseEndgame = Atteindre 2048
courseEndgameIdea = La ligne principale est pleine de grandes tuiles : vous jouez donc sur trois lignes. Alimentez son petit bout, et faites les fusions une à une.
courseEndgameTask = Faites un pas de plus vers 2048.
streakDays = { $count ->
    [one] { $count } jour
   *[other] { $count } jours de suite
}
streakLabel = { $count ->
    [one] jour de suite
   *[other] jours de suite
}
streakKept = Aujourd’hui compte. Revenez demain pour prolonger la série.
streakAtRisk = Faites une partie ou un problème aujourd’hui pour garder la série.
streakNone = Une partie ou un problème lance une série.
streakTotals = Plus longue série : { $longest }. Parties jouées : { $games }.
calendarCaption = Vous avez joué { $count ->
    [one] { $count } jour
   *[other] { $count } jours
} en { $weeks ->
    [one] { $weeks } semaine
   *[other] { $weeks } semaines
}.
dayPlayed = { $day } : { $count ->
    [0] entraînement
    [one] { $count } partie
   *[other] { $count } parties
}
practiseNext = À travailler
yourHabits = Vos habitudes à 2048
yourBlocksHabits = Vos habitudes à Blocks
yourPractice = Votre entraînement à Blocks
habitHoles = Faire des trous
habitJagged = Une pile en dents de scie
habitWell = Boucher le puits
habitHold = Oublier la réserve
habitWastedT = Gaspiller les T
habitFinesse = Trop d’appuis
pieceHabitRate = { $now } pour 100 pièces.
pieceHabitRates = { $now } pour 100 pièces récemment, contre { $before } avant.
habitCorner = Quitter le coin
habitMainRow = Vides dans la ligne principale
habitForced = Se faire déloger
habitOrder = Tuiles en désordre
habitBuried = Enfermer les petites tuiles
habitMerges = Manquer des fusions
habitRecovery = Se précipiter après un faux pas
habitRate = Erreurs pour 1 000 coups : { $now }.
habitRates = Erreurs pour 1 000 coups : { $now } récemment, contre { $before } avant.
trendFading = En baisse
trendSteady = Stable
trendGrowing = En hausse
charts = Vos dernières parties
noCharts = Finissez deux parties du même type, et leurs graphiques apparaîtront ici.
chartMatches = Matchs
chartAssisted = { $name }, avec aide
chartValues = Chaque partie, depuis la plus ancienne : { $values }.
chartBetter = { $count ->
    [1] Votre dernière partie fait mieux que la précédente ({ $before }).
   *[other] Valeur type de vos { $count } dernières parties, meilleure qu’avant ({ $before }).
}
chartWorse = { $count ->
    [1] C’était votre dernière partie. La précédente : { $before }.
   *[other] Valeur type de vos { $count } dernières parties. Avant, c’était { $before }.
}
chartSame = { $count ->
    [1] Identique dans vos deux dernières parties.
   *[other] Valeur type de vos { $count } dernières parties, comme des précédentes.
}
milestones = Succès
notYet = Pas encore
featTile = Former un { $tile }
featCourse = Finir le cours
featPuzzles = Résoudre { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
featStreak = Jouer { $count ->
    [one] { $count } jour
   *[other] { $count } jours
} de suite
featSprint = 40 lignes en moins { $count ->
    [1] d’une minute
   *[other] de { $count } minutes
}
featMarathon = Finir un Marathon
featVersus = Battre le bot
skip = Passer
gotIt = Compris
guideKeys = Appuyez sur une flèche
guideSwipe = Balayez la grille
guideSlide = Toutes les tuiles glissent.
guideMerge = Réunissez deux tuiles égales
guideGoal = Elles doublent. Irez-vous jusqu’à 2048 ?
guideMove = Déplacez la pièce
guideTurn = Tournez-la
guideDrop = Lâchez-la
guideCoach = Vous avez un coach
guideCoachDoes = Appuyez sur Indice si vous bloquez.
usually = d’habitude { $value }
lessonComing = Le coach examine votre partie…
mergeLesson = Au coup { $number }, vous avez joué { $played ->
   *[left] à gauche
    [up] en haut
    [right] à droite
    [down] en bas
}. { $reason }
blocksLesson = Pièce { $number } : { $reason }
labelledFigure = { $label } : { $value }
shareBeatMe = Qui dit mieux ?
shareSameGame = Pour jouer la même partie :
savePicture = Enregistrer l’image
copyText = Copier le texte
send = Envoyer…
latestMoves = Derniers coups
noMovesYet = Vos coups s’afficheront ici.
roomOnBoard = Place sur la grille
modesOf = Modes de { $name }
playMode = Jouer : { $name }
mergeDailyLine = Les mêmes tuiles pour tous aujourd’hui
blocksDailyLine = Les mêmes pièces pour tous aujourd’hui
boardOfSize = { $rows }×{ $columns }
boardUsual = La grille habituelle
boardTight = Rapide et sans pitié
boardRoomy = Le droit à l’erreur
boardRelaxed = Une longue partie calme
boardEndless = Des tuiles sans fin
otherErrors = Autres erreurs
reviewGone = Cette partie n’est plus là.
accuracyInFull = Votre précision était de { $accuracy } %.
keypad = La tuile de la case marquée
keypadHelp = Touchez une tuile pour chaque case, tour à tour.
emptyCell = Vide
lookAndSound = Apparence et son
vibration = Vibration
arrowButtons = Flèches à l’écran
showMoveCounter = Compteur de coups
showTimer = Chrono, avec un temps de passage à chaque nouvelle tuile
buttonsFor = Boutons de rotation et de chute
leftHand = À gauche
rightHand = À droite
halfTurnButton = Bouton de demi-tour
previews = Aperçus
countdownLength = Compte à rebours
showGhost = Ombre de la pièce
showGrid = Quadrillage
showMarks = Motifs sur les pièces
pieceColours = Couleurs des pièces
palette = Palette
paletteOwn = Tilefall
paletteFamiliar = Habituelle
colourOf = Couleur du { $kind }
resetColours = Couleurs par défaut
entryTurn = Maintenir une rotation tourne la pièce suivante
entryHold = Maintenir la réserve échange la pièce suivante
softDropCarry = La chute lente continue sur la pièce suivante
tooManyKeys = « { $action } » a déjà le maximum de touches. Retirez-en d’abord une.

## Gallery

galleryTitle = Deux jeux.
pauseScene = Mettre en pause : { $title }
resumeScene = Reprendre : { $title }
sceneStill = Votre système demande moins d’animations : cette scène reste immobile.
tagOf = la balise de « { $title } »
settingsOf = Réglages de « { $title } »
galleryGames = Jeux
playMerge = Jouer à 2048
playBlocks = Jouer à Blocks
gallerySubtitle = Une balise chacun.
galleryAbout = Chaque panneau fait tourner le vrai moteur. Changez ses réglages, puis copiez la balise dans votre page.
galleryStart = Sur votre page
stepScript = Placez le script à côté de votre page
downloadScript = Télécharger
stepLoad = Chargez-le en une ligne
stepTag = Ajoutez un jeu
scriptTag = la balise du script
gameTag = la balise du jeu
galleryHeroes = Des bannières pour une page d’accueil
galleryMotion = 2048 en mouvement
snippetCopy = Copier
snippetCopied = Copié
snippetSelected = Sélectionné
quickPlayerTitle = Le joueur rapide
heroTitle = La bannière 2048
blocksHeroTitle = La bannière Blocks
quickPlayerText = Il anticipe deux coups et donne à chaque direction une valeur, figurée par quatre barres. Une grille estompée annonce son choix avant qu’il joue.
heroText = En pleine partie, le joueur rapide joue par des balayages dessinés, validés par le vrai arbitre. Au premier contact ou appui, le visiteur prend la main.
blocksHeroText = Le joueur rapide creuse le garbage qui monte, quels que soient le terrain et les pièces. Un clic ou une touche donne la main, en pleine chute.
foldTitle = Repli et verrou
stretchTitle = Étirer, écraser
rewindTitle = Rembobinage
burstsTitle = Éclats et secousses
collapseTitle = Effondrement
foldText = Une tuile formée pendant un coup est verrouillée jusqu’à la fin de celui-ci : 2 2 4 donne 4 4, et non 8. Tournez la grille, et chaque direction revient au même repli.
stretchText = Les tuiles accélèrent, s’étirent en chemin et s’écrasent à l’arrivée. Les deux grilles reçoivent les mêmes commandes rapides, mais seule la nôtre joue celles qui arrivent en pleine glissade.
rewindText = Annuler joue un coup à l’envers : chaque fusion se défait, ses tuiles regagnent leur place et la plus récente disparaît. Le même coup ramène ensuite la même tuile.
burstsText = Les petites tuiles ne font que rebondir. À partir de 16, une fusion projette trois éclats par doublement et renforce une secousse ; une nouvelle plus grande tuile triple les deux.
collapseText = Sur une grille pleine, des traits relient les paires qui gardent la partie en vie. Quand la dernière disparaît, les tuiles tombent et rebondissent, et une grille arrive d’en haut.
coloursTitle = Des couleurs, et des chiffres ajustés
coloursText = Chaque tuile a sa couleur : dans les thèmes clair et sombre, elles vont du crème au bleu canard en passant par le rouge et le violet, 2048 est dorée et les suivantes sont des joyaux cerclés d’or. Doublez la tuile, et regardez son nombre rétrécir pour y tenir.
swipesTitle = Arbitre des balayages
swipesText = Seuls comptent les deux bouts d’un balayage et sa durée : court, il passe s’il est vif ; près d’une diagonale, il est refusé. Dessinez sur le panneau pour faire juger le vôtre.
controlPace = Rythme
controlDepth = Profondeur
controlMoves = Coups
controlField = Terrain
controlPieces = Pièces
controlDistance = Distance
controlDiagonal = Diagonale
controlFlick = Geste vif
controlFlickAt = Vif dès
controlSpeed = Vitesse
controlEffects = Effets
controlTheme = Thème
foldOnce = Une seule fusion
foldWithout = Sans la règle
stretchWaits = Attend chaque glissade
rewindStart = Retour arrière annule
halveTile = Diviser
doubleTile = Doubler
foldAs = Le repli, { $direction ->
   *[left] vers la gauche
    [up] vers le haut
    [right] vers la droite
    [down] vers le bas
}
stretchOurs = Tilefall : { $sent } sur { $sent } en jeu
stretchOther = Avec attente : { $played } sur { $sent } en jeu
rewindStep = { $direction ->
   *[undo] Annuler
    [left] Vers la gauche
    [up] Vers le haut
    [right] Vers la droite
    [down] Vers le bas
} · score { $score }
burstOne = Une fusion
burstLarge = Une grande fusion
burstSeven = Sept fusions
pairsLeft = { $count ->
    [0] Plus aucune paire
    [one] { $count } paire restante
   *[other] { $count } paires restantes
}
swipeVerdict = { $kind ->
   *[swipe] balayage { swipeDirection }
    [flick] geste vif { swipeDirection }
    [short] trop court
    [diagonal] refusé
}
swipeDirection = { $direction ->
   *[left] à gauche
    [up] en haut
    [right] à droite
    [down] en bas
}

## Terminal

groupMark = { "\u00A0" }
dayOfMonth = { $day } { $month ->
   *[1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
    [12] déc.
}
quit = Quitter
menuKeys = ↑ ↓ choisir   ← → changer   Entrée jouer   Q quitter
menuMergeDaily = 2048 du jour
menuSameTiles = mêmes tuiles pour tous
menuBlocksMode = Blocks : { $name }
menuBlocksDaily = Blocks du jour
menuSamePieces = mêmes pièces pour tous
presetLevel = dès le niveau { $value }
presetLength = { $value }
presetRows = { $value } lignes
presetBot = le bot au niveau { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = Sans sacs
pastGamesKeys = ↑ ↓ choisir   Entrée continuer   W revoir   F filtrer   Q retour
menuOnly = Parties de { $name } seulement
menuNoGames = vos parties sont conservées ici
dailyOf = { $name }, défi du jour
unreadable = Illisible
gameIsGone = Cette partie n’est plus là.
watchPausedAgain = Partie en pause : la revoir compte comme une aide. W pour confirmer.
windowTooSmall = La fenêtre est trop petite : { $size }, alors qu’il faut { $needed }.
qQuits = Q quitte
rowsIncoming = En approche
splitAt = Tuile { $tile }
pieceLabel = Pièce
moveLabel = Coup
outlookLabel = Chances
doSoftDrop = descendre
doHardDrop = lâcher
doTurnRight = rot. droite
doTurnLeft = rot. gauche
doTurnHalf = demi-tour
doHold = réserve
doUndo = annuler
doHint = indice
doAutoplay = jeu auto
doPause = pause
doRestart = relancer
doMove = déplacer
doReview = analyse
doExport = exporter
doQuit = quitter
doUndoRedo = annul., rétab.
doHintReview = aide, analyse
doNewGame = nouv. partie
doPlayPause = lire, pause
doStep = pas à pas
doJump = sauter
doEnd = fin
doSpeed = vitesse
doErrors = erreurs
doKeyMoves = coups clés
doPlayFromHere = jouer d’ici
doBack = retour
enterStarts = Entrée : démarrer
enterResumes = Entrée : reprendre
enterPlaysAgain = Entrée : rejouer
vReviews = V : analyser
resultYourBest = { $result }, votre record
reviewAfterGame = L’analyse s’ouvre une fois la partie finie.
noReleases = Ce terminal ignore le relâchement des touches : elles se répètent à son rythme.
anyKeyTakesOver = Jeu auto. Toute touche du jeu vous rend la main.
autoplayAt = Jeu auto à { $speed }×. O met en pause.
overKeys = Partie terminée. V l’analyse, N en lance une autre, U annule un coup.
wonAndOverKeys = 2048 atteint ! { overKeys }
lastIsKept = La précédente est dans l’Historique.
playingFrom = Reprise au coup { $number }.
wholeIsKept = La partie entière est dans l’Historique.
tableUnused = Une table n’a pas été utilisée : { $cause }.
replay = Replay
playing = Lecture
replayMove = coup { $number } sur { $count }
partOf = { $part } sur { $whole }
reviewingMove = Analyse du coup { $done } sur { $all }
reviewingPiece = Analyse de la pièce { $done } sur { $all }
qGoesBack = Q : retour
arrowContrast = { $best } et non { $played }
lostFromHere = perdu dès ici
notSavedBar = NON ENREGISTRÉ (E exporte la partie) : { $cause }
leaveUnsaved = Partie non enregistrée. Exportez-la d’abord, ou redemandez pour la quitter quand même.
unreadableLastGame = Impossible d’ouvrir votre dernière partie : { $cause }. Elle est conservée sous { $file }.
unreadableFile = Impossible de lire { $file } en entier : { $cause }.
forkedInTerminal = Cette partie a aussi continué dans une autre fenêtre. Les deux versions sont conservées.
wroteFile = Fichier écrit : { $file }
cannotWriteFile = Impossible d’écrire { $file } : { $cause }.
savingAgain = L’enregistrement fonctionne à nouveau.
plainHelp = Tapez left, up, right ou down (ou l, u, r, d), undo, redo, hint, board, review, new, export, help ou quit.
plainUnknown = { $word } n’est pas une commande. { plainHelp }
plainPlayFrom = Pour jouer à partir d’ici, tapez @{ $number }
plainNotSaved = Non enregistré : { $cause }. Essayez export.
menuLessons = Leçons de 2048
menuPuzzles = Problèmes de 2048
menuPuzzlesLine = celui du jour, vos erreurs, etc.
lessonOf = Leçon { $number } sur { $count } (L pour les autres) : { $text }
boardLabel = Grille
dueLabel = À faire
ratingLabel = Classement
doAnswer = répondre
doNextBoard = grille suiv.
