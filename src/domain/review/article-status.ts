/** What one language of an article needs most. `approved` is not on the site yet. */
export const PAGE_STATES = [
  'live',
  'approved',
  'writing',
  'waiting',
  'stale',
  'conflict',
  'rejected',
  'blocked',
  'skipped',
  'withdrawn',
] as const;
export type PageState = (typeof PAGE_STATES)[number];

export type GlobalStatus =
  | 'pending'
  | 'generating'
  | 'generated'
  | 'transcreating'
  | 'ready'
  | 'wave_assigned'
  | 'published'
  | 'withdrawn'
  | 'rejected';

export interface PageProgress {
  language: string;
  isSource: boolean;
  state: PageState;
  hasText: boolean;
  /** Some revision of it is approved, or is on the site. */
  wasApproved: boolean;
  isLive: boolean;
}

/** An article's status follows from its pages', and is never stored. `languages` counts the project's. */
export function globalStatusOf(pages: readonly PageProgress[], languages: number, hasWave: boolean): GlobalStatus {
  const source = pages.find(({ isSource }) => isSource);
  if (pages.some(({ isLive }) => isLive)) return 'published';
  if (!source) return 'pending';
  if (source.state === 'withdrawn') return 'withdrawn';
  if (!source.wasApproved) {
    if (source.state === 'rejected' || source.state === 'skipped') return 'rejected';
    return source.hasText && source.state !== 'writing' ? 'generated' : 'generating';
  }
  const done = pages.filter(({ wasApproved, state }) => wasApproved || state === 'skipped');
  if (done.length < languages) return 'transcreating';
  return hasWave ? 'wave_assigned' : 'ready';
}
