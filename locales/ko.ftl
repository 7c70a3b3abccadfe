# Korean. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "." }

score = 점수
best = 최고 기록
assistedBest = 최고(도움)
undo = 무르기
redo = 재실행
newGame = 새 게임
restart = 재시작
dismiss = 닫기
export = 내보내기
notSaved = 저장 안 됨
hint = 힌트
autoplay = 자동
autoplaySpeed = 자동 플레이 속도: { $speed }×
mergeName = 2048
mergeBoard = 2048 보드
mergeKeys = 방향키로 타일을 움직여요. Shift와 방향키는 한 칸씩 읽기, B는 보드 읽기, U는 무르기, I는 힌트예요.
mergeTable = 타일
empty = 빈칸
moveLeft = 왼쪽 이동
moveUp = 위쪽 이동
moveRight = 오른쪽 이동
moveDown = 아래쪽 이동
mergeHelpKeys = 방향키나 드래그로 타일을 미세요.
mergeHelpTouch = 스와이프로 타일을 미세요.
mergeHelpGoal = 같은 타일은 합쳐져요. 2048을 만들면 승리!
clickToPlay = 클릭해서 시작
tapToPlay = 탭해서 시작
tooDiagonal = 너무 비스듬해요. 곧게 미세요
won = 2048 완성!
over = 게임 오버
result = { $score }점
wonResult = 2048 완성! { $score }점
keepGoing = 계속하기
playAgain = 다시 하기

blocksField = Blocks 필드
next = 다음
hold = 홀드
lines = 줄
linesLeft = 남은 줄
level = 레벨
time = 시간
pieces = 블록
piecesASecond = 블록/초
keysAPiece = 키/블록
wastedKeys = 낭비한 키
rowsSent = 보낸 줄
rowsReceived = 받은 줄
rival = 봇 { $level }
youWon = 이겼어요
rivalWon = 봇이 이겼어요
takeOver = 자동 플레이: 움직이면 이어받아요
hidden = 숨김
singles = 싱글
doubles = 더블
triples = 트리플
quads = 쿼드
spins = T스핀
minis = 미니
perfectClears = 퍼펙트 클리어
bestCombo = 최대 콤보
start = 시작
pause = 일시정지
paused = 일시정지 중
resume = 계속
finished = 완료
timeUp = 시간 종료
yourBest = 내 최고 기록
bestSoFar = 최고: { $best }
move = 이동
turn = 회전
softDrop = 소프트 드롭
hardDrop = 하드 드롭
turnRight = 오른쪽 회전
turnLeft = 왼쪽 회전
turnHalf = 180도 회전
halfTurnSign = 180°
describe = 상황 설명
dragAcross = 옆으로 끌기
dragDown = 아래로 끌기
flickDown = 아래로 튕기기
tapASide = 왼쪽·오른쪽 탭
swipeUp = 위로 밀기
marathon = 마라톤
marathonAim = 줄을 채워서 지우세요. 150줄 동안 최대한 점수를 내세요.
endless = 무한
endlessAim = 줄을 채워서 지우세요. 블록이 점점 빨리 떨어져요.
sprint = 스프린트
sprintAim = 40줄을 최대한 빨리 지우세요.
sprintOf = 스프린트 { $lines }
sprintOfAim = { $lines }줄을 최대한 빨리 지우세요.
ultra = 울트라
ultraAim = 2분 동안 최대한 점수를 내세요.
dig = 땅파기 { $rows }
digAim = 방해 줄 { $rows }개를 최대한 빨리 지우세요.
zen = 젠
zenAim = 중력도 시간 제한도 없어요. 어떤 블록이든 무를 수 있어요.
versus = 대전
versusAim = 두 줄 이상을 한 번에 지워 방해 줄을 보내고, 봇의 필드를 끝까지 채우세요.
classic = 클래식
classicAim = 1989년 규칙이에요. 미리보기는 하나뿐이고 홀드, 그림자, 하드 드롭은 없어요.
custom = 커스텀
customAim = 필드, 속도, 등장 방식, 블록을 직접 정해요.
toBeat = 목표 기록

started = 새 게임이에요.
putAside = 이전 게임은 보관했어요.
bringBack = 돌아가기
caughtUp = 다른 탭에서 이 게임이 진행되어 보드에 반영했어요.
storageBlocked = 저장소가 차단되어, 나가면 이 게임이 사라질 수 있어요.
storageFull = 저장소가 가득 차서, 나가면 최근 진행 내용이 사라질 수 있어요.
unreadableSave = 저장된 게임을 열지 못했어요: { $cause }. 원본은 그대로 두었어요.
unreadableRecords = 최고 기록 일부를 읽지 못했어요: { $cause }. 사본을 보관했어요.
unreadableLoad = 게임을 열지 못했어요: { $cause }.
noEngine = 게임을 시작하지 못했어요: { $cause }
putAsideUnstored = 이전 게임은 이 페이지를 떠나기 전까지만 보관돼요.
forked = 이 게임은 다른 탭에서도 진행됐어요. 둘 다 보관했어요.
displaced = 다른 탭에서도 게임을 시작했어요. 그 게임은 지난 게임에 보관했어요.
makeRoom = 공간 확보
noAutoplay = 시스템에 동작 줄이기가 켜져 있어 자동으로 플레이하지 않아요.
newBest = 신기록!
details = 자세히
moves = 이동 횟수
splits = 구간 기록
nextTile = 가장 큰 타일 { $tile }. 다음: { $next }.
coachIdle = 막혔나요? 힌트가 좋은 수와 이유를 알려 줘요.
you = 나
attackAMinute = 분당 공격 { $rows }
garbageWaiting = 대기 중인 방해 줄
garbageHelp = 빨간 막대는 곧 올라올 방해 줄이에요. 줄을 지워 상쇄하세요.

keyPeriod = { "." }
keySlash = /
keySpace = Space
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = 이스케이프
sayKeyArrowLeft = 왼쪽 방향키
sayKeyArrowRight = 오른쪽 방향키
sayKeyArrowUp = 위쪽 방향키
sayKeyArrowDown = 아래쪽 방향키
keyPad8 = Select
keyPad9 = Start
gamepadButton = 패드 { $name }

sayLeft = 왼쪽
sayUp = 위쪽
sayRight = 오른쪽
sayDown = 아래쪽
sayMove = { $direction }: { $merges }{ $row }행 { $column }열에 새 타일 { $tile }, 점수 { $score }.
sayMade = { $tiles } 완성,{" "}
sayAnd = ,{" "}
sayMerges = { $count }쌍 합침,{" "}
sayUndid = { $direction } 이동 취소, 점수 { $score }.
sayDirectionBlocked = { $direction }은 막혔어요.
sayCell = { $tile }, { $row }행 { $column }열.
sayRow = { $row }행: { $tiles }.
sayScore = 점수 { $score }.
sayHint = 힌트: { $direction }.
sayWon = 2048을 만들어 이겼어요!
sayPlayOn = 원하면 계속할 수 있어요.
sayNoMoves = 게임 오버. 더 움직일 수 없어요.
sayNothingToUndo = 무를 것이 없어요.
sayNothingToRedo = 다시 실행할 것이 없어요.

clearSingle = 싱글
clearDouble = 더블
clearTriple = 트리플
clearQuad = 쿼드
clearSpin = T스핀 { $lines }
clearMini = T스핀 미니 { $lines }
clearBackToBack = 백투백
clearCombo = { $count } 콤보
clearPerfect = 퍼펙트 클리어
levelUp = 레벨 { $level }
sayCount = { $seconds }.
sayStarted = 시작.
sayPaused = 일시정지.
sayPlaceHint = 힌트: { $piece } { $row }
hintHold = 먼저 홀드
hintByQuick = 빠른 AI
hintPerfectIn = { $count ->
    [1] 지금 퍼펙트 클리어
   *[other] { $count }개로 퍼펙트 클리어
}
finesseFault = 키 { $count }번 낭비
tapLeft = 왼쪽 한 칸
tapRight = 오른쪽 한 칸
leftToWall = 왼쪽 벽까지
rightToWall = 오른쪽 벽까지
shortestWay = 최단 조작: { $way }.
finesseWay = 이 조작이면 충분했어요:
splitAhead = { $lines }줄: { $seconds }초 빠름
splitBehind = { $lines }줄: { $seconds }초 느림
paceSpeed = { $count }/초
paceKeys = { $count }키/블록
sayIncoming = 올라올 줄: { $rows }.
sayVersusWon = { $time } 만에 이겼어요.
sayBlocked = 막혔어요.
sayUndone = 물렀어요.
sayNoPieceToUndo = 무를 블록이 없어요.
sayLocked = 고정.
sayHeld = { $kind } 홀드 중.
sayGarbage = 방해 줄: { $rows }.
sayFinished = { $time } 만에 완료, 점수 { $score }.
sayTimeUp = 시간 종료, 점수 { $score }.
sayToppedOut = 게임 오버, 점수 { $score }.
sayPiece = { $kind }, 위에서부터: { $rows }.
sayColumn = { $from }열
sayColumns = { $from }열부터 { $to }열
sayAtRow = 위치는 { $row }행.
sayLands = { $row }행에 착지.
sayGaps = 아래 빈틈: { $count }.
sayWouldClear = 지워질 줄: { $count }.
sayHeights = 왼쪽부터 높이: { $heights }.
sayHoles = { $row }행의 구멍: { $columns }.
sayNext = 다음: { $kinds }.
sayTotals = 점수 { $score }, { $lines }줄.

## Coach

coachLeft = 왼쪽
coachUp = 위쪽
coachRight = 오른쪽
coachDown = 아래쪽
coachOnlyMove = { $direction }으로만 움직일 수 있어요.
coachSafer = { $direction }이 더 안전해요. { $moves }수 안에 질 확률이 { $risk }인데, { $rival }은 { $rivalRisk }까지 올라가요.
coachWins = { $direction }으로 밀면 { $half } 두 개가 합쳐져 { $tile } 타일이 되고, 이겨요.
coachMakes = { $direction }으로 밀면 { $half } 두 개가 합쳐져 { $tile } 타일이 돼요. { $rival }은 이 기회를 놓쳐요.
coachKeepsCorner = { $direction }은 { $tile } 타일을 구석에 지키지만, { $rival }은 밖으로 끌어내요.
coachReachesCorner = { $direction }은 { $tile } 타일을 구석에 넣지만, { $rival }은 밖에 남겨 둬요.
coachAvoidsForced = { $direction }은 움직일 길을 남겨요. { $rival }으로 밀면 새 타일 때문에 { $tile } 타일을 구석에서 빼야 할 수도 있어요.
coachFillsRow = { $direction }은 { $tile } 타일의 줄을 더 채워 두지만, { $rival }은 빈틈을 남겨요.
coachAvoidsBurying = { $direction }은 { $tile } 타일을 합칠 길을 남기지만, { $rival }은 큰 타일 사이에 가둬요.
coachKeepsOrder = { $direction }이 순서를 더 잘 지켜요. { $rival }으로 밀면 { $larger } 타일과 구석 사이에 { $smaller } 타일이 끼어요.
coachPairs = { $direction }은 { $tile } 두 개를 합치기 좋게 놓지만, { $rival }은 떨어뜨려 놓아요.
coachMoreRoom = { $direction }이 공간을 더 만들어요. 빈칸이 { $free }개인데, { $rival }은 { $rivalFree }개예요.
coachHolds = { $direction }은 { $tile } 타일을 제자리에 두지만, { $rival }은 움직이게 해요.
coachChains = { $direction }은 { $tile } 타일을 다음 단계인 { $double } 옆에 두지만, { $rival }은 그렇지 않아요.
coachLeaves = { $direction }은 빈칸을 { $free }개 남기고, 앞으로 몇 수 동안 가장 안정적이에요.
coachLeavesOne = { $direction }은 빈칸을 하나만 남기지만, 앞으로 몇 수 동안 가장 안정적이에요.
coachByQuick = 빠른 AI: { $sentence }
coachByExact = 완벽한 플레이: { $sentence }
coachByTable = 큰 타일이 움직이지 않을 때 다음 { $tile } 타일을 만들 정확한 확률이에요. { $sentence }
coachBest = 최선
coachGood = 좋음
coachWeak = 아쉬움
coachBad = 나쁨
coachBlocked = 막힘
coachSafe = 안전
coachRisk = 위험 { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = 확률 { $amount }
coachPointsLess = { $amount }점 적음
coachMarksLess = 평가 { $amount }점 낮음
coachRating = { $direction }: { $value }, { $risk }.

storyNoMove = 아직 둔 수가 없어요.
storyNoStake = 아직 승부처가 없었어요.
storyNotOver = 게임이 아직 끝나지 않았어요.
storyLostAt = { $number }수째에 { $cause } 승부가 갈렸어요.
storyLostFrom = { $number }수째부터 { $cause } 게임이 기울었어요.
causeBoard = 이미 가득 차기 쉬운 보드여서
causeChoices = 잘못된 선택으로
causeMostlyChoices = 운보다는 선택 때문에
causeBoth = 잘못된 선택과 불운이 겹쳐
causeMostlyLuck = 선택보다는 불운 때문에
causeLuck = 운이 나빠서
storyUntidy = 실수는 없었지만, 조금씩 손해 본 수가 많았어요.
storyGoodLuck = 새 타일 운은 대체로 좋았어요.
storyAverageLuck = 새 타일 운은 보통이었어요.
storyPoorLuck = 새 타일 운은 대체로 나빴어요.
storyRough = 빠른 AI의 수치는 어림값이에요.
storyExact = 정확한 수치예요.
moveForced = { $played }으로 밀었어요. 유일한 수였어요.
moveNoStake = { $played }으로 밀었어요. 승부에는 영향이 없었어요.
moveBest = { $played }으로 밀었어요. 최선의 수였어요.
moveGood = { $played }으로 밀었어요. 좋은 수지만 { $best }이 조금 더 나았어요.
moveInaccuracy = { $played }으로 밀었어요. 부정확한 수였어요.
moveMistake = { $played }으로 밀었어요. 실수였어요.
moveBlunder = { $played }으로 밀었어요. 큰 실수였어요.
moveWithoutCorner = { $tile } 타일이 구석을 벗어나 있어 한 수 한 수가 더 어려워요.
moveCost = 평균 { $points }점 손해예요.
moveContrast = { $played } 대신 { $best }
tileLucky = 운 좋은 타일이 나왔어요.
tileGoodAndLikely = 다음 타일이 도움이 됐어요.
tileUnlucky = 운 나쁜 타일이 나왔어요.
tileBadAndLikely = 다음 타일로 더 나빠졌어요.

lessonCorner = 가장 큰 타일은 한 구석에 지키세요. 밖으로 빼거나 밖에 그대로 둔 적이 { $count }번 있었어요.
lessonNoCorner = 가장 큰 타일은 한 구석에서 키우고 지키세요. 이번 게임의 { $share } 동안 구석 밖에 있었어요.
lessonMainRow = 가장 큰 타일이 밀리지 않게 그 줄부터 채우세요. 빈틈을 남긴 적이 { $count }번 있었어요.
lessonForced = 구석을 건드리지 않는 수를 남겨 두세요. 다음 타일에 그 길이 막힐 수 있게 둔 적이 { $count }번 있었어요.
lessonOrder = 구석에서부터 큰 순서대로 놓으세요. 작은 타일로 큰 타일의 길을 막은 적이 { $count }번 있었어요.
lessonBuried = 작은 타일은 합칠 수 있는 곳에 두세요. 큰 타일 사이에 가둔 적이 { $count }번 있었어요.
lessonMerges = 밀기 전에 같은 타일을 찾으세요. 합치거나 나란히 놓을 기회를 { $count }번 놓쳤어요.
lessonRecovery = 가장 큰 타일이 구석을 벗어나면 천천히 두세요. 벗어난 뒤 상황을 더 나쁘게 한 적이 { $count }번 있었어요.

verdictBest = 최선의 수예요. { $why }
verdictGood = { $direction }도 좋지만 최선은 아니에요. { $why }
verdictInaccuracy = { $direction }은 부정확한 수예요. { $why }
verdictMistake = { $direction }은 실수예요. { $why }
verdictBlunder = { $direction }은 큰 실수예요. { $why }
verdictWarning = 정말요? { $why } 그대로 두려면 { $played }으로 한 번 더 미세요.

storyNoPiece = 아직 놓은 블록이 없어요.
storyLostFromPiece = { $number }번째 블록 이후로 지형을 복구하지 못했어요.
storyWasted = 키 입력을 { $count }번 낭비했어요.
judgedVersus = 공격과 안정성으로 평가했어요.
judgedScore = 스핀과 백투백을 포함한 점수로 평가했어요.
judgedClean = 쿼드를 위해 깔끔하게 쌓았는지로 평가했어요.
judgedSprint = 낮고 깔끔하게 쌓았는지로 평가했어요.
judgedDig = 방해 줄을 얼마나 빨리 지웠는지로 평가했어요.
judgedQuick = 이 규칙에서는 빠른 AI가 평가하므로 수치는 어림값이에요.
pieceInColumn = { $from }열에 { $kind } 블록
pieceInColumns = { $from }~{ $to }열에 { $kind } 블록
pieceAtColumn = { $from }열에 { $kind }
pieceAtColumns = { $from }~{ $to }열에 { $kind }
placedForced = { $place }을 놓았어요. 어디에 놓아도 게임 오버였어요.
placedBest = { $place }을 놓았어요. 최선의 배치였어요.
placedGood = { $place }을 놓았어요. 좋은 배치였어요.
placedInaccuracy = { $place }을 놓았어요. 부정확한 배치였어요.
placedMistake = { $place }을 놓았어요. 실수였어요.
placedBlunder = { $place }을 놓았어요. 큰 실수였어요.
placedWasted = 키를 필요보다 { $count }번 더 눌렀어요.
placeBetter = { $way } 편이 나았어요. { $why }.
placeALittleBetter = { $way } 편이 조금 더 나았어요. { $why }.
wayHold = 홀드로 바꿔서 { $place }을 놓는
wayNoHold = 홀드하지 않고 { $place }을 놓는
wayElsewhere = { $place }을 놓는
waySpin = 스핀으로 끼워 넣는
wayRotated = 그 자리에서 다른 방향으로 돌리는
placedSlowly = 망설이느라 { $seconds }초 걸렸어요.
paceSummary = 블록 하나에 보통 { $usual }초 걸렸어요. { $count ->
    [0] 오래 멈춘 적은 없어요.
   *[other] 유독 느렸던 { $count }개에서 { $lost }초를 잃었어요.
}
lessonHoles = 떨어뜨리기 전에 그림자를 확인하세요. 블록 { $count }개가 빈칸을 덮었어요.
lessonJagged = 어떤 블록이든 놓을 수 있게 윗면을 평평하게 하세요. 블록 { $count }개가 탑이나 높은 턱을 만들었어요.
lessonWell = I 블록을 위해 한 열을 비워 두세요. 블록 { $count }개가 그 우물을 막았어요.
lessonHold = 놓을 곳이 없는 블록은 홀드하세요. 다른 블록이 더 잘 맞았던 적이 { $count }번 있었어요.
lessonWastedT = 여기서는 스핀이 훨씬 이득이니 T를 아끼세요. { $count }개를 스핀 없이 썼어요.
lessonFinesse = 키를 덜 누르세요. 블록 { $count }개에 불필요한 조작이 있었어요.
whyPerfectClear = { $count ->
    [1] 그러면 퍼펙트 클리어예요
   *[other] 그러면 블록 { $count }개로 퍼펙트 클리어할 수 있어요
}
whyTopsOut = 지금 배치로는 게임 오버예요
whyNoRoom = 지금 배치로는 다음 블록들을 놓을 공간이 부족해요
whyCovers = 지금 배치는 빈칸 { $count }개를 덮어요
whyClears = 그러면 { $clear } 성공이에요
whyMiniSpin = 그러면 T스핀 미니 { $clear } 성공이에요
whySpin = 그러면 T스핀 { $clear } 성공이에요
whySingle = 싱글
whyDouble = 더블
whyTriple = 트리플
whyQuad = 쿼드
whyBurns = 그러면 줄을 아꼈다가 더 크게 지울 수 있어요
whyLower = 그러면 지형이 { $count }줄 더 낮아요
whyFlatter = 그러면 지형이 더 평평해요
whyAhead = 그러면 다음 블록들과 잘 맞아요

## Page

games = 게임
menu = 메뉴
daily = 데일리
challenge = 도전
pastGames = 지난 게임
settings = 설정
close = 닫기
reload = 새로고침
updateReady = Tilefall 새 버전이 준비됐어요.
blocksName = Blocks
working = 잠시만요…

myGame = 내 게임
dailyOn = 데일리, { $day }
unreadableLink = 링크를 열지 못했어요: { $cause }.
challengeOpen = { $target } 기록 깨기
challengeBeaten = { $target } 기록 돌파
challengeHelped = 도움받아 { $target } 돌파
challengeTied = { $target } 타이기록
challengeMissed = { $target }에 못 미침
mergeChallenge = 이 링크로 같은 게임을 시작해요. 똑같이 두면 똑같은 타일이 나와요.
blocksChallenge = 이 링크로 같은 게임을 시작해요. 똑같은 블록이 나와요.
pointsToBeat = 내 기록 { $target }점이 목표 점수가 돼요.
scoreToBeat = 목표 점수는 내 기록이에요: { $target }.
timeToBeat = 목표 시간은 내 기록이에요: { $target }.
copyByHand = 선택해 두었으니 직접 복사하세요.
challengeLink = 도전 링크
privateLink = 이 주소는 이 기기에서만 열려요. 친구는 자기 Tilefall의 기록 화면에서 가져오기에 붙여 넣으면 돼요.
share = 공유
copyLink = 링크 복사
copied = 복사했어요.

ghost = 고스트
aheadByLines = { $count }줄 앞섬
behindByLines = { $count }줄 뒤처짐
aheadByPoints = { $count }점 앞섬
behindByPoints = { $count }점 뒤처짐
neckAndNeck = 막상막하
ghostMovesLeft = { $count ->
    [0] 고스트의 게임은 여기서 끝나요.
   *[other] 고스트는 { $count }수 남았어요.
}
ghostDamaged = 이 링크의 고스트가 손상됐거나 잘렸어요. 목표 기록에는 그대로 도전할 수 있어요.
ghostInLink = 친구가 내 게임의 고스트와 겨뤄요.
ghostTooLong = 링크에 담기에는 너무 긴 게임이에요. 친구가 겨루려면 파일도 함께 보내세요.
saveGameFile = 파일 저장
reply = 답장
shareReply = { $target } 기록 잘 봤어요. 제 결과는 이거예요:
race = 겨루기

friends = 친구
playAFriend = 친구와 하기
playAFriendLine = 링크로, 한 화면에서, 또는 실시간으로
liveRoom = 방에서 실시간으로
liveRoomLine = 각자의 기기로 최대 8명까지. 계정은 필요 없어요.
openRoom = 방 만들기
howToHost = 방을 만들려면 Tilefall 프로그램이 필요해요. 같은 네트워크의 컴퓨터에서 아래 명령을 실행하고, 표시되는 주소를 여세요:
oneScreen = 한 화면에서 둘이
oneScreenLine = 키보드 하나, 게임패드 둘, 또는 태블릿으로 나란히 해요.
raceAGhost = 고스트와 겨루기
raceAGhostLine = 내 게임을 링크로 보내세요. 친구가 같은 조건에서 고스트와 겨루고 답장해요.
sendMyGame = 내 게임 보내기
raceMyBest = 내 기록과 겨루기
raceAFile = 파일과 겨루기
noBestToRace = 이 모드에는 아직 겨룰 기록이 없어요. 먼저 도움 없이 한 판을 끝내세요.
noGhostOfGame = 고스트가 없는 게임이에요. 도움 없이 낸 결과가 있어야 하고, 젠, 대전, 다른 프로그램의 게임은 안 돼요.

room = 방
inviteFriends = 친구 초대
inviteLine = 코드를 스캔하거나 링크를 열면 돼요.
roomLink = 이 방의 링크
roomCode = 이 방 링크의 QR 코드
yourName = 내 이름
contest = 게임
contestVersusAim = 두 줄 이상을 한 번에 지워 방해 줄을 보내세요. 끝까지 살아남으면 이겨요.
contestSprint = 스프린트, { $lines }줄
contestSprintAim = { $lines }줄을 먼저 지우면 이겨요.
contestTile = { $tile } 먼저 만들기
contestTileAim = { $tile } 타일을 먼저 만들면 이겨요.
contestScore = { $minutes }분 점수 대결
contestScoreAim = 시간이 끝났을 때 점수가 가장 높으면 이겨요.
hostChooses = 게임은 방장이 골라요.
players = 플레이어
addBot = 봇 추가
removeMember = { $name } 님을 게임에서 빼기
memberYou = { $name } (나)
memberReady = 준비됨
memberAway = 자리 비움
memberWatches = 관전 중
memberReviews = 복기 중
memberOut = 탈락
memberLeft = 나감
winCount = { $count }승
imReady = 준비 완료
notReady = 준비 취소
takeSeat = 참가하기
watchOnly = 관전만 하기
rematch = 재대결
changeGame = 게임 변경
touchHelp = 각자 자기 보드에서 스와이프하세요.
gamepadsHelp = 첫 번째 게임패드는 왼쪽, 두 번째는 오른쪽이에요. Esc로 일시정지해요.
roomNeedsPlayers = 두 명이 있어야 시작할 수 있어요.
roomOthersReady = 준비를 마치면 라운드가 시작돼요.
roomWaitsForAll = 모두 준비되면 라운드가 시작돼요.
roomWaitsForYou = 다른 사람은 모두 준비됐어요.
roomWaitsForReview = { $name } 님이 지난 라운드를 복기하고 있어요.
roomWatching = 이번 라운드는 관전 중이에요.
nextContest = 다음 게임: { $name }.
leaveRound = 라운드에서 나갈까요?
leaveRoundLine = 패배로 처리되고 자리와 승수도 사라져요.
leaveRoom = 나가기
roomWaitsFor = { $name } 님을 기다리고 있어요.
roomWaitsForSome = { $count }명을 기다리고 있어요.
roundWonBy = { $name } 승리
roundDrawn = 무승부
rowsSentCount = { $count }줄 보냄
saveReplayOf = { $name } 님의 리플레이 저장
reviewOf = { $name } 님의 게임 복기
badgeMatch = 대결
badgePlace = { $players }명 중 { $place }위
gameKept = 지금까지 한 게임은 지난 게임에 있어요.
connectAgain = 다시 시도
roomConnecting = 연결 중…
roomReconnecting = 다시 연결 중…
roomLost = 방에 연결할 수 없어요. 서버가 멈췄을 수 있어요.
roomGone = 방이 닫혔거나 링크가 잘못됐어요.
roomTooMany = 서버에 방을 더 만들 수 없어요. 나중에 다시 시도하세요.
roomFull = 방이 가득 찼어요. 정원은 { $count }명이에요.
roomIdle = { $minutes }분 동안 아무 활동이 없어 방이 닫혔어요.
roomReplaced = 다른 탭에서 이 방을 열었어요.
roomOtherVersion = 서버의 Tilefall 버전이 달라요. 페이지를 새로고침하세요.
roomTooFast = 입력이 허용 속도보다 빨라 서버가 연결을 끊었어요.
roomIllegal = 이 페이지가 보낸 내용을 받아들일 수 없어 서버가 연결을 끊었어요.

modes = 모드
mode = 모드
digName = 땅파기
marathonLine = 점점 빨라지는 점수 도전
sprintLine = 줄 지우기 타임 어택
ultraLine = 2분간 점수 도전
digLine = 방해 줄 지우기
versusLine = 봇보다 오래 버티기
zenLine = 중력 없음, 무르기 가능
classicLine = 1989년 규칙
customLine = 나만의 필드와 블록
modeAtLevel = { $name }, 레벨 { $level }
modeLength = 길이
marathonLength = 150줄
startLevel = 시작 레벨
rowsOfGarbage = 방해 줄 수
botLevel = 봇 레벨
botBeginner = 입문
botGentle = 초보
botCasual = 쉬움
botSteady = 보통
botKeen = 숙련
botSharp = 고수
botExpert = 전문가
botMaster = 마스터
botChampion = 챔피언
botUnbeatable = 무적
fieldSize = 필드 크기
gravity = 중력
gravityByLevel = 레벨에 따라
gravityNone = 없음
gravityOneRow = 초당 1줄
gravityRows = 초당 { $rows }줄
dealer = 등장 방식
dealerBag = 가방 섞기
dealerUniform = 완전 무작위
piecesSeven = 기본 7종
piecesSix = 특수 6종
takeOverButton = 이어받기

whichGames = 게임 종류
bothGames = 모두
noPastGames = 플레이한 게임이 여기에 보관돼요. 다시 보거나 이어 할 수 있어요.
showMore = 더 보기
exportThisGame = 이 게임 내보내기
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score }점
moveCount = { $count }수
lineCount = { $count }줄
largestTile = 타일 { $tile }
oddsOfFours = 4 확률 { $percent }%
toppedOut = 게임 오버
badgeOnBoard = 진행 중
badgeDaily = 데일리 { $day }
badgeWon = 승리
badgeUnfinished = 미완료
badgeAssisted = 도움받음
badgeFrom = { $program }에서 가져옴
matchRound = 대결, { $number }라운드
unreadableGame = 읽을 수 없는 게임
damagedRecords = 손상된 기록
damagedSettings = 손상된 설정
damagedProgress = 손상된 진행 상황
damagedCopy = 발견된 그대로의 사본
makeRoomNote = 이 목록에서 최고 기록 게임, 최근 { $count }판, 모드나 크기별로 진행 중인 내 게임은 남겨 둬요.
deleteOlder = 오래된 게임 삭제
deleted = { $count ->
    [0] 이 목록에는 삭제할 오래된 게임이 없어요.
    [1] 삭제했어요.
   *[other] 게임 { $count }개를 삭제했어요.
}
stillFull = 저장소가 아직 가득 차 있어요. 이 사이트의 다른 페이지가 공간을 쓰고 있을 수 있어요.
restore = 복원
storageFailed = 저장소 오류: { $cause }.

figureTile = 가장 큰 타일
figureMoves = 이동 횟수
figureNumber = { $number }
bestGravity = 중력: { $gravity }

mergeCaption = { $moves }/{ $length }수 · { $score }점
blocksCaption = { $time } / { $length } · { $lines }줄 · { $score }점
stepFirst = { $unit ->
   *[move] 첫 수
    [second] 맨 처음
}
stepPrevious = { $unit ->
   *[move] 이전 수
    [piece] 이전 블록
    [second] 1초 전
}
stepNext = { $unit ->
   *[move] 다음 수
    [piece] 다음 블록
    [second] 1초 후
}
stepLast = { $unit ->
   *[move] 마지막 수
    [second] 맨 끝
}
position = 위치
playbackSpeed = 재생 속도
play = 플레이
playReplay = 재생
delete = 삭제
reopen = 다시 열기
playOn = 이어 하기
watch = 보기
watchPaused = 일시정지 중인 게임이라 필드를 숨겼어요. 지금 보면 도움받은 게임으로 기록돼요.

review = 복기
reviewProgress = 복기 진행률
nextError = 다음 실수
playFromHere = 여기부터 하기
outlookLegend = 내 생존 확률
reviewWorking = { $unit ->
   *[move] 코치가 한 수씩 살펴보고 있어요…
    [piece] 코치가 블록을 하나씩 살펴보고 있어요…
}
reviewPlace = { $unit ->
   *[move] { $count }수 중 { $number }수째
    [piece] 블록 { $count }개 중 { $number }번째
}
reviewMoment = { $unit ->
   *[move] { $number }수째
    [piece] { $number }번째 블록
}
reviewMoments = { $unit ->
   *[move] 가장 중요했던 수
    [piece] 가장 중요했던 블록
}
outlookBy = { $unit ->
   *[move] 수에 따른 형세
    [piece] 블록에 따른 형세
}
reviewSpoken = { $place }, 생존 확률 { $outlook }%. { $text }
reviewLostHere = 여기부터 패색
reviewTry = 추천: { $better }
reviewFailed = 게임을 복기하지 못했어요: { $cause }.
reviewPaused = 일시정지 중인 게임이라 필드를 숨겼어요. 지금 복기하면 도움받은 게임으로 기록돼요.
reviewNow = 지금 복기하기
accuracy = 정확도
accuracyLabel = 정확도
lessons = 이렇게 바꿔 보세요
lessonNumber = 레슨 { $number }
lessonExample = 예시 { $number }/{ $count }
practise = 연습
drillThis = 이 보드로 훈련하기
commentsOn = 여기부터는 코치가 한 수마다 평가해 줘요.
guardSetting = 큰 실수 전에 물어보기
guardNote = 도움 기능이라서 도움받은 게임으로 표시돼요.
accuracySpoken = 정확도 { $accuracy }. { $story }
gradeBest = 최선
gradeGood = 좋음
gradeInaccuracy = 부정확
gradeMistake = 실수
gradeBlunder = 큰 실수
gradeForced = 불가피
blocksLegend = 연한 색: 내 배치. 점선: 더 나은 배치.
mergeMethod = 코치는 먼저 실력을 가늠해요. 그래프는 비슷한 실력의 플레이어가 앞으로 수백 수를 더 버틸 확률을 어림해 보여 줘요. 각 수는 새 타일의 운이 작용하기 전에 그 확률을 얼마나 잃었는지로 평가해요. 정확도는 매 수에 걸려 있던 몫 가운데 지켜 낸 비율이에요.
blocksMethod = 봇은 블록마다 내 배치와 봇의 배치에서 각각 미리보기 블록까지 내다보며 모드의 목표에 맞게 플레이해요. 그래프의 형세는 게임 오버부터 최상의 지형까지를 나타내고, 각 배치는 형세를 얼마나 깎았는지로 평가해요. 정확도는 최선의 배치를 100, 큰 실수를 0으로 계산해요.

import = 가져오기
importTitle = 게임 가져오기
importAbout = Tilefall, 2048verse, Jstris, TETR.IO의 게임이나 도전 링크, fumen, 2048 스크린샷을 붙여 넣거나 선택하세요.
chooseSide = 라운드와 플레이어 선택
roundNumber = { $number }라운드
playerNumber = 플레이어 { $number }
exportVerse = 2048verse용
chooseFiles = 파일 선택…
open = 열기
fileTooLarge = 크기 제한({ $limit } MiB)을 넘어요
fileRefused = { $file }: { $cause }.
notImportable = 저장된 게임, 리플레이, 백업, 링크, fumen 중 어느 것도 아니에요
openAlone = 링크, 포지션, 이미지, 대결은 하나씩 따로 열어야 해요
imported = 게임 { $count }개를 읽고, 지난 게임에 { $added }개를 새로 추가했어요.
restored = 백업을 복원했어요. 게임 { $count }개 중 { $added }개를 새로 추가했어요.
backup = 백업
backupAbout = 백업은 모든 게임, 최고 기록, 진행 상황, 설정을 담은 파일 하나예요. 다른 기기에서 복원하면 그대로 옮길 수 있어요.
restoreNote = 복원은 지금 내용에 추가만 해요. 게임을 지우거나 최고 기록을 낮추지 않아요.
installNote = 한동안 열지 않은 사이트의 게임은 브라우저가 지울 수 있어요. 이를 막으려면 브라우저 메뉴에서 설치나 홈 화면에 추가를 골라 Tilefall을 설치하세요.
saveBackup = 백업 저장
restoreBackup = 백업 복원…
backupSaved = 백업을 다운로드 폴더에 저장했어요.
backupFailed = 백업을 만들지 못했어요: { $cause }.
restoreFailed = 파일을 복원하지 못했어요: { $cause }.
backupReminder = 이 브라우저가 언젠가 게임을 지울 수도 있어요.

fumen = Fumen
fumenPosition = 이 포지션의 fumen
fumenPositionAbout = 지금 보이는 필드와 블록이에요. 어느 fumen 에디터에든 붙여 넣을 수 있어요.
copyPosition = 이 포지션 복사
fumenGame = 이 게임의 fumen
fumenGameAbout = 블록마다 한 페이지씩 담은 게임 전체예요.
copyGame = 게임 복사
choosePage = 페이지 선택
fumenPage = 페이지
fumenPageOf = { $page }/{ $pages }페이지
previousPage = 이전 페이지
nextPage = 다음 페이지
playThisPage = 이 페이지 플레이

enterBoard = 보드 입력
pasteBoard = 보드를 붙여 넣어도 돼요. 웬만한 형식은 다 읽어요. 내 게임은 그대로 남아요.
boardAsRead = 읽어 들인 보드
cellAt = { $row }행 { $column }열
chooseScreenshot = 스크린샷…
yourScreenshot = 스크린샷 속 보드
readingPicture = 이미지를 읽는 중…
notAPicture = 이미지를 열 수 없어요. PNG, JPEG, WebP 형식이어야 해요
compareWithPicture = { $count ->
    [0] 틀린 칸이 있으면 그 칸을 누르고 맞는 타일을 누르세요.
   *[other] 표시된 칸 { $count }개를 확인하고 맞는 타일을 누르세요.
}
unsureCell = { $cell }, 불확실
noTileYet = 보드에 아직 타일이 없어요.
clear = 지우기
playIt = 플레이
getHint = 힌트 받기
readAsExponents = 숫자를 지수로 읽었어요. 1은 2, 2는 4와 같은 식이에요.
readWithoutMargins = 이름표나 빈 줄을 빼면 정사각형 보드가 되어 제외했어요.
readAsOblong = 보드를 { $size }(행 x 열) 크기로 읽었어요.
readAsOriginal = 원조 2048의 저장 데이터예요.
readWithoutLine = 이 줄은 제외했어요: { $line }

unreadableProgress = 진행 상황 일부를 읽지 못했어요: { $cause }. 사본을 보관했어요.
unreadableSettings = 설정 일부를 읽지 못했어요: { $cause }. 사본을 보관했어요.
language = 언어
languageAuto = 브라우저 설정대로
languageNeedsStorage = 저장소를 쓸 수 있을 때만 언어를 바꿀 수 있어요.
themeAuto = 시스템
themeLight = 라이트
themeDark = 다크
themeContrast = 고대비
themeClassic = 클래식
effectsFull = 전체
effectsCalm = 차분하게
effectsOff = 끄기
galleryInvitation = 움직임을 살펴보고 내 사이트에도 넣어 보세요:
columns = 열
rows = 행
boardSize = 보드 크기
oddsOfFour = 4가 나올 확률
sizeNote = 크기와 확률마다 게임과 최고 기록이 따로 있어요. 바꿔도 사라지지 않아요.
swipeDistance = 스와이프 거리
tuneSwipes = 스와이프 세부 조정
flickDistance = 튕기기 거리
flickSpeed = 튕기기 속도
diagonalMargin = 대각선 제외 범위
flickNote = 짧은 스와이프도 빠르게 튕기면 인정돼요. 대각선에 가까우면 무시돼요.
keys = 키
touchControls = 터치 조작
gestures = 제스처
gesturesAndButtons = 제스처와 버튼
tuneHandling = 감도 세부 조정
das = 반복 지연(DAS)
arr = 반복 간격(ARR)
dcd = 새 블록 지연(DCD)
softDropSpeed = 소프트 드롭 속도
instant = 즉시
handlingNote = 간격이 0이면 즉시 이동해요. 1프레임은 약 17ms예요. 클래식은 전용 감도를 써요.
keysAndGamepad = 키와 게임패드
pressKey = 키를 누르세요…
remove = 제거
keysReset = 키를 기본값으로 되돌렸어요.
resetKeys = 키 초기화
theme = 테마
effects = 효과
reducedMotionNote = 시스템에 동작 줄이기가 켜져 있어 효과를 꺼 두었어요.
effectSpeed = 효과 속도
galleryLink = 갤러리
keysMove = 방향키, WASD 또는 HJKL
keysUndo = Backspace, U 또는 Ctrl+Z
keysRedo = Y, Ctrl+Y 또는 Ctrl+Shift+Z
keysHint = I 또는 ?
keysReview = V
keysAutoplay = O 또는 P
keysNewGame = N 또는 R
keysReadCells = Shift + 방향키
keysReadBoard = B
goOn = 계속하기, 다시 하기
readCells = 한 칸씩 읽기
readBoard = 보드 읽기
mergeGamepad = 게임패드에서는 십자키나 왼쪽 스틱이 이동, X가 무르기, Y가 힌트예요.
keyBound = { $key } 키를 { $action }에 지정했어요.
keyMoved = { $key } 키를 { $old } 대신 { $action }에 지정했어요.
keyRemoved = { $key } 키를 제거했어요.
pressKeyFor = { $action }에 쓸 키나 게임패드 버튼을 누르세요. Tab을 누르면 취소돼요.
addKey = { $action } 키 추가
removeKey = { $action }에서 { $key } 키 제거

places = 화면 이동
learn = 배우기
progress = 기록
back = 뒤로
sound = 소리
reviewAGame = 게임 복기
reviewAGameLine = 코치가 가장 손해가 컸던 수를 짚어 주고, 다시 둬 볼 수 있게 해 줘요.
noGameToReview = 한 판 하고 나면 코치가 함께 복기해 줘요.
tryThings = 자유 연습
enterBoardLine = 다른 2048에서 막혔나요? 스크린샷을 넣거나 보드를 옮겨 적고 힌트를 받으세요.
practiseBlocks = Blocks 연습
practiseBlocksLine = 중력도 시간 제한도 없고, 무르기와 힌트를 쓸 수 있어요.
bringGame = 다른 곳의 게임 가져오기
bringGameLine = 2048verse, Jstris, TETR.IO, 파일, 링크, fumen에서 가져와요.
yourBests = 내 최고 기록
noBests = 모드별 최고 기록이 여기에 보관돼요.

today = 오늘
course = 코스
drills = 훈련
yourNextLesson = 다음 레슨이에요. 1분이면 돼요.
lessonFinished = 완료
noSuchLesson = 그런 레슨은 없어요
stepOf = { $number }/{ $count }
stepLabel = 보드
nextBoard = 다음
nextLesson = 다음 레슨
tryInDrill = 훈련에서 해 보기
answerByKey = 방향키로 답하세요.
answerBySwipe = 보드를 스와이프해서 답하세요.
answerRight = 정답!
answerRightNow = 바로 그거예요.
answerWrong = 그 수가 아니에요. 더 좋은 수를 둬 보세요.
cannotShow = 코치를 이용할 수 없어요
becauseOf = 원인: { $cause }.
progressNotSaved = 진행 상황이 저장되지 않고 있어요: { $cause }.
dailyPuzzle = 오늘의 퍼즐
dailyPuzzleLine = 하루에 하나, 모두가 같은 보드를 풀어요.
dailyPuzzleDone = 완료! 내일 새 퍼즐이 나와요.
ownPuzzles = 오답 노트
ownPuzzlesLine = 잘못 둔 수가 퍼즐로 다시 나와요.
ownPuzzlesLater = 오늘은 없어요. { $count }개가 나중에 다시 나와요.
ownPuzzlesHow = { $count ->
    [0] 2048을 한 판 끝내면 코치가 가장 나빴던 수를 퍼즐로 내 줘요.
   *[other] 실수한 장면은 매번 맞힐 때까지 하루, 사흘, 일주일 뒤에 다시 나와요.
}
ownPuzzleTask = 지난 게임에서 실수했던 보드예요.
ratedPuzzles = 퍼즐
ratedPuzzlesLine = 내 레이팅 { $rating }에 맞춰 마음껏 풀어요.
badgeNew = 신규
badgeDue = { $count }문제 남음
findTheMove = 최선의 수 찾기
puzzleTask = 다른 수보다 확실히 좋은 수가 하나 있어요.
noneDue = 오늘은 풀 문제가 없어요
puzzlesLeft = 오늘 남은 문제
rating = 레이팅
ratingChanged = 레이팅 { $change }
nextPuzzle = 다음 퍼즐
morePuzzles = 퍼즐 더 풀기
drillHow = 주어진 보드에서 목표까지 가 보세요. 새 타일은 매번 다르게 나와요.
drillFirst = 첫 256
drillSecond = 512를 향해
drillThird = 1024를 향해
drillLast = 마지막 고비
drillRecover = 다시 구석으로
drillCrowded = 빽빽한 보드
drillOwn = 내 보드
goalTile = { $tile } 타일을 만드세요.
goalCorner = { $count }수 안에 { $tile } 타일을 구석에 넣으세요.
goalLast = { $count }수 동안 버티세요.
drillTally = 성공률 { $rate }%: { $tried }번 중 { $won }번 성공했어요.
drillWon = 해냈어요!
drillLost = 이번엔 아쉽네요.
movesMade = 둔 수
movesLeft = 남은 수
giveUp = 이번 시도 포기
tryAgain = 다시 도전
followGame = 다른 앱 따라가기
followGameLine = 다른 곳에서 하는 게임의 힌트를 매 수 받아요.
startFollowing = 시작
followHow = 그 앱에서 이대로 둔 다음, 새 타일이 나온 칸을 여기서 누르세요.
tapNewTile = 이동한 뒤의 보드예요. 새 타일이 나온 칸을 고르세요.
youMoved = 민 방향
newTileIs = 새 타일
followOver = 더 움직일 수 없어요
followOverHow = 실제 보드와 다르면 마지막 타일을 무르세요.

samePieces = 같은 블록
newPieces = 새 블록
piecesLeft = 남은 블록
blocksDrillHow = 저절로 떨어지지 않으니 천천히 하세요. 재시작을 누르면 바로 다시 시작해요.
drillStack = 세 가방 깔끔하게 쌓기
drillQuad = 쿼드 만들기
drillDig = 바닥까지 파기
drillSpin = T스핀 만들기
drillPco = 퍼펙트 클리어 오프너 완성하기
drillGrace = 그레이스 시스템 완성하기
drillOwnPosition = 내 포지션
drillWonWithHint = 힌트를 받아 해냈어요.
goalPerfectClear = 필드를 모두 비우세요.
goalLines = { $count }줄을 지우세요.
goalQuad = 네 줄을 한 번에 지우세요.
goalSpin = { $count ->
    [1] T스핀으로 한 줄을 지우세요.
    [2] T스핀 더블을 하세요.
   *[3] T스핀 트리플을 하세요.
}
goalDig = 회색 줄을 모두 지우세요.
goalClean = 구멍 없이 모든 블록을 놓으세요.
goalUncover = 덮인 빈칸을 모두 없애세요.
goalBest = 이 블록을 놓기 좋은 자리를 찾으세요.
failedCovers = 그 블록이 빈칸을 덮어요.
failedNoPieces = 블록이 다 떨어졌어요.
failedTooHigh = 남은 블록으로는 그 높이까지 채울 수 없어요.
failedNoI = 쿼드에는 I가 필요한데 남은 게 없어요.
failedNoT = 마지막 T를 써 버렸어요. 먼저 내리고, 회전으로 마무리하세요.
failedTopsOut = 블록이 천장에 닿았어요.
hintPlace = { $kind } 블록을 점선 자리에 놓으세요.
hintHoldAndPlace = 홀드한 뒤 { $kind } 블록을 점선 자리에 놓으세요.
hintNoWay = 여기서는 코치도 목표까지 갈 길을 찾지 못했어요.
hintShowsTheWay = 막히면 힌트가 길을 알려 줘요.
lessonDone = 레슨을 모두 마쳤어요.
ownMisdrops = 내 미스드롭
ownMisdropsLine = 잘못 놓은 블록이 퍼즐로 다시 나와요.
ownMisdropsHow = { $count ->
    [0] Blocks를 한 판 끝내면 코치가 가장 나빴던 배치를 퍼즐로 내 줘요.
   *[other] { $count }개가 다른 날 다시 나와요.
}
ownMisdropTask = 지난 게임에서 실수했던 장면이에요. 홀드를 써도 돼요.
blocksDailyPuzzleLine = 하루에 하나, 모두가 같은 퍼펙트 클리어를 풀어요.
perfectPuzzlesLine = 마음껏 풀어 보세요. 현재 레벨: { $level }.
perfectPuzzleTask = 블록 { $count }개가 필요해요. 하나는 여분이니 홀드를 쓰세요.
puzzleLevel = 레벨
finesse = 피네스
finesseLine = 최소한의 키로 자리를 잡아요. 속도는 빨라지고 실수는 줄어요.
finesseHow = 블록을 점선 자리에 떨어뜨리세요.
finesseTask = { $kind } 블록을 { $from }~{ $to }열에 놓으세요. { $count ->
    [1] 드롭만 하면 돼요.
   *[other] 드롭을 포함해 키 { $count }번이면 돼요. 벽까지 밀기는 한 번으로 쳐요.
}
finesseClean = 깔끔해요!
finesseMissed = 그 자리가 아니에요.
finesseFigure = 블록 { $number }/{ $count }
keyCount = 키 { $count }번
finesseRound = { $count }개 중 { $clean }개가 깔끔했어요.
finesseOwed = { $count ->
    [0] 다시 연습할 배치가 없어요.
   *[other] 배치 { $count }개가 익힐 때까지 다시 나와요.
}
anotherRound = 한 번 더
openers = 오프너
openersLine = 잘 알려진 초반 빌드예요. 익힐수록 가이드가 흐려져요.
openerDouble = T스핀 더블까지 쌓아요.
openerTriple = T스핀 트리플까지 쌓아요.
openerTwoDoubles = 두 가방으로 T스핀 더블 두 번.
openerSingleDouble = T스핀 싱글에 이어 더블.
openerSingleTriple = T스핀 싱글에 이어 트리플.
openerDoubleTriple = T스핀 더블에 이어 트리플.
openerTripleDouble = T스핀 트리플에 이어 더블.
openerPerfect = 두 번째 가방의 퍼펙트 클리어를 준비해요.
openerMirrored = 이번 가방은 좌우 반전으로 쌓아야 해요.
openerSpin = 이제 T 차례예요. 내린 다음 돌려서 점선 자리에 넣으세요.
openerFaded = 순서를 직접 정해 보세요. 힌트를 누르면 가이드가 다시 나와요.
openerByHeart = 이번엔 외워서 해 보세요. 힌트를 누르면 가이드가 다시 나와요.
openerLearned = 익힘
openerBuilt = 오프너를 완성했어요.
openerOffShape = 이 오프너에서 그 블록의 자리는 거기가 아니에요.
openerStuck = 이 순서로는 나머지 블록을 모두 제자리에 놓을 수 없어요.

openerTki = TKI 3
openerPco = 퍼펙트 클리어 오프너
openerMko = MKO 쌓기
openerDtCannon = DT포
openerGrace = 그레이스 시스템
openerAlbatross = 알바트로스 스페셜
openerHachispin = 하치스핀
openerPelican = 펠리컨
openerSdpc = 싱글 더블 퍼클
openerMrTSpin = Mr. T-Spin’s STD
openerBtCannon = BT포
openerGamushiro = 가무시로
openerHoneyCup = 허니컵
openerMountainous = 산악 쌓기 2호

courseHoles = 구멍 만들지 않기
courseHolesIdea = 빈칸이 덮이면 그 줄은 지울 수 없어요. 그림자 밑에 빈틈이 없을 때까지 블록을 돌리고 옮기세요.
courseFlat = 평평하게 쌓기
courseFlatIdea = 낮은 곳부터 채우고 블록은 눕혀 놓으세요. 평평한 지형은 줄이 잘 지워지고, 어떤 블록이 와도 놓을 자리가 있어요.
courseWell = 우물 남기기
courseWellIdea = 맨 끝 열은 비우고 나머지 아홉 열을 채우세요. I를 세워 넣으면 네 줄이 지워지고, 싱글 네 번의 두 배 점수를 얻어요.
courseHold = 홀드 쓰기
courseHoldIdea = 홀드는 지금 블록을 맡겨 두고 다른 블록을 꺼내요. I를 아껴 두거나 놓을 곳 없는 블록을 치울 때 쓰세요.
courseMend = 구멍 메우기
courseMendIdea = 블록을 내려 지붕 밑으로 밀어 넣거나, 구멍 위의 줄을 지우세요. 구멍 위에 더 쌓으면 안 돼요.
courseDownstack = 파 내려가기
courseDownstackIdea = 다음 구멍이 어디인지 먼저 보고 맨 윗줄을 지우세요. 블록의 남는 부분이 그 열을 덮지 않게 하세요.
courseSpin = T스핀
courseSpinIdea = T 모양 홈의 한쪽에 지붕이 있어야 해요. T를 세워서 내린 다음 마지막에 돌리세요. 그러면 두 줄로 쿼드보다 많은 점수를 얻어요.
coursePerfect = 퍼펙트 클리어
coursePerfectIdea = 빈칸 수를 4로 나누세요. 그만큼의 블록으로 딱 맞게 채워야 해요. 따로 나뉘는 공간은 네 칸이나 여덟 칸이어야 해요.

editor = 에디터
editorLine = 포지션을 그려서 풀고, 훈련하고, 공유해요.
editorField = 필드
editorKeys = 방향키로 커서를 옮기고 Space로 칠해요. 알파벳 키로 블록을 고르고, G는 회색, E는 지우개예요. Shift와 방향키를 누르면 이동하며 칠해요.
editorBrush = 브러시
garbage = 회색
eraser = 지우개
mirror = 좌우 반전
queue = 블록 순서
noPiece = 없음
pageComment = 메모
addPage = 페이지 추가
removePage = 이 페이지 삭제
thenPattern = 블록 순서 뒤에 이을 패턴
patternHelp = 선택 사항이에요. *p7은 한 가방 전체, *p3은 서로 다른 블록 세 개, [SZ]는 둘 중 하나를 뜻해요.
playPosition = 플레이
drillGoal = 목표
makeDrill = 훈련으로 만들기
editorShare = Fumen과 링크
editorFumen = 전체 페이지 fumen
copyFumen = fumen 복사
pasteFumen = fumen이나 링크 붙여넣기
openInEditor = 에디터에서 열기
solve = 해법 찾기
solveLines = 지울 줄 수
solveAuto = 자동
solveMovement = 허용할 조작
solveHard = 드롭만
solveSoft = 밀어 넣기와 스핀
solveHalfTurns = 180도 회전까지
solveHolds = 홀드 사용
solveCancel = 취소
solveCancelled = 취소했어요.
solveChance = { $percent }%: 순서 { $total }가지 중 { $successes }가지에서 블록 { $pieces }개로 { $lines }줄을 지울 수 있어요.
solveFailures = 실패하는 예: { $queues }.
solveNone = 이 순서로는 { $lines }줄을 지울 수 없어요.
solveFound = { $queue }의 해법은 { $count }가지예요.
solveMore = 더 있을 수도 있어요.
solveChoose = 하나를 고르면 각 단계가 페이지로 추가돼요.
solution = 해법 { $number }, 순서 { $order }
finesseSetting = 피네스 실수
finesseIgnored = 무시
finesseSignalled = 표시
finesseRestarts = 블록 다시 놓기
finesseNote = 필요한 것보다 키를 많이 누르면 실수예요. 블록 다시 놓기는 무르기로 치므로, 그 게임은 도움받은 최고 기록에만 반영돼요.
showPace = 초당 블록 수와 블록당 키 수 표시
pace = 페이스
paceChart = 블록마다 걸린 시간
tookSeconds = { $seconds }초
learnOf = 배울 게임

courseCorner = 구석 정하기
courseCornerIdea = 큰 타일이 가운데 있으면 합칠 때마다 방해가 돼요. 구석 하나를 정하고, 그쪽으로 가는 두 방향을 주로 쓰세요.
courseCornerTask = 가장 큰 타일을 왼쪽 아래 구석에 넣고 지키세요.
courseMerges = 밀기 전에 살피기
courseMergesIdea = 밀 때마다 타일이 하나 늘고, 합쳐야만 줄어요. 가로와 세로에 같은 타일이 있는지 먼저 살피세요.
courseMergesTask = 꼭 합쳐야 할 타일을 찾으세요.
courseMainRow = 기준 줄 채우기
courseMainRowIdea = 가장 큰 타일이 있는 줄에 빈틈이 있으면 타일이 밀려날 수 있어요. 줄이 꽉 차면 오른쪽으로도 밀 수 있어요.
courseMainRowTask = 맨 아랫줄을 최대한 채워 두세요.
courseOrder = 순서대로 놓기
courseOrderIdea = 구석에서 멀어질수록 타일이 작아져야 해요. 그러면 저마다 나중에 합쳐질 타일 옆에 놓여요.
courseOrderTask = 작은 타일이 큰 타일의 길을 막지 않게 하세요.
courseBuried = 작은 타일 가두지 않기
courseBuriedIdea = 큰 타일에 둘러싸인 2는 합칠 수 없어서 오랫동안 칸만 차지해요.
courseBuriedTask = 작은 타일마다 합칠 길을 남겨 두세요.
courseForced = 한 수 남겨 두기
courseForcedIdea = 타일이 빈틈없는 덩어리가 되면 구석 반대편인 위쪽으로밖에 못 밀 수도 있어요. 다음 타일까지 내다보세요.
courseForcedTask = 어떤 타일이 나와도 괜찮은 수를 찾으세요.
courseChain = 연쇄 만들기
courseChainIdea = 기준 줄의 작은 쪽 끝 위에 다음 타일을 키우세요. 거기서 한 번 합치면 구석까지 줄줄이 이어져요.
courseChainTask = 연쇄를 시작할 타일을 나란히 놓으세요.
courseRecovery = 구석 되찾기
courseRecoveryIdea = 누구나 가끔은 구석을 놓쳐요. 잠깐 멈추고, 구석이 다시 비는 순간을 노리세요.
courseRecoveryTask = 가장 큰 타일을 제자리로 돌려놓으세요.
courseCrowded = 꽉 찬 보드에서 버티기
courseCrowdedIdea = 빈칸이 적을 때는 순서보다 공간이 중요해요. 각 방향으로 민 뒤 최악의 자리에 새 타일이 나온 모습을 그려 보세요.
courseCrowdedTask = 살아남을 수 있는 수를 찾으세요.
courseEndgame = 2048 만들기
courseEndgameIdea = 이제 기준 줄이 큰 타일로 가득해서 세 줄만 쓸 수 있어요. 작은 쪽 끝을 키우며 차례로 합치세요.
courseEndgameTask = 2048을 향해 한 걸음 더 나아가세요.

streakDays = { $count ->
    [1] { $count }일
   *[other] { $count }일 연속
}
streakLabel = { $count ->
    [1] 일째
   *[other] 일 연속
}
streakKept = 오늘도 달성! 내일 또 와서 이어 가세요.
streakAtRisk = 오늘 게임이나 퍼즐을 하면 연속 기록이 이어져요.
streakNone = 게임이나 퍼즐을 하면 연속 기록이 시작돼요.
streakTotals = 최장 연속 기록: { $longest }. 플레이한 게임: { $games }.
calendarCaption = { $weeks }주 동안 { $count }일 플레이했어요.
dayPlayed = { $count ->
    [0] { $day }: 연습
   *[other] { $day }: { $count }판
}
practiseNext = 다음 연습
yourHabits = 내 2048 습관
yourBlocksHabits = 내 Blocks 습관
yourPractice = 내 Blocks 연습
habitHoles = 구멍 만들기
habitJagged = 들쭉날쭉한 지형
habitWell = 우물 막기
habitHold = 홀드 안 쓰기
habitWastedT = T 블록 낭비
habitFinesse = 키 낭비
pieceHabitRate = 블록 100개당 { $now }번.
pieceHabitRates = 블록 100개당 최근 { $now }번, 이전 { $before }번.
habitCorner = 구석 벗어나기
habitMainRow = 기준 줄의 빈틈
habitForced = 구석에서 밀려나기
habitOrder = 뒤섞인 타일 순서
habitBuried = 작은 타일 가두기
habitMerges = 합칠 기회 놓치기
habitRecovery = 구석을 놓친 뒤 서두르기
habitRate = 1,000수당 실수: { $now }번.
habitRates = 1,000수당 실수: 최근 { $now }번, 이전 { $before }번.
trendFading = 줄어듦
trendSteady = 그대로
trendGrowing = 늘어남
charts = 최근 게임
noCharts = 같은 종류의 게임을 두 판 끝내면 여기에 그래프가 나와요.
chartMatches = 대결
chartAssisted = { $name }, 도움받음
chartValues = 오래된 게임부터: { $values }.
chartBetter = { $count ->
    [1] 마지막 게임이 그 전 기록({ $before })보다 좋았어요.
   *[other] 최근 { $count }판의 보통 기록이에요. 그 전({ $before })보다 좋아요.
}
chartWorse = { $count ->
    [1] 마지막 게임의 기록이에요. 그 전 게임: { $before }.
   *[other] 최근 { $count }판의 보통 기록이에요. 그 전: { $before }.
}
chartSame = { $count ->
    [1] 최근 두 판의 기록이 같아요.
   *[other] 최근 { $count }판의 보통 기록이에요. 그 전과 같아요.
}
milestones = 업적
notYet = 미달성
featTile = { $tile } 만들기
featCourse = 코스 마치기
featPuzzles = 퍼즐 { $count }개 풀기
featStreak = { $count }일 연속 플레이
featSprint = { $count }분 안에 40줄
featMarathon = 마라톤 완주
featVersus = 봇 이기기

skip = 건너뛰기
gotIt = 알겠어요
guideKeys = 방향키를 누르세요
guideSwipe = 아무 방향으로 미세요
guideSlide = 모든 타일이 함께 움직여요.
guideMerge = 같은 타일 둘을 합치세요
guideGoal = 두 배가 돼요. 2048까지 가 볼까요?
guideMove = 블록을 옮기세요
guideTurn = 돌리세요
guideDrop = 떨어뜨리세요
guideCoach = 코치가 함께해요
guideCoachDoes = 막히면 힌트를 누르세요.

usually = 평소 { $value }
lessonComing = 코치가 게임을 살펴보고 있어요…
mergeLesson = { $number }수째에 { $played ->
   *[left] 왼쪽
    [up] 위쪽
    [right] 오른쪽
    [down] 아래쪽
}으로 밀었어요. { $reason }
blocksLesson = { $number }번째 블록: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = 이 기록 깰 수 있나요?
shareSameGame = 같은 게임 해 보기:
savePicture = 이미지 저장
copyText = 텍스트 복사
send = 보내기…
latestMoves = 최근 수
noMovesYet = 둔 수가 여기에 표시돼요.
roomOnBoard = 보드의 여유 공간

modesOf = { $name } 모드
playMode = { $name } 시작
mergeDailyLine = 오늘은 모두에게 같은 타일
blocksDailyLine = 오늘은 모두에게 같은 블록
boardOfSize = { $rows }×{ $columns }
boardUsual = 기본 보드
boardTight = 짧고 가차 없는 승부
boardRoomy = 실수해도 넉넉해요
boardRelaxed = 길고 느긋한 게임
boardEndless = 끝없는 타일

otherErrors = 그 밖의 실수
reviewGone = 그 게임은 이제 없어요.
accuracyInFull = 정확도는 { $accuracy }%였어요.
keypad = 표시된 칸에 넣을 타일
keypadHelp = 칸마다 차례로 타일을 누르세요.
emptyCell = 빈칸
lookAndSound = 화면과 소리
vibration = 진동
arrowButtons = 화면 방향 버튼
showMoveCounter = 이동 횟수 표시
showTimer = 타이머와 새 타일별 구간 기록
buttonsFor = 회전·드롭 버튼
leftHand = 왼쪽에
rightHand = 오른쪽에
halfTurnButton = 180도 회전 버튼
previews = 미리보기
countdownLength = 카운트다운
showGhost = 블록 그림자
showGrid = 격자
showMarks = 블록 무늬
pieceColours = 블록 색상
palette = 색상 세트
paletteOwn = Tilefall 기본
paletteFamiliar = 익숙한 색
colourOf = { $kind } 색상
resetColours = 색상 초기화
entryTurn = 회전 키를 누르고 있으면 다음 블록 회전
entryHold = 홀드 키를 누르고 있으면 다음 블록 홀드
softDropCarry = 다음 블록에도 소프트 드롭 유지
tooManyKeys = { $action }에는 키를 더 지정할 수 없어요. 먼저 하나를 제거하세요.

## Gallery

galleryTitle = 게임은 둘.
pauseScene = { $title } 일시정지
resumeScene = { $title } 계속 재생
sceneStill = 시스템에 동작 줄이기가 켜져 있어 이 장면은 멈춰 있어요.
tagOf = { $title } 태그
settingsOf = { $title } 설정
galleryGames = 게임
playMerge = 2048 하기
playBlocks = Blocks 하기
gallerySubtitle = 태그는 하나씩.
galleryAbout = 모든 패널에서 실제 엔진이 돌아가고 있어요. 설정을 바꿔 보고 태그를 내 페이지에 복사하세요.
galleryStart = 내 페이지에 넣기
stepScript = 페이지와 같은 폴더에 스크립트 두기
downloadScript = 다운로드
stepLoad = 한 줄로 불러오기
stepTag = 게임 넣기
scriptTag = 스크립트 태그
gameTag = 게임 태그
galleryHeroes = 랜딩 페이지용 히어로
galleryMotion = 2048의 움직임
snippetCopy = 복사
snippetCopied = 복사됨
snippetSelected = 선택됨
quickPlayerTitle = 빠른 AI
heroTitle = 2048 히어로
blocksHeroTitle = Blocks 히어로
quickPlayerText = 두 수 앞을 내다보고 방향마다 값을 매겨 막대 네 개로 보여 줘요. 두기 전에는 고른 수를 흐린 보드로 미리 보여 줘요.
heroText = 게임 중반부터 빠른 AI가 스와이프를 그리며 플레이하고, 스와이프는 실제 판정을 거쳐요. 터치하거나 키를 누르는 순간 방문자가 보드를 이어받아요.
blocksHeroText = 어떤 필드, 어떤 블록 세트에서도 빠른 AI가 올라오는 방해 줄을 파 내려가요. 클릭하거나 키를 누르면 떨어지는 도중에도 이어받아요.
foldTitle = 접고 잠그기
stretchTitle = 늘어나고 눌리기
rewindTitle = 되감는 무르기
burstsTitle = 파편과 흔들림
collapseTitle = 무너지기
foldText = 방금 합쳐진 타일은 그 수가 끝날 때까지 잠겨요. 그래서 2 2 4는 8이 아니라 4 4가 돼요. 보드를 돌려 보면 어느 방향이든 똑같이 접혀요.
stretchText = 타일은 속도가 붙으며 진행 방향으로 늘어나고, 멈출 때 눌려요. 두 보드에 똑같이 빠르게 입력해도, 미끄러지는 도중의 입력까지 받는 건 Tilefall뿐이에요.
rewindText = 무르기는 한 수를 거꾸로 재생해요. 합쳐진 타일이 갈라져 제자리로 돌아가고, 새 타일은 작아지며 사라져요. 같은 수를 다시 두면 같은 타일이 나와요.
burstsText = 작은 타일은 톡 튀기만 해요. 16부터는 두 배가 될 때마다 파편이 세 개씩 늘고 흔들림도 더해져요. 가장 큰 타일을 새로 만들면 둘 다 세 배가 돼요.
collapseText = 보드가 가득 차면 아직 합칠 수 있는 짝을 선으로 이어 줘요. 마지막 짝이 사라지면 타일이 떨어져 튀고, 위에서 새 보드가 내려와요.
coloursTitle = 색상과 꼭 맞는 숫자
coloursText = 타일마다 고유한 색이 있어요. 라이트와 다크 테마에서는 크림색에서 빨강, 보라를 거쳐 청록으로 이어지고, 2048은 금색, 그 이상은 금테를 두른 보석이에요. 타일을 두 배로 키우며 숫자가 크기에 맞게 줄어드는 모습을 보세요.
swipesTitle = 스와이프 판정
swipesText = 스와이프의 양 끝과 걸린 시간만 봐요. 짧아도 빠르게 튕기면 인정하고, 대각선에 가까우면 무시해요. 패널에 직접 그려서 판정을 받아 보세요.
controlPace = 페이스
controlDepth = 깊이
controlMoves = 이동 횟수
controlField = 필드
controlPieces = 블록
controlDistance = 거리
controlDiagonal = 대각선
controlFlick = 튕기기
controlFlickAt = 튕기기 속도
controlSpeed = 속도
controlEffects = 효과
controlTheme = 테마
foldOnce = 한 번만 합치기
foldWithout = 규칙이 없다면
stretchWaits = 이동이 끝날 때까지 대기
rewindStart = Backspace로 무르기
halveTile = 절반
doubleTile = 두 배
foldAs = { $direction ->
   *[left] 왼쪽으로 접기
    [up] 위쪽으로 접기
    [right] 오른쪽으로 접기
    [down] 아래쪽으로 접기
}
stretchOurs = Tilefall: { $sent }번 중 { $sent }번 반영
stretchOther = 대기 방식: { $sent }번 중 { $played }번 반영
rewindStep = { $direction ->
   *[undo] 무르기
    [left] 왼쪽 이동
    [up] 위쪽 이동
    [right] 오른쪽 이동
    [down] 아래쪽 이동
} · 점수 { $score }
burstOne = 한 쌍 합치기
burstLarge = 큰 타일 합치기
burstSeven = 일곱 쌍 합치기
pairsLeft = { $count ->
    [0] 남은 짝 없음
   *[other] { $count }쌍 남음
}
swipeVerdict = { $kind ->
   *[swipe] { swipeDirection } 스와이프
    [flick] { swipeDirection } 튕기기
    [short] 너무 짧음
    [diagonal] 무시됨
}
swipeDirection = { $direction ->
   *[left] 왼쪽
    [up] 위쪽
    [right] 오른쪽
    [down] 아래쪽
}

## Terminal

groupMark = ,
dayOfMonth = { $month ->
   *[1] 1월
    [2] 2월
    [3] 3월
    [4] 4월
    [5] 5월
    [6] 6월
    [7] 7월
    [8] 8월
    [9] 9월
    [10] 10월
    [11] 11월
    [12] 12월
} { $day }일

quit = 종료
menuKeys = ↑ ↓ 선택   ← → 변경   Enter 시작   Q 종료
menuMergeDaily = 2048 데일리
menuSameTiles = 모두에게 같은 타일
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks 데일리
menuSamePieces = 모두에게 같은 블록
presetLevel = 레벨 { $value }부터
presetLength = { $value }
presetRows = { $value }줄
presetBot = 레벨 { $value } 봇
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = 가방 없음
pastGamesKeys = ↑ ↓ 선택   Enter 이어 하기   W 보기   F 필터   Q 뒤로
menuOnly = { $name } 게임만
menuNoGames = 플레이한 게임이 여기에 보관돼요
dailyOf = { $name }, 데일리
unreadable = 읽을 수 없음
gameIsGone = 그 게임은 이제 없어요.
watchPausedAgain = 일시정지 중인 게임을 보면 도움으로 쳐요. 보려면 W를 다시 누르세요.
windowTooSmall = 창이 너무 작아요. 현재 { $size }, 필요한 크기 { $needed }.
qQuits = Q로 종료해요

rowsIncoming = 올라올 줄
splitAt = 타일 { $tile }
pieceLabel = 블록
moveLabel = 수
outlookLabel = 형세
doSoftDrop = 소프트 드롭
doHardDrop = 하드 드롭
doTurnRight = 오른쪽 회전
doTurnLeft = 왼쪽 회전
doTurnHalf = 180도 회전
doHold = 홀드
doUndo = 무르기
doHint = 힌트
doAutoplay = 자동 플레이
doPause = 일시정지
doRestart = 재시작
doMove = 이동
doReview = 복기
doExport = 내보내기
doQuit = 종료
doUndoRedo = 무르기, 재실행
doHintReview = 힌트, 복기
doNewGame = 새 게임
doPlayPause = 재생, 일시정지
doStep = 한 단계
doJump = 건너뛰기
doEnd = 맨 끝
doSpeed = 속도
doErrors = 실수
doKeyMoves = 승부처
doPlayFromHere = 여기부터 하기
doBack = 뒤로
enterStarts = Enter로 시작
enterResumes = Enter로 계속
enterPlaysAgain = Enter로 다시 하기
vReviews = V로 복기
resultYourBest = { $result }, 내 최고 기록
reviewAfterGame = 복기는 게임이 끝나면 열려요.
noReleases = 이 터미널은 키를 뗀 것을 알리지 않아, 키 반복은 터미널 속도를 따라요.
anyKeyTakesOver = 자동 플레이 중. 게임 키를 누르면 이어받아요.
autoplayAt = { $speed }× 속도로 자동 플레이 중. O로 일시정지.
overKeys = 게임 오버. V는 복기, N은 새 게임, U는 한 수 무르기.
wonAndOverKeys = 2048 완성! { overKeys }
lastIsKept = 이전 게임은 지난 게임에 있어요.
playingFrom = { $number }수째부터 플레이해요.
wholeIsKept = 전체 게임은 지난 게임에 있어요.
tableUnused = 테이블 하나를 쓰지 못했어요: { $cause }.

replay = 리플레이
playing = 재생 중
replayMove = { $number }/{ $count }수
partOf = { $part } / { $whole }
reviewingMove = 복기 중: { $done }/{ $all }수
reviewingPiece = 복기 중: 블록 { $done }/{ $all }
qGoesBack = Q로 돌아가기
arrowContrast = { $played } 대신 { $best }
lostFromHere = 여기부터 패색

notSavedBar = 저장 안 됨(E로 게임 내보내기): { $cause }
leaveUnsaved = 저장되지 않은 게임이에요. 먼저 내보내거나, 그래도 나가려면 다시 누르세요.
unreadableLastGame = 이전 게임을 열지 못했어요: { $cause }. { $file } 파일로 보관했어요.
unreadableFile = { $file } 파일 일부를 읽지 못했어요: { $cause }.
forkedInTerminal = 이 게임은 다른 창에서도 진행됐어요. 둘 다 보관했어요.
wroteFile = { $file } 파일에 저장했어요
cannotWriteFile = { $file } 파일에 쓸 수 없어요: { $cause }.
savingAgain = 다시 저장할 수 있어요.

plainHelp = left, up, right, down(또는 l, u, r, d), undo, redo, hint, board, review, new, export, help, quit 중 하나를 입력하세요.
plainUnknown = 없는 명령이에요: { $word }. { plainHelp }
plainPlayFrom = 여기부터 하려면 입력하세요: @{ $number }
plainNotSaved = 저장 안 됨: { $cause }. export 명령을 써 보세요.

menuLessons = 2048 레슨
menuPuzzles = 2048 퍼즐
menuPuzzlesLine = 오늘의 퍼즐, 오답 노트 등
lessonOf = 레슨 { $number }/{ $count } (L로 더 보기): { $text }
boardLabel = 보드
dueLabel = 남은 문제
ratingLabel = 레이팅
doAnswer = 답하기
doNextBoard = 다음 보드
