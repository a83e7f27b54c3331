import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { reconsiderBatches } from '@/server/review/sample-batches';
import { checkHreflangIsFree, type LanguageOfProject, lockLanguages } from './change-languages';
import type { LanguageSettings } from './language-settings';

interface LanguageUpdate extends LanguageOfProject {
  settings: LanguageSettings;
  /** Gives every translated language this review policy and sample. */
  sharesPolicy?: boolean;
}

/** A new market applies to what is written from now on. What waited for a sample is routed again by the new policy. */
export async function updateLanguage(unit: Unit, input: LanguageUpdate): Promise<void> {
  const { projectId, code, settings, sharesPolicy } = input;
  const { reviewPolicy, samplePercent } = settings;
  const languages = await lockLanguages(unit, projectId);
  const before = found(
    languages.find((language) => language.code === code),
    'language',
  );
  checkHreflangIsFree(languages, code, settings.hreflang);
  await unit.tx.projectLanguage.update({ where: { projectId_code: { projectId, code } }, data: settings });

  const repoliced = (sharesPolicy ? languages : [before])
    .filter((one) => !one.isSource && (one.reviewPolicy !== reviewPolicy || one.samplePercent !== samplePercent))
    .map((one) => one.code);
  await unit.tx.projectLanguage.updateMany({
    where: { projectId, code: { in: repoliced } },
    data: { reviewPolicy, samplePercent },
  });
  const waiting = await unit.tx.reviewItem.groupBy({
    by: 'batch',
    where: { projectId, status: 'pending', reason: 'awaiting_sample', page: { language: { in: repoliced } } },
  });
  await reconsiderBatches(
    unit,
    waiting.map(({ batch }) => batch!),
  );

  const isSeenOnSite = before.hreflang !== settings.hreflang || before.direction !== settings.direction;
  if (isSeenOnSite) await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'languages' } });
}
