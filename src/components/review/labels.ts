import type { BadgeVariant } from '@/components/ui/badge';
import type { Verdict } from '@/domain/qa/report';
import type { PageStatus, ReviewReason } from '@/generated/prisma/client';

export const REASONS: Record<ReviewReason, [label: string, variant: BadgeVariant, why: string]> = {
  conflict: ['Conflict', 'destructive', 'A person’s text has a rival, and someone must choose.'],
  flagged: ['Flagged', 'destructive', 'QA wants a person to look at this.'],
  stale: ['Source changed', 'warning', 'The source has changed under a translation that cannot follow it by block.'],
  held: ['Held', 'warning', 'An earlier version, or a sample of the same batch, was rejected.'],
  source: ['Source text', 'default', 'It is transcreated once it is approved.'],
  sample: ['Sample', 'default', 'It speaks for its batch: rejecting it holds the rest.'],
  edited: ['Edited', 'secondary', 'A person changed it.'],
  policy: ['Always read', 'secondary', 'Every text in this language is read.'],
  awaiting_sample: ['Waits for sample', 'outline', 'It is approved by policy once its batch’s sample is.'],
};

export const STATUSES: Record<PageStatus, [label: string, variant: BadgeVariant]> = {
  writing: ['Being written', 'secondary'],
  checking: ['Being checked', 'secondary'],
  in_review: ['In review', 'default'],
  conflict: ['Conflict', 'destructive'],
  approved: ['Approved', 'success'],
  rejected: ['Rejected', 'destructive'],
  skipped: ['Skipped', 'outline'],
};

export const VERDICT_VARIANTS: Record<Verdict, BadgeVariant> = {
  passed: 'success',
  qa_warn: 'secondary',
  manual_review: 'warning',
  failed: 'destructive',
};
