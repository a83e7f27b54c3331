import { counted } from './format';

interface Backlog {
  /** Pages that are with the model or QA. */
  writing: number;
  pagesPerHour: number;
  scheduledPages: number;
  dailyCap: number | null;
}

function roughly(hours: number): string {
  const minutes = Math.round(hours * 60);
  if (minutes < 1) return 'Under a minute';
  if (minutes < 90) return `About ${counted(minutes, 'minute')}`;
  return hours < 48 ? `About ${counted(Math.round(hours), 'hour')}` : `About ${counted(Math.round(hours / 24), 'day')}`;
}

/** How long the work that waits for no person will take: first the writing, then the releases under the daily cap. */
export function timeLeft({ writing, pagesPerHour, scheduledPages, dailyCap }: Backlog): {
  value: string;
  hint: string;
} {
  if (writing > 0) {
    const pages = counted(writing, 'page');
    return pagesPerHour > 0
      ? { value: roughly(writing / pagesPerHour), hint: `to write ${pages} at this pace` }
      : { value: 'Not known yet', hint: `${pages} to write, and none was written just now` };
  }
  if (scheduledPages === 0) return { value: 'None', hint: 'Nothing is being written, and no page is scheduled' };
  const pages = counted(scheduledPages, 'page');
  return dailyCap
    ? {
        value: `At least ${counted(Math.ceil(scheduledPages / dailyCap), 'day')}`,
        hint: `to release ${pages}, at ${dailyCap.toLocaleString('en')} a day`,
      }
    : { value: 'As the waves open', hint: `${pages} to release` };
}
