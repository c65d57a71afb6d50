"""Search for removed APIs that no rule reached, so that no file is called clean by mistake."""
