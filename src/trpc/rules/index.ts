import { DELIVERY_RULES } from './delivery';
import { EDITORIAL_RULES } from './editorial';
import { RESEARCH_RULES } from './research';
import type { Rule } from './rule';
import { SERVICE_RULES } from './service';
import { STATUS_RULES } from './status';

/** Who may call each procedure. One that is missing here is an administrator's alone, and fails tests/people. */
export const RULES: Record<string, Rule> = {
  ...EDITORIAL_RULES,
  ...STATUS_RULES,
  ...SERVICE_RULES,
  ...RESEARCH_RULES,
  ...DELIVERY_RULES,
};
