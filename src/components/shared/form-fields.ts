import type { SubmitEventHandler } from 'react';

export function textOf(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === 'string' ? value : '';
}

/** For `onSubmit`. Unlike a form's `action`, it keeps what was typed when the server refuses it. */
export function withFields(submit: (fields: FormData) => void): SubmitEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    submit(new FormData(event.currentTarget));
  };
}
