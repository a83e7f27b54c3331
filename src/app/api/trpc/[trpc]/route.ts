import { consoleRuntime } from '@/server/console-runtime';
import { handleRequest } from '@/trpc/handle-request';

function handle(request: Request): Promise<Response> {
  return handleRequest(consoleRuntime(), request);
}

export { handle as GET, handle as POST };
