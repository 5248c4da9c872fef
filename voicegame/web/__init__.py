"""The browser's front end. The server runs a core for each page, which only shows, speaks and sends."""
