// Gamepads have no events for their buttons, so they are polled, but only while one is connected.

const STICK_THRESHOLD = 0.5;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The host's permissions policy forbids gamepads, or the browser has none.
    return [];
  }
}

/** The left stick acts as the direction pad, except upward, where a slip would be a hard drop. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const down = buttons.flatMap((button, index) => (button.pressed ? index : []));
  if (Math.abs(x) > Math.max(STICK_THRESHOLD, y)) down.push(x < 0 ? 14 : 15);
  else if (y > STICK_THRESHOLD) down.push(13);
  return down;
}

/** Reports each button as `Pad0` and so on. `interval` gives the milliseconds to the next poll. */
export function watchGamepads(
  changed: (code: string, down: boolean) => void,
  interval: () => number,
  signal: AbortSignal,
): void {
  let timer: number | undefined;
  let held = new Set(connected().flatMap(buttonsDown));
  const poll = (): void => {
    clearTimeout(timer);
    const pads = connected();
    const [before, now] = [held, new Set(pads.flatMap(buttonsDown))];
    held = now;
    for (const index of before) if (!now.has(index)) changed(`Pad${index}`, false);
    for (const index of now) if (!before.has(index)) changed(`Pad${index}`, true);
    if (pads.length > 0 && !signal.aborted) timer = setTimeout(poll, interval());
  };
  addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  poll();
}
