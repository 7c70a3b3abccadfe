# Japanese. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "." }

score = スコア
best = ベスト
assistedBest = 補助ベスト
undo = 戻す
redo = 進める
newGame = 新規ゲーム
restart = 最初から
dismiss = 閉じる
export = 書き出す
notSaved = 未保存
hint = ヒント
autoplay = オート
autoplaySpeed = オートの速さ：{ $speed }倍
mergeName = 2048
mergeBoard = 2048の盤面
mergeKeys = 矢印キーでタイルを動かします。Shiftと矢印で1マスずつ読み上げ、Bで盤面を読み上げ、Uで1手戻し、Iでヒントを出します。
mergeTable = タイル
empty = 空き
moveLeft = 左へ動かす
moveUp = 上へ動かす
moveRight = 右へ動かす
moveDown = 下へ動かす
mergeHelpKeys = 矢印キーかドラッグでタイルを動かします。
mergeHelpTouch = スワイプでタイルを動かします。
mergeHelpGoal = 同じ数字は合体します。2048を目指そう。
clickToPlay = クリックでプレイ
tapToPlay = タップでプレイ
tooDiagonal = 斜めすぎます。まっすぐスワイプしよう
won = 2048達成！
over = ゲームオーバー
result = { $score }点
wonResult = 2048達成！ { $score }点
keepGoing = 続ける
playAgain = もう一度

blocksField = Blocksのフィールド
next = ネクスト
hold = ホールド
lines = ライン
linesLeft = 残りライン
level = レベル
time = タイム
pieces = ピース数
piecesASecond = ピース/秒
keysAPiece = 入力/ピース
wastedKeys = 無駄入力
rowsSent = 送った段数
rowsReceived = 受けた段数
rival = CPU { $level }
youWon = あなたの勝ち
rivalWon = CPUの勝ち
takeOver = オート中：操作すると交代
hidden = 非表示
singles = シングル
doubles = ダブル
triples = トリプル
quads = クアッド
spins = Tスピン
minis = ミニ
perfectClears = パフェ
bestCombo = 最大コンボ
start = スタート
pause = ポーズ
paused = ポーズ中
resume = 再開
finished = クリア
timeUp = タイムアップ
yourBest = 自己ベスト
bestSoFar = ベスト：{ $best }
move = 移動
turn = 回転
softDrop = ソフトドロップ
hardDrop = ハードドロップ
turnRight = 右回転
turnLeft = 左回転
turnHalf = 180°回転
halfTurnSign = 180°
describe = 読み上げ
dragAcross = 横にドラッグ
dragDown = 下にドラッグ
flickDown = 下にフリック
tapASide = 左右をタップ
swipeUp = 上にスワイプ
marathon = マラソン
marathonAim = 横一列をそろえて消そう。150ラインで高得点を目指します。
endless = エンドレス
endlessAim = 横一列をそろえて消そう。落下はどんどん速くなります。
sprint = スプリント
sprintAim = 40ラインをできるだけ速く消そう。
sprintOf = スプリント{ $lines }
sprintOfAim = { $lines }ラインをできるだけ速く消そう。
ultra = ウルトラ
ultraAim = 2分間で高得点を目指そう。
dig = 掘り{ $rows }段
digAim = おじゃま{ $rows }段をできるだけ速く消そう。
zen = 禅
zenAim = 自然落下も時間制限もなし。置いたピースも戻せます。
versus = 対戦
versusAim = 2ライン以上の同時消しでおじゃまを送り、CPUを倒そう。
classic = クラシック
classicAim = 1989年のルール。ネクストは1個で、ホールド、落下ガイド、ハードドロップはありません。
custom = カスタム
customAim = フィールド、速さ、出現方式、ピースを自由に設定。
toBeat = 目標

started = 新しいゲームです。
putAside = 前のゲームは保存されています。
bringBack = 前のゲームへ
caughtUp = このゲームは別のタブで進んでいたため、盤面を更新しました。
storageBlocked = ストレージが使えないため、ページを離れるとゲームが消えるおそれがあります。
storageFull = ストレージがいっぱいのため、ページを離れると直近の手が消えるおそれがあります。
unreadableSave = 保存したゲームを開けませんでした：{ $cause }。データはそのまま残っています。
unreadableRecords = ベスト記録の一部を読み込めませんでした：{ $cause }。コピーを残してあります。
unreadableLoad = そのゲームを開けませんでした：{ $cause }。
noEngine = ゲームを開始できませんでした：{ $cause }
putAsideUnstored = 前のゲームは、このページを離れると消えます。
forked = このゲームは別のタブでも進んでいました。両方とも保存しています。
displaced = 別のタブでもゲームが始まりました。そちらは履歴に保存しています。
makeRoom = 空きを作る
noAutoplay = 端末が動きを減らす設定のため、オートプレイは行いません。
newBest = ベスト更新！
details = 詳細
moves = 手数
splits = ラップ
nextTile = 最大タイルは{ $tile }。次は{ $next }。
coachIdle = 迷ったらヒント。良い手とその理由がわかります。
you = あなた
attackAMinute = 火力 { $rows }/分
garbageWaiting = おじゃま予告
garbageHelp = 赤いゲージは、これから来るおじゃまの量です。ラインを消すと相殺できます。

keyPeriod = { "." }
keySlash = /
keySpace = Space
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = エスケープ
sayKeyArrowLeft = 左矢印
sayKeyArrowRight = 右矢印
sayKeyArrowUp = 上矢印
sayKeyArrowDown = 下矢印
keyPad8 = セレクト
keyPad9 = スタート
gamepadButton = パッド{ $name }

sayLeft = 左
sayUp = 上
sayRight = 右
sayDown = 下
sayMove = { $direction }。{ $merges }{ $row }行{ $column }列に{ $tile }が出現。スコア{ $score }。
sayMade = { $tiles }ができました。
sayAnd = と
sayMerges = { $count }組が合体。
sayUndid = { $direction }の手を戻しました。スコア{ $score }。
sayDirectionBlocked = { $direction }には動かせません。
sayCell = { $tile }、{ $row }行{ $column }列。
sayRow = { $row }行目：{ $tiles }。
sayScore = スコア{ $score }。
sayHint = ヒント：{ $direction }。
sayWon = 2048達成、クリアです！
sayPlayOn = このまま続けることもできます。
sayNoMoves = ゲームオーバー。もう動かせません。
sayNothingToUndo = 戻せる手はありません。
sayNothingToRedo = 進められる手はありません。

clearSingle = シングル
clearDouble = ダブル
clearTriple = トリプル
clearQuad = クアッド
clearSpin = Tスピン{ $lines }
clearMini = Tスピンミニ{ $lines }
clearBackToBack = Back to Back
clearCombo = { $count }コンボ
clearPerfect = パーフェクトクリア
levelUp = レベル{ $level }
sayCount = { $seconds }。
sayStarted = スタート。
sayPaused = ポーズ中。
sayPlaceHint = ヒント：{ $piece }{ $row }
hintHold = まずホールド
hintByQuick = 早指しAI
hintPerfectIn = { $count ->
    [1] この手でパフェ
   *[other] あと{ $count }手でパフェ
}
finesseFault = 無駄入力{ $count }回
tapLeft = 左に1マス
tapRight = 右に1マス
leftToWall = 左の壁まで
rightToWall = 右の壁まで
shortestWay = 最短の操作：{ $way }。
finesseWay = 今のピースの最短操作：
splitAhead = { $lines }ライン：{ $seconds }秒リード
splitBehind = { $lines }ライン：{ $seconds }秒遅れ
paceSpeed = { $count }/秒
paceKeys = { $count }入力/個
sayIncoming = おじゃま予告{ $rows }段。
sayVersusWon = 勝ちました。タイム{ $time }。
sayBlocked = 動かせません。
sayUndone = 戻しました。
sayNoPieceToUndo = 戻せる手はありません。
sayLocked = 固定。
sayHeld = { $kind }をホールド。
sayGarbage = おじゃま{ $rows }段。
sayFinished = クリア。タイム{ $time }、スコア{ $score }。
sayTimeUp = タイムアップ。スコア{ $score }。
sayToppedOut = ゲームオーバー。スコア{ $score }。
sayPiece = { $kind }、上から順に{ $rows }。
sayColumn = { $from }列目
sayColumns = { $from }列目から{ $to }列目
sayAtRow = 位置は{ $row }段目。
sayLands = { $row }段目に着地。
sayGaps = 下のすき間は{ $count }マス。
sayWouldClear = { $count }ライン消えます。
sayHeights = 高さは左から{ $heights }。
sayHoles = { $row }段目の穴：{ $columns }。
sayNext = ネクスト：{ $kinds }。
sayTotals = スコア{ $score }、{ $lines }ライン。

## Coach

coachLeft = 左
coachUp = 上
coachRight = 右
coachDown = 下
coachOnlyMove = 動かせるのは{ $direction }だけです。
coachSafer = { $direction }のほうが安全です。{ $moves }手以内に詰む確率は{ $risk }で、{ $rival }だと{ $rivalRisk }です。
coachWins = { $direction }なら2枚の{ $half }が{ $tile }になり、クリアです。
coachMakes = { $direction }なら2枚の{ $half }が{ $tile }になります。{ $rival }だとそれを逃します。
coachKeepsCorner = { $direction }なら{ $tile }を角に保てます。{ $rival }だと角から出てしまいます。
coachReachesCorner = { $direction }なら{ $tile }が角に入ります。{ $rival }だと入りません。
coachAvoidsForced = { $direction }なら逃げ道が残ります。{ $rival }だと、次のタイル次第で{ $tile }を角から動かすしかなくなります。
coachFillsRow = { $direction }なら{ $tile }のある列をより埋めておけます。{ $rival }だとすき間が残ります。
coachAvoidsBurying = { $direction }なら{ $tile }を合体できる形で残せます。{ $rival }だと大きなタイルに埋もれます。
coachKeepsOrder = { $direction }のほうが並びが整います。{ $rival }だと{ $larger }と角の間に{ $smaller }が挟まります。
coachPairs = { $direction }なら2枚の{ $tile }が並び、合体を狙えます。{ $rival }だと離れたままです。
coachMoreRoom = { $direction }のほうが余裕ができます。空きは{ $free }マスで、{ $rival }だと{ $rivalFree }マスです。
coachHolds = { $direction }なら{ $tile }は動きません。{ $rival }だと動いてしまいます。
coachChains = { $direction }なら{ $tile }が{ $double }の隣に残り、連鎖を狙えます。{ $rival }だとそうなりません。
coachLeaves = { $direction }なら{ $free }マス空き、この先の数手も最も安定します。
coachLeavesOne = { $direction }だと空きは1マスですが、この先の数手は最も安定します。
coachByQuick = 早指しAI：{ $sentence }
coachByExact = 完全解析：{ $sentence }
coachByTable = 大きなタイルを動かさずに次の{ $tile }を作れる正確な確率です。{ $sentence }
coachBest = 最善
coachGood = 好手
coachWeak = 疑問
coachBad = 悪手
coachBlocked = 不可
coachSafe = 安全
coachRisk = 危険度{ $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = 確率{ $amount }
coachPointsLess = { $amount }点の損
coachMarksLess = 評価値{ $amount }の損
coachRating = { $direction }：{ $value }、{ $risk }。

storyNoMove = まだ1手も動かしていません。
storyNoStake = まだ勝負どころはありません。
storyNotOver = ゲームはまだ続いています。
storyLostAt = { $cause }、{ $number }手目で負けが決まりました。
storyLostFrom = { $cause }、{ $number }手目から崩れていきました。
causeBoard = すでに埋まりそうな盤面だったため
causeChoices = 手の選び方が響いて
causeMostlyChoices = 運よりも手の選び方が響いて
causeBoth = 手の選び方と不運が重なって
causeMostlyLuck = 手の選び方よりも不運が響いて
causeLuck = 運に恵まれず
storyUntidy = ミスはありませんが、小さな損が積み重なりました。
storyGoodLuck = タイル運は全体的に良好でした。
storyAverageLuck = タイル運はふつうでした。
storyPoorLuck = タイル運は全体的にいまひとつでした。
storyRough = 早指しAIの数値は目安です。
storyExact = 数値は正確です。
moveForced = { $played }に動かしました。唯一の手です。
moveNoStake = { $played }に動かしました。勝敗には影響しない場面です。
moveBest = { $played }に動かしました。最善手です。
moveGood = { $played }に動かしました。好手ですが、{ $best }がわずかに上でした。
moveInaccuracy = { $played }に動かしました。疑問手です。
moveMistake = { $played }に動かしました。悪手です。
moveBlunder = { $played }に動かしました。大悪手です。
moveWithoutCorner = { $tile }が角から外れているため、どの手も難しくなっています。
moveCost = 平均で{ $points }点の損です。
moveContrast = { $played }ではなく{ $best }
tileLucky = 次のタイルは幸運でした。
tileGoodAndLikely = 次のタイルに助けられました。
tileUnlucky = 次のタイルは不運でした。
tileBadAndLikely = 次のタイルで形勢が悪くなりました。

lessonCorner = 最大タイルは同じ角に置きましょう。角から出したり、戻さなかったりした手が{ $count }回ありました。
lessonNoCorner = 最大タイルは角で育て、動かさないようにしましょう。このゲームの{ $share }で角から外れていました。
lessonMainRow = 最大タイルがずれないよう、まずその列を埋めましょう。すき間を残した手が{ $count }回ありました。
lessonForced = 角を崩さずに動かせる手を残しましょう。次のタイル次第でそれがなくなる手が{ $count }回ありました。
lessonOrder = 角から大きい順に並べましょう。小さなタイルで大きなタイルの道をふさいだ手が{ $count }回ありました。
lessonBuried = 小さなタイルは合体できる場所に置きましょう。大きなタイルの間に埋もれさせた手が{ $count }回ありました。
lessonMerges = 動かす前に同じ数字を探しましょう。合体や、その準備のチャンスを逃した手が{ $count }回ありました。
lessonRecovery = 最大タイルが角からずれたら、落ち着きましょう。ずれた後に形を悪くした手が{ $count }回ありました。

verdictBest = 最善手です。{ $why }
verdictGood = { $direction }は好手ですが、最善ではありません。{ $why }
verdictInaccuracy = { $direction }は疑問手です。{ $why }
verdictMistake = { $direction }は悪手です。{ $why }
verdictBlunder = { $direction }は大悪手です。{ $why }
verdictWarning = 本当にいいですか？ { $why }このまま進めるなら、もう一度{ $played }に動かしてください。

storyNoPiece = まだピースを置いていません。
storyLostFromPiece = { $number }手目の後、地形を立て直せませんでした。
storyWasted = 無駄な入力が{ $count }回ありました。
judgedVersus = 火力と安全性で評価しています。
judgedScore = スピンやBack to Backを含む得点で評価しています。
judgedClean = クアッドに向けた積みのきれいさで評価しています。
judgedSprint = 積みのきれいさと低さで評価しています。
judgedDig = おじゃまを掘る速さで評価しています。
judgedQuick = このルールでは早指しAIが評価するため、数値は目安です。
pieceInColumn = { $kind }を{ $from }列目
pieceInColumns = { $kind }を{ $from }～{ $to }列目
pieceAtColumn = { $kind }を{ $from }列目
pieceAtColumns = { $kind }を{ $from }～{ $to }列目
placedForced = { $place }に置きました。どこに置いてもゲームオーバーでした。
placedBest = { $place }に置きました。最善手です。
placedGood = { $place }に置きました。好手です。
placedInaccuracy = { $place }に置きました。疑問手です。
placedMistake = { $place }に置きました。悪手です。
placedBlunder = { $place }に置きました。大悪手です。
placedWasted = 入力が{ $count }回余分でした。
placeBetter = { $way }ほうが良い手でした。{ $why }。
placeALittleBetter = { $way }ほうが少し良い手でした。{ $why }。
wayHold = ホールドして{ $place }に置く
wayNoHold = ホールドせずに{ $place }に置く
wayElsewhere = { $place }に置く
waySpin = 回転入れする
wayRotated = 同じ場所に別の向きで置く
placedSlowly = 迷いがあり、{ $seconds }秒かかりました。
paceSummary = ふだんの1手は{ $usual }秒でした。{ $count ->
    [0] 長く止まることはありませんでした。
   *[other] 特に遅かった{ $count }手で{ $lost }秒ロスしました。
}
lessonHoles = 落とす前に落下ガイドを確認しましょう。空きマスをふさいだ手が{ $count }回ありました。
lessonJagged = どのピースも置けるよう、平らに積みましょう。塔や急な段差を作った手が{ $count }回ありました。
lessonWell = Iのために縦1列を空けておきましょう。その縦穴をふさいだ手が{ $count }回ありました。
lessonHold = 置き場のないピースはホールドしましょう。もう一方のピースのほうが良かった手が{ $count }回ありました。
lessonWastedT = ここではスピンがずっと有利なので、Tは取っておきましょう。スピンせずに置いたTが{ $count }個ありました。
lessonFinesse = 入力を減らしましょう。遠回りな操作をした手が{ $count }回ありました。
whyPerfectClear = { $count ->
    [1] それでパーフェクトクリアになります
   *[other] そこから{ $count }手でパーフェクトクリアになります
}
whyTopsOut = 実際の手ではゲームオーバーになります
whyNoRoom = 実際の手では後のピースの置き場が足りません
whyCovers = 実際の手では空きを{ $count }マスふさいでしまいます
whyClears = それで{ $clear }になります
whyMiniSpin = それでTスピンミニ{ $clear }になります
whySpin = それでTスピン{ $clear }になります
whySingle = シングル
whyDouble = ダブル
whyTriple = トリプル
whyQuad = クアッド
whyBurns = より良い消し方のためにラインを温存できます
whyLower = 地形を{ $count }段低く保てます
whyFlatter = 地形がより平らになります
whyAhead = この後のピースとかみ合います

## Page

games = ゲーム
menu = メニュー
daily = デイリー
challenge = チャレンジ
pastGames = 履歴
settings = 設定
close = 閉じる
reload = 再読み込み
updateReady = Tilefallの新しいバージョンがあります。
blocksName = Blocks
working = お待ちください…

myGame = 自分のゲーム
dailyOn = { $day }のデイリー
unreadableLink = リンクを開けませんでした：{ $cause }。
challengeOpen = 目標 { $target }
challengeBeaten = { $target }を突破
challengeHelped = { $target }を突破（補助あり）
challengeTied = { $target }とタイ
challengeMissed = { $target }に届かず
mergeChallenge = このリンクで同じゲームが始まります。同じ手には同じタイルが出ます。
blocksChallenge = このリンクで同じゲームが始まります。ピースの順番も同じです。
pointsToBeat = あなたの{ $target }点が目標スコアになります。
scoreToBeat = あなたの記録{ $target }が目標スコアになります。
timeToBeat = あなたの記録{ $target }が目標タイムになります。
copyByHand = 選択しました。そのままコピーしてください。
challengeLink = チャレンジリンク
privateLink = このアドレスはこの端末でのみ開けます。友だちは自分のTilefallの「記録」→「読み込む」に貼り付ければ遊べます。
share = 共有
copyLink = リンクをコピー
copied = コピーしました。

ghost = ゴースト
aheadByLines = { $count }ラインリード
behindByLines = { $count }ライン遅れ
aheadByPoints = { $count }点リード
behindByPoints = { $count }点ビハインド
neckAndNeck = 互角
ghostMovesLeft = { $count ->
    [0] ゴーストのゲームはここまでです。
   *[other] ゴーストは残り{ $count }手です。
}
ghostDamaged = このリンクのゴーストは壊れているか、途中で切れています。目標記録には挑戦できます。
ghostInLink = 友だちはあなたのゴーストと競えます。
ghostTooLong = このゲームは長すぎてリンクに収まりません。友だちと競うには、ファイルも送ってください。
saveGameFile = ファイルを保存
reply = 返信
shareReply = そちらの記録は{ $target }。こちらの結果は：
race = 競う

friends = 友だち
playAFriend = 友だちと対戦
playAFriendLine = リンクで、1画面で、リアルタイムで
liveRoom = ルームでリアルタイム対戦
liveRoomLine = 最大8人、それぞれの端末で。アカウントは不要です。
openRoom = ルームを作る
howToHost = ルームにはTilefallのプログラムが必要です。同じネットワークのパソコンで次を実行し、表示されたアドレスを開いてください：
oneScreen = 1画面で2人対戦
oneScreenLine = キーボード1台、ゲームパッド2台、またはタブレットで並んで対戦。
raceAGhost = ゴーストと競う
raceAGhostLine = ゲームをリンクで送ろう。友だちは同じ配列でゴーストと競い、結果を返せます。
sendMyGame = ゲームを送る
raceMyBest = ベストと競う
raceAFile = ファイルと競う
noBestToRace = このモードにはまだ自己ベストがありません。まず補助なしで最後までプレイしましょう。
noGhostOfGame = そのゲームにはゴーストがありません。補助なしの結果が必要です。禅、対戦、他のプログラムのゲームは使えません。

room = ルーム
inviteFriends = 友だちを招待
inviteLine = コードを読み取るか、リンクを開いてもらいましょう。
roomLink = このルームのリンク
roomCode = このルームのリンクのQRコード
yourName = 名前
contest = ゲーム
contestVersusAim = 2ライン以上の同時消しでおじゃまを送ります。最後まで残った人の勝ちです。
contestSprint = スプリント{ $lines }ライン
contestSprintAim = 先に{ $lines }ライン消した人の勝ちです。
contestTile = { $tile }レース
contestTileAim = 先に{ $tile }のタイルを作った人の勝ちです。
contestScore = { $minutes }分スコアアタック
contestScoreAim = 時間切れの時点でスコアが最も高い人の勝ちです。
hostChooses = ゲームはホストが選びます。
players = プレイヤー
addBot = CPUを追加
removeMember = { $name }をゲームから外す
memberYou = { $name }（あなた）
memberReady = 準備OK
memberAway = 離席中
memberWatches = 観戦中
memberReviews = 解析中
memberOut = 脱落
memberLeft = 退出
winCount = { $count }勝
imReady = 準備OK
notReady = 準備中
takeSeat = 参加する
watchOnly = 観戦する
rematch = 再戦
changeGame = ゲームを変更
touchHelp = それぞれ自分の盤面をスワイプします。
gamepadsHelp = 1台目のゲームパッドが左側、2台目が右側です。Escでポーズします。
roomNeedsPlayers = 対戦には2人必要です。
roomOthersReady = あなたの準備ができたら始まります。
roomWaitsForAll = 全員の準備ができたら始まります。
roomWaitsForYou = ほかの全員は準備できています。
roomWaitsForReview = { $name }が前のラウンドを解析中です。
roomWatching = このラウンドは観戦中です。
nextContest = 次は「{ $name }」です。
leaveRound = ラウンドを抜けますか？
leaveRoundLine = 負けになり、席と勝利数もなくなります。
leaveRoom = 抜ける
roomWaitsFor = { $name }を待っています。
roomWaitsForSome = あと{ $count }人を待っています。
roundWonBy = { $name }の勝ち
roundDrawn = 引き分け
rowsSentCount = 火力{ $count }段
saveReplayOf = { $name }のリプレイを保存
reviewOf = { $name }のプレイを解析
badgeMatch = 試合
badgePlace = { $players }人中{ $place }位
gameKept = ここまでのゲームは履歴にあります。
connectAgain = 再試行
roomConnecting = 接続中…
roomReconnecting = 再接続中…
roomLost = ルームに接続できません。サーバーが停止した可能性があります。
roomGone = ルームが閉じられたか、リンクが間違っています。
roomTooMany = サーバーのルーム数が上限に達しています。後でお試しください。
roomFull = このルームは満員です。定員は{ $count }人です。
roomIdle = { $minutes }分間操作がなかったため、ルームを閉じました。
roomReplaced = このルームは別のタブで開かれました。
roomOtherVersion = サーバーのTilefallとバージョンが違います。ページを再読み込みしてください。
roomTooFast = 入力の頻度が上限を超えたため、サーバーが接続を切りました。
roomIllegal = このページの送信内容を受け付けられず、サーバーが接続を切りました。

modes = モード
mode = モード
digName = 掘り
marathonLine = 加速する中で高得点を
sprintLine = タイムアタック
ultraLine = 2分間のスコアアタック
digLine = おじゃまを掘り切ろう
versusLine = CPUより長く生き残ろう
zenLine = 落下なし、手も戻せる
classicLine = 1989年のルール
customLine = 好きなフィールドとピースで
modeAtLevel = { $name } レベル{ $level }
modeLength = 長さ
marathonLength = 150ライン
startLevel = 開始レベル
rowsOfGarbage = おじゃまの段数
botLevel = CPUのレベル
botBeginner = 入門
botGentle = やさしい
botCasual = お気軽
botSteady = 堅実
botKeen = 本気
botSharp = 強敵
botExpert = 達人
botMaster = 名人
botChampion = 王者
botUnbeatable = 無敵
fieldSize = フィールドサイズ
gravity = 落下速度
gravityByLevel = レベル連動
gravityNone = なし
gravityOneRow = 毎秒1段
gravityRows = 毎秒{ $rows }段
dealer = 出現方式
dealerBag = 全種1巡
dealerUniform = 完全ランダム
piecesSeven = 通常の7種
piecesSix = 変わり種6種
takeOverButton = 交代する

whichGames = 表示するゲーム
bothGames = 両方
noPastGames = 遊んだゲームはここに残ります。見返したり、続きを遊んだりできます。
showMore = もっと見る
exportThisGame = このゲームを書き出す
mergeOfSize = 2048（{ $rows }×{ $columns }）
points = { $score }点
moveCount = { $count }手
lineCount = { $count }ライン
largestTile = タイル{ $tile }
oddsOfFours = 4の確率{ $percent }%
toppedOut = ゲームオーバー
badgeOnBoard = プレイ中
badgeDaily = デイリー { $day }
badgeWon = 勝利
badgeUnfinished = 途中
badgeAssisted = 補助あり
badgeFrom = { $program }から
matchRound = 試合 第{ $number }ラウンド
unreadableGame = 読み込めないゲーム
damagedRecords = 破損したベスト記録
damagedSettings = 破損した設定
damagedProgress = 破損した進行状況
damagedCopy = 見つかった時点のコピー
makeRoomNote = この一覧のうち、ベストのゲーム、最新の{ $count }件、各モード・サイズでプレイ中の自分のゲームは残ります。
deleteOlder = 古いゲームを削除
deleted = { $count ->
    [0] この一覧に削除できる古いゲームはありません。
   *[other] { $count }件削除しました。
}
stillFull = ストレージはまだいっぱいです。このサイトの他のページが使っている可能性があります。
restore = 復元
storageFailed = ストレージのエラー：{ $cause }。

figureTile = 最大タイル
figureMoves = 手数
figureNumber = { $number }
bestGravity = 落下速度：{ $gravity }

mergeCaption = { $moves }/{ $length }手 · { $score }点
blocksCaption = { $time } / { $length } · { $lines }ライン · { $score }点
stepFirst = { $unit ->
   *[move] 最初の手
    [second] 先頭へ
}
stepPrevious = { $unit ->
   *[move] 前の手
    [piece] 前のピース
    [second] 1秒戻る
}
stepNext = { $unit ->
   *[move] 次の手
    [piece] 次のピース
    [second] 1秒進む
}
stepLast = { $unit ->
   *[move] 最後の手
    [second] 末尾へ
}
position = 再生位置
playbackSpeed = 再生速度
play = プレイ
playReplay = 再生
delete = 削除
reopen = 開き直す
playOn = 続きから
watch = 見る
watchPaused = ポーズ中のためフィールドを隠しています。今見ると「補助あり」になります。

review = 解析
reviewProgress = 解析の進み具合
nextError = 次のミス
playFromHere = ここからプレイ
outlookLegend = 形勢
reviewWorking = { $unit ->
   *[move] コーチがすべての手を確認中…
    [piece] コーチがすべてのピースを確認中…
}
reviewPlace = { $unit ->
   *[move] { $count }手中{ $number }手目
    [piece] { $count }手中{ $number }手目
}
reviewMoment = { $unit ->
   *[move] { $number }手目
    [piece] { $number }手目
}
reviewMoments = { $unit ->
   *[move] 勝負を分けた手
    [piece] 勝負を分けたピース
}
outlookBy = { $unit ->
   *[move] 1手ごとの形勢
    [piece] ピースごとの形勢
}
reviewSpoken = { $place }、形勢{ $outlook }%。{ $text }
reviewLostHere = ここから敗勢
reviewTry = おすすめ：{ $better }
reviewFailed = ゲームを解析できませんでした：{ $cause }。
reviewPaused = ポーズ中のためフィールドを隠しています。今解析すると「補助あり」になります。
reviewNow = 今すぐ解析
accuracy = 精度
accuracyLabel = 精度
lessons = 改善ポイント
lessonNumber = レッスン{ $number }
lessonExample = 例 { $number }/{ $count }
practise = 練習する
drillThis = この盤面をドリルにする
commentsOn = ここからはコーチが1手ごとに評価します。
guardSetting = 大悪手の前に確認する
guardNote = 手助けにあたるため、そのゲームは「補助あり」になります。
accuracySpoken = 精度{ $accuracy }。{ $story }
gradeBest = 最善手
gradeGood = 好手
gradeInaccuracy = 疑問手
gradeMistake = 悪手
gradeBlunder = 大悪手
gradeForced = 必然
blocksLegend = 薄い色：実際の手　点線：より良い手
mergeMethod = コーチはまず、あなたの腕前を見積もります。グラフは、同じくらいの腕前の人があと数百手生き残れる確率の目安です。各手は、新しいタイルの運が絡む前に、その確率をどれだけ失ったかで評価します。精度は、1手ごとに失う可能性があった分のうち、守れた割合です。
blocksMethod = CPUはピースごとに、あなたの置き方と自分の置き方の両方からネクストを先読みし、モードの目的に沿ってプレイします。グラフの形勢はゲームオーバーから理想の地形までを表し、各手はそれをどれだけ下げたかで評価します。精度は最善手を100、大悪手を0として計算します。

import = 読み込む
importTitle = ゲームの読み込み
importAbout = Tilefall、2048verse、Jstris、TETR.IOのゲーム、チャレンジリンク、fumen、2048のスクリーンショットを、貼り付けるか選択してください。
chooseSide = ラウンドとプレイヤーを選択
roundNumber = 第{ $number }ラウンド
playerNumber = プレイヤー{ $number }
exportVerse = 2048verse用
chooseFiles = ファイルを選択…
open = 開く
fileTooLarge = 上限の{ $limit } MiBを超えています
fileRefused = { $file }：{ $cause }。
notImportable = セーブデータ、リプレイ、バックアップ、リンク、fumenのどれでもありません
openAlone = リンク、局面、画像、試合は1つずつ開いてください
imported = ゲームを{ $count }件読み込み、{ $added }件を履歴に追加しました。
restored = バックアップを復元しました。ゲーム{ $count }件のうち、{ $added }件が新規です。
backup = バックアップ
backupAbout = ゲーム、ベスト、進行状況、設定を1つのファイルにまとめます。別の端末で復元すれば引き継げます。
restoreNote = 復元は今のデータに追加するだけです。ゲームが消えたり、ベストが下がったりすることはありません。
installNote = しばらく開いていないサイトのゲームは、ブラウザに消されることがあります。防ぐには、ブラウザのメニューの「インストール」か「ホーム画面に追加」でTilefallをインストールしてください。
saveBackup = バックアップを保存
restoreBackup = バックアップを復元…
backupSaved = バックアップをダウンロード先に保存しました。
backupFailed = バックアップを作成できませんでした：{ $cause }。
restoreFailed = そのファイルは復元できませんでした：{ $cause }。
backupReminder = このブラウザでは、いつかゲームが消えるおそれがあります。

fumen = fumen
fumenPosition = この局面のfumen
fumenPositionAbout = 表示中のフィールドとピースを、fumenエディタに貼り付けられます。
copyPosition = この局面をコピー
fumenGame = ゲーム全体のfumen
fumenGameAbout = ゲーム全体を、1ピース1ページで収めます。
copyGame = ゲームをコピー
choosePage = ページを選択
fumenPage = ページ
fumenPageOf = { $page }/{ $pages }ページ
previousPage = 前のページ
nextPage = 次のページ
playThisPage = このページをプレイ

enterBoard = 盤面を入力
pasteBoard = 盤面の貼り付けもできます。たいていの形式に対応し、プレイ中のゲームはそのまま残ります。
boardAsRead = 読み取った盤面
cellAt = { $row }行{ $column }列
chooseScreenshot = スクショ…
yourScreenshot = スクリーンショットの盤面
readingPicture = 画像を読み取り中…
notAPicture = 画像を開けません。PNG、JPEG、WebPのいずれかにしてください
compareWithPicture = { $count ->
    [0] 違うマスがあれば、そのマス、正しいタイルの順にタップしてください。
   *[other] 印のついた{ $count }マスを確認し、正しいタイルをタップしてください。
}
unsureCell = { $cell }、要確認
noTileYet = 盤面にまだタイルがありません。
clear = 全消去
playIt = プレイ
getHint = ヒントを見る
readAsExponents = 数字を指数として読み取りました。1は2、2は4という具合です。
readWithoutMargins = 見出しや空行を除くと正方形になるため、それらを省きました。
readAsOblong = 盤面を{ $size }（行×列）として読み取りました。
readAsOriginal = オリジナル版2048のセーブデータです。
readWithoutLine = 「{ $line }」の行は省きました。

unreadableProgress = 進行状況の一部を読み込めませんでした：{ $cause }。コピーを残してあります。
unreadableSettings = 設定の一部を読み込めませんでした：{ $cause }。コピーを残してあります。
language = 言語
languageAuto = ブラウザに合わせる
languageNeedsStorage = 言語はストレージが使えるときだけ変更できます。
themeAuto = システム
themeLight = ライト
themeDark = ダーク
themeContrast = くっきり
themeClassic = クラシック
effectsFull = フル
effectsCalm = 控えめ
effectsOff = オフ
galleryInvitation = 動きを見たり、自分のサイトに埋め込んだりするには：
columns = 列数
rows = 行数
boardSize = 盤面サイズ
oddsOfFour = 4が出る確率
sizeNote = ゲームとベストはサイズと確率ごとに保存されます。切り替えても消えません。
swipeDistance = スワイプ距離
tuneSwipes = スワイプの詳細設定
flickDistance = フリック距離
flickSpeed = フリック速度
diagonalMargin = 斜めの無効範囲
flickNote = 短いスワイプでも、フリックなら有効です。斜めに近いものは無効です。
keys = キー
touchControls = タッチ操作
gestures = ジェスチャー
gesturesAndButtons = ジェスチャーとボタン
tuneHandling = 操作感の詳細設定
das = リピート開始（DAS）
arr = リピート間隔（ARR）
dcd = 出現時の待ち時間（DCD）
softDropSpeed = ソフトドロップ速度
instant = 即時
handlingNote = 間隔0は即時です。1フレームは約17ミリ秒。クラシックは専用の操作感になります。
keysAndGamepad = キーとゲームパッド
pressKey = キーを押す…
remove = 削除
keysReset = キーを初期設定に戻しました。
resetKeys = キーをリセット
theme = テーマ
effects = エフェクト
reducedMotionNote = 端末が動きを減らす設定のため、エフェクトはオフのままです。
effectSpeed = エフェクト速度
galleryLink = ギャラリー
keysMove = 矢印、WASD、HJKL
keysUndo = Backspace、U、Ctrl+Z
keysRedo = Y、Ctrl+Y、Ctrl+Shift+Z
keysHint = I、?
keysReview = V
keysAutoplay = O、P
keysNewGame = N、R
keysReadCells = Shift + 矢印
keysReadBoard = B
goOn = 続ける、もう一度
readCells = 1マスずつ読み上げ
readBoard = 盤面を読み上げ
mergeGamepad = ゲームパッドでは、方向キーか左スティックで動かし、Xで1手戻し、Yでヒントを出します。
keyBound = { $key }を「{ $action }」に割り当てました。
keyMoved = { $key }を「{ $old }」から「{ $action }」に変更しました。
keyRemoved = { $key }を解除しました。
pressKeyFor = 「{ $action }」に使うキーかゲームパッドのボタンを押してください。Tabで中止します。
addKey = 「{ $action }」にキーを追加
removeKey = 「{ $action }」から{ $key }を解除

places = ナビゲーション
learn = 学ぶ
progress = 記録
back = 戻る
sound = 音
reviewAGame = ゲームを解析
reviewAGameLine = 損が大きかった手をコーチが教えます。そこからやり直すこともできます。
noGameToReview = ゲームを遊ぶと、コーチと一緒に振り返れます。
tryThings = いろいろ試す
enterBoardLine = 他の2048で行き詰まったら、スクショか盤面の入力でヒントをもらおう。
practiseBlocks = Blocksを練習
practiseBlocksLine = 自然落下も時間制限もなし。手を戻せて、ヒントも使えます。
bringGame = 他からゲームを読み込む
bringGameLine = 2048verse、Jstris、TETR.IO、ファイル、リンク、fumenから。
yourBests = 自己ベスト
noBests = 各モードのベスト記録がここに残ります。

today = 今日
course = コース
drills = ドリル
yourNextLesson = 次のレッスンです。1分でできます。
lessonFinished = 修了
noSuchLesson = そのレッスンはありません
stepOf = { $number }/{ $count }
stepLabel = 問
nextBoard = 次へ
nextLesson = 次のレッスン
tryInDrill = ドリルで試す
answerByKey = 矢印キーで答えてください。
answerBySwipe = 盤面をスワイプして答えてください。
answerRight = 正解！
answerRightNow = その手です。
answerWrong = 残念。もっと良い手を試しましょう。
cannotShow = コーチを利用できません
becauseOf = 原因：{ $cause }。
progressNotSaved = 進行状況を保存できていません：{ $cause }。
dailyPuzzle = 今日のパズル
dailyPuzzleLine = 1日1問、みんな同じ問題です。
dailyPuzzleDone = クリア済み。明日は新しい問題が出ます。
ownPuzzles = ミスの復習
ownPuzzlesLine = 間違えた手がパズルになって出題されます。
ownPuzzlesLater = 今日はありません。後日{ $count }問出題されます。
ownPuzzlesHow = { $count ->
    [0] 2048を最後まで遊ぶと、特に悪かった手をコーチがパズルにします。
   *[other] 毎回正解できるまで、1日後、3日後、1週間後に再出題されます。
}
ownPuzzleTask = 以前のゲームで間違えた盤面です。
ratedPuzzles = パズル
ratedPuzzlesLine = レート{ $rating }に合った問題を好きなだけ。
badgeNew = 新着
badgeDue = 残り{ $count }問
findTheMove = 最善手を見つけよう
puzzleTask = はっきり良い手が1つあります。
noneDue = 今日の問題はありません
puzzlesLeft = 今日の残り
rating = レート
ratingChanged = レート { $change }
nextPuzzle = 次のパズル
morePuzzles = 他のパズル
drillHow = 決まった盤面から目標を目指します。出るタイルは毎回変わります。
drillFirst = はじめての256
drillSecond = 次は512
drillThird = 次は1024
drillLast = ラストスパート
drillRecover = 角に戻そう
drillCrowded = 混み合った盤面
drillOwn = 自分の盤面
goalTile = { $tile }を作ろう。
goalCorner = { $count }手以内に{ $tile }を角に入れよう。
goalLast = { $count }手生き残ろう。
drillTally = 成功率は{ $rate }%（{ $tried }回中{ $won }回）です。
drillWon = 成功！
drillLost = 今回は残念。
movesMade = 手数
movesLeft = 残り手数
giveUp = あきらめる
tryAgain = もう一度
followGame = 他のアプリと並べて使う
followGameLine = 他で遊んでいるゲームに、1手ごとのヒントを出します。
startFollowing = スタート
followHow = お使いのアプリでこの手を動かし、タイルが出たマスをここでタップしてください。
tapNewTile = 動かした後の盤面です。新しいタイルが出たマスを選んでください。
youMoved = 動かした方向
newTileIs = 出たタイル
followOver = もう動かせません
followOverHow = 盤面が違う場合は、最後のタイルを取り消してください。

samePieces = 同じピースで
newPieces = 別のピースで
piecesLeft = 残りピース
blocksDrillHow = 自然には落ちないので、じっくり考えましょう。「最初から」ですぐやり直せます。
drillStack = 3巡きれいに積む
drillQuad = クアッドを組む
drillDig = 底まで掘る
drillSpin = Tスピンを組む
drillPco = 開幕パフェ積みを仕上げる
drillGrace = グレースシステムを仕上げる
drillOwnPosition = 自分の局面
drillWonWithHint = ヒントありで成功しました。
goalPerfectClear = フィールドを全部消そう。
goalLines = { $count }ライン消そう。
goalQuad = 4ライン同時に消そう。
goalSpin = { $count ->
    [1] Tスピンで1ライン消そう。
    [2] Tスピンダブルを決めよう。
   *[3] Tスピントリプルを決めよう。
}
goalDig = 灰色の段をすべて消そう。
goalClean = 穴を作らずに全ピースを置こう。
goalUncover = ふさがれたマスをなくそう。
goalBest = このピースの良い置き場を見つけよう。
failedCovers = その置き方では空きマスをふさいでしまいます。
failedNoPieces = ピースがなくなりました。
failedTooHigh = 残りのピースでは、その高さまで埋められません。
failedNoI = クアッドにはIが必要ですが、もう残っていません。
failedNoT = Tはもう残っていません。Tは下ろしてから、最後に回転させましょう。
failedTopsOut = 一番上まで積み上がりました。
hintPlace = { $kind }を点線の位置に置きましょう。
hintHoldAndPlace = ホールドして、{ $kind }を点線の位置に置きましょう。
hintNoWay = ここから目標に届く手順は見つかりませんでした。
hintShowsTheWay = 迷ったらヒントで手順を確認できます。
lessonDone = このレッスンはこれで終わりです。
ownMisdrops = 置きミスの復習
ownMisdropsLine = 置きミスがパズルになって出題されます。
ownMisdropsHow = { $count ->
    [0] Blocksを最後まで遊ぶと、特に悪かった置き方をコーチがパズルにします。
   *[other] 後日{ $count }問出題されます。
}
ownMisdropTask = 以前のゲームで間違えた局面です。ホールドも使えます。
blocksDailyPuzzleLine = 1日1問のパフェ。みんな同じ問題です。
perfectPuzzlesLine = 好きなだけ解けます。現在レベル{ $level }。
perfectPuzzleTask = 使うピースは{ $count }個。1個余るので、ホールドを活用しましょう。
puzzleLevel = レベル
finesse = 最適化
finesseLine = 最少の入力で置く練習です。速くなり、置きミスも減ります。
finesseHow = ピースを点線の位置に落としましょう。
finesseTask = { $kind }を{ $from }～{ $to }列目へ。{ $count ->
    [1] そのまま落とすだけです。
   *[other] ドロップを含めて{ $count }入力です。壁までの移動は1入力と数えます。
}
finesseClean = お見事！
finesseMissed = 場所が違います。
finesseFigure = { $count }個中{ $number }個目
keyCount = { $count }入力
finesseRound = { $count }個中{ $clean }個が最短でした。
finesseOwed = { $count ->
    [0] 復習が必要な置き方はありません。
   *[other] { $count }通りの置き方が、身につくまで再出題されます。
}
anotherRound = もう1セット
openers = 開幕テンプレ
openersLine = 序盤の定番の積み方です。覚えるにつれてガイドが消えていきます。
openerDouble = Tスピンダブルまで組みます。
openerTriple = Tスピントリプルまで組みます。
openerTwoDoubles = 2巡でTスピンダブルを2回。
openerSingleDouble = Tスピンシングルからダブルへ。
openerSingleTriple = Tスピンシングルからトリプルへ。
openerDoubleTriple = Tスピンダブルからトリプルへ。
openerTripleDouble = Tスピントリプルからダブルへ。
openerPerfect = 2巡目でパフェを取る形を組みます。
openerMirrored = この順番では左右反転で組みます。
openerSpin = 次はTです。下ろしてから、点線の位置に回し入れましょう。
openerFaded = 置く順番は自分で考えましょう。ヒントでガイドが戻ります。
openerByHeart = 今度は見ないで組みましょう。ヒントでガイドが戻ります。
openerLearned = 習得
openerBuilt = テンプレ完成です。
openerOffShape = そのピースの位置はテンプレと違います。
openerStuck = この順番では、残りのピースを正しい位置に置けません。

openerTki = 開幕TSD（TKI 3）
openerPco = 開幕パフェ積み
openerMko = MKO積み
openerDtCannon = DT砲
openerGrace = グレースシステム
openerAlbatross = アルバトロスSP
openerHachispin = ハチスピン
openerPelican = ペリカン
openerSdpc = SDパフェ
openerMrTSpin = Mr. T-SpinのSTD
openerBtCannon = BT砲
openerGamushiro = ガムシロ積み
openerHoneyCup = はちみつ砲
openerMountainous = 山岳積み2号

courseHoles = 穴を作らない
courseHolesIdea = ふさがれたマスがあると、その段は消せません。落下ガイドがすき間なく収まるよう、回転と移動で合わせましょう。
courseFlat = 平らに積む
courseFlatIdea = 低いところから埋め、ピースは寝かせて置きましょう。平らならラインを消しやすく、何が来ても置き場があります。
courseWell = 縦穴を空けておく
courseWellIdea = 端の1列を空けて、残りの9列を埋めます。Iを縦に入れると4ライン消え、シングル4回の2倍の得点になります。
courseHold = ホールドを使う
courseHoldIdea = ホールドは今のピースを取り置き、もう一方と入れ替えます。Iの温存や、置き場のないピースの回避に使いましょう。
courseMend = 穴を直す
courseMendIdea = ピースを下ろして屋根の下に滑り込ませるか、穴の上の段を消しましょう。穴の上にさらに積むのは禁物です。
courseDownstack = 掘り進む
courseDownstackIdea = 一番上の段を消す前に、次の穴の位置を確認しましょう。消え残るブロックがその列に乗らないようにします。
courseSpin = Tスピン
courseSpinIdea = T字の穴の片側に屋根を付けます。Tを縦にして下ろし、最後に回転。2ラインでクアッドより高得点です。
coursePerfect = パーフェクトクリア
coursePerfectIdea = 空きマスの数を4で割ると、ぴったり埋めるのに必要なピースの数になります。区切られた空間は、どれも4マスか8マスにしましょう。

editor = エディタ
editorLine = 局面を描いて、解いて、練習して、共有。
editorField = フィールド
editorKeys = 矢印キーでカーソルを動かし、スペースで塗ります。文字キーでピース、Gで灰色、Eで消しゴムを選びます。Shiftと矢印で塗りながら動きます。
editorBrush = ブラシ
garbage = 灰色
eraser = 消しゴム
mirror = 左右反転
queue = ネクスト
noPiece = なし
pageComment = コメント
addPage = ページを追加
removePage = このページを削除
thenPattern = ネクストの後に続くパターン
patternHelp = 省略できます。*p7は1巡分、*p3は異なる3種、[SZ]はどちらか1つです。
playPosition = プレイ
drillGoal = 目標
makeDrill = ドリルにする
editorShare = fumenとリンク
editorFumen = 全ページのfumen
copyFumen = fumenをコピー
pasteFumen = fumenかそのリンクを貼り付け
openInEditor = エディタで開く
solve = 解く
solveLines = 消すライン数
solveAuto = 自動
solveMovement = 使える操作
solveHard = ドロップのみ
solveSoft = 横入れと回転入れ
solveHalfTurns = 180°回転も
solveHolds = ホールドを使う
solveCancel = 中止
solveCancelled = 中止しました。
solveChance = { $percent }%：{ $total }通り中{ $successes }通りで、{ $pieces }ピースを使って{ $lines }ライン消せます。
solveFailures = 失敗する例：{ $queues }。
solveNone = この順番では{ $lines }ライン消せません。
solveFound = { $queue }の解は{ $count }通りです。
solveMore = 他にもあるかもしれません。
solveChoose = 選んだ解の手順をページとして追加します。
solution = 解{ $number }、順番は{ $order }
finesseSetting = 最適化ミス
finesseIgnored = 無視する
finesseSignalled = 表示する
finesseRestarts = 置き直す
finesseNote = 必要以上の入力で置くとミスになります。置き直しは「戻す」と同じ扱いで、そのゲームの記録は補助ベストにのみ残ります。
showPace = 毎秒のピース数と1個あたりの入力数を表示
pace = ペース
paceChart = ピースごとの時間
tookSeconds = { $seconds }秒
learnOf = 学ぶゲーム

courseCorner = 角を決める
courseCornerIdea = 大きなタイルが中央にあると、合体のじゃまになります。角を1つ決め、そこへ向かう2方向を中心に動かしましょう。
courseCornerTask = 最大タイルを左下の角に入れ、そのまま保とう。
courseMerges = 動かす前によく見る
courseMergesIdea = タイルは1手ごとに増え、合体でしか減りません。まず縦と横に同じ数字がないか確認しましょう。
courseMergesTask = 大事な合体を見つけよう。
courseMainRow = メインの列を埋める
courseMainRowIdea = 最大タイルの列にすき間があると、タイルがずれてしまいます。埋まっていれば、右にも動かせます。
courseMainRowTask = 一番下の列をできるだけ埋めておこう。
courseOrder = 順番に並べる
courseOrderIdea = 角から離れるほど小さくなるように並べましょう。どのタイルも、いずれ合体する相手の隣になります。
courseOrderTask = 小さなタイルで大きなタイルの道をふさがないようにしよう。
courseBuried = 小さなタイルを埋めない
courseBuriedIdea = 大きなタイルに囲まれた2は合体できず、長い間マスを無駄にします。
courseBuriedTask = どの小さなタイルにも合体の道を残そう。
courseForced = 逃げ道を残す
courseForcedIdea = タイルが四角く固まると、角から離れる上にしか動かせなくなることがあります。次のタイルまで読みましょう。
courseForcedTask = どんなタイルが出ても困らない手を見つけよう。
courseChain = 連鎖を作る
courseChainIdea = メインの列の小さい側の上で、次のタイルを育てましょう。そこで合体すれば、角まで一気につながります。
courseChainTask = 連鎖のきっかけになる合体を用意しよう。
courseRecovery = ずれから立て直す
courseRecoveryIdea = 角から外れることは誰にでもあります。手を止めて、角がまた空く瞬間を待ちましょう。
courseRecoveryTask = 最大タイルを角に戻そう。
courseCrowded = 埋まった盤面をしのぐ
courseCrowdedIdea = 空きが少ないときは、並びより空きが大切です。各手の後、最悪の場所にタイルが出た盤面を想像しましょう。
courseCrowdedTask = 生き残れる手を見つけよう。
courseEndgame = 2048を作る
courseEndgameIdea = メインの列は大きなタイルで埋まり、使えるのは残り3列です。小さい側にタイルを送り、順に合体させましょう。
courseEndgameTask = 2048への次の一歩を進めよう。

streakDays = { $count }日連続
streakLabel = { $count ->
   *[other] 日連続
}
streakKept = 今日は達成です。明日も遊んで記録を伸ばしましょう。
streakAtRisk = 今日ゲームかパズルを遊ぶと、記録が続きます。
streakNone = ゲームかパズルを遊ぶと、連続記録が始まります。
streakTotals = 最長連続記録：{ $longest }。プレイ回数：{ $games }。
calendarCaption = { $weeks }週間で{ $count }日プレイしました。
dayPlayed = { $count ->
    [0] { $day }：練習
   *[other] { $day }：{ $count }ゲーム
}
practiseNext = おすすめの練習
yourHabits = 2048のクセ
yourBlocksHabits = Blocksのクセ
yourPractice = Blocksの練習記録
habitHoles = 穴を作る
habitJagged = でこぼこに積む
habitWell = 縦穴をふさぐ
habitHold = ホールドを使わない
habitWastedT = Tを無駄にする
habitFinesse = 入力が多い
pieceHabitRate = 100ピースあたり{ $now }回。
pieceHabitRates = 100ピースあたり、最近は{ $now }回、以前は{ $before }回。
habitCorner = 角から外れる
habitMainRow = メインの列のすき間
habitForced = 逃げ道がなくなる
habitOrder = 並びが乱れる
habitBuried = 小さなタイルを埋める
habitMerges = 合体を見逃す
habitRecovery = ずれた後にあせる
habitRate = 1,000手あたりのミス：{ $now }回。
habitRates = 1,000手あたりのミス：最近は{ $now }回、以前は{ $before }回。
trendFading = 改善中
trendSteady = 横ばい
trendGrowing = 増加中
charts = 最近のゲーム
noCharts = 同じ種類のゲームを2回終えると、ここにグラフが出ます。
chartMatches = 試合
chartAssisted = { $name }（補助あり）
chartValues = 各ゲーム（古い順）：{ $values }。
chartBetter = { $count ->
    [1] 直近のゲームは、その前の{ $before }を上回る成績でした。
   *[other] 直近{ $count }ゲームの標準的な値です。それ以前の{ $before }より良くなりました。
}
chartWorse = { $count ->
    [1] 直近のゲームの値です。その前は{ $before }でした。
   *[other] 直近{ $count }ゲームの標準的な値です。それ以前は{ $before }でした。
}
chartSame = { $count ->
    [1] 直近の2ゲームは同じ値でした。
   *[other] 直近{ $count }ゲームの標準的な値で、それ以前と同じです。
}
milestones = 実績
notYet = 未達成
featTile = { $tile }を作る
featCourse = コースを修了する
featPuzzles = パズルを{ $count }問解く
featStreak = { $count }日連続で遊ぶ
featSprint = 40ラインで{ $count }分を切る
featMarathon = マラソンを完走する
featVersus = CPUに勝つ

skip = スキップ
gotIt = OK
guideKeys = 矢印キーを押そう
guideSwipe = 好きな方向にスワイプ
guideSlide = タイルが一斉に動きます。
guideMerge = 同じ数字をくっつけよう
guideGoal = 数字が2倍に。2048まで行けるかな？
guideMove = ピースを動かそう
guideTurn = 回転させよう
guideDrop = 落とそう
guideCoach = コーチがついています
guideCoachDoes = 迷ったらヒントを押そう。

usually = ふだんは{ $value }
lessonComing = コーチがゲームを確認中…
mergeLesson = { $number }手目で{ $played ->
   *[left] 左
    [up] 上
    [right] 右
    [down] 下
}に動かしました。{ $reason }
blocksLesson = { $number }手目：{ $reason }
labelledFigure = { $label }：{ $value }
shareBeatMe = この記録、超えられる？
shareSameGame = 同じゲームで遊ぶ：
savePicture = 画像を保存
copyText = 文章をコピー
send = 送る…
latestMoves = 直近の手
noMovesYet = 動かした手がここに並びます。
roomOnBoard = 盤面の空き

modesOf = { $name }のモード
playMode = { $name }をプレイ
mergeDailyLine = 今日はみんな同じタイル
blocksDailyLine = 今日はみんな同じピース
boardOfSize = { $rows }×{ $columns }
boardUsual = いつもの盤面
boardTight = 短くてシビア
boardRoomy = ミスしても大丈夫
boardRelaxed = じっくりのんびり
boardEndless = 果てしなく続く

otherErrors = その他のミス
reviewGone = そのゲームはもうありません。
accuracyInFull = 精度は{ $accuracy }%でした。
keypad = 印のマスに入れるタイル
keypadHelp = 1マスずつ順にタイルをタップしてください。
emptyCell = 空き
lookAndSound = 表示と音
vibration = 振動
arrowButtons = 画面に矢印を表示
showMoveCounter = 手数を表示
showTimer = タイマー（新しいタイルごとのラップ付き）
buttonsFor = 回転・ドロップボタン
leftHand = 左側
rightHand = 右側
halfTurnButton = 180°回転ボタン
previews = ネクスト表示数
countdownLength = カウントダウン
showGhost = 落下ガイド
showGrid = グリッド
showMarks = ピースの模様
pieceColours = ピースの色
palette = 配色
paletteOwn = Tilefall
paletteFamiliar = おなじみ
colourOf = { $kind }の色
resetColours = 色をリセット
entryTurn = 回転キーの長押しで次のピースを先行回転
entryHold = ホールドキーの長押しで次のピースを先行ホールド
softDropCarry = ソフトドロップを次のピースに引き継ぐ
tooManyKeys = 「{ $action }」のキーは上限に達しています。先に1つ解除してください。

## Gallery

galleryTitle = 2つのゲーム。
pauseScene = { $title }を一時停止
resumeScene = { $title }を再開
sceneStill = 端末が動きを減らす設定のため、このシーンは静止しています。
tagOf = { $title }のタグ
settingsOf = { $title }の設定
galleryGames = ゲーム
playMerge = 2048で遊ぶ
playBlocks = Blocksで遊ぶ
gallerySubtitle = どちらもタグ1つ。
galleryAbout = どのパネルも本物のエンジンで動いています。設定を変えて、タグを自分のページにコピーしましょう。
galleryStart = 自分のページで使う
stepScript = スクリプトをページと同じ場所に置く
downloadScript = ダウンロード
stepLoad = 1行で読み込む
stepTag = ゲームを追加する
scriptTag = scriptタグ
gameTag = ゲームのタグ
galleryHeroes = ランディングページのメインビジュアルに
galleryMotion = 2048の動き
snippetCopy = コピー
snippetCopied = コピー済み
snippetSelected = 選択済み
quickPlayerTitle = 早指しAI
heroTitle = 2048のメインビジュアル
blocksHeroTitle = Blocksのメインビジュアル
quickPlayerText = 2手先まで読み、各方向の評価を4本のバーで示します。動かす前に、選んだ手の結果を薄い盤面で表示します。
heroText = ゲームの中盤から、早指しAIが実際の判定を通るスワイプを描いてプレイします。タッチかキー入力で、すぐ訪問者に交代します。
blocksHeroText = どんなフィールドやピースでも、早指しAIがせり上がるおじゃまを掘り進みます。クリックかキー入力で、落下中でも交代できます。
foldTitle = 合体とロック
stretchTitle = 伸び縮み
rewindTitle = 巻き戻し
burstsTitle = 破片と揺れ
collapseTitle = 崩落
foldText = 合体でできたタイルは、その手の間ロックされます。そのため2 2 4は8ではなく4 4になります。盤面を回せば、どの方向も同じ処理です。
stretchText = タイルは加速しながら進行方向に伸び、止まるときにつぶれます。2つの盤面に同じ素早い入力を送っていますが、移動中の入力も受け付けるのはTilefallだけです。
rewindText = 「戻す」は1手を逆再生します。合体がほどけて元の位置に戻り、最新のタイルは縮んで消えます。同じ手を選べば、また同じタイルが出ます。
burstsText = 小さなタイルは弾むだけです。16以上の合体では、数字が倍になるごとに破片が3つずつ増え、揺れも加わります。最大タイルの更新では、どちらも3倍です。
collapseText = 盤面が埋まると、まだ合体できるペアが線で結ばれます。最後のペアがなくなるとタイルが落ちて跳ね、上から新しい盤面が降りてきます。
coloursTitle = 色と、ぴったり収まる数字
coloursText = タイルにはそれぞれの色があります。ライトとダークのテーマでは、クリームから赤、紫、青緑へと変わり、2048は金色、その先は金縁の宝石になります。タイルを倍にして、数字が縮んで収まる様子を見てみましょう。
swipesTitle = スワイプ判定
swipesText = 判定に使うのは始点、終点、時間だけです。短くてもフリックなら有効で、斜めに近いものは無効です。パネルをなぞって試してみましょう。
controlPace = ペース
controlDepth = 読みの深さ
controlMoves = 手数
controlField = フィールド
controlPieces = ピース
controlDistance = 距離
controlDiagonal = 斜め
controlFlick = フリック
controlFlickAt = フリック速度
controlSpeed = 速さ
controlEffects = エフェクト
controlTheme = テーマ
foldOnce = 合体は1回
foldWithout = ルールなし
stretchWaits = 移動の終了を待つ
rewindStart = Backspaceで戻す
halveTile = 半分
doubleTile = 2倍
foldAs = { $direction ->
   *[left] 左向きの合体
    [up] 上向きの合体
    [right] 右向きの合体
    [down] 下向きの合体
}
stretchOurs = Tilefall：{ $sent }回中{ $sent }回反映
stretchOther = 待機式：{ $sent }回中{ $played }回反映
rewindStep = { $direction ->
   *[undo] 戻す
    [left] 左へ
    [up] 上へ
    [right] 右へ
    [down] 下へ
} · スコア{ $score }
burstOne = 合体1回
burstLarge = 大きな合体1回
burstSeven = 合体7回
pairsLeft = { $count ->
    [0] もうペアがありません
   *[other] 残り{ $count }ペア
}
swipeVerdict = { $kind ->
   *[swipe] { swipeDirection }スワイプ
    [flick] { swipeDirection }フリック
    [short] 短すぎます
    [diagonal] 無効
}
swipeDirection = { $direction ->
   *[left] 左
    [up] 上
    [right] 右
    [down] 下
}

## Terminal

groupMark = ,
dayOfMonth = { $month ->
   *[1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
    [12] 12月
}{ $day }日

quit = 終了
menuKeys = ↑ ↓ 選択   ← → 変更   Enter プレイ   Q 終了
menuMergeDaily = 2048 デイリー
menuSameTiles = みんな同じタイル
menuBlocksMode = Blocks：{ $name }
menuBlocksDaily = Blocks デイリー
menuSamePieces = みんな同じピース
presetLevel = レベル{ $value }から
presetLength = { $value }
presetRows = { $value }段
presetBot = CPUレベル{ $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = 完全ランダム
pastGamesKeys = ↑ ↓ 選択   Enter 続きから   W 見る   F 絞り込み   Q 戻る
menuOnly = { $name }のみ
menuNoGames = 遊んだゲームはここに残ります
dailyOf = { $name } デイリー
unreadable = 読み込み不可
gameIsGone = そのゲームはもうありません。
watchPausedAgain = ポーズ中のゲームを見ると「補助あり」になります。もう一度Wで再生します。
windowTooSmall = ウィンドウが小さすぎます。現在{ $size }で、{ $needed }必要です。
qQuits = Qで終了

rowsIncoming = おじゃま予告
splitAt = タイル{ $tile }
pieceLabel = ピース
moveLabel = 手数
outlookLabel = 形勢
doSoftDrop = ソフト落下
doHardDrop = ハード落下
doTurnRight = 右回転
doTurnLeft = 左回転
doTurnHalf = 180度回転
doHold = ホールド
doUndo = 戻す
doHint = ヒント
doAutoplay = オート
doPause = ポーズ
doRestart = 最初から
doMove = 移動
doReview = 解析
doExport = 書き出す
doQuit = 終了
doUndoRedo = 戻す/進める
doHintReview = ヒント/解析
doNewGame = 新規ゲーム
doPlayPause = 再生/停止
doStep = コマ送り
doJump = ジャンプ
doEnd = 最後へ
doSpeed = 速さ
doErrors = ミス
doKeyMoves = 勝負手
doPlayFromHere = ここからプレイ
doBack = 戻る
enterStarts = Enterで開始
enterResumes = Enterで再開
enterPlaysAgain = Enterでもう一度
vReviews = Vで解析
resultYourBest = { $result } 自己ベスト
reviewAfterGame = 解析はゲーム終了後に開けます。
noReleases = この端末はキーの解放を検知できず、長押しは端末のリピート速度になります。
anyKeyTakesOver = オート中。操作キーを押すと交代します。
autoplayAt = オート中（{ $speed }倍）。Oで一時停止。
overKeys = ゲームオーバー。Vで解析、Nで新規ゲーム、Uで1手戻します。
wonAndOverKeys = 2048達成！ { overKeys }
lastIsKept = 前のゲームは「履歴」にあります。
playingFrom = { $number }手目からプレイします。
wholeIsKept = ゲーム全体は「履歴」にあります。
tableUnused = 解析テーブルを使えませんでした：{ $cause }。

replay = リプレイ
playing = 再生中
replayMove = { $number }/{ $count }手
partOf = { $part } / { $whole }
reviewingMove = 解析中 { $done }/{ $all }手
reviewingPiece = 解析中 { $done }/{ $all }ピース
qGoesBack = Qで戻る
arrowContrast = { $played } ではなく { $best }
lostFromHere = ここから敗勢

notSavedBar = 未保存（Eでゲームを書き出し）：{ $cause }
leaveUnsaved = 未保存です。先に書き出すか、保存せずに離れるならもう一度操作してください。
unreadableLastGame = 前のゲームを開けませんでした：{ $cause }。{ $file }として残してあります。
unreadableFile = { $file }の一部を読み込めませんでした：{ $cause }。
forkedInTerminal = このゲームは別のウィンドウでも進んでいました。両方とも保存しています。
wroteFile = { $file }に書き出しました
cannotWriteFile = { $file }に書き込めません：{ $cause }。
savingAgain = また保存できるようになりました。

plainHelp = left、up、right、down（または l、u、r、d）、undo、redo、hint、board、review、new、export、help、quit のいずれかを入力してください。
plainUnknown = { $word }というコマンドはありません。{ plainHelp }
plainPlayFrom = ここからプレイするには @{ $number } と入力
plainNotSaved = 保存できていません：{ $cause }。export をお試しください。

menuLessons = 2048 レッスン
menuPuzzles = 2048 パズル
menuPuzzlesLine = 今日の問題、ミスの復習など
lessonOf = レッスン{ $number }/{ $count }（Lで次へ）：{ $text }
boardLabel = 問題
dueLabel = 今日の残り
ratingLabel = レート
doAnswer = 答える
doNextBoard = 次の問題
