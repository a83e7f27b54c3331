import { router } from '@/trpc/init';

export const linksRouter = router({});
