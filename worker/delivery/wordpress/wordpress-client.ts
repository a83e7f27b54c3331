import { lookup } from 'mrmime';
import { z } from 'zod';
import { UserError } from '@/domain/errors';
import { parseJson } from '@/domain/parse-json';
import type { Task } from '@worker/delivery/message-stage';
import { refusal, send } from '@worker/delivery/request';

const raw = z.object({ raw: z.string() }).transform((field) => field.raw);
const post = z.object({
  id: z.number(),
  status: z.string(),
  link: z.string(),
  title: raw,
  content: raw,
  excerpt: raw,
  categories: z.array(z.number()).default([]),
});
const term = z.object({ id: z.number(), name: z.string() });
const medium = z.object({ id: z.number(), source_url: z.string() });

export type Post = z.infer<typeof post>;
type Term = z.infer<typeof term>;
export type Medium = z.infer<typeof medium>;

export interface WordPress {
  checkAccess(): Promise<unknown>;
  findPosts(slugs: readonly string[]): Promise<Post[]>;
  readPost(id: number): Promise<Post | undefined>;
  /** Makes a new post if there is no id. */
  writePost(id: number | undefined, fields: object): Promise<Post>;
  findCategory(query: Record<string, string>): Promise<Term | undefined>;
  /** Makes a new one if there is no id. Undefined if the user may not, as an author may not. */
  writeCategory(id: number | undefined, fields: object): Promise<Term | undefined>;
  /** Undefined if WordPress takes no such files, as by default it takes no SVG. */
  storeImage(name: string, bytes: Uint8Array): Promise<Medium | undefined>;
}

const NO_ANSWER =
  /^rest_(post_invalid_id|cannot_create|cannot_update|upload_sideload_error|upload_image_type_not_supported)$/;

export function openWordPress({ connection: { settings }, secret, signal }: Task<'wordpress'>): WordPress {
  const authorization = `Basic ${Buffer.from(`${settings.user}:${secret}`).toString('base64')}`;

  async function ask<Shape>(
    shape: z.ZodType<Shape>,
    route: string,
    query: Record<string, string> = {},
    init: { body?: BodyInit; headers?: Record<string, string> } = {},
  ): Promise<Shape> {
    // This form of address works with and without pretty permalinks.
    const parameters = new URLSearchParams({ rest_route: `/wp/v2/${route}`, context: 'edit', ...query });
    const request = {
      method: init.body ? 'POST' : 'GET',
      body: init.body,
      headers: { ...init.headers, authorization },
    };
    const response = await send(`${settings.address}/?${parameters.toString()}`, request, signal);
    // A plug-in that was saved with a byte order mark puts it before every answer.
    const body = parseJson(new TextDecoder().decode(response.bytes)) ?? null;
    const code = z.object({ code: z.string() }).safeParse(body).data?.code;
    const parsed = shape.safeParse(response.ok ? body : undefined);
    if (parsed.success && (response.ok || NO_ANSWER.test(code ?? ''))) return parsed.data;
    if (response.ok)
      throw new UserError('That address does not answer like WordPress; check it, and that its REST API is on.');
    throw refusal(
      response,
      'WordPress',
      code,
      'check the user, the application password and that the user may publish',
    );
  }

  const write = <Shape>(
    shape: z.ZodType<Shape>,
    route: string,
    id: number | undefined,
    fields: object,
  ): Promise<Shape> =>
    ask(
      shape,
      id ? `${route}/${id}` : route,
      {},
      { body: JSON.stringify(fields), headers: { 'content-type': 'application/json' } },
    );

  return {
    checkAccess: () => ask(z.object({ id: z.number() }), 'users/me'),
    findPosts: (slugs) => ask(z.array(post), 'posts', { slug: slugs.join(), status: 'any', per_page: '100' }),
    readPost: (id) => ask(post.optional(), `posts/${id}`),
    writePost: (id, fields) => write(post, 'posts', id, fields),
    findCategory: async (query) => (await ask(z.array(term), 'categories', { ...query, context: 'view' }))[0],
    writeCategory: (id, fields) => write(term.optional(), 'categories', id, fields),
    async storeImage(name, bytes) {
      // The name holds the image's hash, so one with this slug is this image.
      const [known] = await ask(z.array(medium), 'media', { slug: name.replace(/\.\w+$/, '') });
      const headers = { 'content-type': lookup(name) ?? '', 'content-disposition': `attachment; filename="${name}"` };
      return known ?? ask(medium.optional(), 'media', {}, { body: bytes as BodyInit, headers });
    },
  };
}
