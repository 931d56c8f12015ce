"""What every part uses: the cache, parallel work, progress, and the package's own files."""
