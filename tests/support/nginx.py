import subprocess
from contextlib import contextmanager

from rig.postgres import free_port
from rig.server import ROOT
from tests.support.remote import eventually

BEHIND_NGINX = {"INBETWEEN_HTTPS": "on", "INBETWEEN_TRUSTED_PROXIES": "1", "INBETWEEN_ALLOWED_HOSTS": "127.0.0.1"}


@contextmanager
def nginx_before(server, folder, changes=()):
    """Runs deploy/nginx.conf with these replacements, and points `server.url` at it. Gives its port for plain HTTP."""
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem"
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    port, plain_port, site = free_port(), free_port(), (ROOT / "deploy/nginx.conf").read_text()
    for old, new in (
        (":8000", f":{server.port}"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("listen 80;", f"listen 127.0.0.1:{plain_port};"),
        ("/etc/ssl/inbetween", str(folder)),
        ("/var/log/nginx", str(folder)),
        *changes,
    ):
        assert old in site
        site = site.replace(old, new)
    folders = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"error_log {folder}/error.log info; daemon off; master_process off; pid {folder}/pid;"
    (folder / "nginx.conf").write_text(f"{main} events {{}} http {{ {folders}\n{site} }}")
    with subprocess.Popen(["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"]) as nginx:
        try:
            eventually((folder / "pid").exists)
            server.url = f"https://127.0.0.1:{port}"
            yield plain_port
        finally:
            nginx.kill()
