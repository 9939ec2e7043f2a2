"""The Typer app that each subcommand starts from."""

import typer

HELP = ["--help", "-h"]


def subcommand(summary: str | None = None) -> typer.Typer:
    """Give a `summary` if it has commands of its own. Help is plain, since Rich's shows a flag as taking a value."""
    return typer.Typer(
        help=summary,
        no_args_is_help=bool(summary),
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": HELP, "max_content_width": 120},
    )
