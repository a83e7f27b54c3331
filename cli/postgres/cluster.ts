import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import { UserError } from '@/domain/errors';
import { processIsAlive } from '@/server/process-is-alive';
import { findBinaries } from './find-binaries';
import { serverAccount } from './server-account';

const SERVER_SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'shared_buffers=256MB',
  'max_wal_size=2GB',
  'random_page_cost=1.1',
];

const clusterIn = (home: string): string => join(home, 'postgres');

export function hasCluster(home: string): boolean {
  return existsSync(clusterIn(home));
}

async function runProgram(home: string, program: string, args: string[]): Promise<void> {
  const versionFile = join(clusterIn(home), 'PG_VERSION');
  const folder = await findBinaries(existsSync(versionFile) ? Number(readFileSync(versionFile, 'utf8')) : undefined);
  const options = { ...serverAccount(home, clusterIn(home)), cwd: '/', env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  try {
    await promisify(execFile)(join(folder, program), args, options as object);
  } catch (error) {
    const cause = (error as { stderr?: string }).stderr?.trim().split('\n')[0] || String(error);
    throw new UserError(
      `The private PostgreSQL failed (${cause}); see ${join(clusterIn(home), 'server.log')}, or set DATABASE_URL.`,
    );
  }
}

/** Made beside its place and then renamed, so that an interrupted first start leaves no half-made cluster. */
async function createCluster(home: string, password: string): Promise<void> {
  const draft = join(home, 'postgres.new');
  const passwordFile = join(home, 'postgres.new-password');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  writeFileSync(passwordFile, password, { mode: 0o600 });
  try {
    const account = serverAccount(home, clusterIn(home));
    if (account) for (const path of [draft, passwordFile]) chownSync(path, account.uid, account.gid);
    // ICU, so that `lower` and `ILIKE` know every alphabet.
    const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=und'];
    await runProgram(home, 'initdb', [
      '-D',
      draft,
      '-U',
      'forge',
      '--auth=scram-sha-256',
      `--pwfile=${passwordFile}`,
      ...locale,
    ]);
  } finally {
    rmSync(passwordFile);
  }
  renameSync(draft, clusterIn(home));
}

/** Known only where there is a /proc. */
function isAnotherProgram(pid: number): boolean {
  try {
    return !/postgres|postmaster/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0', 1)[0]!);
  } catch {
    return false;
  }
}

function runningPort(home: string): number | undefined {
  const pidFile = join(clusterIn(home), 'postmaster.pid');
  if (!existsSync(pidFile)) return undefined;
  const [pid, , , port, , , , state] = readFileSync(pidFile, 'utf8').split('\n');
  // After a power cut or a killed container, the server's number may be another program's. PostgreSQL would not start.
  if (isAnotherProgram(Number(pid))) {
    rmSync(pidFile);
    return undefined;
  }
  return state?.trim() === 'ready' && processIsAlive(Number(pid)) ? Number(port) : undefined;
}

/** Starts the cluster in `home`, making it first if need be, and returns its port. One that is running is reused. */
export async function startCluster(home: string, password: string): Promise<number> {
  if (!hasCluster(home)) await createCluster(home, password);
  const running = runningPort(home);
  if (running) return running;
  const port = await getPort({ host: '127.0.0.1' });
  const options = [`port=${port}`, ...SERVER_SETTINGS].map((setting) => `-c ${setting}`).join(' ');
  const log = join(clusterIn(home), 'server.log');
  await runProgram(home, 'pg_ctl', [
    'start',
    '--wait',
    '--timeout=600',
    '-D',
    clusterIn(home),
    '-l',
    log,
    '-o',
    options,
  ]);
  return port;
}

export async function stopCluster(home: string): Promise<void> {
  if (runningPort(home)) await runProgram(home, 'pg_ctl', ['stop', '--wait', '--mode=fast', '-D', clusterIn(home)]);
}
