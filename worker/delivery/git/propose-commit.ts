import { z } from 'zod';
import type { Task } from '@worker/delivery/message-stage';
import { refusal, send } from '@worker/delivery/request';
import { COMMITTER_EMAIL } from './commit-files';
import { PROPOSAL_BRANCH, type WorkingCopy } from './working-copy';

const pullRequest = z.object({ html_url: z.string() });

/** The first proposal branch that is free or still as Forge left it. One that a person has added to is theirs. */
async function findBranch({ git }: WorkingCopy): Promise<{ name: string; commit: string; tree?: string }> {
  const format = '--format=%(refname:lstrip=2) %(objectname) %(tree) %(committeremail)';
  const lines = (await git(['for-each-ref', format, 'refs/proposals/'])).split('\n').map((line) => line.split(' '));
  for (let number = 1; ; number++) {
    const name = number === 1 ? PROPOSAL_BRANCH : `${PROPOSAL_BRANCH}-${number}`;
    const [, commit = '', tree, committer = COMMITTER_EMAIL] = lines.find(([ref]) => `forge/${ref}` === name) ?? [];
    if (committer === COMMITTER_EMAIL) return { name, commit, tree };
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
    if (response.ok) return response.json();
    if ((await response.text()).includes('already exists'))
      throw new Error('GitHub is still opening the pull request.');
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
