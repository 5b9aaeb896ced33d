"""The server that `serve` puts around the WSGI app. `launch` starts it, and `front` takes each request."""
