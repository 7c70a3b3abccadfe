# Every phrase that a player reads or hears, in Fluent (https://projectfluent.org).
#
# A script takes only the sections that it shows, and the program takes them all. The keys of Elements, and those that
# start with `coach`, are public: a host may replace them through an element's `text`. So they and their variables stay.

## Elements

# What parts the whole of a number from its fraction, as in 1.5.
decimalMark = { "." }

score = Score
best = Best
assistedBest = Assisted best
undo = Undo
redo = Redo
newGame = New game
restart = Restart
dismiss = Dismiss
export = Export
notSaved = Not saved
hint = Hint
autoplay = Autoplay
autoplaySpeed = Autoplay speed: { $speed }×
mergeName = 2048
mergeBoard = 2048 board
mergeKeys = Arrow keys move the tiles. Shift with an arrow reads cell by cell, B reads the board, U undoes, I gives a hint.
mergeTable = Tiles
empty = empty
moveLeft = Move left
moveUp = Move up
moveRight = Move right
moveDown = Move down
mergeHelpKeys = Slide the tiles with the arrow keys, or drag.
mergeHelpTouch = Swipe to slide the tiles.
mergeHelpGoal = Equal tiles merge. Reach 2048 to win.
clickToPlay = Click to play
tapToPlay = Tap to play
tooDiagonal = Too diagonal: swipe straighter
won = You made 2048!
over = Game over
result = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
wonResult = You made 2048! { $score } points
keepGoing = Keep going
playAgain = Play again

blocksField = Blocks field
next = Next
hold = Hold
lines = Lines
linesLeft = Lines left
level = Level
time = Time
pieces = Pieces
piecesASecond = Pieces/s
keysAPiece = Keys/piece
wastedKeys = Wasted keys
rowsSent = Rows sent
rowsReceived = Rows received
rival = Bot { $level }
youWon = You won
rivalWon = The bot won
takeOver = Autoplay: move to take over
hidden = hidden
singles = Singles
doubles = Doubles
triples = Triples
quads = Quads
spins = T-spins
minis = Minis
perfectClears = Perfect clears
bestCombo = Best combo
start = Start
pause = Pause
paused = Paused
resume = Resume
finished = Finished
timeUp = Time is up
yourBest = Your best
bestSoFar = Best: { $best }
move = Move
turn = Turn
softDrop = Soft drop
hardDrop = Hard drop
turnRight = Turn right
turnLeft = Turn left
turnHalf = Half turn
halfTurnSign = 180°
describe = Describe
dragAcross = Drag sideways
dragDown = Drag down
flickDown = Flick down
tapASide = Tap left or right
swipeUp = Swipe up
marathon = Marathon
marathonAim = Fill rows to clear them. Score all you can in 150 lines.
endless = Endless
endlessAim = Fill rows to clear them, as the pieces fall ever faster.
sprint = Sprint
sprintAim = Clear 40 lines as fast as you can.
sprintOf = Sprint { $lines }
sprintOfAim = Clear { $lines } lines as fast as you can.
ultra = Ultra
ultraAim = Score all you can in two minutes.
dig = Dig { $rows }
digAim = Clear { $rows } rows of garbage as fast as you can.
zen = Zen
zenAim = No gravity and no clock. Any piece can be taken back.
versus = Versus
versusAim = Clear two or more lines at once to send garbage, and top the bot out.
classic = Classic
classicAim = The rules of 1989: one preview, and no hold, ghost or hard drop.
custom = Custom
customAim = Your own field, speed, dealer and pieces.
toBeat = To beat

started = New game.
putAside = Your last game is kept.
bringBack = Go back to it
caughtUp = This game went on in another tab. The board has caught up.
storageBlocked = Storage is blocked, so this game may be lost when you leave.
storageFull = Storage is full, so your latest moves may be lost when you leave.
unreadableSave = Your saved game could not be opened: { $cause }. It is kept as it was.
unreadableRecords = Your best scores could not all be read: { $cause }. A copy is kept.
unreadableLoad = That game could not be opened: { $cause }.
noEngine = The game could not start: { $cause }
putAsideUnstored = Your last game is kept only until you leave this page.
forked = This game also went on in another tab. Both versions are kept.
displaced = Another tab began a game too. It is kept with your past games.
makeRoom = Free some space
noAutoplay = Your system asks for reduced motion, so the game does not play by itself.
newBest = New best!
details = Details
moves = Moves
splits = Splits
nextTile = Largest tile { $tile }. Next: { $next }.
coachIdle = Stuck? Hint shows a good move, and says why.
you = You
attackAMinute = { $rows } attack/min
garbageWaiting = Garbage waiting
garbageHelp = The red bar counts the garbage on its way to you. Clear lines to cancel it.

# Keys. Any other can be named in the same way, by its code.
keyPeriod = { "." }
keySlash = /
keySpace = Space
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = Arrow Left
sayKeyArrowRight = Arrow Right
sayKeyArrowUp = Arrow Up
sayKeyArrowDown = Arrow Down
keyPad8 = Select
keyPad9 = Start
gamepadButton = Pad { $name }

# What a screen reader says of 2048.
sayLeft = Left
sayUp = Up
sayRight = Right
sayDown = Down
sayMove = { $direction }: { $merges }new { $tile } at row { $row }, column { $column }; score { $score }.
sayMade = made { $tiles };{" "}
sayAnd = {" and "}
sayMerges = { $count } merges;{" "}
sayUndid = Undid { $direction }; score { $score }.
sayDirectionBlocked = { $direction } is blocked.
sayCell = { $tile }, row { $row }, column { $column }.
sayRow = Row { $row }: { $tiles }.
sayScore = Score { $score }.
sayHint = Hint: { $direction }.
sayWon = You made 2048 and won!
sayPlayOn = Keep going if you like.
sayNoMoves = Game over: no moves are left.
sayNothingToUndo = Nothing to undo.
sayNothingToRedo = Nothing to redo.

# The names of clears, and what a screen reader says of Blocks.
clearSingle = Single
clearDouble = Double
clearTriple = Triple
clearQuad = Quad
clearSpin = T-spin { $lines }
clearMini = Mini T-spin { $lines }
clearBackToBack = Back to back
clearCombo = Combo { $count }
clearPerfect = Perfect clear
levelUp = Level { $level }
sayCount = { $seconds }.
sayStarted = Go.
sayPaused = Paused.
sayPlaceHint = Hint: { $piece } { $row }
hintHold = Hold first
hintByQuick = Quick player
hintPerfectIn = { $count ->
    [one] Perfect clear now
   *[other] Perfect clear in { $count }
}
finesseFault = { $count ->
    [one] { $count } key too many
   *[other] { $count } keys too many
}
tapLeft = One step left
tapRight = One step right
leftToWall = Left to the wall
rightToWall = Right to the wall
shortestWay = The shortest way: { $way }.
finesseWay = That piece needed only:
splitAhead = { $lines } lines: { $seconds } s ahead
splitBehind = { $lines } lines: { $seconds } s behind
paceSpeed = { $count }/s
paceKeys = { $count } keys/pc
sayIncoming = Rows coming: { $rows }.
sayVersusWon = You won, in { $time }.
sayBlocked = Blocked.
sayUndone = Undone.
sayNoPieceToUndo = Nothing to undo.
sayLocked = Locked.
sayHeld = Holding { $kind }.
sayGarbage = Rows of garbage: { $rows }.
sayFinished = Finished in { $time }; score { $score }.
sayTimeUp = Time is up; score { $score }.
sayToppedOut = Game over; score { $score }.
sayPiece = { $kind }, from the top: { $rows }.
sayColumn = column { $from }
sayColumns = columns { $from } to { $to }
sayAtRow = At row { $row }.
sayLands = Lands on row { $row }.
sayGaps = Gaps under it: { $count }.
sayWouldClear = Lines it clears: { $count }.
sayHeights = Heights from the left: { $heights }.
sayHoles = Holes in row { $row }: { $columns }.
sayNext = Next: { $kinds }.
sayTotals = Score { $score }; lines { $lines }.

## Coach

# A hint in 2048. `$direction` is sayLeft or its like, and `$rival` is coachLeft or its like.
coachLeft = left
coachUp = up
coachRight = right
coachDown = down
coachOnlyMove = { $direction } is the only move.
coachSafer = { $direction } is safer: a { $risk } risk of losing within { $moves } moves, against { $rivalRisk } with { $rival }.
coachWins = { $direction } merges two { $half }s into { $tile }, and wins.
coachMakes = { $direction } merges two { $half }s into { $tile }, and { $rival } would miss that.
coachKeepsCorner = { $direction } keeps your { $tile } in a corner, and { $rival } would pull it out.
coachReachesCorner = { $direction } brings your { $tile } into a corner, and { $rival } would leave it out.
coachAvoidsForced = { $direction } keeps a way open. After { $rival }, a new tile could force your { $tile } from its corner.
coachFillsRow = { $direction } keeps the line of your { $tile } fuller, and { $rival } would leave a gap in it.
coachAvoidsBurying = { $direction } keeps a { $tile } free to merge, and { $rival } would leave it buried among larger tiles.
coachKeepsOrder = { $direction } keeps better order: { $rival } would leave the { $smaller } between the { $larger } and your corner.
coachPairs = { $direction } lines up two { $tile }s to merge, and { $rival } would leave them apart.
coachMoreRoom = { $direction } makes more room: { $free } free cells, against { $rivalFree } with { $rival }.
coachHolds = { $direction } leaves your { $tile } in place, and { $rival } would move it.
coachChains = { $direction } leaves the { $tile } beside the { $double } that it can grow into, and { $rival } would not.
coachLeaves = { $direction } leaves { $free } cells free, and holds up best over the next few moves.
coachLeavesOne = { $direction } leaves one cell free, but holds up best over the next few moves.
coachByQuick = Quick player: { $sentence }
coachByExact = Perfect play: { $sentence }
coachByTable = Exact chances of the next { $tile }, if no large tile moves. { $sentence }
coachBest = Best
coachGood = Good
coachWeak = Weak
coachBad = Bad
coachBlocked = Blocked
coachSafe = safe
coachRisk = { $risk } risk
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = chance { $amount }
coachPointsLess = { $amount } points less
coachMarksLess = { $amount } marks less
coachRating = { $direction }: { $value }, { $risk }.

# A review of 2048.
storyNoMove = No move has been played yet.
storyNoStake = Nothing has been at stake yet.
storyNotOver = The game is not over.
storyLostAt = The game was lost at move { $number }, { $cause }.
storyLostFrom = The game slipped away from move { $number } on, { $cause }.
causeBoard = on a board that was already likely to fill
causeChoices = through your choices
causeMostlyChoices = more through choices than luck
causeBoth = through choices and bad luck alike
causeMostlyLuck = more through bad luck than choices
causeLuck = through bad luck
storyUntidy = No move was an error, but many gave a little away.
storyGoodLuck = The new tiles were kind, on the whole.
storyAverageLuck = The new tiles were about average.
storyPoorLuck = The new tiles were unkind, on the whole.
storyRough = The quick player's figures are rough.
storyExact = The figures are exact.
moveForced = You moved { $played }, the only move.
moveNoStake = You moved { $played }, with nothing at stake.
moveBest = You moved { $played }, and no move was better.
moveGood = You moved { $played }, a good move, though { $best } was a little better.
moveInaccuracy = You moved { $played }, an inaccuracy.
moveMistake = You moved { $played }, a mistake.
moveBlunder = You moved { $played }, a blunder.
moveWithoutCorner = Your { $tile } is out of the corner, which makes every move harder.
moveCost = On average that costs { $points } points.
moveContrast = { $best }, not { $played }
tileLucky = A lucky tile followed.
tileGoodAndLikely = The next tile helped.
tileUnlucky = An unlucky tile followed.
tileBadAndLikely = The next tile made it worse.

# The lessons of a review. A habit shows in two moves at least.
lessonCorner = Keep your largest tile in one corner: { $count } of your moves pulled it out or left it out.
lessonNoCorner = Build your largest tile in one corner, and keep it there: it was out of the corner for { $share } of this game.
lessonMainRow = Fill the line of your largest tile first, so that it cannot slide: { $count } of your moves left a gap there.
lessonForced = Keep a move open that leaves your corner alone: { $count } of your moves let the next tile take that away.
lessonOrder = Keep tiles falling in size from your corner: { $count } of your moves put a small tile in a larger one’s way.
lessonBuried = Keep small tiles where they can merge: { $count } of your moves buried one among larger tiles.
lessonMerges = Look for equal tiles before you move: { $count } of your moves missed a merge, or a chance to line one up.
lessonRecovery = Slow down when your largest tile slips from its corner: { $count } of your moves after a slip made it worse.

# A move of a puzzle, or one that is judged as it is made. `$why` is a sentence such as coachMakes.
verdictBest = The best move. { $why }
verdictGood = { $direction } is good, though not the best. { $why }
verdictInaccuracy = { $direction } is an inaccuracy. { $why }
verdictMistake = { $direction } is a mistake. { $why }
verdictBlunder = { $direction } is a blunder. { $why }
verdictWarning = Sure? { $why } Move { $played } again to play it.

# A review of Blocks.
storyNoPiece = No piece has been placed yet.
storyLostFromPiece = The stack never recovered after piece { $number }.
storyWasted = { $count ->
    [one] You wasted { $count } key press.
   *[other] You wasted { $count } key presses.
}
judgedVersus = Judged by attack and safety.
judgedScore = Judged by points, with spins and back to back.
judgedClean = Judged by clean stacking for quads.
judgedSprint = Judged by clean, low stacking.
judgedDig = Judged by how fast the garbage goes.
judgedQuick = Under these rules the quick player judges, so the figures are rough.
pieceInColumn = { $kind } in column { $from }
pieceInColumns = { $kind } in columns { $from }–{ $to }
pieceAtColumn = { $kind } at { $from }
pieceAtColumns = { $kind } at { $from }–{ $to }
placedForced = You put the { $place }: every placement would have topped out.
placedBest = You put the { $place }: no placement was better.
placedGood = You put the { $place }: a good placement.
placedInaccuracy = You put the { $place }: an inaccuracy.
placedMistake = You put the { $place }: a mistake.
placedBlunder = You put the { $place }: a blunder.
placedWasted = { $count ->
    [one] It took { $count } key press too many.
   *[other] It took { $count } key presses too many.
}
placeBetter = Better was { $way }: { $why }.
placeALittleBetter = A little better was { $way }: { $why }.
wayHold = to swap with hold, for the { $place }
wayNoHold = not to hold, and to put the { $place }
wayElsewhere = the { $place }
waySpin = to spin it in
wayRotated = to turn it another way there
placedSlowly = You hesitated: it took { $seconds } s.
paceSummary = Your usual piece took { $usual } s. { $count ->
    [0] You never stopped for long.
    [one] One took much longer, and cost you { $lost } s.
   *[other] The { $count } slowest cost you { $lost } s.
}
lessonHoles = Check the piece’s outline before you drop: { $count } of your pieces covered an empty cell.
lessonJagged = Keep the top of your stack flat, so that every piece has a place: { $count } of your pieces built a tower or a steep step.
lessonWell = Keep one column open for the I: { $count } of your pieces blocked that well.
lessonHold = Hold a piece that fits nowhere: for { $count } of your pieces, the other one had a better place.
lessonWastedT = Save your T for a spin, which pays far more here: { $count } of them went down without one.
lessonFinesse = Use fewer keys: { $count } of your pieces took a longer way than they needed.
whyPerfectClear = { $count ->
    [one] that is a perfect clear
   *[other] it starts a perfect clear in { $count } pieces
}
whyTopsOut = yours tops out
whyNoRoom = yours leaves too little room for the coming pieces
whyCovers = { $count ->
    [one] yours covers { $count } empty cell
   *[other] yours covers { $count } empty cells
}
whyClears = that is a { $clear }
whyMiniSpin = that is a mini T-spin { $clear }
whySpin = that is a T-spin { $clear }
whySingle = single
whyDouble = double
whyTriple = triple
whyQuad = quad
whyBurns = it keeps the rows for a better clear
whyLower = { $count ->
    [one] it keeps the stack { $count } row lower
   *[other] it keeps the stack { $count } rows lower
}
whyFlatter = it leaves a flatter stack
whyAhead = it suits the coming pieces

## Page

games = Games
menu = Menu
daily = Daily
challenge = Challenge
pastGames = Past games
settings = Settings
close = Close
reload = Reload
updateReady = A new version of Tilefall is ready.
blocksName = Blocks
working = One moment…

# Links and challenges.
myGame = My game
dailyOn = Daily, { $day }
unreadableLink = That link could not be opened: { $cause }.
challengeOpen = Beat { $target }
challengeBeaten = You beat { $target }
challengeHelped = Past { $target }, with help
challengeTied = You tied { $target }
challengeMissed = Short of { $target }
mergeChallenge = This link starts the same game, with the same tiles for the same moves.
blocksChallenge = This link starts the same game, with the same pieces.
pointsToBeat = Your { $target } points are the score to beat.
scoreToBeat = Your { $target } is the score to beat.
timeToBeat = Your { $target } is the time to beat.
copyByHand = It is selected: copy it from there.
challengeLink = Challenge link
privateLink = The address works on this device only. In their own Tilefall, a friend can paste it under Progress, Import.
share = Share
copyLink = Copy link
copied = Copied.

# Racing a ghost: an earlier game of the same deal.
ghost = Ghost
aheadByLines = { $count ->
    [one] { $count } line ahead
   *[other] { $count } lines ahead
}
behindByLines = { $count ->
    [one] { $count } line behind
   *[other] { $count } lines behind
}
aheadByPoints = { $count ->
    [one] { $count } point ahead
   *[other] { $count } points ahead
}
behindByPoints = { $count ->
    [one] { $count } point behind
   *[other] { $count } points behind
}
neckAndNeck = Neck and neck
ghostMovesLeft = { $count ->
    [0] The ghost’s game ends here.
    [one] The ghost has { $count } move left.
   *[other] The ghost has { $count } moves left.
}
ghostDamaged = The ghost in this link is damaged or cut short. You can still play for the result to beat.
ghostInLink = Your friend races the ghost of your game.
ghostTooLong = This game is too long for a link. To let a friend race it, send the file too.
saveGameFile = Save file
reply = Reply
shareReply = You set { $target }. Here is my reply:
race = Race

# Playing a friend.
friends = Friends
playAFriend = Play a friend
playAFriendLine = By link, on one screen, or live
liveRoom = Live, in a room
liveRoomLine = Up to 8 players, each on their own device. No accounts.
openRoom = Open a room
howToHost = A room needs the Tilefall program. Run this on a computer in your network, and open the address that it prints:
oneScreen = Two on one screen
oneScreenLine = Side by side, with one keyboard, two gamepads or a tablet.
raceAGhost = Race a ghost
raceAGhostLine = Send your game as a link. Your friend plays the same deal beside its ghost, and replies.
sendMyGame = Send my game
raceMyBest = Race my best
raceAFile = Race a file
noBestToRace = You have no best to race in this mode yet. Finish a game without help first.
noGhostOfGame = That game has no ghost. It must have a result made without help, and not be Zen, Versus or from another program.

# A match: its lobby, its rounds and their results.
room = Room
inviteFriends = Invite your friends
inviteLine = They scan the code or open the link.
roomLink = Link to this room
roomCode = QR code of the link to this room
yourName = Your name
contest = Game
contestVersusAim = Clear two or more lines at once to send garbage. The last one standing wins.
contestSprint = Sprint, { $lines } lines
contestSprintAim = The first to clear { $lines } lines wins.
contestTile = Race to { $tile }
contestTileAim = The first to make a { $tile } tile wins.
contestScore = { $minutes ->
    [one] Best score in { $minutes } minute
   *[other] Best score in { $minutes } minutes
}
contestScoreAim = The highest score when the time is up wins.
hostChooses = The host chooses the game.
players = Players
addBot = Add a bot
removeMember = Take { $name } out of the game
memberYou = { $name } (you)
memberReady = Ready
memberAway = Away
memberWatches = Watching
memberReviews = Reviewing
memberOut = Out
memberLeft = Left
winCount = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
imReady = I’m ready
notReady = Not ready
takeSeat = Take a seat
watchOnly = Only watch
rematch = Rematch
changeGame = Change game
touchHelp = Each player swipes on their own board.
gamepadsHelp = The first gamepad plays on the left, and the second on the right. Esc pauses.
roomNeedsPlayers = A round needs two players.
roomOthersReady = The round starts when you are ready.
roomWaitsForAll = The round starts when everyone is ready.
roomWaitsForYou = Everyone else is ready.
roomWaitsForReview = { $name } is reviewing the last round.
roomWatching = You are watching this round.
nextContest = Next: { $name }.
leaveRound = Leave this round?
leaveRoundLine = You lose it, and give up your seat and your wins.
leaveRoom = Leave
roomWaitsFor = Waiting for { $name }.
roomWaitsForSome = { $count ->
    [one] Waiting for { $count } player.
   *[other] Waiting for { $count } players.
}
roundWonBy = { $name } won
roundDrawn = A draw
rowsSentCount = { $count ->
    [one] { $count } row sent
   *[other] { $count } rows sent
}
saveReplayOf = Save the replay of { $name }
reviewOf = Review { $name }
badgeMatch = Match
badgePlace = Place { $place } of { $players }
gameKept = Your game so far is among your past games.
connectAgain = Try again
roomConnecting = Connecting…
roomReconnecting = Reconnecting…
roomLost = The room cannot be reached. Its server may have stopped.
roomGone = This room has closed, or its link is wrong.
roomTooMany = The server has as many rooms as it allows. Try again later.
roomFull = This room is full: its limit is { $count } people.
roomIdle = The room closed, as nobody did anything for { $minutes } minutes.
roomReplaced = You have opened this room in another tab.
roomOtherVersion = The server runs another version of Tilefall. Reload the page.
roomTooFast = The server ended the connection: inputs came faster than it allows.
roomIllegal = The server ended the connection: it could not accept what this page sent.

# Modes of Blocks.
modes = Modes
mode = Mode
digName = Dig
marathonLine = Ever faster, for points
sprintLine = Lines against the clock
ultraLine = Two minutes, for points
digLine = Clear the garbage
versusLine = Outlast the bot
zenLine = No gravity, with undo
classicLine = The rules of 1989
customLine = Your own field and pieces
modeAtLevel = { $name }, level { $level }
modeLength = Length
marathonLength = 150 lines
startLevel = Start level
rowsOfGarbage = Rows of garbage
botLevel = The bot’s level
botBeginner = Beginner
botGentle = Gentle
botCasual = Casual
botSteady = Steady
botKeen = Keen
botSharp = Sharp
botExpert = Expert
botMaster = Master
botChampion = Champion
botUnbeatable = Unbeatable
fieldSize = Field size
gravity = Gravity
gravityByLevel = By level
gravityNone = None
gravityOneRow = 1 row a second
gravityRows = { $rows } rows a second
dealer = Dealer
dealerBag = Shuffled bags
dealerUniform = Uniform
piecesSeven = The seven
piecesSix = Six odd ones
takeOverButton = Take over

# Past games.
whichGames = Which games
bothGames = Both
noPastGames = Your games are kept here, to look through or go on with.
showMore = Show more
exportThisGame = Export this game
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
moveCount = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
lineCount = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
largestTile = tile { $tile }
oddsOfFours = { $percent }% fours
toppedOut = topped out
badgeOnBoard = On the board
badgeDaily = Daily { $day }
badgeWon = Won
badgeUnfinished = Unfinished
badgeAssisted = Assisted
badgeFrom = From { $program }
matchRound = Match, round { $number }
unreadableGame = Unreadable game
damagedRecords = Damaged records
damagedSettings = Damaged settings
damagedProgress = Damaged progress
damagedCopy = a copy, as it was found
makeRoomNote = Of the games in this list, your best ones stay, as do the latest { $count } and your own game in progress of each mode or size.
deleteOlder = Delete older games
deleted = { $count ->
    [0] This list has no older game to delete.
    [one] Deleted.
   *[other] Deleted { $count } games.
}
stillFull = Storage is still full. Other pages of this site may have taken the room.
restore = Restore
storageFailed = Storage failed: { $cause }.

# The figures of a result, and bests.
figureTile = Largest tile
figureMoves = Moves
figureNumber = { $number }
bestGravity = Gravity: { $gravity }

# Watching a game.
mergeCaption = Move { $moves } of { $length } · { $score } points
blocksCaption = { $time } of { $length } · { $lines ->
    [one] { $lines } line
   *[other] { $lines } lines
} · { $score } points
stepFirst = { $unit ->
   *[move] First move
    [second] First second
}
stepPrevious = { $unit ->
   *[move] Previous move
    [piece] Previous piece
    [second] Previous second
}
stepNext = { $unit ->
   *[move] Next move
    [piece] Next piece
    [second] Next second
}
stepLast = { $unit ->
   *[move] Last move
    [second] Last second
}
position = Position
playbackSpeed = Playback speed
play = Play
playReplay = Play
delete = Delete
reopen = Reopen
playOn = Play on
watch = Watch
watchPaused = This game is paused, so its field is hidden. If you watch it now, it counts as assisted.

# A review.
review = Review
reviewProgress = Review progress
nextError = Next error
playFromHere = Play from here
outlookLegend = Your chances
reviewWorking = { $unit ->
   *[move] The coach is looking at every move…
    [piece] The coach is looking at every piece…
}
reviewPlace = { $unit ->
   *[move] Move { $number } of { $count }
    [piece] Piece { $number } of { $count }
}
reviewMoment = { $unit ->
   *[move] Move { $number }
    [piece] Piece { $number }
}
reviewMoments = { $unit ->
   *[move] The moves that mattered most
    [piece] The pieces that mattered most
}
outlookBy = { $unit ->
   *[move] Outlook by move
    [piece] Outlook by piece
}
reviewSpoken = { $place }, chances { $outlook }%. { $text }
reviewLostHere = lost from here
reviewTry = Try { $better }
reviewFailed = The game could not be reviewed: { $cause }.
reviewPaused = This game is paused, so its field is hidden. If you review it now, it counts as assisted.
reviewNow = Review it now
accuracy = accuracy
accuracyLabel = Accuracy
lessons = What to do differently
lessonNumber = Lesson { $number }
lessonExample = Example { $number }/{ $count }
practise = Practise
drillThis = Make this board a drill
commentsOn = From here the coach says how each of your moves compares.
guardSetting = Ask before a blunder
guardNote = This is help, so such a game is marked as assisted.
accuracySpoken = Accuracy { $accuracy }. { $story }
gradeBest = Best
gradeGood = Good
gradeInaccuracy = Inaccuracy
gradeMistake = Mistake
gradeBlunder = Blunder
gradeForced = Forced
blocksLegend = Pale: yours. Dotted: better.
mergeMethod = The coach first sees how well you played. The graph then shows a rough guess at the chances of a player like you to last a few hundred more moves. A move is graded by the share of those chances that it gave away, before the new tile brought its luck. Accuracy is the share that you kept of what was at stake, move by move.
blocksMethod = For each piece the bot looks through the previews from your placement and from its own, and plays for the aim of the mode. The graph’s outlook runs from topping out to the best of stacks, and a placement is graded by what it took from it. Accuracy counts 100 for the best placement and 0 for a blunder.

# Import and backup.
import = Import
importTitle = Import games
importAbout = Paste or choose a game of Tilefall, 2048verse, Jstris or TETR.IO, a challenge link, a fumen, or a screenshot of 2048.
chooseSide = Choose a round and a side
roundNumber = Round { $number }
playerNumber = Player { $number }
exportVerse = For 2048verse
chooseFiles = Choose files…
open = Open
fileTooLarge = it is larger than the limit of { $limit } MiB
fileRefused = { $file }: { $cause }.
notImportable = it is not a saved game, a replay, a backup, a link or a fumen
openAlone = a link, a position, a picture or a match has to be opened by itself
imported = { $count ->
    [one] Read { $count } game
   *[other] Read { $count } games
}; { $added } new to your past games.
restored = The backup is restored: { $count ->
    [one] { $count } game
   *[other] { $count } games
}, { $added } new here.
backup = Backup
backupAbout = A backup is one file with all your games, bests, progress and settings. Restore it on another device to move there.
restoreNote = Restoring only adds to what is here. It never drops a game or lowers a best.
installNote = A browser may erase the games of a site that you have not opened for a while. To prevent that, install Tilefall: choose Install, or Add to Home Screen, in the browser’s menu.
saveBackup = Save a backup
restoreBackup = Restore a backup…
backupSaved = The backup is with your downloads.
backupFailed = No backup could be made: { $cause }.
restoreFailed = That file could not be restored: { $cause }.
backupReminder = This browser may erase your games one day.

# Fumen.
fumen = Fumen
fumenPosition = Fumen of this position
fumenPositionAbout = The field as it is shown, with its pieces, to paste into any fumen editor.
copyPosition = Copy this position
fumenGame = Fumen of the game
fumenGameAbout = The whole game, with a page for each piece.
copyGame = Copy the game
choosePage = Choose a page
fumenPage = Page
fumenPageOf = Page { $page } of { $pages }
previousPage = Previous page
nextPage = Next page
playThisPage = Play this page

# Entering a board of 2048.
enterBoard = Enter a board
pasteBoard = Or paste a board, in nearly any form. Your own game stays as it is.
boardAsRead = The board as read
cellAt = Row { $row }, column { $column }
chooseScreenshot = Screenshot…
yourScreenshot = The board in your screenshot
readingPicture = Reading the picture…
notAPicture = the picture cannot be opened; it has to be a PNG, a JPEG or a WebP
compareWithPicture = { $count ->
    [0] If a cell is wrong, tap it and then the right tile.
    [one] Check the marked cell, and tap its tile.
   *[other] Check the { $count } marked cells, and tap the tile of each.
}
unsureCell = { $cell }, unsure
noTileYet = The board has no tile yet.
clear = Clear
playIt = Play it
getHint = Get a hint
readAsExponents = The numbers were read as exponents: 1 is a 2, 2 is a 4, and so on.
readWithoutMargins = Labels or blank rows were left out, as the board is square without them.
readAsOblong = The board was read as { $size } (rows x columns).
readAsOriginal = This is a save of the original 2048.
readWithoutLine = The line { $line } was left out.

# Settings.
unreadableProgress = Your progress could not all be read: { $cause }. A copy is kept.
unreadableSettings = Your settings could not all be read: { $cause }. A copy is kept.
language = Language
languageAuto = As the browser
languageNeedsStorage = The language can be changed only while storage works.
themeAuto = System
themeLight = Light
themeDark = Dark
themeContrast = Contrast
themeClassic = Classic
effectsFull = Full
effectsCalm = Calm
effectsOff = Off
galleryInvitation = See how it moves, and put it on your own site:
columns = Columns
rows = Rows
boardSize = Board size
oddsOfFour = Odds of a 4
sizeNote = Each size and odds has its own game and best score. Switching loses nothing.
swipeDistance = Swipe distance
tuneSwipes = Fine-tune swipes
flickDistance = Flick distance
flickSpeed = Flick speed
diagonalMargin = Diagonal margin
flickNote = A short swipe still counts if it is a flick. One near a diagonal is refused.
keys = Keys
touchControls = Touch controls
gestures = Gestures
gesturesAndButtons = Gestures and buttons
tuneHandling = Fine-tune handling
das = Repeat delay (DAS)
arr = Repeat interval (ARR)
dcd = Pause for a new piece (DCD)
softDropSpeed = Soft drop speed
instant = Instant
handlingNote = An interval of 0 is instant. A frame is about 17 ms. Classic has handling of its own.
keysAndGamepad = Keys and gamepad
pressKey = Press a key…
remove = Remove
keysReset = The keys are back to their defaults.
resetKeys = Reset keys
theme = Theme
effects = Effects
reducedMotionNote = Your system asks for reduced motion, so effects stay off.
effectSpeed = Effect speed
galleryLink = the gallery
keysMove = Arrows, WASD or HJKL
keysUndo = Backspace, U or Ctrl+Z
keysRedo = Y, Ctrl+Y or Ctrl+Shift+Z
keysHint = I or ?
keysReview = V
keysAutoplay = O or P
keysNewGame = N or R
keysReadCells = Shift + arrows
keysReadBoard = B
goOn = Keep going, play again
readCells = Read cell by cell
readBoard = Read the board
mergeGamepad = On a gamepad, the direction pad or left stick moves, X undoes and Y gives a hint.
keyBound = { $key } is now { $action }.
keyMoved = { $key } is now { $action }, in place of { $old }.
keyRemoved = { $key } is removed.
pressKeyFor = Press a key or gamepad button for { $action }. Tab cancels.
addKey = Add a key for { $action }
removeKey = Remove { $key } from { $action }

# The places, and the ways between them.
places = Places
learn = Learn
progress = Progress
back = Back
sound = Sound
reviewAGame = Review a game
reviewAGameLine = The coach shows the moves that cost you most, and lets you play them again.
noGameToReview = Play a game, and the coach will go through it with you.
tryThings = Try things out
enterBoardLine = Stuck in another 2048? Give a screenshot or copy the board, and get a hint.
practiseBlocks = Practise Blocks
practiseBlocksLine = No gravity and no clock, with undo and hints.
bringGame = Bring a game from elsewhere
bringGameLine = From 2048verse, Jstris or TETR.IO, a file, a link or a fumen.
yourBests = Your bests
noBests = Your best result in each mode is kept here.

# Practice.
today = Today
course = The course
drills = Drills
yourNextLesson = Your next lesson. It takes a minute.
lessonFinished = Finished
noSuchLesson = there is no such lesson
stepOf = { $number }/{ $count }
stepLabel = boards
nextBoard = Next
nextLesson = Next lesson
tryInDrill = Try it in a drill
answerByKey = Answer with an arrow key.
answerBySwipe = Answer with a swipe on the board.
answerRight = Correct!
answerRightNow = That’s it.
answerWrong = Not that one. Try the better move.
cannotShow = The coach is not available
becauseOf = The cause: { $cause }.
progressNotSaved = Your progress is not being saved: { $cause }.
dailyPuzzle = Daily puzzle
dailyPuzzleLine = One board a day, the same for everyone.
dailyPuzzleDone = Done. There is a new one tomorrow.
ownPuzzles = Your own errors
ownPuzzlesLine = Moves that you got wrong come back as puzzles.
ownPuzzlesLater = None today. { $count } will come back later.
ownPuzzlesHow = { $count ->
    [0] Finish a game of 2048, and the coach will set its worst moves as puzzles.
   *[other] Each error comes back after a day, three days and a week, until you have it right every time.
}
ownPuzzleTask = You went wrong on this board in one of your games.
ratedPuzzles = Puzzles
ratedPuzzlesLine = As many as you like, at your rating of { $rating }.
badgeNew = New
badgeDue = { $count } to solve
findTheMove = Find the best move
puzzleTask = One move is clearly better than the others.
noneDue = Nothing to solve today
puzzlesLeft = left today
rating = rating
ratingChanged = rating { $change }
nextPuzzle = Next puzzle
morePuzzles = More puzzles
drillHow = Play from a board to a goal. The new tiles are different at each try.
drillFirst = Your first 256
drillSecond = On to 512
drillThird = On to 1024
drillLast = The last stretch
drillRecover = Back to the corner
drillCrowded = A crowded board
drillOwn = Your own board
goalTile = Make a { $tile }.
goalCorner = Get the { $tile } into a corner within { $count } moves.
goalLast = Stay alive for { $count } moves.
drillTally = Your success rate is { $rate }%: { $won } of { $tried }.
drillWon = You made it!
drillLost = Not this time.
movesMade = moves
movesLeft = moves left
giveUp = Give up this try
tryAgain = Try again
followGame = Follow another app
followGameLine = Get a hint for every move of a game elsewhere.
startFollowing = Start
followHow = Make it in your app, and tap here where the new tile came.
tapNewTile = The board after the move. Choose the cell of the new tile.
youMoved = You moved
newTileIs = New tile
followOver = No move is left
followOverHow = If that is not your board, undo the last tile.

# Practice in Blocks.
samePieces = Same pieces
newPieces = New pieces
piecesLeft = pieces left
blocksDrillHow = Nothing falls by itself, so take your time. Restart begins again at once.
drillStack = Three clean bags
drillQuad = Build a quad
drillDig = Dig to the floor
drillSpin = Build a T-spin
drillPco = Finish the Perfect Clear Opener
drillGrace = Finish the Grace System
drillOwnPosition = Your own position
drillWonWithHint = You made it, with a hint.
goalPerfectClear = Clear the whole field.
goalLines = { $count ->
    [one] Clear a line.
   *[other] Clear { $count } lines.
}
goalQuad = Clear four lines at once.
goalSpin = { $count ->
    [1] Clear a line with a T-spin.
    [2] Make a T-spin double.
   *[3] Make a T-spin triple.
}
goalDig = Clear every grey row.
goalClean = Place every piece, and leave no holes.
goalUncover = Leave no cell covered.
goalBest = Find a good place for this piece.
failedCovers = That piece covers an empty cell.
failedNoPieces = The pieces ran out.
failedTooHigh = The pieces that are left cannot fill a stack that high.
failedNoI = A quad takes an I, and the last one is gone.
failedNoT = The last T is gone. Lower it, and make a turn its last move.
failedTopsOut = The stack reached the top.
hintPlace = Put the { $kind } on the dots.
hintHoldAndPlace = Hold, and put the { $kind } on the dots.
hintNoWay = The coach sees no way to the goal from here.
hintShowsTheWay = If you are stuck, Hint shows the way.
lessonDone = That was the whole lesson.
ownMisdrops = Your own misdrops
ownMisdropsLine = Pieces that you misplaced come back as puzzles.
ownMisdropsHow = { $count ->
    [0] Finish a game of Blocks, and the coach will set its worst placements as puzzles.
   *[other] { $count } will come back on a later day.
}
ownMisdropTask = You went wrong here in one of your games. You may hold.
blocksDailyPuzzleLine = One perfect clear a day, the same for everyone.
perfectPuzzlesLine = As many as you like. You are at level { $level }.
perfectPuzzleTask = It takes { $count } pieces. One is spare, so use the hold.
puzzleLevel = level
finesse = Finesse
finesseLine = Reach each place with the fewest keys. You get faster, and slip less.
finesseHow = Drop the piece on the dots.
finesseTask = { $kind } to columns { $from }–{ $to }. { $count ->
    [one] It needs only the drop.
   *[other] It takes { $count } keys, with the drop. A slide to the wall counts as one.
}
finesseClean = Clean!
finesseMissed = That is not the place.
finesseFigure = piece { $number } of { $count }
keyCount = { $count ->
    [one] { $count } key
   *[other] { $count } keys
}
finesseRound = { $clean } of { $count } were clean.
finesseOwed = { $count ->
    [0] No placement needs repeating.
    [one] One placement will come back until you have it.
   *[other] { $count } placements will come back until you have them.
}
anotherRound = Another round
openers = Openers
openersLine = Known ways to start a game. The guide fades as you learn one.
openerDouble = Build up to a T-spin double.
openerTriple = Build up to a T-spin triple.
openerTwoDoubles = Two T-spin doubles in two bags.
openerSingleDouble = A T-spin single, then a double.
openerSingleTriple = A T-spin single, then a triple.
openerDoubleTriple = A T-spin double, then a triple.
openerTripleDouble = A T-spin triple, then a double.
openerPerfect = Set up a perfect clear for the second bag.
openerMirrored = This bag calls for the mirror image.
openerSpin = Now the T: lower it, and turn it onto the dots.
openerFaded = Choose the order yourself. Hint brings the guide back.
openerByHeart = This time by heart. Hint brings the guide back.
openerLearned = learned
openerBuilt = The opener stands.
openerOffShape = That piece is not where the opener has it.
openerStuck = In this order, the other pieces cannot all get to their places.

# The names by which players know the openers.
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

# The course of Blocks. Each lesson has a title and an idea.
courseHoles = Leave no holes
courseHolesIdea = A covered cell keeps its row from clearing. Turn and shift each piece until its ghost sits on the stack with no gap under it.
courseFlat = Stack flat
courseFlatIdea = Fill the lowest places first, and lay pieces on their long side. A flat stack clears lines, and has a place for whatever comes.
courseWell = Keep a well
courseWellIdea = Leave the last column empty, and fill the other nine. An upright I then clears four lines, for twice the points of four singles.
courseHold = Use the hold
courseHoldIdea = Hold puts the piece aside and brings the other one. Use it to keep an I for later, or to get rid of a piece that fits nowhere.
courseMend = Mend a hole
courseMendIdea = Lower a piece and slide it under an overhang, or clear the rows above the hole. Never stack more on top of it.
courseDownstack = Dig down
courseDownstackIdea = Clear the top row, and look at where the next gap is first. Keep what is left of each piece out of that column.
courseSpin = T-spins
courseSpinIdea = A T-shaped slot needs a roof over one side. Stand the T upright, lower it in, and turn it last. Two lines then pay more than a quad.
coursePerfect = Perfect clears
coursePerfectIdea = Count the empty cells and divide by four: that many pieces must fill them exactly. Each gap that you close off must have four cells, or eight.

# The editor of Blocks.
editor = Editor
editorLine = Draw a position, solve it, drill it or share it.
editorField = Field
editorKeys = Arrow keys move the cursor, and Space paints. A letter chooses a piece, G grey and E the eraser. Shift with an arrow paints on the way.
editorBrush = Paint with
garbage = Grey
eraser = Eraser
mirror = Mirror
queue = Queue
noPiece = None
pageComment = Comment
addPage = Add a page
removePage = Remove this page
thenPattern = After the queue, a pattern
patternHelp = Optional. *p7 is a whole bag, *p3 three different pieces, and [SZ] one of those two.
playPosition = Play it
drillGoal = Goal
makeDrill = Make it a drill
editorShare = Fumen and link
editorFumen = Fumen with all pages
copyFumen = Copy fumen
pasteFumen = Paste a fumen or its link
openInEditor = Open in the editor
solve = Solve
solveLines = Lines to clear
solveAuto = Automatic
solveMovement = Pieces may
solveHard = Only drop
solveSoft = Tuck and spin
solveHalfTurns = Also half turn
solveHolds = Use the hold
solveCancel = Cancel
solveCancelled = Cancelled.
solveChance = { $percent }%: { $successes } of { $total } queues clear { $lines } lines with { $pieces } pieces.
solveFailures = Some that fail: { $queues }.
solveNone = This queue cannot clear { $lines } lines.
solveFound = { $count ->
    [one] One solution for { $queue }.
   *[other] { $count } solutions for { $queue }.
}
solveMore = There may be more.
solveChoose = Choose one to add its steps as pages.
solution = Solution { $number }, in the order { $order }
finesseSetting = A finesse fault
finesseIgnored = Is ignored
finesseSignalled = Is shown
finesseRestarts = Restarts the piece
finesseNote = A fault is to use more keys than a placement needs. Restarting a piece counts as an undo, so that game sets only an assisted best.
showPace = Show pieces a second and keys a piece
pace = Pace
paceChart = The time of each piece
tookSeconds = { $seconds } s
learnOf = What to learn

# The course. Each lesson has a title, an idea and a task.
courseCorner = Pick a corner
courseCornerIdea = A large tile in the middle is in the way of every merge. Choose one corner for it, and favour the two moves toward it.
courseCornerTask = Get the largest tile into the bottom left corner, and keep it there.
courseMerges = Look before you move
courseMergesIdea = Each move adds a tile, and only a merge takes one away. Check the rows and the columns for equal tiles first.
courseMergesTask = Find the merge that matters.
courseMainRow = Fill the main row
courseMainRowIdea = While the row of your largest tile has a gap, it can slide. Once it is full, you can move right as well.
courseMainRowTask = Keep the bottom row as full as you can.
courseOrder = Keep tiles in order
courseOrderIdea = Tiles should get smaller away from the corner. Then each one lies next to the tile that it will join.
courseOrderTask = Keep small tiles out of the way of larger ones.
courseBuried = Don’t bury small tiles
courseBuriedIdea = A 2 with only large tiles around it cannot merge, and wastes its cell for a long time.
courseBuriedTask = Leave every small tile a way to merge.
courseForced = Keep a move in hand
courseForcedIdea = When your tiles form a solid block, the only move left may be up, away from your corner. Look one tile ahead.
courseForcedTask = Find the move that no new tile can spoil.
courseChain = Build a chain
courseChainIdea = Build the next tile above the small end of the main row. One merge there then runs all the way to the corner.
courseChainTask = Line up the merge that starts the chain.
courseRecovery = Recover from a slip
courseRecoveryIdea = Everyone loses the corner sometimes. Stop, and watch for the moment when the corner is empty again.
courseRecoveryTask = Bring the largest tile back.
courseCrowded = Survive a full board
courseCrowdedIdea = With few cells free, room matters more than order. Picture the board after each move, with a new tile in the worst place.
courseCrowdedTask = Find the move that keeps you alive.
courseEndgame = Reach 2048
courseEndgameIdea = The main row is full of large tiles now, so you play in three rows. Feed its small end, and take each merge in turn.
courseEndgameTask = Take the next step toward 2048.

# Progress.
streakDays = { $count ->
    [one] { $count } day
   *[other] { $count } days in a row
}
streakLabel = { $count ->
    [one] day in a row
   *[other] days in a row
}
streakKept = Today counts. Come back tomorrow to make it longer.
streakAtRisk = Play a game or a puzzle today to keep it going.
streakNone = A game or a puzzle starts a streak.
streakTotals = Longest streak: { $longest }. Games played: { $games }.
calendarCaption = { $count ->
    [one] You played on { $count } day in { $weeks } weeks.
   *[other] You played on { $count } days in { $weeks } weeks.
}
dayPlayed = { $count ->
    [0] { $day }: practice
    [one] { $day }: { $count } game
   *[other] { $day }: { $count } games
}
practiseNext = Practise next
yourHabits = Your habits in 2048
yourBlocksHabits = Your habits in Blocks
yourPractice = Your practice in Blocks
habitHoles = Making holes
habitJagged = A jagged stack
habitWell = Covering the well
habitHold = Not using hold
habitWastedT = Wasting T pieces
habitFinesse = Too many keys
pieceHabitRate = { $now } per 100 pieces.
pieceHabitRates = { $now } per 100 pieces lately, and { $before } before.
habitCorner = Leaving the corner
habitMainRow = Gaps in the main row
habitForced = Getting forced out
habitOrder = Tiles out of order
habitBuried = Burying small tiles
habitMerges = Missing merges
habitRecovery = Rushing after a slip
habitRate = Errors in 1,000 moves: { $now }.
habitRates = Errors in 1,000 moves: { $now } lately, and { $before } before.
trendFading = Fading
trendSteady = Steady
trendGrowing = Growing
charts = Your latest games
noCharts = Finish two games of a kind, and its charts start here.
chartMatches = Matches
chartAssisted = { $name }, assisted
chartValues = Each game, from the oldest: { $values }.
chartBetter = { $count ->
    [one] Your last game was better than the { $before } before it.
   *[other] Typical of your last { $count } games, and better than the { $before } before them.
}
chartWorse = { $count ->
    [one] That was your last game. The one before had { $before }.
   *[other] Typical of your last { $count } games. Before them it was { $before }.
}
chartSame = { $count ->
    [one] The same in your last two games.
   *[other] Typical of your last { $count } games, as of those before.
}
milestones = Milestones
notYet = Not yet
featTile = Make a { $tile }
featCourse = Finish the course
featPuzzles = Solve { $count } puzzles
featStreak = Play { $count } days in a row
featSprint = { $count ->
    [one] 40 lines in under a minute
   *[other] 40 lines in under { $count } minutes
}
featMarathon = Finish a Marathon
featVersus = Beat the bot

# A first visit.
skip = Skip
gotIt = Got it
guideKeys = Press an arrow key
guideSwipe = Swipe any way
guideSlide = All the tiles slide.
guideMerge = Join two equal tiles
guideGoal = They double. Can you reach 2048?
guideMove = Move the piece
guideTurn = Turn it
guideDrop = Drop it
guideCoach = You have a coach
guideCoachDoes = Press Hint when you are stuck.

# A result, and sharing it.
usually = usually { $value }
lessonComing = The coach is looking at your game…
mergeLesson = At move { $number } you went { $played ->
   *[left] left
    [up] up
    [right] right
    [down] down
}. { $reason }
blocksLesson = Piece { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = Can you beat it?
shareSameGame = Play the same game:
savePicture = Save picture
copyText = Copy text
send = Send…
latestMoves = Latest moves
noMovesYet = Your moves will be listed here.
roomOnBoard = Room on the board

# The choice of a mode.
modesOf = { $name } modes
playMode = Play { $name }
mergeDailyLine = The same tiles for everyone today
blocksDailyLine = The same pieces for everyone today
boardOfSize = { $rows }×{ $columns }
boardUsual = The usual board
boardTight = Quick and unforgiving
boardRoomy = Room for mistakes
boardRelaxed = A long, calm game
boardEndless = Tiles without end

otherErrors = Other errors
reviewGone = That game is no longer here.
accuracyInFull = Your accuracy was { $accuracy }%.
keypad = The tile for the marked cell
keypadHelp = Tap a tile for each cell in turn.
emptyCell = Empty
lookAndSound = Look and sound
vibration = Vibration
arrowButtons = Arrows on screen
showMoveCounter = Move counter
showTimer = Timer, with a split at each new tile
buttonsFor = Turn and drop buttons
leftHand = On the left
rightHand = On the right
halfTurnButton = Half-turn button
previews = Previews
countdownLength = Countdown
showGhost = Ghost piece
showGrid = Grid
showMarks = Marks on the pieces
pieceColours = Colours of the pieces
palette = Set of colours
paletteOwn = Tilefall’s
paletteFamiliar = Familiar
colourOf = Colour of { $kind }
resetColours = Reset colours
entryTurn = A held turn key turns the next piece
entryHold = A held hold key swaps the next piece
softDropCarry = Soft drop carries over to the next piece
tooManyKeys = { $action } has as many keys as it can take. Remove one first.

## Gallery

galleryTitle = Two games.
pauseScene = Pause { $title }
resumeScene = Resume { $title }
sceneStill = Your system asks for reduced motion, so this scene stands still.
tagOf = the tag of { $title }
settingsOf = Settings of { $title }
galleryGames = Games
playMerge = Play 2048
playBlocks = Play Blocks
gallerySubtitle = One tag each.
galleryAbout = Every panel here is the real engine, running. Change its settings, and copy the tag to your own page.
galleryStart = On your own page
stepScript = Put the script beside your page
downloadScript = Download
stepLoad = Load it with one line
stepTag = Add a game
scriptTag = the script tag
gameTag = the game’s tag
galleryHeroes = Heroes for a landing page
galleryMotion = How 2048 moves
snippetCopy = Copy
snippetCopied = Copied
snippetSelected = Selected
quickPlayerTitle = The quick player
heroTitle = The 2048 hero
blocksHeroTitle = The Blocks hero
quickPlayerText = It looks two moves ahead and gives each direction a value, shown as four bars. A faded board previews its choice before it plays.
heroText = From the middle of a game, the quick player plays through drawn swipes that pass the real judge. The first touch or key hands the board to the visitor.
blocksHeroText = The quick player digs through rising garbage, on any field and with any piece set. A click or a key takes over, in mid-fall.
foldTitle = Fold and lock
stretchTitle = Stretch and squash
rewindTitle = Undo rewind
burstsTitle = Bursts and shake
collapseTitle = Collapse
foldText = A tile made in a move is locked for the rest of it, so 2 2 4 becomes 4 4 and not 8. Turn the board, and every direction is that same fold.
stretchText = Tiles speed up, stretch along their path and squash as they land. Both boards get the same quick inputs, but only ours plays those that come in mid-slide.
rewindText = Undo plays a move backward: each merge comes apart, its parents slide home, and the newest tile shrinks away. The same move then brings the same tile again.
burstsText = Small tiles only pop. From 16 up a merge throws three shards for each doubling and adds to a shake, and a new largest tile has three times as much of both.
collapseText = On a full board, lines link the pairs that keep the game alive. When the last is gone the tiles fall and bounce, and a board drops in from above.
coloursTitle = Colours, and digits that fit
coloursText = Each tile has its own colour: in the light and dark themes they run from cream through red and violet to teal, 2048 is gold, and those beyond are jewels in a gold rim. Double the tile, and watch its number shrink to fit.
swipesTitle = Swipe judge
swipesText = Only a swipe’s two ends and its time count: a short one passes if it is a flick, and one near a diagonal is refused. Draw on the panel to have your own judged.
controlPace = Pace
controlDepth = Depth
controlMoves = Moves
controlField = Field
controlPieces = Pieces
controlDistance = Distance
controlDiagonal = Diagonal
controlFlick = Flick
controlFlickAt = Flick at
controlSpeed = Speed
controlEffects = Effects
controlTheme = Theme
foldOnce = Merge once
foldWithout = Without the rule
stretchWaits = Waits for each slide
rewindStart = Backspace undoes
halveTile = Halve
doubleTile = Double
foldAs = { $direction ->
   *[left] The fold, as left
    [up] The fold, as up
    [right] The fold, as right
    [down] The fold, as down
}
stretchOurs = Tilefall: { $sent } of { $sent } played
stretchOther = Waiting: { $played } of { $sent } played
rewindStep = { $direction ->
   *[undo] Undo
    [left] Move left
    [up] Move up
    [right] Move right
    [down] Move down
} · score { $score }
burstOne = One merge
burstLarge = One large merge
burstSeven = Seven merges
pairsLeft = { $count ->
    [0] No pair is left
    [one] { $count } pair left
   *[other] { $count } pairs left
}
swipeVerdict = { $kind ->
   *[swipe] swipe { swipeDirection }
    [flick] flick { swipeDirection }
    [short] too short
    [diagonal] refused
}
swipeDirection = { $direction ->
   *[left] left
    [up] up
    [right] right
    [down] down
}

## Terminal

# What parts the thousands of a number, as in 12,345. In a browser, the browser knows.
groupMark = ,
dayOfMonth = { $day } { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
}

quit = Quit
menuKeys = ↑ ↓ choose   ← → change   Enter play   Q quit
menuMergeDaily = 2048 daily
menuSameTiles = the same tiles for all
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks daily
menuSamePieces = the same pieces for all
presetLevel = from level { $value }
presetLength = { $value }
presetRows = { $value } rows
presetBot = the bot at level { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = No bags
pastGamesKeys = ↑ ↓ choose   Enter play on   W watch   F filter   Q back
menuOnly = Only games of { $name }
menuNoGames = games that you play are kept here
dailyOf = { $name }, daily
unreadable = Unreadable
gameIsGone = That game is no longer there.
watchPausedAgain = This game is paused, so watching it counts as help. W again watches it.
windowTooSmall = The window is too small: it is { $size }, and this needs { $needed }.
qQuits = Q quits

# Beside a game.
rowsIncoming = Rows coming
splitAt = Tile { $tile }
pieceLabel = Piece
moveLabel = Move
outlookLabel = Outlook
doSoftDrop = soft drop
doHardDrop = hard drop
doTurnRight = turn right
doTurnLeft = turn left
doTurnHalf = half turn
doHold = hold
doUndo = undo
doHint = hint
doAutoplay = autoplay
doPause = pause
doRestart = restart
doMove = move
doReview = review
doExport = export
doQuit = quit
doUndoRedo = undo, redo
doHintReview = hint, review
doNewGame = new game
doPlayPause = play, pause
doStep = step
doJump = jump
doEnd = the end
doSpeed = speed
doErrors = errors
doKeyMoves = key moves
doPlayFromHere = play from here
doBack = back
enterStarts = Enter starts
enterResumes = Enter resumes
enterPlaysAgain = Enter plays again
vReviews = V reviews it
resultYourBest = { $result }, your best
reviewAfterGame = The review opens once the game is over.
noReleases = This terminal reports no key release, so held keys repeat at its own rate.
anyKeyTakesOver = Autoplay. Any key of the game takes over.
autoplayAt = Autoplay at { $speed }×. O pauses.
overKeys = Game over. V reviews it, N starts a new game, U takes a move back.
wonAndOverKeys = You made 2048! { overKeys }
lastIsKept = Your last one is under Past games.
playingFrom = Playing from move { $number }.
wholeIsKept = The whole game is under Past games.
tableUnused = A table went unused: { $cause }.

# Replays and reviews.
replay = Replay
playing = Playing
replayMove = move { $number } of { $count }
partOf = { $part } of { $whole }
reviewingMove = Reviewing move { $done } of { $all }
reviewingPiece = Reviewing piece { $done } of { $all }
qGoesBack = Q goes back
arrowContrast = { $best } and not { $played }
lostFromHere = lost here

# Saving.
notSavedBar = NOT SAVED (E exports the game): { $cause }
leaveUnsaved = This game is not saved. Export it first, or ask again to leave it all the same.
unreadableLastGame = Your last game could not be opened: { $cause }. It is kept as { $file }.
unreadableFile = { $file } could not all be read: { $cause }.
forkedInTerminal = This game also went on in another window. Both versions are kept.
wroteFile = Wrote { $file }
cannotWriteFile = Cannot write { $file }: { $cause }.
savingAgain = Saving works again.

# Playing through a pipe. The commands themselves are not translated.
plainHelp = Type left, up, right or down (or l, u, r, d), undo, redo, hint, board, review, new, export, help or quit.
plainUnknown = { $word } is not a command. { plainHelp }
plainPlayFrom = To play from here, type @{ $number }
plainNotSaved = Not saved: { $cause }. Try export.

# Puzzles and lessons.
menuLessons = 2048 lessons
menuPuzzles = 2048 puzzles
menuPuzzlesLine = today’s, your own errors, and more
lessonOf = Lesson { $number } of { $count } (L for more): { $text }
boardLabel = Board
dueLabel = Left today
ratingLabel = Rating
doAnswer = answer
doNextBoard = next board
