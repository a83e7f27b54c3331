import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { scratchFolder } from '@tests/support/scratch';

const PROGRAM = `
  const [library, directory] = process.argv.slice(1);
  require(library + '/models/account').DUMMY_ACCOUNT.createKeyPair('key-id', 'secret');
  const options = { directory, address: '127.0.0.1', port: 0, silent: true, configureBuckets: [{ name: 'site' }] };
  new (require(library + '/s3rver'))(options).run().then(({ port }) => console.log(String(port)));
  process.stdin.resume().on('end', () => process.exit());`;
const OBJECT = '._S3rver_object';

/** The bucket's objects as s3rver keeps them on disk, for a test to look at and to change by hand. */
function objectsIn(folder: string) {
  const has = (key: string) => existsSync(join(folder, key + OBJECT));
  const headersFile = (key: string) => join(folder, `${key}._S3rver_metadata.json`);
  return {
    has,
    keys: () =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .flatMap((path) => (path.endsWith(OBJECT) ? path.slice(0, -OBJECT.length) : []))
        .toSorted(),
    get: (key: string) =>
      has(key)
        ? {
            body: readFileSync(join(folder, key + OBJECT)),
            headers: JSON.parse(readFileSync(headersFile(key), 'utf8')) as Record<string, string>,
          }
        : undefined,
    set(key: string, { body, headers }: { body: Buffer; headers: Record<string, string> }) {
      mkdirSync(dirname(join(folder, key)), { recursive: true });
      writeFileSync(join(folder, key + OBJECT), body);
      writeFileSync(join(folder, `${key + OBJECT}.md5`), createHash('md5').update(body).digest('hex'));
      writeFileSync(headersFile(key), JSON.stringify(headers));
    },
    delete: (key: string) => rmSync(join(folder, key + OBJECT)),
  };
}

/** s3rver with one bucket, `site`. It checks the signatures of the key `key-id`, whose secret is `secret`. */
export async function startS3Server() {
  const folder = scratchFolder();
  const library = dirname(createRequire(import.meta.url).resolve('@20minutes/s3rver'));
  // Its continuation tokens are encrypted with DES.
  const child = spawn(process.execPath, ['--openssl-legacy-provider', '-e', PROGRAM, library, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const port = Number(String(await once(child.stdout, 'data')));
  child.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return {
    objects: objectsIn(join(folder, 'site')),
    /** Without a signature, it asks as the bucket's owner. */
    async ask(method: string, path: string, headers: IncomingHttpHeaders = {}, body?: Buffer) {
      const sent = request({ host: '127.0.0.1', port, method, path, headers }).end(body);
      const [answer] = (await once(sent, 'response')) as [IncomingMessage];
      return { status: answer.statusCode!, body: await buffer(answer), headers: answer.headers };
    },
    close: () => void child.stdin.end(),
  };
}
