from tests.sheets.files import command, save  # noqa: F401
