import { consoleRuntime } from '@/server/console-runtime';
import { checkHealth } from '@/server/status/health';

export async function GET(): Promise<Response> {
  const health = await checkHealth(consoleRuntime());
  return Response.json(health, {
    status: health.status === 'down' ? 503 : 200,
    headers: { 'cache-control': 'no-store' },
  });
}
