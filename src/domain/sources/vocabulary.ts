export const CREDIBILITIES = ['unrated', 'low', 'medium', 'high'] as const;
export type Credibility = (typeof CREDIBILITIES)[number];

export const TONES = ['negative', 'neutral', 'positive'] as const;
export type Tone = (typeof TONES)[number];

export const KIND_NAMES = {
  wordpress: 'WordPress',
  feed: 'Feed',
  sitemap: 'Sitemap',
  html: 'Web pages',
  collector: 'Collector',
} as const;

export const REPORT_DAYS = [7, 30, 90, 365] as const;
