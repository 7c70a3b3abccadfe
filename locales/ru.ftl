# Russian. Model-made from en.ftl, which explains the phrases. Corrections are welcome.

## Elements

decimalMark = { "," }
score = Счёт
best = Рекорд
assistedBest = Рекорд с помощью
undo = Отмена
redo = Вернуть
newGame = Новая игра
restart = Заново
dismiss = Скрыть
export = Экспорт
notSaved = Не сохранено
hint = Совет
autoplay = Авто
autoplaySpeed = Скорость автоигры: { $speed }×
mergeName = 2048
mergeBoard = Поле 2048
mergeKeys = Стрелки двигают плитки. Shift со стрелкой читает по клеткам, B читает поле, U отменяет ход, I даёт совет.
mergeTable = Плитки
empty = пусто
moveLeft = Сдвиг влево
moveUp = Сдвиг вверх
moveRight = Сдвиг вправо
moveDown = Сдвиг вниз
mergeHelpKeys = Двигайте плитки стрелками или мышью.
mergeHelpTouch = Двигайте плитки свайпами.
mergeHelpGoal = Одинаковые плитки сливаются. Соберите 2048.
clickToPlay = Нажмите, чтобы играть
tapToPlay = Коснитесь, чтобы играть
tooDiagonal = Слишком косо: проведите ровнее
won = Вы собрали 2048!
over = Игра окончена
result = { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
wonResult = Вы собрали 2048! { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
keepGoing = Продолжить
playAgain = Ещё раз
blocksField = Поле Blocks
next = Далее
hold = Запас
lines = Линии
linesLeft = Осталось
level = Уровень
time = Время
pieces = Фигуры
piecesASecond = Фигур/с
keysAPiece = Наж./фигуру
wastedKeys = Лишние наж.
rowsSent = Отправлено
rowsReceived = Получено
rival = Бот { $level }
youWon = Вы победили
rivalWon = Победил бот
takeOver = Автоигра: сделайте ход, чтобы играть самим
hidden = скрыто
singles = Синглы
doubles = Даблы
triples = Триплы
quads = Квады
spins = Т-спины
minis = Мини
perfectClears = Полные очистки
bestCombo = Лучшее комбо
start = Старт
pause = Пауза
paused = Пауза
resume = Продолжить
finished = Финиш
timeUp = Время вышло
yourBest = Ваш рекорд
bestSoFar = Рекорд: { $best }
move = Сдвиг
turn = Поворот
softDrop = Софт-дроп
hardDrop = Хард-дроп
turnRight = Поворот вправо
turnLeft = Поворот влево
turnHalf = Разворот
halfTurnSign = 180°
describe = Описать
dragAcross = Ведите вбок
dragDown = Ведите вниз
flickDown = Смахните вниз
tapASide = Касание слева или справа
swipeUp = Свайп вверх
marathon = Марафон
marathonAim = Заполняйте ряды, чтобы их убрать. Наберите максимум за 150 линий.
endless = Без конца
endlessAim = Заполняйте ряды, чтобы их убрать. Фигуры падают всё быстрее.
sprint = Спринт
sprintAim = Уберите 40 линий как можно быстрее.
sprintOf = Спринт { $lines }
sprintOfAim = Уберите { $lines ->
    [one] { $lines } линию
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
} как можно быстрее.
ultra = Ультра
ultraAim = Наберите максимум очков за две минуты.
dig = Раскопки { $rows }
digAim = Уберите { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } рядов
} мусора как можно быстрее.
zen = Дзен
zenAim = Без гравитации и часов. Любой ход можно отменить.
versus = Дуэль
versusAim = Убирайте от двух линий разом, чтобы отправить мусор и завалить бота.
classic = Классика
classicAim = Правила 1989 года: видна одна следующая фигура, нет запаса, тени и хард-дропа.
custom = Своя игра
customAim = Ваши поле, скорость, раздача и фигуры.
toBeat = Цель
started = Новая игра.
putAside = Прошлая игра сохранена.
bringBack = Вернуться к ней
caughtUp = Игра продолжалась в другой вкладке. Поле обновлено.
storageBlocked = Хранилище недоступно: если вы уйдёте, игра может пропасть.
storageFull = Хранилище заполнено: если вы уйдёте, последние ходы могут пропасть.
unreadableSave = Не удалось открыть сохранённую игру: { $cause }. Она оставлена как есть.
unreadableRecords = Не все рекорды удалось прочитать: { $cause }. Копия сохранена.
unreadableLoad = Не удалось открыть игру: { $cause }.
noEngine = Не удалось запустить игру: { $cause }
putAsideUnstored = Прошлая игра хранится, только пока вы на этой странице.
forked = Эта игра шла и в другой вкладке. Сохранены обе версии.
displaced = В другой вкладке тоже начата игра. Она сохранена в истории игр.
makeRoom = Освободить место
noAutoplay = В системе включено уменьшение движения, поэтому игра не идёт сама.
newBest = Новый рекорд!
details = Подробнее
moves = Ходы
splits = Отсечки
nextTile = Старшая плитка: { $tile }. Далее: { $next }.
coachIdle = Застряли? «Совет» покажет хороший ход и объяснит его.
you = Вы
attackAMinute = атака: { $rows }/мин
garbageWaiting = Мусор на подходе
garbageHelp = Красная полоса показывает, сколько мусора идёт к вам. Убирайте линии, чтобы его отбить.
keyPeriod = { "." }
keySlash = /
keySpace = Пробел
keyEnter = Enter
keyBackspace = Backspace
keyEscape = Esc
sayKeyEscape = Escape
sayKeyArrowLeft = Стрелка влево
sayKeyArrowRight = Стрелка вправо
sayKeyArrowUp = Стрелка вверх
sayKeyArrowDown = Стрелка вниз
keyPad8 = Select
keyPad9 = Start
gamepadButton = Геймпад { $name }
sayLeft = Влево
sayUp = Вверх
sayRight = Вправо
sayDown = Вниз
sayMove = { $direction }: { $merges }новая плитка { $tile }, ряд { $row }, столбец { $column }; счёт { $score }.
sayMade = собрано { $tiles };{" "}
sayAnd = {" и "}
sayMerges = { $count ->
    [one] { $count } слияние
    [few] { $count } слияния
    [many] { $count } слияний
   *[other] { $count } слияний
};{" "}
sayUndid = Отменён ход: { $direction }; счёт { $score }.
sayDirectionBlocked = { $direction } хода нет.
sayCell = { $tile }, ряд { $row }, столбец { $column }.
sayRow = Ряд { $row }: { $tiles }.
sayScore = Счёт { $score }.
sayHint = Совет: { $direction }.
sayWon = Вы собрали 2048 и победили!
sayPlayOn = Если хотите, играйте дальше.
sayNoMoves = Игра окончена: ходов больше нет.
sayNothingToUndo = Нечего отменять.
sayNothingToRedo = Нечего возвращать.
clearSingle = Сингл
clearDouble = Дабл
clearTriple = Трипл
clearQuad = Квад
clearSpin = Т-спин { $lines }
clearMini = Мини-Т-спин { $lines }
clearBackToBack = Бэк-ту-бэк
clearCombo = Комбо { $count }
clearPerfect = Полная очистка
levelUp = Уровень { $level }
sayCount = { $seconds }.
sayStarted = Старт.
sayPaused = Пауза.
sayPlaceHint = Совет: { $piece } { $row }
hintHold = Сначала в запас
hintByQuick = Быстрый бот
hintPerfectIn = { $count ->
    [1] Полная очистка сейчас
    [one] Полная очистка за { $count } ход
    [few] Полная очистка за { $count } хода
    [many] Полная очистка за { $count } ходов
   *[other] Полная очистка за { $count } ходов
}
finesseFault = { $count ->
    [one] { $count } лишнее нажатие
    [few] { $count } лишних нажатия
    [many] { $count } лишних нажатий
   *[other] { $count } лишних нажатий
}
tapLeft = Шаг влево
tapRight = Шаг вправо
leftToWall = Влево до стены
rightToWall = Вправо до стены
shortestWay = Кратчайший путь: { $way }.
finesseWay = Для этой фигуры хватило бы:
splitAhead = { $lines ->
    [one] { $lines } линия
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
}: быстрее на { $seconds } с
splitBehind = { $lines ->
    [one] { $lines } линия
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
}: медленнее на { $seconds } с
paceSpeed = { $count }/с
paceKeys = { $count } наж./фиг.
sayIncoming = Рядов на подходе: { $rows }.
sayVersusWon = Вы победили, время { $time }.
sayBlocked = Нельзя.
sayUndone = Отменено.
sayNoPieceToUndo = Нечего отменять.
sayLocked = Поставлено.
sayHeld = В запасе { $kind }.
sayGarbage = Рядов мусора: { $rows }.
sayFinished = Финиш, время { $time }; счёт { $score }.
sayTimeUp = Время вышло; счёт { $score }.
sayToppedOut = Игра окончена; счёт { $score }.
sayPiece = { $kind }, сверху вниз: { $rows }.
sayColumn = столбец { $from }
sayColumns = столбцы с { $from } по { $to }
sayAtRow = В ряду { $row }.
sayLands = Упадёт в ряд { $row }.
sayGaps = Пустот под ней: { $count }.
sayWouldClear = Уберёт линий: { $count }.
sayHeights = Высоты слева направо: { $heights }.
sayHoles = Дыры в ряду { $row }: { $columns }.
sayNext = Далее: { $kinds }.
sayTotals = Счёт { $score }; линий: { $lines }.

## Coach

coachLeft = влево
coachUp = вверх
coachRight = вправо
coachDown = вниз
coachOnlyMove = { $direction } — единственный ход.
coachSafer = { $direction } безопаснее: риск проиграть за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} — { $risk }, а при ходе { $rival } — { $rivalRisk }.
coachWins = { $direction }: две плитки { $half } сливаются в { $tile }, и это победа.
coachMakes = { $direction }: две плитки { $half } сливаются в { $tile }, а ход { $rival } это упустил бы.
coachKeepsCorner = { $direction }: плитка { $tile } остаётся в углу, а ход { $rival } увёл бы её оттуда.
coachReachesCorner = { $direction }: плитка { $tile } встаёт в угол, а при ходе { $rival } она туда не попадёт.
coachAvoidsForced = { $direction }: у вас остаётся выход. После хода { $rival } новая плитка может вынудить вас увести { $tile } из угла.
coachFillsRow = { $direction }: ряд с плиткой { $tile } будет полнее, а ход { $rival } оставил бы в нём просвет.
coachAvoidsBurying = { $direction }: плитка { $tile } сможет слиться, а ход { $rival } запер бы её среди крупных.
coachKeepsOrder = { $direction }: порядка будет больше. Ход { $rival } оставил бы плитку { $smaller } между { $larger } и вашим углом.
coachPairs = { $direction }: две плитки { $tile } встают для слияния, а ход { $rival } оставил бы их врозь.
coachMoreRoom = { $direction }: места будет больше, { $free ->
    [one] { $free } свободная клетка
    [few] { $free } свободные клетки
    [many] { $free } свободных клеток
   *[other] { $free } свободных клеток
}, а при ходе { $rival } — { $rivalFree }.
coachHolds = { $direction }: плитка { $tile } остаётся на месте, а ход { $rival } сдвинул бы её.
coachChains = { $direction }: плитка { $tile } будет рядом с { $double }, до которой может дорасти, а при ходе { $rival } — нет.
coachLeaves = { $direction }: остаётся { $free ->
    [one] { $free } свободная клетка
    [few] { $free } свободные клетки
    [many] { $free } свободных клеток
   *[other] { $free } свободных клеток
}, и на ближайшие ходы это надёжнее всего.
coachLeavesOne = { $direction }: остаётся одна свободная клетка, но на ближайшие ходы это надёжнее всего.
coachByQuick = Быстрый бот. { $sentence }
coachByExact = Идеальная игра. { $sentence }
coachByTable = Точные шансы собрать ещё плитку { $tile }, если крупные не сдвинутся. { $sentence }
coachBest = Лучший
coachGood = Хороший
coachWeak = Слабый
coachBad = Плохой
coachBlocked = Нельзя
coachSafe = без риска
coachRisk = риск { $risk }
coachOutlook = { $amount }
coachSafety = { $amount }
coachChance = шанс { $amount }
coachPointsLess = очков меньше на { $amount }
coachMarksLess = оценка ниже на { $amount }
coachRating = { $direction }: { $value }, { $risk }.
storyNoMove = Ходов ещё не было.
storyNoStake = Пока ничего не стояло на кону.
storyNotOver = Игра не окончена.
storyLostAt = Игра была проиграна на ходу { $number } — { $cause }.
storyLostFrom = Игра стала ускользать с хода { $number } — { $cause }.
causeBoard = поле и так уже грозило заполниться
causeChoices = из-за ваших решений
causeMostlyChoices = скорее из-за решений, чем из-за невезения
causeBoth = из-за решений и невезения в равной мере
causeMostlyLuck = скорее из-за невезения, чем из-за решений
causeLuck = из-за невезения
storyUntidy = Ошибок не было, но на многих ходах вы понемногу теряли.
storyGoodLuck = С новыми плитками в целом везло.
storyAverageLuck = С новыми плитками везло как обычно.
storyPoorLuck = С новыми плитками в целом не везло.
storyRough = Оценки быстрого бота приблизительны.
storyExact = Оценки точные.
moveForced = Вы пошли { $played }, другого хода не было.
moveNoStake = Вы пошли { $played }, ничем не рискуя.
moveBest = Вы пошли { $played }, и хода лучше не было.
moveGood = Вы пошли { $played }: хороший ход, хотя { $best } было чуть лучше.
moveInaccuracy = Вы пошли { $played }: это неточность.
moveMistake = Вы пошли { $played }: это ошибка.
moveBlunder = Вы пошли { $played }: это зевок.
moveWithoutCorner = Плитка { $tile } не в углу, и оттого каждый ход труднее.
moveCost = Средняя потеря очков: { $points }.
moveContrast = { $best }, а не { $played }
tileLucky = Затем повезло с плиткой.
tileGoodAndLikely = Следующая плитка помогла.
tileUnlucky = Затем не повезло с плиткой.
tileBadAndLikely = Следующая плитка всё ухудшила.
lessonCorner = Держите старшую плитку в одном углу: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} увели её оттуда или не вернули.
lessonNoCorner = Растите старшую плитку в одном углу и держите её там: { $share } этой игры она была вне угла.
lessonMainRow = Сначала заполняйте ряд старшей плитки, чтобы она не съезжала: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} оставили там просвет.
lessonForced = Берегите ход, который не трогает угол: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} позволили новой плитке его отнять.
lessonOrder = Выстраивайте плитки от угла по убыванию: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} поставили мелкую на пути крупной.
lessonBuried = Держите мелкие плитки там, где они могут слиться: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} заперли мелкую среди крупных.
lessonMerges = Перед ходом ищите одинаковые плитки: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} упустили слияние или шанс его подготовить.
lessonRecovery = Не спешите, когда старшая плитка ушла из угла: после этого вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} сделали только хуже.
verdictBest = Лучший ход. { $why }
verdictGood = { $direction } — хороший ход, но не лучший. { $why }
verdictInaccuracy = { $direction } — неточность. { $why }
verdictMistake = { $direction } — ошибка. { $why }
verdictBlunder = { $direction } — зевок. { $why }
verdictWarning = Уверены? { $why } Чтобы всё же пойти { $played }, повторите ход.
storyNoPiece = Ещё не поставлено ни одной фигуры.
storyLostFromPiece = После фигуры { $number } стек уже не удалось выправить.
storyWasted = Вы сделали { $count ->
    [one] { $count } лишнее нажатие
    [few] { $count } лишних нажатия
    [many] { $count } лишних нажатий
   *[other] { $count } лишних нажатий
}.
judgedVersus = Оцениваются атака и безопасность.
judgedScore = Оцениваются очки, с учётом спинов и бэк-ту-бэк.
judgedClean = Оценивается чистая укладка под квады.
judgedSprint = Оценивается чистая и низкая укладка.
judgedDig = Оценивается, как быстро уходит мусор.
judgedQuick = При этих правилах судит быстрый бот, поэтому оценки приблизительны.
pieceInColumn = { $kind } в столбец { $from }
pieceInColumns = { $kind } в столбцы { $from }–{ $to }
pieceAtColumn = { $kind } на { $from }
pieceAtColumns = { $kind } на { $from }–{ $to }
placedForced = Вы поставили { $place }: любой ход вёл к переполнению.
placedBest = Вы поставили { $place }: лучше места не было.
placedGood = Вы поставили { $place }: хороший ход.
placedInaccuracy = Вы поставили { $place }: это неточность.
placedMistake = Вы поставили { $place }: это ошибка.
placedBlunder = Вы поставили { $place }: это зевок.
placedWasted = Вы потратили { $count ->
    [one] { $count } лишнее нажатие
    [few] { $count } лишних нажатия
    [many] { $count } лишних нажатий
   *[other] { $count } лишних нажатий
}.
placeBetter = Лучше было { $way }: { $why }.
placeALittleBetter = Чуть лучше было { $way }: { $why }.
wayHold = использовать запас и поставить { $place }
wayNoHold = не трогать запас и поставить { $place }
wayElsewhere = поставить { $place }
waySpin = вкрутить её спином
wayRotated = повернуть её там иначе
placedSlowly = Вы замешкались: ушло { $seconds } с.
paceSummary = Обычно на фигуру уходило { $usual } с. { $count ->
    [0] Долгих остановок не было.
    [1] Одна заняла куда больше и стоила вам { $lost } с.
    [one] { $count } самая долгая стоила вам { $lost } с.
    [few] { $count } самые долгие стоили вам { $lost } с.
    [many] { $count } самых долгих стоили вам { $lost } с.
   *[other] { $count } самых долгих стоили вам { $lost } с.
}
lessonHoles = Перед сбросом смотрите на тень: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} накрыли пустую клетку.
lessonJagged = Держите верх стека ровным, чтобы нашлось место любой фигуре: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} построили башню или крутую ступень.
lessonWell = Оставляйте один столбец открытым для I: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} перекрыли этот колодец.
lessonHold = Убирайте в запас фигуру, которой нет места: { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} другая подошла бы лучше.
lessonWastedT = Берегите T для спина, здесь он даёт куда больше: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} поставили её без спина.
lessonFinesse = Нажимайте меньше клавиш: вы { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
} вели фигуру более длинным путём, чем нужно.
whyPerfectClear = { $count ->
    [1] это полная очистка
    [one] это ведёт к полной очистке за { $count } фигуру
    [few] это ведёт к полной очистке за { $count } фигуры
    [many] это ведёт к полной очистке за { $count } фигур
   *[other] это ведёт к полной очистке за { $count } фигур
}
whyTopsOut = ваш ход переполняет поле
whyNoRoom = ваш ход оставляет мало места следующим фигурам
whyCovers = ваш ход накрывает { $count ->
    [one] { $count } пустую клетку
    [few] { $count } пустые клетки
    [many] { $count } пустых клеток
   *[other] { $count } пустых клеток
}
whyClears = это { $clear }
whyMiniSpin = это мини-Т-спин { $clear }
whySpin = это Т-спин { $clear }
whySingle = сингл
whyDouble = дабл
whyTriple = трипл
whyQuad = квад
whyBurns = так ряды сохранятся для более выгодной очистки
whyLower = так стек ниже на { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } рядов
}
whyFlatter = так стек ровнее
whyAhead = так удобнее для следующих фигур

## Page

games = Игры
menu = Меню
daily = Игра дня
challenge = Вызов
pastGames = История игр
settings = Опции
close = Закрыть
reload = Обновить
updateReady = Готова новая версия Tilefall.
blocksName = Blocks
working = Минутку…
myGame = Моя игра
dailyOn = Игра дня, { $day }
unreadableLink = Не удалось открыть ссылку: { $cause }.
challengeOpen = Побейте { $target }
challengeBeaten = Вы побили { $target }
challengeHelped = Лучше { $target }, с помощью
challengeTied = Вы повторили { $target }
challengeMissed = Не дотянули до { $target }
mergeChallenge = Ссылка запускает ту же игру: на те же ходы выпадают те же плитки.
blocksChallenge = Ссылка запускает ту же игру с теми же фигурами.
pointsToBeat = Нужно будет побить ваш счёт: { $target }.
scoreToBeat = Нужно будет побить ваш счёт: { $target }.
timeToBeat = Нужно будет побить ваше время: { $target }.
copyByHand = Текст выделен: скопируйте его.
challengeLink = Ссылка-вызов
privateLink = Адрес работает только на этом устройстве. Друг может вставить его в своём Tilefall: «Прогресс», затем «Импорт».
share = Послать
copyLink = Копировать ссылку
copied = Скопировано.
ghost = Призрак
aheadByLines = Впереди на { $count ->
    [one] { $count } линию
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линий
}
behindByLines = Позади на { $count ->
    [one] { $count } линию
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линий
}
aheadByPoints = Впереди на { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очков
}
behindByPoints = Позади на { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очков
}
neckAndNeck = Вровень
ghostMovesLeft = { $count ->
    [0] Здесь игра призрака кончается.
    [one] У призрака остался { $count } ход.
    [few] У призрака осталось { $count } хода.
    [many] У призрака осталось { $count } ходов.
   *[other] У призрака осталось { $count } ходов.
}
ghostDamaged = Призрак в этой ссылке повреждён или обрезан. Но побить результат всё равно можно.
ghostInLink = Друг сразится с призраком вашей игры.
ghostTooLong = Игра слишком длинная для ссылки. Чтобы друг сразился с призраком, отправьте и файл.
saveGameFile = Сохранить файл
reply = Ответить
shareReply = Твой результат — { $target }. Вот мой ответ:
race = Гонка
friends = Друзья
playAFriend = Игра с другом
playAFriendLine = По ссылке, на одном экране или по сети
liveRoom = По сети, в комнате
liveRoomLine = До 8 игроков, каждый на своём устройстве. Без аккаунтов.
openRoom = Открыть комнату
howToHost = Для комнаты нужна программа Tilefall. Запустите эту команду на компьютере в вашей сети и откройте адрес, который она покажет:
oneScreen = Вдвоём на одном экране
oneScreenLine = Бок о бок: с одной клавиатурой, двумя геймпадами или планшетом.
raceAGhost = Гонка с призраком
raceAGhostLine = Отправьте игру ссылкой. Друг сыграет ту же раздачу рядом с вашим призраком и ответит.
sendMyGame = Отправить игру
raceMyBest = Против рекорда
raceAFile = Против файла
noBestToRace = В этом режиме у вас ещё нет рекорда. Сначала закончите игру без помощи.
noGhostOfGame = У этой игры нет призрака. Нужен результат без помощи, причём не из «Дзена», «Дуэли» или другой программы.
room = Комната
inviteFriends = Пригласите друзей
inviteLine = Пусть отсканируют код или откроют ссылку.
roomLink = Ссылка на комнату
roomCode = QR-код ссылки на комнату
yourName = Ваше имя
contest = Игра
contestVersusAim = Убирайте от двух линий разом, чтобы отправить мусор. Побеждает тот, кто продержится дольше.
contestSprint = Спринт, { $lines ->
    [one] { $lines } линия
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
}
contestSprintAim = Побеждает тот, кто первым уберёт { $lines ->
    [one] { $lines } линию
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
}.
contestTile = Гонка до { $tile }
contestTileAim = Побеждает тот, кто первым соберёт плитку { $tile }.
contestScore = Лучший счёт за { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
    [many] { $minutes } минут
   *[other] { $minutes } минут
}
contestScoreAim = Когда время выйдет, победит лучший счёт.
hostChooses = Игру выбирает хозяин комнаты.
players = Игроки
addBot = Добавить бота
removeMember = Убрать из игры: { $name }
memberYou = { $name } (вы)
memberReady = Готово
memberAway = Нет на месте
memberWatches = Смотрит
memberReviews = Разбирает игру
memberOut = Вне игры
memberLeft = Не в комнате
winCount = { $count ->
    [one] { $count } победа
    [few] { $count } победы
    [many] { $count } побед
   *[other] { $count } побед
}
imReady = Готово
notReady = Ещё нет
takeSeat = Занять место
watchOnly = Смотреть
rematch = Реванш
changeGame = Сменить игру
touchHelp = Каждый делает свайпы на своём поле.
gamepadsHelp = Первый геймпад играет слева, второй — справа. Esc — пауза.
roomNeedsPlayers = Для раунда нужны два игрока.
roomOthersReady = Раунд начнётся, когда вы будете готовы.
roomWaitsForAll = Раунд начнётся, когда все будут готовы.
roomWaitsForYou = Все остальные готовы.
roomWaitsForReview = { $name } разбирает прошлый раунд.
roomWatching = В этом раунде вы зритель.
nextContest = Далее: { $name }.
leaveRound = Выйти из раунда?
leaveRoundLine = Вы проиграете его и потеряете место и свои победы.
leaveRoom = Выйти
roomWaitsFor = Ждём игрока { $name }.
roomWaitsForSome = Ждём ещё { $count ->
    [one] { $count } игрока
    [few] { $count } игроков
    [many] { $count } игроков
   *[other] { $count } игроков
}.
roundWonBy = Побеждает { $name }
roundDrawn = Ничья
rowsSentCount = { $count ->
    [one] отправлен { $count } ряд
    [few] отправлено { $count } ряда
    [many] отправлено { $count } рядов
   *[other] отправлено { $count } рядов
}
saveReplayOf = Сохранить повтор: { $name }
reviewOf = Разбор: { $name }
badgeMatch = Матч
badgePlace = Место { $place } из { $players }
gameKept = Ваша начатая игра сохранена в истории игр.
connectAgain = Повторить
roomConnecting = Подключение…
roomReconnecting = Переподключение…
roomLost = Нет связи с комнатой. Возможно, её сервер остановлен.
roomGone = Комната закрыта, или ссылка неверна.
roomTooMany = На сервере уже максимум комнат. Попробуйте позже.
roomFull = Комната заполнена: она вмещает { $count ->
    [one] { $count } человека
    [few] { $count } человека
    [many] { $count } человек
   *[other] { $count } человек
}.
roomIdle = Комната закрылась: { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
    [many] { $minutes } минут
   *[other] { $minutes } минут
} никто ничего не делал.
roomReplaced = Вы открыли эту комнату в другой вкладке.
roomOtherVersion = На сервере другая версия Tilefall. Обновите страницу.
roomTooFast = Сервер прервал соединение: нажатия шли быстрее, чем он допускает.
roomIllegal = Сервер прервал соединение: он не принял данные от этой страницы.
modes = Режимы
mode = Режим
digName = Раскопки
marathonLine = Всё быстрее, на очки
sprintLine = Линии на время
ultraLine = Две минуты, на очки
digLine = Уберите мусор
versusLine = Одолейте бота
zenLine = Без гравитации, с отменой
classicLine = Правила 1989 года
customLine = Своё поле и фигуры
modeAtLevel = { $name }, уровень { $level }
modeLength = Длина
marathonLength = 150 линий
startLevel = Начальный уровень
rowsOfGarbage = Рядов мусора
botLevel = Уровень бота
botBeginner = Новичок
botGentle = Добряк
botCasual = Любитель
botSteady = Середняк
botKeen = Знаток
botSharp = Ловкач
botExpert = Эксперт
botMaster = Мастер
botChampion = Чемпион
botUnbeatable = Непобедимый
fieldSize = Размер поля
gravity = Гравитация
gravityByLevel = По уровню
gravityNone = Нет
gravityOneRow = 1 ряд в секунду
gravityRows = { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } рядов
} в секунду
dealer = Раздача
dealerBag = Мешками
dealerUniform = Случайная
piecesSeven = Обычные семь
piecesSix = Шесть необычных
takeOverButton = Перехватить
whichGames = Какие игры
bothGames = Обе
noPastGames = Здесь хранятся ваши игры: их можно пересмотреть или продолжить.
showMore = Показать ещё
exportThisGame = Экспорт этой игры
mergeOfSize = 2048, { $rows }×{ $columns }
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
moveCount = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
}
lineCount = { $count ->
    [one] { $count } линия
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линий
}
largestTile = плитка { $tile }
oddsOfFours = { $percent }% четвёрок
toppedOut = переполнение
badgeOnBoard = На поле
badgeDaily = Игра дня { $day }
badgeWon = Победа
badgeUnfinished = Не окончена
badgeAssisted = С помощью
badgeFrom = Из { $program }
matchRound = Матч, раунд { $number }
unreadableGame = Нечитаемая игра
damagedRecords = Повреждённые рекорды
damagedSettings = Повреждённые настройки
damagedProgress = Повреждённый прогресс
damagedCopy = копия в найденном виде
makeRoomNote = Из этого списка останутся ваши лучшие игры, { $count ->
    [one] { $count } последняя
    [few] { $count } последние
    [many] { $count } последних
   *[other] { $count } последних
} и ваша текущая игра в каждом режиме или размере.
deleteOlder = Удалить старые игры
deleted = { $count ->
    [0] В этом списке нет старых игр для удаления.
    [1] Удалено.
    [one] Удалена { $count } игра.
    [few] Удалены { $count } игры.
    [many] Удалено { $count } игр.
   *[other] Удалено { $count } игр.
}
stillFull = Хранилище всё ещё заполнено. Возможно, место заняли другие страницы сайта.
restore = Восстановить
storageFailed = Сбой хранилища: { $cause }.
figureTile = Старшая плитка
figureMoves = Ходы
figureNumber = { $number }
bestGravity = Гравитация: { $gravity }
mergeCaption = Ход { $moves } из { $length } · { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
blocksCaption = { $time } из { $length } · { $lines ->
    [one] { $lines } линия
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
} · { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
stepFirst = { $unit ->
   *[move] Первый ход
    [second] Первая секунда
}
stepPrevious = { $unit ->
   *[move] Предыдущий ход
    [piece] Предыдущая фигура
    [second] Предыдущая секунда
}
stepNext = { $unit ->
   *[move] Следующий ход
    [piece] Следующая фигура
    [second] Следующая секунда
}
stepLast = { $unit ->
   *[move] Последний ход
    [second] Последняя секунда
}
position = Позиция
playbackSpeed = Скорость просмотра
play = Играть
playReplay = Воспроизвести
delete = Удалить
reopen = Открыть
playOn = Продолжить
watch = Смотреть
watchPaused = Игра на паузе, поэтому поле скрыто. Если посмотреть её сейчас, она будет считаться игрой с помощью.
review = Разбор
reviewProgress = Ход разбора
nextError = След. ошибка
playFromHere = Играть отсюда
outlookLegend = Ваши шансы
reviewWorking = { $unit ->
   *[move] Тренер изучает каждый ход…
    [piece] Тренер изучает каждую фигуру…
}
reviewPlace = { $unit ->
   *[move] Ход { $number } из { $count }
    [piece] Фигура { $number } из { $count }
}
reviewMoment = { $unit ->
   *[move] Ход { $number }
    [piece] Фигура { $number }
}
reviewMoments = { $unit ->
   *[move] Решающие ходы
    [piece] Решающие фигуры
}
outlookBy = { $unit ->
   *[move] Шансы по ходам
    [piece] Шансы по фигурам
}
reviewSpoken = { $place }, шансы { $outlook }%. { $text }
reviewLostHere = дальше проиграно
reviewTry = Лучше { $better }
reviewFailed = Не удалось разобрать игру: { $cause }.
reviewPaused = Игра на паузе, поэтому поле скрыто. Если разобрать её сейчас, она будет считаться игрой с помощью.
reviewNow = Разобрать сейчас
accuracy = точность
accuracyLabel = Точность
lessons = Что делать иначе
lessonNumber = Урок { $number }
lessonExample = Пример { $number }/{ $count }
practise = Отработать
drillThis = Сделать упражнением
commentsOn = Дальше тренер будет оценивать каждый ваш ход.
guardSetting = Предупреждать о зевках
guardNote = Это помощь, поэтому игра получит пометку «С помощью».
accuracySpoken = Точность { $accuracy }. { $story }
gradeBest = Лучший
gradeGood = Хороший
gradeInaccuracy = Неточность
gradeMistake = Ошибка
gradeBlunder = Зевок
gradeForced = Вынужденный
blocksLegend = Бледное — ваш ход. Точки — лучше.
mergeMethod = Сначала тренер определяет, насколько хорошо вы играли. Затем график примерно показывает шансы игрока вашего уровня продержаться ещё несколько сотен ходов. Ход оценивается по тому, какую долю этих шансов он отдал до появления новой плитки с её везением. Точность — это доля того, что вы сохранили из стоявшего на кону, ход за ходом.
blocksMethod = Для каждой фигуры бот просчитывает видимую очередь после вашего хода и после своего, играя на цель режима. Шкала графика идёт от переполнения до идеального стека, а ход оценивается по тому, сколько он на ней отнял. В точности лучший ход даёт 100, а зевок — 0.
import = Импорт
importTitle = Импорт игр
importAbout = Вставьте или выберите игру из Tilefall, 2048verse, Jstris или TETR.IO, ссылку-вызов, fumen или скриншот 2048.
chooseSide = Выберите раунд и сторону
roundNumber = Раунд { $number }
playerNumber = Игрок { $number }
exportVerse = Для 2048verse
chooseFiles = Выбрать файлы…
open = Открыть
fileTooLarge = размер превышает предел в { $limit } МиБ
fileRefused = { $file }: { $cause }.
notImportable = это не сохранённая игра, не повтор, не резервная копия, не ссылка и не fumen
openAlone = ссылку, позицию, картинку или матч нужно открывать отдельно
imported = { $count ->
    [one] Прочитана { $count } игра
    [few] Прочитаны { $count } игры
    [many] Прочитано { $count } игр
   *[other] Прочитано { $count } игр
}; новых в истории: { $added }.
restored = Копия восстановлена: { $count ->
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игр
}, из них новых: { $added }.
backup = Резервная копия
backupAbout = Резервная копия — один файл со всеми играми, рекордами, прогрессом и настройками. Восстановите её на другом устройстве, чтобы играть там.
restoreNote = Восстановление только добавляет данные. Оно не удаляет игры и не снижает рекорды.
installNote = Браузер может стереть игры сайта, который вы давно не открывали. Чтобы этого не случилось, установите Tilefall: выберите в меню браузера «Установить» или «На главный экран».
saveBackup = Сохранить копию
restoreBackup = Восстановить копию…
backupSaved = Копия лежит в ваших загрузках.
backupFailed = Не удалось создать копию: { $cause }.
restoreFailed = Не удалось восстановить файл: { $cause }.
backupReminder = Однажды браузер может стереть ваши игры.
fumen = Fumen
fumenPosition = Fumen этой позиции
fumenPositionAbout = Поле как на экране, с фигурами, — для любого редактора fumen.
copyPosition = Копировать позицию
fumenGame = Fumen игры
fumenGameAbout = Вся игра, по странице на фигуру.
copyGame = Копировать игру
choosePage = Выберите страницу
fumenPage = Страница
fumenPageOf = Страница { $page } из { $pages }
previousPage = Предыдущая страница
nextPage = Следующая страница
playThisPage = Играть отсюда
enterBoard = Ввести поле
pasteBoard = Или вставьте поле почти в любом виде. Ваша игра останется как есть.
boardAsRead = Распознанное поле
cellAt = Ряд { $row }, столбец { $column }
chooseScreenshot = Скриншот…
yourScreenshot = Поле на вашем скриншоте
readingPicture = Читаем картинку…
notAPicture = картинка не открывается; нужен формат PNG, JPEG или WebP
compareWithPicture = { $count ->
    [0] Если клетка неверна, нажмите на неё, а затем на нужную плитку.
    [1] Проверьте отмеченную клетку и выберите её плитку.
    [one] Проверьте { $count } отмеченную клетку и выберите плитку для каждой.
    [few] Проверьте { $count } отмеченные клетки и выберите плитку для каждой.
    [many] Проверьте { $count } отмеченных клеток и выберите плитку для каждой.
   *[other] Проверьте { $count } отмеченных клеток и выберите плитку для каждой.
}
unsureCell = { $cell }, под вопросом
noTileYet = На поле ещё нет плиток.
clear = Очистить
playIt = Играть
getHint = Совет
readAsExponents = Числа прочитаны как степени двойки: 1 — это 2, 2 — это 4 и так далее.
readWithoutMargins = Подписи или пустые ряды пропущены: без них поле квадратное.
readAsOblong = Поле прочитано как { $size } (ряды × столбцы).
readAsOriginal = Это сохранение оригинальной 2048.
readWithoutLine = Строка { $line } пропущена.
unreadableProgress = Прогресс удалось прочитать не весь: { $cause }. Копия сохранена.
unreadableSettings = Не все настройки удалось прочитать: { $cause }. Копия сохранена.
language = Язык
languageAuto = Как в браузере
languageNeedsStorage = Сменить язык можно, только когда работает хранилище.
themeAuto = Системная
themeLight = Светлая
themeDark = Тёмная
themeContrast = Контраст
themeClassic = Классика
effectsFull = Все
effectsCalm = Мягкие
effectsOff = Выкл.
galleryInvitation = Посмотрите, как всё движется, и добавьте игру на свой сайт:
columns = Столбцы
rows = Ряды
boardSize = Размер поля
oddsOfFour = Шанс четвёрки
sizeNote = У каждого размера и шанса своя игра и свой рекорд. При переключении ничего не теряется.
swipeDistance = Длина свайпа
tuneSwipes = Настройка свайпов
flickDistance = Длина взмаха
flickSpeed = Скорость взмаха
diagonalMargin = Зона диагонали
flickNote = Короткий свайп засчитывается, если это быстрый взмах. Свайп почти по диагонали — нет.
keys = Клавиши
touchControls = Сенсорное управление
gestures = Жесты
gesturesAndButtons = Жесты и кнопки
tuneHandling = Настройка управления
das = Задержка повтора (DAS)
arr = Интервал повтора (ARR)
dcd = Пауза для новой фигуры (DCD)
softDropSpeed = Скорость софт-дропа
instant = Мгновенно
handlingNote = Интервал 0 — мгновенно. Кадр длится около 17 мс. В «Классике» своё управление.
keysAndGamepad = Клавиши и геймпад
pressKey = Нажмите клавишу…
remove = Убрать
keysReset = Возвращены клавиши по умолчанию.
resetKeys = Сбросить клавиши
theme = Тема
effects = Эффекты
reducedMotionNote = В системе включено уменьшение движения, поэтому эффекты выключены.
effectSpeed = Скорость эффектов
galleryLink = галерея
keysMove = Стрелки, WASD или HJKL
keysUndo = Backspace, U или Ctrl+Z
keysRedo = Y, Ctrl+Y или Ctrl+Shift+Z
keysHint = I или ?
keysReview = V
keysAutoplay = O или P
keysNewGame = N или R
keysReadCells = Shift + стрелки
keysReadBoard = B
goOn = Продолжить, ещё раз
readCells = Читать по клеткам
readBoard = Прочитать поле
mergeGamepad = На геймпаде крестовина или левый стик двигают плитки, X отменяет ход, Y даёт совет.
keyBound = { $key } теперь — «{ $action }».
keyMoved = { $key } теперь — «{ $action }», а не «{ $old }».
keyRemoved = Клавиша { $key } убрана.
pressKeyFor = Нажмите клавишу или кнопку геймпада для действия «{ $action }». Tab — отмена.
addKey = Добавить клавишу для действия «{ $action }»
removeKey = Убрать { $key } у действия «{ $action }»
places = Разделы
learn = Обучение
progress = Прогресс
back = Назад
sound = Звук
reviewAGame = Разобрать игру
reviewAGameLine = Тренер покажет ходы, которые обошлись дороже всего, и даст их переиграть.
noGameToReview = Сыграйте, и тренер разберёт игру вместе с вами.
tryThings = Эксперименты
enterBoardLine = Застряли в другой 2048? Загрузите скриншот или введите поле и получите совет.
practiseBlocks = Практика в Blocks
practiseBlocksLine = Без гравитации и часов, с отменой и советами.
bringGame = Загрузить игру извне
bringGameLine = Из 2048verse, Jstris или TETR.IO, файла, ссылки или fumen.
yourBests = Ваши рекорды
noBests = Здесь хранится ваш лучший результат в каждом режиме.
today = Сегодня
course = Курс
drills = Упражнения
yourNextLesson = Ваш следующий урок. Займёт минуту.
lessonFinished = Пройден
noSuchLesson = такого урока нет
stepOf = { $number }/{ $count }
stepLabel = позиции
nextBoard = Далее
nextLesson = Следующий урок
tryInDrill = К упражнению
answerByKey = Ответьте клавишей со стрелкой.
answerBySwipe = Ответьте свайпом по полю.
answerRight = Верно!
answerRightNow = Вот так.
answerWrong = Не то. Попробуйте ход получше.
cannotShow = Тренер недоступен
becauseOf = Причина: { $cause }.
progressNotSaved = Прогресс не сохраняется: { $cause }.
dailyPuzzle = Задача дня
dailyPuzzleLine = Одна позиция в день, общая для всех.
dailyPuzzleDone = Готово. Завтра будет новая.
ownPuzzles = Ваши ошибки
ownPuzzlesLine = Неудачные ходы возвращаются в виде задач.
ownPuzzlesLater = На сегодня ничего. Позже { $count ->
    [one] вернётся { $count } задача
    [few] вернутся { $count } задачи
    [many] вернутся { $count } задач
   *[other] вернутся { $count } задач
}.
ownPuzzlesHow = { $count ->
    [0] Закончите игру в 2048, и тренер сделает из худших ходов задачи.
   *[other] Каждая ошибка возвращается через день, три дня и неделю, пока вы не станете всякий раз решать верно.
}
ownPuzzleTask = В одной из игр вы ошиблись в этой позиции.
ratedPuzzles = Задачи
ratedPuzzlesLine = Сколько угодно, под ваш рейтинг { $rating }.
badgeNew = Новое
badgeDue = Решить: { $count }
findTheMove = Найдите лучший ход
puzzleTask = Один ход явно лучше остальных.
noneDue = На сегодня задач нет
puzzlesLeft = ещё сегодня
rating = рейтинг
ratingChanged = рейтинг { $change }
nextPuzzle = След. задача
morePuzzles = Ещё задачи
drillHow = Дойдите от позиции до цели. Новые плитки в каждой попытке разные.
drillFirst = Первая 256
drillSecond = Вперёд к 512
drillThird = Вперёд к 1024
drillLast = Финишная прямая
drillRecover = Назад в угол
drillCrowded = Тесное поле
drillOwn = Своя позиция
goalTile = Соберите плитку { $tile }.
goalCorner = Поставьте плитку { $tile } в угол за { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
}.
goalLast = Продержитесь { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
}.
drillTally = Успешных попыток — { $rate }%: { $won } из { $tried }.
drillWon = Получилось!
drillLost = Не в этот раз.
movesMade = ходы
movesLeft = осталось ходов
giveUp = Сдаться
tryAgain = Ещё раз
followGame = Игра в другом приложении
followGameLine = Совет на каждый ход игры, которая идёт не здесь.
startFollowing = Начать
followHow = Сделайте ход в своём приложении и отметьте здесь, где появилась новая плитка.
tapNewTile = Поле после хода. Выберите клетку с новой плиткой.
youMoved = Ваш ход
newTileIs = Новая плитка
followOver = Ходов больше нет
followOverHow = Если у вас поле другое, отмените последнюю плитку.
samePieces = Те же фигуры
newPieces = Новые фигуры
piecesLeft = осталось фигур
blocksDrillHow = Само ничего не падает, так что не спешите. «Заново» сразу начинает сначала.
drillStack = Три чистых мешка
drillQuad = Постройте квад
drillDig = Докопайте до дна
drillSpin = Постройте Т-спин
drillPco = Завершите Perfect Clear Opener
drillGrace = Завершите Grace System
drillOwnPosition = Своя позиция
drillWonWithHint = Получилось, с советом.
goalPerfectClear = Очистите всё поле.
goalLines = Уберите { $count ->
    [one] { $count } линию
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линий
}.
goalQuad = Уберите четыре линии разом.
goalSpin = { $count ->
    [1] Уберите линию Т-спином.
    [2] Сделайте Т-спин дабл.
   *[3] Сделайте Т-спин трипл.
}
goalDig = Уберите все серые ряды.
goalClean = Поставьте все фигуры, не оставив дыр.
goalUncover = Откройте все накрытые клетки.
goalBest = Найдите хорошее место для этой фигуры.
failedCovers = Эта фигура накрыла пустую клетку.
failedNoPieces = Фигуры закончились.
failedTooHigh = Оставшимися фигурами такой высокий стек не заполнить.
failedNoI = Для квада нужна I, а последняя уже потрачена.
failedNoT = Последняя T потрачена. Её нужно опустить и в самом конце повернуть.
failedTopsOut = Стек дошёл до верха.
hintPlace = Поставьте { $kind } на точки.
hintHoldAndPlace = Используйте запас и поставьте { $kind } на точки.
hintNoWay = Отсюда тренер не видит пути к цели.
hintShowsTheWay = Если застряли, «Совет» покажет путь.
lessonDone = Вот и весь урок.
ownMisdrops = Ваши мисдропы
ownMisdropsLine = Неудачно поставленные фигуры возвращаются в виде задач.
ownMisdropsHow = { $count ->
    [0] Закончите игру в Blocks, и тренер сделает из худших ходов задачи.
    [one] В другой день вернётся { $count } задача.
    [few] В другой день вернутся { $count } задачи.
    [many] В другой день вернутся { $count } задач.
   *[other] В другой день вернутся { $count } задач.
}
ownMisdropTask = В одной из игр вы здесь ошиблись. Можно использовать запас.
blocksDailyPuzzleLine = Одна полная очистка в день, общая для всех.
perfectPuzzlesLine = Сколько угодно. Ваш уровень: { $level }.
perfectPuzzleTask = { $count ->
    [one] Нужна { $count } фигура
    [few] Нужны { $count } фигуры
    [many] Нужно { $count } фигур
   *[other] Нужно { $count } фигур
}. Есть одна лишняя, так что используйте запас.
puzzleLevel = уровень
finesse = Финесс
finesseLine = Ставьте фигуры за минимум нажатий. Станете быстрее и точнее.
finesseHow = Сбросьте фигуру на точки.
finesseTask = { $kind } в столбцы { $from }–{ $to }. { $count ->
    [1] Нужен только сброс.
    [one] Нужно { $count } нажатие вместе со сбросом. Сдвиг до стены считается за одно.
    [few] Нужно { $count } нажатия вместе со сбросом. Сдвиг до стены считается за одно.
    [many] Нужно { $count } нажатий вместе со сбросом. Сдвиг до стены считается за одно.
   *[other] Нужно { $count } нажатий вместе со сбросом. Сдвиг до стены считается за одно.
}
finesseClean = Чисто!
finesseMissed = Не то место.
finesseFigure = фигура { $number } из { $count }
keyCount = { $count ->
    [one] { $count } нажатие
    [few] { $count } нажатия
    [many] { $count } нажатий
   *[other] { $count } нажатий
}
finesseRound = Чисто: { $clean } из { $count }.
finesseOwed = { $count ->
    [0] Повторять ничего не нужно.
    [one] { $count } ход будет возвращаться, пока не начнёт получаться.
    [few] { $count } хода будут возвращаться, пока не начнут получаться.
    [many] { $count } ходов будут возвращаться, пока не начнут получаться.
   *[other] { $count } ходов будут возвращаться, пока не начнут получаться.
}
anotherRound = Ещё раунд
openers = Опенеры
openersLine = Известные способы начать игру. Чем лучше выучите, тем меньше подсказок.
openerDouble = Постройте Т-спин дабл.
openerTriple = Постройте Т-спин трипл.
openerTwoDoubles = Два Т-спин дабла за два мешка.
openerSingleDouble = Т-спин сингл, затем дабл.
openerSingleTriple = Т-спин сингл, затем трипл.
openerDoubleTriple = Т-спин дабл, затем трипл.
openerTripleDouble = Т-спин трипл, затем дабл.
openerPerfect = Подготовьте полную очистку на втором мешке.
openerMirrored = Для этого мешка нужен зеркальный вариант.
openerSpin = Теперь T: опустите её и поверните на точки.
openerFaded = Выберите порядок сами. «Совет» вернёт схему.
openerByHeart = Теперь по памяти. «Совет» вернёт схему.
openerLearned = выучено
openerBuilt = Опенер построен.
openerOffShape = В опенере эта фигура стоит не здесь.
openerStuck = При таком порядке не все остальные фигуры попадут на свои места.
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
courseHoles = Не оставляйте дыр
courseHolesIdea = Накрытая клетка не даёт убрать свой ряд. Вращайте и двигайте фигуру, пока её тень не ляжет на стек без пустот.
courseFlat = Стройте ровно
courseFlatIdea = Сначала заполняйте низины и кладите фигуры плашмя. На ровном стеке легко убирать линии, и найдётся место любой фигуре.
courseWell = Держите колодец
courseWellIdea = Оставьте крайний столбец пустым и заполните остальные девять. Тогда вертикальная I уберёт четыре линии — это вдвое больше очков, чем за четыре сингла.
courseHold = Используйте запас
courseHoldIdea = Запас (холд) откладывает фигуру и даёт другую. Так можно приберечь I или избавиться от фигуры, которой нет места.
courseMend = Заделайте дыру
courseMendIdea = Опустите фигуру и задвиньте её под навес или уберите ряды над дырой. Никогда не стройте поверх неё.
courseDownstack = Копайте вниз
courseDownstackIdea = Убирайте верхний ряд, но сначала посмотрите, где следующая дыра. Остатки фигур не должны попадать в её столбец.
courseSpin = Т-спины
courseSpinIdea = Нише в форме T нужен навес с одной стороны. Поставьте T вертикально, опустите и в конце поверните. Тогда две линии дадут больше, чем квад.
coursePerfect = Полные очистки
coursePerfectIdea = Сосчитайте пустые клетки и разделите на четыре: столько фигур должны заполнить их точно. В каждой отгороженной пустоте должно быть четыре клетки или восемь.
editor = Редактор
editorLine = Нарисуйте позицию, решите её, отработайте или отправьте.
editorField = Поле
editorKeys = Стрелки двигают курсор, пробел рисует. Буква выбирает фигуру, G — серый, E — ластик. Shift со стрелкой рисует на ходу.
editorBrush = Кисть
garbage = Серый
eraser = Ластик
mirror = Отразить
queue = Очередь
noPiece = Нет
pageComment = Комментарий
addPage = Добавить страницу
removePage = Удалить страницу
thenPattern = Шаблон после очереди
patternHelp = Необязательно. *p7 — целый мешок, *p3 — три разные фигуры, [SZ] — одна из этих двух.
playPosition = Играть
drillGoal = Цель
makeDrill = В упражнение
editorShare = Fumen и ссылка
editorFumen = Fumen со всеми страницами
copyFumen = Копировать fumen
pasteFumen = Вставьте fumen или ссылку на него
openInEditor = Открыть в редакторе
solve = Решить
solveLines = Убрать линий
solveAuto = Авто
solveMovement = Фигуры можно
solveHard = Только бросать
solveSoft = Задвигать и крутить
solveHalfTurns = И разворачивать
solveHolds = С запасом
solveCancel = Отмена
solveCancelled = Отменено.
solveChance = { $percent }%: в { $successes } из { $total ->
    [one] { $total } очереди
    [few] { $total } очередей
    [many] { $total } очередей
   *[other] { $total } очередей
} можно убрать { $lines ->
    [one] { $lines } линию
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
} за { $pieces ->
    [one] { $pieces } фигуру
    [few] { $pieces } фигуры
    [many] { $pieces } фигур
   *[other] { $pieces } фигур
}.
solveFailures = Примеры неудачных: { $queues }.
solveNone = С этой очередью не убрать { $lines ->
    [one] { $lines } линию
    [few] { $lines } линии
    [many] { $lines } линий
   *[other] { $lines } линий
}.
solveFound = { $count ->
    [one] { $count } решение
    [few] { $count } решения
    [many] { $count } решений
   *[other] { $count } решений
} для { $queue }.
solveMore = Могут быть и другие.
solveChoose = Выберите решение, чтобы добавить его шаги как страницы.
solution = Решение { $number }, порядок: { $order }
finesseSetting = Ошибка финесса
finesseIgnored = Не важна
finesseSignalled = Видна
finesseRestarts = Возвращает фигуру
finesseNote = Ошибка — это больше нажатий, чем нужно для хода. Возврат фигуры считается отменой, поэтому в такой игре возможен только рекорд с помощью.
showPace = Показывать фигуры в секунду и нажатия на фигуру
pace = Темп
paceChart = Время на каждую фигуру
tookSeconds = { $seconds } с
learnOf = Что изучать
courseCorner = Выберите угол
courseCornerIdea = Крупная плитка в центре мешает всем слияниям. Выберите для неё угол и чаще делайте два хода в его сторону.
courseCornerTask = Поставьте старшую плитку в левый нижний угол и держите её там.
courseMerges = Смотрите перед ходом
courseMergesIdea = Каждый ход добавляет плитку, а убирает её только слияние. Сначала поищите одинаковые плитки в рядах и столбцах.
courseMergesTask = Найдите важное слияние.
courseMainRow = Заполните главный ряд
courseMainRowIdea = Пока в ряду старшей плитки есть просвет, она может съехать. Когда ряд полон, можно ходить и вправо.
courseMainRowTask = Держите нижний ряд как можно полнее.
courseOrder = Соблюдайте порядок
courseOrderIdea = Чем дальше от угла, тем меньше должны быть плитки. Тогда каждая лежит рядом с той, с которой сольётся.
courseOrderTask = Не ставьте мелкие плитки на пути крупных.
courseBuried = Не запирайте мелкие плитки
courseBuriedIdea = Двойка среди одних крупных плиток не может слиться и надолго занимает клетку.
courseBuriedTask = Оставьте каждой мелкой плитке путь к слиянию.
courseForced = Держите ход про запас
courseForcedIdea = Когда плитки стоят сплошным блоком, может остаться только ход вверх, прочь от угла. Думайте на плитку вперёд.
courseForcedTask = Найдите ход, который не испортит никакая новая плитка.
courseChain = Постройте цепочку
courseChainIdea = Собирайте следующую плитку над младшим концом главного ряда. Одно слияние там запустит цепочку до самого угла.
courseChainTask = Подготовьте слияние, которое запустит цепочку.
courseRecovery = Верните угол
courseRecoveryIdea = Угол иногда теряют все. Остановитесь и ловите момент, когда он снова освободится.
courseRecoveryTask = Верните старшую плитку на место.
courseCrowded = Выживите в тесноте
courseCrowdedIdea = Когда свободных клеток мало, место важнее порядка. Представьте поле после каждого хода с новой плиткой в худшей клетке.
courseCrowdedTask = Найдите спасительный ход.
courseEndgame = Соберите 2048
courseEndgameIdea = Главный ряд занят крупными плитками, и вы играете в трёх рядах. Растите его младший конец и делайте слияния по очереди.
courseEndgameTask = Сделайте следующий шаг к 2048.
streakDays = { $count ->
    [1] { $count } день
    [one] { $count } день подряд
    [few] { $count } дня подряд
    [many] { $count } дней подряд
   *[other] { $count } дней подряд
}
streakLabel = { $count ->
    [one] день подряд
    [few] дня подряд
    [many] дней подряд
   *[other] дней подряд
}
streakKept = Сегодня засчитано. Приходите завтра, чтобы продлить серию.
streakAtRisk = Сыграйте сегодня или решите задачу, чтобы не прервать серию.
streakNone = Серия начинается с игры или задачи.
streakTotals = Лучшая серия: { $longest }. Сыграно игр: { $games }.
calendarCaption = Вы играли { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
} за { $weeks ->
    [one] { $weeks } неделю
    [few] { $weeks } недели
    [many] { $weeks } недель
   *[other] { $weeks } недель
}.
dayPlayed = { $day }: { $count ->
    [0] тренировка
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игр
}
practiseNext = Что отработать
yourHabits = Ваши привычки в 2048
yourBlocksHabits = Ваши привычки в Blocks
yourPractice = Ваши тренировки в Blocks
habitHoles = Дыры в стеке
habitJagged = Неровный стек
habitWell = Перекрытый колодец
habitHold = Забытый запас
habitWastedT = T впустую
habitFinesse = Лишние нажатия
pieceHabitRate = { $now } на 100 фигур.
pieceHabitRates = На 100 фигур: сейчас { $now }, раньше { $before }.
habitCorner = Уход из угла
habitMainRow = Просветы в главном ряду
habitForced = Вынужденный уход
habitOrder = Плитки не по порядку
habitBuried = Запертые мелкие плитки
habitMerges = Упущенные слияния
habitRecovery = Спешка после потери угла
habitRate = Ошибок на 1000 ходов: { $now }.
habitRates = Ошибок на 1000 ходов: сейчас { $now }, раньше { $before }.
trendFading = Реже
trendSteady = Так же
trendGrowing = Чаще
charts = Ваши последние игры
noCharts = Закончите две игры одного вида, и здесь появятся графики.
chartMatches = Матчи
chartAssisted = { $name }, с помощью
chartValues = Все игры, начиная с самой старой: { $values }.
chartBetter = { $count ->
    [1] Последняя игра лучше предыдущей, где было { $before }.
    [one] Типичный результат за { $count } последнюю игру. Это лучше прежнего: { $before }.
    [few] Типичный результат за { $count } последние игры. Это лучше прежнего: { $before }.
    [many] Типичный результат за { $count } последних игр. Это лучше прежнего: { $before }.
   *[other] Типичный результат за { $count } последних игр. Это лучше прежнего: { $before }.
}
chartWorse = { $count ->
    [1] Это ваша последняя игра. В предыдущей было { $before }.
    [one] Типичный результат за { $count } последнюю игру. Раньше было { $before }.
    [few] Типичный результат за { $count } последние игры. Раньше было { $before }.
    [many] Типичный результат за { $count } последних игр. Раньше было { $before }.
   *[other] Типичный результат за { $count } последних игр. Раньше было { $before }.
}
chartSame = { $count ->
    [1] Одинаково в двух последних играх.
    [one] Типичный результат за { $count } последнюю игру, как и раньше.
    [few] Типичный результат за { $count } последние игры, как и раньше.
    [many] Типичный результат за { $count } последних игр, как и раньше.
   *[other] Типичный результат за { $count } последних игр, как и раньше.
}
milestones = Достижения
notYet = Ещё нет
featTile = Собрать { $tile }
featCourse = Пройти курс
featPuzzles = Решить { $count ->
    [one] { $count } задачу
    [few] { $count } задачи
    [many] { $count } задач
   *[other] { $count } задач
}
featStreak = Играть { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
} подряд
featSprint = 40 линий быстрее { $count ->
    [1] минуты
    [one] { $count } минуты
    [few] { $count } минут
    [many] { $count } минут
   *[other] { $count } минут
}
featMarathon = Пройти «Марафон»
featVersus = Победить бота
skip = Пропустить
gotIt = Понятно
guideKeys = Нажмите любую стрелку
guideSwipe = Проведите в любую сторону
guideSlide = Сдвигаются все плитки.
guideMerge = Соедините две одинаковые
guideGoal = Число удвоится. Дойдёте до 2048?
guideMove = Сдвиньте фигуру
guideTurn = Поверните её
guideDrop = Сбросьте её
guideCoach = У вас есть тренер
guideCoachDoes = Застряли — нажмите «Совет».
usually = обычно { $value }
lessonComing = Тренер изучает вашу игру…
mergeLesson = На ходу { $number } вы пошли { $played ->
   *[left] влево
    [up] вверх
    [right] вправо
    [down] вниз
}. { $reason }
blocksLesson = Фигура { $number }: { $reason }
labelledFigure = { $label }: { $value }
shareBeatMe = Сможешь лучше?
shareSameGame = Сыграй ту же игру:
savePicture = Сохранить картинку
copyText = Копировать текст
send = Отправить…
latestMoves = Последние ходы
noMovesYet = Здесь появятся ваши ходы.
roomOnBoard = Место на поле
modesOf = Режимы { $name }
playMode = Играть: { $name }
mergeDailyLine = Сегодня у всех одни и те же плитки
blocksDailyLine = Сегодня у всех одни и те же фигуры
boardOfSize = { $rows }×{ $columns }
boardUsual = Обычное поле
boardTight = Быстро и без пощады
boardRoomy = Есть право на ошибку
boardRelaxed = Долгая спокойная игра
boardEndless = Плитки без конца
otherErrors = Другие ошибки
reviewGone = Этой игры больше нет.
accuracyInFull = Ваша точность — { $accuracy }%.
keypad = Плитка для отмеченной клетки
keypadHelp = Выберите плитку для каждой клетки по очереди.
emptyCell = Пусто
lookAndSound = Вид и звук
vibration = Вибрация
arrowButtons = Стрелки на экране
showMoveCounter = Счётчик ходов
showTimer = Таймер с отсечкой на каждой новой плитке
buttonsFor = Кнопки поворота и сброса
leftHand = Слева
rightHand = Справа
halfTurnButton = Кнопка разворота
previews = Фигур в очереди
countdownLength = Отсчёт
showGhost = Тень фигуры
showGrid = Сетка
showMarks = Метки на фигурах
pieceColours = Цвета фигур
palette = Палитра
paletteOwn = Tilefall
paletteFamiliar = Привычная
colourOf = Цвет { $kind }
resetColours = Сбросить цвета
entryTurn = Зажатая клавиша поворота вращает следующую фигуру
entryHold = Зажатая клавиша запаса меняет следующую фигуру
softDropCarry = Софт-дроп переходит на следующую фигуру
tooManyKeys = У действия «{ $action }» уже максимум клавиш. Сначала уберите одну.

## Gallery

galleryTitle = Две игры.
pauseScene = Приостановить: { $title }
resumeScene = Продолжить: { $title }
sceneStill = В системе включено уменьшение движения, поэтому сцена неподвижна.
tagOf = тег сцены «{ $title }»
settingsOf = Настройки сцены «{ $title }»
galleryGames = Игры
playMerge = Играть в 2048
playBlocks = Играть в Blocks
gallerySubtitle = По тегу на каждую.
galleryAbout = В каждой панели работает настоящий движок. Измените настройки и скопируйте тег на свою страницу.
galleryStart = На вашей странице
stepScript = Положите скрипт рядом со страницей
downloadScript = Скачать
stepLoad = Подключите его одной строкой
stepTag = Добавьте игру
scriptTag = тег скрипта
gameTag = тег игры
galleryHeroes = Заставки для лендинга
galleryMotion = Как движется 2048
snippetCopy = Копировать
snippetCopied = Скопировано
snippetSelected = Выделено
quickPlayerTitle = Быстрый бот
heroTitle = Заставка 2048
blocksHeroTitle = Заставка Blocks
quickPlayerText = Он смотрит на два хода вперёд и оценивает каждое направление — это четыре полоски. Перед ходом бледное поле показывает его выбор.
heroText = Быстрый бот играет с середины партии нарисованными свайпами, которые проходят настоящую проверку. Первое касание или клавиша передаёт поле посетителю.
blocksHeroText = Быстрый бот разбирает растущий мусор на любом поле и с любым набором фигур. Щелчок или клавиша перехватывает игру прямо на лету.
foldTitle = Свёртка и фиксация
stretchTitle = Растяжение и сжатие
rewindTitle = Перемотка при отмене
burstsTitle = Осколки и тряска
collapseTitle = Обвал
foldText = Собранная плитка фиксируется до конца хода, поэтому из 2 2 4 выходит 4 4, а не 8. Поверните поле — и любое направление окажется той же свёрткой.
stretchText = Плитки разгоняются, вытягиваются в пути и сжимаются при остановке. Оба поля получают одни и те же быстрые нажатия, но только наше выполняет те, что пришли во время сдвига.
rewindText = Отмена проигрывает ход назад: слияния распадаются, исходные плитки едут на свои места, а новая сжимается и исчезает. Тот же ход снова принесёт ту же плитку.
burstsText = Мелкие плитки лишь подпрыгивают. Начиная с 16 слияние выбрасывает по три осколка за каждое удвоение и усиливает тряску, а у новой старшей плитки и того и другого втрое больше.
collapseText = На полном поле линии соединяют пары, на которых держится игра. Когда исчезает последняя, плитки падают и отскакивают, а сверху опускается новое поле.
coloursTitle = Цвета и цифры по размеру
coloursText = У каждой плитки свой цвет: в светлой и тёмной темах они идут от кремового через красный и фиолетовый к бирюзовому, 2048 — золотая, а дальше — самоцветы в золотой оправе. Удвойте плитку и посмотрите, как число ужимается под её размер.
swipesTitle = Проверка свайпов
swipesText = Важны только концы свайпа и его время: короткий засчитывается, если это быстрый взмах, а почти диагональный — нет. Проведите по панели, чтобы проверить свой.
controlPace = Темп
controlDepth = Глубина
controlMoves = Ходы
controlField = Поле
controlPieces = Фигуры
controlDistance = Длина
controlDiagonal = Диагональ
controlFlick = Взмах
controlFlickAt = Взмах от
controlSpeed = Скорость
controlEffects = Эффекты
controlTheme = Тема
foldOnce = Одно слияние
foldWithout = Без правила
stretchWaits = Ждёт конца сдвига
rewindStart = Backspace — отмена
halveTile = Пополам
doubleTile = Удвоить
foldAs = Свёртка { $direction ->
   *[left] влево
    [up] вверх
    [right] вправо
    [down] вниз
}
stretchOurs = Tilefall: сыграно { $sent } из { $sent }
stretchOther = С ожиданием: сыграно { $played } из { $sent }
rewindStep = { $direction ->
   *[undo] Отмена
    [left] Ход влево
    [up] Ход вверх
    [right] Ход вправо
    [down] Ход вниз
} · счёт { $score }
burstOne = Одно слияние
burstLarge = Крупное слияние
burstSeven = Семь слияний
pairsLeft = { $count ->
    [0] Пар не осталось
    [one] Осталась { $count } пара
    [few] Остались { $count } пары
    [many] Осталось { $count } пар
   *[other] Осталось { $count } пар
}
swipeVerdict = { $kind ->
   *[swipe] свайп { swipeDirection }
    [flick] взмах { swipeDirection }
    [short] слишком коротко
    [diagonal] отклонён
}
swipeDirection = { $direction ->
   *[left] влево
    [up] вверх
    [right] вправо
    [down] вниз
}

## Terminal

groupMark = { "\u00A0" }
dayOfMonth = { $day } { $month ->
   *[1] янв.
    [2] февр.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
    [12] дек.
}
quit = Выход
menuKeys = ↑ ↓ выбрать   ← → изменить   Enter играть   Q выход
menuMergeDaily = 2048: игра дня
menuSameTiles = одни плитки для всех
menuBlocksMode = Blocks: { $name }
menuBlocksDaily = Blocks: игра дня
menuSamePieces = одни фигуры для всех
presetLevel = с уровня { $value }
presetLength = { $value }
presetRows = рядов: { $value }
presetBot = бот уровня { $value }
presetNarrow = 6×12
presetWide = 20×40
presetNoBags = Без мешков
pastGamesKeys = ↑ ↓ выбрать   Enter продолжить   W смотреть   F фильтр   Q назад
menuOnly = Только игры { $name }
menuNoGames = здесь хранятся ваши игры
dailyOf = { $name }, игра дня
unreadable = Не читается
gameIsGone = Этой игры больше нет.
watchPausedAgain = Игра на паузе, и просмотр считается помощью. Смотреть — ещё раз W.
windowTooSmall = Окно слишком мало: сейчас { $size }, а нужно { $needed }.
qQuits = Q — выход
rowsIncoming = На подходе
splitAt = Плитка { $tile }
pieceLabel = Фигура
moveLabel = Ход
outlookLabel = Шансы
doSoftDrop = софт-дроп
doHardDrop = хард-дроп
doTurnRight = по часовой
doTurnLeft = против час.
doTurnHalf = разворот
doHold = запас
doUndo = отмена
doHint = совет
doAutoplay = автоигра
doPause = пауза
doRestart = заново
doMove = сдвиг
doReview = разбор
doExport = экспорт
doQuit = выход
doUndoRedo = отмена, возвр.
doHintReview = совет, разбор
doNewGame = новая игра
doPlayPause = пуск, пауза
doStep = шаг
doJump = прыжок
doEnd = в конец
doSpeed = скорость
doErrors = ошибки
doKeyMoves = важные ходы
doPlayFromHere = играть отсюда
doBack = назад
enterStarts = Enter — старт
enterResumes = Enter — дальше
enterPlaysAgain = Enter — ещё раз
vReviews = V — разбор
resultYourBest = { $result }, ваш рекорд
reviewAfterGame = Разбор откроется после конца игры.
noReleases = Терминал не сообщает об отпускании клавиш: скорость повтора задаёт он сам.
anyKeyTakesOver = Автоигра. Любая игровая клавиша вернёт управление.
autoplayAt = Автоигра, скорость { $speed }×. O — пауза.
overKeys = Игра окончена. V — разбор, N — новая игра, U — отменить ход.
wonAndOverKeys = Вы собрали 2048! { overKeys }
lastIsKept = Прошлая — в «Истории игр».
playingFrom = Игра с хода { $number }.
wholeIsKept = Вся игра — в «Истории игр».
tableUnused = Таблица не использована: { $cause }.
replay = Повтор
playing = Просмотр
replayMove = ход { $number } из { $count }
partOf = { $part } из { $whole }
reviewingMove = Разбор хода { $done } из { $all }
reviewingPiece = Разбор фигуры { $done } из { $all }
qGoesBack = Q — назад
arrowContrast = { $best }, а не { $played }
lostFromHere = начало конца
notSavedBar = НЕ СОХРАНЕНО (E — экспорт игры): { $cause }
leaveUnsaved = Игра не сохранена. Экспортируйте её или повторите, чтобы всё равно выйти.
unreadableLastGame = Не удалось открыть прошлую игру: { $cause }. Она сохранена как { $file }.
unreadableFile = Файл { $file } прочитан не полностью: { $cause }.
forkedInTerminal = Эта игра шла и в другом окне. Сохранены обе версии.
wroteFile = Записан файл { $file }
cannotWriteFile = Не удалось записать { $file }: { $cause }.
savingAgain = Сохранение снова работает.
plainHelp = Введите left, up, right или down (или l, u, r, d), undo, redo, hint, board, review, new, export, help или quit.
plainUnknown = Команды { $word } нет. { plainHelp }
plainPlayFrom = Чтобы играть отсюда, введите @{ $number }
plainNotSaved = Не сохранено: { $cause }. Попробуйте export.
menuLessons = Уроки 2048
menuPuzzles = Задачи 2048
menuPuzzlesLine = задача дня, ваши ошибки и не только
lessonOf = Урок { $number } из { $count } (L — подробнее): { $text }
boardLabel = Позиция
dueLabel = Ещё сегодня
ratingLabel = Рейтинг
doAnswer = ответ
doNextBoard = след. позиция
