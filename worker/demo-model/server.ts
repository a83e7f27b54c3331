import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isUserError, UserError } from '@/domain/errors';
import { chatCompletion, chatRequest } from './chat-completion';

export interface DemoModel {
  /** The base address for an OpenAI-compatible client. */
  url: string;
  close(): Promise<void>;
}

type Reply = [status: number, body: object];

const HOST = '127.0.0.1';
const LARGEST_REQUEST_BYTES = 8_000_000;

function failure(status: number, message: string, code?: string): Reply {
  return [status, { error: { message, code, type: status < 500 ? 'invalid_request_error' : 'server_error' } }];
}

async function reply(request: IncomingMessage, shouldFail: () => boolean): Promise<Reply> {
  const route = `${request.method} ${request.url?.replace(/^\/v1/, '')}`;
  if (route === 'GET /models') return [200, { object: 'list', data: [{ id: 'demo', object: 'model' }] }];
  if (route !== 'POST /chat/completions') return failure(404, 'The demo model serves POST /v1/chat/completions.');
  if (Number(request.headers['content-length']) > LARGEST_REQUEST_BYTES) {
    return failure(413, 'The request is larger than 8 MB; send less at a time.');
  }
  try {
    const chat = chatRequest.parse(await json(request));
    return shouldFail() ? failure(500, 'The demo model was told to fail.') : [200, chatCompletion(chat)];
  } catch (error) {
    // A language that it cannot write is refused as a provider refuses a text: for good, so that no one waits on retries.
    if (isUserError(error)) return failure(400, error.message, 'content_policy_violation');
    return failure(400, 'The demo model cannot read this request; send a chat completion as JSON, without streaming.');
  }
}

/** Serves the demo model on loopback. Failures are spread evenly: a share of 0.2 fails every fifth request. */
export async function startDemoModel({
  port = 0,
  delayMs = 0,
  failShare = 0,
}: { port?: number; delayMs?: number; failShare?: number } = {}): Promise<DemoModel> {
  let asked = 0;
  const shouldFail = (): boolean => Math.floor(asked * failShare) < Math.floor(++asked * failShare);
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    void reply(request, shouldFail).then(async ([status, body]) => {
      if (delayMs > 0) await sleep(delayMs, undefined, { ref: false });
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch {
    throw new UserError(`Port ${port} is taken or not allowed; choose another with --port.`);
  }
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/v1`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
