import { z } from 'zod';
import { oneLine } from '@/domain/document/plain-text';

/** A name or a title as a person typed it: one line, and not empty. */
export function lineOfText(what: string, most: number): z.ZodType<string, string> {
  const length = z.string().min(1, `Type a ${what}.`).max(most, `Keep the ${what} under ${most} characters.`);
  return z.string().transform(oneLine).pipe(length);
}
