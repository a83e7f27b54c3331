import { parseAsStringLiteral } from 'nuqs/server';
import { SPENDING_GROUPS, SPENDING_PERIODS } from '@/domain/models/spending';

export const SPENDING_ADDRESS = {
  period: parseAsStringLiteral(SPENDING_PERIODS).withDefault('month'),
  group: parseAsStringLiteral(SPENDING_GROUPS).withDefault('stage'),
};
