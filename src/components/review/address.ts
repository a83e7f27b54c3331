import { createSerializer, parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { CHECK_LABELS, type CheckName } from '@/domain/qa/report';
import type { ReviewReason } from '@/generated/prisma/client';
import { REASONS } from './labels';

export const STAGES = ['source', 'translation'] as const;
export const CHECKS = Object.keys(CHECK_LABELS) as CheckName[];
export const REASON_NAMES = Object.keys(REASONS) as ReviewReason[];

/** The workspace carries these too, so that "next" stays within the filtered queue. */
export const QUEUE_FILTERS = {
  language: parseAsString,
  stage: parseAsStringLiteral(STAGES),
  category: parseAsInteger,
  finding: parseAsStringLiteral(CHECKS),
  reason: parseAsStringLiteral(REASON_NAMES),
  assignee: parseAsString,
};

export const QUEUE_ADDRESS = { ...QUEUE_FILTERS, page: parseAsInteger.withDefault(1) };

export const withFilters = createSerializer(QUEUE_FILTERS);
