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

/** The left stick acts as the direction pad. Upward it has a code of its own, as in Blocks a slip would hard-drop. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const down = buttons.flatMap((button, index) => (button.pressed ? `Pad${index}` : []));
  if (Math.abs(x) > Math.max(STICK_THRESHOLD, Math.abs(y))) down.push(x < 0 ? 'Pad14' : 'Pad15');
  else if (Math.abs(y) > STICK_THRESHOLD) down.push(y < 0 ? 'StickUp' : 'Pad13');
  return down;
}

/** For each gamepad, in the order in which they were connected. */
const allDown = (): string[][] => connected().map(buttonsDown);

/** Reports each button as `Pad0` and so on, with its gamepad. `interval` gives the milliseconds to the next poll. */
export function watchGamepads(
  changed: (code: string, down: boolean, pad: number) => void,
  interval: () => number,
  signal: AbortSignal,
): void {
  let timer: number | undefined;
  let held = allDown();
  const poll = (): void => {
    clearTimeout(timer);
    const [before, now] = [held, allDown()];
    held = now;
    const report = (pads: string[][], others: string[][], down: boolean): void => {
      for (const [pad, codes] of pads.entries())
        for (const code of codes) if (!others[pad]?.includes(code)) changed(code, down, pad);
    };
    report(before, now, false);
    report(now, before, true);
    if (now.length > 0 && !signal.aborted) timer = setTimeout(poll, interval());
  };
  addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  poll();
}
