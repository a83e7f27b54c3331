// The screen's state in its address. The page reads it too, to prefetch, hence `nuqs/server`.
import { parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { JOB_VIEWS, PERIOD_NAMES, STAGE_NAMES } from '@/domain/job-filters';

export const JOBS_TAB = parseAsStringLiteral(['jobs', 'statistics', 'workers']).withDefault('jobs');

export const PERIOD = parseAsStringLiteral(PERIOD_NAMES).withDefault('hour');

export const JOB_FILTERS = {
  view: parseAsStringLiteral(JOB_VIEWS).withDefault('unfinished'),
  stage: parseAsStringLiteral(STAGE_NAMES),
  language: parseAsString,
  code: parseAsString,
  after: parseAsInteger,
};
