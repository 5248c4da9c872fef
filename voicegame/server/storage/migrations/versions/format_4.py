"""Unfinished games against bots, for browsers."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "practice_games",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("used", sa.Double, nullable=False, index=True),
    )
