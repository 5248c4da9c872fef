"""One lease for each node, in place of one for each room."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("lease", sa.Double, nullable=False),
        sa.Column("crowds", sa.JSON, nullable=False),
    )
    with op.batch_alter_table("rooms") as rooms:
        rooms.drop_column("address")
        rooms.drop_column("lease")
        rooms.create_index("ix_rooms_owner", ["owner"])
