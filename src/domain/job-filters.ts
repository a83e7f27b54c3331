import { STAGES, type StageName } from './jobs';

export const STAGE_NAMES = Object.keys(STAGES) as StageName[];

/** Unfinished is running, waiting and blocked together. A blocked job that was retried or dismissed is finished. */
export const JOB_VIEWS = ['unfinished', 'blocked', 'running', 'waiting', 'finished', 'cancelled'] as const;
export type JobView = (typeof JOB_VIEWS)[number];

export const PERIODS = {
  hour: { label: 'Last hour', steps: 60, stepSeconds: 60, stepName: 'the minute' },
  day: { label: 'Last 24 hours', steps: 24, stepSeconds: 3600, stepName: 'the hour' },
  week: { label: 'Last 7 days', steps: 28, stepSeconds: 21_600, stepName: 'six hours' },
};
export type Period = keyof typeof PERIODS;
export const PERIOD_NAMES = Object.keys(PERIODS) as Period[];
