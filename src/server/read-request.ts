export function bearerToken({ headers }: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

/** Undefined once the body passes `mostBytes`; the rest is not read. */
export async function bodyUpTo({ body }: Request, mostBytes: number): Promise<Buffer | undefined> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += part.length) > mostBytes) return undefined;
    parts.push(part);
  }
  return Buffer.concat(parts);
}
