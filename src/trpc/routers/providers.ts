import { router } from '@/trpc/init';

export const providersRouter = router({});
