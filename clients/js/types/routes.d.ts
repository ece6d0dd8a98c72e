export type Routes = Schemas["Routes"];
/**
 * A path without its query, its prefix and its last slash.
 */
export type Bare<Path extends string> = Path extends `${infer Rest}?${string}` ? Bare<Rest> : Path extends `/${infer Rest}` | `api/v1/${infer Rest}` ? Bare<Rest> : Path extends `${infer Rest}/` ? Rest : Path;
export type Parts<Path extends string> = Path extends `${infer First}/${infer Rest}` ? [First, ...Parts<Rest>] : [Path];
/**
 * Any text fits a part such as `{id}`.
 */
export type Fitting<Pattern extends string[]> = { [Place in keyof Pattern]: Pattern[Place] extends `{${string}}` ? string : Pattern[Place]; };
/**
 * The methods of the route that the path leads to, or `never`.
 */
export type Route<Path extends string> = { [Pattern in keyof Routes]: Parts<Bare<Path>> extends Fitting<Parts<Bare<Pattern>>> ? Routes[Pattern] : never; }[keyof Routes];
/**
 * A path that is only a `string`, such as a page's `next` or a site's own route, may take and give anything.
 */
export type Operation<Method extends string, Path extends string> = string extends Path | Method ? {
    body: unknown;
    answer: unknown;
} : Uppercase<Method> extends keyof Route<Path> ? Route<Path>[Uppercase<Method>] : never;
/**
 * What follows the method and the path. If there is no such route, nothing fits, and the error says why.
 */
export type Arguments<Called, Options = CallOptions> = [Called] extends [never] ? [noSuchRoute: never] : [Called] extends [{
    body: infer Body;
}] ? WithBody<Body, Options> : never;
export type WithBody<Body, Options = CallOptions> = {} extends Body ? [body?: Body | null, options?: Options] : null extends Body ? [body?: null, options?: Options] : [body: Body, options?: Options];
export type Answer<Called, Path = "", AsBlob = false> = [AsBlob] extends [true] ? Blob : Path extends `${string}format=csv${string}` ? string : Called extends {
    answer: infer Document;
} ? Document : never;
export type Item<Path extends string> = string extends Path ? unknown : Operation<"GET", Path> extends infer Called ? Called extends {
    answer: {
        results: (infer Row)[];
    };
} ? Row : never : never;
import type { Schemas } from "./index.js";
import type { CallOptions } from "./http.js";
