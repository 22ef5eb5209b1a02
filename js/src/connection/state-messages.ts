/**
 * A listener for "msg:custom". The state comes in messages, since a trait would leave pupils'
 * names in a saved notebook.
 */
export function onState<State>(receive: (state: State) => void) {
  return (message?: { state?: unknown }): void => {
    // A notebook may send messages of its own.
    if (typeof message?.state === "string") receive(JSON.parse(message.state));
  };
}
