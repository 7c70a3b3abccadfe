import { formatDate } from '../../base/format.js';

/** The player's own calendar day, as the engine spells it. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function showDay(day: string): string {
  return showDate(new Date(`${day}T12:00`));
}

export function showDate(date: Date): string {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return formatDate(date, { day: 'numeric', month: 'short', year }).replaceAll(' ', '\u00a0');
}
