// The elements as JSX, for React 19.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  BlocksAttributes,
  BlocksState,
  GameEvents,
  MergeAttributes,
  MergeState,
  Tilefall2048,
  TilefallBlocks,
} from './tilefall.js';

export type * from './tilefall.js';

type Props<Element, Attributes, State> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Attributes & { text?: Record<string, string> } & {
    [Name in keyof GameEvents<State> as `on${Name}`]?: (event: GameEvents<State>[Name]) => void;
  };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'tilefall-2048': Props<Tilefall2048, MergeAttributes, MergeState>;
      'tilefall-blocks': Props<TilefallBlocks, BlocksAttributes, BlocksState>;
    }
  }
}
