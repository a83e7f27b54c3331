import { POLICY } from '@/domain/actor';
import { decodeText } from '@/domain/decode-text';
import { isUserError } from '@/domain/errors';
import { parseDocuments } from '@/domain/library/parse-documents';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { bearerToken, bodyUpTo } from '@/server/read-request';
import { findCollector } from '@/server/sources/collector-token';
import { storeDocuments } from './store-documents';

const MAX_BYTES = 10_000_000;
const MOST_DOCUMENTS = 500;
const TOO_LARGE = 'A request holds 500 documents and 10 MB at most; send them in several.';

const refuse = (status: number, error: string, headers?: HeadersInit): Response =>
  Response.json({ error }, { status, headers });

/** Answers an outside collector. Its token names the source, and so the project. */
export async function collectDocuments(db: Db, request: Request): Promise<Response> {
  const token = bearerToken(request);
  const source = token && (await findCollector(db, token));
  if (!source) {
    const error = 'The token is missing, wrong or revoked; send a collector’s token as “Authorization: Bearer …”.';
    return refuse(401, error, { 'www-authenticate': 'Bearer' });
  }
  const body = await bodyUpTo(request, MAX_BYTES);
  if (!body) return refuse(413, TOO_LARGE);
  try {
    const documents = parseDocuments(decodeText(body, 'The request'), 'The request');
    if (documents.length > MOST_DOCUMENTS) return refuse(413, TOO_LARGE);
    return Response.json({ documents: await transact(db, POLICY, (unit) => storeDocuments(unit, source, documents)) });
  } catch (error) {
    if (!isUserError(error)) throw error;
    return refuse(400, error.message);
  }
}
