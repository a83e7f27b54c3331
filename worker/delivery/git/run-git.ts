import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { buffer, text } from 'node:stream/consumers';
import { UserError } from '@/domain/errors';
import type { SettingsOf } from '@/domain/sync/connections';

const TIMEOUT_MS = 10 * 60_000;
const INHERITED = /^(PATH|HOME|SSH_AUTH_SOCK|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH)|(https?|all|no)_proxy)$/i;

const REFUSALS: [pattern: RegExp, message: string][] = [
  [/couldn't find remote ref/, 'The repository has no such branch, or no commit yet; push one, or check the name.'],
  [
    /could not read (Username|Password)|Authentication failed|Permission (to .* )?denied|returned error: 40[13]|Host key/,
    'The repository refused access; check the token or the SSH key, and that it may write.',
  ],
  [
    /not found|does not appear to be a git repository|returned error: 30\d/,
    'No repository answers at this address; check it, and that the token may see it.',
  ],
  [/protected branch|hook declined|checked out/, 'The branch refuses Forge’s commits; write back as a pull request.'],
];

export type Git = (args: string[], input?: Buffer) => Promise<string>;

export interface GitAccess {
  settings: SettingsOf<'git'>;
  secret: string;
  signal: AbortSignal;
}

/** Runs Git apart from this machine's own Git settings. The address and the token go in its environment only. */
export function gitRunner({ settings, secret, signal }: GitAccess, variables: Record<string, string> = {}): Git {
  const basic = Buffer.from(`${settings.user || 'x-access-token'}:${secret}`).toString('base64');
  const config = Object.entries({
    'remote.origin.url': settings.address,
    'core.hooksPath': devNull,
    // A symbolic link is checked out as a plain file, which leads nowhere.
    'core.symlinks': 'false',
    'core.sshCommand': 'ssh -o BatchMode=yes -o StrictHostKeyChecking=accept-new -o ConnectTimeout=30',
    'gc.autoDetach': 'false',
    'http.followRedirects': 'false',
    'http.lowSpeedLimit': '100',
    'http.lowSpeedTime': '60',
    ...(secret && { 'http.extraHeader': `Authorization: Basic ${basic}` }),
  });
  const env: NodeJS.ProcessEnv = {
    NODE_ENV: process.env.NODE_ENV,
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    ...Object.fromEntries(
      config.flatMap(([key, value], at) => [
        [`GIT_CONFIG_KEY_${at}`, key],
        [`GIT_CONFIG_VALUE_${at}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(config.length),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_ALLOW_PROTOCOL: 'https:http:ssh:file',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
    ...variables,
  };

  return async (args, input) => {
    const child = spawn('git', args, { env, signal, timeout: TIMEOUT_MS, cwd: variables.GIT_WORK_TREE ?? '/' });
    child.stdin.on('error', () => {}).end(input);
    const [output, errors, [code]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ENOENT' ? new UserError('Git is not installed on this worker; install it.') : error;
    });
    if (code === 0) return output.toString();
    const known = REFUSALS.find(([pattern]) => pattern.test(errors));
    if (known) throw new UserError(known[1]);
    // Lines from the remote are left out: they are not Git's own words.
    const cause = errors.split('\n').find((line) => /^(fatal|error| !)/.test(line)) ?? 'it did not finish';
    throw new Error(`git ${args[0]} failed: ${cause.trim()}`);
  };
}

/** The synced branch and its newest commit, without fetching anything. */
export async function remoteHead(access: GitAccess): Promise<{ branch: string; commit?: string }> {
  const { branch } = access.settings;
  const ref = branch ? `refs/heads/${branch}` : 'HEAD';
  const lines = (await gitRunner(access)(['ls-remote', '--symref', 'origin', ref])).split('\n');
  const own = lines.filter((line) => line.endsWith(`\t${ref}`)).map((line) => line.split('\t', 1)[0]!);
  const named = branch || own.find((line) => line.startsWith('ref: '))?.replace('ref: refs/heads/', '');
  if (!named) throw new UserError('The repository has no default branch yet; push a commit, or name the branch.');
  return { branch: named, commit: own.find((line) => !line.startsWith('ref: ')) };
}
