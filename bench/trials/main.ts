// Three workers produce a site while things break around them; then what must always hold is checked.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { POLICY } from '@/domain/actor';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { transact } from '@/server/database/unit-of-work';
import { setBudget } from '@/server/models/set-budget';
import { advancePlan } from '@/server/planning/advance-plan';
import { createProject } from '@/server/projects/create-project';
import { liveFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { projectProgress } from '@/server/work/project-progress';
import { startSpoilingProxy } from '@tests/support/spoiling-proxy';
import { startDemoModel } from '@worker/demo-model/server';
import { withBenchRuntime } from '../support';
import { createFaults, LEASE_SECONDS, mountSmallDisk } from './faults';
import { Fleet } from './fleet';
import { databaseFaults, siteFaults } from './inspect';
import { type Edit, editAndApprove } from './people';

const BASE_URL = 'https://example.org/';
const SPOIL_EVERY = 20;
const { values } = parseArgs({
  options: {
    articles: { type: 'string', default: '200' },
    faults: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    minutes: { type: 'string', default: '15' },
  },
});
const [articles, wantedFaults] = [Number(values.articles), Number(values.faults)];
const deadline = Date.now() + Number(values.minutes) * 60_000;
let state = Number(values.seed) * 7919;
const random = (below: number): number =>
  Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * below);

async function trial(
  runtime: Runtime,
  fleet: Fleet,
  disk: ReturnType<typeof mountSmallDisk>,
  repeatedCalls: () => number,
): Promise<string[]> {
  const { db, settings } = runtime;
  const { id: projectId } = await createProject(db, POLICY, {
    topic: 'Home heating',
    usesDemoModel: false,
    unattended: true,
  });
  await db.projectSettings.update({ where: { projectId }, data: { baseUrl: BASE_URL } });
  await setBudget(runtime, { projectId, tokens: 1e10 });
  const faults = Object.entries(createFaults(runtime, fleet, disk, random));
  const counts = Object.fromEntries(faults.map(([name]) => [name, 0]));
  const [edits, problems, inFlight] = [[] as Edit[], [] as string[], new Set<number>()];
  const look = (): number =>
    problems.push(...fleet.whileStill(() => siteFaults(liveFolder(settings, projectId), BASE_URL, edits)));
  let injected = 0;

  const openCalls = (): Promise<{ id: number }[]> =>
    db.modelCall.findMany({ where: { outcome: 'reserved', expiresAt: { gt: new Date() } }, select: { id: true } });

  async function step(): Promise<boolean> {
    // Titles are approved as the faults go on, so that every fault finds work in progress.
    const share = Math.ceil((articles * Math.min(injected + 3, wantedFaults)) / wantedFaults);
    const missing = await transact(db, POLICY, (unit) => advancePlan(unit, projectId, share));
    if (injected >= wantedFaults) return missing === 0 && (await projectProgress(db, projectId)).activeJobs === 0;
    if (missing > 0 || (await db.worker.count()) === 0) return false;
    await sleep(300 + random(1500));
    const [name, inject] = faults[random(faults.length)]!;
    const before = await openCalls();
    if ((await inject()) === false) return false;
    // A call may have begun between the look and the fault; after a crash the database may not answer yet.
    for (const { id } of [...before, ...(await openCalls().catch(() => []))]) inFlight.add(id);
    counts[name]! += 1;
    if (++injected % 5 === 0) look();
    await sleep(500);
    await editAndApprove(db, projectId, edits, random);
    return false;
  }

  // The trial's own connections are cut too.
  while (!(await step().catch(() => false))) {
    if (Date.now() > deadline) return [`The work did not end in time, after ${injected} faults.`];
    await sleep(100);
  }
  look();
  problems.push(...(await databaseFaults(db, articles * DEFAULT_LANGUAGE_CODES.length, edits)));
  if (fleet.crashes > 0) problems.push(`${fleet.crashes} workers ended by themselves`);
  if (repeatedCalls() > inFlight.size)
    problems.push(`${repeatedCalls()} calls were repeated, and only ${inFlight.size} were in flight`);
  const figures = {
    faults: counts,
    edits: edits.length,
    repeatedCalls: repeatedCalls(),
    callsInFlightAtFaults: inFlight.size,
  };
  console.log(JSON.stringify({ articles, ...figures, seconds: Math.round(performance.now() / 1000) }));
  return problems;
}

const demo = await startDemoModel({ delayMs: 300 });
const proxy = await startSpoilingProxy(demo.url, SPOIL_EVERY);
/** Requests that were sent again although they had been answered well. */
function repeatedCalls(): number {
  const answered = new Set<string>();
  return proxy.requests.filter(
    ({ text }, at) => answered.has(text) || ((at + 1) % SPOIL_EVERY > 0 && !answered.add(text)),
  ).length;
}
const variables = {
  FORGE_MODEL: 'openai-compatible:trial',
  FORGE_MODEL_URL: proxy.url,
  FORGE_LEASE_SECONDS: String(LEASE_SECONDS),
  FORGE_RETRY_DELAYS: '0.2,0.5,1,1,2,2,4,4',
  FORGE_LOG_LEVEL: 'silent',
};
const problems = await withBenchRuntime(variables, async (runtime) => {
  const { home } = runtime.settings;
  const disk = mountSmallDisk(join(home, 'sites'));
  if (!disk) console.error('The disk is not filled in this trial: mounting one takes root.');
  const fleet = new Fleet(3, { ...variables, DATABASE_URL: runtime.databaseUrl, FORGE_HOME: home });
  try {
    return await trial(runtime, fleet, disk, repeatedCalls);
  } finally {
    await fleet.stop();
    disk?.unmount();
  }
});
console.error(problems.length > 0 ? problems.slice(0, 30).join('\n') : 'Everything held.');
process.exit(problems.length > 0 ? 1 : 0);
