import { z } from 'zod';
import type { Task } from '@worker/delivery/message-stage';
import { refusal, send } from '@worker/delivery/request';
import { PROPOSAL_BRANCH, type WorkingCopy } from './working-copy';

const pullRequest = z.object({ html_url: z.string() });

/** The proposal branch that is still as this project left it, or the first free one. Any other is someone else's. */
async function findBranch({ git, committer }: WorkingCopy): Promise<{ name: string; commit: string; tree?: string }> {
  const format = '--format=%(refname:lstrip=2) %(objectname) %(tree) %(committeremail)';
  const lines = (await git(['for-each-ref', format, 'refs/proposals/'])).split('\n').map((line) => line.split(' '));
  const own = lines.find((line) => line[3] === committer && /^translations(-\d+)?$/.test(line[0]!));
  if (own) return { name: `forge/${own[0]}`, commit: own[1]!, tree: own[2] };
  for (let number = 1; ; number++) {
    const name = number === 1 ? PROPOSAL_BRANCH : `${PROPOSAL_BRANCH}-${number}`;
    if (!lines.some(([ref]) => `forge/${ref}` === name)) return { name, commit: '' };
  }
}

async function openPullRequest(task: Task<'git'>, head: string, base: string): Promise<void> {
  const { apiUrl, address } = task.connection.settings;
  if (!apiUrl || !task.secret) {
    return task.step('warning', { detail: `Open a pull request from ${head} into ${base} on your Git host.` });
  }
  const [owner, repository] = address
    .replace(/\.git$/, '')
    .split(/[/:]/)
    .slice(-2);
  const pulls = `${apiUrl}/repos/${owner}/${repository}/pulls`;
  const headers = {
    authorization: `Bearer ${task.secret}`,
    accept: 'application/vnd.github+json',
    'user-agent': 'Forge',
  };

  async function ask(url: string, init?: RequestInit): Promise<unknown> {
    const response = await send(
      url,
      { ...init, headers: { ...headers, 'content-type': 'application/json' } },
      task.signal,
    );
    if (response.ok) return JSON.parse(response.bytes.toString());
    if (response.bytes.includes('already exists')) throw new Error('GitHub is still opening the pull request.');
    throw refusal(response, 'GitHub', undefined, 'give the token the right to write pull requests');
  }

  const query = new URLSearchParams({ head: `${owner}:${head}`, base, state: 'open' });
  const [open] = z.array(pullRequest).parse(await ask(`${pulls}?${query.toString()}`));
  if (open) return task.step('pull_request_updated', { detail: open.html_url });
  const body =
    'Text that was approved in Forge. Forge rewrites this branch as more is approved, until someone else commits to it.';
  const made = await ask(pulls, {
    method: 'POST',
    body: JSON.stringify({ title: 'Translations from Forge', head, base, body }),
  });
  await task.step('pull_request_opened', { detail: pullRequest.parse(made).html_url });
}

/** Puts a commit on Forge's own branch and opens a pull request. Without a commit, that branch is no longer needed. */
export async function proposeCommit(task: Task<'git'>, copy: WorkingCopy, commit: string | undefined): Promise<void> {
  const branch = await findBranch(copy);
  const ref = `refs/heads/${branch.name}`;
  const push = (what: string): Promise<string> =>
    copy.git(['push', '--quiet', `--force-with-lease=${ref}:${branch.commit}`, 'origin', `${what}:${ref}`]);
  if (!commit) {
    if (!branch.commit) return;
    await push('');
    return task.step('branch_removed', { detail: branch.name });
  }
  if ((await copy.git(['rev-parse', `${commit}^{tree}`])).trim() !== branch.tree) {
    await push(commit);
    await task.step('pushed', { detail: `${commit.slice(0, 7)} to ${branch.name}` });
  }
  await openPullRequest(task, branch.name, copy.branch);
}
