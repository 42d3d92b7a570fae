import pytest

from tests.sandbox.page_compiler import page_compiler
from tests.tracing.recording import cpp_program, python_program


@pytest.fixture(scope="session")
def cpp(built_site, tmp_path_factory):
    with page_compiler(tmp_path_factory.mktemp("clang")) as compile_and_run:
        yield lambda source: cpp_program(compile_and_run, source)


@pytest.fixture
def python():
    return python_program
