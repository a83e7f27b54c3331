import { setMaxListeners } from 'node:events';
import { onTestFinished } from 'vitest';
import type { Block, Document } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { isTranslatable } from '@/domain/document/mask';
import { describeLanguage } from '@/domain/languages';
import { DEFAULT_BANNED_PHRASES, DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import type { HouseStyle } from '@/domain/writing/prompt';
import type { TranscreationTask } from '@/domain/writing/tasks';
import type { AskedBlock, WireRequest, WireRequests } from '@/domain/writing/wire';
import { createProject } from '@/server/projects/create-project';
import { startMockProvider } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';
import { chatCompletion, chatRequest } from '@worker/demo-model/chat-completion';
import { createGateway } from '@worker/models/create-gateway';
import { loadWriters } from '@worker/writing/load-writers';

export const house: HouseStyle = {
  topic: 'Home heating',
  brief: '',
  language: describeLanguage('en'),
  bannedPhrases: DEFAULT_BANNED_PHRASES,
  instructions: DEFAULT_INSTRUCTIONS,
};

export function documentOf(body: string) {
  return makeDocument({ title: 'Heat pumps', description: 'How heat pumps warm a house in winter.', body }, 'person');
}

/** A task for every block that has words. */
export function wholeTask(source: Document, code: string): TranscreationTask {
  const requests = source.blocks.filter(isTranslatable).map(({ id }) => ({ blockId: id }));
  return { source, language: describeLanguage(code), requests, kept: new Map(), glossary: [] };
}

/** The translation that `written` makes of its source. */
export function translationOf(source: Document, written: Block[]): Document {
  return {
    blocks: source.blocks.map((block) => written.find(({ id }) => id === block.id) ?? { ...block, by: 'forge' }),
  };
}

export interface Call {
  system: string;
  user: string;
  request: WireRequest & Partial<WireRequests['transcreation']>;
  asked: AskedBlock[];
  usage: { prompt_tokens: number; completion_tokens: number };
}

interface Completion {
  choices: [{ message: { content: string }; finish_reason: string }];
  usage: Call['usage'];
}

/** Changes the demo model's reply: an object replaces it, 'cut off' ends it early, and undefined leaves it. */
export type Spoiler = (
  reply: { blocks: { n: number; text: string }[]; body: string; names: object[]; titles: string[] },
  call: Call,
  count: number,
) => object | 'cut off' | undefined;

/** The demo model as an ordinary provider on loopback, which notes each call. */
export async function spoiledProvider(spoil: Spoiler = () => undefined) {
  const calls: Call[] = [];
  const provider = await startMockProvider(({ text }) => {
    const chat = chatRequest.parse(JSON.parse(text));
    const completion = chatCompletion(chat) as Completion;
    const [system, user] = chat.messages.map(({ content }) => content) as [string, string];
    const request = JSON.parse(user) as Call['request'];
    const asked = request.blocks?.filter((block) => 'n' in block) ?? [];
    const call = { system, user, request, asked, usage: completion.usage };
    const [choice] = completion.choices;
    const spoiled = spoil(JSON.parse(choice.message.content), call, calls.push(call));
    if (spoiled === 'cut off') {
      choice.message.content = choice.message.content.slice(0, 40);
      choice.finish_reason = 'length';
    } else if (spoiled) choice.message.content = JSON.stringify(spoiled);
    return { body: completion };
  });
  onTestFinished(() => provider.close());
  return { calls, variables: { FORGE_MODEL: 'openai-compatible:test', FORGE_MODEL_URL: provider.url } };
}

/** A project and its writer, through the real gateway and ledger. */
export async function testWriter(spoil?: Spoiler) {
  const { calls, variables } = await spoiledProvider(spoil);
  const runtime = await testRuntime(variables);
  const { id: projectId } = await createProject(runtime.db, editor, { topic: 'Home heating', usesDemoModel: false });
  const models = createGateway(runtime);
  onTestFinished(() => models.close());
  const load = async () => (await loadWriters({ ...runtime, models }, [projectId])).get(projectId)!;
  const scope = { projectId, jobId: 1, masterId: null, language: null, signal: new AbortController().signal };
  // Each job has a signal of its own; here all calls share one.
  setMaxListeners(0, scope.signal);
  return { runtime, projectId, calls, scope, load, writer: await load() };
}
