"""What the player runs. It knows no rules: it narrates events, and offers the choices that it is sent."""
