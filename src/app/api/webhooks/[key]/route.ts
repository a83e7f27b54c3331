import { consoleRuntime } from '@/server/console-runtime';
import { receiveWebhook } from '@/server/sync/receive-webhook';

export async function POST(request: Request, { params }: { params: Promise<{ key: string }> }): Promise<Response> {
  return receiveWebhook(consoleRuntime(), (await params).key, request);
}
