"""Things to print: sheets and dice for the game, and the page that holds them."""
