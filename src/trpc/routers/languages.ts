import { router } from '@/trpc/init';

export const languagesRouter = router({});
