import type { Unit } from '@/server/database/unit-of-work';

/** Ends one of a person's sessions, or without an id all of them. */
export async function endSessions(unit: Unit, sessions: { userId: string; id?: string }): Promise<{ count: number }> {
  const ended = await unit.tx.session.deleteMany({ where: sessions });
  const { email } = await unit.tx.user.findUniqueOrThrow({ where: { id: sessions.userId } });
  if (ended.count > 0) unit.record({ type: 'person.signed_out', projectId: null, data: { email } });
  return ended;
}
