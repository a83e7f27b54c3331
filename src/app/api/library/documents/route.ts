import { consoleRuntime } from '@/server/console-runtime';
import { collectDocuments } from '@/server/library/collect-documents';

export function POST(request: Request): Promise<Response> {
  return collectDocuments(consoleRuntime().db, request);
}
