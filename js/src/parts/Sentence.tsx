// A browser's translator replaces text nodes, which Preact would then go on updating unseen.
// Setting an element's whole text replaces whatever the translator has put there.
const withText = (textContent: string) => ({ textContent }) as object;

/** Text that a browser may translate. The rest of the board is marked not to be. */
export const sentence = (text: string) => <span translate {...withText(text)} />;

/** Text that must stay right even if a translator doesn't heed the mark. */
export const exact = (text: string) => <span {...withText(text)} />;
