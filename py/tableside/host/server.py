"""The web server behind `tableside serve`."""

import errno
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from tableside.host import addresses
from tableside.host.errors import HostError
from tableside.host.headers import headers_for
from tableside.host.relay import Relay
from tableside.host.site import Site, with_broker, write
from tableside.table.sharing.live.invites import EMBEDDED, Broker


def listen(host: str, port: int) -> socket.socket:
    """Claim the address before the build starts, so that a bad one is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HostError(f"Port {port} is in use. Choose another with --port.") from error
        raise HostError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from error


def url_of(listener: socket.socket) -> str:
    return addresses.url_of(*listener.getsockname()[:2])


def serve(site: Site, listener: socket.socket) -> None:
    """Serve `site` and its broker until interrupted."""
    greeting = addresses.greeting(*listener.getsockname()[:2])
    with TemporaryDirectory(prefix="tableside-") as directory:
        write(with_broker(site, Broker(EMBEDDED)), Path(directory))
        web.run_app(
            application(Path(directory)),
            sock=listener,
            print=lambda _: print(greeting, flush=True),
            shutdown_timeout=1,
        )


def application(directory: Path) -> web.Application:
    """Serve the files in `directory`, each as its `.br` or `.gz` twin if the browser takes one."""
    files = {
        f"/{path.relative_to(directory).as_posix()}": path
        for path in directory.rglob("*")
        if path.is_file()
    }

    async def send(request: web.Request) -> web.FileResponse:
        path = f"{request.path}index.html" if request.path.endswith("/") else request.path
        if path not in files:
            raise web.HTTPNotFound
        return web.FileResponse(files[path], headers=headers_for(path))

    app = web.Application()
    Relay().attach(app, f"/{EMBEDDED}")
    app.router.add_get("/{path:.*}", send)
    return app
