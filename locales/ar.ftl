# Arabic. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "." }

score = النقاط
best = الأفضل
assistedBest = الأفضل بمساعدة
undo = تراجع
redo = إعادة
newGame = لعبة جديدة
restart = من جديد
dismiss = تجاهل
export = تصدير
notSaved = لم تُحفظ
hint = تلميح
autoplay = تلقائي
autoplaySpeed = سرعة اللعب التلقائي: { $speed }×
mergeName = 2048
mergeBoard = لوحة 2048
mergeKeys = الأسهم تحرك المربعات. Shift مع سهم للقراءة خانة بخانة، B لقراءة اللوحة، U للتراجع، I للتلميح.
mergeTable = المربعات
empty = فارغة
moveLeft = حرّك لليسار
moveUp = حرّك للأعلى
moveRight = حرّك لليمين
moveDown = حرّك للأسفل
mergeHelpKeys = حرّك المربعات بالأسهم أو بالسحب.
mergeHelpTouch = اسحب لتحريك المربعات.
mergeHelpGoal = المربعات المتساوية تندمج. اجمع 2048 لتفوز.
clickToPlay = انقر للعب
tapToPlay = المس للعب
tooDiagonal = سحبة مائلة: اسحب باستقامة
won = وصلت إلى 2048!
over = انتهت اللعبة
result = { $score ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
wonResult = وصلت إلى 2048! { $score ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
keepGoing = متابعة
playAgain = العب مجددا

blocksField = ساحة Blocks
next = التالي
hold = حجز
lines = الأسطر
linesLeft = أسطر باقية
level = المستوى
time = الوقت
pieces = القطع
piecesASecond = قطعة/ث
keysAPiece = ضغطة/قطعة
wastedKeys = ضغطات زائدة
rowsSent = صفوف مرسلة
rowsReceived = صفوف واردة
rival = بوت { $level }
youWon = لقد فزت
rivalWon = فاز البوت
takeOver = لعب تلقائي: تحرك لتتولى اللعب
hidden = مخفي
singles = أحاديات
doubles = ثنائيات
triples = ثلاثيات
quads = رباعيات
spins = T-spin
minis = ميني
perfectClears = مسح كامل
bestCombo = أفضل كومبو
start = ابدأ
pause = إيقاف مؤقت
paused = متوقفة مؤقتا
resume = استئناف
finished = اكتملت
timeUp = انتهى الوقت
yourBest = أفضل نتيجة لك
bestSoFar = الأفضل: { $best }
move = تحريك
turn = تدوير
softDrop = إنزال بطيء
hardDrop = إسقاط فوري
turnRight = تدوير لليمين
turnLeft = تدوير لليسار
turnHalf = نصف دورة
halfTurnSign = 180°
describe = وصف
dragAcross = اسحب جانبا
dragDown = اسحب للأسفل
flickDown = اسحب للأسفل بسرعة
tapASide = المس اليسار أو اليمين
swipeUp = اسحب للأعلى
marathon = ماراثون
marathonAim = املأ الصفوف لتمسحها. اجمع أكثر ما يمكن من النقاط في 150 سطرا.
endless = بلا نهاية
endlessAim = املأ الصفوف لتمسحها، والقطع تسقط أسرع فأسرع.
sprint = سبرنت
sprintAim = امسح 40 سطرا بأسرع ما يمكن.
sprintOf = سبرنت { $lines }
sprintOfAim = امسح { $lines ->
    [one] سطرا واحدا
    [two] سطرين
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
} بأسرع ما يمكن.
ultra = ألترا
ultraAim = اجمع أكثر ما يمكن من النقاط في دقيقتين.
dig = حفر { $rows }
digAim = امسح { $rows ->
    [one] صفا واحدا
    [two] صفين
    [few] { $rows } صفوف
    [many] { $rows } صفا
   *[other] { $rows } صف
} من العوائق بأسرع ما يمكن.
zen = استرخاء
zenAim = بلا جاذبية ولا وقت. يمكن التراجع عن أي قطعة.
versus = مواجهة
versusAim = امسح سطرين أو أكثر معا لترسل العوائق وتملأ ساحة البوت.
classic = كلاسيكي
classicAim = قواعد 1989: معاينة واحدة، بلا حجز ولا ظل ولا إسقاط فوري.
custom = مخصص
customAim = الساحة والسرعة والتوزيع والقطع كما تريد.
toBeat = الهدف

started = لعبة جديدة.
putAside = لعبتك السابقة محفوظة.
bringBack = العودة إليها
caughtUp = استمرت هذه اللعبة في علامة تبويب أخرى، وتم تحديث اللوحة.
storageBlocked = التخزين محظور، فقد تضيع هذه اللعبة عند المغادرة.
storageFull = مساحة التخزين ممتلئة، فقد تضيع آخر حركاتك عند المغادرة.
unreadableSave = تعذر فتح لعبتك المحفوظة: { $cause }. بقيت محفوظة كما هي.
unreadableRecords = تعذرت قراءة بعض أفضل نتائجك: { $cause }. حُفظت نسخة منها.
unreadableLoad = تعذر فتح هذه اللعبة: { $cause }.
noEngine = تعذر بدء اللعبة: { $cause }
putAsideUnstored = لعبتك السابقة محفوظة إلى أن تغادر هذه الصفحة فقط.
forked = استمرت هذه اللعبة في علامة تبويب أخرى أيضا. النسختان محفوظتان.
displaced = بدأت لعبة في علامة تبويب أخرى أيضا، وهي محفوظة مع ألعابك السابقة.
makeRoom = إخلاء مساحة
noAutoplay = نظامك يطلب تقليل الحركة، لذا لا تعمل اللعبة تلقائيا.
newBest = رقم قياسي جديد!
details = التفاصيل
moves = الحركات
splits = أزمنة المراحل
nextTile = أكبر مربع { $tile }. التالي: { $next }.
coachIdle = في حيرة؟ التلميح يريك حركة جيدة ويشرح السبب.
you = أنت
attackAMinute = { $rows } هجوم/د
garbageWaiting = عوائق قادمة
garbageHelp = الشريط الأحمر يبين العوائق القادمة إليك. امسح أسطرا لإلغائها.

keyPeriod = { "." }
keySlash = /
keySpace = مسافة
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = السهم الأيسر
sayKeyArrowRight = السهم الأيمن
sayKeyArrowUp = السهم العلوي
sayKeyArrowDown = السهم السفلي
keyPad8 = Select
keyPad9 = Start
gamepadButton = زر { $name }

sayLeft = اليسار
sayUp = الأعلى
sayRight = اليمين
sayDown = الأسفل
sayMove = { $direction }: { $merges }مربع { $tile } جديد في الصف { $row }، العمود { $column }؛ النقاط { $score }.
sayMade = تكوّن { $tiles }؛{" "}
sayAnd = {" و"}
sayMerges = { $count ->
    [one] دمج واحد
    [two] دمجان
    [few] { $count } عمليات دمج
    [many] { $count } عملية دمج
   *[other] { $count } عملية دمج
}؛{" "}
sayUndid = تم التراجع عن الحركة نحو { $direction }؛ النقاط { $score }.
sayDirectionBlocked = { $direction } مسدود.
sayCell = { $tile }، الصف { $row }، العمود { $column }.
sayRow = الصف { $row }: { $tiles }.
sayScore = النقاط { $score }.
sayHint = تلميح: { $direction }.
sayWon = وصلت إلى 2048 وفزت!
sayPlayOn = يمكنك المتابعة إن شئت.
sayNoMoves = انتهت اللعبة: لم تبق أي حركة.
sayNothingToUndo = لا شيء للتراجع عنه.
sayNothingToRedo = لا شيء لإعادته.

clearSingle = أحادي
clearDouble = ثنائي
clearTriple = ثلاثي
clearQuad = رباعي
clearSpin = T-spin { $lines }
clearMini = ميني T-spin { $lines }
clearBackToBack = باك تو باك
clearCombo = كومبو { $count }
clearPerfect = مسح كامل
levelUp = المستوى { $level }
sayCount = { $seconds }.
sayStarted = انطلق.
sayPaused = اللعبة متوقفة مؤقتا.
sayPlaceHint = تلميح: { $piece } { $row }
hintHold = احجز أولا
hintByQuick = اللاعب السريع
hintPerfectIn = مسح كامل { $count ->
    [one] الآن
    [two] بقطعتين
    [few] بعد { $count } قطع
    [many] بعد { $count } قطعة
   *[other] بعد { $count } قطعة
}
finesseFault = { $count ->
    [one] ضغطة زائدة
    [two] ضغطتان زائدتان
    [few] { $count } ضغطات زائدة
    [many] { $count } ضغطة زائدة
   *[other] { $count } ضغطة زائدة
}
tapLeft = خطوة لليسار
tapRight = خطوة لليمين
leftToWall = لليسار حتى الجدار
rightToWall = لليمين حتى الجدار
shortestWay = أقصر طريق: { $way }.
finesseWay = كان يكفي هذه القطعة:
splitAhead = { $lines ->
    [one] سطر واحد
    [two] سطران
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
}: تقدّم { $seconds } ث
splitBehind = { $lines ->
    [one] سطر واحد
    [two] سطران
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
}: تأخر { $seconds } ث
paceSpeed = { $count }/ث
paceKeys = { $count } ضغطة/قطعة
sayIncoming = الصفوف القادمة: { $rows }.
sayVersusWon = فزت في { $time }.
sayBlocked = الطريق مسدود.
sayUndone = تم التراجع.
sayNoPieceToUndo = لا شيء للتراجع عنه.
sayLocked = ثبتت القطعة.
sayHeld = في الحجز { $kind }.
sayGarbage = صفوف العوائق: { $rows }.
sayFinished = اكتملت في { $time }؛ النقاط { $score }.
sayTimeUp = انتهى الوقت؛ النقاط { $score }.
sayToppedOut = انتهت اللعبة؛ النقاط { $score }.
sayPiece = { $kind }، من الأعلى: { $rows }.
sayColumn = العمود { $from }
sayColumns = الأعمدة من { $from } إلى { $to }
sayAtRow = في الصف { $row }.
sayLands = تستقر في الصف { $row }.
sayGaps = الفراغات تحتها: { $count }.
sayWouldClear = الأسطر التي تمسحها: { $count }.
sayHeights = الارتفاعات من اليسار: { $heights }.
sayHoles = الفجوات في الصف { $row }: { $columns }.
sayNext = التالي: { $kinds }.
sayTotals = النقاط { $score }؛ الأسطر { $lines }.

## Coach

coachLeft = اليسار
coachUp = الأعلى
coachRight = اليمين
coachDown = الأسفل
coachOnlyMove = { $direction } هو الاتجاه الوحيد الممكن.
coachSafer = { $direction } أكثر أمانا: خطر الخسارة خلال { $moves ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
} هو { $risk }، مقابل { $rivalRisk } مع { $rival }.
coachWins = { $direction } يدمج مربعي { $half } في { $tile }، ويحقق الفوز.
coachMakes = { $direction } يدمج مربعي { $half } في { $tile }، أما { $rival } فيفوّت ذلك.
coachKeepsCorner = { $direction } يبقي المربع { $tile } في الزاوية، أما { $rival } فيخرجه منها.
coachReachesCorner = { $direction } يوصل المربع { $tile } إلى زاوية، أما { $rival } فيتركه خارجها.
coachAvoidsForced = { $direction } يبقي لك مخرجا. بعد التحرك نحو { $rival }، قد يجبرك مربع جديد على إخراج { $tile } من زاويته.
coachFillsRow = { $direction } يبقي خط المربع { $tile } أكثر امتلاء، أما { $rival } فيترك فيه فراغا.
coachAvoidsBurying = { $direction } يبقي المربع { $tile } قابلا للدمج، أما { $rival } فيدفنه بين مربعات أكبر.
coachKeepsOrder = { $direction } أحفظ للترتيب: { $rival } يترك المربع { $smaller } بين المربع { $larger } وزاويتك.
coachPairs = { $direction } يجهز مربعي { $tile } للدمج، أما { $rival } فيتركهما متباعدين.
coachMoreRoom = { $direction } يفسح مجالا أكبر: عدد الخانات الفارغة { $free }، مقابل { $rivalFree } مع { $rival }.
coachHolds = { $direction } يترك المربع { $tile } في مكانه، أما { $rival } فيحركه.
coachChains = { $direction } يترك المربع { $tile } بجوار { $double } ليلحق به حين يكبر، بخلاف { $rival }.
coachLeaves = { $direction } يترك { $free ->
    [one] خانة فارغة واحدة
    [two] خانتين فارغتين
    [few] { $free } خانات فارغة
    [many] { $free } خانة فارغة
   *[other] { $free } خانة فارغة
}، وهو الأفضل للحركات القليلة القادمة.
coachLeavesOne = { $direction } يترك خانة فارغة واحدة، لكنه الأفضل للحركات القليلة القادمة.
coachByQuick = اللاعب السريع: { $sentence }
coachByExact = اللعب المثالي: { $sentence }
coachByTable = الفرص الدقيقة لتكوين { $tile } التالي، إن لم يتحرك أي مربع كبير. { $sentence }
coachBest = الأفضل
coachGood = جيد
coachWeak = ضعيف
coachBad = سيئ
coachBlocked = مسدود
coachSafe = آمن
coachRisk = خطر { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = الفرصة { $amount }
coachPointsLess = نقاط أقل بمقدار { $amount }
coachMarksLess = درجات أقل بمقدار { $amount }
coachRating = { $direction }: { $value }، { $risk }.

storyNoMove = لم تُلعب أي حركة بعد.
storyNoStake = لم يكن شيء على المحك بعد.
storyNotOver = لم تنته اللعبة بعد.
storyLostAt = ضاعت اللعبة عند الحركة { $number }، { $cause }.
storyLostFrom = بدأت اللعبة تفلت منذ الحركة { $number }، { $cause }.
causeBoard = على لوحة كان امتلاؤها مرجحا أصلا
causeChoices = بسبب اختياراتك
causeMostlyChoices = بسبب الاختيارات أكثر من الحظ
causeBoth = بسبب الاختيارات وسوء الحظ معا
causeMostlyLuck = بسبب سوء الحظ أكثر من الاختيارات
causeLuck = بسبب سوء الحظ
storyUntidy = لم تكن أي حركة خطأ، لكن حركات كثيرة أضاعت القليل.
storyGoodLuck = كانت المربعات الجديدة في صالحك إجمالا.
storyAverageLuck = كان حظك في المربعات الجديدة متوسطا.
storyPoorLuck = لم تكن المربعات الجديدة في صالحك إجمالا.
storyRough = أرقام اللاعب السريع تقريبية.
storyExact = الأرقام دقيقة.
moveForced = تحركت نحو { $played }، وهي الحركة الوحيدة.
moveNoStake = تحركت نحو { $played }، ولا شيء على المحك.
moveBest = تحركت نحو { $played }، ولا حركة أفضل منها.
moveGood = تحركت نحو { $played }، وهي حركة جيدة، وإن كان { $best } أفضل قليلا.
moveInaccuracy = تحركت نحو { $played }، وهذه هفوة.
moveMistake = تحركت نحو { $played }، وهذا خطأ.
moveBlunder = تحركت نحو { $played }، وهذا خطأ فادح.
moveWithoutCorner = المربع { $tile } خارج الزاوية، وهذا يصعّب كل حركة.
moveCost = متوسط كلفة ذلك بالنقاط: { $points }.
moveContrast = { $best }، لا { $played }
tileLucky = ثم حالفك الحظ في المربع التالي.
tileGoodAndLikely = ساعدك المربع التالي.
tileUnlucky = ثم خانك الحظ في المربع التالي.
tileBadAndLikely = زاد المربع التالي الأمر سوءا.

lessonCorner = أبق أكبر مربع في زاوية واحدة: أخرجته منها أو تركته خارجها في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonNoCorner = ابن أكبر مربع في زاوية واحدة وأبقه فيها: كان خارج الزاوية في { $share } من هذه اللعبة.
lessonMainRow = املأ خط أكبر مربع أولا كي لا ينزلق: تركت فيه فراغا في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonForced = احتفظ بحركة لا تمس زاويتك: تركت المربع التالي يحرمك منها في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonOrder = رتب المربعات تنازليا من زاويتك: وضعت مربعا صغيرا في طريق أكبر منه في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonBuried = أبق المربعات الصغيرة حيث يمكن دمجها: دفنت أحدها بين مربعات أكبر في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonMerges = ابحث عن المربعات المتساوية قبل التحرك: فاتك دمج أو فرصة للتمهيد له في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
lessonRecovery = تمهل حين ينزلق أكبر مربع من زاويته: زدت الأمر سوءا بعد الانزلاق في { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.

verdictBest = أفضل حركة. { $why }
verdictGood = { $direction } جيد، لكنه ليس الأفضل. { $why }
verdictInaccuracy = التحرك نحو { $direction } هفوة. { $why }
verdictMistake = التحرك نحو { $direction } خطأ. { $why }
verdictBlunder = التحرك نحو { $direction } خطأ فادح. { $why }
verdictWarning = حقا؟ { $why } تحرك نحو { $played } مرة أخرى للتأكيد.

storyNoPiece = لم توضع أي قطعة بعد.
storyLostFromPiece = لم تتعاف الكومة بعد القطعة { $number }.
storyWasted = أهدرت { $count ->
    [one] ضغطة واحدة
    [two] ضغطتين
    [few] { $count } ضغطات
    [many] { $count } ضغطة
   *[other] { $count } ضغطة
}.
judgedVersus = التقييم بحسب الهجوم والأمان.
judgedScore = التقييم بحسب النقاط، مع اللفات والباك تو باك.
judgedClean = التقييم بحسب الرص النظيف للرباعيات.
judgedSprint = التقييم بحسب الرص النظيف المنخفض.
judgedDig = التقييم بحسب سرعة إزالة العوائق.
judgedQuick = مع هذه القواعد يتولى اللاعب السريع التقييم، فالأرقام تقريبية.
pieceInColumn = { $kind } في العمود { $from }
pieceInColumns = { $kind } في الأعمدة من { $from } إلى { $to }
pieceAtColumn = { $kind } عند { $from }
pieceAtColumns = { $kind } عند { $from }–{ $to }
placedForced = وضعت القطعة { $place }: كانت الساحة ستمتلئ أينما وضعتها.
placedBest = وضعت القطعة { $place }: لا موضع أفضل منه.
placedGood = وضعت القطعة { $place }: موضع جيد.
placedInaccuracy = وضعت القطعة { $place }: هفوة.
placedMistake = وضعت القطعة { $place }: خطأ.
placedBlunder = وضعت القطعة { $place }: خطأ فادح.
placedWasted = استخدمت لها { $count ->
    [one] ضغطة واحدة
    [two] ضغطتين
    [few] { $count } ضغطات
    [many] { $count } ضغطة
   *[other] { $count } ضغطة
} فوق الحاجة.
placeBetter = كان الأفضل { $way }: { $why }.
placeALittleBetter = كان الأفضل بقليل { $way }: { $why }.
wayHold = التبديل بالحجز ووضع القطعة { $place }
wayNoHold = عدم الحجز ووضع القطعة { $place }
wayElsewhere = وضع القطعة { $place }
waySpin = إدخالها بلفة
wayRotated = تدويرها هناك بشكل آخر
placedSlowly = ترددت: استغرقت { $seconds } ث.
paceSummary = استغرقت القطعة عادة { $usual } ث. { $count ->
    [0] لم يكن هناك توقف طويل.
    [one] استغرقت واحدة وقتا أطول بكثير، وكلفتك { $lost } ث.
    [two] كلفتك أبطأ قطعتين { $lost } ث.
    [few] كلفتك أبطأ { $count } قطع { $lost } ث.
    [many] كلفتك أبطأ { $count } قطعة { $lost } ث.
   *[other] كلفتك أبطأ { $count } قطعة { $lost } ث.
}
lessonHoles = انظر إلى الظل قبل الإسقاط: غطيت خانة فارغة { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
lessonJagged = أبق سطح الكومة مستويا لتجد كل قطعة مكانا: بنيت برجا أو درجة حادة { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
lessonWell = اترك عمودا مفتوحا للقطعة I: سددت هذه البئر { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
lessonHold = احجز القطعة التي لا مكان لها: كان للقطعة الأخرى موضع أفضل { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
lessonWastedT = ادخر القطعة T للفة، فنقاطها هنا أكثر بكثير: وضعتها بلا لفة { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
lessonFinesse = قلل الضغطات: سلكت طريقا أطول من اللازم { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
whyPerfectClear = { $count ->
    [one] فهذا مسح كامل
    [two] فهذا يبدأ مسحا كاملا بقطعتين
    [few] فهذا يبدأ مسحا كاملا في { $count } قطع
    [many] فهذا يبدأ مسحا كاملا في { $count } قطعة
   *[other] فهذا يبدأ مسحا كاملا في { $count } قطعة
}
whyTopsOut = فاختيارك يبلغ السقف
whyNoRoom = فاختيارك لا يترك متسعا كافيا للقطع القادمة
whyCovers = فاختيارك يغطي { $count ->
    [one] خانة فارغة
    [two] خانتين فارغتين
    [few] { $count } خانات فارغة
    [many] { $count } خانة فارغة
   *[other] { $count } خانة فارغة
}
whyClears = فهذا مسح { $clear }
whyMiniSpin = فهذا ميني T-spin { $clear }
whySpin = فهذا T-spin { $clear }
whySingle = أحادي
whyDouble = ثنائي
whyTriple = ثلاثي
whyQuad = رباعي
whyBurns = فهذا يدخر الصفوف لمسح أفضل
whyLower = فهذا يبقي الكومة أخفض بمقدار { $count ->
    [one] صف واحد
    [two] صفين
    [few] { $count } صفوف
    [many] { $count } صفا
   *[other] { $count } صف
}
whyFlatter = فهذا يترك الكومة أكثر استواء
whyAhead = فهذا يناسب القطع القادمة

## Page

games = الألعاب
menu = القائمة
daily = اليومية
challenge = تحدٍّ
pastGames = الألعاب السابقة
settings = إعدادات
close = إغلاق
reload = إعادة التحميل
updateReady = إصدار جديد من Tilefall جاهز.
blocksName = Blocks
working = لحظة…

myGame = لعبتي
dailyOn = اليومية، { $day }
unreadableLink = تعذر فتح هذا الرابط: { $cause }.
challengeOpen = تفوّق على { $target }
challengeBeaten = تفوقت على { $target }
challengeHelped = تجاوزت { $target } بمساعدة
challengeTied = عادلت { $target }
challengeMissed = دون { $target }
mergeChallenge = يبدأ هذا الرابط اللعبة نفسها، بالمربعات نفسها للحركات نفسها.
blocksChallenge = يبدأ هذا الرابط اللعبة نفسها، بالقطع نفسها.
pointsToBeat = نقاطك، { $target }، هي الرقم المطلوب كسره.
scoreToBeat = نتيجتك، { $target }، هي الرقم المطلوب كسره.
timeToBeat = زمنك، { $target }، هو الرقم المطلوب كسره.
copyByHand = النص محدد: انسخه من مكانه.
challengeLink = رابط التحدي
privateLink = يعمل العنوان على هذا الجهاز فقط. يمكن لصديقك لصقه في Tilefall لديه، من «التقدم» ثم «استيراد».
share = مشاركة
copyLink = نسخ الرابط
copied = تم النسخ.

ghost = الشبح
aheadByLines = تقدّم { $count ->
    [one] بسطر
    [two] بسطرين
    [few] بـ{ $count } أسطر
    [many] بـ{ $count } سطرا
   *[other] بـ{ $count } سطر
}
behindByLines = تأخر { $count ->
    [one] بسطر
    [two] بسطرين
    [few] بـ{ $count } أسطر
    [many] بـ{ $count } سطرا
   *[other] بـ{ $count } سطر
}
aheadByPoints = تقدّم { $count ->
    [one] بنقطة
    [two] بنقطتين
    [few] بـ{ $count } نقاط
    [many] بـ{ $count } نقطة
   *[other] بـ{ $count } نقطة
}
behindByPoints = تأخر { $count ->
    [one] بنقطة
    [two] بنقطتين
    [few] بـ{ $count } نقاط
    [many] بـ{ $count } نقطة
   *[other] بـ{ $count } نقطة
}
neckAndNeck = تعادل
ghostMovesLeft = { $count ->
    [0] تنتهي لعبة الشبح هنا.
    [one] بقيت للشبح حركة واحدة.
    [two] بقيت للشبح حركتان.
    [few] بقيت للشبح { $count } حركات.
    [many] بقيت للشبح { $count } حركة.
   *[other] بقيت للشبح { $count } حركة.
}
ghostDamaged = الشبح في هذا الرابط تالف أو ناقص. ما زال بإمكانك اللعب لكسر الرقم.
ghostInLink = يسابق صديقك شبح لعبتك.
ghostTooLong = هذه اللعبة أطول من أن يسعها رابط. أرسل الملف أيضا ليسابقها صديقك.
saveGameFile = حفظ الملف
reply = رد
shareReply = حققت { $target }. وهذا ردي:
race = سباق

friends = الأصدقاء
playAFriend = العب مع صديق
playAFriendLine = برابط، أو على شاشة واحدة، أو مباشرة
liveRoom = مباشرة، في غرفة
liveRoomLine = حتى 8 لاعبين، كل على جهازه. بلا حسابات.
openRoom = فتح غرفة
howToHost = تحتاج الغرفة إلى برنامج Tilefall. شغّل هذا على حاسوب في شبكتك، ثم افتح العنوان الذي يعرضه:
oneScreen = اثنان على شاشة واحدة
oneScreenLine = جنبا إلى جنب، بلوحة مفاتيح واحدة أو يدي تحكم أو جهاز لوحي.
raceAGhost = سابق شبحا
raceAGhostLine = أرسل لعبتك في رابط. يلعب صديقك التوزيع نفسه بجانب شبحها، ثم يرد.
sendMyGame = إرسال لعبتي
raceMyBest = سباق مع رقمي
raceAFile = سباق مع ملف
noBestToRace = ليس لك رقم قياسي تسابقه في هذا النمط بعد. أكمل لعبة بلا مساعدة أولا.
noGhostOfGame = لا شبح لهذه اللعبة. يجب أن تكون لها نتيجة بلا مساعدة، وألا تكون من نمط الاسترخاء أو المواجهة أو من برنامج آخر.

room = الغرفة
inviteFriends = ادع أصدقاءك
inviteLine = يكفي أن يمسحوا الرمز أو يفتحوا الرابط.
roomLink = رابط هذه الغرفة
roomCode = رمز QR لرابط هذه الغرفة
yourName = اسمك
contest = اللعبة
contestVersusAim = امسح سطرين أو أكثر معا لترسل العوائق. يفوز آخر الصامدين.
contestSprint = سبرنت، { $lines ->
    [one] سطر واحد
    [two] سطران
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
}
contestSprintAim = يفوز أول من يمسح { $lines ->
    [one] سطرا واحدا
    [two] سطرين
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
}.
contestTile = سباق إلى { $tile }
contestTileAim = يفوز أول من يكوّن المربع { $tile }.
contestScore = أعلى نتيجة في { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
contestScoreAim = تفوز أعلى نتيجة عند انتهاء الوقت.
hostChooses = المضيف يختار اللعبة.
players = اللاعبون
addBot = إضافة بوت
removeMember = إخراج { $name } من اللعبة
memberYou = { $name } (أنت)
memberReady = على استعداد
memberAway = في غياب
memberWatches = مشاهدة
memberReviews = يراجع
memberOut = خارج الجولة
memberLeft = مغادرة
winCount = { $count ->
    [one] فوز واحد
    [two] فوزان
    [few] { $count } انتصارات
    [many] { $count } فوزا
   *[other] { $count } فوز
}
imReady = على استعداد
notReady = ليس بعد
takeSeat = انضمام للعب
watchOnly = مشاهدة فقط
rematch = إعادة المباراة
changeGame = تغيير اللعبة
touchHelp = يسحب كل لاعب على لوحته.
gamepadsHelp = يد التحكم الأولى تلعب على اليسار، والثانية على اليمين. Esc للإيقاف المؤقت.
roomNeedsPlayers = تحتاج الجولة إلى لاعبَين.
roomOthersReady = تبدأ الجولة عند استعدادك.
roomWaitsForAll = تبدأ الجولة عندما يستعد الجميع.
roomWaitsForYou = الجميع مستعدون وينتظرونك.
roomWaitsForReview = { $name } يراجع الجولة السابقة.
roomWatching = أنت تشاهد هذه الجولة.
nextContest = التالي: { $name }.
leaveRound = مغادرة الجولة؟
leaveRoundLine = ستخسرها، وتفقد مقعدك وانتصاراتك.
leaveRoom = مغادرة
roomWaitsFor = في انتظار { $name }.
roomWaitsForSome = في انتظار { $count ->
    [one] لاعب واحد
    [two] لاعبين اثنين
    [few] { $count } لاعبين
    [many] { $count } لاعبا
   *[other] { $count } لاعب
}.
roundWonBy = الفوز من نصيب { $name }
roundDrawn = تعادل
rowsSentCount = { $count ->
    [one] صف مرسل
    [two] صفان مرسلان
    [few] { $count } صفوف مرسلة
    [many] { $count } صفا مرسلا
   *[other] { $count } صف مرسل
}
saveReplayOf = حفظ تسجيل { $name }
reviewOf = مراجعة لعبة { $name }
badgeMatch = مباراة
badgePlace = المركز { $place } من { $players }
gameKept = ما لعبته حتى الآن محفوظ في ألعابك السابقة.
connectAgain = إعادة المحاولة
roomConnecting = جار الاتصال…
roomReconnecting = جار الاتصال مجددا…
roomLost = تعذر الوصول إلى الغرفة. ربما توقف خادمها.
roomGone = أُغلقت هذه الغرفة، أو أن رابطها خاطئ.
roomTooMany = بلغ الخادم الحد الأقصى للغرف. حاول لاحقا.
roomFull = الغرفة ممتلئة: حدها الأقصى { $count ->
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصا
   *[other] { $count } شخص
}.
roomIdle = أُغلقت الغرفة لعدم وجود نشاط لمدة { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.
roomReplaced = فتحت هذه الغرفة في علامة تبويب أخرى.
roomOtherVersion = يعمل الخادم بإصدار آخر من Tilefall. أعد تحميل الصفحة.
roomTooFast = أنهى الخادم الاتصال: وصلت المدخلات أسرع مما يسمح به.
roomIllegal = أنهى الخادم الاتصال: تعذر عليه قبول ما أرسلته هذه الصفحة.

modes = الأنماط
mode = النمط
digName = حفر
marathonLine = أسرع فأسرع، لجمع النقاط
sprintLine = أسطر في سباق مع الزمن
ultraLine = دقيقتان لجمع النقاط
digLine = امسح العوائق
versusLine = اصمد أطول من البوت
zenLine = بلا جاذبية، مع التراجع
classicLine = قواعد 1989
customLine = ساحتك وقطعك كما تريد
modeAtLevel = { $name }، المستوى { $level }
modeLength = الطول
marathonLength = 150 سطرا
startLevel = مستوى البداية
rowsOfGarbage = صفوف العوائق
botLevel = مستوى البوت
botBeginner = مبتدئ
botGentle = لطيف
botCasual = هاوٍ
botSteady = ثابت
botKeen = متحمس
botSharp = بارع
botExpert = خبير
botMaster = أستاذ
botChampion = بطل
botUnbeatable = لا يُقهر
fieldSize = حجم الساحة
gravity = الجاذبية
gravityByLevel = حسب المستوى
gravityNone = بلا
gravityOneRow = صف في الثانية
gravityRows = { $rows ->
    [one] صف واحد
    [two] صفان
    [few] { $rows } صفوف
    [many] { $rows } صفا
   *[other] { $rows } صف
} في الثانية
dealer = التوزيع
dealerBag = أكياس مخلوطة
dealerUniform = عشوائي
piecesSeven = القطع السبع
piecesSix = ست قطع غريبة
takeOverButton = تولّ اللعب

whichGames = أي الألعاب
bothGames = كلتاهما
noPastGames = تُحفظ ألعابك هنا لتتصفحها أو تكملها.
showMore = عرض المزيد
exportThisGame = تصدير هذه اللعبة
mergeOfSize = 2048، { $rows }×{ $columns }
points = { $score ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
moveCount = { $count ->
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}
lineCount = { $count ->
    [one] سطر واحد
    [two] سطران
    [few] { $count } أسطر
    [many] { $count } سطرا
   *[other] { $count } سطر
}
largestTile = المربع { $tile }
oddsOfFours = احتمال الأربعة { $percent }%
toppedOut = امتلأت الساحة
badgeOnBoard = على اللوحة
badgeDaily = يومية { $day }
badgeWon = فوز
badgeUnfinished = لم تكتمل
badgeAssisted = بمساعدة
badgeFrom = من { $program }
matchRound = مباراة، الجولة { $number }
unreadableGame = لعبة تتعذر قراءتها
damagedRecords = سجلات تالفة
damagedSettings = إعدادات تالفة
damagedProgress = بيانات تقدم تالفة
damagedCopy = نسخة كما وُجدت
makeRoomNote = من ألعاب هذه القائمة تبقى أفضل ألعابك، وآخر { $count ->
    [one] لعبة
    [two] لعبتين
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}، ولعبتك الجارية في كل نمط أو حجم.
deleteOlder = حذف الألعاب الأقدم
deleted = { $count ->
    [0] لا ألعاب أقدم للحذف في هذه القائمة.
    [one] تم الحذف.
    [two] تم حذف لعبتين.
    [few] تم حذف { $count } ألعاب.
    [many] تم حذف { $count } لعبة.
   *[other] تم حذف { $count } لعبة.
}
stillFull = ما زالت مساحة التخزين ممتلئة. ربما شغلتها صفحات أخرى من هذا الموقع.
restore = استعادة
storageFailed = فشل التخزين: { $cause }.

figureTile = أكبر مربع
figureMoves = الحركات
figureNumber = { $number }
bestGravity = الجاذبية: { $gravity }

mergeCaption = الحركة { $moves } من { $length } · { $score ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
blocksCaption = { $time } من { $length } · { $lines ->
    [one] سطر واحد
    [two] سطران
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
} · { $score ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
stepFirst = { $unit ->
   *[move] الحركة الأولى
    [second] الثانية الأولى
}
stepPrevious = { $unit ->
   *[move] الحركة السابقة
    [piece] القطعة السابقة
    [second] الثانية السابقة
}
stepNext = { $unit ->
   *[move] الحركة التالية
    [piece] القطعة التالية
    [second] الثانية التالية
}
stepLast = { $unit ->
   *[move] الحركة الأخيرة
    [second] الثانية الأخيرة
}
position = الموضع
playbackSpeed = سرعة العرض
play = اللعب
playReplay = تشغيل
delete = حذف
reopen = إعادة فتح
playOn = متابعة اللعب
watch = مشاهدة
watchPaused = هذه اللعبة متوقفة مؤقتا، لذا ساحتها مخفية. إن شاهدتها الآن فستُحسب لعبة بمساعدة.

review = مراجعة
reviewProgress = تقدم المراجعة
nextError = الخطأ التالي
playFromHere = العب من هنا
outlookLegend = فرصك
reviewWorking = { $unit ->
   *[move] المدرب يفحص كل حركة…
    [piece] المدرب يفحص كل قطعة…
}
reviewPlace = { $unit ->
   *[move] الحركة { $number } من { $count }
    [piece] القطعة { $number } من { $count }
}
reviewMoment = { $unit ->
   *[move] الحركة { $number }
    [piece] القطعة { $number }
}
reviewMoments = { $unit ->
   *[move] الحركات الأكثر تأثيرا
    [piece] القطع الأكثر تأثيرا
}
outlookBy = { $unit ->
   *[move] الفرص عند كل حركة
    [piece] الفرص عند كل قطعة
}
reviewSpoken = { $place }، الفرص { $outlook }%. { $text }
reviewLostHere = ضاعت من هنا
reviewTry = جرّب { $better }
reviewFailed = تعذرت مراجعة اللعبة: { $cause }.
reviewPaused = هذه اللعبة متوقفة مؤقتا، لذا ساحتها مخفية. إن راجعتها الآن فستُحسب لعبة بمساعدة.
reviewNow = راجعها الآن
accuracy = الدقة
accuracyLabel = الدقة
lessons = ما يمكن تحسينه
lessonNumber = الدرس { $number }
lessonExample = مثال { $number }/{ $count }
practise = تدرّب
drillThis = حوّل هذه اللوحة إلى تمرين
commentsOn = من هنا يقيّم المدرب كل حركة من حركاتك.
guardSetting = اسألني قبل الخطأ الفادح
guardNote = هذه مساعدة، لذا تُحسب اللعبة لعبة بمساعدة.
accuracySpoken = الدقة { $accuracy }. { $story }
gradeBest = الأفضل
gradeGood = جيدة
gradeInaccuracy = هفوة
gradeMistake = خطأ
gradeBlunder = خطأ فادح
gradeForced = إجبارية
blocksLegend = الباهت: اختيارك. المنقط: الأفضل.
mergeMethod = ينظر المدرب أولا في مستوى لعبك. ثم يعرض الرسم تقديرا تقريبيا لفرص لاعب في مستواك في الصمود بضع مئات أخرى من الحركات. تُقيّم الحركة بنسبة ما أضاعته من تلك الفرص، قبل أن يأتي المربع الجديد بحظه. والدقة هي نسبة ما حافظت عليه مما كان على المحك، حركة بحركة.
blocksMethod = عند كل قطعة يفحص البوت القطع القادمة انطلاقا من موضعك ومن موضعه، ويلعب لهدف النمط. تتدرج الفرص في الرسم من امتلاء الساحة إلى أفضل كومة، ويُقيّم الموضع بما أنقصه منها. وتحسب الدقة 100 لأفضل موضع و0 للخطأ الفادح.

import = استيراد
importTitle = استيراد الألعاب
importAbout = الصق أو اختر لعبة من Tilefall أو 2048verse أو Jstris أو TETR.IO، أو رابط تحد، أو fumen، أو لقطة شاشة من 2048.
chooseSide = اختر جولة وطرفا
roundNumber = الجولة { $number }
playerNumber = اللاعب { $number }
exportVerse = بصيغة 2048verse
chooseFiles = اختيار ملفات…
open = فتح
fileTooLarge = حجمه يتجاوز الحد البالغ { $limit } MiB
fileRefused = { $file }: { $cause }.
notImportable = ليس لعبة محفوظة ولا تسجيلا ولا نسخة احتياطية ولا رابطا ولا fumen
openAlone = يجب فتح الرابط أو الوضعية أو الصورة أو المباراة على حدة
imported = تمت قراءة { $count ->
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}؛ الجديد في ألعابك السابقة: { $added }.
restored = تمت استعادة النسخة الاحتياطية: { $count ->
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}، والجديد هنا: { $added }.
backup = النسخ الاحتياطي
backupAbout = النسخة الاحتياطية ملف واحد فيه كل ألعابك وأرقامك القياسية وتقدمك وإعداداتك. استعدها على جهاز آخر للانتقال إليه.
restoreNote = الاستعادة تضيف إلى الموجود فقط، فلا تحذف لعبة ولا تخفض رقما قياسيا.
installNote = قد يمحو المتصفح ألعاب موقع لم تفتحه منذ مدة. لمنع ذلك ثبّت Tilefall: اختر «تثبيت» أو «إضافة إلى الشاشة الرئيسية» من قائمة المتصفح.
saveBackup = حفظ نسخة احتياطية
restoreBackup = استعادة نسخة…
backupSaved = النسخة الاحتياطية في تنزيلاتك.
backupFailed = تعذر إنشاء نسخة احتياطية: { $cause }.
restoreFailed = تعذرت استعادة هذا الملف: { $cause }.
backupReminder = قد يمحو هذا المتصفح ألعابك يوما ما.

fumen = Fumen
fumenPosition = رمز fumen لهذه الوضعية
fumenPositionAbout = الساحة كما تظهر، بقطعها، للصقها في أي محرر fumen.
copyPosition = نسخ هذه الوضعية
fumenGame = رمز fumen للعبة
fumenGameAbout = اللعبة كاملة، بصفحة لكل قطعة.
copyGame = نسخ اللعبة
choosePage = اختر صفحة
fumenPage = الصفحة
fumenPageOf = الصفحة { $page } من { $pages }
previousPage = الصفحة السابقة
nextPage = الصفحة التالية
playThisPage = العب هذه الصفحة

enterBoard = إدخال لوحة
pasteBoard = أو الصق لوحة بأي صيغة تقريبا. تبقى لعبتك كما هي.
boardAsRead = اللوحة كما قُرئت
cellAt = الصف { $row }، العمود { $column }
chooseScreenshot = لقطة شاشة…
yourScreenshot = اللوحة في لقطة الشاشة
readingPicture = تجري قراءة الصورة…
notAPicture = تعذر فتح الصورة؛ يجب أن تكون بصيغة PNG أو JPEG أو WebP
compareWithPicture = { $count ->
    [0] إن كانت خانة خاطئة فالمسها ثم المس المربع الصحيح.
    [one] تحقق من الخانة المحددة، والمس مربعها.
    [two] تحقق من الخانتين المحددتين، والمس مربع كل منهما.
    [few] تحقق من { $count } خانات محددة، والمس مربع كل منها.
    [many] تحقق من { $count } خانة محددة، والمس مربع كل منها.
   *[other] تحقق من { $count } خانة محددة، والمس مربع كل منها.
}
unsureCell = { $cell }، غير مؤكدة
noTileYet = لا مربعات على اللوحة بعد.
clear = مسح
playIt = العبها
getHint = اطلب تلميحا
readAsExponents = قُرئت الأعداد على أنها أسس: 1 يعني 2، و2 يعني 4، وهكذا.
readWithoutMargins = أُهملت العناوين أو الصفوف الفارغة، لأن اللوحة مربعة من دونها.
readAsOblong = قُرئت اللوحة بحجم { $size } (صفوف × أعمدة).
readAsOriginal = هذا ملف حفظ من لعبة 2048 الأصلية.
readWithoutLine = أُهمل السطر { $line }.

unreadableProgress = تعذرت قراءة بعض بيانات تقدمك: { $cause }. حُفظت نسخة منها.
unreadableSettings = تعذرت قراءة بعض إعداداتك: { $cause }. حُفظت نسخة منها.
language = اللغة
languageAuto = لغة المتصفح
languageNeedsStorage = لا يمكن تغيير اللغة إلا حين يعمل التخزين.
themeAuto = النظام
themeLight = فاتح
themeDark = داكن
themeContrast = تباين
themeClassic = كلاسيكي
effectsFull = كاملة
effectsCalm = هادئة
effectsOff = إيقاف
galleryInvitation = شاهد كيف تتحرك اللعبة، وضعها في موقعك:
columns = الأعمدة
rows = الصفوف
boardSize = حجم اللوحة
oddsOfFour = احتمال ظهور 4
sizeNote = لكل حجم واحتمال لعبته وأفضل نتيجة له. لا يضيع شيء بالتبديل.
swipeDistance = مسافة السحب
tuneSwipes = ضبط السحب بدقة
flickDistance = مسافة السحبة الخاطفة
flickSpeed = سرعة السحبة الخاطفة
diagonalMargin = هامش الميل
flickNote = تُحسب السحبة القصيرة إن كانت خاطفة، وتُرفض القريبة من الخط القطري.
keys = المفاتيح
touchControls = التحكم باللمس
gestures = إيماءات
gesturesAndButtons = إيماءات وأزرار
tuneHandling = ضبط التحكم بدقة
das = تأخير التكرار (DAS)
arr = فاصل التكرار (ARR)
dcd = مهلة القطعة الجديدة (DCD)
softDropSpeed = سرعة الإنزال البطيء
instant = فوري
handlingNote = الفاصل 0 يعني حركة فورية. مدة الإطار نحو 17 ملي ثانية. للنمط الكلاسيكي تحكمه الخاص.
keysAndGamepad = المفاتيح ويد التحكم
pressKey = اضغط مفتاحا…
remove = إزالة
keysReset = عادت المفاتيح إلى وضعها الافتراضي.
resetKeys = إعادة ضبط المفاتيح
theme = المظهر
effects = المؤثرات
reducedMotionNote = نظامك يطلب تقليل الحركة، لذا تبقى المؤثرات متوقفة.
effectSpeed = سرعة المؤثرات
galleryLink = المعرض
keysMove = الأسهم أو WASD أو HJKL
keysUndo = Backspace أو U أو Ctrl+Z
keysRedo = Y أو Ctrl+Y أو Ctrl+Shift+Z
keysHint = I أو ?
keysReview = V
keysAutoplay = O أو P
keysNewGame = N أو R
keysReadCells = Shift + الأسهم
keysReadBoard = B
goOn = متابعة، لعب من جديد
readCells = القراءة خانة بخانة
readBoard = قراءة اللوحة
mergeGamepad = في يد التحكم: أزرار الاتجاهات أو العصا اليسرى للتحريك، X للتراجع، Y للتلميح.
keyBound = المفتاح { $key } مخصص الآن للأمر «{ $action }».
keyMoved = المفتاح { $key } مخصص الآن للأمر «{ $action }» بدلا من «{ $old }».
keyRemoved = أُزيل المفتاح { $key }.
pressKeyFor = اضغط مفتاحا أو زرا في يد التحكم للأمر «{ $action }». Tab للإلغاء.
addKey = إضافة مفتاح للأمر «{ $action }»
removeKey = إزالة { $key } من «{ $action }»

places = الأقسام
learn = تعلّم
progress = التقدم
back = رجوع
sound = الصوت
reviewAGame = مراجعة لعبة
reviewAGameLine = يريك المدرب أكثر الحركات كلفة، ويتيح لك لعبها من جديد.
noGameToReview = العب لعبة، وسيراجعها المدرب معك.
tryThings = جرّب بحرية
enterBoardLine = تعثرت في لعبة 2048 أخرى؟ أضف لقطة شاشة أو انسخ اللوحة، واحصل على تلميح.
practiseBlocks = تدرّب على Blocks
practiseBlocksLine = بلا جاذبية ولا وقت، مع التراجع والتلميحات.
bringGame = اجلب لعبة من مكان آخر
bringGameLine = من 2048verse أو Jstris أو TETR.IO، أو من ملف أو رابط أو fumen.
yourBests = أرقامك القياسية
noBests = تُحفظ هنا أفضل نتيجة لك في كل نمط.

today = اليوم
course = الدورة
drills = التمارين
yourNextLesson = درسك التالي. يستغرق دقيقة.
lessonFinished = مكتمل
noSuchLesson = لا يوجد درس كهذا
stepOf = { $number }/{ $count }
stepLabel = اللوحات
nextBoard = التالي
nextLesson = الدرس التالي
tryInDrill = جرّبه في تمرين
answerByKey = أجب بأحد الأسهم.
answerBySwipe = أجب بالسحب على اللوحة.
answerRight = صحيح!
answerRightNow = هذه هي.
answerWrong = ليست هذه. جرّب الحركة الأفضل.
cannotShow = المدرب غير متاح
becauseOf = السبب: { $cause }.
progressNotSaved = لا يجري حفظ تقدمك: { $cause }.
dailyPuzzle = لغز اليوم
dailyPuzzleLine = لوحة كل يوم، واحدة للجميع.
dailyPuzzleDone = تم. غدا لغز جديد.
ownPuzzles = أخطاؤك
ownPuzzlesLine = الحركات التي أخطأت فيها تعود ألغازا.
ownPuzzlesLater = لا شيء اليوم. سيعود لاحقا { $count ->
    [one] لغز واحد
    [two] لغزان
    [few] { $count } ألغاز
    [many] { $count } لغزا
   *[other] { $count } لغز
}.
ownPuzzlesHow = { $count ->
    [0] أكمل لعبة 2048، وسيحوّل المدرب أسوأ حركاتها إلى ألغاز.
   *[other] يعود كل خطأ بعد يوم، ثم ثلاثة أيام، ثم أسبوع، حتى تصيب فيه كل مرة.
}
ownPuzzleTask = أخطأت على هذه اللوحة في إحدى ألعابك.
ratedPuzzles = الألغاز
ratedPuzzlesLine = بقدر ما تشاء، وفق تصنيفك البالغ { $rating }.
badgeNew = جديد
badgeDue = { $count } للحل
findTheMove = جد أفضل حركة
puzzleTask = إحدى الحركات أفضل من غيرها بوضوح.
noneDue = لا شيء للحل اليوم
puzzlesLeft = الباقي اليوم
rating = التصنيف
ratingChanged = التصنيف { $change }
nextPuzzle = اللغز التالي
morePuzzles = ألغاز أخرى
drillHow = العب من لوحة حتى تبلغ هدفا. تختلف المربعات الجديدة في كل محاولة.
drillFirst = أول 256 لك
drillSecond = نحو 512
drillThird = نحو 1024
drillLast = الشوط الأخير
drillRecover = العودة إلى الزاوية
drillCrowded = لوحة مزدحمة
drillOwn = لوحتك
goalTile = كوّن المربع { $tile }.
goalCorner = أوصل المربع { $tile } إلى زاوية خلال { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
goalLast = اصمد طوال { $count ->
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}.
drillTally = نسبة نجاحك { $rate }%: { $won } من { $tried }.
drillWon = نجحت!
drillLost = ليس هذه المرة.
movesMade = الحركات
movesLeft = حركات باقية
giveUp = إنهاء هذه المحاولة
tryAgain = حاول مجددا
followGame = متابعة تطبيق آخر
followGameLine = احصل على تلميح لكل حركة في لعبة خارجية.
startFollowing = ابدأ
followHow = نفذ الحركة في تطبيقك، ثم المس هنا مكان ظهور المربع الجديد.
tapNewTile = اللوحة بعد الحركة. اختر خانة المربع الجديد.
youMoved = حركتك
newTileIs = المربع الجديد
followOver = لم تبق أي حركة
followOverHow = إن لم تكن هذه لوحتك، فتراجع عن آخر مربع.

samePieces = القطع نفسها
newPieces = قطع جديدة
piecesLeft = قطع باقية
blocksDrillHow = لا شيء يسقط وحده، فخذ وقتك. زر «من جديد» يعيد البدء فورا.
drillStack = ثلاثة أكياس نظيفة
drillQuad = ابن رباعيا
drillDig = احفر حتى القاع
drillSpin = ابن T-spin
drillPco = أكمل Perfect Clear Opener
drillGrace = أكمل Grace System
drillOwnPosition = وضعيتك
drillWonWithHint = نجحت، بتلميح.
goalPerfectClear = امسح الساحة كلها.
goalLines = امسح { $count ->
    [one] سطرا واحدا
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرا
   *[other] { $count } سطر
}.
goalQuad = امسح أربعة أسطر معا.
goalSpin = { $count ->
    [1] امسح سطرا بحركة T-spin.
    [2] نفذ T-spin ثنائيا.
   *[3] نفذ T-spin ثلاثيا.
}
goalDig = امسح كل الصفوف الرمادية.
goalClean = ضع كل القطع دون أن تترك فجوات.
goalUncover = لا تترك أي خانة مغطاة.
goalBest = جد موضعا جيدا لهذه القطعة.
failedCovers = هذه القطعة تغطي خانة فارغة.
failedNoPieces = نفدت القطع.
failedTooHigh = القطع الباقية لا تكفي لملء كومة بهذا الارتفاع.
failedNoI = يحتاج الرباعي إلى قطعة I، وقد ذهبت آخر واحدة.
failedNoT = ذهبت آخر قطعة T. أنزلها، واجعل التدوير آخر حركاتها.
failedTopsOut = بلغت الكومة السقف.
hintPlace = ضع القطعة { $kind } على النقاط.
hintHoldAndPlace = احجز، ثم ضع القطعة { $kind } على النقاط.
hintNoWay = لا يرى المدرب طريقا إلى الهدف من هنا.
hintShowsTheWay = إن تعثرت، فالتلميح يريك الطريق.
lessonDone = بهذا انتهى الدرس.
ownMisdrops = إسقاطاتك الخاطئة
ownMisdropsLine = القطع التي أخطأت في وضعها تعود ألغازا.
ownMisdropsHow = { $count ->
    [0] أكمل لعبة Blocks، وسيحوّل المدرب أسوأ مواضعها إلى ألغاز.
    [one] سيعود لغز واحد في يوم لاحق.
    [two] سيعود لغزان في يوم لاحق.
    [few] ستعود { $count } ألغاز في يوم لاحق.
    [many] سيعود { $count } لغزا في يوم لاحق.
   *[other] سيعود { $count } لغز في يوم لاحق.
}
ownMisdropTask = أخطأت هنا في إحدى ألعابك. يمكنك الحجز.
blocksDailyPuzzleLine = مسح كامل كل يوم، واحد للجميع.
perfectPuzzlesLine = بقدر ما تشاء. أنت في المستوى { $level }.
perfectPuzzleTask = يتطلب الحل { $count ->
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}. لديك قطعة زائدة، فاستخدم الحجز.
puzzleLevel = المستوى
finesse = الإتقان
finesseLine = أوصل كل قطعة بأقل الضغطات، فتزيد سرعتك وتقل زلاتك.
finesseHow = أسقط القطعة على النقاط.
finesseTask = القطعة { $kind } إلى الأعمدة { $from }–{ $to }. { $count ->
    [one] يكفيها الإسقاط.
    [two] تحتاج إلى ضغطتين مع الإسقاط. الانزلاق حتى الجدار ضغطة واحدة.
    [few] تحتاج إلى { $count } ضغطات مع الإسقاط. الانزلاق حتى الجدار ضغطة واحدة.
    [many] تحتاج إلى { $count } ضغطة مع الإسقاط. الانزلاق حتى الجدار ضغطة واحدة.
   *[other] تحتاج إلى { $count } ضغطة مع الإسقاط. الانزلاق حتى الجدار ضغطة واحدة.
}
finesseClean = متقن!
finesseMissed = ليس هذا هو الموضع.
finesseFigure = القطعة { $number } من { $count }
keyCount = { $count ->
    [one] ضغطة واحدة
    [two] ضغطتان
    [few] { $count } ضغطات
    [many] { $count } ضغطة
   *[other] { $count } ضغطة
}
finesseRound = أتقنت { $clean } من { $count }.
finesseOwed = { $count ->
    [0] لا موضع يحتاج إلى تكرار.
    [one] سيعود موضع واحد حتى تتقنه.
    [two] سيعود موضعان حتى تتقنهما.
    [few] ستعود { $count } مواضع حتى تتقنها.
    [many] سيعود { $count } موضعا حتى تتقنها.
   *[other] سيعود { $count } موضع حتى تتقنها.
}
anotherRound = جولة أخرى
openers = الافتتاحيات
openersLine = طرق معروفة لبدء اللعبة. يتلاشى الدليل كلما تقدمت في تعلمها.
openerDouble = مهّد لحركة T-spin ثنائي.
openerTriple = مهّد لحركة T-spin ثلاثي.
openerTwoDoubles = حركتا T-spin ثنائي في كيسين.
openerSingleDouble = حركة T-spin أحادي، ثم ثنائي.
openerSingleTriple = حركة T-spin أحادي، ثم ثلاثي.
openerDoubleTriple = حركة T-spin ثنائي، ثم ثلاثي.
openerTripleDouble = حركة T-spin ثلاثي، ثم ثنائي.
openerPerfect = مهّد لمسح كامل في الكيس الثاني.
openerMirrored = هذا الكيس يتطلب الشكل المعكوس.
openerSpin = والآن القطعة T: أنزلها، ثم دوّرها لتستقر على النقاط.
openerFaded = اختر الترتيب بنفسك. التلميح يعيد الدليل.
openerByHeart = هذه المرة من الذاكرة. التلميح يعيد الدليل.
openerLearned = تم تعلمها
openerBuilt = اكتملت الافتتاحية.
openerOffShape = ليست هذه القطعة في مكانها من الافتتاحية.
openerStuck = بهذا الترتيب لن تصل كل القطع الأخرى إلى أماكنها.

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

courseHoles = لا تترك فجوات
courseHolesIdea = الخانة المغطاة تمنع مسح صفها. دوّر كل قطعة وحركها حتى يستقر ظلها على الكومة بلا فراغ تحته.
courseFlat = رصّ باستواء
courseFlatIdea = املأ أخفض الأماكن أولا، وضع القطع على جانبها الطويل. الكومة المستوية تمسح الأسطر، وفيها مكان لكل ما يأتي.
courseWell = اترك بئرا
courseWellIdea = اترك العمود الأخير فارغا، واملأ التسعة الأخرى. عندها تمسح قطعة I قائمة أربعة أسطر، بضعف نقاط أربعة أحاديات.
courseHold = استخدم الحجز
courseHoldIdea = الحجز يضع القطعة جانبا ويأتي بالأخرى. استخدمه لادخار قطعة I، أو للتخلص من قطعة لا مكان لها.
courseMend = أصلح فجوة
courseMendIdea = أنزل قطعة وأدخلها تحت البروز، أو امسح الصفوف التي فوق الفجوة. لا ترص فوقها المزيد أبدا.
courseDownstack = احفر نزولا
courseDownstackIdea = امسح الصف العلوي، لكن انظر أولا أين الفراغ التالي. أبعد ما يتبقى من كل قطعة عن ذلك العمود.
courseSpin = حركات T-spin
courseSpinIdea = يحتاج التجويف الذي بشكل T إلى سقف فوق أحد جانبيه. اجعل القطعة T قائمة، وأنزلها فيه، ودوّرها أخيرا. عندها يمنحك سطران أكثر من الرباعي.
coursePerfect = المسح الكامل
coursePerfectIdea = عدّ الخانات الفارغة واقسم على أربعة: هذا عدد القطع التي يجب أن تملأها تماما. كل فراغ تعزله يجب أن يكون من أربع خانات أو ثمان.

editor = المحرر
editorLine = ارسم وضعية، ثم حلها أو تمرن عليها أو شاركها.
editorField = الساحة
editorKeys = الأسهم تحرك المؤشر، والمسافة للرسم. حرف القطعة يختارها، G للرمادي، E للممحاة. Shift مع سهم للرسم أثناء التحرك.
editorBrush = الفرشاة
garbage = رمادي
eraser = الممحاة
mirror = عكس
queue = الطابور
noPiece = بلا
pageComment = تعليق
addPage = إضافة صفحة
removePage = إزالة هذه الصفحة
thenPattern = نمط بعد الطابور
patternHelp = اختياري. { "\u2066*p7\u2069" } كيس كامل، و{ "\u2066*p3\u2069" } ثلاث قطع مختلفة، و{ "\u2066[SZ]\u2069" } إحدى هاتين القطعتين.
playPosition = العبها
drillGoal = الهدف
makeDrill = حوّلها إلى تمرين
editorShare = رمز fumen والرابط
editorFumen = رمز fumen بكل الصفحات
copyFumen = نسخ fumen
pasteFumen = الصق fumen أو رابطه
openInEditor = فتح في المحرر
solve = حل
solveLines = الأسطر المطلوب مسحها
solveAuto = تلقائي
solveMovement = المسموح للقطع
solveHard = الإسقاط فقط
solveSoft = الإدخال واللف
solveHalfTurns = ونصف الدورة أيضا
solveHolds = استخدام الحجز
solveCancel = إلغاء
solveCancelled = تم الإلغاء.
solveChance = { $percent }%: عدد الطوابير التي تمسح { $lines ->
    [one] سطرا واحدا
    [two] سطرين
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
} باستخدام { $pieces ->
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $pieces } قطع
    [many] { $pieces } قطعة
   *[other] { $pieces } قطعة
} هو { $successes } من { $total }.
solveFailures = من الطوابير التي تفشل: { $queues }.
solveNone = لا يمكن لهذا الطابور مسح { $lines ->
    [one] سطر واحد
    [two] سطرين
    [few] { $lines } أسطر
    [many] { $lines } سطرا
   *[other] { $lines } سطر
}.
solveFound = { $count ->
    [one] حل واحد
    [two] حلان
    [few] { $count } حلول
    [many] { $count } حلا
   *[other] { $count } حل
} للطابور { $queue }.
solveMore = قد توجد حلول أخرى.
solveChoose = اختر حلا لإضافة خطواته صفحات.
solution = الحل { $number }، بالترتيب { $order }
finesseSetting = خطأ الإتقان
finesseIgnored = يُتجاهل
finesseSignalled = يُعرض
finesseRestarts = يعيد القطعة
finesseNote = الخطأ هو استخدام ضغطات أكثر مما يحتاج إليه الموضع. إعادة القطعة تُحسب تراجعا، فلا تسجل تلك اللعبة إلا رقما قياسيا بمساعدة.
showPace = عرض القطع في الثانية والضغطات لكل قطعة
pace = الوتيرة
paceChart = زمن كل قطعة
tookSeconds = { $seconds } ث
learnOf = ماذا تتعلم

courseCorner = اختر زاوية
courseCornerIdea = المربع الكبير في الوسط يعترض كل دمج. اختر له زاوية واحدة، وفضّل الحركتين المتجهتين إليها.
courseCornerTask = أوصل أكبر مربع إلى الزاوية السفلية اليسرى، وأبقه فيها.
courseMerges = انظر قبل أن تتحرك
courseMergesIdea = كل حركة تضيف مربعا، ولا يُنقص المربعات إلا الدمج. ابحث أولا عن المربعات المتساوية في الصفوف والأعمدة.
courseMergesTask = جد الدمج المهم.
courseMainRow = املأ الصف الرئيسي
courseMainRowIdea = ما دام في صف أكبر مربع فراغ، فقد ينزلق. ومتى امتلأ أمكنك التحرك لليمين أيضا.
courseMainRowTask = أبق الصف السفلي ممتلئا قدر الإمكان.
courseOrder = حافظ على الترتيب
courseOrderIdea = ينبغي أن تصغر المربعات كلما ابتعدت عن الزاوية، فيجاور كل منها المربع الذي سيندمج معه.
courseOrderTask = أبعد المربعات الصغيرة عن طريق الكبيرة.
courseBuried = لا تدفن المربعات الصغيرة
courseBuriedIdea = المربع 2 المحاط بمربعات كبيرة فقط لا يمكنه الاندماج، فيهدر خانته طويلا.
courseBuriedTask = اترك لكل مربع صغير طريقا للاندماج.
courseForced = احتفظ بحركة احتياطية
courseForcedIdea = حين تشكل مربعاتك كتلة مصمتة، قد لا تبقى إلا الحركة للأعلى، بعيدا عن زاويتك. احسب حساب المربع القادم.
courseForcedTask = جد الحركة التي لا يفسدها أي مربع جديد.
courseChain = ابن سلسلة
courseChainIdea = ابن المربع التالي فوق الطرف الأصغر من الصف الرئيسي. عندها يمتد دمج واحد هناك حتى الزاوية.
courseChainTask = مهّد للدمج الذي يبدأ السلسلة.
courseRecovery = تدارك الانزلاق
courseRecoveryIdea = الجميع يفقد الزاوية أحيانا. توقف، وترقب اللحظة التي تفرغ فيها الزاوية من جديد.
courseRecoveryTask = أعد أكبر مربع إلى مكانه.
courseCrowded = اصمد في لوحة ممتلئة
courseCrowdedIdea = حين تقل الخانات الفارغة، تصبح المساحة أهم من الترتيب. تخيل اللوحة بعد كل حركة، وفيها مربع جديد في أسوأ مكان.
courseCrowdedTask = جد الحركة التي تبقيك في اللعبة.
courseEndgame = الوصول إلى 2048
courseEndgameIdea = امتلأ الصف الرئيسي الآن بالمربعات الكبيرة، فصار اللعب في ثلاثة صفوف. غذّ طرفه الأصغر، ونفذ كل دمج في دوره.
courseEndgameTask = اتخذ الخطوة التالية نحو 2048.

streakDays = { $count ->
    [one] يوم واحد
    [two] يومان متتاليان
    [few] { $count } أيام متتالية
    [many] { $count } يوما متتاليا
   *[other] { $count } يوم متتال
}
streakLabel = { $count ->
    [one] يوم
    [two] يومان
    [few] أيام
    [many] يوما
   *[other] يوم
} على التوالي
streakKept = احتُسب اليوم. عد غدا لتطيل السلسلة.
streakAtRisk = العب لعبة أو لغزا اليوم لتحافظ على السلسلة.
streakNone = لعبة أو لغز يكفي لبدء سلسلة.
streakTotals = أطول سلسلة: { $longest }. عدد الألعاب: { $games }.
calendarCaption = لعبت في { $count ->
    [one] يوم واحد
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يوما
   *[other] { $count } يوم
} خلال { $weeks ->
    [one] أسبوع واحد
    [two] أسبوعين
    [few] { $weeks } أسابيع
    [many] { $weeks } أسبوعا
   *[other] { $weeks } أسبوع
}.
dayPlayed = { $day }: { $count ->
    [0] تدريب
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}
practiseNext = تدريبك التالي
yourHabits = عاداتك في 2048
yourBlocksHabits = عاداتك في Blocks
yourPractice = تدريبك في Blocks
habitHoles = ترك الفجوات
habitJagged = كومة متعرجة
habitWell = تغطية البئر
habitHold = إهمال الحجز
habitWastedT = إهدار قطع T
habitFinesse = كثرة الضغطات
pieceHabitRate = { $now } لكل 100 قطعة.
pieceHabitRates = { $now } لكل 100 قطعة مؤخرا، مقابل { $before } سابقا.
habitCorner = ترك الزاوية
habitMainRow = فراغات في الصف الرئيسي
habitForced = الخروج الاضطراري
habitOrder = مربعات غير مرتبة
habitBuried = دفن المربعات الصغيرة
habitMerges = تفويت الدمج
habitRecovery = التسرع بعد الانزلاق
habitRate = الأخطاء في كل 1,000 حركة: { $now }.
habitRates = الأخطاء في كل 1,000 حركة: { $now } مؤخرا، مقابل { $before } سابقا.
trendFading = تتراجع
trendSteady = ثابتة
trendGrowing = تزداد
charts = أحدث ألعابك
noCharts = أكمل لعبتين من نوع واحد لتظهر رسومه البيانية هنا.
chartMatches = المباريات
chartAssisted = { $name }، بمساعدة
chartValues = كل لعبة، بدءا بالأقدم: { $values }.
chartBetter = { $count ->
    [one] لعبتك الأخيرة أفضل من سابقتها التي سجلت { $before }.
    [two] هذا معدلك في آخر لعبتين، وهو أفضل من { $before } قبلهما.
    [few] هذا معدلك في آخر { $count } ألعاب، وهو أفضل من { $before } قبلها.
    [many] هذا معدلك في آخر { $count } لعبة، وهو أفضل من { $before } قبلها.
   *[other] هذا معدلك في آخر { $count } لعبة، وهو أفضل من { $before } قبلها.
}
chartWorse = { $count ->
    [one] هذه لعبتك الأخيرة. سجلت سابقتها { $before }.
    [two] هذا معدلك في آخر لعبتين. وكان قبلهما { $before }.
    [few] هذا معدلك في آخر { $count } ألعاب. وكان قبلها { $before }.
    [many] هذا معدلك في آخر { $count } لعبة. وكان قبلها { $before }.
   *[other] هذا معدلك في آخر { $count } لعبة. وكان قبلها { $before }.
}
chartSame = { $count ->
    [one] النتيجة نفسها في آخر لعبتين.
    [two] هذا معدلك في آخر لعبتين، كما كان قبلهما.
    [few] هذا معدلك في آخر { $count } ألعاب، كما كان قبلها.
    [many] هذا معدلك في آخر { $count } لعبة، كما كان قبلها.
   *[other] هذا معدلك في آخر { $count } لعبة، كما كان قبلها.
}
milestones = الإنجازات
notYet = ليس بعد
featTile = كوّن المربع { $tile }
featCourse = أكمل الدورة
featPuzzles = حل { $count ->
    [one] لغزا واحدا
    [two] لغزين
    [few] { $count } ألغاز
    [many] { $count } لغزا
   *[other] { $count } لغز
}
featStreak = العب { $count ->
    [one] يوما واحدا
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يوما
   *[other] { $count } يوم
} على التوالي
featSprint = 40 سطرا في أقل من { $count ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
featMarathon = أكمل ماراثونا
featVersus = اهزم البوت

skip = تخطي
gotIt = فهمت
guideKeys = اضغط أحد الأسهم
guideSwipe = اسحب في أي اتجاه
guideSlide = تنزلق كل المربعات.
guideMerge = ادمج مربعين متساويين
guideGoal = يتضاعف العدد. هل يمكنك بلوغ 2048؟
guideMove = حرّك القطعة
guideTurn = دوّرها
guideDrop = أسقطها
guideCoach = معك مدرب
guideCoachDoes = اضغط «تلميح» عند الحيرة.

usually = عادة { $value }
lessonComing = المدرب يفحص لعبتك…
mergeLesson = في الحركة { $number } اتجهت { $played ->
   *[left] لليسار
    [up] للأعلى
    [right] لليمين
    [down] للأسفل
}. { $reason }
blocksLesson = القطعة { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = هل يمكنك التفوق عليّ؟
shareSameGame = العب اللعبة نفسها:
savePicture = حفظ الصورة
copyText = نسخ النص
send = إرسال…
latestMoves = آخر الحركات
noMovesYet = ستظهر حركاتك هنا.
roomOnBoard = المساحة الفارغة في اللوحة

modesOf = أنماط { $name }
playMode = العب { $name }
mergeDailyLine = المربعات نفسها للجميع اليوم
blocksDailyLine = القطع نفسها للجميع اليوم
boardOfSize = { $rows }×{ $columns }
boardUsual = اللوحة المعتادة
boardTight = سريعة ولا ترحم
boardRoomy = تتسع للأخطاء
boardRelaxed = لعبة طويلة هادئة
boardEndless = مربعات بلا نهاية

otherErrors = أخطاء أخرى
reviewGone = لم تعد هذه اللعبة موجودة.
accuracyInFull = بلغت دقتك { $accuracy }%.
keypad = مربع الخانة المحددة
keypadHelp = المس مربعا لكل خانة بالترتيب.
emptyCell = فارغة
lookAndSound = المظهر والصوت
vibration = الاهتزاز
arrowButtons = أسهم على الشاشة
showMoveCounter = عداد الحركات
showTimer = مؤقت يسجل زمن كل مربع جديد
buttonsFor = أزرار التدوير والإسقاط
leftHand = على اليسار
rightHand = على اليمين
halfTurnButton = زر نصف الدورة
previews = القطع القادمة
countdownLength = العد التنازلي
showGhost = ظل القطعة
showGrid = الشبكة
showMarks = علامات على القطع
pieceColours = ألوان القطع
palette = مجموعة الألوان
paletteOwn = ألوان Tilefall
paletteFamiliar = المألوفة
colourOf = لون { $kind }
resetColours = إعادة ضبط الألوان
entryTurn = إبقاء مفتاح التدوير مضغوطا يدوّر القطعة التالية
entryHold = إبقاء مفتاح الحجز مضغوطا يبدّل القطعة التالية
softDropCarry = يستمر الإنزال البطيء مع القطعة التالية
tooManyKeys = بلغ الأمر «{ $action }» الحد الأقصى للمفاتيح. أزل أحدها أولا.

## Gallery

galleryTitle = لعبتان.
pauseScene = إيقاف { $title } مؤقتا
resumeScene = استئناف { $title }
sceneStill = نظامك يطلب تقليل الحركة، لذا يبقى هذا المشهد ساكنا.
tagOf = وسم { $title }
settingsOf = إعدادات { $title }
galleryGames = الألعاب
playMerge = العب 2048
playBlocks = العب Blocks
gallerySubtitle = لكل منهما وسم واحد.
galleryAbout = كل مشهد هنا هو المحرك الحقيقي وهو يعمل. غيّر إعداداته، وانسخ الوسم إلى صفحتك.
galleryStart = في صفحتك
stepScript = ضع السكربت بجانب صفحتك
downloadScript = تنزيل
stepLoad = حمّله بسطر واحد
stepTag = أضف لعبة
scriptTag = وسم السكربت
gameTag = وسم اللعبة
galleryHeroes = واجهات لصفحة رئيسية
galleryMotion = كيف تتحرك 2048
snippetCopy = نسخ
snippetCopied = تم النسخ
snippetSelected = تم التحديد
quickPlayerTitle = اللاعب السريع
heroTitle = واجهة 2048
blocksHeroTitle = واجهة Blocks
quickPlayerText = يحسب حركتين مقدما ويعطي كل اتجاه قيمة، تظهر في أربعة أشرطة. وتعرض لوحة باهتة اختياره قبل أن يلعبه.
heroText = من منتصف لعبة، يلعب اللاعب السريع بسحبات مرسومة تمر على الحكم الحقيقي. وأول لمسة أو ضغطة تسلّم اللوحة للزائر.
blocksHeroText = يحفر اللاعب السريع في عوائق صاعدة، في أي ساحة وبأي مجموعة قطع. وبنقرة أو ضغطة تتولى اللعب، والقطعة تسقط.
foldTitle = طي وقفل
stretchTitle = تمدد وانضغاط
rewindTitle = التراجع بعرض عكسي
burstsTitle = انفجارات واهتزاز
collapseTitle = انهيار
foldText = المربع الذي يتكون في حركة يُقفل حتى نهايتها، فالمربعات 2 2 4 تصير 4 4 لا 8. أدر اللوحة تجد أن كل اتجاه هو الطي نفسه.
stretchText = تتسارع المربعات وتتمدد في مسارها وتنضغط عند وصولها. تتلقى اللوحتان المدخلات السريعة نفسها، لكن لوحتنا وحدها تنفذ ما يصل أثناء الانزلاق.
rewindText = يعرض التراجع الحركة بالعكس: ينفك كل دمج، ويعود مربعاه إلى مكانيهما، وينكمش أحدث مربع حتى يختفي. ثم تأتي الحركة نفسها بالمربع نفسه مجددا.
burstsText = المربعات الصغيرة تنبض فقط. ومن 16 فصاعدا يطلق الدمج ثلاث شظايا لكل تضاعف ويزيد الاهتزاز، ولأكبر مربع جديد ثلاثة أضعاف ذلك.
collapseText = في اللوحة الممتلئة، تربط خطوط بين الأزواج التي تبقي اللعبة مستمرة. وحين يزول آخرها تسقط المربعات وترتد، وتهبط لوحة من الأعلى.
coloursTitle = ألوان، وأرقام على المقاس
coloursText = لكل مربع لونه: في المظهرين الفاتح والداكن تتدرج الألوان من الكريمي إلى الأحمر فالبنفسجي فالفيروزي، والمربع 2048 ذهبي، وما بعده جواهر بإطار ذهبي. ضاعف المربع، وشاهد عدده يصغر ليناسبه.
swipesTitle = حكم السحبات
swipesText = لا يُحسب من السحبة إلا طرفاها وزمنها: تُقبل القصيرة إن كانت خاطفة، وتُرفض القريبة من الخط القطري. ارسم على المشهد لترى الحكم على سحبتك.
controlPace = الوتيرة
controlDepth = العمق
controlMoves = الحركات
controlField = الساحة
controlPieces = القطع
controlDistance = المسافة
controlDiagonal = الميل
controlFlick = الخاطفة
controlFlickAt = سرعة الخاطفة
controlSpeed = السرعة
controlEffects = المؤثرات
controlTheme = المظهر
foldOnce = دمج لمرة واحدة
foldWithout = بلا القاعدة
stretchWaits = تنتظر كل انزلاق
rewindStart = Backspace للتراجع
halveTile = تنصيف
doubleTile = مضاعفة
foldAs = { $direction ->
   *[left] الطي لليسار
    [up] الطي للأعلى
    [right] الطي لليمين
    [down] الطي للأسفل
}
stretchOurs = Tilefall: نُفذ { $sent } من { $sent }
stretchOther = مع الانتظار: نُفذ { $played } من { $sent }
rewindStep = { $direction ->
   *[undo] تراجع
    [left] حركة لليسار
    [up] حركة للأعلى
    [right] حركة لليمين
    [down] حركة للأسفل
} · النقاط { $score }
burstOne = دمج واحد
burstLarge = دمج كبير واحد
burstSeven = سبع عمليات دمج
pairsLeft = { $count ->
    [0] لم يبق أي زوج
    [one] بقي زوج واحد
    [two] بقي زوجان
    [few] بقيت { $count } أزواج
    [many] بقي { $count } زوجا
   *[other] بقي { $count } زوج
}
swipeVerdict = { $kind ->
   *[swipe] سحبة { swipeDirection }
    [flick] سحبة خاطفة { swipeDirection }
    [short] قصيرة جدا
    [diagonal] مرفوضة
}
swipeDirection = { $direction ->
   *[left] لليسار
    [up] للأعلى
    [right] لليمين
    [down] للأسفل
}

## Terminal

groupMark = ,
dayOfMonth = { $day } { $month ->
   *[1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
    [12] ديسمبر
}

quit = خروج
menuKeys = ↑ ↓ اختيار   ← → تغيير   Enter لعب   Q خروج
menuMergeDaily = 2048 اليومية
menuSameTiles = المربعات نفسها للجميع
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks اليومية
menuSamePieces = القطع نفسها للجميع
presetLevel = من المستوى { $value }
presetLength = { $value }
presetRows = الصفوف: { $value }
presetBot = البوت في المستوى { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = بلا أكياس
pastGamesKeys = ↑ ↓ اختيار   Enter متابعة   W مشاهدة   F تصفية   Q رجوع
menuOnly = ألعاب { $name } فقط
menuNoGames = تُحفظ هنا الألعاب التي تلعبها
dailyOf = { $name }، اليومية
unreadable = تتعذر قراءتها
gameIsGone = لم تعد هذه اللعبة موجودة.
watchPausedAgain = اللعبة متوقفة مؤقتا، فمشاهدتها تُحسب مساعدة. اضغط W مجددا للمشاهدة.
windowTooSmall = النافذة صغيرة جدا: حجمها { $size }، والمطلوب { $needed }.
qQuits = Q للخروج

rowsIncoming = صفوف قادمة
splitAt = المربع { $tile }
pieceLabel = القطعة
moveLabel = الحركة
outlookLabel = الفرص
doSoftDrop = إنزال بطيء
doHardDrop = إسقاط فوري
doTurnRight = لف لليمين
doTurnLeft = لف لليسار
doTurnHalf = نصف دورة
doHold = حجز
doUndo = تراجع
doHint = تلميح
doAutoplay = لعب تلقائي
doPause = إيقاف مؤقت
doRestart = من جديد
doMove = تحريك
doReview = مراجعة
doExport = تصدير
doQuit = خروج
doUndoRedo = تراجع، إعادة
doHintReview = تلميح، مراجعة
doNewGame = لعبة جديدة
doPlayPause = تشغيل، إيقاف
doStep = خطوة
doJump = قفز
doEnd = النهاية
doSpeed = السرعة
doErrors = الأخطاء
doKeyMoves = أهم الحركات
doPlayFromHere = العب من هنا
doBack = رجوع
enterStarts = Enter للبدء
enterResumes = Enter للاستئناف
enterPlaysAgain = Enter للعب مجددا
vReviews = V للمراجعة
resultYourBest = { $result }، أفضل نتيجة لك
reviewAfterGame = تُفتح المراجعة بعد انتهاء اللعبة.
noReleases = هذه الطرفية لا تبلغ عن إفلات المفاتيح، فتتكرر المضغوطة بسرعة الطرفية.
anyKeyTakesOver = لعب تلقائي. اضغط أي مفتاح من مفاتيح اللعبة لتتولى اللعب.
autoplayAt = لعب تلقائي بسرعة { $speed }×. O للإيقاف المؤقت.
overKeys = انتهت اللعبة. V للمراجعة، N للعبة جديدة، U للتراجع عن حركة.
wonAndOverKeys = وصلت إلى 2048! { overKeys }
lastIsKept = لعبتك الأخيرة في «الألعاب السابقة».
playingFrom = اللعب من الحركة { $number }.
wholeIsKept = اللعبة كاملة في «الألعاب السابقة».
tableUnused = لم يُستخدم أحد الجداول: { $cause }.

replay = التسجيل
playing = قيد التشغيل
replayMove = الحركة { $number } من { $count }
partOf = { $part } من { $whole }
reviewingMove = مراجعة الحركة { $done } من { $all }
reviewingPiece = مراجعة القطعة { $done } من { $all }
qGoesBack = Q للرجوع
arrowContrast = { $best } وليس { $played }
lostFromHere = ضاعت من هنا

notSavedBar = لم تُحفظ (E لتصدير اللعبة): { $cause }
leaveUnsaved = هذه اللعبة غير محفوظة. صدّرها أولا، أو كرر الطلب لتغادرها رغم ذلك.
unreadableLastGame = تعذر فتح لعبتك الأخيرة: { $cause }. وهي محفوظة باسم { $file }.
unreadableFile = تعذرت قراءة { $file } بالكامل: { $cause }.
forkedInTerminal = استمرت هذه اللعبة في نافذة أخرى أيضا. النسختان محفوظتان.
wroteFile = تمت كتابة { $file }
cannotWriteFile = تعذرت كتابة { $file }: { $cause }.
savingAgain = عاد الحفظ إلى العمل.

plainHelp = اكتب left أو up أو right أو down (أو l، u، r، d)، أو undo، redo، hint، board، review، new، export، help، quit.
plainUnknown = { $word } ليس أمرا. { plainHelp }
plainPlayFrom = للعب من هنا، اكتب @{ $number }
plainNotSaved = لم تُحفظ: { $cause }. جرّب export.

menuLessons = دروس 2048
menuPuzzles = ألغاز 2048
menuPuzzlesLine = لغز اليوم، وأخطاؤك، والمزيد
lessonOf = الدرس { $number } من { $count } (L للمزيد): { $text }
boardLabel = اللوحة
dueLabel = الباقي اليوم
ratingLabel = التصنيف
doAnswer = إجابة
doNextBoard = اللوحة التالية
