"""Who may reach the app, over real connections to a real server on loopback."""

import http.client
from pathlib import Path

import pytest


def answer(server, path="/", method="GET", cookie=True, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if cookie:
        headers["Cookie"] = f"askew-{server.port}={server.key}"
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


def test_the_link_lets_a_browser_in_and_leaves_no_key_in_its_address(server):
    response = answer(server, f"//example.invalid/x?key={server.key}", cookie=False)
    assert (response.status, response.headers["Location"]) == (303, "/example.invalid/x")
    assert "HttpOnly" in response.headers["Set-Cookie"]
    page = answer(server, Origin=server.url)
    assert page.status == 200
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "request_",
    [
        {"cookie": False},
        {"cookie": False, "path": "/?key=%C3%A9"},
        {"Host": "example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_all_others_are_refused(server, request_):
    assert answer(server, **request_).status == 403


def test_a_large_upload_is_refused_before_it_is_read(server):
    assert answer(server, method="POST", Content_Length=str(60 << 20)).status == 413


def test_it_listens_on_loopback_alone(server):
    if not (tcp := Path("/proc/net/tcp")).exists():
        pytest.skip("this reads Linux's table of sockets")
    tables = [path.read_text() for path in (tcp, tcp.with_name("tcp6")) if path.exists()]
    rows = [line.split() for table in tables for line in table.splitlines()]
    bound = {row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{server.port:04X}")}
    assert bound == {f"0100007F:{server.port:04X}"}


def test_a_file_that_is_not_there_is_an_error_and_no_server(run_askew, tmp_path):
    done = run_askew("app", tmp_path / "plate.csv", "--folder", tmp_path, "--port", "0")
    assert done.returncode == 1
    assert "There is no file" in done.stderr
