import subprocess

from tests.builders import catalogue, model, system, write_game


def test_no_bsr_is_written_from_a_checkout_whose_drafts_git_cannot_name(cli, tmp_path, monkeypatch):
    data = write_game(tmp_path / "data", system(), catalogue("Rangers", model("Ogre", pts=50)))
    subprocess.run(["git", "init", "-q", data], check=True)
    assert cli("convert", data, tmp_path / "with.bsr").status == 0

    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    assert cli("convert", data, tmp_path / "without.bsr").status == 2
    assert not (tmp_path / "without.bsr").exists()
