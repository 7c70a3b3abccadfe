export const DIRECTIONS = ['left', 'up', 'right', 'down'] as const;

/** The phrase that names each. */
export const MOVE_NAMES = { left: 'moveLeft', up: 'moveUp', right: 'moveRight', down: 'moveDown' } as const;
