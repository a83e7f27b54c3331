import { consoleRuntime } from '@/server/console-runtime';
import { servePreview } from '@/server/publishing/serve-preview';

export function GET(request: Request): Promise<Response> {
  return servePreview(consoleRuntime(), new URL(request.url).pathname);
}
