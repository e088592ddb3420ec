import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/**
 * A component that is drawn again only when its props say something else. Every update is fresh
 * JSON, so they are compared as JSON, and must be plain data: no function and no children.
 */
export function still<Props extends object>(
  Draw: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return (props) => useMemo(() => h(Draw, props), [JSON.stringify(props)]);
}
