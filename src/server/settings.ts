import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from '@/domain/errors';

const MODEL_NAME = /^(openai|anthropic|google|openai-compatible):(.+)$/;

function wholeNumber(least: number, most: number, fallback: number): z.ZodType<number> {
  const error = `a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error }).default(fallback);
}

const webAddress = z.url({ protocol: /^https?$/, error: 'an address that starts with http:// or https://' });

/** Each message finishes the sentence "Set it to …". */
const environment = z.object({
  FORGE_HOME: z.string().optional(),
  XDG_DATA_HOME: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'an address such as postgresql://user:password@host/database')
    .optional(),
  FORGE_SECRET: z.string().min(32, 'at least 32 random characters').optional(),
  FORGE_HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(1, 65_535, 3000),
  FORGE_URL: webAddress.optional(),
  FORGE_MODEL: z
    .string()
    .regex(MODEL_NAME, 'provider:model, with openai, anthropic, google or openai-compatible as the provider')
    .optional(),
  FORGE_MODEL_URL: webAddress.optional(),
  FORGE_MODEL_KEY: z.string().optional(),
  WORKER_GLOBAL_SEM: wholeNumber(1, 1024, 16),
  WORKER_BATCH_SIZE: wholeNumber(1, 5000, 200),
  FORGE_QA_MIN_SCORE: wholeNumber(0, 100, 80),
  FORGE_RETRY_DELAYS: z
    .string()
    .regex(/^\d{1,7}(\.\d+)?(\s*,\s*\d{1,7}(\.\d+)?)*$/, 'seconds separated by commas, such as 60,300,900')
    .default('60,300,900'),
  FORGE_LEASE_SECONDS: wholeNumber(1, 3600, 60),
  FORGE_RETENTION_DAYS: wholeNumber(0, 36_500, 30),
  FORGE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error or silent')
    .default('warn'),
});

export const SETTING_NAMES = Object.keys(environment.shape);

export interface Settings {
  home: string;
  databaseUrl?: string;
  secret?: string;
  host: string;
  port: number;
  /** Where people reach the console, with no closing slash. */
  consoleUrl: string;
  defaultModel?: { provider: string; model: string; url?: string; key?: string };
  modelSlots: number;
  batchSize: number;
  qaMinScore: number;
  retryDelays: number[];
  leaseSeconds: number;
  /** How long finished jobs and events are kept; 0 keeps them all. */
  retentionDays: number;
  logLevel: string;
}

export function readSettings(variables: Record<string, string | undefined> = process.env): Settings {
  const filled = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(filled));
  if (!parsed.success) {
    // The value is left out, since it may be a password.
    const { path, message } = parsed.error.issues[0]!;
    throw new UserError(`${String(path[0])} is not valid; set it to ${message}.`);
  }
  const env = parsed.data;
  const [, provider, model] = MODEL_NAME.exec(env.FORGE_MODEL ?? '') ?? [];
  if (provider === 'openai-compatible' && !env.FORGE_MODEL_URL) {
    throw new UserError('FORGE_MODEL names an openai-compatible model; set FORGE_MODEL_URL to its server’s address.');
  }
  const isWildcard = env.FORGE_HOST === '0.0.0.0' || env.FORGE_HOST === '::';
  const host = isWildcard ? '127.0.0.1' : env.FORGE_HOST.includes(':') ? `[${env.FORGE_HOST}]` : env.FORGE_HOST;
  return {
    home: resolve(/* turbopackIgnore: true */ env.FORGE_HOME ?? defaultHome(env.XDG_DATA_HOME)),
    databaseUrl: env.DATABASE_URL,
    secret: env.FORGE_SECRET,
    host: env.FORGE_HOST,
    port: env.PORT,
    consoleUrl: env.FORGE_URL ? new URL(env.FORGE_URL).origin : `http://${host}:${env.PORT}`,
    defaultModel:
      provider && model ? { provider, model, url: env.FORGE_MODEL_URL, key: env.FORGE_MODEL_KEY } : undefined,
    modelSlots: env.WORKER_GLOBAL_SEM,
    batchSize: env.WORKER_BATCH_SIZE,
    qaMinScore: env.FORGE_QA_MIN_SCORE,
    retryDelays: env.FORGE_RETRY_DELAYS.split(',').map(Number),
    leaseSeconds: env.FORGE_LEASE_SECONDS,
    retentionDays: env.FORGE_RETENTION_DAYS,
    logLevel: env.FORGE_LOG_LEVEL,
  };
}

function defaultHome(dataHome: string | undefined): string {
  // PostgreSQL will not run as root, and its own user cannot enter root's home.
  if (process.getuid?.() === 0) return '/var/lib/forge';
  return join(dataHome ?? join(homedir(), '.local/share'), 'forge');
}
