import { authOf } from '@/server/accounts/auth';
import { consoleRuntime } from '@/server/console-runtime';

export function POST(request: Request): Promise<Response> {
  return authOf(consoleRuntime()).handle(request);
}
