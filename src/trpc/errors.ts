import { TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
import { isUserError, type RefusalKind } from '@/domain/errors';

const CODES: Record<RefusalKind, TRPCError['code']> = {
  invalid: 'BAD_REQUEST',
  not_found: 'NOT_FOUND',
  conflict: 'CONFLICT',
  forbidden: 'FORBIDDEN',
};

export const UNEXPECTED = 'Something went wrong in Forge; try again, and see its log if it keeps happening.';

export function signedOut(): TRPCError {
  return new TRPCError({ code: 'UNAUTHORIZED', message: 'You are signed out; sign in and try again.' });
}

/** A schema's own message is used as it is if it is a sentence. Zod's are wrapped in one that names the field. */
function sentenceOf({ issues }: ZodError): string {
  const { path, message } = issues[0]!;
  if (message.endsWith('.')) return message;
  const field = path.findLast((key) => typeof key === 'string') ?? 'request';
  const words = field.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `The value for "${words}" is not valid (${message.replace(/^./, (first) => first.toLowerCase())}); correct it and try again.`;
}

/** Turns a fault that the user can mend into its sentence and status. */
export function explain(error: TRPCError): TRPCError {
  const { cause } = error;
  if (isUserError(cause)) return new TRPCError({ code: CODES[cause.kind], message: cause.message, cause });
  if (cause instanceof ZodError) return new TRPCError({ code: 'BAD_REQUEST', message: sentenceOf(cause), cause });
  return error;
}
