import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '@/domain/models/classify-error';
import { NO_USAGE } from '@/domain/models/money';
import { describeFault } from '@/server/models/describe-fault';
import type { Route } from '@/server/models/load-setup';
import { stopKey } from '@/server/models/stop-key';
import { BatchFault, type BatchItem, submitBatch } from '@/server/models/wire/batch-api';
import { writeRequest } from '@/server/models/wire/sdk';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { collectBatches } from './collect-batches';
import type { Ledger, Settlement } from './ledger';
import type { Caller } from './place-call';
import type { Question } from './question';

export interface Economy {
  /** Puts an admitted call in the next batch for its project and model. */
  add(question: Question, route: Route, callId: number): Promise<void>;
  /** Submits what has gathered. Any worker collects it. */
  close(): Promise<void>;
}

interface Gathering {
  projectId: number;
  route: Route;
  items: BatchItem[];
  /** When it is submitted, unless more arrives. */
  dueAt: number;
  latestAt: number;
}

const ROUND_MS = 1000;
const LONGEST_GATHERING_MS = 30_000;
const RETRY_MS = 30_000;
const MOST_ITEMS = 1000;

/** Gathers calls into half-price batches, submits them, and wakes their jobs when the replies are in the ledger. */
export function startEconomy(runtime: Runtime, ledger: Ledger, caller: Caller): Economy {
  const { db, log } = runtime;
  const gatherings = new Set<Gathering>();
  const closing = new AbortController();
  /** Each is woken in two rounds, since a job may have been on its way back to the queue during the first. */
  const wakesOwed = new Map<number, number>();

  async function submit(gathering: Gathering): Promise<void> {
    const { projectId, route, items } = gathering;
    const { provider, model } = route;
    const ids = items.map(({ id }) => id);
    const key = caller.nextKey(provider);
    gatherings.delete(gathering);
    const remoteId = await submitBatch({ provider, model, key: key?.value }, items).catch((error: unknown): Fault =>
      error instanceof BatchFault
        ? error.fault
        : { kind: 'unusable', detail: 'the batch API’s answer could not be read' },
    );
    if (typeof remoteId === 'string') {
      // Should this fail, the reservations run out and the jobs ask again.
      ledger.handOver(ids);
      await db.$transaction(async (tx) => {
        const data = { projectId, provider: provider.ref, keyId: key?.id, model: route.name, remoteId };
        const batch = await tx.modelBatch.create({ data });
        await tx.modelCall.updateMany({ where: { id: { in: ids } }, data: { batchId: batch.id, expiresAt: null } });
      });
      return;
    }

    const fault = remoteId;
    log.warn({ provider: provider.name, reason: fault.detail }, 'could not submit a batch');
    const isPassing = ['throttled', 'outage', 'unreachable'].includes(fault.kind);
    if (isPassing && !closing.signal.aborted) {
      const dueAt = performance.now() + (fault.waitSeconds === undefined ? RETRY_MS : fault.waitSeconds * 1000);
      gatherings.add({ ...gathering, dueAt, latestAt: dueAt });
      return;
    }
    const isStopped = fault.kind === 'bad_key' || fault.kind === 'no_credit';
    let ending: Omit<Settlement, 'id'> = { outcome: 'failed', ...NO_USAGE, cost: 0, problem: fault.detail };
    if (isPassing || isStopped) ending = { outcome: 'unsent' };
    if (fault.kind === 'lost') ending = { outcome: 'lost', problem: fault.detail };
    await Promise.all(ids.map((id) => ledger.settle({ id, ...ending })));
    wakesOwed.set(projectId, 2);
    if (isStopped) await stopKey(runtime, provider, key, describeFault(provider, model, fault));
  }

  async function round(): Promise<void> {
    const isLast = closing.signal.aborted;
    const due = [...gatherings].filter(({ dueAt }) => isLast || dueAt <= performance.now());
    for (const gathering of due) await submit(gathering);
    for (const projectId of isLast ? [] : await collectBatches(runtime, ledger, closing.signal))
      wakesOwed.set(projectId, 2);
    for (const [projectId, owed] of wakesOwed) {
      await wakeJobs(db, { projectId, codes: ['BATCH_OUT', 'BUDGET_RESERVED'] });
      if (owed > 1) wakesOwed.set(projectId, owed - 1);
      else wakesOwed.delete(projectId);
    }
  }

  async function run(): Promise<void> {
    let isOpen = true;
    while (isOpen) {
      isOpen = await sleep(ROUND_MS, true, { signal: closing.signal, ref: false }).catch(() => false);
      await round().catch((err: unknown) => log.warn({ err }, 'could not tend the batches; trying again'));
    }
  }
  const running = run();

  return {
    async add({ scope: { projectId }, prompt }, route, callId) {
      const request = await writeRequest(route, prompt).catch(async (error: unknown) => {
        await ledger.settle({ id: callId, outcome: 'unsent' });
        throw error;
      });
      const now = performance.now();
      const gathering = [...gatherings].find(
        (one) => one.projectId === projectId && one.route.name === route.name && one.items.length < MOST_ITEMS,
      ) ?? { projectId, route, items: [], dueAt: now, latestAt: now + LONGEST_GATHERING_MS };
      gathering.items.push({ id: callId, request });
      gathering.dueAt = Math.max(gathering.dueAt, Math.min(now + ROUND_MS, gathering.latestAt));
      gatherings.add(gathering);
    },

    async close() {
      closing.abort();
      await running;
    },
  };
}
