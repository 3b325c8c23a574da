#!/bin/sh
# Stands in for a browser, and notes the link that it is given.
echo "$1" > "$TABIYA_DATA/opened"
