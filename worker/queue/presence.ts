import { hostname } from 'node:os';
import type { Db } from '@/server/database/client';

export async function announceWorker(db: Db, id: string): Promise<void> {
  await db.$executeRaw`
    INSERT INTO workers (id, host, pid) VALUES (${id}, ${hostname()}, ${process.pid})
    ON CONFLICT (id) DO UPDATE SET heartbeat_at = now()`;
}

export async function retireWorker(db: Db, id: string): Promise<void> {
  await db.worker.deleteMany({ where: { id } });
}
