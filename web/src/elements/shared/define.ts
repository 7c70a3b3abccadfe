import { ELEMENTS } from '../../../generated/phrases.js';
import { addPhrases } from '../../base/words.js';

addPhrases(ELEMENTS);

/** On a server there is nowhere to define it, and a second copy of the script finds it defined. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
