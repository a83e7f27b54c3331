'use client';

import { parseAsBoolean, parseAsInteger, parseAsString, useQueryStates } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { LanguageChoice } from '@/components/shared/language-choice';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { SearchResults } from './search-results';

const ADDRESS = {
  find: parseAsString.withDefault(''),
  replacement: parseAsString.withDefault(''),
  language: parseAsString.withDefault(''),
  matchCase: parseAsBoolean.withDefault(true),
  wholeWords: parseAsBoolean.withDefault(true),
  after: parseAsInteger.withDefault(0),
};

export function SearchForm(): ReactNode {
  const [search, setSearch] = useQueryStates(ADDRESS);
  const [language, setLanguage] = useState(search.language || null);
  const [round, setRound] = useState(0);

  function preview(fields: FormData): void {
    setRound(round + 1);
    void setSearch({
      find: textOf(fields, 'find'),
      replacement: textOf(fields, 'replacement'),
      language: language,
      matchCase: fields.has('matchCase'),
      wholeWords: fields.has('wholeWords'),
      after: null,
    });
  }

  return (
    <>
      <form className="grid gap-3" onSubmit={withFields(preview)}>
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto_auto]">
          <Field label="Find">
            <Input key={search.find} name="find" dir="auto" required maxLength={200} defaultValue={search.find} />
          </Field>
          <Field label="Replace with">
            <Input name="replacement" dir="auto" maxLength={500} defaultValue={search.replacement} />
          </Field>
          <LanguageChoice value={language} onChange={setLanguage} />
          <Button type="submit" variant="outline">
            Preview
          </Button>
        </div>
        <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
          <Field inline label="Match case">
            <Checkbox name="matchCase" defaultChecked={search.matchCase} />
          </Field>
          <Field inline label="Whole words">
            <Checkbox name="wholeWords" defaultChecked={search.wholeWords} />
          </Field>
          <p className="text-xs text-muted-foreground">Plain text. Code and addresses are never changed.</p>
        </div>
      </form>
      {search.find && (
        <SearchResults
          key={JSON.stringify([search, round])}
          search={search}
          onFurther={(after) => void setSearch({ after })}
        />
      )}
    </>
  );
}
