import a, {b as c} from "./a";
interface I<T> { a?: T[] }
export class A<T> extends B { private async f({x, ...r}: I<T>, k = 1): Promise<void> { for (const [m] of x ?? []) await c?.(`${m}\u{41}`, /[/]a/g, y => y! as T) } }
