"""What is left of an address when it is shown or stored."""

import pytest

from catconv.addresses import public_address, without_secrets
from catconv.errors import CatconvError


@pytest.mark.parametrize(
    ("address", "public"),
    [
        ("https://judge:hush@example.org/a.bsr", "https://example.org/a.bsr"),
        ("HTTPS://hush@example.org:8443/a.git", "HTTPS://example.org:8443/a.git"),
        ("https://me@example.org:hu@sh@[::1]/a", "https://[::1]/a"),
        ("https://judge:hu sh@example.org/a", "https://example.org/a"),
        ("https://judge:hu/sh@example.org/a", "https://example.org/a"),
        ("https://judge:12#sh@example.org/a", "https://example.org/a"),
        ("https://judge:?hush@example.org/a", "https://example.org/a"),
        ("https://judge:[hush@example.org/a", "https://example.org/a"),
        ("https://example.org/a?private_token=hush&ref=main", "https://example.org/a?ref=main"),
        ("https://example.org/a?X-Amz-Signature=hush&X-Amz-Date=1", "https://example.org/a"),
        ("https://example.org/a?dl=1&share=hush", "https://example.org/a?dl=1&share=***"),
        ("https://example.org/a?ref=main;token=hush", "https://example.org/a?ref=***"),
        ("https://example.org/a?hush", "https://example.org/a?***"),
        ("https://example.org/a?aHVzaA==", "https://example.org/a?***"),
        ("https://example.org/a#hush", "https://example.org/a"),
        ("https://example.org/ghp_0123456789abcdef/a.bsr", "https://example.org/***/a.bsr"),
        ("https://example.org/a?ref=glpat-0123456789", "https://example.org/a?ref=***"),
        ("https://[example.org/a?token=hush", "https://***"),
        ("https:/judge:hush@example.org/a", "https:/example.org/a"),
        ("ssh://git:hush@example.org/a.git", "ssh://git@example.org/a.git"),
        ("git:hush@example.org:a.git", "git@example.org:a.git"),
        ("0f3a9c77d2e1@example.org:a.git", "***@example.org:a.git"),
    ],
)
def test_a_secret_in_any_part_is_left_out(address, public):
    assert (public_address(address), public_address(public)) == (public, public)


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/gh/org/game@main/My%20Game.bsr?ref=release%2F2&raw=true&page=2",
        "http://localhost:8000/game@2/index.bsi",
        "git@example.org:org/game.git",
        "ssh://alice@example.org:22/game.git",
        "file:///data/game#2",
        "C:\\data\\a@b#1.cat",
        "lists/who?.ros",
        "main:/data/Orks #1.cat",
    ],
)
def test_an_address_without_a_secret_and_a_path_stay_as_they_are(address):
    assert public_address(address) == address


def test_another_program_s_message_loses_each_piece_of_the_secret():
    message = "no access to 'https://example.org/a.git?token=t0ps3cret/': pass word is wrong for judge"
    used = "https://judge:pass%20word@example.org/a.git?token=t0ps3cret"
    assert without_secrets(message, used) == "no access to 'https://example.org/a.git': *** is wrong for ***"


def test_no_error_holds_a_secret():
    error = CatconvError("there is no 'https://hush@example.org/a', here", "https://example.org/b?token=hush")
    assert str(error) == "https://example.org/b: there is no 'https://example.org/a', here"
    assert "hush" not in repr(error)
