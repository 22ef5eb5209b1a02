/**
 * Text that a browser may translate. The rest of the board is marked not to be.
 *
 * A translator replaces the text's node, which Preact would then update unseen. The key has a new
 * text drawn as a new element.
 */
export const sentence = (text: string) => (
  <span key={text} translate>
    {text}
  </span>
);
