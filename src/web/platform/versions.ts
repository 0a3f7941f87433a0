// A stored value is `{version, data}`. Every version that was ever written must open in every later release.
import * as v from "valibot";

/** One kind of stored value, with the way from each of its earlier versions to the present one. */
export interface Format<Data> {
  readonly version: number;
  /** Undefined if the value is damaged or of a newer version. */
  open(stored: unknown): Data | undefined;
}

export function firstFormat<Data>(schema: v.GenericSchema<unknown, Data>): Format<Data> {
  return { version: 1, open: (stored) => dataOf(stored, 1, schema) };
}

/** The version after `earlier`. Old values are upgraded as they are read, and rewritten only when they change. */
export function nextFormat<Earlier, Data>(
  earlier: Format<Earlier>,
  schema: v.GenericSchema<unknown, Data>,
  upgrade: (data: Earlier) => NoInfer<Data>,
): Format<Data> {
  const version = earlier.version + 1;
  return {
    version,
    open(stored) {
      const old = earlier.open(stored);
      return old === undefined ? dataOf(stored, version, schema) : upgrade(old);
    },
  };
}

export function wrapped<Data>({ version }: Format<Data>, data: Data): { version: number; data: Data } {
  return { version, data };
}

function dataOf<Data>(stored: unknown, version: number, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  const { success, output } = v.safeParse(v.object({ version: v.literal(version), data: schema }), stored);
  return success ? output.data : undefined;
}
