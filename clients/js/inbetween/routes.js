// @ts-check
// The types that give `request`, `list` and `send` the body and answer of a route. Nothing here runs.

/** @import { CallOptions } from "./http.js" */
/** @import { Schemas } from "./index.js" */

/** @typedef {Schemas["Routes"]} Routes */

/**
 * A path without its query, its prefix and its last slash.
 * @template {string} Path
 * @typedef {Path extends `${infer Rest}?${string}` ? Bare<Rest>
 *   : Path extends `/${infer Rest}` | `api/v1/${infer Rest}` ? Bare<Rest>
 *   : Path extends `${infer Rest}/` ? Rest : Path} Bare
 */

/**
 * @template {string} Path
 * @typedef {Path extends `${infer First}/${infer Rest}` ? [First, ...Parts<Rest>] : [Path]} Parts
 */

/**
 * Any text fits a part such as `{id}`.
 * @template {string[]} Pattern
 * @typedef {{ [Place in keyof Pattern]: Pattern[Place] extends `{${string}}` ? string : Pattern[Place] }} Fitting
 */

/**
 * The methods of the route that the path leads to, or `never`.
 * @template {string} Path
 * @typedef {{
 *   [Pattern in keyof Routes]: Parts<Bare<Path>> extends Fitting<Parts<Bare<Pattern>>> ? Routes[Pattern] : never
 * }[keyof Routes]} Route
 */

/**
 * A path that is only a `string`, such as a page's `next` or a site's own route, may take and give anything.
 * @template {string} Method
 * @template {string} Path
 * @typedef {string extends Path | Method ? { body: unknown, answer: unknown }
 *   : Uppercase<Method> extends keyof Route<Path> ? Route<Path>[Uppercase<Method>] : never} Operation
 */

/**
 * What follows the method and the path. If there is no such route, nothing fits, and the error says why.
 * @template Called
 * @template [Options=CallOptions]
 * @typedef {[Called] extends [never] ? [noSuchRoute: never]
 *   : [Called] extends [{ body: infer Body }] ? WithBody<Body, Options> : never} Arguments
 */

/**
 * @template Body
 * @template [Options=CallOptions]
 * @typedef {{} extends Body ? [body?: Body | null, options?: Options]
 *   : null extends Body ? [body?: null, options?: Options] : [body: Body, options?: Options]} WithBody
 */

/**
 * @template Called
 * @template [Path=""]
 * @template [AsBlob=false]
 * @typedef {[AsBlob] extends [true] ? Blob
 *   : Path extends `${string}format=csv${string}` ? string
 *   : Called extends { answer: infer Document } ? Document : never} Answer
 */

/**
 * @template {string} Path
 * @typedef {string extends Path ? unknown
 *   : Operation<"GET", Path> extends infer Called ? Called extends { answer: { results: (infer Row)[] } } ? Row : never
 *   : never} Item
 */

export {};
