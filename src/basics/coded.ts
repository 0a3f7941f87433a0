// What the engine has to tell a person leaves it as a code with values, which is plain data that can be sent and stored.
// A table of functions puts it into words, so the command and the browser each have their own:
//
//   const english = { "too-long": ({ most }: { most: number }) => `use at most ${most} letters` };
//   const told: Coded<typeof english> = { code: "too-long", values: { most: 32 } };
//   inWords(english, told);

type Table<Result> = Record<string, (values: never) => Result>;

/** Any one code of a table, with the values that it takes. */
export type Coded<Of extends Table<unknown>> = {
  [Code in keyof Of]: { readonly code: Code } & (Parameters<Of[Code]> extends []
    ? { readonly values?: undefined }
    : { readonly values: Parameters<Of[Code]>[0] });
}[keyof Of];

/** Another table for the same codes. The type checker refuses one that leaves a code out. */
export type Texts<Of extends Table<unknown>> = { [Code in keyof Of]: (...values: Parameters<Of[Code]>) => string };

export function inWords<Of extends Table<unknown>>(table: Of, told: Coded<Of>): ReturnType<Of[keyof Of]> {
  return table[told.code]!(told.values as never) as ReturnType<Of[keyof Of]>;
}
