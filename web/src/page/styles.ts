import controls from '../base/controls.css';
import theme from '../base/theme.css';
import blocksBoard from '../elements/blocks/board.css';
import mergeBoard from '../elements/merge/board.css';
import blocksSettings from './blocks/settings.css';
import editor from './editor/editor.css';
import frame from './frame.css';
import friends from './friends/friends.css';
import match from './friends/match.css';
import practice from './learn/practice.css';
import pastGames from './library/past-games.css';
import boardEditor from './merge/board-editor.css';
import dock from './merge/dock.css';
import progress from './progress/progress.css';
import grades from './review/grades.css';
import review from './review/review.css';
import blocksControls from './shared/blocks-controls.css';
import dialog from './shared/dialog.css';
import fields from './shared/fields.css';
import inGame from './shared/in-game.css';
import layout from './shared/layout.css';
import modePicker from './shared/mode-picker.css';
import screen from './shared/screen.css';
import viewer from './shared/viewer.css';
import trainer from './trainer/trainer.css';

/** The page's style sheets, the general ones first. */
export const STYLES = [
  theme,
  controls,
  mergeBoard,
  blocksBoard,
  frame,
  layout,
  dialog,
  fields,
  screen,
  inGame,
  modePicker,
  viewer,
  pastGames,
  blocksSettings,
  boardEditor,
  dock,
  grades,
  review,
  practice,
  blocksControls,
  trainer,
  editor,
  progress,
  friends,
  match,
];
