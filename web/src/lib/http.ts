import { common } from "../words/common";

/** A refused or failed request. Its message is a sentence for the user; status 0 means no answer. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof HttpError ? error.message : common.unexpected;
}

type Query = Record<string, string | number | boolean | null | undefined>;

/** Adds the parameters that have a value to `path`. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const content =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new HttpError(common.unreachable, 0);
  });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new HttpError(answer?.message ?? common.unexpected, response.status);
  return answer;
}

/** JSON requests to the server. Name the generated type of the answer: `http.get<Profile>(...)`. */
export const http = {
  get: <T>(path: string, query: Query = {}) => request<T>("GET", withQuery(path, query)),
  post: <T = void>(path: string, body?: unknown) => request<T>("POST", path, body),
  put: <T = void>(path: string, body?: unknown) => request<T>("PUT", path, body),
  delete: <T = void>(path: string, body?: unknown) => request<T>("DELETE", path, body),
};
