import { parseAsStringLiteral } from 'nuqs/server';
import { SPAN_NAMES } from '@/domain/machines';

export const SPAN = parseAsStringLiteral(SPAN_NAMES).withDefault('hour');
