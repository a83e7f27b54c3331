import { z } from 'zod';
import { classifyError, type Fault, type HttpReply } from '@/domain/models/classify-error';
import { diagnostic, withoutSecrets } from '@/domain/models/diagnostic';
import { secretsOf } from '@/server/models/load-providers';
import type { SdkRequest, Target } from './sdk';
import { faultOfNetwork, type HttpRequest, send } from './send';

export class BatchFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.detail);
  }
}

export interface BatchItem {
  /** Its row in the ledger. */
  id: number;
  request: SdkRequest;
}

/** By ledger id. A request that the provider never got to has no entry. */
export type BatchReplies = Map<number, Omit<HttpReply, 'headers'>>;

const JSON_TYPE = { 'content-type': 'application/json' };
const ID_PREFIX = 'call-';
const PATIENCE_MS = 300_000;

const created = z.object({ id: z.string().regex(/^[\w-]+$/) });
const openAiBatch = z.object({
  status: z.string(),
  output_file_id: z.string().nullish(),
  error_file_id: z.string().nullish(),
});
const openAiLine = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.unknown() }).nullish(),
});
const anthropicBatch = z.object({ processing_status: z.string() });
const anthropicLine = z.object({
  custom_id: z.string(),
  result: z.object({ type: z.string(), message: z.unknown().optional() }),
});

/** Hands requests to OpenAI's or Anthropic's batch API, and returns the batch's id there. */
export async function submitBatch(target: Target, items: readonly BatchItem[]): Promise<string> {
  const requests = items.map(({ id, request }) => ({ id: ID_PREFIX + id, body: JSON.parse(request.body) as unknown }));
  const create = async (path: string, request: Pick<HttpRequest, 'headers' | 'body'>): Promise<string> =>
    created.parse(JSON.parse(await call(target, path, request))).id;

  if (target.provider.kind === 'anthropic') {
    const body = JSON.stringify({ requests: requests.map(({ id, body: params }) => ({ custom_id: id, params })) });
    const beta = items[0]!.request.headers['anthropic-beta'];
    return create('/messages/batches', { headers: { ...JSON_TYPE, ...(beta && { 'anthropic-beta': beta }) }, body });
  }

  const endpoint = '/v1/chat/completions';
  const lines = requests.map(
    ({ id, body }) => `${JSON.stringify({ custom_id: id, method: 'POST', url: endpoint, body })}\n`,
  );
  const form = new FormData();
  form.set('purpose', 'batch');
  form.set('file', new Blob(lines), 'forge.jsonl');
  const upload = new Response(form);
  const fileId = await create('/files', {
    headers: { 'content-type': upload.headers.get('content-type')! },
    body: new Uint8Array(await upload.arrayBuffer()),
  });
  const body = JSON.stringify({ input_file_id: fileId, endpoint, completion_window: '24h' });
  return create('/batches', { headers: JSON_TYPE, body });
}

/** A batch's replies, once it has ended. */
export async function fetchBatch(
  target: Target,
  remoteId: string,
  signal: AbortSignal,
): Promise<BatchReplies | undefined> {
  const get = (path: string): Promise<string> => call(target, path, { headers: {}, signal });
  const replies: BatchReplies = new Map();
  const keep = (customId: string, status: number, body: unknown): void => {
    const text = withoutSecrets(JSON.stringify(body ?? null), secretsOf(target.provider));
    replies.set(Number(customId.slice(ID_PREFIX.length)), { status, text });
  };

  if (target.provider.kind === 'anthropic') {
    const path = `/messages/batches/${remoteId}`;
    if (anthropicBatch.parse(JSON.parse(await get(path))).processing_status !== 'ended') return undefined;
    for (const { custom_id, result } of linesOf(await get(`${path}/results`), anthropicLine)) {
      if (result.type === 'succeeded') keep(custom_id, 200, result.message);
    }
    return replies;
  }

  const batch = openAiBatch.parse(JSON.parse(await get(`/batches/${remoteId}`)));
  if (!['completed', 'failed', 'expired', 'cancelled'].includes(batch.status)) return undefined;
  for (const fileId of [batch.output_file_id, batch.error_file_id]) {
    if (!fileId) continue;
    for (const { custom_id, response } of linesOf(
      await get(`/files/${encodeURIComponent(fileId)}/content`),
      openAiLine,
    )) {
      if (response) keep(custom_id, response.status_code, response.body);
    }
  }
  return replies;
}

function linesOf<Line>(text: string, schema: z.ZodType<Line>): Line[] {
  return text.split('\n').flatMap((line) => (line.trim() ? schema.parse(JSON.parse(line)) : []));
}

async function call(
  { provider, key = '' }: Target,
  path: string,
  request: Pick<HttpRequest, 'headers' | 'body' | 'signal'>,
): Promise<string> {
  const signature: Record<string, string> =
    provider.kind === 'anthropic'
      ? { 'x-api-key': key, 'anthropic-version': '2023-06-01' }
      : { authorization: `Bearer ${key}` };
  const refuse = (fault: Fault): never => {
    throw new BatchFault({ ...fault, detail: diagnostic(fault.detail, secretsOf(provider)) });
  };
  const reply = await send({
    url: provider.baseUrl + path,
    method: request.body ? 'POST' : 'GET',
    headers: { ...request.headers, ...signature },
    body: request.body,
    proxy: provider.proxy,
    signal: request.signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => refuse(faultOfNetwork(error)));
  return reply.status < 300 ? reply.text : refuse(classifyError(reply)!);
}
