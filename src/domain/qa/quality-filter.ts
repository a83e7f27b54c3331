export const QUALITY_PERIODS = {
  day: { label: 'Last 24 hours', days: 1 },
  week: { label: 'Last 7 days', days: 7 },
  month: { label: 'Last 30 days', days: 30 },
  year: { label: 'Last year', days: 365 },
};

export type QualityPeriod = keyof typeof QUALITY_PERIODS;

export const QUALITY_PERIOD_NAMES = Object.keys(QUALITY_PERIODS) as QualityPeriod[];

export interface QualityFilter {
  projectId: number;
  period: QualityPeriod;
  language?: string | null;
  /** A model as `provider:model`. */
  model?: string | null;
}
