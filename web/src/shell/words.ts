import { fill, TEXT } from '../text.js';

export type TextKey = keyof typeof TEXT;

/** One element's text. What is bound through it follows when the text is replaced. */
export class Words {
  replaced: Record<string, string> = {};
  readonly #bound: (() => void)[] = [];

  get(key: TextKey, values: Record<string, string | number> = {}): string {
    return fill(this.replaced[key] ?? TEXT[key], values);
  }

  /** A text node, for a part that lives as long as the element. */
  node(key: TextKey): Text {
    const node = new Text();
    this.#bind(() => {
      node.data = this.get(key);
    });
    return node;
  }

  /** Names such a part for assistive technology and, if it is an icon, for the pointer. */
  label<Part extends Element>(part: Part, key: TextKey): Part {
    this.#bind(() => {
      part.setAttribute('aria-label', this.get(key));
      if (part.hasAttribute('title')) part.setAttribute('title', this.get(key));
    });
    return part;
  }

  replace(texts: Record<string, string>): void {
    this.replaced = texts;
    for (const update of this.#bound) update();
  }

  #bind(update: () => void): void {
    this.#bound.push(update);
    update();
  }
}
