import pytest

from service.app import create_app


@pytest.fixture(scope="session")
def client():
    """A test client of the whole application."""
    return create_app().test_client()
