export interface KnowledgeEvents {
  'knowledge.withdrawn': { assetId: number };
  'knowledge.policy_changed': { writesWithoutSources: boolean };
  'skill.saved': { skillId: number; name: string; isAccepted: boolean };
  'digest.requested': { masterId: number; categoryId: number | null; number: number };
}
