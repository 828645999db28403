"""Build the package from settings.ini, which nbdev reads too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_namespace_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"].split(),
    license="Apache-2.0",
    license_files=["LICENSE", "NOTICE"],
    python_requires=f">={settings['min_python']}",
    packages=find_namespace_packages(include=["hyperes", "hyperes.*"], exclude=["*.__pycache__"]),
    include_package_data=True,
    install_requires=settings["requirements"].split(),
    extras_require={
        extra: settings[f"{extra}_requirements"].split() for extra in ("corpus", "train", "dask", "notebooks", "dev")
    },
    entry_points={group: settings[group].split() for group in ("console_scripts", "spacy_factories")},
)
