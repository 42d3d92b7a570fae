import pytest

from tests.tracing.recording import cpp_program, python_program


@pytest.fixture
def cpp(clang):
    return lambda source: cpp_program(clang, source)


@pytest.fixture
def python():
    return python_program
