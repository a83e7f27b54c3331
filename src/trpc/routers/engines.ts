import { router } from '@/trpc/init';

export const enginesRouter = router({});
