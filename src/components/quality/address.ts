import { parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { QUALITY_PERIOD_NAMES } from '@/domain/qa/quality-filter';

export const QUALITY_FILTERS = {
  period: parseAsStringLiteral(QUALITY_PERIOD_NAMES).withDefault('month'),
  language: parseAsString,
  model: parseAsString,
};
