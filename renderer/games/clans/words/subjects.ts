import type { SUBJECT_TABLES, Subject } from "#games/clans/content/subjects";

export type Table = keyof typeof SUBJECT_TABLES;
export type IdIn<Name extends Table> = (typeof SUBJECT_TABLES)[Name][number];

/** For each table, what to make of one of its rows. */
export type ByTable<Result> = { [Name in Table]: (id: IdIn<Name>) => Result };

export function byTable<Result>(makers: ByTable<Result>, subject: Subject): Result {
  const [table, id] = subject.split(".") as [Table, never];
  return makers[table](id);
}

export function subjectsIn<Name extends Table>(table: Name, ids: readonly IdIn<Name>[]): Subject[] {
  return ids.map((id) => `${table}.${id}` as Subject);
}
