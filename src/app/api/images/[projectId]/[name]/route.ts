import { lookup } from 'mrmime';
import { can } from '@/domain/access';
import { id } from '@/trpc/init';
import { requestContext } from '@/trpc/server';

/** A stored image, for the console's own screens. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ projectId: string; name: string }> },
): Promise<Response> {
  const { runtime, access } = await requestContext();
  if (!access) return new Response(null, { status: 401 });
  const { name, ...rest } = await params;
  const projectId = id.safeParse(Number(rest.projectId)).data;
  if (!projectId || !can(access, 'project:read', projectId)) return new Response(null, { status: 404 });
  const image = /^[\w.-]+$/.test(name) && (await runtime.db.siteImage.findFirst({ where: { projectId, name } }));
  if (!image || !image.bytes) return new Response(null, { status: 404 });
  return new Response(image.bytes, {
    headers: {
      'Content-Type': lookup(name) ?? 'application/octet-stream',
      'Content-Security-Policy': 'sandbox',
      'Cache-Control': 'private, max-age=31536000, immutable',
    },
  });
}
