"""Rules that create objects. They see the whole run at once, before anything is written."""
