import pytest

from tests.support.casino import assert_the_books_balance, new_table
from tests.support.play import new_team


@pytest.fixture
def ann(db):
    """Whatever a player does in a test, the books must balance after it."""
    yield new_team("Ann")
    assert_the_books_balance()


@pytest.fixture
def bob(db):
    return new_team("Bob")


@pytest.fixture
def uk(db):
    return new_table("uk")


@pytest.fixture
def europa(db):
    return new_table("europa")
