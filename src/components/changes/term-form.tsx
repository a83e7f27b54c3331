'use client';

import { parseAsArrayOf, parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { LanguageLabel } from '@/components/shared/language-label';
import { useMarkets } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { TermResults } from './term-results';

const ADDRESS = { term: parseAsString.withDefault(''), languages: parseAsArrayOf(parseAsString).withDefault([]) };

export function TermForm(): ReactNode {
  const markets = useMarkets();
  const [scope, setScope] = useQueryStates(ADDRESS);
  const toggle = (code: string): string[] =>
    scope.languages.includes(code) ? scope.languages.filter((other) => other !== code) : [...scope.languages, code];
  return (
    <>
      <form
        className="flex max-w-lg items-end gap-3"
        onSubmit={withFields((fields) => void setScope({ term: textOf(fields, 'term').trim() }))}
      >
        <Field label="Term, in the source language" className="flex-1">
          <Input name="term" dir="auto" required maxLength={200} defaultValue={scope.term} />
        </Field>
        <Button type="submit" variant="outline">
          Find its blocks
        </Button>
      </form>
      <fieldset className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-2">
        <legend className="mb-2 text-muted-foreground">Only in these languages; with none ticked, in all.</legend>
        {markets.map(({ code }) => (
          <Field key={code} inline label={<LanguageLabel code={code} />}>
            <Checkbox
              checked={scope.languages.includes(code)}
              onCheckedChange={() => void setScope({ languages: toggle(code) })}
            />
          </Field>
        ))}
      </fieldset>
      {scope.term && <TermResults key={JSON.stringify(scope)} scope={scope} />}
    </>
  );
}
