import { router } from '@/trpc/init';

export const qualityRouter = router({});
