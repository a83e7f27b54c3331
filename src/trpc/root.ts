import { router } from './init';
import { accountsRouter } from './routers/accounts';
import { articlesRouter } from './routers/articles';
import { changesRouter } from './routers/changes';
import { glossaryRouter } from './routers/glossary';
import { imagesRouter } from './routers/images';
import { jobsRouter } from './routers/jobs';
import { languagesRouter } from './routers/languages';
import { linksRouter } from './routers/links';
import { liveRouter } from './routers/live';
import { modelsRouter } from './routers/models';
import { planRouter } from './routers/plan';
import { projectsRouter } from './routers/projects';
import { providersRouter } from './routers/providers';
import { publishingRouter } from './routers/publishing';
import { qualityRouter } from './routers/quality';
import { reviewRouter } from './routers/review';
import { siteRouter } from './routers/site';
import { spendingRouter } from './routers/spending';
import { titlesRouter } from './routers/titles';
import { writingRouter } from './routers/writing';

export const appRouter = router({
  accounts: accountsRouter,
  articles: articlesRouter,
  changes: changesRouter,
  glossary: glossaryRouter,
  images: imagesRouter,
  jobs: jobsRouter,
  languages: languagesRouter,
  links: linksRouter,
  live: liveRouter,
  models: modelsRouter,
  plan: planRouter,
  projects: projectsRouter,
  providers: providersRouter,
  publishing: publishingRouter,
  quality: qualityRouter,
  review: reviewRouter,
  site: siteRouter,
  spending: spendingRouter,
  titles: titlesRouter,
  writing: writingRouter,
});

export type AppRouter = typeof appRouter;
