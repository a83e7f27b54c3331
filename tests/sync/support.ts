import { onTestFinished } from 'vitest';
import type { z } from 'zod';
import { connectionSettings, type Layout } from '@/domain/sync/connections';
import { documentOf } from '@/server/content/stored-document';
import { saveEdits } from '@/server/content/save-edits';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { approveRevisions } from '@/server/review/decide-revisions';
import { addConnection } from '@/server/sync/add-connection';
import { chooseLayout, renewWebhookSecret } from '@/server/sync/change-connection';
import { listSyncs } from '@/server/sync/list-syncs';
import { receiveWebhook } from '@/server/sync/receive-webhook';
import { requestSync } from '@/server/sync/request-sync';
import { workingProject } from '@tests/support/project';
import { testFolder } from '@tests/support/runtime';
import { makeRepository, pushRequest } from './repository';

export async function started<Service extends { close(): void }>(starting: Promise<Service>) {
  const service = await starting;
  onTestFinished(() => service.close());
  return service;
}

/** A project that approves by policy, with what the sync tests do to it. */
export async function syncedProject({
  hasSite = true,
  ...options
}: Parameters<typeof workingProject>[0] & { hasSite?: boolean } = {}) {
  const project = await workingProject({ languages: ['en', 'de'], unattended: true, ...options });
  const { runtime, db, projectId, act } = project;

  // Where no target takes the site, switching it on and indexing it would only cost time.
  await db.siteSettings.update({ where: { projectId }, data: { releasesByHand: !hasSite } });

  async function connect(settings: z.input<typeof connectionSettings>, secret?: string) {
    const input = { projectId, settings: connectionSettings.parse(settings), secret };
    const key = { projectId, connectionId: await act((unit) => addConnection(unit, runtime, input)) };
    return {
      key,
      request: (request: Parameters<typeof requestSync>[1]['request']) =>
        act((unit) => requestSync(unit, { ...key, request })),
      /** Lets the clock run on to the next poll. */
      async poll() {
        const where = { dedupeKey: `poll:${key.connectionId}`, status: 'pending' } as const;
        await act(({ tx }) => tx.job.updateMany({ where, data: { availableAt: new Date() } }));
      },
    };
  }

  async function connectRepository(
    files: Record<string, string | Uint8Array>,
    more: { writes?: 'commit' | 'pull_request' | 'none'; apiUrl?: string; layout?: Layout } = {},
  ) {
    const repository = makeRepository(testFolder(), files);
    const settings = { kind: 'git', address: repository.address, writes: 'commit', ...more } as const;
    const connection = await connect(settings, 'token-123');
    const row = await db.connection.findFirstOrThrow({ where: { kind: 'git' } });
    const layout = more.layout ?? (row.analysis as unknown as { layout: Layout }).layout;
    const secret = await act(async (unit) => {
      await chooseLayout(unit, { ...connection.key, layout });
      return renewWebhookSecret(unit, runtime, connection.key);
    });
    async function notify(signedWith = secret, after = repository.head(), ref?: string) {
      const { status } = await receiveWebhook(
        runtime,
        row.key,
        pushRequest('http://127.0.0.1/', signedWith, after, ref),
      );
      await project.settle();
      return status;
    }
    return { ...repository, ...connection, secret, notify };
  }

  async function page(language: string) {
    const row = await db.page.findFirstOrThrow({
      where: { language },
      include: { head: true },
      orderBy: { id: 'asc' },
    });
    const { blocks, orphans } = documentOf(row.head!);
    return { ...row, blocks, orphans, open: { projectId, pageId: row.id, revisionId: row.headRevisionId! } };
  }
  async function approve(language: string) {
    const revisionIds = [(await page(language)).headRevisionId!];
    await act((unit) => approveRevisions(unit, { projectId, revisionIds }));
  }
  /** A reviewer types into a block, named by its place or its id. */
  async function edit(language: string, block: number | string, text: string) {
    const { blocks, open } = await page(language);
    const id = typeof block === 'string' ? block : blocks[block]!.id;
    await act((unit) => saveEdits(unit, { ...open, texts: { [id]: text } }));
  }
  const giveAddress = () =>
    act(async (unit) => {
      await unit.tx.projectSettings.update({ where: { projectId }, data: { baseUrl: 'https://example.org/' } });
      await markSiteForRelease(unit, projectId);
    });
  const history = async () => (await listSyncs(db, { projectId })).syncs;
  /** The steps of the latest sync of a type, with their counts or details. */
  async function steps(type: string) {
    const { messages } = (await history()).find((sync) => sync.type === type)!;
    return messages
      .flatMap((message) => message.steps)
      .map(({ step, count, detail }) => `${step} ${count ?? detail ?? ''}`.trim());
  }
  return { ...project, connect, connectRepository, page, approve, edit, giveAddress, history, steps };
}
