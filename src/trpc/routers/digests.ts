import { router } from '@/trpc/init';

export const digestsRouter = router({});
