// The scenes that are boards played by a script.
import { DIRECTIONS } from '../merge/directions.js';
import { readScene } from '../merge/scene.js';
import { h } from '../shell/dom.js';
import { Exhibit, showing } from './exhibit.js';
import { EFFECTS, type Scene, SPEED } from './panel.js';

const MID_GAME = '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4';
/** With this seed, left and then down leave no move. */
const LAST_PAIRS = '16 16 64 128 / 256 512 256 64 / 8 64 8 16 / 128 32 1024 16';
const LAST_SEED = 4;

/** Leaves out the tiles that moves add, which would only distract from the fold. */
function hideNewTiles(exhibit: Exhibit, shown: (x: number, y: number, step: number) => boolean): void {
  exhibit.board.withScene = (scene) => {
    scene.sprites = scene.sprites.filter(({ x, y, step }) => shown(x, y, step));
  };
}

export const fold: Scene = {
  title: 'Fold and lock',
  text: 'A tile made in a move is locked for the rest of it, so 2\u00a02\u00a04 becomes 4\u00a04 and not 8. Turn the board, and every direction is that same fold.',
  attributes: { board: '2 2 4 _ / _ _ _ _' },
  controls: [SPEED, EFFECTS],
  build(stage, settings) {
    const ROW = '2 2 4 0 / 0 0 0 0';
    // With this seed both new tiles fall in the lower row, which is out of sight.
    const SEED = 1;
    const [locked, loose] = ['Merge once', 'Without the rule'].map((caption) => {
      const row = new Exhibit(settings, 'one-row', ROW, SEED);
      row.caption.append(caption);
      hideNewTiles(row, (_, y) => y < 0.5);
      return row;
    }) as [Exhibit, Exhibit];
    const SQUARE = '0 8 8 / 0 0 16 / 32 0 32';
    const turning = new Exhibit(settings, 'turning', SQUARE);
    hideNewTiles(turning, (_x, _y, step) => step > 2);
    function* script(): Generator<number> {
      for (let turns = 0; ; turns++) {
        const direction = DIRECTIONS[turns % 4] ?? 'left';
        turning.caption.textContent = `The fold, as ${direction}`;
        turning.node.style.setProperty('--turn', `${turns * -90}deg`);
        yield 1100;
        for (const row of [locked, loose]) row.send('left');
        turning.send(direction);
        yield 450;
        loose.send('left');
        yield 1500;
        for (const row of [locked, loose]) row.deal(ROW, SEED, false);
        turning.send('undo');
        yield 400;
      }
    }
    const act = showing(stage, [locked, loose, turning], script());
    stage.prepend(h('div', { class: 'column' }, locked.node, loose.node));
    return act;
  },
};

export const stretch: Scene = {
  title: 'Stretch and squash',
  text: 'Tiles speed up, stretch along their path and squash as they land. Both boards get the same quick inputs, but only ours plays those that come in mid-slide.',
  attributes: { effects: 'full' },
  controls: [SPEED, EFFECTS],
  build(stage, settings) {
    const START = '0 0 0 8 / 0 0 0 0 / 0 16 0 0 / 0 0 0 4';
    const boards = [0, 1].map(() => new Exhibit(settings, 'half', START));
    const [ours, other] = boards as [Exhibit, Exhibit];
    const RUNS = [['left'], ['right'], ['up', 'left', 'down'], ['right', 'up', 'left', 'down']];
    function* script(): Generator<number> {
      for (;;) {
        let [sent, played] = [0, 0];
        ours.caption.textContent = 'Tilefall';
        other.caption.textContent = 'Waits for each slide';
        yield 1300;
        for (const run of RUNS) {
          for (const direction of run) {
            ours.send(direction);
            if (!other.sliding) {
              other.send(direction);
              played++;
            }
            ours.caption.textContent = `Tilefall: ${++sent} of ${sent} played`;
            other.caption.textContent = `Waiting: ${played} of ${sent} played`;
            yield 110;
          }
          yield 900;
        }
        yield 800;
        for (const board of boards) board.deal(START);
      }
    }
    return showing(stage, boards, script());
  },
};

export const rewind: Scene = {
  title: 'Undo rewind',
  text: 'Undo plays a move backward: each merge comes apart, its parents slide home, and the newest tile shrinks away. The same move then brings the same tile again.',
  attributes: { board: MID_GAME },
  controls: [SPEED, EFFECTS],
  build(stage, settings) {
    const board = new Exhibit(settings, 'whole', MID_GAME);
    const MOVES = ['down', 'left', 'down', 'right'];
    function* script(): Generator<number> {
      board.caption.textContent = 'Backspace undoes';
      for (yield 900; ; yield 600) {
        for (const command of [...MOVES, ...MOVES.map(() => 'undo')]) {
          board.send(command);
          board.caption.textContent = `${command === 'undo' ? 'Undo' : `Move ${command}`} · score ${board.session.score}`;
          yield 850;
        }
      }
    }
    return showing(stage, [board], script());
  },
};

export const bursts: Scene = {
  title: 'Bursts and shake',
  text: 'A merge throws three shards for each doubling, and larger tiles throw them further. Each merge also adds to a shake, so seven at once are felt.',
  attributes: { board: '2 2 4 4 / 8 8 16 16 / 32 32 64 64 / 256 256 _ _' },
  controls: [SPEED, EFFECTS],
  build(stage, settings) {
    const BOARDS = {
      'One merge': '0 0 0 0 / 0 8 8 0 / 0 0 0 0 / 2 0 0 0',
      'One large merge': '0 0 0 0 / 4 1024 1024 0 / 0 0 0 0 / 2 0 0 0',
      'Seven merges': '2 2 4 4 / 8 8 16 16 / 32 32 64 64 / 256 256 0 0',
    };
    const board = new Exhibit(settings, 'whole', BOARDS['Seven merges']);
    function* script(): Generator<number> {
      for (;;) {
        for (const [caption, rows] of Object.entries(BOARDS).reverse()) {
          board.deal(rows, 1, false);
          board.caption.textContent = caption;
          yield 900;
          board.send('left');
          yield 1500;
        }
      }
    }
    return showing(stage, [board], script());
  },
};

export const collapse: Scene = {
  title: 'Collapse',
  text: 'On a full board, lines link the pairs that keep the game alive. When the last is gone the tiles fall and bounce, and a board drops in from above.',
  attributes: { board: LAST_PAIRS },
  controls: [SPEED, EFFECTS],
  build(stage, settings) {
    const board = new Exhibit(settings, 'whole', LAST_PAIRS, LAST_SEED);
    const countPairs = (): void => {
      const { marks } = readScene(board.session.scene(performance.now() + 1e5));
      const pairs = marks.length / 7;
      board.caption.textContent = board.session.over
        ? 'No pair is left'
        : `${pairs} ${pairs === 1 ? 'pair' : 'pairs'} left`;
    };
    function* script(): Generator<number> {
      for (;;) {
        countPairs();
        yield 2200;
        for (const direction of ['left', 'down']) {
          board.send(direction);
          countPairs();
          yield board.session.over ? 2450 : 1600;
        }
        board.deal(LAST_PAIRS, LAST_SEED);
      }
    }
    return showing(stage, [board], script());
  },
};
