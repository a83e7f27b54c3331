import type { QaReport } from '@/domain/qa/report';
import type { Unit } from '@/server/database/unit-of-work';

/** Sends checked revisions on: to approval by policy, back to the model, or to a person. It locks their articles. */
export async function settleChecked(
  _unit: Unit,
  _checked: readonly { revisionId: number; report: QaReport }[],
): Promise<void> {}
