export type RefusalKind = 'invalid' | 'not_found' | 'conflict' | 'forbidden';

/** A fault that the user can mend. Its message is one sentence with the cause and the remedy, and is shown as it is. */
export class UserError extends Error {
  override readonly name = 'UserError';

  constructor(
    message: string,
    readonly kind: RefusalKind = 'invalid',
  ) {
    super(message);
  }
}

/** By name, because the console's bundler can load this module more than once. */
export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && error.name === 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) {
    throw new UserError(`That ${what} does not exist in this project; reload and choose another.`, 'not_found');
  }
  return value;
}
