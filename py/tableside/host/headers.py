"""The response headers: for `tableside serve`, `_headers` and, by a test, netlify.toml."""

from fnmatch import fnmatchcase

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        # PyScript does not start without 'unsafe-eval'.
        "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval'",
        # The Narrator may choose any broker.
        "connect-src 'self' ws: wss:",
        # Pictures are shown from this browser's own storage, and never fetched from an address.
        "img-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
)

_UNHASHED = ("", "index.html", "broker.json", "licenses.txt", "manifest.json", "service-worker.js")

# No two rules give a file the same header, since Cloudflare Pages would join their values.
RULES = {
    "/*": {
        "Content-Security-Policy": CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    },
    **{f"/{name}": {"Cache-Control": "no-cache"} for name in _UNHASHED},
    "/assets/*": {"Cache-Control": "public, max-age=31536000, immutable"},
    "/assets/*.wasm": {"Content-Type": "application/wasm"},
}


def headers_for(path: str) -> dict[str, str]:
    """The headers that go with the file at the URL path `path`."""
    matching = (headers for pattern, headers in RULES.items() if fnmatchcase(path, pattern))
    return {name: value for headers in matching for name, value in headers.items()}


def headers_file() -> str:
    """The rules as Netlify and Cloudflare Pages read them from `_headers`."""
    return "\n".join(
        f"{pattern}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for pattern, headers in RULES.items()
    )
