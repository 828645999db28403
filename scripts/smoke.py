"""Check an installed hyperes for platform-specific faults: encodings, paths, permissions, locks and processes.

Usage: python scripts/smoke.py OUTPUT_DIRECTORY
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import hyperes
from hyperes.cli.common import run_cli
from hyperes.corpus.fasttext_training import train_fasttext
from hyperes.models.vector_files import read_fasttext_model
from hyperes.tables.reader import read_table

PAIRS = [("camión", "vehículo"), ("tabla de planchar plegable", "pez")]


def run_command(*arguments: object, stdin: str = "") -> str:
    "The standard output of `hyperes` with `arguments`, which must succeed."
    result = run_cli(*arguments, stdin=stdin)
    assert result.returncode == 0, result.stderr
    return result.stdout


def check_tables(directory: Path) -> None:
    "Accents survive the standard streams, a legacy encoding and each output format."
    text = "hipónimo;hiperónimo\r\n" + "".join(f"{hyponym};{hypernym}\r\n" for hyponym, hypernym in PAIRS)
    assert "camión\tvehículo" in run_command("score", "-", "-m", "es", stdin=text)
    (input_path := directory / "pares.csv").write_bytes(text.encode("cp1252"))
    for suffix in [".csv", ".xlsx", ".csv"]:  # The last run replaces a file
        run_command("score", input_path, "-m", "es", "-o", output_path := directory / f"puntuación{suffix}")
        assert list(read_table(output_path).itertuples(index=False, name=None)) == PAIRS


def check_permissions(directory: Path) -> None:
    "An output file has the same permissions as any other new file in `directory`."

    def get_permissions(path: Path) -> object:
        if os.name == "nt":
            return subprocess.check_output(["icacls", "file.tsv"], cwd=path.parent)
        return path.stat().st_mode

    (directory / "a").mkdir()
    (reference_path := directory / "a" / "file.tsv").touch()
    run_command("is-a", *PAIRS[0], "-m", "es", "-o", output_path := directory / "b" / "file.tsv")
    assert get_permissions(output_path) == get_permissions(reference_path)


def check_saved_model(directory: Path) -> None:
    "A fitted model is saved, replaced, loaded and sent to another process."
    for _ in range(2):
        run_command("fit", "--lang", "es", "--pairs", "-", "-o", directory / "modelo", stdin="zorbalí\tpez\n")
    model = hyperes.load(directory / "modelo")
    assert model.is_a("zorbalí", "pez")
    expected = model.score(PAIRS)
    with ProcessPoolExecutor(1) as pool:
        assert pool.submit(model.score, PAIRS).result().equals(expected)


def check_fasttext(directory: Path) -> None:
    "fastText trains in the cache, and loads a model whose directory and file name have accents."
    model_path = train_fasttext(hyperes.Corpus.from_texts("El camión es un vehículo. " * 20), dim=4, epochs=1)
    copy_path = shutil.copyfile(model_path, directory / "vectores en español.bin")
    assert read_fasttext_model(copy_path).encode(["camión"]).any()


if __name__ == "__main__":
    (directory := Path(sys.argv[1]) / "año 2027").mkdir(parents=True)
    for check in [check_tables, check_permissions, check_saved_model, check_fasttext]:
        check(directory)
        print(f"{check.__name__}: passed")
    assert not list(directory.rglob(".hyperes-*")), "temporary directories remain"
    run_command("cache")
