"""The static site of `everest-widget site`, where Python runs in the browser."""
