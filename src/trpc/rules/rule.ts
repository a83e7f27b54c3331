import type { Permission } from '@/domain/access';

/**
 * A permission, or one of three rules that need none:
 * - `anyone`: the input holds a one-time secret;
 * - `session`: it is about the caller's own account, and no API token may call it;
 * - `signed-in`: it leaves out, itself, what the caller may not see.
 */
export type Rule = Permission | 'anyone' | 'session' | 'signed-in';
