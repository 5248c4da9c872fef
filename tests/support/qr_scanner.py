"""Reads a QR code from a picture, with ZBar."""

import subprocess


def scanned(picture):
    return subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture], text=True).strip()
