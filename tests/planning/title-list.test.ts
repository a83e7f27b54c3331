import { expect, test } from 'vitest';
import { readTitleList } from '@/domain/planning/read-title-list';

test.each(['a.', '(b)', 'o', 'IV.', 'iii)', '1a.', 'T-101'])('“%s” before a tab is not the title', (marker) => {
  const titles = ['How heat pumps work', 'Grants', 'R32', '熱'];
  expect(readTitleList(titles.map((title) => `${marker}\t${title}\t1200`).join('\n'))).toEqual(titles);
  expect(readTitleList(`${marker}\tGrants\tAnn writes this one`)).toEqual(['Grants']);
});
