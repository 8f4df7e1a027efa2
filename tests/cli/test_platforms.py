"""Windows and macOS, by standing in for what they do; and the shell's pager and completion, for real."""

import errno
import importlib.util
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pexpect
import pytest

from scorekeeper.core.errors import StoreError
from scorekeeper.store.files import disk
from scorekeeper.ui import terminal
from tests.helpers.commands import COMMAND, ROOT


def refusing(real, times):
    calls = []

    def call(*arguments):
        calls.append(arguments)
        if len(calls) <= times:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments)

    return call


def test_on_windows_a_save_waits_for_a_reader(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "BUSY_SECONDS", 5)
    monkeypatch.setattr(os, "replace", refusing(os.replace, 3))
    disk.write_atomically(tmp_path / "file", b"new")
    monkeypatch.setattr(disk, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(os, "replace", refusing(os.replace, 10**6))
    with pytest.raises(StoreError, match="Access is denied"):
        disk.write_atomically(tmp_path / "file", b"newer")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_folder_with_no_root_is_an_error(tmp_path, monkeypatch):
    def no_drive(path, **options):
        raise FileNotFoundError(errno.ENOENT, "The system cannot find the path specified")

    monkeypatch.setattr(Path, "is_dir", lambda path: False)
    monkeypatch.setattr(Path, "mkdir", no_drive)
    with pytest.raises(StoreError, match="cannot find the path"):
        disk.write_atomically(tmp_path / "home" / "file", b"")


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_the_drive_is_flushed(tmp_path, monkeypatch, supported):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("fsync"))
    monkeypatch.setattr(sys, "platform", "darwin")
    on_macos = importlib.util.module_from_spec(disk.__spec__)
    disk.__spec__.loader.exec_module(on_macos)
    on_macos.write_atomically(tmp_path / "file", b"new")
    assert calls == (["full"] if supported else ["full", "fsync"]) * 2  # the file, then its folder


def test_on_windows_redirected_text_is_utf_8(monkeypatch):
    monkeypatch.setattr(terminal, "WINDOWS", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, content in (("stdin", "Łucja\n".encode()), ("stdout", b""), ("stderr", b"")):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(content), "cp1252"))
    terminal.prepare_streams()
    terminal.say([sys.stdin.readline().strip()])
    assert sys.stdout.buffer.getvalue().decode() == "Łucja\n"


def test_on_windows_a_closed_pipe_is_no_error(monkeypatch, tmp_path):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(terminal, "WINDOWS", True)
    with (tmp_path / "out").open("w") as file:
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=write, fileno=file.fileno))
        with pytest.raises(SystemExit, match="0"):
            terminal.say(["text"])


def test_an_output_file_is_whole_or_as_it_was(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    path.chmod(0o600)
    (link := tmp_path / "link").symlink_to(path)

    def fill_the_disk():
        with disk.output_file(link) as file:
            file.write(b"half")
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(StoreError, match=r"Cannot write .*link: No space"):
        fill_the_disk()
    assert (path.read_bytes(), len(list(tmp_path.iterdir()))) == (b"old", 2)
    with disk.output_file(link) as file:
        file.write(b"new")
    assert (path.read_bytes(), link.is_symlink(), path.stat().st_mode & 0o777) == (b"new", True, 0o600)


@pytest.mark.parametrize(("pager", "shown"), [("sed s/^/paged:/", "paged:"), ("no-such-pager", "not found")])
def test_pager_is_used_and_a_missing_one_loses_no_text(home, pager, shown):
    env = os.environ | {"TERM": "xterm", "PAGER": pager, "MANPAGER": "sed s/^/man:/"}
    out = pexpect.spawn(COMMAND, ["rules", "buck"], env=env, dimensions=(10, 80)).read().decode()
    assert (shown in out, "Big Buck" in out, "man:" in out) == (True, True, False)


@pytest.mark.some(2)
@pytest.mark.parametrize(
    ("typed", "name"),
    [("Ma", "Mary Ann"), ("Mary\\ A", "Mary Ann"), ('"Ma', "Mary Ann"), ("O", "O'Hara & co"), ("'O", "O'Hara & co")],
)
def test_bash_completes_a_name_as_one_word(cli, typed, name):
    cli(["play", "buck", "Mary Ann", "O'Hara & co", "--point", "3"], ["345"])
    env = os.environ | {"PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}", "PS1": "$ ", "TERM": "dumb"}
    bash = pexpect.spawn("bash", ["--norc"], env=env, encoding="utf-8")
    bash.sendline('eval "$(_SCOREKEEPER_COMPLETE=source_bash scorekeeper)"')
    bash.sendline(f"scorekeeper stats {typed}\t\x01printf '<%s>' \x05; exit")
    assert f"<stats><{name}>" in bash.read()


@pytest.mark.skipif(not shutil.which("mandoc"), reason="needs mandoc")
@pytest.mark.parametrize("name", ["scorekeeper.1", "scorekeeper-rules.7"])
def test_mandoc_has_no_warning(name):
    done = subprocess.run(["mandoc", "-Tlint", "-Wwarning", ROOT / "man" / name], capture_output=True, text=True)
    assert done.stdout == ""
