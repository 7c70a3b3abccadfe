// A card for each way to play a game. The chosen one's options stay in view, with the button that starts it.
import { CalendarDays, Users } from 'lucide';
import { button, h, setChildren, setText } from '../../base/dom.js';
import { icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { showDay, today } from './dates.js';
import { cardText } from './parts.js';

/** Each option's name and value. */
export type Chosen = [string, string][];

export interface ModeCard {
  name: string;
  line: string;
  picture: HTMLElement;
  isCurrent: boolean;
  /** Rows with a `select` for each option. */
  options: HTMLElement[];
  best(chosen: Chosen): string | undefined;
  play(chosen: Chosen): void;
}

function chosenOf({ options }: ModeCard): Chosen {
  return options
    .flatMap((row) => [...row.querySelectorAll('select')])
    .map(({ name, value }) => [name, value]);
}

function dailyCard(line: string, go: (query: string) => void): HTMLElement {
  return button(
    { class: 'tile-card daily-card' },
    () => go(`daily=${today()}`),
    h('span', { class: 'card-icon' }, icon(CalendarDays)),
    cardText(say('dailyOn', { day: showDay(today()) }), line),
  );
}

function friendsCard(): HTMLElement {
  return h(
    'a',
    { class: 'button tile-card', href: '#friends' },
    h('span', { class: 'card-icon' }, icon(Users)),
    cardText(say('playAFriend'), say('playAFriendLine')),
  );
}

/** `dailyLine` describes the daily game, and `go` opens it. */
export function modePicker(cards: ModeCard[], dailyLine: string, go: (query: string) => void): HTMLElement {
  const options = h('div', { class: 'mode-options' });
  const start = h('button', { class: 'primary' });
  const bests = new Map(cards.map((card) => [card, h('span', { class: 'badge gold' })]));
  let selected = cards.find(({ isCurrent }) => isCurrent) ?? (cards[0] as ModeCard);

  const showBests = (): void => {
    for (const [card, node] of bests) {
      const best = card.best(chosenOf(card));
      node.hidden = !best;
      setText(node, say('bestSoFar', { best: best ?? '' }));
    }
  };
  const select = (card: ModeCard): void => {
    selected = card;
    setChildren(options, ...card.options);
    setText(start, say('playMode', { name: card.name }));
  };
  const choice = (card: ModeCard): HTMLElement => {
    const input = h('input', { type: 'radio', name: 'family', checked: card === selected });
    input.addEventListener('change', () => select(card));
    const words = cardText(card.name, card.line, bests.get(card));
    return h('label', { class: 'mode' }, input, h('span', { class: 'tile-card' }, card.picture, words));
  };

  const form = h(
    'form',
    { class: 'mode-picker' },
    h(
      'div',
      { class: 'mode-list' },
      h('div', { class: 'other-ways' }, dailyCard(dailyLine, go), friendsCard()),
      h('fieldset', { 'aria-label': say('mode') }, h('div', { class: 'cards' }, ...cards.map(choice))),
    ),
    h('div', { class: 'mode-start' }, options, start),
  );
  options.addEventListener('input', showBests);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    selected.play(chosenOf(selected));
  });
  select(selected);
  showBests();
  return form;
}
