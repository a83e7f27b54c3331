import { storableText } from '@/domain/storable-text';

/** A copy without what PostgreSQL refuses and websites send all the same: NUL and half a surrogate pair. */
export function storable<Value>(value: Value): Value {
  const clean = (_: string, one: unknown): unknown => (typeof one === 'string' ? storableText(one) : one);
  return JSON.parse(JSON.stringify(value, clean)) as Value;
}
