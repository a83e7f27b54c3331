import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { editor } from '@tests/support/runtime';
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
