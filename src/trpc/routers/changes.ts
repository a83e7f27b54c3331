import { router } from '@/trpc/init';

export const changesRouter = router({});
