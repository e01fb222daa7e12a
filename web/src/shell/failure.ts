import type { Failure, Fault } from "./types.gen.ts";

export class ApiError<Code extends Fault["code"] = Fault["code"]> extends Error {
  readonly fault: Extract<Fault, { code: Code }>;
  readonly line: number | null;

  constructor({ fault, line, message }: Failure) {
    super(message);
    this.fault = fault as Extract<Fault, { code: Code }>;
    this.line = line;
  }
}

export function hasCode<Code extends Fault["code"]>(
  error: unknown,
  code: Code,
): error is ApiError<Code> {
  return error instanceof ApiError && error.fault.code === code;
}
