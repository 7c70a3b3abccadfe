// Learn: what to practise today, reviews of the latest games, the course, drills, and places to try things out.
import { button, type Child, h, setChildren } from '../../base/dom.js';
import type { BlocksSyllabus, GameKind, GameRow, Options, PracticeRow, Syllabus } from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import { type PhraseKey, say } from '../../base/words.js';
import { lastEditorAddress } from '../editor/document.js';
import { courseItems, drillCards, practiceCard, todayCards } from '../learn/syllabus.js';
import { gameRow } from '../library/game-row.js';
import type { Games } from '../library/games.js';
import { openImport } from '../library/import-dialog.js';
import { streakBadge } from '../progress/streak.js';
import { catchUp } from '../shared/catch-up.js';
import { cardText, note } from '../shared/parts.js';
import { lessonAddress, reviewAddress, trainerAddress } from '../shared/route.js';
import { screen, section, titleBar } from '../shared/screen.js';
import { blocksPicture, tilesPicture } from '../shared/thumbnail.js';

const LATEST_GAMES = 3;

function latestGames(games: Games, kind: GameKind): HTMLElement {
  const list = h('ul', { class: 'games', 'aria-busy': 'true' });
  const row = ({ id, summary }: GameRow): HTMLElement | undefined =>
    summary &&
    h(
      'li',
      {},
      gameRow(summary, false, () => games.open(reviewAddress(id))),
    );
  const fill = async (): Promise<void> => {
    games.current.controller.saver.flush();
    const { rows } = await games.profile.list(kind, LATEST_GAMES, games.preferences.options.copy());
    setChildren(
      list,
      ...rows.map(row),
      rows.length === 0 && h('li', { class: 'empty-note' }, say('noGameToReview')),
    );
  };
  fill()
    .catch((error) =>
      setChildren(list, h('li', { class: 'error' }, say('storageFailed', { cause: causeOf(error) }))),
    )
    .then(() => list.setAttribute('aria-busy', 'false'));
  return list;
}

/** The part of Learn that is one game's own. */
interface Subject<Syllabus> {
  read(): Syllabus;
  today(syllabus: Syllabus): Child[];
  course(syllabus: Syllabus): Child[];
  tools: HTMLElement[];
  /** The long lists, which come last. */
  sections(syllabus: Syllabus): Child[];
}

const cards = (...content: Child[]): HTMLElement => h('div', { class: 'cards' }, ...content);

function toolCard(picture: HTMLElement, name: PhraseKey, line: PhraseKey, action: () => void): HTMLElement {
  return button({ class: 'tile-card' }, action, picture, cardText(say(name), say(line)));
}

function mergeSubject(games: Games, options: Options): Subject<Syllabus> {
  return {
    read: () => games.profile.syllabus(options),
    today: (syllabus) => todayCards(syllabus, options),
    course: ({ lessons }) => courseItems(lessons, lessonAddress),
    sections: (syllabus) => [
      section(say('drills'), note(say('drillHow')), cards(...drillCards(syllabus, options))),
    ],
    tools: [
      toolCard(tilesPicture(options, '..1./.32./654./89..'), 'enterBoard', 'enterBoardLine', () =>
        games.open('#learn/board'),
      ),
      toolCard(tilesPicture(options, '..../1..2/4321/7652'), 'followGame', 'followGameLine', () =>
        games.open('#learn/follow'),
      ),
    ],
  };
}

function blocksSubject(games: Games, options: Options): Subject<BlocksSyllabus> {
  const cardsOf = (rows: PracticeRow[]): Child[] => rows.map((row) => practiceCard(row, options));
  return {
    read: () => games.profile.blocksSyllabus(options),
    today: ({ today }) => cardsOf(today),
    course: ({ lessons }) => courseItems(lessons, trainerAddress),
    sections: ({ drills, openers }) => [
      section(say('drills'), cards(...cardsOf(drills))),
      section(say('openers'), note(say('openersLine')), cards(...cardsOf(openers))),
    ],
    tools: [
      toolCard(
        blocksPicture(options, '....../.T..O./TTT.../G...SS/GG.SSG/GG.GGG'),
        'editor',
        'editorLine',
        () => games.open(lastEditorAddress()),
      ),
      toolCard(
        blocksPicture(options, '.TTT../..T.../....../J...OO/JJ.SOO/JLLSSI'),
        'practiseBlocks',
        'practiseBlocksLine',
        () => games.page('blocks').go('mode=zen'),
      ),
    ],
  };
}

function tabs(kind: GameKind): HTMLElement {
  const tab = (own: GameKind, name: PhraseKey): HTMLElement =>
    h('a', { href: `#learn/${own}`, 'aria-current': String(own === kind) }, say(name));
  return h(
    'nav',
    { class: 'tabs', 'aria-label': say('learnOf') },
    tab('2048', 'mergeName'),
    tab('blocks', 'blocksName'),
  );
}

export function learnScreen(games: Games, kind: GameKind, signal: AbortSignal): HTMLElement {
  const { options } = games.preferences;
  const subject: Subject<Syllabus | BlocksSyllabus> = (kind === '2048' ? mergeSubject : blocksSubject)(
    games,
    options,
  );
  const [streak, today, sections] = [h('div'), cards(), h('div', { class: 'sections' })];
  const course = h('ol', { class: 'cards course' });
  let shown = '';
  const show = (): void => {
    const syllabus = subject.read();
    // New nodes would take the focus from the old ones.
    if (JSON.stringify(syllabus) === shown) return;
    shown = JSON.stringify(syllabus);
    setChildren(streak, streakBadge(syllabus.streak));
    setChildren(today, ...subject.today(syllabus));
    setChildren(course, ...subject.course(syllabus));
    setChildren(sections, ...subject.sections(syllabus));
  };
  show();
  // The list of games tells of a failure of storage.
  catchUp(games.profile, options, show, signal).catch(() => undefined);
  const bring = toolCard(tilesPicture(options, '1213/4565/9871/ab21'), 'bringGame', 'bringGameLine', () =>
    openImport(games, () => games.refocus()),
  );
  return screen(
    'learn',
    h('div', { class: 'side' }, titleBar(say('learn'), undefined, streak), tabs(kind)),
    section(say('today'), today),
    section(say('reviewAGame'), note(say('reviewAGameLine')), latestGames(games, kind), cards(bring)),
    section(say('course'), course),
    section(say('tryThings'), cards(...subject.tools)),
    sections,
  );
}
