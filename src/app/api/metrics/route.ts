import { consoleRuntime } from '@/server/console-runtime';
import { serveMetrics } from '@/server/system/metrics';

export function GET(request: Request): Promise<Response> {
  return serveMetrics(consoleRuntime(), request);
}
