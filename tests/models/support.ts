import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { type ModelChoices, NO_CHOICES } from '@/domain/models/choices';
import type { Db } from '@/server/database/client';
import { saveProjectModels } from '@/server/models/project-models';
import { type ProviderInput, providerSchema, saveProvider } from '@/server/models/save-provider';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { type MockReply, startMockProvider, wireReply } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';
import { createGateway } from '@worker/models/create-gateway';
import type { CallScope, ModelRequest } from '@worker/models/model-gateway';

export const greeting = z.object({ text: z.string() });
export type Greeting = z.infer<typeof greeting>;

export async function addProject(runtime: Runtime, usesDemoModel = false) {
  return (
    await createProject(runtime.db, editor, { topic: 'Heat pumps', languages: ['en', 'fr', 'de'], usesDemoModel })
  ).id;
}

/** A worker's gateway, and a short way to ask it. Each call is a new run of its job. */
export function openGateway(runtime: Runtime, projectId: number) {
  const gateway = createGateway(runtime);
  onTestFinished(() => gateway.close());
  const ask = (user = 'Say hello.', request: Partial<ModelRequest<Greeting>> = {}, scope: Partial<CallScope> = {}) =>
    gateway.ask(
      { projectId, jobId: 1, masterId: 1, language: 'fr', signal: new AbortController().signal, ...scope },
      {
        stage: 'transcreation',
        system: 'You greet people.',
        user,
        schema: greeting,
        expectedOutputTokens: 50,
        ...request,
      },
    );
  return { gateway, ask };
}

export const HELLO = '{"text":"Bonjour"}';
export const hello = () => wireReply('openai', HELLO);
export const never = () => new Promise<never>(() => {});

export function failure(status: number, error: object, headers?: Record<string, string>): MockReply {
  return { status, headers, body: { error } };
}

export async function mockProvider(respond: Parameters<typeof startMockProvider>[0]) {
  const server = await startMockProvider(respond);
  onTestFinished(() => server.close());
  return server;
}

export function addProvider(runtime: Runtime, baseUrl: string, fields: Partial<ProviderInput> = {}) {
  const input = providerSchema.parse({ name: 'main', kind: 'openai-compatible', model: 'large', baseUrl, ...fields });
  return saveProvider(runtime, editor, input);
}

/** A project whose one provider, `main`, answers as `respond` says. */
export async function connected(
  respond: Parameters<typeof startMockProvider>[0],
  fields: Partial<ProviderInput> = {},
  variables: Record<string, string> = {},
) {
  const [server, runtime] = await Promise.all([mockProvider(respond), testRuntime(variables)]);
  const providerId = await addProvider(runtime, server.url, fields);
  const projectId = await addProject(runtime);
  return { server, runtime, db: runtime.db, providerId, projectId, ...openGateway(runtime, projectId) };
}

export function choose(runtime: Runtime, projectId: number, choices: Partial<ModelChoices>, economy = false) {
  return saveProjectModels(runtime, editor, projectId, { choices: { ...NO_CHOICES, ...choices }, economy });
}

/** A job that was deferred for an hour with this code. The result tells whether it has been woken. */
export async function addWaitingJob(db: Db, projectId: number, code: string) {
  const [{ id }] = await db.$queryRaw<[{ id: bigint }]>`
    INSERT INTO generation_jobs (project_id, stage, lane, payload, available_at, error_code, error_message)
    VALUES (${projectId}, 'transcreation', 'model', '{}', now() + interval '1 hour', ${code}, 'It waits.') RETURNING id`;
  return async () => (await db.job.findUniqueOrThrow({ where: { id } })).errorCode === null;
}

export function times<Result>(count: number, make: (at: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, at) => make(at)));
}
