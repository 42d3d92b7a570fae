"""Builds the site. Both build.py and the wheel's hook call `builder.site.build_site`."""
