import { WAITS_FOR_A_PERSON } from '@/domain/jobs';
import { modelsNamedIn } from '@/domain/models/choices';
import { splitModelName } from '@/domain/models/providers';
import type { Runtime } from '@/server/runtime';
import { listProviders } from './list-providers';
import { defaultModelOf, loadSetup } from './load-setup';

export interface Notice {
  message: string;
  /** The screen on which it is mended. */
  screen: 'providers' | 'spending';
  /** How many of the project's jobs wait for that. */
  jobs: number;
}

/** What holds up a project's model work, or sends it to a fallback: one notice per cause. */
export async function listNotices(runtime: Runtime, projectId: number): Promise<Notice[]> {
  const [setup, providers, waits] = await Promise.all([
    loadSetup(runtime, projectId),
    listProviders(runtime),
    runtime.db.$queryRaw<{ code: string; message: string; jobs: number }[]>`
      SELECT error_code AS code, min(error_message) AS message, count(*)::integer AS jobs FROM generation_jobs
      WHERE project_id = ${projectId} AND status = 'pending' AND error_code = ANY(${WAITS_FOR_A_PERSON}::text[])
      GROUP BY error_code ORDER BY error_code`,
  ]);
  const notices = waits.map(({ code, message, jobs }): Notice => ({
    message,
    jobs,
    screen: code === 'BUDGET_SPENT' ? 'spending' : 'providers',
  }));
  if (setup.usesDemoModel || waits.some(({ code }) => code === 'PROVIDER_STOPPED')) return notices;

  const models = modelsNamedIn({
    ...setup.choices,
    model: setup.choices.model ?? defaultModelOf(setup.providers) ?? null,
  });
  for (const { name, state, message, keys } of providers) {
    if (!models.some((model) => splitModelName(model).provider === name)) continue;
    const keyReason = keys.find(({ stopReason }) => stopReason)?.stopReason;
    const trouble =
      state === 'stopped' || state === 'down' ? message : keyReason && `One key is out of use: ${keyReason}`;
    if (trouble) notices.push({ message: trouble, screen: 'providers', jobs: 0 });
  }
  return notices;
}
