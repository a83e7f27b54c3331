export const WAVES = [1, 2, 3, 4, 5] as const;

/** The wave of an article with priority 0 that nobody assigned. Each point of priority moves it one wave earlier. */
export const USUAL_WAVE = 3;

/** The first day of each wave that has one, as YYYY-MM-DD. A wave without one is open. */
export type WaveStarts = Partial<Record<string, string>>;

export function openWaves(starts: WaveStarts, day: string): number[] {
  return WAVES.filter((wave) => (starts[wave] ?? day) <= day);
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);
}

export interface Schedule {
  today: string;
  /** New addresses a day; null is no cap. */
  cap: number | null;
  usedToday: number;
  starts: WaveStarts;
}

/** How many new addresses may still go live on a day. */
export function allowance({ cap, today, usedToday }: Schedule, day = today): number {
  return cap === null ? Infinity : Math.max(0, cap - (day === today ? usedToday : 0));
}

/** A run of one wave's waiting pages, in their order, that goes live on one day. */
export interface Slot {
  day: string;
  wave: number;
  offset: number;
  pages: number;
}

/** What goes live when, if nothing more is approved. It looks at most `days` days with releases ahead. */
export function forecast(schedule: Schedule, waiting: ReadonlyMap<number, number>, days = 366): Slot[] {
  const slots: Slot[] = [];
  const sent = new Map<number, number>();
  const left = (wave: number): number => (waiting.get(wave) ?? 0) - (sent.get(wave) ?? 0);
  let day = schedule.today;
  for (let count = 0; count < days; count++) {
    const [opens] = WAVES.filter((wave) => left(wave) > 0)
      .map((wave) => schedule.starts[wave] ?? day)
      .toSorted();
    if (!opens) break;
    if (opens > day) day = opens;
    let room = allowance(schedule, day);
    for (const wave of openWaves(schedule.starts, day)) {
      const pages = Math.min(room, left(wave));
      const offset = sent.get(wave) ?? 0;
      if (pages > 0) slots.push({ day, wave, offset, pages });
      sent.set(wave, offset + pages);
      room -= pages;
    }
    day = addDays(day, 1);
  }
  return slots;
}
