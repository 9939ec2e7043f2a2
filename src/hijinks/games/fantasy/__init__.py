"""The fantasy hack of Leverage, written as its differences."""
