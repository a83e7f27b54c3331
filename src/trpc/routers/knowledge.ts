import { router } from '@/trpc/init';

export const knowledgeRouter = router({});
