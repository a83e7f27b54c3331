import { UserError } from '@/domain/errors';
import { PHOTO_PROTOCOLS, PHOTO_SERVICES, type PhotoService } from '@/domain/site/stock-photos';
import type { Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { seal, unseal } from '@/server/sealed';

async function loadKeys(
  { db, secret }: Runtime,
  projectId: number,
): Promise<(service: PhotoService) => string | undefined> {
  const site = await db.siteSettings.findUniqueOrThrow({ where: { projectId }, select: { photoKeys: true } });
  return (service) => unseal((site.photoKeys as Record<string, string>)[service] ?? '', secret);
}

export async function connectedServices(runtime: Runtime, projectId: number): Promise<PhotoService[]> {
  return PHOTO_SERVICES.filter(await loadKeys(runtime, projectId));
}

export async function photoKey(runtime: Runtime, projectId: number, service: PhotoService): Promise<string> {
  const key = (await loadKeys(runtime, projectId))(service);
  if (!key) throw new UserError(`${PHOTO_PROTOCOLS[service].label} is not connected; save its key first.`);
  return key;
}

/** An empty key disconnects the service. */
export async function savePhotoKey(
  unit: Unit,
  secret: string,
  input: { projectId: number; service: PhotoService; key: string },
): Promise<void> {
  const { projectId, service } = input;
  const key = input.key.trim();
  if (!/^[\x21-\x7e]*$/.test(key)) throw new UserError('The key holds a space or an accent; copy it again.');
  await unit.tx.$executeRaw`
    UPDATE site_settings
    SET photo_keys = jsonb_strip_nulls(photo_keys || ${JSON.stringify({ [service]: key ? seal(key, secret) : null })}::jsonb)
    WHERE project_id = ${projectId}`;
  unit.record({ type: 'site.changed', projectId, data: { setting: service } });
}
