"""HTML, forms and widgets, and the page that a screen is drawn from."""
