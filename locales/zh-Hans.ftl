# Simplified Chinese. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "." }

score = 得分
best = 最佳
assistedBest = 辅助最佳
undo = 撤销
redo = 重做
newGame = 新游戏
restart = 重开
dismiss = 关闭
export = 导出
notSaved = 未保存
hint = 提示
autoplay = 自动
autoplaySpeed = 自动游玩速度：{ $speed }×
mergeName = 2048
mergeBoard = 2048 棋盘
mergeKeys = 用方向键移动数字块。Shift 加方向键逐格朗读，B 朗读棋盘，U 撤销，I 给出提示。
mergeTable = 数字块
empty = 空
moveLeft = 左移
moveUp = 上移
moveRight = 右移
moveDown = 下移
mergeHelpKeys = 按方向键或拖动，移动数字块。
mergeHelpTouch = 滑动屏幕，移动数字块。
mergeHelpGoal = 相同数字会合并，合出 2048 即获胜。
clickToPlay = 点击开始
tapToPlay = 轻点开始
tooDiagonal = 太斜了，请滑直一些
won = 你合出了 2048！
over = 游戏结束
result = { $score } 分
wonResult = 你合出了 2048！{ $score } 分
keepGoing = 继续玩
playAgain = 再来一局

blocksField = Blocks 场地
next = 下一块
hold = 暂存
lines = 行数
linesLeft = 剩余行数
level = 等级
time = 时间
pieces = 方块
piecesASecond = 块/秒
keysAPiece = 键/块
wastedKeys = 多余按键
rowsSent = 攻击行数
rowsReceived = 受击行数
rival = 电脑 { $level } 级
youWon = 你赢了
rivalWon = 电脑赢了
takeOver = 自动游玩中：操作即可接手
hidden = 已隐藏
singles = 消一
doubles = 消二
triples = 消三
quads = 消四
spins = T 旋
minis = 迷你 T 旋
perfectClears = 全消
bestCombo = 最高连击
start = 开始
pause = 暂停
paused = 已暂停
resume = 继续
finished = 完成
timeUp = 时间到
yourBest = 你的最佳
bestSoFar = 最佳：{ $best }
move = 移动
turn = 旋转
softDrop = 软降
hardDrop = 硬降
turnRight = 右转
turnLeft = 左转
turnHalf = 转 180°
halfTurnSign = 180°
describe = 描述
dragAcross = 左右拖动
dragDown = 向下拖动
flickDown = 向下快滑
tapASide = 点左侧或右侧
swipeUp = 向上滑动
marathon = 马拉松
marathonAim = 填满一行即可消除。在 150 行内争取最高分。
endless = 无尽
endlessAim = 填满一行即可消除，方块会越落越快。
sprint = 竞速
sprintAim = 尽快消除 40 行。
sprintOf = 竞速 { $lines } 行
sprintOfAim = 尽快消除 { $lines } 行。
ultra = 限时打分
ultraAim = 在两分钟内争取最高分。
dig = 挖掘 { $rows } 行
digAim = 尽快消除 { $rows } 行垃圾行。
zen = 禅模式
zenAim = 没有重力，也不计时。每一块都能撤销。
versus = 对战
versusAim = 一次消除两行或更多，发送垃圾行，让电脑触顶。
classic = 经典
classicAim = 1989 年的规则：只预览一块，没有暂存、落点影子和硬降。
custom = 自定义
customAim = 场地、速度、出块方式和方块都由你定。
toBeat = 挑战目标

started = 新游戏开始。
putAside = 上一局已保留。
bringBack = 回到上一局
caughtUp = 这一局在另一个标签页有了进展，现已同步。
storageBlocked = 存储被禁用，离开后这一局可能丢失。
storageFull = 存储空间已满，离开后最近几步可能丢失。
unreadableSave = 无法打开你的存档：{ $cause }。存档已原样保留。
unreadableRecords = 部分最佳成绩无法读取：{ $cause }。已保留副本。
unreadableLoad = 无法打开该对局：{ $cause }。
noEngine = 游戏无法启动：{ $cause }
putAsideUnstored = 上一局只保留到你离开本页为止。
forked = 这一局在另一个标签页也有进展。两个版本都已保留。
displaced = 另一个标签页也开了一局，已存入历史对局。
makeRoom = 腾出空间
noAutoplay = 你的系统要求减少动态效果，因此游戏不会自动进行。
newBest = 新纪录！
details = 详情
moves = 步数
splits = 分段用时
nextTile = 最大数字 { $tile }。下个目标：{ $next }。
coachIdle = 卡住了？“提示”会给出一步好棋，并说明原因。
you = 你
attackAMinute = 每分钟攻击 { $rows }
garbageWaiting = 待接收垃圾行
garbageHelp = 红条表示即将到来的垃圾行，消行可以抵消。

keyPeriod = { "." }
keySlash = /
keySpace = 空格
keyEnter = 回车
keyBackspace = 退格
keyEscape = Esc
sayKeyEscape = Esc 键
sayKeyArrowLeft = 左方向键
sayKeyArrowRight = 右方向键
sayKeyArrowUp = 上方向键
sayKeyArrowDown = 下方向键
keyPad8 = Select
keyPad9 = Start
gamepadButton = 手柄 { $name }

sayLeft = 向左
sayUp = 向上
sayRight = 向右
sayDown = 向下
sayMove = { $direction }：{ $merges }第 { $row } 行第 { $column } 列出现 { $tile }；得分 { $score }。
sayMade = 合出 { $tiles }；
sayAnd = {" 和 "}
sayMerges = 合并 { $count } 次；
sayUndid = 已撤销{ $direction }；得分 { $score }。
sayDirectionBlocked = 无法{ $direction }移动。
sayCell = { $tile }，第 { $row } 行，第 { $column } 列。
sayRow = 第 { $row } 行：{ $tiles }。
sayScore = 得分 { $score }。
sayHint = 提示：{ $direction }。
sayWon = 你合出了 2048，获胜了！
sayPlayOn = 想玩的话，还可以继续。
sayNoMoves = 游戏结束：无路可走了。
sayNothingToUndo = 没有可撤销的操作。
sayNothingToRedo = 没有可重做的操作。

clearSingle = 消一
clearDouble = 消二
clearTriple = 消三
clearQuad = 消四
clearSpin = T 旋{ $lines }
clearMini = 迷你 T 旋{ $lines }
clearBackToBack = B2B
clearCombo = { $count } 连击
clearPerfect = 全消
levelUp = 等级 { $level }
sayCount = { $seconds }。
sayStarted = 开始。
sayPaused = 已暂停。
sayPlaceHint = 提示：{ $piece }{ $row }
hintHold = 先暂存
hintByQuick = 快速 AI
hintPerfectIn = { $count ->
    [1] 这一块就能全消
   *[other] 再放 { $count } 块可全消
}
finesseFault = 多按了 { $count } 次
tapLeft = 左移一格
tapRight = 右移一格
leftToWall = 左移到墙
rightToWall = 右移到墙
shortestWay = 最简操作：{ $way }。
finesseWay = 那一块只需要：
splitAhead = { $lines } 行：领先 { $seconds } 秒
splitBehind = { $lines } 行：落后 { $seconds } 秒
paceSpeed = { $count } 块/秒
paceKeys = { $count } 键/块
sayIncoming = { $rows } 行垃圾行即将到来。
sayVersusWon = 你赢了，用时 { $time }。
sayBlocked = 被挡住了。
sayUndone = 已撤销。
sayNoPieceToUndo = 没有可撤销的操作。
sayLocked = 已锁定。
sayHeld = 已暂存 { $kind }。
sayGarbage = 垃圾行：{ $rows } 行。
sayFinished = 完成，用时 { $time }；得分 { $score }。
sayTimeUp = 时间到；得分 { $score }。
sayToppedOut = 游戏结束；得分 { $score }。
sayPiece = { $kind } 块，从上到下：{ $rows }。
sayColumn = 第 { $from } 列
sayColumns = 第 { $from } 到 { $to } 列
sayAtRow = 位于第 { $row } 行。
sayLands = 将落在第 { $row } 行。
sayGaps = 下方空隙：{ $count }。
sayWouldClear = 可消除 { $count } 行。
sayHeights = 从左起各列高度：{ $heights }。
sayHoles = 第 { $row } 行的空洞：{ $columns }。
sayNext = 接下来：{ $kinds }。
sayTotals = 得分 { $score }；行数 { $lines }。

## Coach

coachLeft = 向左
coachUp = 向上
coachRight = 向右
coachDown = 向下
coachOnlyMove = 只能{ $direction }走。
coachSafer = { $direction }更安全：{ $moves } 步内输掉的风险为 { $risk }，{ $rival }则为 { $rivalRisk }。
coachWins = { $direction }能把两个 { $half } 合成 { $tile }，直接获胜。
coachMakes = { $direction }能把两个 { $half } 合成 { $tile }，{ $rival }则会错过。
coachKeepsCorner = { $direction }能让 { $tile } 留在角落，{ $rival }则会把它带出来。
coachReachesCorner = { $direction }能把 { $tile } 送进角落，{ $rival }则会把它留在外面。
coachAvoidsForced = { $direction }留有退路。如果{ $rival }，新数字块可能逼 { $tile } 离开角落。
coachFillsRow = { $direction }能让 { $tile } 所在的那一排更满，{ $rival }则会留下空位。
coachAvoidsBurying = { $direction }能让 { $tile } 仍有机会合并，{ $rival }则会把它困在大数字之间。
coachKeepsOrder = { $direction }顺序更好：{ $rival }会让 { $smaller } 夹在 { $larger } 和角落之间。
coachPairs = { $direction }能对齐两个 { $tile } 以便合并，{ $rival }则会让它们分开。
coachMoreRoom = { $direction }空间更大：有 { $free } 个空格，{ $rival }则只有 { $rivalFree } 个。
coachHolds = { $direction }能让 { $tile } 留在原位，{ $rival }则会挪动它。
coachChains = { $direction }能让 { $tile } 紧挨着 { $double }，方便接着合并，{ $rival }则不能。
coachLeaves = { $direction }会留下 { $free } 个空格，接下来几步也最稳。
coachLeavesOne = { $direction }只留下一个空格，但接下来几步最稳。
coachByQuick = 快速 AI：{ $sentence }
coachByExact = 完美走法：{ $sentence }
coachByTable = 大数字不动时，合出下一个 { $tile } 的精确概率。{ $sentence }
coachBest = 最佳
coachGood = 不错
coachWeak = 欠佳
coachBad = 很差
coachBlocked = 不通
coachSafe = 安全
coachRisk = 风险 { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = 概率 { $amount }
coachPointsLess = 少得 { $amount } 分
coachMarksLess = 评分低 { $amount }
coachRating = { $direction }：{ $value }，{ $risk }。

storyNoMove = 还一步都没走。
storyNoStake = 还没遇到关键局面。
storyNotOver = 这一局还没结束。
storyLostAt = 这一局输在第 { $number } 步，{ $cause }。
storyLostFrom = 局势从第 { $number } 步起逐渐失控，{ $cause }。
causeBoard = 当时棋盘已经很容易被填满
causeChoices = 原因在于你的走法
causeMostlyChoices = 走法的影响大于运气
causeBoth = 走法和运气各占一半
causeMostlyLuck = 运气的影响大于走法
causeLuck = 原因是运气不好
storyUntidy = 没有哪一步算失误，但很多步都小有损失。
storyGoodLuck = 总体来看，新数字块的运气不错。
storyAverageLuck = 新数字块的运气一般。
storyPoorLuck = 总体来看，新数字块的运气不好。
storyRough = 快速 AI 的数据只是粗略估计。
storyExact = 这些数据是精确的。
moveForced = 你{ $played }走了，这是唯一的走法。
moveNoStake = 你{ $played }走了，这一步无关紧要。
moveBest = 你{ $played }走了，没有比这更好的走法。
moveGood = 你{ $played }走了，这步不错，不过{ $best }稍好一些。
moveInaccuracy = 你{ $played }走了，这步不够准确。
moveMistake = 你{ $played }走了，这是失误。
moveBlunder = 你{ $played }走了，这是严重失误。
moveWithoutCorner = 你的 { $tile } 不在角落，每一步都会更难走。
moveCost = 这样平均会损失 { $points } 分。
moveContrast = 应{ $best }，而非{ $played }
tileLucky = 随后的新数字块很走运。
tileGoodAndLikely = 随后的新数字块帮了忙。
tileUnlucky = 随后的新数字块很不走运。
tileBadAndLikely = 随后的新数字块让局面更糟了。

lessonCorner = 把最大数字固定在一个角落：你有 { $count } 步把它带了出来，或没送回去。
lessonNoCorner = 在一个角落合出最大数字，并让它留在那里：这一局它有 { $share } 的时间不在角落。
lessonMainRow = 先填满最大数字所在的那一排，它就不会滑动：你有 { $count } 步在那里留下了空位。
lessonForced = 始终留一步不动角落的走法：你有 { $count } 步让新数字块堵住了这条路。
lessonOrder = 让数字从角落起由大到小排列：你有 { $count } 步让小数字挡住了大数字。
lessonBuried = 把小数字放在能合并的地方：你有 { $count } 步把小数字困在了大数字之间。
lessonMerges = 走之前先找相同的数字：你有 { $count } 步错过了合并或对齐的机会。
lessonRecovery = 最大数字离开角落时，放慢一些：离角后你有 { $count } 步让局面更糟了。

verdictBest = 最佳走法。{ $why }
verdictGood = { $direction }不错，但不是最佳。{ $why }
verdictInaccuracy = { $direction }不够准确。{ $why }
verdictMistake = { $direction }是失误。{ $why }
verdictBlunder = { $direction }是严重失误。{ $why }
verdictWarning = 确定吗？{ $why }再{ $played }一次即可确认。

storyNoPiece = 还没有放置方块。
storyLostFromPiece = 第 { $number } 块之后，地形再也没能恢复。
storyWasted = 你多按了 { $count } 次键。
judgedVersus = 按攻击和安全程度评判。
judgedScore = 按得分评判，计入旋转消行和 B2B。
judgedClean = 按堆叠是否整齐、利于消四评判。
judgedSprint = 按堆叠是否整齐、够低评判。
judgedDig = 按清除垃圾行的速度评判。
judgedQuick = 此规则下由快速 AI 评判，数据只是粗略估计。
pieceInColumn = { $kind } 块放在第 { $from } 列
pieceInColumns = { $kind } 块放在第 { $from }–{ $to } 列
pieceAtColumn = { $kind } 放 { $from } 列
pieceAtColumns = { $kind } 放 { $from }–{ $to } 列
placedForced = 你把 { $place }：怎么放都会触顶。
placedBest = 你把 { $place }：没有比这更好的放法。
placedGood = 你把 { $place }：放得不错。
placedInaccuracy = 你把 { $place }：不够准确。
placedMistake = 你把 { $place }：这是失误。
placedBlunder = 你把 { $place }：这是严重失误。
placedWasted = 这一块多按了 { $count } 次键。
placeBetter = 更好的做法是{ $way }：{ $why }。
placeALittleBetter = 稍好的做法是{ $way }：{ $why }。
wayHold = 用暂存换块，把 { $place }
wayNoHold = 不用暂存，把 { $place }
wayElsewhere = 把 { $place }
waySpin = 把它旋进去
wayRotated = 在原处换个朝向
placedSlowly = 你犹豫了：这一块用了 { $seconds } 秒。
paceSummary = 你通常每块用 { $usual } 秒。{ $count ->
    [0] 全程没有长时间停顿。
    [1] 有一块慢了很多，耽误了 { $lost } 秒。
   *[other] 最慢的 { $count } 块耽误了 { $lost } 秒。
}
lessonHoles = 落块前先看落点影子：你有 { $count } 块盖住了空格。
lessonJagged = 保持地形平整，每一块才都有地方放：你有 { $count } 块堆出了高塔或陡坎。
lessonWell = 给 I 块留出一列作井：你有 { $count } 块堵住了井口。
lessonHold = 没处放的方块就暂存：有 { $count } 次，换另一块会有更好的位置。
lessonWastedT = 把 T 块留给 T 旋，在这里收益高得多：你有 { $count } 个 T 块没用来做 T 旋。
lessonFinesse = 少按几次键：你有 { $count } 块的操作绕了远路。
whyPerfectClear = { $count ->
    [1] 这样就能全消
   *[other] 这样用 { $count } 块就能全消
}
whyTopsOut = 你的放法会触顶
whyNoRoom = 你的放法给后续方块留的空间太少
whyCovers = 你的放法盖住了 { $count } 个空格
whyClears = 这样能{ $clear }
whyMiniSpin = 这样能做出迷你 T 旋{ $clear }
whySpin = 这样能做出 T 旋{ $clear }
whySingle = 消一
whyDouble = 消二
whyTriple = 消三
whyQuad = 消四
whyBurns = 这样能把这些行留给更好的消除
whyLower = 这样能让地形低 { $count } 行
whyFlatter = 这样地形更平整
whyAhead = 这样更适合后续方块

## Page

games = 游戏
menu = 菜单
daily = 每日挑战
challenge = 挑战
pastGames = 历史对局
settings = 设置
close = 关闭
reload = 刷新
updateReady = Tilefall 新版本已就绪。
blocksName = Blocks
working = 请稍候…

myGame = 我的对局
dailyOn = 每日挑战，{ $day }
unreadableLink = 无法打开该链接：{ $cause }。
challengeOpen = 超越 { $target }
challengeBeaten = 你超越了 { $target }
challengeHelped = 借助辅助超越了 { $target }
challengeTied = 你追平了 { $target }
challengeMissed = 未达到 { $target }
mergeChallenge = 此链接会开始同一局游戏，走法相同，出现的数字块就相同。
blocksChallenge = 此链接会开始同一局游戏，方块顺序相同。
pointsToBeat = 你的 { $target } 分就是挑战目标。
scoreToBeat = 你的成绩 { $target } 就是挑战目标。
timeToBeat = 你的用时 { $target } 就是挑战目标。
copyByHand = 已选中，请手动复制。
challengeLink = 挑战链接
privateLink = 此地址仅在本设备上有效。好友可以在自己的 Tilefall 里，到“进度”的“导入”中粘贴。
share = 分享
copyLink = 复制链接
copied = 已复制。

ghost = 幽灵
aheadByLines = 领先 { $count } 行
behindByLines = 落后 { $count } 行
aheadByPoints = 领先 { $count } 分
behindByPoints = 落后 { $count } 分
neckAndNeck = 不相上下
ghostMovesLeft = { $count ->
    [0] 幽灵的对局到此结束。
   *[other] 幽灵还剩 { $count } 步。
}
ghostDamaged = 此链接中的幽灵已损坏或不完整。你仍然可以挑战目标成绩。
ghostInLink = 好友将与你这一局的幽灵比赛。
ghostTooLong = 这一局太长，链接装不下。想让好友与它比赛，请把文件也发过去。
saveGameFile = 保存文件
reply = 回应
shareReply = 你的成绩是 { $target }。这是我的回应：
race = 比赛

friends = 好友
playAFriend = 和好友玩
playAFriendLine = 链接挑战、同屏或实时联机
liveRoom = 房间联机
liveRoomLine = 最多 8 人，各用各的设备，无需账号。
openRoom = 创建房间
howToHost = 创建房间需要 Tilefall 程序。在同一网络的电脑上运行以下命令，再打开它显示的地址：
oneScreen = 双人同屏
oneScreenLine = 用一个键盘、两个手柄或一台平板，并排对战。
raceAGhost = 挑战幽灵
raceAGhostLine = 把对局作为链接发出去。好友用相同的出块顺序与你的幽灵同场比赛，再回应你。
sendMyGame = 发送我的对局
raceMyBest = 挑战我的纪录
raceAFile = 挑战文件对局
noBestToRace = 此模式还没有可挑战的纪录。先不用辅助完成一局吧。
noGhostOfGame = 该对局没有幽灵。对局必须有未用辅助取得的成绩，且不能是禅模式、对战或来自其他程序。

room = 房间
inviteFriends = 邀请好友
inviteLine = 扫码或打开链接即可加入。
roomLink = 房间链接
roomCode = 房间链接的二维码
yourName = 你的昵称
contest = 玩法
contestVersusAim = 一次消除两行或更多，发送垃圾行。坚持到最后者获胜。
contestSprint = 竞速 { $lines } 行
contestSprintAim = 先消除 { $lines } 行者获胜。
contestTile = 抢先合出 { $tile }
contestTileAim = 先合出 { $tile } 者获胜。
contestScore = { $minutes } 分钟比高分
contestScoreAim = 时间到时得分最高者获胜。
hostChooses = 玩法由房主选择。
players = 玩家
addBot = 添加电脑
removeMember = 将 { $name } 移出对局
memberYou = { $name }（你）
memberReady = 已准备
memberAway = 暂离
memberWatches = 观战中
memberReviews = 复盘中
memberOut = 已出局
memberLeft = 已离开
winCount = { $count } 胜
imReady = 准备
notReady = 取消准备
takeSeat = 入座
watchOnly = 仅观战
rematch = 再战一局
changeGame = 更换玩法
touchHelp = 每位玩家在自己的区域内滑动。
gamepadsHelp = 第一个手柄控制左边，第二个控制右边。按 Esc 暂停。
roomNeedsPlayers = 需要两名玩家才能开始。
roomOthersReady = 你准备好就开始。
roomWaitsForAll = 所有人都准备好就开始。
roomWaitsForYou = 其他人都准备好了。
roomWaitsForReview = { $name }正在复盘上一局。
roomWatching = 这一局你在观战。
nextContest = 下一局：{ $name }。
leaveRound = 退出这一局？
leaveRoundLine = 这一局会判负，座位和胜场也不再保留。
leaveRoom = 退出
roomWaitsFor = 正在等待 { $name }。
roomWaitsForSome = 正在等待 { $count } 名玩家。
roundWonBy = { $name } 获胜
roundDrawn = 平局
rowsSentCount = 攻击 { $count } 行
saveReplayOf = 保存 { $name } 的回放
reviewOf = 复盘 { $name } 的对局
badgeMatch = 比赛
badgePlace = { $players } 人中第 { $place } 名
gameKept = 你目前的对局已存入历史对局。
connectAgain = 重试
roomConnecting = 正在连接…
roomReconnecting = 正在重连…
roomLost = 无法连接房间，服务器可能已停止。
roomGone = 房间已关闭，或链接有误。
roomTooMany = 服务器的房间数已达上限，请稍后再试。
roomFull = 房间已满，最多 { $count } 人。
roomIdle = { $minutes } 分钟无人操作，房间已关闭。
roomReplaced = 你已在另一个标签页打开此房间。
roomOtherVersion = 服务器运行的是其他版本的 Tilefall，请刷新页面。
roomTooFast = 服务器已断开连接：输入速度超出限制。
roomIllegal = 服务器已断开连接：无法接受本页发送的内容。

modes = 模式
mode = 模式
digName = 挖掘
marathonLine = 越来越快，争取高分
sprintLine = 争分夺秒地消行
ultraLine = 两分钟，争取高分
digLine = 清除垃圾行
versusLine = 比电脑撑得更久
zenLine = 没有重力，可以撤销
classicLine = 1989 年的规则
customLine = 自选场地和方块
modeAtLevel = { $name }，{ $level } 级
modeLength = 长度
marathonLength = 150 行
startLevel = 起始等级
rowsOfGarbage = 垃圾行数
botLevel = 电脑等级
botBeginner = 入门
botGentle = 温和
botCasual = 休闲
botSteady = 稳健
botKeen = 熟练
botSharp = 犀利
botExpert = 专家
botMaster = 大师
botChampion = 冠军
botUnbeatable = 无敌
fieldSize = 场地大小
gravity = 重力
gravityByLevel = 随等级
gravityNone = 无
gravityOneRow = 每秒 1 行
gravityRows = 每秒 { $rows } 行
dealer = 出块方式
dealerBag = 按包随机
dealerUniform = 完全随机
piecesSeven = 标准七种
piecesSix = 异形六种
takeOverButton = 接手

whichGames = 筛选对局
bothGames = 全部
noPastGames = 你的对局会保存在这里，可以回看或接着玩。
showMore = 显示更多
exportThisGame = 导出此对局
mergeOfSize = 2048，{ $rows }×{ $columns }
points = { $score } 分
moveCount = { $count } 步
lineCount = { $count } 行
largestTile = 最大 { $tile }
oddsOfFours = 出 4 概率 { $percent }%
toppedOut = 触顶
badgeOnBoard = 当前对局
badgeDaily = 每日挑战 { $day }
badgeWon = 获胜
badgeUnfinished = 未完成
badgeAssisted = 有辅助
badgeFrom = 来自 { $program }
matchRound = 比赛，第 { $number } 局
unreadableGame = 无法读取的对局
damagedRecords = 损坏的纪录
damagedSettings = 损坏的设置
damagedProgress = 损坏的进度
damagedCopy = 原样保留的副本
makeRoomNote = 此列表中，你的最佳对局、最近 { $count } 局，以及各模式或尺寸下你正在进行的对局都会保留。
deleteOlder = 删除较早的对局
deleted = { $count ->
    [0] 此列表中没有较早的对局可删除。
    [1] 已删除。
   *[other] 已删除 { $count } 局。
}
stillFull = 存储空间仍然是满的，可能被本站其他页面占用了。
restore = 恢复
storageFailed = 存储失败：{ $cause }。

figureTile = 最大数字
figureMoves = 步数
figureNumber = { $number }
bestGravity = 重力：{ $gravity }

mergeCaption = 第 { $moves }/{ $length } 步 · { $score } 分
blocksCaption = { $time } / { $length } · { $lines } 行 · { $score } 分
stepFirst = { $unit ->
   *[move] 第一步
    [second] 第一秒
}
stepPrevious = { $unit ->
   *[move] 上一步
    [piece] 上一块
    [second] 上一秒
}
stepNext = { $unit ->
   *[move] 下一步
    [piece] 下一块
    [second] 下一秒
}
stepLast = { $unit ->
   *[move] 最后一步
    [second] 最后一秒
}
position = 局面
playbackSpeed = 播放速度
play = 游戏
playReplay = 播放
delete = 删除
reopen = 重新打开
playOn = 接着玩
watch = 观看
watchPaused = 这一局已暂停，场地已隐藏。如果现在观看，将记为有辅助。

review = 复盘
reviewProgress = 复盘进度
nextError = 下个失误
playFromHere = 从这里玩
outlookLegend = 你的胜算
reviewWorking = { $unit ->
   *[move] 教练正在分析每一步…
    [piece] 教练正在分析每一块…
}
reviewPlace = { $unit ->
   *[move] 第 { $number }/{ $count } 步
    [piece] 第 { $number }/{ $count } 块
}
reviewMoment = { $unit ->
   *[move] 第 { $number } 步
    [piece] 第 { $number } 块
}
reviewMoments = { $unit ->
   *[move] 最关键的几步
    [piece] 最关键的几块
}
outlookBy = { $unit ->
   *[move] 每一步的形势
    [piece] 每一块的形势
}
reviewSpoken = { $place }，胜算 { $outlook }%。{ $text }
reviewLostHere = 败局由此开始
reviewTry = 试试 { $better }
reviewFailed = 无法复盘这一局：{ $cause }。
reviewPaused = 这一局已暂停，场地已隐藏。如果现在复盘，将记为有辅助。
reviewNow = 立即复盘
accuracy = 准确率
accuracyLabel = 准确率
lessons = 可以改进的地方
lessonNumber = 第 { $number } 课
lessonExample = 示例 { $number }/{ $count }
practise = 练习
drillThis = 用此局面训练
commentsOn = 从现在起，教练会点评你的每一步。
guardSetting = 严重失误前提醒
guardNote = 这属于辅助功能，对局会被记为有辅助。
accuracySpoken = 准确率 { $accuracy }。{ $story }
gradeBest = 最佳
gradeGood = 不错
gradeInaccuracy = 不准确
gradeMistake = 失误
gradeBlunder = 严重失误
gradeForced = 别无选择
blocksLegend = 浅色：你的放法。虚点：更好的放法。
mergeMethod = 教练先评估你的水平，再用图表粗略估计同水平玩家再坚持几百步的概率。每一步按它损失了多大比例的胜算来评级，不计随后新数字块的运气。准确率是在每一步可能的得失中，你保住的比例。
blocksMethod = 对每一块，电脑都会分别从你的放法和它自己的放法出发，按该模式的目标推演预览中的方块。图表中的形势，最低是触顶，最高是理想地形；每次放置按它让形势下降多少来评级。计算准确率时，最佳放法记 100，严重失误记 0。

import = 导入
importTitle = 导入对局
importAbout = 粘贴或选择 Tilefall、2048verse、Jstris 或 TETR.IO 的对局，也可以是挑战链接、fumen 或 2048 截图。
chooseSide = 选择一局和一方
roundNumber = 第 { $number } 局
playerNumber = 玩家 { $number }
exportVerse = 2048verse 格式
chooseFiles = 选择文件…
open = 打开
fileTooLarge = 文件超过了 { $limit } MiB 的上限
fileRefused = { $file }：{ $cause }。
notImportable = 这不是存档、回放、备份、链接或 fumen
openAlone = 链接、局面、图片或比赛需要单独打开
imported = 已读取 { $count } 局，其中 { $added } 局新加入历史对局。
restored = 备份已恢复：共 { $count } 局，新增 { $added } 局。
backup = 备份
backupAbout = 备份是一个文件，包含你所有的对局、纪录、进度和设置。在另一台设备上恢复，即可迁移过去。
restoreNote = 恢复只会添加内容，不会删除对局或降低纪录。
installNote = 网站一段时间没打开，浏览器就可能清除其中的对局。安装 Tilefall 可以避免：在浏览器菜单中选择“安装”或“添加到主屏幕”。
saveBackup = 保存备份
restoreBackup = 恢复备份…
backupSaved = 备份已存入下载文件夹。
backupFailed = 无法创建备份：{ $cause }。
restoreFailed = 无法恢复该文件：{ $cause }。
backupReminder = 此浏览器日后可能清除你的对局。

fumen = Fumen
fumenPosition = 此局面的 fumen
fumenPositionAbout = 当前显示的场地及其方块，可粘贴到任意 fumen 编辑器。
copyPosition = 复制此局面
fumenGame = 整局的 fumen
fumenGameAbout = 完整对局，每块一页。
copyGame = 复制整局
choosePage = 选择一页
fumenPage = 页码
fumenPageOf = 第 { $page }/{ $pages } 页
previousPage = 上一页
nextPage = 下一页
playThisPage = 从此页玩

enterBoard = 输入棋盘
pasteBoard = 也可以粘贴棋盘，几乎任何格式都行。你自己的对局不受影响。
boardAsRead = 识别出的棋盘
cellAt = 第 { $row } 行，第 { $column } 列
chooseScreenshot = 截图…
yourScreenshot = 截图中的棋盘
readingPicture = 正在识别图片…
notAPicture = 图片无法打开，必须是 PNG、JPEG 或 WebP 格式
compareWithPicture = { $count ->
    [0] 如果某格有误，先点该格，再点正确的数字。
   *[other] 请核对标出的 { $count } 个格子，并点选对应的数字。
}
unsureCell = { $cell }，不确定
noTileYet = 棋盘上还没有数字块。
clear = 清空
playIt = 开始玩
getHint = 获取提示
readAsExponents = 数字已按指数识别：1 表示 2，2 表示 4，依此类推。
readWithoutMargins = 已略去标注或空行，去掉后棋盘正好是正方形。
readAsOblong = 棋盘识别为 { $size }（行 x 列）。
readAsOriginal = 这是原版 2048 的存档。
readWithoutLine = 已略去 { $line } 这一行。

unreadableProgress = 部分进度无法读取：{ $cause }。已保留副本。
unreadableSettings = 部分设置无法读取：{ $cause }。已保留副本。
language = 语言
languageAuto = 跟随浏览器
languageNeedsStorage = 存储可用时才能更改语言。
themeAuto = 跟随系统
themeLight = 浅色
themeDark = 深色
themeContrast = 高对比
themeClassic = 经典
effectsFull = 完整
effectsCalm = 柔和
effectsOff = 关闭
galleryInvitation = 看看动画效果，还能放到你自己的网站上：
columns = 列数
rows = 行数
boardSize = 棋盘大小
oddsOfFour = 出 4 概率
sizeNote = 每种大小和概率都有各自的对局和最高分，切换不会丢失任何内容。
swipeDistance = 滑动距离
tuneSwipes = 微调滑动
flickDistance = 快滑距离
flickSpeed = 快滑速度
diagonalMargin = 斜向死区
flickNote = 只要够快，短距离滑动也有效。接近对角线的滑动会被忽略。
keys = 按键
touchControls = 触屏操作
gestures = 手势
gesturesAndButtons = 手势和按钮
tuneHandling = 微调手感
das = 自动移动延迟（DAS）
arr = 自动移动间隔（ARR）
dcd = 新方块停顿（DCD）
softDropSpeed = 软降速度
instant = 瞬间
handlingNote = 间隔为 0 即瞬间到位。一帧约 17 毫秒。经典模式有自己的手感参数。
keysAndGamepad = 键盘和手柄
pressKey = 请按键…
remove = 移除
keysReset = 按键已恢复默认。
resetKeys = 重置按键
theme = 主题
effects = 特效
reducedMotionNote = 你的系统要求减少动态效果，因此特效保持关闭。
effectSpeed = 特效速度
galleryLink = 展示页
keysMove = 方向键、WASD 或 HJKL
keysUndo = 退格、U 或 Ctrl+Z
keysRedo = Y、Ctrl+Y 或 Ctrl+Shift+Z
keysHint = I 或 ?
keysReview = V
keysAutoplay = O 或 P
keysNewGame = N 或 R
keysReadCells = Shift + 方向键
keysReadBoard = B
goOn = 继续玩、再来一局
readCells = 逐格朗读
readBoard = 朗读棋盘
mergeGamepad = 使用手柄时，十字键或左摇杆移动，X 撤销，Y 给出提示。
keyBound = { $key } 已设为“{ $action }”。
keyMoved = { $key } 已从“{ $old }”改为“{ $action }”。
keyRemoved = 已移除 { $key }。
pressKeyFor = 请按下用于“{ $action }”的键盘或手柄按键。按 Tab 取消。
addKey = 为“{ $action }”添加按键
removeKey = 从“{ $action }”中移除 { $key }

places = 导航
learn = 学习
progress = 进度
back = 返回
sound = 声音
reviewAGame = 复盘对局
reviewAGameLine = 教练会指出你损失最大的几步，让你重走一遍。
noGameToReview = 先玩一局，教练会陪你一起复盘。
tryThings = 自由尝试
enterBoardLine = 在别处玩 2048 卡住了？提供截图或照着输入棋盘，就能得到提示。
practiseBlocks = 练习 Blocks
practiseBlocksLine = 没有重力，不计时，可撤销，有提示。
bringGame = 从别处导入对局
bringGameLine = 支持 2048verse、Jstris、TETR.IO，以及文件、链接或 fumen。
yourBests = 你的纪录
noBests = 你在各模式的最佳成绩会保存在这里。

today = 今天
course = 课程
drills = 训练
yourNextLesson = 你的下一课，只需一分钟。
lessonFinished = 已完成
noSuchLesson = 没有这一课
stepOf = { $number }/{ $count }
stepLabel = 题
nextBoard = 下一题
nextLesson = 下一课
tryInDrill = 去训练中试试
answerByKey = 按方向键作答。
answerBySwipe = 在棋盘上滑动作答。
answerRight = 答对了！
answerRightNow = 这就对了。
answerWrong = 不是这步，试试更好的走法。
cannotShow = 教练暂不可用
becauseOf = 原因：{ $cause }。
progressNotSaved = 你的进度未能保存：{ $cause }。
dailyPuzzle = 每日一题
dailyPuzzleLine = 每天一个局面，所有人都一样。
dailyPuzzleDone = 已完成，明天还有新题。
ownPuzzles = 错题本
ownPuzzlesLine = 你走错的局面会变成题目再次出现。
ownPuzzlesLater = 今天没有。之后还有 { $count } 题要复习。
ownPuzzlesHow = { $count ->
    [0] 完成一局 2048，教练会把其中最差的几步出成题目。
   *[other] 每道错题会在一天、三天和一周后再次出现，直到你每次都答对。
}
ownPuzzleTask = 你曾在对局中走错过这个局面。
ratedPuzzles = 谜题
ratedPuzzlesLine = 题量不限，难度匹配你的等级分 { $rating }。
badgeNew = 新
badgeDue = { $count } 题待解
findTheMove = 找出最佳走法
puzzleTask = 有一步明显好于其他走法。
noneDue = 今天没有要解的题
puzzlesLeft = 今日剩余
rating = 等级分
ratingChanged = 等级分 { $change }
nextPuzzle = 下一题
morePuzzles = 更多谜题
drillHow = 从给定局面出发，达成目标。每次尝试的新数字块都不同。
drillFirst = 第一个 256
drillSecond = 迈向 512
drillThird = 迈向 1024
drillLast = 最后冲刺
drillRecover = 回到角落
drillCrowded = 拥挤的棋盘
drillOwn = 你自己的棋盘
goalTile = 合出 { $tile }。
goalCorner = 在 { $count } 步内把 { $tile } 送进角落。
goalLast = 坚持 { $count } 步。
drillTally = 你的成功率为 { $rate }%：{ $tried } 次中成功 { $won } 次。
drillWon = 成功了！
drillLost = 这次没成功。
movesMade = 已走步数
movesLeft = 剩余步数
giveUp = 放弃本次
tryAgain = 再试一次
followGame = 跟随其他应用
followGameLine = 在别处玩，每一步都能得到提示。
startFollowing = 开始
followHow = 在你的应用里走这一步，再在这里点新数字块出现的位置。
tapNewTile = 这是走完后的棋盘。请选择新数字块所在的格子。
youMoved = 你的走法
newTileIs = 新数字块
followOver = 无路可走了
followOverHow = 如果和你的棋盘不一样，请撤销上一个数字块。

samePieces = 相同方块
newPieces = 换一组
piecesLeft = 剩余块数
blocksDrillHow = 方块不会自己下落，慢慢来。按“重开”可立即重来。
drillStack = 三包无洞堆叠
drillQuad = 做出消四
drillDig = 挖到底
drillSpin = 做出 T 旋
drillPco = 完成全消开局
drillGrace = 完成 Grace System
drillOwnPosition = 你自己的局面
drillWonWithHint = 借助提示，你成功了。
goalPerfectClear = 清空整个场地。
goalLines = 消除 { $count } 行。
goalQuad = 一次消除四行。
goalSpin = { $count ->
    [1] 用 T 旋消除一行。
    [2] 做出 T 旋消二。
   *[3] 做出 T 旋消三。
}
goalDig = 消除所有灰色行。
goalClean = 放完所有方块，不留空洞。
goalUncover = 不留任何被盖住的空格。
goalBest = 给这一块找个好位置。
failedCovers = 那一块盖住了空格。
failedNoPieces = 方块用完了。
failedTooHigh = 剩下的方块填不满这么高的地形。
failedNoI = 消四需要 I 块，但最后一个已经用掉了。
failedNoT = 最后一个 T 块用掉了。先把它降下去，最后一步再旋转。
failedTopsOut = 方块堆到顶了。
hintPlace = 把 { $kind } 块放到虚点处。
hintHoldAndPlace = 先暂存，再把 { $kind } 块放到虚点处。
hintNoWay = 教练找不到从这里达成目标的办法。
hintShowsTheWay = 卡住时，“提示”会为你指路。
lessonDone = 这一课学完了。
ownMisdrops = 放错的方块
ownMisdropsLine = 你放错的方块会变成题目再次出现。
ownMisdropsHow = { $count ->
    [0] 完成一局 Blocks，教练会把其中最差的几次放置出成题目。
   *[other] 过些天还有 { $count } 题要复习。
}
ownMisdropTask = 你曾在对局中放错过这一块。可以使用暂存。
blocksDailyPuzzleLine = 每天一道全消题，所有人都一样。
perfectPuzzlesLine = 题量不限。你现在是 { $level } 级。
perfectPuzzleTask = 需要 { $count } 块。有一块是多余的，请善用暂存。
puzzleLevel = 等级
finesse = 极简操作
finesseLine = 用最少的按键到达每个位置，更快，也更少出错。
finesseHow = 把方块落到虚点处。
finesseTask = 把 { $kind } 块放到第 { $from }–{ $to } 列。{ $count ->
    [1] 直接落下即可。
   *[other] 算上落下共需按 { $count } 次键。长按移到墙边算一次。
}
finesseClean = 利落！
finesseMissed = 位置不对。
finesseFigure = 第 { $number }/{ $count } 块
keyCount = { $count } 次按键
finesseRound = { $count } 块中有 { $clean } 块做到了极简。
finesseOwed = { $count ->
    [0] 没有需要重练的位置。
   *[other] 有 { $count } 个位置会反复出现，直到你掌握。
}
anotherRound = 再来一轮
openers = 开局定式
openersLine = 常见的开局套路。越熟练，引导就越少。
openerDouble = 搭出 T 旋消二。
openerTriple = 搭出 T 旋消三。
openerTwoDoubles = 两包内做两次 T 旋消二。
openerSingleDouble = 先 T 旋消一，再 T 旋消二。
openerSingleTriple = 先 T 旋消一，再 T 旋消三。
openerDoubleTriple = 先 T 旋消二，再 T 旋消三。
openerTripleDouble = 先 T 旋消三，再 T 旋消二。
openerPerfect = 为第二包的全消做好准备。
openerMirrored = 这一包要用镜像摆法。
openerSpin = 轮到 T 块了：先降下去，再旋进虚点处。
openerFaded = 顺序由你决定。按“提示”可找回引导。
openerByHeart = 这次凭记忆来。按“提示”可找回引导。
openerLearned = 已掌握
openerBuilt = 定式搭好了。
openerOffShape = 那一块不在定式的位置上。
openerStuck = 按这个顺序，其余方块无法全部到位。

openerTki = TKI 3
openerPco = 全消开局（PCO）
openerMko = MKO 堆叠
openerDtCannon = DT 炮
openerGrace = Grace System
openerAlbatross = 信天翁
openerHachispin = Hachispin
openerPelican = 鹈鹕
openerSdpc = SDPC
openerMrTSpin = Mr. T-Spin’s STD
openerBtCannon = BT 炮
openerGamushiro = 糖浆（Gamushiro）
openerHoneyCup = 蜂蜜炮
openerMountainous = 山岳堆叠 2 号

courseHoles = 不留空洞
courseHolesIdea = 空格被盖住，那一行就消不掉。旋转、移动方块，直到落点影子贴合地形，下方没有空隙。
courseFlat = 堆得平整
courseFlatIdea = 先填最低处，尽量把方块横着放。平整的地形容易消行，来什么都有地方放。
courseWell = 留一口井
courseWellIdea = 空出最后一列，填满其余九列。再竖着放入 I 块就能消四，得分是四次消一的两倍。
courseHold = 善用暂存
courseHoldIdea = 暂存会收起当前方块，换上另一块。可以用它把 I 块留到以后，或换掉没处放的方块。
courseMend = 修补空洞
courseMendIdea = 把方块降下去，横移塞到屋檐下，或者消掉空洞上方的行。千万别继续往上面堆。
courseDownstack = 向下挖掘
courseDownstackIdea = 消除最上面一行之前，先看下一个缺口在哪里。别让方块剩下的部分盖住那一列。
courseSpin = T 旋
courseSpinIdea = T 形槽的一侧要有屋檐。把 T 块竖起来降入槽中，最后再旋转。这样消两行比消四得分还高。
coursePerfect = 全消
coursePerfectIdea = 数一数空格，再除以四：要用这么多块恰好填满。每个被隔开的空区都得是四格或八格。

editor = 编辑器
editorLine = 画出局面，用来求解、训练或分享。
editorField = 场地
editorKeys = 方向键移动光标，空格键涂色。按字母选择方块，G 是灰色，E 是橡皮。Shift 加方向键可边移边涂。
editorBrush = 画笔
garbage = 灰色
eraser = 橡皮
mirror = 镜像
queue = 序列
noPiece = 无
pageComment = 注释
addPage = 添加一页
removePage = 删除此页
thenPattern = 序列之后的出块表达式
patternHelp = 选填。*p7 表示一整包，*p3 表示三个不同的方块，[SZ] 表示两者之一。
playPosition = 开始玩
drillGoal = 目标
makeDrill = 设为训练
editorShare = Fumen 和链接
editorFumen = 包含所有页的 fumen
copyFumen = 复制 fumen
pasteFumen = 粘贴 fumen 或其链接
openInEditor = 在编辑器中打开
solve = 求解
solveLines = 消除行数
solveAuto = 自动
solveMovement = 允许的操作
solveHard = 仅硬降
solveSoft = 横塞和旋入
solveHalfTurns = 另加 180° 旋转
solveHolds = 使用暂存
solveCancel = 取消
solveCancelled = 已取消。
solveChance = { $percent }%：{ $total } 种序列中，有 { $successes } 种能用 { $pieces } 块消除 { $lines } 行。
solveFailures = 部分无解的序列：{ $queues }。
solveNone = 此序列无法消除 { $lines } 行。
solveFound = { $queue } 有 { $count } 种解法。
solveMore = 可能还有更多。
solveChoose = 选择一种，即可把它的步骤逐页添加。
solution = 解法 { $number }，顺序为 { $order }
finesseSetting = 非极简操作时
finesseIgnored = 忽略
finesseSignalled = 提醒
finesseRestarts = 重放该块
finesseNote = 按键次数多于所需，就是非极简操作。重放方块算作撤销，因此该局只计入辅助最佳。
showPace = 显示每秒块数和每块按键数
pace = 节奏
paceChart = 每块用时
tookSeconds = { $seconds } 秒
learnOf = 学习内容

courseCorner = 选定角落
courseCornerIdea = 大数字放在中间，会妨碍每一次合并。给它选一个角落，多用朝向这个角的两个方向。
courseCornerTask = 把最大数字送到左下角，并让它留在那里。
courseMerges = 先看再走
courseMergesIdea = 每走一步就多一个数字块，只有合并才能减少。先看看各行各列有没有相同的数字。
courseMergesTask = 找出关键的合并。
courseMainRow = 填满主行
courseMainRowIdea = 最大数字所在的行只要有空位，就可能滑动。填满之后，向右走也没问题了。
courseMainRowTask = 尽量保持最下面一行是满的。
courseOrder = 保持顺序
courseOrderIdea = 离角落越远，数字应该越小。这样每个数字都紧挨着将来的合并对象。
courseOrderTask = 别让小数字挡住大数字。
courseBuried = 别困住小数字
courseBuriedIdea = 周围全是大数字的 2 无法合并，会长时间白占一格。
courseBuriedTask = 给每个小数字都留出合并的机会。
courseForced = 留一步退路
courseForcedIdea = 数字块挤成实心的一片时，可能只剩向上一条路，被迫离开角落。要提前想到下一个数字块。
courseForcedTask = 找出不怕任何新数字块的走法。
courseChain = 搭出连锁
courseChainIdea = 在主行小数字一端的上方合出下一个数字。那里只要合并一次，就能一路合到角落。
courseChainTask = 对齐能引发连锁的那次合并。
courseRecovery = 离角后补救
courseRecoveryIdea = 谁都有丢掉角落的时候。先停一停，留意角落再次空出来的时机。
courseRecoveryTask = 把最大数字送回去。
courseCrowded = 满盘求生
courseCrowdedIdea = 空格很少时，空间比顺序更重要。想一想每种走法之后，新数字块出现在最糟位置会怎样。
courseCrowdedTask = 找出能让你活下来的走法。
courseEndgame = 合出 2048
courseEndgameIdea = 现在主行全是大数字，你只剩三行可用。不断往小数字一端补数字，依次合并。
courseEndgameTask = 向 2048 再迈一步。

streakDays = 连续 { $count } 天
streakLabel = { $count ->
   *[other] 连续天数
}
streakKept = 今天已打卡，明天再来延续纪录吧。
streakAtRisk = 今天玩一局或解一题，就能保持连续打卡。
streakNone = 玩一局或解一题，开始连续打卡。
streakTotals = 最长连续天数：{ $longest }。已玩局数：{ $games }。
calendarCaption = { $weeks } 周内，你玩了 { $count } 天。
dayPlayed = { $count ->
    [0] { $day }：练习
   *[other] { $day }：{ $count } 局
}
practiseNext = 接下来练什么
yourHabits = 你的 2048 习惯
yourBlocksHabits = 你的 Blocks 习惯
yourPractice = 你的 Blocks 练习
habitHoles = 留下空洞
habitJagged = 地形不平
habitWell = 堵住井口
habitHold = 不用暂存
habitWastedT = 浪费 T 块
habitFinesse = 按键过多
pieceHabitRate = 每 100 块 { $now } 次。
pieceHabitRates = 最近每 100 块 { $now } 次，之前为 { $before } 次。
habitCorner = 离开角落
habitMainRow = 主行留空
habitForced = 被迫离角
habitOrder = 顺序混乱
habitBuried = 困住小数字
habitMerges = 错过合并
habitRecovery = 离角后急躁
habitRate = 每 1,000 步失误 { $now } 次。
habitRates = 最近每 1,000 步失误 { $now } 次，之前为 { $before } 次。
trendFading = 在减少
trendSteady = 持平
trendGrowing = 在增多
charts = 最近的对局
noCharts = 完成两局同类对局，这里就会出现图表。
chartMatches = 比赛
chartAssisted = { $name }，有辅助
chartValues = 各局成绩，从最早起：{ $values }。
chartBetter = { $count ->
    [1] 你最近一局好于前一局的 { $before }。
   *[other] 这是你最近 { $count } 局的一般水平，好于之前的 { $before }。
}
chartWorse = { $count ->
    [1] 这是你最近一局的成绩，前一局为 { $before }。
   *[other] 这是你最近 { $count } 局的一般水平，之前为 { $before }。
}
chartSame = { $count ->
    [1] 你最近两局的成绩相同。
   *[other] 这是你最近 { $count } 局的一般水平，与之前持平。
}
milestones = 里程碑
notYet = 未达成
featTile = 合出 { $tile }
featCourse = 学完课程
featPuzzles = 解开 { $count } 道题
featStreak = 连续玩 { $count } 天
featSprint = { $count } 分钟内消除 40 行
featMarathon = 完成一局马拉松
featVersus = 战胜电脑

skip = 跳过
gotIt = 知道了
guideKeys = 按一下方向键
guideSwipe = 朝任意方向滑动
guideSlide = 所有数字块都会滑动。
guideMerge = 合并两个相同的数字
guideGoal = 数字会翻倍。你能合出 2048 吗？
guideMove = 移动方块
guideTurn = 旋转它
guideDrop = 让它落下
guideCoach = 你有一位教练
guideCoachDoes = 卡住时就按“提示”。

usually = 通常为 { $value }
lessonComing = 教练正在分析你的对局…
mergeLesson = 第 { $number } 步你{ $played ->
   *[left] 向左
    [up] 向上
    [right] 向右
    [down] 向下
}走了。{ $reason }
blocksLesson = 第 { $number } 块：{ $reason }
labelledFigure = { $label }：{ $value }
shareBeatMe = 你能超过我吗？
shareSameGame = 来玩同一局：
savePicture = 保存图片
copyText = 复制文字
send = 发送…
latestMoves = 最近几步
noMovesYet = 你走的每一步会列在这里。
roomOnBoard = 棋盘空间

modesOf = { $name } 模式
playMode = 开始：{ $name }
mergeDailyLine = 今天所有人的数字块都一样
blocksDailyLine = 今天所有人的方块都一样
boardOfSize = { $rows }×{ $columns }
boardUsual = 标准棋盘
boardTight = 节奏快，不容出错
boardRoomy = 有犯错的余地
boardRelaxed = 悠闲地玩上很久
boardEndless = 数字无穷无尽

otherErrors = 其他失误
reviewGone = 该对局已不存在。
accuracyInFull = 你的准确率为 { $accuracy }%。
keypad = 所标格子的数字
keypadHelp = 依次为每一格点选数字。
emptyCell = 空
lookAndSound = 外观和声音
vibration = 振动
arrowButtons = 屏幕方向键
showMoveCounter = 步数统计
showTimer = 计时器，每合出新数字记录分段用时
buttonsFor = 旋转和下落按钮
leftHand = 在左侧
rightHand = 在右侧
halfTurnButton = 180° 旋转按钮
previews = 预览块数
countdownLength = 倒计时
showGhost = 落点影子
showGrid = 网格
showMarks = 方块上的标记
pieceColours = 方块颜色
palette = 配色方案
paletteOwn = Tilefall 配色
paletteFamiliar = 常见配色
colourOf = { $kind } 块的颜色
resetColours = 重置颜色
entryTurn = 按住旋转键可提前旋转下一块
entryHold = 按住暂存键可提前暂存下一块
softDropCarry = 软降延续到下一块
tooManyKeys = “{ $action }”的按键数已达上限，请先移除一个。

## Gallery

galleryTitle = 两款游戏。
pauseScene = 暂停“{ $title }”
resumeScene = 继续“{ $title }”
sceneStill = 你的系统要求减少动态效果，因此此场景保持静止。
tagOf = “{ $title }”的标签
settingsOf = “{ $title }”的设置
galleryGames = 游戏
playMerge = 玩 2048
playBlocks = 玩 Blocks
gallerySubtitle = 各用一个标签。
galleryAbout = 这里每个面板都在运行真正的引擎。调好设置，再把标签复制到你自己的网页。
galleryStart = 放到你的网页上
stepScript = 把脚本放在网页旁边
downloadScript = 下载
stepLoad = 用一行代码加载
stepTag = 添加游戏
scriptTag = 脚本标签
gameTag = 游戏标签
galleryHeroes = 落地页的首屏展示
galleryMotion = 2048 的动画
snippetCopy = 复制
snippetCopied = 已复制
snippetSelected = 已选中
quickPlayerTitle = 快速 AI
heroTitle = 2048 首屏展示
blocksHeroTitle = Blocks 首屏展示
quickPlayerText = 它会往后看两步，给每个方向打分，并用四根柱条显示。走之前，会先用淡色棋盘预览它的选择。
heroText = 快速 AI 从中盘开始，用画出的滑动手势来玩，每个手势都经过真实判定。访客一触摸或按键，就能接手棋盘。
blocksHeroText = 快速 AI 在不断上涨的垃圾行中向下挖掘，任何场地和方块组合都行。点击或按键即可接手，下落途中也可以。
foldTitle = 折叠与锁定
stretchTitle = 拉伸与挤压
rewindTitle = 撤销倒放
burstsTitle = 迸裂与震动
collapseTitle = 坍塌
foldText = 刚合出的数字块在这一步里会被锁定，所以 2 2 4 会变成 4 4，而不是 8。把棋盘转一转，每个方向都是同样的折叠。
stretchText = 数字块会加速，沿途拉伸，到位时挤压。两个棋盘收到同样的快速输入，但只有我们的棋盘会执行滑动途中的输入。
rewindText = 撤销会把一步倒着播放：合并的数字块分开、滑回原位，最新的数字块缩小消失。再走同一步，还会出现同一个数字块。
burstsText = 小数字只会弹一下。从 16 起，每翻一倍，合并时就多迸出三块碎片，震动也更强；合出新的最大数字时，两者都是三倍。
collapseText = 棋盘填满时，连线会标出还能合并的数字对。最后一对消失后，数字块掉落弹跳，新棋盘从上方落下。
coloursTitle = 配色与自适应数字
coloursText = 每个数字块都有自己的颜色：在浅色和深色主题中，从奶油色经红色、紫色过渡到青色，2048 是金色，更大的则是镶金边的宝石。把数字翻倍，看它如何缩小以放进格子。
swipesTitle = 滑动判定
swipesText = 判定只看起点、终点和用时：距离短但够快就有效，接近对角线则无效。在面板上划一下，看看你的判定结果。
controlPace = 节奏
controlDepth = 深度
controlMoves = 步数
controlField = 场地
controlPieces = 方块
controlDistance = 距离
controlDiagonal = 斜向
controlFlick = 快滑
controlFlickAt = 快滑阈值
controlSpeed = 速度
controlEffects = 特效
controlTheme = 主题
foldOnce = 只合并一次
foldWithout = 没有此规则
stretchWaits = 等待每次滑动结束
rewindStart = 按退格键撤销
halveTile = 减半
doubleTile = 翻倍
foldAs = { $direction ->
   *[left] 向左折叠
    [up] 向上折叠
    [right] 向右折叠
    [down] 向下折叠
}
stretchOurs = Tilefall：已执行 { $sent }/{ $sent }
stretchOther = 等待式：已执行 { $played }/{ $sent }
rewindStep = { $direction ->
   *[undo] 撤销
    [left] 左移
    [up] 上移
    [right] 右移
    [down] 下移
} · 得分 { $score }
burstOne = 一次合并
burstLarge = 一次大合并
burstSeven = 七次合并
pairsLeft = { $count ->
    [0] 一对也不剩了
   *[other] 还剩 { $count } 对
}
swipeVerdict = { $kind ->
   *[swipe] { swipeDirection }滑动
    [flick] { swipeDirection }快滑
    [short] 太短
    [diagonal] 无效
}
swipeDirection = { $direction ->
   *[left] 向左
    [up] 向上
    [right] 向右
    [down] 向下
}

## Terminal

groupMark = ,
dayOfMonth = { $month ->
   *[1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
    [12] 12
}月{ $day }日

quit = 退出
menuKeys = ↑ ↓ 选择   ← → 切换   回车 开始   Q 退出
menuMergeDaily = 2048 每日挑战
menuSameTiles = 所有人的数字块都一样
menuBlocksMode = Blocks：{ $name }
menuBlocksDaily = Blocks 每日挑战
menuSamePieces = 所有人的方块都一样
presetLevel = 从 { $value } 级开始
presetLength = { $value }
presetRows = { $value } 行
presetBot = 电脑 { $value } 级
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = 不分包
pastGamesKeys = ↑ ↓ 选择   回车 接着玩   W 观看   F 筛选   Q 返回
menuOnly = 仅显示 { $name } 对局
menuNoGames = 玩过的对局会保存在这里
dailyOf = { $name }，每日挑战
unreadable = 无法读取
gameIsGone = 该对局已不存在。
watchPausedAgain = 这一局已暂停，观看将记为有辅助。再按 W 观看。
windowTooSmall = 窗口太小：当前为 { $size }，需要 { $needed }。
qQuits = 按 Q 退出

rowsIncoming = 来袭行数
splitAt = 合出 { $tile }
pieceLabel = 方块
moveLabel = 步数
outlookLabel = 形势
doSoftDrop = 软降
doHardDrop = 硬降
doTurnRight = 右转
doTurnLeft = 左转
doTurnHalf = 转 180°
doHold = 暂存
doUndo = 撤销
doHint = 提示
doAutoplay = 自动游玩
doPause = 暂停
doRestart = 重开
doMove = 移动
doReview = 复盘
doExport = 导出
doQuit = 退出
doUndoRedo = 撤销、重做
doHintReview = 提示、复盘
doNewGame = 新游戏
doPlayPause = 播放、暂停
doStep = 单步
doJump = 跳转
doEnd = 到结尾
doSpeed = 速度
doErrors = 失误
doKeyMoves = 关键步
doPlayFromHere = 从这里玩
doBack = 返回
enterStarts = 按回车开始
enterResumes = 按回车继续
enterPlaysAgain = 按回车再来一局
vReviews = 按 V 复盘
resultYourBest = { $result }，个人最佳
reviewAfterGame = 游戏结束后才能复盘。
noReleases = 此终端不报告按键松开，长按时会按终端自己的速率重复。
anyKeyTakesOver = 自动游玩中。按任意游戏键接手。
autoplayAt = 正以 { $speed }× 速度自动游玩。按 O 暂停。
overKeys = 游戏结束。按 V 复盘，N 开始新游戏，U 撤销一步。
wonAndOverKeys = 你合出了 2048！{ overKeys }
lastIsKept = 上一局已存入历史对局。
playingFrom = 从第 { $number } 步开始玩。
wholeIsKept = 完整对局已存入历史对局。
tableUnused = 有一张定式表未能使用：{ $cause }。

replay = 回放
playing = 播放中
replayMove = 第 { $number }/{ $count } 步
partOf = { $part } / { $whole }
reviewingMove = 正在复盘第 { $done }/{ $all } 步
reviewingPiece = 正在复盘第 { $done }/{ $all } 块
qGoesBack = 按 Q 返回
arrowContrast = 应走 { $best } 而非 { $played }
lostFromHere = 败局由此开始

notSavedBar = 未保存（按 E 导出对局）：{ $cause }
leaveUnsaved = 这一局尚未保存。请先导出；若仍要离开，请再操作一次。
unreadableLastGame = 无法打开上一局：{ $cause }。已保留为 { $file }。
unreadableFile = { $file } 有部分内容无法读取：{ $cause }。
forkedInTerminal = 这一局在另一个窗口也有进展。两个版本都已保留。
wroteFile = 已写入 { $file }
cannotWriteFile = 无法写入 { $file }：{ $cause }。
savingAgain = 保存已恢复正常。

plainHelp = 请输入 left、up、right 或 down（或 l、u、r、d），以及 undo、redo、hint、board、review、new、export、help 或 quit。
plainUnknown = { $word } 不是有效命令。{ plainHelp }
plainPlayFrom = 要从这里开始玩，请输入 @{ $number }
plainNotSaved = 未保存：{ $cause }。请试试 export。

menuLessons = 2048 课程
menuPuzzles = 2048 谜题
menuPuzzlesLine = 每日一题、错题本等
lessonOf = 第 { $number }/{ $count } 课（按 L 看更多）：{ $text }
boardLabel = 棋盘
dueLabel = 今日剩余
ratingLabel = 等级分
doAnswer = 作答
doNextBoard = 下一题
