export const DIRECTIONS = ['left', 'up', 'right', 'down'] as const;
