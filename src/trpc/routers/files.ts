import { router } from '@/trpc/init';

export const filesRouter = router({});
