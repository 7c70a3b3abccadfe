// Numbers, times and errors as text.
let locale = 'en';
let formats: Intl.NumberFormat[] = [];

/** Tiles have the digits 0 to 9 in every language, and so do all other figures. */
const DIGITS = { numberingSystem: 'latn' };

export function setLocale(tag: string): void {
  if (tag !== locale) [locale, formats] = [tag, []];
}

export function formatNumber(value: number, places = 0): string {
  formats[places] ??= new Intl.NumberFormat(locale, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    ...DIGITS,
  });
  return formats[places].format(value);
}

export function formatDate(date: Date, parts: Intl.DateTimeFormatOptions): string {
  return date.toLocaleDateString(locale, { ...parts, ...DIGITS, calendar: 'gregory' });
}

/** As on a stopwatch, cut off after `places` decimals. */
export function formatTime(milliseconds: number, places = 3): string {
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, '0');
  return `${Math.floor(milliseconds / 60_000)}:${seconds.slice(0, places ? 3 + places : 2)}`;
}

/** A time for a race, and otherwise points. */
export function formatResult(timed: boolean, result: number): string {
  return timed ? formatTime(result) : formatNumber(result);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The cause of an error, to stand alone. */
export function sentenceOf(error: unknown): string {
  return `${causeOf(error).replace(/^./, (first) => first.toUpperCase())}.`;
}

/** A probability as a percentage, with no sign and no spare zeros. */
export function percentOf(probability: string): string {
  return String(Number((Number(probability) * 100).toFixed(2)));
}
