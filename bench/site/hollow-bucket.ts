import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const KEYS_A_PAGE = 1000;

/** An S3 store on loopback that keeps only names and ETags, so that a large site costs it little time and no disk. */
export async function startHollowBucket(): Promise<{ address: string; etags: Map<string, string>; close(): void }> {
  const etags = new Map<string, string>();
  let writes = 0;

  function listing(start: number): string {
    const end = start + KEYS_A_PAGE;
    const objects = [...etags.keys()]
      .slice(start, end)
      .map((key) => `<Contents><Key>${key}</Key><ETag>"${etags.get(key)}"</ETag></Contents>`);
    return `<ListBucketResult><IsTruncated>${end < etags.size}</IsTruncated>
      <NextContinuationToken>${end}</NextContinuationToken>${objects.join('')}</ListBucketResult>`;
  }

  const server = createServer((request, response) => {
    request.resume().on('end', () => {
      const { pathname, searchParams } = new URL(request.url!, 'http://bucket');
      const key = decodeURIComponent(pathname.split('/').slice(2).join('/'));
      if (!key) return response.end(listing(Number(searchParams.get('continuation-token'))));
      if (request.method === 'PUT') etags.set(key, (writes++).toString(16).padStart(32, '0'));
      if (!etags.has(key)) return response.writeHead(404).end('<Error><Code>NoSuchKey</Code></Error>');
      response.setHeader('etag', `"${etags.get(key)}"`);
      if (request.method === 'DELETE') etags.delete(key);
      return response.end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    etags,
    close: () => void server.close(),
  };
}
