import { execFileSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';

/** A bare repository inside `folder`, and a developer's clone of it. */
export function makeRepository(folder: string, files: Record<string, string | Uint8Array>) {
  const address = join(folder, 'team/site.git');
  const clone = join(folder, 'clone');
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Developer', '-c', 'user.email=developer@example.org'];
  const run = (cwd: string, args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });
  const git = (...args: string[]) => run(clone, args);
  const remote = (...args: string[]) => run(address, args);
  run(folder, ['init', '--bare', '--initial-branch=main', address]);
  run(folder, ['init', '--initial-branch=main', clone]);
  git('remote', 'add', 'origin', address);

  /** Null deletes a file. */
  function commit(changes: Record<string, string | Uint8Array | null>) {
    for (const [path, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(clone, path)), { recursive: true });
      if (content === null) rmSync(join(clone, path));
      else writeFileSync(join(clone, path), content);
    }
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'Change');
  }
  function push(changes: Parameters<typeof commit>[0]) {
    git('pull', '--ff-only', 'origin', 'main');
    commit(changes);
    git('push', 'origin', 'main');
  }
  commit(files);
  git('push', 'origin', 'main');

  const read = (path: string, branch = 'main') => remote('show', `${branch}:${path}`);
  return {
    address,
    clone,
    git,
    remote,
    commit,
    push,
    read,
    head: (branch = 'main') => remote('rev-parse', branch).trim(),
    replace: (path: string, from: string, to: string) => push({ [path]: read(path).replace(from, to) }),
  };
}

/** A push webhook as GitHub sends it. */
export function pushRequest(url: string, secret: string, after: string, ref = 'refs/heads/main') {
  const body = JSON.stringify({ ref, after, repository: { default_branch: 'main' } });
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return new Request(url, {
    method: 'POST',
    body,
    headers: { 'x-github-event': 'push', 'x-hub-signature-256': signature },
  });
}
