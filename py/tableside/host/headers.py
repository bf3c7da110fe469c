"""The response headers. netlify.toml sets the same ones, and a test holds the two together."""

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        # PyScript does not start without 'unsafe-eval'.
        "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval'",
        # The Narrator may choose any broker.
        "connect-src 'self' ws: wss:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
)

FOREVER = "public, max-age=31536000, immutable"
REVALIDATE = "no-cache"


def headers_for(path: str) -> dict[str, str]:
    """The headers that go with the file at the URL path `path`."""
    headers = {
        "Cache-Control": FOREVER if path.startswith("/assets/") else REVALIDATE,
        "Content-Security-Policy": CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    if path.endswith(".wasm"):
        headers["Content-Type"] = "application/wasm"
    return headers
