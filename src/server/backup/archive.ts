// A backup is one gzip stream of frames, each a 4-byte length and its bytes. The first frame is the header, as JSON. Then
// come each table's rows in PostgreSQL's COPY text format, ended by an empty frame.
import { z } from 'zod';

export const headerSchema = z.object({
  format: z.literal('forge-backup'),
  takenAt: z.string(),
  migrations: z.array(z.string()),
  /** Tells whether the secret that encrypted the keys is at hand, without holding it. */
  secretCheck: z.string(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Header = z.infer<typeof headerSchema>;

const LARGEST_FRAME = 256 * 1024 * 1024;

export function frame(bytes: Uint8Array = Buffer.alloc(0)): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export async function* readFrames(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let held: Buffer[] = [];
  let size = 0;
  let needed = 4;
  for await (const chunk of stream) {
    held.push(chunk);
    if ((size += chunk.length) < needed) continue;
    let rest = Buffer.concat(held);
    while (rest.length >= (needed = rest.length < 4 ? 4 : 4 + rest.readUInt32BE())) {
      yield rest.subarray(4, needed);
      rest = rest.subarray(needed);
    }
    if (needed > LARGEST_FRAME) throw new Error('a frame is too large');
    [held, size] = [[rest], rest.length];
  }
}
