import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import type { ProviderKind } from '@/domain/models/providers';

export interface SeenRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  text: string;
  /** The key, from whichever header the provider takes it in. */
  key: string | undefined;
}

export interface MockReply {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

/** A loopback server that answers as `respond` says, and counts the requests that it holds at one time. */
export async function startMockProvider(
  respond: (request: SeenRequest, count: number) => MockReply | Promise<MockReply>,
) {
  const requests: SeenRequest[] = [];
  const inFlight = { now: 0, most: 0 };
  const server = createServer((incoming, response) => {
    void (async () => {
      const { headers } = incoming;
      const key = (headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization?.slice(7)) as string;
      const request = { method: incoming.method!, path: incoming.url!, headers, key, text: await readText(incoming) };
      inFlight.most = Math.max(inFlight.most, ++inFlight.now);
      const reply = await respond(request, requests.push(request));
      inFlight.now -= 1;
      response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
      response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
    })().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    inFlight,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

const FINISH_REASONS = {
  stop: { chat: 'stop', anthropic: 'end_turn', google: 'STOP' },
  length: { chat: 'length', anthropic: 'max_tokens', google: 'MAX_TOKENS' },
  filter: { chat: 'content_filter', anthropic: 'refusal', google: 'SAFETY' },
};

/** A reply in a provider's own format. It reports 100 input tokens, 40 of them cached, and 20 output tokens. */
export function wireReply(kind: ProviderKind, text: string, finish: keyof typeof FINISH_REASONS = 'stop'): MockReply {
  const reason = FINISH_REASONS[finish];
  if (kind === 'anthropic') {
    const usage = { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 20 };
    const content = [{ type: 'text', text }];
    return { body: { type: 'message', id: 'msg_1', role: 'assistant', content, stop_reason: reason.anthropic, usage } };
  }
  if (kind === 'google') {
    const candidates = [{ content: { role: 'model', parts: [{ text }] }, finishReason: reason.google }];
    const usageMetadata = { promptTokenCount: 100, cachedContentTokenCount: 40, candidatesTokenCount: 20 };
    return { body: { candidates, usageMetadata } };
  }
  const choices = [{ index: 0, message: { role: 'assistant', content: text }, finish_reason: reason.chat }];
  const usage = { prompt_tokens: 100, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 40 } };
  return { body: { id: 'chatcmpl-1', object: 'chat.completion', choices, usage } };
}
